//! The sum that follows the typing, and what it means for the people.

use canyon_arcade::engine::chaco::{Nation, SEED_PER_ACRE};
use ratatui::prelude::*;

use super::form::Reading;
use crate::text::{count, wrap};
use crate::tui::theme;

/// No legal figure comes near this, and a longer one would push the sum off its line.
const TOO_LARGE_TO_SUM: u32 = 1_000_000;

pub struct Ledger<'a> {
    pub nation: &'a Nation,
    pub reading: &'a Reading,
}

impl Ledger<'_> {
    pub const HEIGHT: u16 = 2;

    fn sum(&self) -> String {
        let stored = i64::from(self.nation.maize());
        let typed =
            self.reading.typed.map(|typed| typed.filter(|&n| n < TOO_LARGE_TO_SUM).map(i64::from));
        let [Some(buy), Some(sell), Some(food), Some(plant)] = typed else {
            return format!("{stored} in storage");
        };
        let land = (sell - buy) * i64::from(self.nation.price());
        let seed = plant * i64::from(SEED_PER_ACRE);
        let left = stored + land - food - seed;
        format!(
            "{stored} in storage {} {} land - {food} food - {seed} seed = {} {}",
            if land > 0 { '+' } else { '-' },
            land.abs(),
            left.abs(),
            if left < 0 { "short" } else { "left" },
        )
    }

    fn outlook(&self) -> Span<'static> {
        if let Some(fault) = self.reading.faults.iter().flatten().next() {
            return Span::styled(format!("✗ {fault}"), theme::ALARM);
        }
        let feed = self.reading.decision.feed;
        match self.nation.unfed(feed) {
            0 if feed > self.nation.food_needed() => {
                Span::styled("✓ everyone is fed, and happy", theme::ACCENT)
            }
            0 => Span::styled("✓ everyone is fed", theme::ACCENT),
            _ if feed == 0 => Span::styled("· nobody is fed yet", theme::MUTED),
            unfed => {
                Span::styled(format!("! {} would starve", count(unfed, "person")), theme::ALARM)
            }
        }
    }
}

impl Widget for Ledger<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let sum = self.sum();
        let mut lines = wrap(&sum, area.width.into());
        let first = Line::from(lines.next().unwrap_or_default());
        let overflow = lines.next().map(|rest| format!("{rest}  ")).unwrap_or_default();
        Text::from(vec![first, Line::from(vec![overflow.into(), self.outlook()])])
            .render(area, buf);
    }
}
