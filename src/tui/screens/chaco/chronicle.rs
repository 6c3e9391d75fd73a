//! The text of the log: each year's report, and the decisions between them.

use canyon_arcade::engine::chaco::Game;

use crate::deal;
use crate::text::chaco as text;
use crate::tui::theme;
use crate::tui::widgets::Passage;

pub fn chronicle(game: &Game) -> Vec<Passage> {
    let mut passages = Vec::new();
    if deal::is_unfair(game) {
        passages
            .extend([Passage::new(text::unfair_seed(game.seed()), theme::ALARM), Passage::blank()]);
    }
    passages.push(Passage::plain(text::report(&game.reports()[0])).with_bold_figures());
    for (decision, years) in game.decisions().iter().zip(game.reports().windows(2)) {
        let (year, report) = (years[0].nation.year(), &years[1]);
        // No subject, since a replay shows other leaders too.
        let mut deeds = text::deeds(decision) + ".";
        deeds[..1].make_ascii_uppercase();
        let deeds = Passage::new(deeds, theme::ACCENT);
        passages.extend([Passage::blank(), deeds.led_by(format!("{year} ▸ "), theme::FOCUS)]);
        if let Some(drought) = &report.drought {
            passages.extend([Passage::blank(), Passage::new(text::drought(drought), theme::ALARM)]);
        }
        if !report.ousted {
            passages.extend([
                Passage::blank(),
                Passage::plain(text::report(report)).with_bold_figures(),
            ]);
        }
    }
    passages
}
