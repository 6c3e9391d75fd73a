//! A year's report. The screen colours its figures as good or bad news, and the dialog prints the
//! same words without colour.

use ratatui::prelude::*;

use crate::engine::reign::{Drought, Report};
use crate::games::panorama::Harvest;
use crate::ui::text::count;
use crate::ui::theme;

/// The sentence about a drought. It is part of the piped dialog, as [`in_full`] is, so it must not
/// change.
pub fn drought(drought: &Drought) -> String {
    let Drought { died, left, .. } = drought;
    format!("A horrible drought struck: {died} people died and {left} people left.")
}

pub fn in_full(report: &Report) -> Line<'static> {
    let nation = &report.nation;
    let left = report.drought.map_or(0, |drought| drought.left);
    let has_lost_people = left > 0 || report.starved > 0;
    Line::from(vec![
        "O great Chaco Leader, I beg to report to you, In the year ".into(),
        Span::raw(nation.year().to_string()),
        ", ".into(),
        if_any(report.starved, theme::ALARM),
        " people starved to death, ".into(),
        if_any(left, theme::ALARM),
        " people left our nation, ".into(),
        if_any(report.immigrants, theme::GROWTH),
        " people entered our nation.  The population is now ".into(),
        figure(nation.people(), if has_lost_people { theme::ALARM } else { theme::STRONG }),
        ".  The nation now owns ".into(),
        figure(nation.acres(), theme::STRONG),
        " acres.  We harvested ".into(),
        if_any(report.harvest, harvest_style(report)),
        " bushels at ".into(),
        figure(report.crop_yield, harvest_style(report)),
        " bushels per acre.  Rats destroyed ".into(),
        if_any(report.eaten_by_rats, theme::ALARM),
        " bushels, leaving ".into(),
        figure(nation.maize(), theme::STRONG),
        " bushels in storage.  Land is currently worth ".into(),
        figure(nation.price(), theme::STRONG),
        " bushels per acre.".into(),
    ])
}

/// A short report for Great Works and Outliers, whose screens need their rows for the cards. It
/// names the year that was played, as that year's grade does, and not the one that now begins.
pub fn in_brief(report: &Report) -> Line<'static> {
    let mut line = Line::from(format!("In {} ", report.nation.year() - 1));
    if let Some(Drought { died, left, .. }) = report.drought {
        let drought = match died + left {
            0 => Span::styled("the lookout saved us from a drought,", theme::FOCUS),
            lost => {
                Span::styled(format!("a drought took {},", count(lost, "person")), theme::ALARM)
            }
        };
        line.extend([drought, " and ".into()]);
    }
    if report.crop_yield == 0 {
        line.push_span(Span::styled("the fields yielded nothing.", theme::ALARM));
    } else if report.harvest > 0 {
        line.extend([
            "we harvested ".into(),
            figure(report.harvest, harvest_style(report)),
            " bushels, at ".into(),
            figure(report.crop_yield, harvest_style(report)),
            " an acre.".into(),
        ]);
    } else {
        let crop_yield = figure(report.crop_yield, theme::STRONG);
        line.extend([
            "we planted nothing; an acre would have given ".into(),
            crop_yield,
            ".".into(),
        ]);
    }
    if report.eaten_by_rats > 0 {
        let eaten = figure(report.eaten_by_rats, theme::ALARM);
        line.extend([" Rats ate ".into(), eaten, " bushels.".into()]);
    }
    if report.starved > 0 {
        line.push_span(Span::styled(format!(" {}", starvation(report.starved)), theme::ALARM));
    }
    line
}

pub fn starvation(starved: u32) -> String {
    format!("{} starved to death.", count(starved, "person"))
}

fn harvest_style(report: &Report) -> Style {
    if report.harvest == 0 {
        return theme::PLAIN;
    }
    match Harvest::of(report) {
        Harvest::Poor => theme::ALARM,
        Harvest::Fair => theme::STRONG,
        Harvest::Rich => theme::GROWTH,
    }
}

fn figure(number: u32, style: Style) -> Span<'static> {
    Span::styled(number.to_string(), style)
}

/// A zero is not news, so it gets no colour.
fn if_any(number: u32, style: Style) -> Span<'static> {
    figure(number, if number > 0 { style } else { theme::PLAIN })
}
