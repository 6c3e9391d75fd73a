//! The text of the reports' pane: each year's report, and the moves between them.

use ratatui::prelude::*;

use crate::engine::reign::{Reign, Work};
use crate::games::chaco::report;
use crate::games::reign::words;
use crate::games::works;
use crate::ui::text::capitalised;
use crate::ui::theme;
use crate::ui::widgets::Passage;

/// The report mentions at most this many works, and none after a drought. More would crowd out the
/// picture.
const MOST_CONTRIBUTIONS: usize = 2;

/// Every report so far, with the moves between them. The latest report comes last.
pub fn all(reign: &Reign, rival: Option<&Reign>) -> Vec<Passage> {
    let mut passages = report(reign, 0);
    for year in 0..reign.years_played() {
        // The sentence does not begin with "You", because a replay can show somebody else's game.
        let moves = capitalised(&words::describe_year(reign, year).unwrap_or_default()) + ".";
        let lead = format!("{} ▸ ", reign.reports()[year].nation.year());
        passages.push(Passage::blank());
        passages.push(Passage::new(moves, theme::ACCENT).led_by(lead, theme::FOCUS));
        if let Some(moves) = rival.and_then(|rival| words::describe_year(rival, year)) {
            passages.push(Passage::new(format!("Your rival {moves}."), theme::MUTED));
        }
        passages.push(Passage::blank());
        passages.extend(report(reign, year + 1));
    }
    passages
}

/// The report that followed so many `years`.
pub fn report(reign: &Reign, years: usize) -> Vec<Passage> {
    let report = &reign.reports()[years];
    let drought = report.drought.map(|drought| match drought.died + drought.left {
        0 if report.nation.has(Work::Lookout) => {
            Passage::new("A drought struck, but the lookout saw it coming.", theme::FOCUS)
        }
        0 => Passage::new("A drought struck, and took nobody.", theme::FOCUS),
        _ => Passage::new(report::drought(&drought), theme::ALARM),
    });
    let body = if report.ousted {
        (report.starved > 0).then(|| Passage::new(report::starvation(report.starved), theme::ALARM))
    } else if years == 0 && reign.scenario().canyon().is_some() {
        // The first report's harvest is made up, and need not be one that this canyon can have.
        Some(Passage::plain(format!("Your term begins in {}.", report.nation.year())))
    } else if reign.has_works() {
        let mut line = report::in_brief(report);
        if let Some(year) = years.checked_sub(1).filter(|_| report.drought.is_none()) {
            let told =
                works::words::contributions(reign, year).into_iter().take(MOST_CONTRIBUTIONS);
            line.extend(told.map(|sentence| Span::raw(format!(" {sentence}"))));
        }
        Some(Passage::styled(&line))
    } else {
        Some(Passage::styled(&report::in_full(report)))
    };
    drought.into_iter().chain(body).collect()
}
