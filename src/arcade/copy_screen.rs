//! The screen that shows a share card or a game code in a terminal. It copies the text, and also
//! shows it in full, because some terminals ignore the request to copy.

use ratatui::prelude::*;
use ratatui::widgets::{Borders, Padding};

use crate::games::reign::{WORKING, share};
use crate::games::{self, Route, Transition};
use crate::model::Game;
use crate::model::review::Review;
use crate::saves::Tags;
use crate::ui::command::{self, Binding, Command};
use crate::ui::drawn::Drawn;
use crate::ui::keys::{Key, Step};
use crate::ui::screen::{DrawContext, Screen};
use crate::ui::widgets::{Header, Log, Passage, framed, is_narrow};
use crate::ui::{popup, theme};

pub struct CopyScreen {
    title: &'static str,
    game: Game,
    /// What the text will be made from. It is `None` once the text has been made and copied.
    source: Option<Source>,
    text: Log,
}

enum Source {
    Code,
    Card { review: Box<Review>, tags: Tags },
}

#[derive(Clone, Copy)]
pub enum Action {
    Close,
    Scroll(Step),
}

impl CopyScreen {
    pub fn code(game: Game) -> Self {
        Self {
            title: "Game code",
            game,
            source: Some(Source::Code),
            text: Log::from_top(Vec::new()),
        }
    }

    pub fn card(review: Box<Review>, tags: Tags) -> Self {
        let text = Log::from_top(vec![Passage::new(WORKING, theme::MUTED)]);
        let game = review.reign.clone().into();
        Self { title: "Share", game, source: Some(Source::Card { review, tags }), text }
    }
}

impl Screen for CopyScreen {
    type Action = Action;
    type Route = Route;

    fn commands(&self) -> Vec<Command<Action>> {
        let close = Binding::new(&[Key::Enter, Key::Esc]).in_key_bar("close").to(Action::Close);
        [close]
            .into_iter()
            .chain(command::scrolling(self.text.state.can_scroll(), Action::Scroll))
            .collect()
    }

    fn update(&mut self, action: Action) -> Transition {
        match action {
            Action::Close => return Transition::Back,
            Action::Scroll(step) => self.text.state.scroll(step),
        }
        Transition::Stay
    }

    /// The box has no side borders, so that selecting its lines with the mouse gives only the text.
    fn draw(&mut self, frame: &mut Frame, area: Rect, _: DrawContext) -> Drawn<Action> {
        let mut block = popup::block(self.title, theme::FOCUS)
            .borders(Borders::TOP | Borders::BOTTOM)
            .padding(Padding::vertical(1));
        if self.source.is_none() {
            let advice = if is_narrow(area) { "" } else { " If not, select it." };
            block = block.title_bottom(format!(" Copied, if your terminal allows it.{advice} "));
        }
        let area = area
            .centered_vertically(Constraint::Length(self.text.wrapped(area.width).height() + 4));
        let inner = framed(&block, area, frame.buffer_mut());
        frame.render_widget(&mut self.text, inner);
        Drawn::default()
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
        self.source = None;
        self.text = Log::from_top(vec![Passage::plain(&text)]);
        Some(Transition::Copy(text))
    }
}
