//! Typing or pasting a game code.

use ratatui::prelude::*;

use super::listing::GUIDE;
use crate::games::{self, Recording, Route, Transition};
use crate::model::{Game, find};
use crate::saves::Opening;
use crate::ui::command::{Command, bind};
use crate::ui::keys::Key;
use crate::ui::popup::Popup;
use crate::ui::screen::{DrawContext, Screen};
use crate::ui::theme;
use crate::ui::widgets::{Field, FieldBox, Header, Passage, Prose, page};

pub struct CodeEntry {
    field: Field,
    popup: Popup<Action>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Open,
    Watch,
}

impl CodeEntry {
    pub fn new() -> Self {
        Self { field: Field::for_text(), popup: Popup::Closed }
    }

    /// It tells nothing that would spoil a challenge.
    fn notes(&self) -> Vec<Passage> {
        let example = |code| Passage::new(code, theme::ACCENT).led_by("  ", theme::PLAIN);
        let Ok(game) = find::the_code(&self.field.text()) else {
            return vec![
                Passage::plain("A code is a whole game in one word, such as"),
                example("nearly1:456:35"),
                example("chaco1:standard:8:-46,2000,954:-40,2020,914"),
                Passage::plain(
                    "Paste it as it was sent to you. The words around it and any line breaks do no harm.",
                ),
            ];
        };
        let choices = match opening(&game) {
            Some(Opening::Challenge(_)) => {
                "Enter challenges it: you play the same seed, with that score to beat. Ctrl-P watches it, which gives away the weather."
            }
            Some(_) => "Enter plays on from where it ends. Ctrl-P watches it.",
            None => "Enter watches it.",
        };
        vec![
            Passage::new(games::describe(&game), theme::STRONG).led_by("✓ ", theme::FOCUS),
            Passage::blank(),
            Passage::plain(choices),
        ]
    }
}

/// `None` for a game that can only be watched.
fn opening(game: &Game) -> Option<Opening> {
    if game.is_finished() {
        game.reign().cloned().map(Opening::Challenge)
    } else {
        Some(Opening::Code(game.clone()))
    }
}

impl Screen for CodeEntry {
    type Action = Action;
    type Route = Route;

    fn commands(&self) -> Vec<Command<Action>> {
        vec![
            bind(
                &[Key::Enter],
                "Enter",
                "open",
                "Play on from the code, or challenge a finished reign",
            )
            .to(Action::Open),
            bind(&[Key::Ctrl('p')], "Ctrl-P", "watch", "Watch it, finished or not")
                .to(Action::Watch),
        ]
    }

    fn update(&mut self, action: Action) -> Transition {
        let game = match find::the_code(&self.field.text()) {
            Ok(game) => game,
            Err(refusal) => {
                self.field.select();
                self.popup = Popup::refusal("Not a playable code", refusal);
                return Transition::Stay;
            }
        };
        Transition::Open(match (action, opening(&game)) {
            (Action::Open, Some(opening)) => Route::Play(opening),
            (Action::Open, None) | (Action::Watch, _) => Route::Replay(Recording::Code(game)),
        })
    }
    fn draw(&mut self, frame: &mut Frame, area: Rect, _: DrawContext) {
        let rows = Layout::vertical([Constraint::Length(FieldBox::HEIGHT), Constraint::Fill(1)]);
        let [field, notes] = page(area, 11, frame.buffer_mut()).layout(&rows.spacing(1));
        frame.render_widget(&Prose::new(&self.notes(), notes.width), notes);
        let around = FieldBox {
            title: "Game code",
            hint: "type or paste",
            has_focus: true,
            ..FieldBox::default()
        };
        self.field.draw(around, frame, field);
    }

    fn header(&self) -> Option<Header> {
        Some(Header { title: "Enter a code", ..Header::default() })
    }

    fn guide(&self) -> String {
        GUIDE.to_owned()
    }

    fn popup(&mut self) -> Option<&mut Popup<Action>> {
        Some(&mut self.popup)
    }

    fn field(&mut self) -> Option<&mut Field> {
        Some(&mut self.field)
    }
}
