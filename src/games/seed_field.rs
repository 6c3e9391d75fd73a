//! The field that holds a reign's suggested seed, which the player may keep or replace.

use ratatui::prelude::*;

use crate::engine::reign::{Reign, Scenario};
use crate::games::rulebook::fairness;
use crate::games::{Route, Transition};
use crate::ui::number::{self, BadNumber};
use crate::ui::outline::Outline;
use crate::ui::popup::Popup;
use crate::ui::theme;
use crate::ui::widgets::{Field, FieldBox, Passage};

pub struct SeedField {
    pub field: Field,
    dealt: i64,
}

impl SeedField {
    pub fn new(dealt: i64) -> Self {
        Self { field: Field::suggesting_seed(dealt), dealt }
    }

    pub fn seed(&self) -> Result<i64, BadNumber> {
        number::seed(&self.field.text())
    }

    /// Begins the reign, or says in `popup` what is wrong with the seed.
    pub fn play<A: Copy>(
        &mut self,
        scenario: &'static Scenario,
        popup: &mut Popup<A>,
    ) -> Transition {
        self.field.select();
        match self.seed() {
            Ok(seed) => {
                Transition::Open(Route::new_game(Reign::new(scenario, seed).into(), self.dealt))
            }
            Err(reason) => {
                *popup = Popup::refusal("Seed", format!("The seed must be {reason}."));
                Transition::Stay
            }
        }
    }

    /// A warning if the seed has more than one drought.
    pub fn warning(&self, scenario: &'static Scenario) -> Option<Passage> {
        let seed = self.seed().ok().filter(|&seed| Reign::new(scenario, seed).is_unfair())?;
        Some(Passage::new(fairness::unfair_seed_warning(seed), theme::ALARM))
    }

    pub fn draw(&self, has_focus: bool, frame: &mut Frame, area: Rect) -> Outline {
        let around =
            FieldBox { title: "Seed", hint: "type to change", has_focus, ..FieldBox::default() };
        self.field.draw(around, frame, area)
    }
}
