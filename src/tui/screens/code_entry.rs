//! Typing or pasting a game code.

use ratatui::prelude::*;

use super::{Next, Replay, Screen};
use crate::game::Game;
use crate::text::{self, MAX_INPUT_BYTES};
use crate::tui::keys::{Command, Key, action_for, bind};
use crate::tui::theme;
use crate::tui::widgets::{Field, FieldFrame, Header, InputRefusal, Passage, Popup, Prose, card};

#[derive(Default)]
pub struct CodeEntry {
    field: Field,
}

pub enum Action {
    Open,
    Replay,
}

impl CodeEntry {
    pub fn commands(&self) -> Vec<Command<Action>> {
        let open = "Play on from where the code ends or, if the game is finished, replay it";
        vec![
            bind(&[Key::Enter], "Enter", "open", open).to(Action::Open),
            bind(&[Key::Ctrl('p')], "Ctrl-P", "replay", "Replay it, finished or not")
                .to(Action::Replay),
        ]
    }

    pub fn on_key(&mut self, key: Key) -> Next {
        let Some(action) = action_for(self.commands(), key) else {
            return Next::after_input(self.field.edit(key));
        };
        match (action, self.field.text().parse::<Game>()) {
            (Action::Open, Ok(game)) if !game.is_finished() => Next::OpenCode(game),
            (_, Ok(game)) => Next::open(Screen::Replay(Replay::new(game, "replay"))),
            (_, Err(error)) => {
                self.field.select();
                Next::Popup(Popup::refusal("Not a playable code", error))
            }
        }
    }

    /// Chat programs wrap a long code, so here a line break is as harmless as a space.
    pub fn paste(&mut self, text: &str) -> Result<(), InputRefusal> {
        if text.len() > MAX_INPUT_BYTES {
            return Err(InputRefusal::TooLong);
        }
        self.field.paste(&text.replace(char::is_whitespace, ""))
    }

    pub fn render(&self, area: Rect, buf: &mut Buffer) -> Option<Position> {
        let area = Header { title: "Enter a code", detail: "", seed: "" }.render(area, buf);
        let rows = Layout::vertical([Constraint::Length(FieldFrame::HEIGHT), Constraint::Fill(1)]);
        let [field, notes] = card(area, 13, buf).layout(&rows.spacing(1));

        let example = |code| Passage::new(code, theme::ACCENT).led_by("  ", theme::PLAIN);
        let mut passages = vec![
            Passage::plain("A code is a whole game in one word, such as"),
            example("nearly1:456:35"),
            example("chaco1:standard:8:-46,2000,954:-40,2020,914"),
            Passage::plain(
                "A finished game opens as a replay, and an unfinished one is yours to play on. Spaces, line breaks and quotes do no harm.",
            ),
            Passage::blank(),
        ];
        if let Ok(game) = self.field.text().parse() {
            passages.push(
                Passage::new(text::history::describe(&game), theme::STRONG)
                    .led_by("✓ ", theme::FOCUS),
            );
        }
        Prose::new(&passages, notes.width).render(notes, buf);

        let frame = FieldFrame {
            title: "Game code",
            hint: "type or paste",
            has_focus: true,
            is_bad: false,
        };
        self.field.render(frame, field, buf)
    }
}
