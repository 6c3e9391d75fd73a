//! Where a finished reign stands among the player's other games.

use ratatui::text::Span;

use super::words;
use crate::games::outliers::{Award, Stars};
use crate::model::review::Review;
use crate::saves::{Entry, History, Records, Session, Tags};
use crate::ui::theme;
use crate::ui::widgets::Passage;

pub struct Achievements {
    pub tags: Tags,
    is_best_score: bool,
    is_best_skill: bool,
    /// It is `None` outside Outliers.
    pub award: Option<Award>,
}

impl Achievements {
    /// This loads every saved game, so call it once and not for every frame.
    pub fn of(review: &Review, session: &Session) -> Self {
        let reign = &review.reign;
        let history = History::load(session.store());
        let game = &reign.clone().into();
        let is_own = |entry: &&Entry| session.owns(entry) && entry.game() == game;
        let own = history.entries.iter().find(is_own);
        // A code that is only being looked at may still be one of the player's games.
        let entry = if session.has_moved() { own } else { own.or_else(|| history.find(game)) };
        let mut tags = Tags::of(entry);
        // With saving turned off, only the session knows these.
        tags.is_advised |= session.tags().is_advised;
        tags.is_retry |= session.has_moved() && session.tags().is_retry;

        let others = history.entries.iter().filter(|entry| !is_own(entry));
        let award = reign.scenario().canyon().map(|canyon| {
            Award::new(
                review,
                canyon,
                tags,
                &Stars::of(others.clone()),
                &Stars::of(&history.entries),
            )
        });
        let mut achievements = Self { tags, is_best_score: false, is_best_skill: false, award };
        if let Some(own) = own.filter(|own| !own.is_retry) {
            let records = Records::of(game.kind(), others);
            achievements.is_best_score = beats(reign.score(), records.best_score(reign.scenario()));
            // Outliers' end screen leaves skill to the review.
            achievements.is_best_skill = achievements.award.is_none()
                && !tags.is_advised
                && beats(own.skill(), records.best_skill());
        }
        achievements
    }

    /// A line on the records and the streak, if there is anything to say.
    pub fn passage(&self) -> Option<Passage> {
        let streak = self.tags.streak.map(words::streak);
        let Some(record) = self.on_records() else {
            return Some(Passage::new(streak?, theme::HEADING));
        };
        let streak = streak.map(|streak| format!(" {streak}")).unwrap_or_default();
        Some(Passage::new(format!("{record}{streak}"), record.style))
    }

    fn on_records(&self) -> Option<Span<'_>> {
        let Tags { is_retry, is_advised, .. } = self.tags;
        let (text, style) = match (self.is_best_skill, self.is_best_score) {
            (true, true) => ("This is your best skill and your best score so far!", theme::HEADING),
            (true, false) => ("This is your best skill so far!", theme::HEADING),
            (false, true) if is_advised => {
                ("This is your best score so far, though you had advice.", theme::HEADING)
            }
            (false, true) => ("This is your best score so far!", theme::HEADING),
            // In Outliers, the lines about stars already mention a retry or advice.
            (false, false) if self.award.is_some() => return None,
            (false, false) if is_retry => {
                ("This was a retry of a known seed, so it sets no record.", theme::MUTED)
            }
            (false, false) if is_advised => (
                "You saw advice, so History leaves this game out of your average skill.",
                theme::MUTED,
            ),
            (false, false) => return None,
        };
        Some(Span::styled(text, style))
    }
}

/// A player's first result is not called a best, because there was nothing to beat.
fn beats<T: Ord>(own: Option<T>, best: Option<T>) -> bool {
    best.is_some() && own > best
}
