//! The end of a reign: the canyon as it was left, the verdict, and what it came of.

use ratatui::prelude::*;

use super::board::Board;
use super::place::Place;
use super::review::{self, Review};
use super::{guide, words};
use crate::engine::reign::{Outcome, Reign, Verdict};
use crate::games::{GameOver, Route, Transition};
use crate::saves::{History, Session};
use crate::ui::animation::Phase;
use crate::ui::palette::{MAIZE, RED_OCHRE, SANDSTONE, TURQUOISE};
use crate::ui::screen::DrawContext;
use crate::ui::theme;
use crate::ui::widgets::{Lettering, Passage, Prose, fits, inset};

/// The verdict appears as it begins.
const SCORE_COUNTS_UP: Phase = 0.6..1.0;
const ROOM_FOR_DOUBLE_LETTERS: Size = Size::new(120, 36);
/// Kept for the lines that are still being worked out, so that nothing jumps when they come.
const LEAST_TEXT_ROWS: u16 = 6;

pub struct Ending {
    review: Review,
    rival: Option<Review>,
    /// `None` until every year is weighed and History has been read.
    place: Option<Place>,
}

impl Ending {
    pub fn new(reign: Reign, rival: Option<Reign>) -> Self {
        Self { review: Review::begin(reign), rival: rival.map(Review::begin), place: None }
    }

    pub fn set_reign(&mut self, reign: Reign) {
        self.review.reign = reign;
    }

    /// Weighs a year or, with all ten weighed, saves the skill and reads the records.
    pub fn tick(&mut self, session: &mut Session) -> bool {
        if self.review.step() {
            return true;
        }
        if self.review.reign.outcome().is_some() && self.place.is_none() {
            let rating = self.review.rating();
            if session.has_moved() {
                session.note_rating(&rating);
            } else {
                History::add_missing_rating(session.store(), &self.review.reign, &rating);
            }
            self.place = Some(Place::of(session));
            return true;
        }
        self.place.is_some() && self.rival.as_mut().is_some_and(Review::step)
    }

    /// It hands on the years that are weighed already.
    pub fn transition(&self, choice: GameOver, session: &Session) -> Transition {
        let review = Box::new(self.review.clone());
        match choice {
            GameOver::Review => Transition::Open(Route::ReignReview {
                review,
                rival: self.rival.clone().map(Box::new),
            }),
            GameOver::Share => {
                let known = self.place.as_ref().map(|place| place.tags);
                let tags = known.unwrap_or_else(|| Place::of(session).tags);
                Transition::Open(Route::ShareCard { review, tags })
            }
            GameOver::NewSeed | GameOver::SameSeed | GameOver::Code => {
                choice.transition(session.game(), None)
            }
        }
    }

    pub fn draw(&self, board: &mut Board, frame: &mut Frame, area: Rect, context: DrawContext) {
        let Some(outcome) = board.reign.outcome() else { return };
        let lines = Text::from(Prose::new(&self.passages(outcome), inset(area).width)).centered();
        let text_rows =
            (lines.height() as u16 + 1).max(LEAST_TEXT_ROWS + u16::from(self.rival.is_some()));

        // The large letters only repeat the text, so they give way to the last report and its rule.
        let scale = if fits(ROOM_FOR_DOUBLE_LETTERS, area) { 2 } else { 1 };
        let spare = area.height.saturating_sub(text_rows + board.report_height(area) + 1);
        let has_letters = spare > Lettering::ROWS * scale + 1;
        let letter_rows = if has_letters { Lettering::ROWS * scale + 1 } else { spare.min(1) };
        let rows = [
            Constraint::Fill(1),
            Constraint::Length(letter_rows),
            Constraint::Length(text_rows - 1),
            Constraint::Length(1),
        ];
        let [view, letters, text, marks] = area.layout(&Layout::vertical(rows));

        board.draw_without_score(frame, view, context.progress);
        if !context.progress.of(SCORE_COUNTS_UP).has_begun() {
            return;
        }
        if has_letters {
            draw_verdict(outcome, scale, frame, letters, context);
        }
        frame.render_widget(lines, inset(text));
        if self.place.is_some() {
            frame.render_widget(review::marks(&self.review).centered(), marks);
        }
    }

    fn passages(&self, outcome: Outcome) -> Vec<Passage> {
        let reign = &self.review.reign;
        let reason = match outcome.verdict {
            Verdict::Ousted => guide::ousting(reign.nation().figures),
            _ => words::score_sum(reign),
        };
        let mut passages = match self.place {
            Some(_) => vec![
                Passage::new(review::words::headline(&self.review), theme::FOCUS),
                Passage::plain(review::words::short_sum(&self.review)).with_bold_figures(),
            ],
            None => vec![Passage::blank(), Passage::blank()],
        };
        passages.push(Passage::new(words::judgement(reign, outcome.verdict) + ".", theme::STRONG));
        passages.push(Passage::plain(reason).with_bold_figures());
        let Some(place) = &self.place else { return passages };
        if let Some(rival) = self.rival.as_ref().filter(|rival| rival.is_complete()) {
            let comparison = review::words::comparison(&self.review, rival);
            passages.push(Passage::new(comparison, theme::ACCENT).with_bold_figures());
        }
        passages.extend(place.passage());
        passages
    }
}

/// The verdict and the score, in large letters.
fn draw_verdict(outcome: Outcome, scale: u16, frame: &mut Frame, area: Rect, context: DrawContext) {
    let ink = match outcome.verdict {
        Verdict::Revered => MAIZE,
        Verdict::Respected | Verdict::Tolerated => SANDSTONE,
        Verdict::Resented | Verdict::Ousted => RED_OCHRE,
    };
    let word = outcome.verdict.to_string().to_uppercase();
    let score = outcome.score.to_string();
    let counted = context.progress.of(SCORE_COUNTS_UP).between(0, outcome.score).to_string();
    let lettering = |text, ink| Lettering { text, ink, scale, is_ascii: context.is_ascii };
    let widths = [lettering(&word, ink).width(), lettering(&score, TURQUOISE).width()];
    let spacing = area.width.saturating_sub(widths[0] + widths[1]).min(4 * scale);
    let [left, right] =
        area.layout(&Layout::horizontal(widths).flex(layout::Flex::Center).spacing(spacing));
    frame.render_widget(lettering(&word, ink), left);
    frame.render_widget(lettering(&counted, TURQUOISE), right);
}
