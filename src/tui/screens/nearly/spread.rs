//! The chart of how many turns a game of Nearly takes.

use canyon_arcade::engine::nearly::Odds;
use ratatui::prelude::*;

use crate::review::Length;
use crate::tui::theme;
use crate::tui::widgets::{Chart, Column};

pub struct Spread<'a> {
    pub odds: &'a Odds,
    /// The length of a finished game, to be marked. Without it the chart is of the turns left.
    pub played: Option<usize>,
}

impl Widget for Spread<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let column = |length: &Length| {
            let is_played = self.played.is_some_and(|turns| length.covers(turns));
            Column {
                value: Some(100.0 * length.chance),
                label: length.label(),
                mark: if is_played { "▲" } else { "" },
                style: if is_played { theme::ALARM } else { theme::BORDER },
            }
        };
        let columns: Vec<_> = Length::spread(self.odds, self.played).iter().map(column).collect();
        Chart { columns: &columns, floor: 0, unit: "%", across: "turns" }.render(area, buf);

        // Long games are rare, so the upper right corner is always empty.
        let legend = match self.played {
            Some(_) => vec![
                Span::styled("share of games   ", theme::MUTED),
                Span::styled("▲ yours", theme::ALARM),
            ],
            None => vec![Span::styled("chance, by turns left", theme::MUTED)],
        };
        Line::from(legend).right_aligned().render(area, buf);
    }
}
