//! The nation at a glance: its figures, a picture of the year, and a table of the years before.

use canyon_arcade::engine::chaco::{Game, Report};
use ratatui::prelude::*;
use ratatui::widgets::{Row, Table};

use crate::tui::theme;
use crate::tui::widgets::sprite::{self, Sprite};
use crate::tui::widgets::{centred, framed, panel};

const BUMPER_YIELD: u32 = 7;
const MEAGRE_YIELD: u32 = 2;

struct Figure {
    name: &'static str,
    of: fn(&Report) -> u32,
}

const FIGURES: [Figure; 5] = [
    Figure { name: "People", of: |report| report.nation.people() },
    Figure { name: "Acres", of: |report| report.nation.acres() },
    Figure { name: "Maize", of: |report| report.nation.maize() },
    Figure { name: "Price", of: |report| report.nation.price() },
    Figure { name: "Score", of: |report| if report.ousted { 0 } else { report.nation.score() } },
];

/// When rows are short the picture goes first, and then the score.
pub fn render_glance(game: &Game, area: Rect, buf: &mut Buffer) {
    let report = game.latest_report();
    let previous = game.reports().iter().rev().nth(1).unwrap_or(report);
    let inner = framed(panel(&format!("Nation in {}", report.nation.year())), area, buf);
    let inner = centred(inner, 40, inner.height);

    let events = events(report);
    let spare_rows = usize::from(inner.height).saturating_sub(events.len());
    let figures = &FIGURES[..spare_rows.clamp(4, FIGURES.len())];
    let event_rows = events.len().min(usize::from(inner.height).saturating_sub(figures.len()));
    let rows = [
        Constraint::Length(figures.len() as u16),
        Constraint::Fill(1),
        Constraint::Length(event_rows as u16),
    ];
    let [figure_rows, picture_rows, event_rows] = inner.layout(&Layout::vertical(rows));

    for (figure, row) in figures.iter().zip(figure_rows.rows()) {
        let value = (figure.of)(report);
        let change = match i64::from(value) - i64::from((figure.of)(previous)) {
            0 => Span::raw(" ".repeat(8)),
            rise @ 1.. => Span::styled(format!("{rise:>+8}"), theme::ACCENT),
            fall => Span::styled(format!("{fall:>+8}"), theme::WARNING),
        };
        Line::from(vec![Span::styled(value.to_string(), theme::STRONG), change])
            .right_aligned()
            .render(row, buf);
        Span::raw(figure.name).render(row, buf);
    }
    if let Some(picture) = picture(game).fitted(picture_rows.as_size()) {
        picture.render(picture_rows, buf);
    }
    Text::from(events).render(event_rows, buf);
}

/// The gravest first, each with a mark of its own.
fn events(report: &Report) -> Vec<Line<'static>> {
    let Report { starved, crop_yield, eaten_by_rats, .. } = *report;
    let harvest = match crop_yield {
        _ if report.ousted => Line::styled("✗ You are ousted", theme::ALARM),
        _ if report.harvest == 0 => Line::styled("· Nothing planted", theme::MUTED),
        BUMPER_YIELD.. => Line::styled(format!("▲ Bumper: {crop_yield} an acre"), theme::FOCUS),
        ..=MEAGRE_YIELD => Line::styled(format!("▼ Meagre: {crop_yield} an acre"), theme::HEADING),
        _ => Line::raw(format!("• Harvest: {crop_yield} an acre")),
    };
    let alarm = |text| Line::styled(text, theme::ALARM);
    let events = [
        report
            .drought
            .map(|drought| alarm(format!("☼ Drought took {}", drought.died + drought.left))),
        (starved > 0).then(|| alarm(format!("! {starved} starved"))),
        (eaten_by_rats > 0).then(|| alarm(format!("~ Rats ate {eaten_by_rats}"))),
        Some(harvest),
    ];
    events.into_iter().flatten().collect()
}

fn picture(game: &Game) -> Sprite<'static> {
    match *game.latest_report() {
        Report { drought: Some(_), .. } => sprite::DROUGHT,
        Report { starved: 1.., .. } => sprite::EMPTY_BOWL,
        _ if game.decisions().is_empty() || game.verdict().is_some() => sprite::GREAT_HOUSE,
        Report { harvest: 1.., crop_yield: BUMPER_YIELD.., .. } => sprite::BUMPER,
        Report { eaten_by_rats: 1.., .. } => sprite::RATS,
        Report { harvest: 0, .. } | Report { crop_yield: ..=MEAGRE_YIELD, .. } => sprite::MEAGRE,
        _ => sprite::HARVEST,
    }
}

pub fn render_years(game: &Game, area: Rect, buf: &mut Buffer) {
    let row = |cells: Vec<String>| {
        Row::new(cells.into_iter().map(|cell| Line::from(cell).right_aligned()))
    };
    let heading = ["Year"].into_iter().chain(FIGURES.map(|figure| figure.name)).map(String::from);
    let played = game.reports().iter().map(|report| {
        let figures = FIGURES.map(|figure| (figure.of)(report));
        row([report.nation.year()].iter().chain(&figures).map(u32::to_string).collect())
    });
    let nation = game.nation();
    let to_come = (nation.year() + 1..).take(nation.years_left());
    let to_come = to_come.map(|year| row(vec![year.to_string()]).style(theme::MUTED));
    let table = Table::new(played.chain(to_come), [4, 6, 5, 6, 5, 5])
        .header(row(heading.collect()).style(theme::MUTED))
        .flex(ratatui::layout::Flex::SpaceBetween)
        .block(panel("Year by year"));
    Widget::render(table, area, buf);
}
