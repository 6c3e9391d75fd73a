//! The screen that shows a share card or a game code in a terminal. It copies the text, and also
//! shows it in full, because many terminals ignore the request to copy.

use ratatui::prelude::*;
use ratatui::widgets::{Borders, Padding};

use crate::games::reign::{WORKING, share};
use crate::games::{self, Route, Transition};
use crate::model::Game;
use crate::model::review::Review;
use crate::saves::Tags;
use crate::ui::command::{Binding, Command};
use crate::ui::drawn::Drawn;
use crate::ui::keys::Key;
use crate::ui::long_line::LongLine;
use crate::ui::screen::{DrawContext, Screen};
use crate::ui::widgets::{Header, Passage, Prose, framed, is_narrow};
use crate::ui::{popup, theme};

pub struct CopyScreen {
    title: &'static str,
    game: Game,
    /// What the text will be made from. It is `None` once the text has been made and copied.
    source: Option<Source>,
    /// The text before its last line.
    lead: Passage,
    /// The code, or the command that ends a card.
    last_line: String,
}

enum Source {
    Code,
    Card { review: Box<Review>, tags: Tags },
}

#[derive(Clone, Copy)]
pub struct Close;

impl CopyScreen {
    pub fn code(game: Game) -> Self {
        Self {
            title: "Game code",
            game,
            source: Some(Source::Code),
            lead: Passage::default(),
            last_line: String::new(),
        }
    }

    pub fn card(review: Box<Review>, tags: Tags) -> Self {
        Self {
            title: "Share",
            game: review.reign.clone().into(),
            source: Some(Source::Card { review, tags }),
            lead: Passage::new(WORKING, theme::MUTED),
            last_line: String::new(),
        }
    }
}

impl Screen for CopyScreen {
    type Action = Close;
    type Route = Route;

    fn commands(&self) -> Vec<Command<Close>> {
        vec![Binding::new(&[Key::Enter, Key::Esc]).in_key_bar("close").to(Close)]
    }

    fn update(&mut self, _: Close) -> Transition {
        Transition::Back
    }

    /// The box has no side borders and spans the whole window, so that selecting its lines with the
    /// mouse gives only the text.
    fn draw(&mut self, frame: &mut Frame, area: Rect, _: DrawContext) -> Drawn<Close> {
        let mut block = popup::block(self.title, theme::FOCUS)
            .borders(Borders::TOP | Borders::BOTTOM)
            .padding(Padding::vertical(1));
        if self.source.is_none() {
            let advice = if is_narrow(area) { "" } else { " If not, select it." };
            block = block.title_bottom(format!(" Copied, if your terminal allows it.{advice} "));
        }
        let area = Rect { x: 0, width: frame.area().width, ..area };
        let lead = Prose::new([&self.lead], area.width);
        let rows = [lead.height(), LongLine::height(&self.last_line, area.width)];
        let area = area.centered_vertically(Constraint::Length(rows[0] + rows[1] + 4));
        let [lead_rows, last_rows] =
            framed(&block, area, frame.buffer_mut()).layout(&Layout::vertical(rows));
        frame.render_widget(&lead, lead_rows);
        let long_line = LongLine::draw(&self.last_line, last_rows, frame.buffer_mut());
        Drawn { long_line, ..Drawn::default() }
    }

    fn header(&self) -> Option<Header> {
        Some(games::header(&self.game))
    }

    fn guide(&self) -> String {
        games::guide_to(&self.game)
    }

    fn tick(&mut self) -> Option<Transition> {
        let text = match self.source.as_mut()? {
            Source::Code => self.game.to_string(),
            Source::Card { review, tags } => {
                if review.step() {
                    return Some(Transition::Stay);
                }
                share::card(review, *tags, None)
            }
        };
        let (lead, last_line) = text.rsplit_once('\n').unwrap_or(("", &text));
        (self.lead, self.last_line) = (Passage::plain(lead), last_line.to_owned());
        self.source = None;
        Some(Transition::Copy(text))
    }
}
