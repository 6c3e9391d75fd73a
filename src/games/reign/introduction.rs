//! What a new leader reads before the first report.

use ratatui::prelude::*;

use super::words;
use crate::model::Reign;
use crate::ui::keys::Step;
use crate::ui::theme;
use crate::ui::widgets::{Log, Passage, page, page_width};

pub struct Introduction(Log);

impl Introduction {
    pub fn new(reign: &Reign) -> Self {
        let mut passages =
            vec![Passage::plain(words::introduction(reign)).with_bold_figures(), Passage::blank()];
        // Great Works' introduction gives its score already.
        if let Reign::Chaco(_) = reign {
            passages.push(Passage::new(words::goal(reign), theme::HINT));
        }
        passages.push(Passage::new(words::thresholds(reign), theme::HINT));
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
