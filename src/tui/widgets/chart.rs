//! A column chart with both axes labelled, and marks on the baseline that need no colour.

use ratatui::prelude::*;

use crate::tui::theme;

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

pub struct Column {
    /// `None` draws no bar.
    pub value: Option<f64>,
    pub label: String,
    pub mark: &'static str,
    pub style: Style,
}

pub struct Chart<'a> {
    pub columns: &'a [Column],
    /// The value on the baseline.
    pub floor: u32,
    /// Follows each figure on the vertical axis.
    pub unit: &'a str,
    /// Names the horizontal axis.
    pub across: &'a str,
}

impl Chart<'_> {
    /// A round figure at or above the highest value.
    fn ceiling(&self) -> u32 {
        let highest = self.columns.iter().filter_map(|column| column.value).fold(0.0, f64::max);
        let highest = (highest.ceil() as u32).max(self.floor + 1);
        highest.next_multiple_of(10_u32.pow(highest.ilog10().saturating_sub(1)).max(2))
    }
}

impl Widget for Chart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let area = area.intersection(buf.area);
        let ceiling = self.ceiling();
        let gutter = format!("{ceiling}{}", self.unit).len().max(self.across.len()) as u16;
        let count = self.columns.len() as u16;
        if area.height < 3 || area.width <= gutter + count {
            return;
        }
        let step = (area.width - gutter - 1) / count;
        let plot = Rect::new(area.x + gutter + 1, area.y, step * count, area.height - 2);
        let (baseline, label_row) = (plot.bottom(), plot.bottom() + 1);
        let span = f64::from(ceiling - self.floor);

        let mut axis = |y: u16, figure: Option<u32>, line: &str| {
            let label = figure.map(|figure| format!("{figure}{}", self.unit)).unwrap_or_default();
            buf.set_string(area.x, y, format!("{label:>0$}{line}", gutter.into()), theme::MUTED);
        };
        (plot.y + 1..baseline).for_each(|y| axis(y, None, "│"));
        axis(plot.y, Some(ceiling), "┐");
        axis(baseline, Some(self.floor), &format!("└{}", "─".repeat(plot.width.into())));
        buf.set_string(area.x, label_row, self.across, theme::MUTED);

        let widest_label = self.columns.iter().map(|column| column.label.len()).max().unwrap_or(0);
        let label_every = [1, 5].into_iter().find(|every| every * usize::from(step) > widest_label);
        let bar_width = if step > 2 || count < 20 { (step - 1).max(1) } else { step };
        for (index, column) in self.columns.iter().enumerate() {
            let x = plot.x + index as u16 * step;
            if let Some(value) = column.value {
                let share = (value - f64::from(self.floor)) / span;
                let eighths = (share * f64::from(plot.height * 8)).round() as u16;
                for (row, y) in (0..).zip((plot.y..baseline).rev()) {
                    let filled = eighths.saturating_sub(row * 8).min(8);
                    buf.set_string(
                        x,
                        y,
                        EIGHTHS[usize::from(filled)].repeat(bar_width.into()),
                        column.style,
                    );
                }
            }
            let centred =
                |text: &str| x + bar_width.saturating_sub(text.chars().count() as u16) / 2;
            buf.set_string(centred(column.mark), baseline, column.mark, theme::ALARM);
            if index % label_every.unwrap_or(10) == 0 {
                let x = centred(&column.label).min(area.right() - column.label.len() as u16);
                buf.set_string(x, label_row, &column.label, theme::MUTED);
            }
        }
    }
}
