//! The four fields of a decision, with their hints and limits.

use canyon_arcade::engine::chaco::{Decision, Nation, Part};
use ratatui::prelude::*;

use super::hints;
use super::ledger::Ledger;
use super::reading::{BadAnswer, Reading};
use crate::games::works;
use crate::saves::Reign;
use crate::ui::theme;
use crate::ui::widgets::{Field, FieldBox, inset};

const GUIDANCE_HEIGHT: u16 = 2;

#[derive(Default)]
pub struct Form {
    /// In the order of [`Part::ALL`].
    fields: [Field; 4],
    focus: usize,
}

impl Form {
    pub fn height(reign: &Reign) -> u16 {
        GUIDANCE_HEIGHT + FieldBox::HEIGHT + Ledger::height(reign)
    }

    /// Filled in, and one Enter from being submitted.
    pub fn holding(decision: Decision) -> Self {
        Self {
            fields: Part::ALL.map(|part| Field::suggesting(decision[part])),
            focus: Part::Plant as usize,
        }
    }

    pub fn focused_field(&mut self) -> &mut Field {
        &mut self.fields[self.focus]
    }

    pub fn is_on_last(&self) -> bool {
        self.focus + 1 == self.fields.len()
    }

    pub fn is_blank(&self, part: Part) -> bool {
        self.fields[part as usize].is_blank()
    }

    pub fn focus_next(&mut self) {
        self.focus = (self.focus + 1) % self.fields.len();
    }

    pub fn focus_previous(&mut self) {
        self.focus = (self.focus + self.fields.len() - 1) % self.fields.len();
    }

    /// Focuses a field so that typing replaces its value.
    pub fn return_to(&mut self, part: Part) {
        self.focus = part as usize;
        self.focused_field().select();
    }

    pub fn fill_focused(&mut self, reign: &Reign) {
        let figure =
            hints::figure(reign, Part::ALL[self.focus], &self.read(reign.nation()).decision);
        *self.focused_field() = Field::suggesting(figure);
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

    fn read(&self, nation: &Nation) -> Reading {
        Reading::of(self.fields.each_ref().map(Field::text), nation)
    }

    pub fn draw(&self, reign: &Reign, frame: &mut Frame, area: Rect) {
        let rows = Layout::vertical([GUIDANCE_HEIGHT, FieldBox::HEIGHT, Ledger::height(reign)]);
        let [guidance, fields, ledger] = area.layout(&rows.flex(layout::Flex::Center));
        let places: [Rect; 4] = fields.layout(&Layout::horizontal([(fields.width / 4).min(36); 4]));
        let reading = self.read(reign.nation());
        frame.render_widget(Ledger { reign, reading: &reading }, inset(ledger));

        // Fields not yet left are taken to follow their hints. So the hints make one plan, and
        // hold still while a number is half typed.
        let up_to = if area.width < 72 { "to" } else { "max" };
        let mut plan = reading.decision;
        for (index, part) in Part::ALL.into_iter().enumerate() {
            let figure = hints::figure(reign, part, &plan);
            let (title, verb) = labels(part);
            let around = FieldBox {
                title,
                limit: &format!("{up_to} {}", reign.nation().most(part, &plan)),
                hint: &format!("m {verb} {figure}"),
                has_focus: index == self.focus,
                is_bad: reading.faults[index].is_some(),
            };
            self.fields[index].draw(around, frame, places[index]);
            if index == self.focus {
                frame.render_widget(guidance_for(reign, part, figure), inset(guidance));
            }
            if index == self.focus || index > self.focus && self.is_blank(part) {
                plan[part] = figure;
            }
        }
    }
}

fn labels(part: Part) -> (&'static str, &'static str) {
    match part {
        Part::Buy => ("Buy", "buys"),
        Part::Sell => ("Sell", "sells"),
        Part::Feed => ("Feed", "feeds"),
        Part::Plant => ("Plant", "sows"),
    }
}

/// A forecast says more than the usual ranges do, and takes their line.
fn guidance_for(reign: &Reign, part: Part, figure: u32) -> Text<'static> {
    let [what, why] = hints::explanation(reign, part, figure);
    let forecast = reign.nation().forecast().map(|forecast| {
        Span::styled(format!("Forecast: {}.", works::words::forecast(&forecast)), theme::FOCUS)
    });
    Text::from_iter([
        forecast.unwrap_or(Span::styled(what, theme::MUTED)),
        Span::styled(why, theme::HINT),
    ])
}
