//! The text of the reports' pane: each year's report, and the moves between them.

use ratatui::prelude::*;

use crate::engine::reign::{Reign, Work};
use crate::games::chaco::report;
use crate::games::reign::words;
use crate::games::works;
use crate::ui::text::capitalised;
use crate::ui::theme;
use crate::ui::widgets::Passage;

/// The report mentions at most this many works. More would crowd out the picture.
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
    if reign.has_works() && !report.ousted {
        return vec![in_brief(reign, years)];
    }
    let drought = report.drought.filter(|drought| drought.died + drought.left > 0);
    let drought = drought.map(|drought| Passage::new(report::drought(&drought), theme::ALARM));
    let body = if report.ousted {
        (report.starved > 0).then(|| Passage::new(report::starvation(report.starved), theme::ALARM))
    } else {
        Some(Passage::styled(&report::in_full(report)))
    };
    drought.into_iter().chain(body).collect()
}

fn in_brief(reign: &Reign, years: usize) -> Passage {
    let report = &reign.reports()[years];
    let Some(year) = years.checked_sub(1) else {
        // The first report's harvest is made up, and need not be one that this canyon can have.
        return Passage::plain(format!("Your term begins in {}.", report.nation.year()));
    };
    let mut line = report::in_brief(report);
    let mut told = works::words::contributions(reign, year);
    // The sentence about the drought has already named the lookout.
    told.retain(|told| told.work != Work::Lookout);
    let told = told.into_iter().take(MOST_CONTRIBUTIONS);
    line.extend(told.map(|told| Span::raw(format!(" {}", told.sentence))));
    Passage::styled(&line)
}
