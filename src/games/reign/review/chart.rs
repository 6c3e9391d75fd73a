//! The points that each year lost: a bar over each year's mark.

use std::ops::Range;

use ratatui::prelude::*;
use ratatui::widgets::{Bar, BarChart, Cell, Row, Table, TableState};

use crate::engine::coach::GradedYear;
use crate::engine::reign::YEARS_IN_TERM;
use crate::games::reign::grades;
use crate::model::review::{Grade, Review};
use crate::ui::theme;

/// The width of the rows' labels.
const GUTTER: u16 = 6;
const WIDEST_COLUMN: u16 = 12;
/// A full bar stands for at least this many times the loss that a sound year allows. Otherwise a
/// small slip could look like a blunder.
const LEAST_SCALE: u32 = 8;

pub struct LossChart<'a> {
    pub review: &'a Review,
    pub rival: Option<&'a Review>,
    /// The year in view, where 0 is the first.
    pub selected: Option<usize>,
}

/// Some consecutive years of the chart, and where they are drawn.
struct Strip {
    years: Range<usize>,
    area: Rect,
    column_width: u16,
}

/// One mark for each year, followed by a key that says which marks are sound years.
pub fn marks(review: &Review) -> Line<'static> {
    let mark = |grade: Grade| Span::styled(format!("{} ", grade.mark()), grades::style(grade));
    let key = format!(
        " ({} and {} are sound: you chose well)",
        Grade::Sound.mark(),
        Grade::Inspired.mark()
    );
    // No-break spaces keep the key in one piece when the line is wrapped.
    let key = key.replace(' ', "\u{a0}");
    let mut line = Line::from(Span::styled("By year: ", theme::MUTED));
    line.extend(review.grades().map(mark));
    line.push_span(Span::styled(key, theme::MUTED));
    line
}

impl LossChart<'_> {
    /// The rows that the chart needs if it has no bars.
    pub fn least_height(&self, width: u16) -> u16 {
        self.table_height() * self.strip_count(width)
    }

    /// The column of each year that was played.
    pub fn places(&self, area: Rect) -> Vec<Rect> {
        let columns = |Strip { years, area, column_width }| {
            let lefts =
                (0..years.len() as u16).map(move |column| area.x + GUTTER + column * column_width);
            lefts.map(move |x| Rect { x, width: column_width, ..area })
        };
        self.strips(area).into_iter().flat_map(columns).take(self.review.years.len()).collect()
    }

    fn table_height(&self) -> u16 {
        2 + u16::from(self.rival.is_some())
    }

    /// Where ten columns would be too narrow for their figures, the years take two strips of five.
    pub fn strip_count(&self, width: u16) -> u16 {
        let reviews = [self.review].into_iter().chain(self.rival);
        let cells = reviews.flat_map(|review| review.years.iter().map(|year| loss(review, year)));
        let widest = cells.map(|cell| cell.width()).max().unwrap_or(0).max("1000".len());
        if usize::from(GUTTER) + (widest + 1) * YEARS_IN_TERM <= width.into() { 1 } else { 2 }
    }

    fn strips(&self, area: Rect) -> Vec<Strip> {
        let count = self.strip_count(area.width);
        let years = YEARS_IN_TERM / usize::from(count);
        let column_width =
            (area.width.saturating_sub(GUTTER) / years as u16).clamp(3, WIDEST_COLUMN);
        let height = area.height / count;
        let strip = |index: u16| Strip {
            years: usize::from(index) * years..usize::from(index + 1) * years,
            area: Rect { y: area.y + index * height, height, ..area },
            column_width,
        };
        (0..count).map(strip).collect()
    }

    fn bars(&self, strip: &Strip) -> BarChart<'static> {
        let review = self.review;
        let bar = |year: &GradedYear| {
            let grade = review.grade(year);
            let height = if grade > Grade::Sound { year.lost() } else { 0 };
            Bar::new(height.into()).text_value("").style(grades::style(grade))
        };
        let most = review.years.iter().map(GradedYear::lost).max().unwrap_or(0);
        BarChart::new(strip.years_of(review).map(bar).collect::<Vec<_>>())
            .max(most.max(LEAST_SCALE * review.margin().cast_unsigned()).into())
            .bar_width(strip.column_width - 2)
            .bar_gap(2)
    }

    fn table(&self, strip: &Strip) -> Table<'static> {
        let row = |label: &'static str, cells: Vec<Line<'static>>| {
            let cells = cells.into_iter().map(|cell| Cell::from(cell.centered()));
            Row::new([Cell::from(label).style(theme::MUTED)].into_iter().chain(cells))
        };
        let losses =
            |review: &Review| strip.years_of(review).map(|year| loss(review, year)).collect();
        let first_year = self.review.reign.reports()[0].nation.year() as usize;
        let years = strip
            .years
            .clone()
            .map(|index| Line::styled((first_year + index).to_string(), theme::MUTED));
        let mut rows = vec![row("you", losses(self.review))];
        rows.extend(self.rival.map(|rival| row("rival", losses(rival))));
        rows.push(row("year", years.collect()));
        let widths = [GUTTER].into_iter().chain(vec![strip.column_width; strip.years.len()]);
        Table::new(rows, widths).column_spacing(0).column_highlight_style(theme::SELECTED)
    }
}

impl Strip {
    fn years_of<'a>(&self, review: &'a Review) -> impl Iterator<Item = &'a GradedYear> {
        review.years.iter().skip(self.years.start).take(self.years.len())
    }
}

/// The year's mark, followed by the points that it lost unless it was sound.
fn loss(review: &Review, year: &GradedYear) -> Line<'static> {
    let grade = review.grade(year);
    let points = if grade > Grade::Sound { year.lost().to_string() } else { String::new() };
    Line::styled(format!("{}{points}", grade.mark()), grades::style(grade))
}

impl Widget for &LossChart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for strip in self.strips(area) {
            let rows = [Constraint::Fill(1), Constraint::Length(self.table_height())];
            let [bars, table] = strip.area.layout(&Layout::vertical(rows));
            let columns = [Constraint::Length(GUTTER + 1), Constraint::Fill(1)];
            let [_, bars] = bars.layout(&Layout::horizontal(columns));
            self.bars(&strip).render(bars, buf);
            let selected = self.selected.filter(|year| strip.years.contains(year));
            let column = selected.map(|year| 1 + year - strip.years.start);
            let mut state = TableState::new().with_selected_column(column);
            StatefulWidget::render(self.table(&strip), table, buf, &mut state);
        }
    }
}
