//! The screen before a game of Nearly, which asks for the seed and the starting value.

use ratatui::prelude::*;

use super::words;
use crate::engine::kind::Kind;
use crate::engine::nearly::{self, Odds, Start};
use crate::games::{Route, Transition};
use crate::model::Game;
use crate::model::deal::SeedSource;
use crate::ui::command::{self, Binding, Command, NEXT_FIELD, PREVIOUS_FIELD};
use crate::ui::drawn::Drawn;
use crate::ui::keys::Key;
use crate::ui::number::{self, BadNumber, Typed};
use crate::ui::popup::Popup;
use crate::ui::screen::{DrawContext, Screen};
use crate::ui::target::targets;
use crate::ui::theme;
use crate::ui::widgets::{Field, FieldBox, Header, Passage, Prose, centred_column, is_narrow};

const SUGGESTED_START: u32 = 35;

/// The values that were given on the command line.
#[derive(Default)]
pub struct Given {
    pub seed: Option<Typed<i64>>,
    pub start: Option<Typed<Start>>,
}

pub struct Setup {
    seed: Field,
    dealt_seed: i64,
    start: Field,
    is_on_start: bool,
    /// If the starting value was given on the command line, Enter in the seed's field begins the
    /// game at once.
    is_start_given: bool,
    popup: Popup<Action>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Confirm,
    /// Enters the starting value's field if this is true, and otherwise the seed's.
    EnterField(bool),
}

pub fn read_start(text: &str) -> Result<Start, BadNumber> {
    let start = number::within(text, Start::MIN..=Start::MAX)?;
    Ok(Start::new(start).expect("it is within the range"))
}

impl Given {
    pub fn game(&self) -> Option<Game> {
        Some(Game::Nearly(nearly::Game::new(self.seed.as_ref()?.value, self.start.as_ref()?.value)))
    }
}

impl Setup {
    pub fn new(given: &Given, mut seeds: SeedSource) -> Self {
        let start = given.start.as_ref().map_or(SUGGESTED_START, |start| start.value.get());
        let dealt_seed = seeds.seed();
        Self {
            seed: Field::suggesting_seed(given.seed.as_ref().map_or(dealt_seed, |seed| seed.value)),
            dealt_seed,
            start: Field::suggesting(start),
            is_on_start: given.seed.is_some(),
            is_start_given: given.start.is_some(),
            popup: Popup::Closed,
        }
    }

    fn is_on_last(&self) -> bool {
        self.is_on_start || self.is_start_given
    }

    fn enter_field(&mut self, is_start: bool) {
        self.is_on_start = is_start;
        if is_start { self.start.select() } else { self.seed.select() }
    }

    fn confirm(&mut self) -> Transition {
        match (number::seed(&self.seed.text()), read_start(&self.start.text())) {
            (Err(reason), _) => {
                self.enter_field(false);
                self.popup = Popup::refusal("Seed", words::retry(reason));
            }
            (Ok(_), _) if !self.is_on_last() => self.enter_field(true),
            (Ok(_), Err(reason)) => {
                self.enter_field(true);
                self.popup = Popup::refusal("Starting value", words::retry(reason));
            }
            (Ok(seed), Ok(start)) => {
                let game = Game::Nearly(nearly::Game::new(seed, start));
                return Transition::Open(Route::new_game(game, self.dealt_seed));
            }
        }
        Transition::Stay
    }

    fn notes(&self) -> Vec<Passage> {
        let note = |lead: &str, text: &str| {
            Passage::plain(text).led_by(format!("{lead:<6}"), theme::HEADING)
        };
        let mut notes = vec![
            Passage::new(words::TITLE, theme::STRONG),
            note(
                "Goal",
                "Count down to exactly zero. Each roll is subtracted, or added if it is too large.",
            ),
            note(
                "Seed",
                "This number decides the rolls. The same seed always gives the same game.",
            ),
        ];
        if let Ok(start) = read_start(&self.start.text()) {
            let game = nearly::Game::new(0, start);
            notes.push(
                note("Odds", &words::typical_game(&game, &Odds::of(&game))).with_bold_figures(),
            );
        }
        notes
    }
}

impl Screen for Setup {
    type Action = Action;
    type Route = Route;

    fn commands(&self) -> Vec<Command<Action>> {
        let next = if self.is_on_last() { "play" } else { "next" };
        let other_field = Action::EnterField(!self.is_on_start);
        let mut commands = vec![
            Binding::new(&[Key::Enter])
                .in_key_bar(next)
                .in_help("Go to the next field. In the last field, begin the game")
                .to(Action::Confirm),
            NEXT_FIELD.in_key_bar("field").on_button("other field").to(other_field),
            PREVIOUS_FIELD.to(other_field),
        ];
        if let Some(field) = self.field() {
            commands.extend(command::leaving(field, other_field, other_field));
        }
        commands
    }

    fn update(&mut self, action: Action) -> Transition {
        match action {
            Action::Confirm => return self.confirm(),
            Action::EnterField(is_start) => self.enter_field(is_start),
        }
        Transition::Stay
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: DrawContext) -> Drawn<Action> {
        let rows = Layout::vertical([Constraint::Length(FieldBox::HEIGHT), Constraint::Fill(1)]);
        let height = if is_narrow(area) { 15 } else { 12 };
        let [fields, notes] =
            centred_column(area, height, frame.buffer_mut()).layout(&rows.spacing(1));
        let [seed, start] = fields.layout(&Layout::horizontal([Constraint::Fill(1); 2]));
        let around =
            |title, hint, has_focus| FieldBox { title, hint, has_focus, ..FieldBox::default() };
        let left = self.seed.draw(around("Seed", "type to change", !self.is_on_start), frame, seed);
        let right =
            self.start.draw(around("Starting value", "1 to 100", self.is_on_start), frame, start);
        frame.render_widget(&Prose::new(&self.notes(), notes.width).cut_to(notes.height), notes);
        Drawn::new(targets([seed, start], |field| Action::EnterField(field == 1)), left.and(right))
    }

    fn header(&self) -> Option<Header> {
        Some(Header {
            title: Kind::Nearly.title(),
            detail: "new game".to_owned(),
            ..Header::default()
        })
    }

    fn guide(&self) -> String {
        words::GUIDE.to_owned()
    }

    fn popup(&self) -> Option<&Popup<Action>> {
        Some(&self.popup)
    }

    fn popup_mut(&mut self) -> Option<&mut Popup<Action>> {
        Some(&mut self.popup)
    }

    fn field(&self) -> Option<&Field> {
        Some(if self.is_on_start { &self.start } else { &self.seed })
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        Some(if self.is_on_start { &mut self.start } else { &mut self.seed })
    }
}
