//! The sum that follows the typing, and what it means for the people.

use canyon_arcade::engine::chaco::{Nation, SEED_PER_ACRE};
use ratatui::prelude::*;

use super::form::Reading;
use crate::text::count;
use crate::text::number::HUGE_AMOUNT;
use crate::tui::theme;

pub struct Ledger<'a> {
    pub nation: &'a Nation,
    pub reading: &'a Reading,
}

impl Ledger<'_> {
    pub const HEIGHT: u16 = 2;

    /// What follows the stores in the sum. `None` while a field holds no number, or a huge one.
    fn terms(&self) -> Option<String> {
        let exact =
            |typed: Option<u32>| typed.filter(|&amount| amount < HUGE_AMOUNT).map(i64::from);
        let [buy, sell, food, plant] = self.reading.typed.map(exact);
        let (food, seed) = (food?, plant? * i64::from(SEED_PER_ACRE));
        let land = (sell? - buy?) * i64::from(self.nation.price());
        let left = i64::from(self.nation.maize()) + land - food - seed;
        Some(format!(
            "{} {} land - {food} food - {seed} seed = {} {}",
            if land > 0 { '+' } else { '-' },
            land.abs(),
            left.abs(),
            if left < 0 { "short" } else { "left" },
        ))
    }

    /// The fullest form that fits, since a clipped number would mislead.
    fn sum(&self, width: u16) -> String {
        let stored = self.nation.maize();
        let forms = |terms| [format!("{stored} in storage {terms}"), format!("{stored} {terms}")];
        let fitting =
            self.terms().into_iter().flat_map(forms).find(|sum| sum.len() <= width.into());
        fitting.unwrap_or_else(|| format!("{stored} in storage"))
    }

    fn outlook(&self) -> Span<'static> {
        if let Some(fault) = self.reading.faults.iter().flatten().next() {
            return Span::styled(format!("✗ {fault}"), theme::WARNING);
        }
        let feed = self.reading.decision.feed;
        match self.nation.unfed(feed) {
            0 if feed > self.nation.food_needed() => {
                Span::styled("✓ everyone is fed, and happy", theme::ACCENT)
            }
            0 => Span::styled("✓ everyone is fed", theme::ACCENT),
            _ if feed == 0 => Span::styled("· nobody is fed yet", theme::MUTED),
            unfed => {
                Span::styled(format!("! {} would starve", count(unfed, "person")), theme::WARNING)
            }
        }
    }
}

impl Widget for Ledger<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        Text::from(vec![Line::from(self.sum(area.width)), self.outlook().into()]).render(area, buf);
    }
}
