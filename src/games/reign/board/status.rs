//! The lines around the report: the likely final score above it, and a few notes below.

use ratatui::prelude::*;

use crate::engine::reign::{Nation, Reign, Thresholds};
use crate::games::rulebook::marks;
use crate::games::works;
use crate::ui::theme;
use crate::ui::widgets::Passage;

/// Ways to give the likely final score, which is the reign's `worth`, with the longest first. That
/// one adds the score that the next verdict needs, except in Outliers, where the goal is stars.
pub fn standing(reign: &Reign, worth: u32) -> Vec<Line<'static>> {
    let scenario = reign.scenario();
    let Thresholds { tolerated, respected, revered } = scenario.thresholds;
    let aim = if worth < tolerated {
        format!("{tolerated} to be tolerated")
    } else if worth < respected || reign.nation().starved() > 0 {
        format!("{respected} to be respected")
    } else {
        format!("{revered} to be revered")
    };
    let likely = format!("Likely final score {worth}");
    let forms = match reign.outcome() {
        Some(outcome) => vec![format!("Score {outcome}")],
        None if scenario.canyon().is_some() => vec![likely],
        None => vec![format!("{likely}; {aim}"), likely],
    };
    forms.iter().map(|form| Line::from(Span::styled(format!(" {form} "), theme::MUTED))).collect()
}

/// The notes below the report. The most important comes first, because a low window drops the last
/// ones.
pub fn notes(reign: &Reign, rival: Option<&Reign>) -> Vec<Passage> {
    let mut notes = Vec::from_iter(figures(reign));
    if let Some(rival) = rival {
        notes.push(rival_note(rival, reign.years_played()));
    }
    if reign.work_this_year().is_some() {
        let built = Passage::new(works::words::built(reign.nation()), theme::MUTED);
        notes.push(built.led_by("Built ", theme::PLAIN));
    }
    notes
}

/// The nation as it stands, and how many people the last year took and brought. Chaco Canyon has no
/// such note, because its report gives all of these figures.
fn figures(reign: &Reign) -> Option<Passage> {
    if !reign.has_works() {
        return None;
    }
    let nation = reign.nation();
    let report = reign.latest_report();
    let lost = report.starved + report.drought.map_or(0, |drought| drought.died + drought.left);
    let change = |sign, people: u32, style| {
        if people > 0 { Span::styled(format!(" {sign}{people}"), style) } else { Span::default() }
    };
    let figure = |of: fn(&Nation) -> u32| Span::styled(of(nation).to_string(), theme::STRONG);
    let people = match reign.years_played() {
        0 => marks::figure(nation.figures, |figures| figures.start.people),
        _ => nation.people().to_string(),
    };
    // A no-break space keeps each label on the same line as its figure.
    Some(Passage::styled(&Line::from(vec![
        "People ".into(),
        Span::styled(people, theme::STRONG),
        change('-', lost, theme::ALARM),
        change('+', report.immigrants, theme::GROWTH),
        "   Acres\u{a0}".into(),
        figure(Nation::acres),
        "   Maize\u{a0}".into(),
        figure(Nation::maize),
        "   Land\u{a0}price\u{a0}".into(),
        figure(Nation::price),
    ])))
}

/// The rival's position after as many `years` as the player has played. Showing more would give
/// away the weather.
fn rival_note(rival: &Reign, years: usize) -> Passage {
    let to_beat = rival.score().unwrap_or(0);
    let nation = *rival.after_years(years).nation();
    let position = if years == 0 {
        String::new()
    } else if years > rival.years_played() {
        ". They had been ousted by now.".to_owned()
    } else {
        format!(
            ". By now they had {} people, {} acres and {} maize.",
            nation.people(),
            nation.acres(),
            nation.maize()
        )
    };
    Passage::new(format!("{to_beat} to beat{position}"), theme::ACCENT)
        .led_by("Rival ", theme::PLAIN)
}
