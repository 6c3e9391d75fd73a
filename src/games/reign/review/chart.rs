//! The reign's worth, year by year, over a table of what luck and skill did to it.

use ratatui::prelude::*;
use ratatui::symbols::Marker;
use ratatui::widgets::{Axis, Cell, Chart, Dataset, GraphType, Row, Table, TableState};

use super::judgement::{Grade, Review};
use crate::engine::reign::YEARS_IN_TERM;
use crate::engine::skill::Appraisal;
use crate::ui::text::signed;
use crate::ui::theme;

/// The width of the axis' figures and of the table's labels, with the axis itself.
const GUTTER: u16 = 7;
const TABLE_HEIGHT: u16 = 3;

pub struct WorthChart<'a> {
    pub review: &'a Review,
    pub selected: usize,
}

pub fn grade_style(grade: Grade) -> Style {
    match grade {
        Grade::Inspired => theme::FOCUS,
        Grade::Sound => theme::GROWTH,
        Grade::Slip => theme::HEADING,
        Grade::Mistake | Grade::Blunder => theme::ALARM,
    }
}

/// One for each year's decision.
pub fn marks(review: &Review) -> Line<'static> {
    review
        .grades()
        .map(|grade| Span::styled(format!(" {} ", grade.mark()), grade_style(grade)))
        .collect()
}

impl WorthChart<'_> {
    /// From par, adding each year's `change`.
    fn course(&self, change: fn(&Appraisal) -> i32) -> Vec<(f64, f64)> {
        let totals = self.review.years.iter().scan(self.review.par(), |total, year| {
            *total += change(year);
            Some(*total)
        });
        (0..)
            .zip([self.review.par()].into_iter().chain(totals))
            .map(|(x, y)| (f64::from(x), f64::from(y)))
            .collect()
    }

    /// Lines, which unlike bars may leave zero out. The gap between the two is the skill so far.
    fn render_lines(&self, area: Rect, buf: &mut Buffer) {
        let (worth, luck_alone) =
            (self.course(|year| year.luck + year.skill), self.course(|year| year.luck));
        let heights = || worth.iter().chain(&luck_alone).map(|&(_, height)| height);
        let step = f64::from(self.review.margin().max(25) * 2);
        let low = (heights().fold(f64::MAX, f64::min) / step).floor() * step;
        let high = (heights().fold(f64::MIN, f64::max) / step).floor() * step + step;
        let datasets = vec![
            Dataset::default()
                .data(&worth)
                .graph_type(GraphType::Line)
                .marker(Marker::Braille)
                .style(theme::FOCUS),
            Dataset::default().data(&luck_alone).marker(Marker::Custom('○')).style(theme::HEADING),
        ];
        let labels = [low, high].map(|figure| format!("{figure:>0$}", usize::from(GUTTER - 1)));
        Chart::new(datasets)
            .x_axis(Axis::default().bounds([0.0, YEARS_IN_TERM as f64]))
            .y_axis(Axis::default().bounds([low, high]).labels(labels).style(theme::MUTED))
            .render(area, buf);
    }

    fn render_table(&self, column_width: u16, area: Rect, buf: &mut Buffer) {
        let review = self.review;
        // Where ten columns would run together, fewer and wider ones follow the selected year.
        let widest =
            review.years.iter().map(|year| signed(year.luck).len().max(signed(year.skill).len()));
        let column_width = column_width.max(widest.max().unwrap_or(0) as u16 + 1);
        let columns = usize::from(area.width.saturating_sub(GUTTER) / column_width);
        let first = (self.selected + 1).saturating_sub(columns);
        let shown = first..first + columns;
        let row = |label: &'static str, cell: &dyn Fn(usize, &Appraisal) -> Line<'static>| {
            let cells = review
                .years
                .iter()
                .enumerate()
                .filter(|(index, _)| shown.contains(index))
                .map(|(index, year)| Cell::from(cell(index, year).centered()));
            Row::new([Cell::from(label).style(theme::MUTED)].into_iter().chain(cells))
        };
        let rows = [
            row("to", &|index, _| {
                Line::styled(
                    review.reign.reports()[index + 1].nation.year().to_string(),
                    theme::MUTED,
                )
            }),
            row("luck", &|_, year| Line::from(signed(year.luck))),
            row("skill", &|_, year| {
                let (grade, skill) = (review.grade(year), signed(year.skill));
                let fits = skill.len() + 1 < column_width.into();
                Line::styled(
                    if fits { format!("{}{skill}", grade.mark()) } else { skill },
                    grade_style(grade),
                )
            }),
        ];
        let widths = [GUTTER].into_iter().chain(shown.clone().map(|_| column_width));
        let table =
            Table::new(rows, widths).column_spacing(0).column_highlight_style(theme::SELECTED);
        let mut state = TableState::new().with_selected_column(self.selected - first + 1);
        StatefulWidget::render(table, area, buf, &mut state);
    }
}

impl Widget for WorthChart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        // Both are as wide as ten whole columns, so that each year's line stands over its figures.
        let column_width = area.width.saturating_sub(GUTTER) / YEARS_IN_TERM as u16;
        let area =
            Rect { width: area.width.min(GUTTER + column_width * YEARS_IN_TERM as u16), ..area };
        let [lines, table] =
            area.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(TABLE_HEIGHT)]));
        self.render_lines(lines, buf);
        self.render_table(column_width, table, buf);
    }
}
