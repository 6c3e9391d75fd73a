//! The sum that follows the typing, and what it means for the people.

use canyon_arcade::engine::chaco::SEED_PER_ACRE;
use ratatui::prelude::*;

use super::reading::Reading;
use super::words;
use crate::saves::Reign;
use crate::ui::number::HUGE_AMOUNT;
use crate::ui::theme;

pub struct Ledger<'a> {
    pub reign: &'a Reign,
    pub reading: &'a Reading,
}

/// The bushels that a plan moves, whether or not it is legal.
struct Sum {
    land: i64,
    food: i64,
    seed: i64,
    left: i64,
}

impl Ledger<'_> {
    pub fn height(reign: &Reign) -> u16 {
        if reign.built().is_empty() { 2 } else { 3 }
    }

    /// `None` while a field holds no number, or a huge one.
    fn sum(&self) -> Option<Sum> {
        let nation = self.reign.nation();
        let exact =
            |typed: Option<u32>| typed.filter(|&amount| amount < HUGE_AMOUNT).map(i64::from);
        let [buy, sell, food, plant] = self.reading.typed.map(exact);
        let (food, seed) = (food?, plant? * i64::from(SEED_PER_ACRE));
        let land = (sell? - buy?) * i64::from(nation.price());
        Some(Sum { land, food, seed, left: i64::from(nation.maize()) + land - food - seed })
    }

    /// The longest wording first.
    fn spending(&self) -> Vec<String> {
        let stored = self.reign.nation().maize();
        let bare = format!("{stored} in storage");
        let Some(Sum { land, food, seed, left }) = self.sum() else { return vec![bare] };
        let terms = format!(
            "{} {} land - {food} food - {seed} seed = {} {}",
            if land > 0 { '+' } else { '-' },
            land.abs(),
            left.abs(),
            if left < 0 { "short" } else { "left" },
        );
        vec![format!("{bare} {terms}"), format!("{stored} {terms}"), bare]
    }

    /// All three sources are named even at 0, to hint that there are other ways to live.
    fn income(&self) -> Vec<String> {
        let nation = self.reign.nation();
        let left = self.sum().and_then(|sum| u32::try_from(sum.left).ok());
        let Some(left) = left.filter(|_| self.reading.faults == [None; 4]) else {
            return Vec::new();
        };
        let income = nation.expected_income(&self.reading.decision);
        let sources = format!(
            "{} harvest + {} groves + {} wages",
            income.harvest, income.gathered, income.earned
        );
        // The most that rats could take is their share of the best harvest.
        let best = nation.forecast().map_or(*nation.yields().end(), |forecast| forecast.crop_yield);
        let eaten = nation.most_eaten(
            left + best * self.reading.decision.plant + income.gathered + income.earned,
        );
        let rats = if eaten == 0 {
            "rats take none".to_owned()
        } else {
            format!("rats take {eaten} at most")
        };
        vec![
            format!("Expect {sources} = {}; {rats}", income.total()),
            format!("Expect {sources}; {rats}"),
            format!("{sources}; rats {eaten} max"),
        ]
    }

    fn outlook(&self) -> Span<'static> {
        if let Some(fault) = self.reading.faults.iter().flatten().next() {
            return Span::styled(format!("✗ {fault}"), theme::WARNING);
        }
        let (nation, feed) = (self.reign.nation(), self.reading.decision.feed);
        match words::starvation(nation, feed) {
            None if feed > nation.food_needed() => {
                Span::styled("✓ everyone is fed, and happy", theme::ACCENT)
            }
            None => Span::styled("✓ everyone is fed", theme::ACCENT),
            Some(_) if feed == 0 => Span::styled("· nobody is fed yet", theme::MUTED),
            Some(starvation) => Span::styled(format!("! {starvation}"), theme::WARNING),
        }
    }
}

impl Widget for Ledger<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        // A clipped number would mislead.
        let fullest = |wordings: Vec<String>| {
            let fits = |wording: &String| wording.chars().count() <= area.width.into();
            Span::raw(wordings.into_iter().find(fits).unwrap_or_default())
        };
        let income = (!self.reign.built().is_empty()).then(|| fullest(self.income()));
        let lines = [Some(fullest(self.spending())), income, Some(self.outlook())];
        Text::from_iter(lines.into_iter().flatten()).render(area, buf);
    }
}
