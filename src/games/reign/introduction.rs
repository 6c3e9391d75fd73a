//! What a new leader reads before the first report.

use ratatui::prelude::*;

use super::{guide, words};
use crate::engine::reign::Reign;
use crate::ui::keys::Step;
use crate::ui::theme;
use crate::ui::widgets::{Log, Passage, page, page_width};

pub struct Introduction(Log);

impl Introduction {
    pub fn new(reign: &Reign) -> Self {
        let mut passages =
            vec![Passage::plain(guide::introduction(reign)).with_bold_figures(), Passage::blank()];
        if reign.has_works() {
            let tip = "The great house is for the last years: first build what pays every year.";
            passages.push(Passage::new(tip, theme::HINT));
        } else {
            passages.push(Passage::new(guide::goal(reign), theme::HINT));
        }
        passages.push(Passage::new(guide::verdicts(&reign.rule_set().thresholds), theme::HINT));
        if reign.is_unfair() {
            passages.push(Passage::new(words::unfair_seed(reign.seed()), theme::ALARM));
        }
        Self(Log::from_top(passages))
    }

    pub fn scroll(&mut self, step: Step) {
        self.0.scroll(step);
    }
}

impl Widget for &mut Introduction {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let height = self.0.height_at(page_width(area));
        self.0.render(page(area, height, buf), buf);
    }
}
