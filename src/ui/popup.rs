//! Boxes over a screen, which take every key until they are closed.

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Borders, Clear, Padding};

use super::command::{self, bind, unlisted};
use super::keys::Key;
use super::screen::{Command, Deed, DrawContext, Next, Screen};
use super::theme;
use super::widgets::{Log, Passage, framed};

const WIDTH: u16 = 60;

/// Something to read.
pub struct Message {
    block: Block<'static>,
    width: u16,
    body: Log,
}

/// Yes or no. It carries the deed that Yes confirms.
pub struct Question {
    title: &'static str,
    body: Log,
    is_on_yes: bool,
    deed: Option<Deed>,
}

pub fn block(title: &str, style: Style) -> Block<'static> {
    Block::bordered()
        .border_type(BorderType::Double)
        .border_style(style)
        .title(format!(" {title} "))
        .padding(Padding::new(2, 1, 1, 1))
}

/// Clears a box in the middle of `area`, as tall as `rows` needs at its width. Returns its inside.
fn place(
    frame: &mut Frame,
    area: Rect,
    block: &Block,
    width: u16,
    rows: impl FnOnce(u16) -> u16,
) -> Rect {
    let inner = block.inner(Rect { width: width.min(area.width), ..area });
    let height = rows(inner.width).saturating_add(area.height - inner.height);
    let area = area.centered(Constraint::Length(width), Constraint::Length(height));
    frame.render_widget(Clear, area);
    framed(block, area, frame.buffer_mut())
}

impl Message {
    pub fn refusal(title: &str, reason: impl ToString) -> Self {
        let body = Log::from_top(vec![Passage::plain(reason.to_string())]);
        Self { block: block(title, theme::ALARM), width: WIDTH, body }
    }

    /// As wide as the screen and open at the sides, so that selecting its lines gives `text` alone.
    pub fn selectable(title: &str, text: &str) -> Self {
        let block = block(title, theme::FOCUS)
            .borders(Borders::TOP | Borders::BOTTOM)
            .padding(Padding::vertical(1))
            .title_bottom(" Copied, if your terminal allows it. If not, select it. ");
        Self { block, width: u16::MAX, body: Log::from_top(vec![Passage::plain(text)]) }
    }
}

impl Screen for Message {
    fn draw(&mut self, frame: &mut Frame, area: Rect, _: DrawContext) {
        // With no sides to frame it, whatever showed above or below would look like a part of it.
        if self.width > area.width {
            frame.render_widget(Clear, area);
        }
        let inner = place(frame, area, &self.block, self.width, |width| self.body.height_at(width));
        frame.render_widget(&mut self.body, inner);
    }

    fn commands(&self) -> Vec<Command> {
        let close = bind(&[Key::Enter, Key::Esc], "Enter", "close", "").leads_to(Next::Close);
        let scroll = command::scrolling("", |this: &mut Self, step| this.body.scroll(step));
        [close].into_iter().chain(scroll).collect()
    }
}

impl Question {
    pub fn new(title: &'static str, text: &str, deed: Deed) -> Self {
        let body = Log::from_top(vec![Passage::plain(text).with_bold_figures()]);
        Self { title, body, is_on_yes: false, deed: Some(deed) }
    }

    fn answer(&mut self, is_yes: bool) -> Next {
        self.deed.take().filter(|_| is_yes).map_or(Next::Close, Next::Confirm)
    }
}

impl Screen for Question {
    fn draw(&mut self, frame: &mut Frame, area: Rect, _: DrawContext) {
        let block = block(self.title, theme::FOCUS).padding(Padding::new(2, 1, 1, 0));
        let inner = place(frame, area, &block, WIDTH, |width| self.body.height_at(width) + 2);
        let rows = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).spacing(1);
        let [body, buttons] = inner.layout(&rows);
        frame.render_widget(&mut self.body, body);
        let button = |name, is_selected| match is_selected {
            true => Span::styled(format!(" ▸ {name}   "), theme::SELECTED),
            false => Span::raw(format!("   {name}   ")),
        };
        let line = Line::from(vec![
            button("Yes", self.is_on_yes),
            "  ".into(),
            button("No", !self.is_on_yes),
        ]);
        frame.render_widget(line.centered(), buttons);
    }

    fn commands(&self) -> Vec<Command> {
        let mut commands = vec![
            bind(&[Key::Char('y')], "y", "yes", "").to(|this: &mut Self| this.answer(true)),
            bind(&[Key::Char('n'), Key::Esc], "n", "no", "").leads_to(Next::Close),
            bind(&[Key::Left, Key::Right, Key::Tab], "←→", "change", "")
                .to(|this: &mut Self| this.is_on_yes = !this.is_on_yes),
            bind(&[Key::Enter], "Enter", "answer", "")
                .to(|this: &mut Self| this.answer(this.is_on_yes)),
            unlisted(&[Key::BackTab]).to(|this: &mut Self| this.is_on_yes = !this.is_on_yes),
        ];
        commands.extend(command::scrolling("", |this: &mut Self, step| this.body.scroll(step)));
        commands
    }
}
