//! The introduction, which is shown before the first report.

use ratatui::prelude::*;

use crate::engine::reign::Reign;
use crate::games::outliers;
use crate::games::reign::guide;
use crate::games::rulebook::{self, fairness, marks};
use crate::saves::Tags;
use crate::ui::theme;
use crate::ui::widgets::{Log, Passage, centred_column, column_width};

pub struct Introduction {
    pub text: Log,
}

impl Introduction {
    /// `rival` is the finished reign that the player is challenging, if there is one.
    pub fn new(reign: &Reign, rival: Option<&Reign>, tags: Tags) -> Self {
        let paragraph = |text: &str| Passage::plain(text).with_bold_figures();
        let mut passages = match reign.scenario().canyon() {
            Some(canyon) => {
                let [land, people] = outliers::words::canyon(canyon);
                let rest = format!(
                    "Each year you build one work, such as a canal, and then choose a plan for your land and maize. {}",
                    marks::EXPLANATION
                );
                let goal = Line::from(vec![
                    Span::styled(outliers::words::GOAL, theme::HEADING),
                    Span::raw(format!(" {}", outliers::words::score(reign.nation().figures))),
                ]);
                let mut passages = vec![Passage::styled(&goal)];
                passages.extend(
                    outliers::words::no_stars(tags).map(|why| Passage::new(why, theme::ALARM)),
                );
                for passage in
                    [paragraph(&land), paragraph(&people), Passage::new(rest, theme::MUTED)]
                {
                    passages.extend([Passage::blank(), passage]);
                }
                passages
            }
            None => vec![paragraph(&guide::introduction(reign))],
        };
        passages.push(Passage::blank());
        if reign.has_works() {
            let tip = "Most works help in every later year, so they are worth more early. A storey of the great house scores no more for being early.";
            passages.push(Passage::new(tip, theme::HINT));
        } else {
            passages.push(Passage::new(guide::goal(reign), theme::HINT));
        }
        if reign.scenario().canyon().is_none() {
            passages.push(Passage::new(rulebook::verdicts(reign.scenario()), theme::HINT));
        }
        if let Some(score) = rival.and_then(Reign::score) {
            let challenge = format!(
                "This is a challenge, and the score to beat is {score}. You get the same luck as your rival did."
            );
            passages.splice(..0, [Passage::new(challenge, theme::HEADING), Passage::blank()]);
        }
        if reign.is_unfair() {
            // It comes first, since a low window does not show the end of the introduction.
            let warning = Passage::new(fairness::unfair_seed_warning(reign.seed()), theme::ALARM);
            passages.splice(..0, [warning, Passage::blank()]);
        }
        Self { text: Log::from_top(passages) }
    }
}

impl Widget for &mut Introduction {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let height = self.text.wrapped(column_width(area)).height();
        self.text.render(centred_column(area, height, buf), buf);
    }
}
