//! The year and the nation in a few lines, to be read before any prose.

use canyon_arcade::engine::chaco::{Nation, Report, Thresholds};
use ratatui::prelude::*;
use ratatui::widgets::Block;

use super::scene::Harvest;
use super::words;
use crate::games::works;
use crate::saves::Reign;
use crate::ui::screen::Moment;
use crate::ui::theme;
use crate::ui::widgets::{Passage, Prose, fitting, section};

/// A rule that says what the reign is heading for, and what each verdict takes.
pub fn score_rule(reign: &Reign, worth: u32, moment: Moment, width: u16) -> Block<'static> {
    let title = match reign.outcome().filter(|_| moment.is_still()) {
        Some(outcome) => format!("Score {outcome}"),
        None => format!("Heading for {worth}"),
    };
    let Thresholds { revered, respected, tolerated, .. } = reign.thresholds();
    let revered = (reign.nation().starved() == 0).then(|| format!("revered {revered}"));
    let steps = revered
        .into_iter()
        .chain([format!("respected {respected}"), format!("tolerated {tolerated}")]);
    let mut steps =
        fitting(steps.map(Line::from), " · ", width.saturating_sub(title.len() as u16 + 6));
    steps.spans.insert(0, " ".into());
    steps.push_span(" ");
    section(&title).title(steps.style(theme::MUTED).right_aligned())
}

/// The figures, counting from `before`, and how the last year changed them if there is room.
pub fn figures(reign: &Reign, before: &Nation, moment: Moment, width: u16) -> Line<'static> {
    let (now, reported) = (reign.nation(), &reign.latest_report().nation);
    let last_year = reign.reports().iter().rev().nth(1).map_or(reported, |report| &report.nation);
    let line = |has_changes: bool| {
        let figure = |name: &str, of: fn(&Nation) -> u32, fall: Style| {
            let value =
                Span::styled(moment.between(of(before), of(now)).to_string(), theme::STRONG);
            let change = match i64::from(of(reported)) - i64::from(of(last_year)) {
                _ if !has_changes || !moment.is_still() => Span::default(),
                0 => Span::default(),
                rise @ 1.. => Span::styled(format!(" {rise:+}"), theme::MUTED),
                fall_by => Span::styled(format!(" {fall_by}"), fall),
            };
            [
                Span::raw(format!("{name} ")),
                value,
                change,
                Span::raw(if width >= 76 { "    " } else { "  " }),
            ]
        };
        // Less land, less maize or a lower price may be just what was wanted.
        let mut spans = [
            figure("People", Nation::people, theme::WARNING),
            figure("Acres", Nation::acres, theme::MUTED),
            figure("Maize", Nation::maize, theme::MUTED),
            figure("Price", Nation::price, theme::MUTED),
        ]
        .concat();
        spans.pop();
        Line::from(spans)
    };
    Some(line(true)).filter(|line| line.width() <= width.into()).unwrap_or_else(|| line(false))
}

/// What the last year brought, the gravest first, each with a mark of its own.
pub fn events(report: &Report, width: u16) -> Line<'static> {
    let Report { starved, crop_yield, eaten_by_rats, immigrants, .. } = *report;
    let alarm = |text| Line::styled(text, theme::ALARM);
    let harvest = match Harvest::of(report) {
        _ if report.ousted => alarm("✗ Ousted".to_owned()),
        _ if report.harvest == 0 => {
            Line::styled(format!("• Yield {crop_yield}, unsown"), theme::MUTED)
        }
        Harvest::Rich => Line::styled(format!("▲ Rich yield {crop_yield}"), theme::GROWTH),
        Harvest::Fair => Line::styled(format!("• Yield {crop_yield}"), theme::STRONG),
        Harvest::Poor => Line::styled(format!("▼ Poor yield {crop_yield}"), theme::HEADING),
    };
    let events = [
        report.drought.map(|drought| match drought.died + drought.left {
            0 => Line::styled("☼ Drought foreseen", theme::FOCUS),
            lost => alarm(format!("☼ Drought took {lost}")),
        }),
        (starved > 0).then(|| alarm(format!("! {starved} starved"))),
        Some(harvest),
        (eaten_by_rats > 0).then(|| alarm(format!("~ Rats ate {eaten_by_rats}"))),
        (immigrants > 0).then(|| Line::styled(format!("+ {immigrants} came"), theme::ACCENT)),
    ];
    fitting(events.into_iter().flatten(), if width >= 76 { "    " } else { " " }, width)
}

/// Lines that change only with a move: the goal, the works and the rival.
pub fn notes(reign: &Reign, rival: Option<&Reign>, width: u16) -> Prose {
    let years = reign.years_played();
    let mut notes = Vec::new();
    if let Some(rival) = rival {
        notes.push(rival_note(rival, years));
    }
    if years == 0 && reign.is_unfair() {
        notes.push(Passage::new(words::unfair_seed(reign.seed()), theme::ALARM));
    }
    if reign.moves() == 0 {
        notes.push(Passage::plain(words::goal(reign)).with_bold_figures());
    } else if reign.work_this_year().is_some() {
        notes.push(
            Passage::plain(works::words::built(reign.nation())).led_by("Works  ", theme::MUTED),
        );
    } else {
        let doings = fitting(words::doings(reign, years).into_iter().map(Line::from), " ", width);
        notes.push(Passage::plain(doings.to_string()).with_bold_figures());
    }
    Prose::new(&notes, width)
}

/// Only as far as the player has come.
fn rival_note(rival: &Reign, years: usize) -> Passage {
    let to_beat = rival.score().unwrap_or(0);
    let nation = *rival.after_years(years).nation();
    let position = match years {
        0 => String::new(),
        _ if years > rival.years_played() => "; ousted by now".to_owned(),
        _ => format!(
            "; had {} people, {} acres, {} maize",
            nation.people(),
            nation.acres(),
            nation.maize()
        ),
    };
    Passage::plain(format!("{to_beat} to beat{position}"))
        .with_bold_figures()
        .led_by("Rival  ", theme::MUTED)
}
