//! The text of the log: each year's report, and the moves between them.

use super::words;
use crate::saves::Reign;
use crate::ui::text::capitalised;
use crate::ui::theme;
use crate::ui::widgets::Passage;

pub fn chronicle(reign: &Reign, rival: Option<&Reign>) -> Vec<Passage> {
    let mut passages = vec![Passage::plain(words::introduction(reign)).with_bold_figures()];
    let mut paragraph = |passage| passages.extend([Passage::blank(), passage]);
    for (years, report) in reign.reports().iter().enumerate() {
        if let Some(drought) = &report.drought {
            paragraph(Passage::new(words::drought(drought), theme::ALARM));
        }
        if !report.ousted {
            let doings = words::doings(reign, years).into_iter().map(|doing| format!("  {doing}"));
            paragraph(
                Passage::plain(words::report(report) + &doings.collect::<String>())
                    .with_bold_figures(),
            );
        }
        // No subject, since a replay shows other leaders too.
        if let Some(deeds) = words::deeds(reign, years) {
            let lead = format!("{} ▸ ", report.nation.year());
            paragraph(
                Passage::new(capitalised(&deeds) + ".", theme::ACCENT).led_by(lead, theme::FOCUS),
            );
        }
        let rival = rival.filter(|_| years < reign.years_played());
        if let Some(deeds) = rival.and_then(|rival| words::deeds(rival, years)) {
            paragraph(Passage::new(format!("Your rival {deeds}."), theme::MUTED));
        }
    }
    passages
}
