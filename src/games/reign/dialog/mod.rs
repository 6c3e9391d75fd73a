//! A reign played one line at a time. In a pipe, Chaco Canyon gives exactly the assignment's
//! dialog.

mod asking;
mod telling;

pub use telling::recall;

use super::achievements::Achievements;
use super::{grades, review, words};
use crate::engine::coach::GradedYear;
use crate::engine::reign::Reign;
use crate::games::outliers;
use crate::games::rulebook::{self, fairness};
use crate::model::review::Review;
use crate::saves::Session;
use crate::ui::plain::dialog::Dialog;
use crate::ui::plain::failure::Failure;
use crate::ui::plain::output::{notify, say, say_wrapped};

const IS_A_RETRY: &str =
    "This game is a retry, because its luck is already known. It sets no record.";
const BECAME_A_RETRY: &str =
    "You have played this seed differently in another window, so the game here is now a retry.";

pub fn play(dialog: &mut Dialog, mut reign: Reign, mut session: Session) -> Result<(), Failure> {
    if reign.outcome().is_none() && reign.is_unfair() {
        notify(fairness::unfair_seed(reign.seed()));
        dialog.aside(&fairness::next_fair_seed(reign.seed()))?;
    }
    if dialog.is_with_person() {
        // A dialog cannot catch up, so one that is already behind simply plays on.
        let _ = session.look(&reign.clone().into());
    }
    let mut rival = session.notes().rival_of(&reign);
    if let Some(earlier) = &session.replaced_rival {
        dialog.aside(&words::rival_replaced(earlier))?;
    }
    if let Some(outcome) = rival.as_ref().and_then(Reign::outcome) {
        dialog.aside(&format!("The score to beat is {}.", outcome.score))?;
    }
    if reign.outcome().is_none() {
        if reign.scenario().canyon().is_some() {
            let no_stars = outliers::words::no_stars(session.tags());
            dialog.aside(no_stars.unwrap_or(outliers::words::GOAL))?;
        } else if session.tags().is_retry {
            dialog.aside(IS_A_RETRY)?;
        }
    }
    // A person who resumes a game gets only the latest report, so that a screen reader does not
    // read every earlier year again.
    if dialog.is_on_terminal_alone() && reign.moves() > 0 {
        telling::latest(&reign)?;
    } else {
        telling::so_far(dialog, &reign)?;
    }
    let (mut review, store) = (None, session.store().clone());
    while reign.outcome().is_none() {
        dialog.track(&reign, store.failure(), store.rescue());
        let (next, years) =
            (asking::next_move(dialog, &reign, &mut session)?, reign.years_played());
        reign.play(next).expect("each answer was checked as it was given");
        let was_retry = session.tags().is_retry;
        review = session.save_and_review(&reign);
        // What a script reads must not depend on a challenge that another window has accepted.
        if dialog.is_with_person() {
            rival = session.notes().rival_of(&reign);
        }
        if session.tags().is_retry && !was_retry {
            dialog.aside(BECAME_A_RETRY)?;
        }
        dialog.track(&reign, store.failure(), store.rescue());
        telling::result_of_last_move(&reign)?;
        if dialog.is_with_person()
            && reign.has_works()
            && let Some(year) = GradedYear::of(&reign, years)
        {
            dialog.aside(&grades::sentences(&reign, years, &year).join(" "))?;
        }
        let rivals = rival.as_ref().filter(|_| reign.years_played() > years);
        if let Some(moves) = rivals.and_then(|rival| words::describe_year(rival, years)) {
            dialog.aside(&format!("Your rival {moves}."))?;
        }
    }
    if dialog.is_with_person() || rival.is_some() {
        review.get_or_insert_with(|| Review::of(&reign));
    }
    end(dialog, &reign, review, rival.as_ref(), &session)
}

fn end(
    dialog: &mut Dialog,
    reign: &Reign,
    review: Option<Review>,
    rival: Option<&Reign>,
    session: &Session,
) -> Result<(), Failure> {
    telling::verdict(reign)?;
    if let Some(review) = review.as_ref().filter(|_| dialog.is_with_person()) {
        let is_saved = session.store().saves_moves && session.store().failure().is_none();
        let code = if session.has_moved() && is_saved { "" } else { " CODE" };
        let further = format!(
            "`canyon review{code}` goes through the years, and `canyon share{code}` prints a card."
        );
        let (headline, sum) = (rulebook::sound_years(review), review::words::sum(review));
        dialog.aside(&format!("{headline}\n{sum}\n{}\n{further}", review::lesson(review)))?;
        let Achievements { award, tags, .. } = Achievements::of(review, session);
        let stars =
            award.map(|award| format!("{} {} {}", award.headline, award.shortfall, award.progress));
        for line in stars.into_iter().chain(tags.streak.map(words::streak)) {
            dialog.aside(&line)?;
        }
    }
    say(&format!("Game code: {reign}"))?;
    if let Some((review, rival)) = review.zip(rival) {
        say("\nAgainst your rival:")?;
        say_wrapped(&review::words::comparison(&review, &Review::of(rival)))?;
    }
    Ok(())
}
