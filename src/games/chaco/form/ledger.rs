//! The running sum below the form. It shows how much maize the answers leave, and whether anyone
//! would starve. It is blank until something has been typed.

use ratatui::prelude::*;

use super::answers::Answers;
use crate::engine::reign::{Decision, Reign, SEED_PER_ACRE};
use crate::games::chaco::form::words;
use crate::ui::theme;
use crate::ui::widgets::{Passage, Prose, inset};

pub struct Ledger<'a> {
    pub reign: &'a Reign,
    pub answers: &'a Answers,
    pub rows_for_a_sentence: u16,
}

impl Ledger<'_> {
    pub fn sentences(reign: &Reign) -> u16 {
        if reign.built().is_empty() { 1 } else { 2 }
    }

    /// Four ways to give the maize that is left, from the longest to the shortest.
    fn balances(&self) -> [Line<'static>; 4] {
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
        let unfed = nation.unfed(feed);
        let briefly = if unfed > 0 && feed > 0 {
            Span::styled(format!("; {unfed} would starve"), theme::WARNING)
        } else {
            Span::default()
        };
        [
            Line::from(vec![format!("Maize: {sum} = {left} left").into(), self.outlook()]),
            Line::from(vec![format!("{sum} = {left} left").into(), self.outlook()]),
            Line::from(vec![format!("{left} bushels left").into(), self.outlook()]),
            Line::from(vec![format!("{left} bushels left").into(), briefly]),
        ]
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
        Line::from(format!("Bushels expected: {}", sources.join(" + ")))
    }
}

impl Widget for Ledger<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let most_rows = area.height.min(self.rows_for_a_sentence);
        let area = inset(area);
        if let Some(fault) = self.answers.faults.iter().flatten().next() {
            let fault = Passage::new(format!("✗ {fault}"), theme::WARNING);
            Prose::new([&fault], area.width).render(area, buf);
        } else if self.answers.decision != Decision::default() {
            // A clipped number would mislead, so each sentence is shown whole or not at all.
            let wrapped = |line: &Line| Prose::new([&Passage::styled(line)], area.width);
            let Some(balance) =
                self.balances().iter().map(wrapped).find(|text| text.height() <= most_rows)
            else {
                return;
            };
            let income = wrapped(&self.income());
            if !self.reign.built().is_empty() && balance.height() + income.height() <= area.height {
                income.render(
                    Rect { y: area.y + balance.height(), height: income.height(), ..area },
                    buf,
                );
            }
            balance.render(area, buf);
        }
    }
}
