//! The track that a marker runs along, to zero at its right end.

use ratatui::prelude::*;

use crate::engine::nearly::Roll;
use crate::ui::animation::Progress;
use crate::ui::theme;

/// The highest value that an added roll can reach, which is 5 + 6.
const HIGHEST_BOUNCE: u32 = 11;
const MILESTONES: [u32; 10] = [0, 1, 2, 3, 4, 6, 10, 20, 50, 100];

pub struct Track {
    pub start: u32,
    pub marker: f32,
}

impl Track {
    /// Where the marker is on its way from `value`. A roll that is too large takes it to zero first.
    pub fn running(value: u32, roll: Roll, progress: Progress) -> f32 {
        let (from, to) = (value as f32, roll.value as f32);
        if roll.rose {
            (from - (from + to) * progress.0).abs()
        } else {
            from + (to - from) * progress.0
        }
    }
}

impl Widget for Track {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [line, labels] = area.layout(&Layout::vertical([1, 1]));
        let highest = self.start.max(HIGHEST_BOUNCE);
        // The square root gives most room to the last few steps, where the game is decided.
        let last = area.width.saturating_sub(1);
        let column =
            |value: f32| last - ((value / highest as f32).sqrt() * f32::from(last)).round() as u16;
        let behind = usize::from(column(self.marker));
        Line::from(vec![
            Span::styled("━".repeat(behind), theme::ACCENT),
            Span::styled("●", theme::HEADING),
            Span::styled("─".repeat(usize::from(last) - behind), theme::BORDER),
        ])
        .render(line, buf);
        // The labels are drawn from the right. A label that would touch the previous one is left
        // out.
        let mut free_until = labels.width + 1;
        for value in MILESTONES.into_iter().filter(|&value| value <= highest) {
            let (label, left) = (value.to_string(), column(value as f32));
            if left + (label.len() as u16) < free_until {
                let place = Rect { x: labels.x + left, ..labels }.intersection(labels);
                Span::styled(label, theme::MUTED).render(place, buf);
                free_until = left;
            }
        }
    }
}
