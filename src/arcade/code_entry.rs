//! Typing or pasting a game code.

use ratatui::prelude::*;

use super::listing::GUIDE;
use super::replay::Replay;
use crate::games;
use crate::model::{Game, find};
use crate::saves::Opening;
use crate::ui::command::bind;
use crate::ui::keys::Key;
use crate::ui::popup::Message;
use crate::ui::screen::{Command, DrawContext, Next, Screen};
use crate::ui::theme;
use crate::ui::widgets::{Field, FieldBox, Header, Passage, Prose, page};

pub struct CodeEntry {
    field: Field,
}

impl CodeEntry {
    pub fn new() -> Self {
        Self { field: Field::for_text() }
    }

    fn with_game(&mut self, then: fn(Game) -> Next) -> Next {
        find::the_code(&self.field.text()).map(then).unwrap_or_else(|error| {
            self.field.select();
            Next::popup(Message::refusal("Not a playable code", error))
        })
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
        let choices = match game.reign() {
            _ if !game.is_finished() => "Enter plays on from where it ends. Ctrl-P watches it.",
            Some(_) => {
                "Enter challenges it: you play the same seed, with that score to beat. Ctrl-P watches it, which gives away the weather."
            }
            None => "Enter watches it.",
        };
        vec![
            Passage::new(games::describe(&game), theme::STRONG).led_by("✓ ", theme::FOCUS),
            Passage::blank(),
            Passage::plain(choices),
        ]
    }
}

fn open(game: Game) -> Next {
    match game.reign() {
        _ if !game.is_finished() => Next::Play(Opening::Code(game)),
        Some(rival) => Next::Play(Opening::Challenge(rival.clone())),
        None => watch(game),
    }
}

fn watch(game: Game) -> Next {
    Next::open(Replay::of_code(game))
}

impl Screen for CodeEntry {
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

    fn commands(&self) -> Vec<Command> {
        vec![
            bind(
                &[Key::Enter],
                "Enter",
                "open",
                "Play on from the code, or challenge a finished reign",
            )
            .to(|this: &mut Self| this.with_game(open)),
            bind(&[Key::Ctrl('p')], "Ctrl-P", "watch", "Watch it, finished or not")
                .to(|this: &mut Self| this.with_game(watch)),
        ]
    }

    fn header(&self) -> Option<Header> {
        Some(Header { title: "Enter a code", ..Header::default() })
    }

    fn guide(&self) -> String {
        GUIDE.to_owned()
    }

    fn field(&mut self) -> Option<&mut Field> {
        Some(&mut self.field)
    }
}
