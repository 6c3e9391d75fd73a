//! A box over the screen that takes every key until it is closed.

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Clear, Padding};

use super::{Log, Passage, centred, split_rows};
use crate::tui::keys::{self, Binding, Command, Key, SCROLL, action_for, bind};
use crate::tui::screens::Question;
use crate::tui::theme;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reply {
    Yes,
    No,
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Refusal,
    Question(Question),
    Help,
}

enum Action {
    Close(Reply),
    Scroll,
}

pub struct Popup {
    purpose: Purpose,
    title: &'static str,
    body: Log,
}

impl Popup {
    pub fn refusal(title: &'static str, reason: impl ToString) -> Self {
        let body = Log::from_top(vec![Passage::plain(reason.to_string())]);
        Self { purpose: Purpose::Refusal, title, body }
    }

    pub fn ask(question: Question, title: &'static str, text: &str) -> Self {
        let body = Log::from_top(vec![Passage::plain(text).with_bold_figures()]);
        Self { purpose: Purpose::Question(question), title, body }
    }

    pub fn help(passages: Vec<Passage>) -> Self {
        Self { purpose: Purpose::Help, title: "Help", body: Log::from_top(passages) }
    }

    pub fn is_help(&self) -> bool {
        self.purpose == Purpose::Help
    }

    pub fn question(&self) -> Option<Question> {
        if let Purpose::Question(question) = self.purpose { Some(question) } else { None }
    }

    pub fn bindings(&self) -> Vec<Binding> {
        keys::bindings(self.commands())
    }

    fn commands(&self) -> Vec<Command<Action>> {
        let mut commands = self.ways_to_close();
        if self.body.overflows() {
            commands.push(SCROLL.to(Action::Scroll));
        }
        commands
    }

    fn ways_to_close(&self) -> Vec<Command<Action>> {
        match self.purpose {
            Purpose::Question(_) => vec![
                bind(&[Key::Char('y')], "y", "yes", "").to(Action::Close(Reply::Yes)),
                bind(&[Key::Char('n'), Key::Enter, Key::Esc], "n", "no", "")
                    .to(Action::Close(Reply::No)),
            ],
            _ => vec![
                bind(&[Key::Enter, Key::Esc], "Enter", "close", "").to(Action::Close(Reply::No)),
            ],
        }
    }

    /// A reply closes the popup.
    pub fn on_key(&mut self, key: Key) -> Option<Reply> {
        match action_for(self.commands(), key)? {
            Action::Close(reply) => return Some(reply),
            Action::Scroll => self.body.scroll(key),
        }
        None
    }
}

impl Widget for &Popup {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let style = if self.purpose == Purpose::Refusal { theme::ALARM } else { theme::FOCUS };
        let ways_out = keys::bindings(self.ways_to_close()).into_iter();
        let footer =
            ways_out.map(|way| format!(" {} {} ", way.label, way.brief)).collect::<String>();
        let frame = Block::bordered()
            .border_type(BorderType::Double)
            .border_style(style)
            .title(format!(" {} ", self.title))
            .title_bottom(Line::from(footer).right_aligned())
            .padding(Padding::symmetric(2, 1));

        // The first row stays clear, so that the seed is always in sight.
        let [_, area] = split_rows(area, 1);
        let width = area.width.min(if self.is_help() { 80 } else { 56 });
        let inner = frame.inner(Rect { width, ..area });
        let height = self.body.height_at(inner.width) + area.height - inner.height;
        let area = centred(area, width, height);
        Clear.render(area, buf);
        self.body.render(frame, area, buf);
    }
}
