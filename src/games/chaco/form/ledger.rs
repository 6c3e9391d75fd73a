//! The sum that follows the typing, and what it means for the people. It is blank until there is
//! something to add up.

use ratatui::prelude::*;

use super::answers::Answers;
use crate::engine::reign::{Decision, Reign, SEED_PER_ACRE};
use crate::games::chaco::form::words;
use crate::ui::theme;

pub struct Ledger<'a> {
    pub reign: &'a Reign,
    pub answers: &'a Answers,
}

impl Ledger<'_> {
    pub fn height(reign: &Reign) -> u16 {
        if reign.built().is_empty() { 1 } else { 2 }
    }

    /// With the whole sum if that fits `width`, since a clipped number would mislead.
    fn balance(&self, width: u16) -> Line<'static> {
        let nation = self.reign.nation();
        let Decision { buy, sell, feed, plant } = self.answers.decision;
        let land = (i64::from(sell) - i64::from(buy)) * i64::from(nation.price());
        let terms = [
            (land, "land"),
            (-i64::from(feed), "food"),
            (-i64::from(plant * SEED_PER_ACRE), "seed"),
        ];
        let (mut sum, mut left) = (nation.maize().to_string(), i64::from(nation.maize()));
        for (bushels, name) in terms.into_iter().filter(|&(bushels, _)| bushels != 0) {
            let sign = if bushels > 0 { '+' } else { '-' };
            sum += &format!(" {sign} {} {name}", bushels.abs());
            left += bushels;
        }
        let whole = Line::from(vec![format!("{sum} = {left} left").into(), self.outlook()]);
        if whole.width() <= width.into() {
            return whole;
        }
        Line::from(vec![format!("{left} bushels left").into(), self.outlook()])
    }

    fn outlook(&self) -> Span<'static> {
        let (nation, feed) = (self.reign.nation(), self.answers.decision.feed);
        match words::starvation(nation, feed) {
            Some(_) if feed == 0 => Span::default(),
            Some(starvation) => Span::styled(format!("; {starvation}"), theme::WARNING),
            None if feed > nation.food_needed() => Span::raw("; everyone is fed, and happy"),
            None => Span::raw("; everyone is fed"),
        }
    }

    fn income(&self) -> Line<'static> {
        let income = self.reign.nation().expected_income(&self.answers.decision);
        let sources =
            [(income.harvest, "harvest"), (income.gathered, "groves"), (income.earned, "wages")];
        let sources: Vec<_> = sources
            .into_iter()
            .filter(|&(bushels, _)| bushels > 0)
            .map(|(bushels, name)| format!("{bushels} {name}"))
            .collect();
        if sources.is_empty() {
            return Line::default();
        }
        Line::from(format!("Expect {}", sources.join(" + ")))
    }
}

impl Widget for Ledger<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if let Some(fault) = self.answers.faults.iter().flatten().next() {
            Span::styled(format!("✗ {fault}"), theme::WARNING).render(area, buf);
        } else if self.answers.decision != Decision::default() {
            let income = (!self.reign.built().is_empty()).then(|| self.income());
            Text::from_iter([self.balance(area.width)].into_iter().chain(income)).render(area, buf);
        }
    }
}
