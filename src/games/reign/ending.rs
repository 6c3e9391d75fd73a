//! The end of a reign: the canyon as it was left, the verdict, and what it came of.

use ratatui::prelude::*;

use super::board::Board;
use super::review::{self, Review, ReviewScreen};
use super::share::{self, Standing};
use super::{guide, words};
use crate::engine::reign::{Outcome, Reign, Verdict};
use crate::model::Game;
use crate::saves::{Entry, History, Records, Session};
use crate::ui::palette::{MAIZE, RED_OCHRE, SANDSTONE, TURQUOISE};
use crate::ui::screen::{Command, DrawContext, Next, Screen};
use crate::ui::widgets::{Lettering, Passage, Prose, inset};
use crate::ui::{game_over, theme};

pub struct Ending {
    review: Review,
    rival: Option<Review>,
    /// `None` until every year is weighed and History has been read.
    place: Option<Place>,
}

/// Among the player's other games.
struct Place {
    standing: Standing,
    is_best_score: bool,
    is_best_skill: bool,
}

impl Ending {
    pub fn new(reign: Reign, rival: Option<Reign>) -> Self {
        Self { review: Review::begin(reign), rival: rival.map(Review::begin), place: None }
    }

    pub fn follow(&mut self, reign: Reign) {
        self.review.reign = reign;
    }

    /// Weighs a year or, with all ten weighed, saves the skill and reads the records.
    pub fn tick(&mut self, session: &mut Session) -> bool {
        if self.review.step() {
            return true;
        }
        if self.review.reign.outcome().is_some() && self.place.is_none() {
            session.note_skill(self.review.skill());
            self.place = Some(Place::of(&self.review, session));
            return true;
        }
        self.place.is_some() && self.rival.as_mut().is_some_and(Review::step)
    }

    /// For the screen that holds this `ending`.
    pub fn commands<S: Screen>(game: &Game, ending: fn(&mut S) -> &mut Self) -> Vec<Command> {
        let review = move |screen: &mut S| {
            let Self { review, rival, .. } = ending(screen);
            Next::open(ReviewScreen::new(review.clone(), rival.clone()))
        };
        let share = move |screen: &mut S| {
            screen.finish_ticking();
            let Self { review, place, .. } = ending(screen);
            share::copy(review, place.as_ref().map(|place| place.standing).unwrap_or_default())
        };
        vec![
            game_over::REVIEW.to(review),
            share::SHARE.to(share),
            game_over::new_seed(game),
            game_over::same_seed(game),
            game_over::code(game),
        ]
    }

    pub fn draw(&self, board: &mut Board, frame: &mut Frame, area: Rect, context: DrawContext) {
        let DrawContext { progress, is_ascii } = context;
        let Some(outcome) = board.reign.outcome() else { return };
        let scale = if area.width >= 120 && area.height >= 36 { 2 } else { 1 };
        let lines = Text::from(Prose::new(&self.passages(outcome), inset(area).width)).centered();
        // Room is kept for the lines that are still being worked out, so that nothing jumps.
        let text_rows = (lines.height() as u16).max(5 + u16::from(self.rival.is_some()));
        // The large letters only repeat the text, so they give way to the last report.
        let spare = area.height.saturating_sub(text_rows + board.report_height(area) + 1);
        let letter_rows = Lettering::ROWS * scale;
        let letter_rows = if spare >= letter_rows + 2 { letter_rows + 1 } else { spare.min(1) };
        let rows =
            [Constraint::Fill(1), Constraint::Length(letter_rows), Constraint::Length(text_rows)];
        let [view, verdict, text] = area.layout(&Layout::vertical(rows));
        board.draw_without_score(frame, view, progress);
        if progress.0 < 0.6 {
            return;
        }

        let ink = match outcome.verdict {
            Verdict::Revered => MAIZE,
            Verdict::Respected | Verdict::Tolerated => SANDSTONE,
            Verdict::Resented | Verdict::Ousted => RED_OCHRE,
        };
        let word = outcome.verdict.to_string().to_uppercase();
        let score = outcome.score.to_string();
        let counted = progress.part(0.6, 1.0).between(0, outcome.score).to_string();
        let lettering = |text, ink| Lettering { text, ink, scale, is_ascii };
        let widths = [lettering(&word, ink).width(), lettering(&score, TURQUOISE).width()];
        let spacing = area.width.saturating_sub(widths[0] + widths[1]).min(4 * scale);
        let [left, right] =
            verdict.layout(&Layout::horizontal(widths).flex(layout::Flex::Center).spacing(spacing));
        if verdict.height > Lettering::ROWS {
            frame.render_widget(lettering(&word, ink), left);
            frame.render_widget(lettering(&counted, TURQUOISE), right);
        }
        frame.render_widget(lines, inset(text));
        if self.place.is_some() {
            let last_row = text.rows().next_back().unwrap_or_default();
            frame.render_widget(review::marks(&self.review).centered(), last_row);
        }
    }

