//! The four fields of a decision, with their hints.

use canyon_arcade::engine::chaco::{
    ACRES_PER_PERSON, Decision, FOOD_PER_PERSON, Nation, Part, SEED_PER_ACRE, YEARS_IN_TERM,
};
use ratatui::prelude::*;

use super::ledger::Ledger;
use crate::text::chaco::{BadAnswer, answer};
use crate::text::number::{self, trimmed};
use crate::tui::keys::{self, Key};
use crate::tui::theme;
use crate::tui::widgets::{Field, FieldFrame, Passage, Prose, inset};

#[derive(Default)]
pub struct Form {
    /// In the order of [`Part::ALL`].
    fields: [Field; 4],
    focus: usize,
}

/// The form as it stands, checked by the engine.
#[derive(Default)]
pub struct Reading {
    /// The good fields, with 0 for the others.
    pub decision: Decision,
    /// Each field's number, within its limit or not.
    pub typed: [Option<u32>; 4],
    pub faults: [Option<BadAnswer>; 4],
}

impl Reading {
    fn is_buying(&self) -> bool {
        self.typed[Part::Buy as usize] > Some(0)
    }
}

impl Form {
    pub const HEIGHT: u16 = Self::GUIDANCE_HEIGHT + FieldFrame::HEIGHT + Ledger::HEIGHT;
    const GUIDANCE_HEIGHT: u16 = 2;

    /// Filled in, and one Enter from being submitted.
    pub fn holding(decision: Decision) -> Self {
        Self {
            fields: Part::ALL.map(|part| Field::holding(decision[part])),
            focus: Part::Plant as usize,
        }
    }

    pub fn focused_field(&mut self) -> &mut Field {
        &mut self.fields[self.focus]
    }

    pub fn is_on_last(&self) -> bool {
        self.focus + 1 == self.fields.len()
    }

    pub fn switch_field(&mut self, key: Key) {
        self.focus = keys::cycled(self.focus, key, self.fields.len());
    }

    /// Focuses a field so that typing replaces its value.
    pub fn return_to(&mut self, part: Part) {
        self.focus = part as usize;
        self.focused_field().select();
    }

    pub fn fill_focused(&mut self, nation: &Nation) {
        let figure = offer(Part::ALL[self.focus], nation, &self.read(nation));
        *self.focused_field() = Field::holding(figure);
    }

    pub fn read(&self, nation: &Nation) -> Reading {
        let mut reading = Reading::default();
        for (index, part) in Part::ALL.into_iter().enumerate() {
            let text = match trimmed(self.fields[index].text()) {
                "" => "0",
                text => text,
            };
            reading.typed[index] = number::amount(text);
            match answer(text, part, nation, reading.decision) {
                Ok(amount) => reading.decision[part] = amount,
                Err(fault) => reading.faults[index] = Some(fault),
            }
        }
        reading
    }

    /// Enter: checks this field and moves on or, on the last, checks all and gives the decision.
    pub fn confirm(&mut self, nation: &Nation) -> Result<Option<Decision>, BadAnswer> {
        let reading = self.read(nation);
        let first_checked = if self.is_on_last() { 0 } else { self.focus };
        for index in first_checked..=self.focus {
            if let Some(fault) = reading.faults[index] {
                self.return_to(Part::ALL[index]);
                return Err(fault);
            }
        }
        if self.is_on_last() {
            return Ok(Some(reading.decision));
        }
        self.focus += 1;
        Ok(None)
    }

    pub fn render(&self, nation: &Nation, area: Rect, buf: &mut Buffer) -> Option<Position> {
        let rows = Layout::vertical([Self::GUIDANCE_HEIGHT, FieldFrame::HEIGHT, Ledger::HEIGHT]);
        let [guidance_rows, fields, ledger] = area.layout(&rows);
        let reading = self.read(nation);
        let guidance = guidance(Part::ALL[self.focus], nation);
        Prose::new([&guidance], inset(area).width).render(inset(guidance_rows), buf);
        Ledger { nation, reading: &reading }.render(inset(ledger), buf);

        let places: [Rect; 4] = fields.layout(&Layout::horizontal([Constraint::Fill(1); 4]));
        let mut cursor = None;
        for (index, part) in Part::ALL.into_iter().enumerate() {
            let frame = FieldFrame {
                title: title(part),
                hint: &hint(part, nation, &reading),
                has_focus: index == self.focus,
                is_bad: reading.faults[index].is_some(),
            };
            cursor = cursor.or(self.fields[index].render(frame, places[index], buf));
        }
        cursor
    }
}

fn title(part: Part) -> &'static str {
    match part {
        Part::Buy => "Buy acres",
        Part::Sell => "Sell acres",
        Part::Feed => "Feed bushels",
        Part::Plant => "Plant acres",
    }
}

/// The figure in a field's hint.
fn offer(part: Part, nation: &Nation, reading: &Reading) -> u32 {
    match part {
        Part::Buy | Part::Plant => nation.most(part, &reading.decision),
        Part::Sell if reading.is_buying() => 0,
        Part::Sell => nation.acres_to_sell(),
        Part::Feed => nation.food_needed(),
    }
}

fn hint(part: Part, nation: &Nation, reading: &Reading) -> String {
    let figure = offer(part, nation, reading);
    match part {
        Part::Buy | Part::Plant => format!("up to {figure}"),
        Part::Sell if reading.is_buying() => "not if buying".to_owned(),
        Part::Sell => format!("{figure} needed"),
        Part::Feed => format!("all need {figure}"),
    }
}

/// Two lines at most, at 60 columns. The first and the last year each have one thing to say.
fn guidance(focus: Part, nation: &Nation) -> Passage {
    let text = match (nation.years_left(), focus) {
        (YEARS_IN_TERM, _) => format!(
            "Your stores cannot both feed everyone and seed every acre.\n\
             Selling land is normal: sell {} acres to pay for both.",
            nation.acres_to_sell()
        ),
        (1, _) => "This is your last decision, and only land scores.\n\
                   Maize left in storage scores nothing, nor does this crop."
            .to_owned(),
        (_, Part::Buy) => format!(
            "Land costs {} an acre this year; it ranges from 17 to 26.\nOnly land scores, and rats cannot eat it.",
            nation.price()
        ),
        (_, Part::Sell) => format!(
            "Land fetches {} an acre. The hint is the least to sell\nto feed everyone and seed all that can be farmed.",
            nation.price()
        ),
        (_, Part::Feed) => format!(
            "Each person needs {FOOD_PER_PERSON} bushels, or starves.\nThe starved count five times against your score."
        ),
        (_, Part::Plant) => format!(
            "An acre takes {SEED_PER_ACRE} bushels of seed and yields 1 to 8.\nEach person can tend {ACRES_PER_PERSON} acres."
        ),
    };
    let is_special = matches!(nation.years_left(), 1 | YEARS_IN_TERM);
    Passage::new(text, if is_special { theme::HEADING } else { theme::HINT })
}
