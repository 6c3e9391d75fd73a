//! The end of a reign: the canyon as it was left, the verdict, and what it came of.

use ratatui::prelude::*;

use super::board::Board;
use super::place::Place;
use super::review::{self, Review};
use super::words;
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
        let room = area.height.saturating_sub(board.report_height(area));
        let lines = self.lines(outcome, Size::new(inset(area).width, room));
        let text_rows = lines.height() as u16;

        // The large letters only repeat the text, so they give way to the last report and its rule.
        let scale = if fits(ROOM_FOR_DOUBLE_LETTERS, area) { 2 } else { 1 };
        let spare = area.height.saturating_sub(text_rows + board.report_height(area) + 1);
        let has_letters = spare > Lettering::ROWS * scale + 1;
        let letter_rows = if has_letters { Lettering::ROWS * scale + 1 } else { spare.min(1) };
        let rows =
            [Constraint::Fill(1), Constraint::Length(letter_rows), Constraint::Length(text_rows)];
        let [view, letters, text] = area.layout(&Layout::vertical(rows));

        board.draw_without_score(frame, view, context.progress);
        if !context.progress.of(SCORE_COUNTS_UP).has_begun() {
            return;
        }
        if has_letters {
            draw_verdict(outcome, scale, frame, letters, context);
        }
        frame.render_widget(lines, inset(text));
    }

    /// The assignment's summary is always there. Our own figures follow, as far as `room` allows.
    fn lines(&self, outcome: Outcome, room: Size) -> Text<'static> {
        let mut lines = Text::from(Prose::new(&self.summary(outcome), room.width)).centered();
        for passage in self.figures() {
            let passage = Text::from(Prose::new([&passage], room.width));
            if lines.height() + passage.height() <= room.height.into() {
                lines.extend(passage);
            }
        }
        if lines.height() < room.height.into() {
            lines.push_line(review::marks(&self.review));
        }
        lines
    }

    fn summary(&self, outcome: Outcome) -> Vec<Passage> {
        let reign = &self.review.reign;
        let is_ousted = outcome.verdict == Verdict::Ousted;
        let mut sentences = if is_ousted { words::reasons_for_ousting(reign) } else { Vec::new() };
        if !reign.has_works() {
            sentences.push(words::closing_account(reign.nation()));
        }
        if !is_ousted {
            sentences.push(words::score_sum(reign));
        }
        let judgement = Passage::new(words::judgement(reign, outcome.verdict) + ".", theme::STRONG);
        let details = sentences.into_iter().map(|text| Passage::plain(text).with_bold_figures());
        [judgement].into_iter().chain(details).collect()
    }

    fn figures(&self) -> Vec<Passage> {
        let Some(place) = &self.place else { return vec![Passage::blank(), Passage::blank()] };
        let mut passages = Vec::new();
        if let Some(rival) = self.rival.as_ref().filter(|rival| rival.is_complete()) {
            let comparison = review::words::comparison(&self.review, rival);
            passages.push(Passage::new(comparison, theme::ACCENT).with_bold_figures());
        }
        passages.push(Passage::new(review::words::headline(&self.review), theme::FOCUS));
        passages.push(Passage::plain(review::words::short_sum(&self.review)).with_bold_figures());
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
