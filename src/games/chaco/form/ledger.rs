//! The running sum below the form. It shows how much maize the answers leave, and whether anyone
//! would starve. It is blank until something has been typed.

use ratatui::prelude::*;

use super::answers::Answers;
use crate::engine::reign::{Decision, Reign, SEED_PER_ACRE};
use crate::games::chaco::form::words;
use crate::ui::theme;
use crate::ui::widgets::{Passage, Prose};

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

    /// Whether an answer is refused, or the food that was typed would starve somebody.
    pub fn has_warning(&self) -> bool {
        let feed = self.answers.decision.feed;
        self.answers.faults.iter().any(Option::is_some)
            || feed > 0 && self.reign.nation().unfed(feed) > 0
    }

    /// As much of the ledger as there is `room` for.
    pub fn prose(&self, room: Size) -> Prose {
        let nothing = Prose::new([], room.width);
        if let Some(fault) = self.answers.faults.iter().flatten().next() {
            let fault = Passage::new(format!("✗ {fault}"), theme::WARNING);
            return if room.height == 0 { nothing } else { nothing.followed_by(&fault) };
        }
        if self.answers.decision == Decision::default() {
            return nothing;
        }
        // A clipped number would mislead, so each sentence is shown whole or not at all.
        let most_rows = room.height.min(self.rows_for_a_sentence);
        let wrapped = |line: &Line| Prose::new([&Passage::styled(line)], room.width);
        let balances = self.balances();
        let Some(balance) = balances.iter().map(wrapped).find(|text| text.height() <= most_rows)
        else {
            return nothing;
        };
        if self.reign.built().is_empty() {
            return balance;
        }
        balance.followed_by(&Passage::styled(&self.income())).cut_to(room.height)
    }
}
