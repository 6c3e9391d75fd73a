//! A box over a screen, which takes every key until it is closed.

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Clear, Padding, Table};

use super::command::{self, Binding, Command};
use super::keys::{Key, Step};
use super::theme;
use super::widgets::{Log, Passage, framed};

const WIDTH: u16 = 60;

/// It holds the action `A` of its screen that a Yes confirms.
#[derive(Default)]
pub enum Popup<A> {
    #[default]
    Closed,
    Message {
        title: &'static str,
        style: Style,
        body: Log,
    },
    Question {
        title: &'static str,
        body: Log,
        on_yes: A,
        is_on_yes: bool,
    },
    Table {
        title: &'static str,
        table: Box<Table<'static>>,
        size: Size,
    },
}

#[derive(Clone, Copy)]
pub enum Action {
    Close,
    Yes,
    ChangeButton,
    Scroll(Step),
}

pub fn block(title: &str, style: Style) -> Block<'static> {
    Block::bordered()
        .border_type(BorderType::Double)
        .border_style(style)
        .title(format!(" {title} "))
        .padding(Padding::horizontal(1))
}

impl<A: Copy> Popup<A> {
    pub fn refusal(title: &'static str, reason: impl ToString) -> Self {
        Self::Message {
            title,
            style: theme::ALARM,
            body: Log::from_top(vec![Passage::plain(reason.to_string())]),
        }
    }

    pub fn note(title: &'static str, text: &str) -> Self {
        let body = Log::from_top(vec![Passage::plain(text).with_bold_figures()]);
        Self::Message { title, style: theme::FOCUS, body }
    }

    pub fn question(title: &'static str, text: &str, on_yes: A) -> Self {
        let body = Log::from_top(vec![Passage::plain(text).with_bold_figures()]);
        Self::Question { title, body, on_yes, is_on_yes: false }
    }

    pub fn is_open(&self) -> bool {
        !matches!(self, Self::Closed)
    }

    pub fn commands(&self) -> Vec<Command<Action>> {
        let close = |keys| Binding::new(keys).in_key_bar("close").to(Action::Close);
        let mut commands = match *self {
            Self::Closed => return Vec::new(),
            Self::Message { .. } => vec![close(&[Key::Enter, Key::Esc])],
            Self::Table { .. } => vec![close(&[Key::Enter, Key::Esc, Key::Char('t')])],
            Self::Question { is_on_yes, .. } => vec![
                Binding::new(&[Key::Char('y')]).in_key_bar("yes").to(Action::Yes),
                Binding::new(&[Key::Char('n'), Key::Esc]).in_key_bar("no").to(Action::Close),
                Binding::new(&[Key::Left, Key::Right, Key::Tab, Key::BackTab])
                    .labelled("←→")
                    .in_key_bar("change")
                    .to(Action::ChangeButton),
                Binding::new(&[Key::Enter]).in_key_bar("answer").to(if is_on_yes {
                    Action::Yes
                } else {
                    Action::Close
                }),
            ],
        };
        if let Self::Message { body, .. } | Self::Question { body, .. } = self {
            commands.extend(command::scrolling(body.can_scroll(), Action::Scroll));
        }
        commands
    }

    /// Gives its screen's action once that is confirmed.
    pub fn update(&mut self, action: Action) -> Option<A> {
        match (action, &mut *self) {
            (Action::Yes, &mut Self::Question { on_yes, .. }) => {
                *self = Self::Closed;
                return Some(on_yes);
            }
            (Action::Close, _) => *self = Self::Closed,
            (Action::ChangeButton, Self::Question { is_on_yes, .. }) => *is_on_yes = !*is_on_yes,
            (Action::Scroll(step), Self::Message { body, .. } | Self::Question { body, .. }) => {
                body.scroll(step);
            }
            _ => {}
        }
        None
    }
}

impl<A> Widget for &mut Popup<A> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        match self {
            Popup::Closed => {}
            Popup::Message { title, style, body } => {
                let block = block(title, *style).padding(Padding::new(2, 1, 1, 1));
                let inner = place_around(body, &block, area, buf);
                body.render(inner, buf);
            }
            Popup::Question { title, body, is_on_yes, .. } => {
                // The buttons stand in the last row of the padding.
                let block = block(title, theme::FOCUS).padding(Padding::new(2, 1, 1, 2));
                let inner = place_around(body, &block, area, buf);
                body.render(inner, buf);
                buttons(*is_on_yes).render(Rect { y: inner.bottom() + 1, height: 1, ..inner }, buf);
            }
            Popup::Table { title, table, size } => {
                let outer = Size::new(size.width + 4, size.height + 2);
                let inner = place(outer, &block(title, theme::FOCUS), area, buf);
                Widget::render(&**table, inner, buf);
            }
        }
    }
}

/// A box as tall as `body` needs. Returns its inside.
fn place_around(body: &mut Log, block: &Block, area: Rect, buf: &mut Buffer) -> Rect {
    let inner = block.inner(Rect { width: WIDTH.min(area.width), ..area });
    let height = body.height_at(inner.width).saturating_add(area.height - inner.height);
    place(Size::new(WIDTH, height), block, area, buf)
}

/// Clears a box in the middle of `area`, and returns its inside.
fn place(size: Size, block: &Block, area: Rect, buf: &mut Buffer) -> Rect {
    let area = area.centered(Constraint::Length(size.width), Constraint::Length(size.height));
    Clear.render(area, buf);
    framed(block, area, buf)
}

fn buttons(is_on_yes: bool) -> Line<'static> {
    let button = |name, is_selected| {
        if is_selected {
            Span::styled(format!(" ▸ {name}   "), theme::SELECTED)
        } else {
            Span::raw(format!("   {name}   "))
        }
    };
    Line::from(vec![button("Yes", is_on_yes), "  ".into(), button("No", !is_on_yes)]).centered()
}
