//! The points that each year lost: a bar over each year's mark.

use ratatui::prelude::*;
use ratatui::widgets::{Bar, BarChart, Cell, Row, Table, TableState};

use crate::engine::reign::YEARS_IN_TERM;
use crate::engine::skill::Appraisal;
use crate::model::review::{Grade, Review};
use crate::ui::theme;

/// The width of the rows' labels.
const GUTTER: u16 = 6;
const WIDEST_COLUMN: u16 = 12;
/// A full bar is at least this many margins, so that a slip never looks like a blunder.
const LEAST_SCALE: u32 = 8;

/// Its state's selected column is the year in view, from 1.
pub struct LossChart<'a> {
    pub review: &'a Review,
    pub rival: Option<&'a Review>,
}

pub fn grade_style(grade: Grade) -> Style {
    match grade {
        Grade::Inspired => theme::FOCUS,
        Grade::Sound => theme::GROWTH,
        Grade::Slip => theme::HEADING,
        Grade::Mistake | Grade::Blunder => theme::ALARM,
    }
}

/// One mark for each year, with enough of a key to tell the good years from the rest.
pub fn marks(review: &Review) -> Line<'static> {
    let mark = |grade: Grade| Span::styled(format!("{} ", grade.mark()), grade_style(grade));
    let key = format!(" ({} means you chose well)", Grade::Sound.mark());
    let mut line = Line::from(Span::styled("By year: ", theme::MUTED));
    line.extend(review.grades().map(mark));
    line.push_span(Span::styled(key, theme::MUTED));
    line
}

impl LossChart<'_> {
    /// Without any bars.
    pub fn least_height(&self) -> u16 {
        2 + u16::from(self.rival.is_some())
    }

    fn bars(&self, column_width: u16) -> BarChart<'static> {
        let review = self.review;
        let bar = |year: &Appraisal| {
            let grade = review.grade(year);
            let height = if grade > Grade::Sound { year.lost() } else { 0 };
            Bar::new(height.into()).text_value("").style(grade_style(grade))
        };
        let most = review.years.iter().map(Appraisal::lost).max().unwrap_or(0);
        BarChart::new(review.years.iter().map(bar).collect::<Vec<_>>())
            .max(most.max(LEAST_SCALE * review.margin().cast_unsigned()).into())
            .bar_width(column_width - 2)
            .bar_gap(2)
    }

    fn table(&self, column_width: u16) -> Table<'static> {
        let row = |label: &'static str, cells: Vec<Line<'static>>| {
            let cells = cells.into_iter().map(|cell| Cell::from(cell.centered()));
            Row::new([Cell::from(label).style(theme::MUTED)].into_iter().chain(cells))
        };
        let losses = |review: &Review| {
            review.years.iter().map(|year| loss(review, year, column_width)).collect()
        };
        let first_year = self.review.reign.reports()[0].nation.year();
        let years = (first_year..)
            .take(YEARS_IN_TERM)
            .map(|year| Line::styled(year.to_string(), theme::MUTED));
        let mut rows = vec![row("you", losses(self.review))];
        rows.extend(self.rival.map(|rival| row("rival", losses(rival))));
        rows.push(row("year", years.collect()));
        let widths = [GUTTER].into_iter().chain([column_width; YEARS_IN_TERM]);
        Table::new(rows, widths).column_spacing(0).column_highlight_style(theme::SELECTED)
    }
}

/// The mark, and for a faulty year the points too, if they would touch no neighbour.
fn loss(review: &Review, year: &Appraisal, column_width: u16) -> Line<'static> {
    let grade = review.grade(year);
    let points = year.lost().to_string();
    let shows_points = grade > Grade::Sound && points.len() + 2 <= column_width.into();
    let text =
        if shows_points { format!("{}{points}", grade.mark()) } else { grade.mark().to_string() };
    Line::styled(text, grade_style(grade))
}

impl StatefulWidget for LossChart<'_> {
    type State = TableState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut TableState) {
        let column_width =
            (area.width.saturating_sub(GUTTER) / YEARS_IN_TERM as u16).clamp(3, WIDEST_COLUMN);
        let rows = [Constraint::Fill(1), Constraint::Length(self.least_height())];
        let [bars, table] = area.layout(&Layout::vertical(rows));
        let columns = [Constraint::Length(GUTTER + 1), Constraint::Fill(1)];
        let [_, bars] = bars.layout(&Layout::horizontal(columns));
        self.bars(column_width).render(bars, buf);
        StatefulWidget::render(self.table(column_width), table, buf, state);
    }
}
