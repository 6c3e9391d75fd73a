//! The layout of a frame: the header, the top screen, any notices, and a row for the key bar.

use ratatui::prelude::*;
use ratatui::widgets::{Paragraph, Wrap};

use super::dyn_screen::{DynScreen, Layers};
use crate::ui::screen::DrawContext;
use crate::ui::theme;
use crate::ui::widgets::{Passage, Prose, fits, stacked};

/// A window is large enough if it holds either of these sizes.
const SMALLEST: [Size; 2] = [Size::new(40, 24), Size::new(60, 18)];
/// In a larger window, the screen is centred.
const LARGEST: Size = Size::new(220, 70);

pub struct View<'a> {
    pub screen: &'a mut dyn DynScreen,
    /// Whether the help or a popup is open over the screen.
    pub is_covered: bool,
    /// A warning that games are not being saved.
    pub alarm: Option<String>,
    pub notice: Option<&'a str>,
    pub context: DrawContext,
}

/// The places in which the app draws the rest of the frame, and what the screen drew.
pub struct Areas {
    pub screen: Rect,
    pub key_bar: Rect,
    pub layers: Layers,
}

/// A touch screen has no key bar, and so it needs one row less.
pub fn is_large_enough(window: Size, is_touch: bool) -> bool {
    let window = Size::new(window.width, window.height.saturating_add(is_touch.into()));
    SMALLEST.into_iter().any(|size| fits(size, window.into()))
}

impl View<'_> {
    pub fn draw(self, frame: &mut Frame) -> Areas {
        let window = frame.area();
        let area = window.inner(Margin::new(
            window.width.saturating_sub(LARGEST.width) / 2,
            window.height.saturating_sub(LARGEST.height) / 2,
        ));
        let alarm =
            self.alarm.map(|text| Passage::new(text, theme::ALARM).led_by(" ! ", theme::ALARM));
        let notice =
            self.notice.map(|text| Passage::new(text, theme::FOCUS).led_by(" • ", theme::FOCUS));
        let notices = Prose::new(alarm.iter().chain(&notice), area.width);
        let header = self.screen.header();
        let (header_rows, notice_rows) = (u16::from(header.is_some()), notices.height().min(3));
        let key_rows = u16::from(!self.context.is_touch);
        let body_rows = area.height - header_rows - notice_rows - key_rows;
        let [header_row, body, notice_rows, key_row] =
            stacked([header_rows, body_rows, notice_rows, key_rows], 0, area);

        frame.render_widget(header, header_row);
        frame.render_widget(&notices, notice_rows);
        let layers = self.screen.draw(frame, body, self.context);
        // A frame cannot hide a cursor that a field has placed, so the cursor is moved to a corner.
        if self.is_covered && self.screen.field().is_some() {
            frame.set_cursor_position((area.right() - 1, area.bottom() - 1));
        }
        Areas { screen: body, key_bar: key_row, layers }
    }
}

pub fn draw_size_notice(frame: &mut Frame, can_quit: bool) {
    let way_out = if can_quit { " Ctrl-C quits." } else { "" };
    let area @ Rect { width, height, .. } = frame.area();
    let [narrow, low] = SMALLEST.map(|size| format!("{}×{}", size.width, size.height));
    let text = format!(
        "Too small: the game needs {narrow} or {low}, and this window is {width}×{height}. \
         Make it larger to carry on.{way_out}"
    );
    let notice = Paragraph::new(text).centered().wrap(Wrap { trim: true });
    frame.render_widget(notice, Rect { y: height / 4, height: height - height / 4, ..area });
}