    /// The last is blank, for the marks.
    fn passages(&self, outcome: Outcome) -> Vec<Passage> {
        let reign = &self.review.reign;
        let reason = match outcome.verdict {
            Verdict::Ousted => guide::ousting(reign.nation().figures),
            _ => words::score_sum(reign),
        };
        let mut passages = vec![
            Passage::new(words::judgement(reign, outcome.verdict) + ".", theme::STRONG),
            Passage::plain(reason).with_bold_figures(),
        ];
        if let Some(place) = &self.place {
            passages
                .push(Passage::plain(review::words::short_sum(&self.review)).with_bold_figures());
            let rival = self.rival.as_ref().filter(|rival| rival.is_complete());
            passages.extend(rival.map(|rival| {
                Passage::new(review::words::comparison(&self.review, rival), theme::ACCENT)
                    .with_bold_figures()
            }));
            passages.push(place.passage());
        }
        passages.push(Passage::blank());
        passages
    }
}

impl Place {
    fn of(review: &Review, session: &Session) -> Self {
        let history = History::load(session.store());
        let (game, started_at) = (session.game(), session.started_at());
        let is_own = |entry: &&Entry| {
            Some(entry.stored.save.started_at) == started_at && entry.game() == game
        };
        let own = history.entries.iter().find(is_own);
        let entry = if session.has_moved() { own } else { own.or_else(|| history.find(game)) };
        let mut standing = Standing::of(entry);
        standing.is_advised |= session.is_advised();

        let others =
            Records::of(game.kind(), history.entries.iter().filter(|entry| !is_own(entry)));
        let counts = own.is_some() && !standing.is_retry;
        let score = review.reign.score();
        let beats = |best: Option<i32>, own| counts && best.is_some() && own > best;
        Self {
            standing,
            is_best_score: beats(
                others.best_score(review.reign.rules()).map(u32::cast_signed),
                score.map(u32::cast_signed),
            ),
            is_best_skill: !standing.is_advised && beats(others.best_skill(), Some(review.skill())),
        }
    }

    fn passage(&self) -> Passage {
        match (self.is_best_skill, self.is_best_score) {
            (true, true) => Passage::new("★ A new best, in skill and in score!", theme::HEADING),
            (true, false) => Passage::new("★ A new best in skill!", theme::HEADING),
            (false, true) if self.standing.is_advised => {
                Passage::new("★ A new best score, with advice.", theme::HEADING)
            }
            (false, true) => Passage::new("★ A new best score!", theme::HEADING),
            _ if self.standing.is_retry => {
                Passage::new("A retry, which sets no record.", theme::MUTED)
            }
            _ if self.standing.is_advised => {
                Passage::new("Advised, so it counts for no skill record.", theme::MUTED)
            }
            _ => Passage::plain(""),
        }
    }
}
