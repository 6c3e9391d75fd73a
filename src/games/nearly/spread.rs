//! The bar chart of how many turns games of Nearly take.

use ratatui::prelude::*;
use ratatui::widgets::{Bar, BarChart};

use crate::engine::nearly::Odds;
use crate::ui::text::percent;
use crate::ui::theme;

/// Below this size the chart is not drawn, because its bars would show no shape.
const SMALLEST: Size = Size::new(38, 5);
/// The number of bars. This many fit in 80 columns, at two columns each.
const LENGTHS: usize = 36;

/// The chance that a game takes a certain number of turns.
pub struct Length {
    pub turns: usize,
    /// The last length stands for all longer games too.
    pub or_more: bool,
    pub chance: f64,
    pub is_played: bool,
}

pub struct Spread<'a> {
    pub odds: &'a Odds,
    /// The length of a finished game, to be marked. Without it the chart is of the turns left.
    pub played: Option<usize>,
}

impl Spread<'_> {
    /// The lengths to chart. They begin at the first one with a visible chance, or at the player's
    /// own game if that was shorter still.
    pub fn lengths(&self) -> Vec<Length> {
        let Self { odds, played } = *self;
        let shows = |turns: &usize| odds.chance_of(*turns) >= 0.0005 || played == Some(*turns);
        let first = (0..).find(shows).unwrap_or_default();
        let last = first + LENGTHS - 1;
        let length = |turns| {
            let or_more = turns == last;
            let longer = if or_more { odds.chance_of_more_than(turns) } else { 0.0 };
            let is_played = played.is_some_and(|played| played.min(last) == turns);
            Length { turns, or_more, chance: odds.chance_of(turns) + longer, is_played }
        };
        (first..=last).map(length).collect()
    }
}

impl Widget for Spread<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if area.width < SMALLEST.width || area.height < SMALLEST.height {
            return;
        }
        let mut lengths = self.lengths();
        // A bar needs two columns for its label, so a narrow window leaves out the rare long games.
        let step = (area.width / LENGTHS as u16).max(2);
        let played = lengths.iter().position(|length| length.is_played).unwrap_or(0);
        lengths.drain(..(played + 1).saturating_sub(usize::from(area.width / step)));
        let gap = u16::from(step > 2);
        let bar = |length: &Length| {
            let label = match length {
                Length { is_played: true, .. } => Line::styled("▲", theme::ALARM),
                Length { or_more: true, .. } => Line::styled("+", theme::MUTED),
                Length { turns, .. } if turns % 5 == 0 => {
                    Line::styled(turns.to_string(), theme::MUTED)
                }
                _ => Line::default(),
            };
            let style = if length.is_played { theme::ALARM } else { theme::BORDER };
            Bar::with_label(label, (length.chance * 1e4) as u64).text_value("").style(style)
        };
        let bars: Vec<_> = lengths.iter().map(bar).collect();
        BarChart::new(bars).bar_width(step - gap).bar_gap(gap).render(area, buf);

        // Long games are rare, so the upper right corner is always empty.
        let tallest = percent(lengths.iter().map(|length| length.chance).fold(0.0, f64::max));
        let what = if self.played.is_some() { "turns in a game" } else { "turns left" };
        let legend = [
            Line::from(Span::styled(what, theme::MUTED)),
            Line::from(Span::styled(format!("tallest bar {tallest}"), theme::MUTED)),
        ];
        let yours = self.played.map(|_| Line::from(Span::styled("▲ yours", theme::ALARM)));
        let above_labels = Rect { height: area.height.saturating_sub(1), ..area };
        Text::from_iter(yours.into_iter().chain(legend)).right_aligned().render(above_labels, buf);
    }
}
