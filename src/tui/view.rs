//! A whole frame: the top screen, any notice, the popups and the key bar.

use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::{Paragraph, Wrap};

use super::app::App;
use super::theme;
use super::widgets::{KeyBar, Passage, Prose, centred, split_rows};

const SMALLEST: Size = Size::new(60, 18);
/// Wider than this, lines get too long to read, so the screen is centred.
const WIDEST: u16 = 160;

pub fn fits(size: Size) -> bool {
    size.width >= SMALLEST.width && size.height >= SMALLEST.height
}

pub fn render(app: &App, frame: &mut Frame) {
    if fits(frame.area().as_size()) {
        render_screen(app, frame);
    } else {
        render_size_notice(frame);
    }
    theme::honour_no_color(frame.buffer_mut());
}

fn render_screen(app: &App, frame: &mut Frame) {
    let area = centred(frame.area(), WIDEST, u16::MAX);
    let alarm =
        app.save_failure().map(|text| Passage::new(text, theme::ALARM).led_by(" ! ", theme::ALARM));
    let notice =
        app.notice().map(|text| Passage::new(text, theme::FOCUS).led_by(" • ", theme::FOCUS));
    let notices = Prose::new(alarm.iter().chain(&notice), area.width);
    let [body, foot] = split_rows(area, area.height.saturating_sub(notices.height() + 1));
    let [notice_rows, key_row] = split_rows(foot, foot.height - 1);

    let cursor = app.screen().render(body, frame.buffer_mut());
    frame.render_widget(&notices, notice_rows);
    match (app.popup(), cursor) {
        (Some(popup), _) => frame.render_widget(popup, body),
        (None, Some(cursor)) => frame.set_cursor_position(cursor),
        (None, None) => {}
    }
    // Last, since only drawing tells whether a text has more to scroll to.
    frame.render_widget(KeyBar(&app.bindings()), key_row);
}

fn render_size_notice(frame: &mut Frame) {
    let area @ Rect { width, height, .. } = frame.area();
    let Size { width: columns, height: rows } = SMALLEST;
    let text = format!(
        "Too small: {columns}×{rows} needed, and this window is {width}×{height}. \
         The game waits. Ctrl-C quits."
    );
    let notice = Paragraph::new(text).centered().wrap(Wrap { trim: true });
    frame.render_widget(notice, Rect { y: height / 4, height: height - height / 4, ..area });
}
