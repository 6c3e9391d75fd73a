//! The final summary: the verdict, the reason for an ousting, and the sum that makes the score.

use crate::engine::reign::{Nation, Reign, Verdict};
use crate::ui::text::count;

/// How the people remember the leader.
pub fn judgement(reign: &Reign, verdict: Verdict) -> String {
    let memory = match verdict {
        Verdict::Revered => "your name will be spoken for generations",
        Verdict::Respected => "the nation is in good order",
        Verdict::Tolerated => "the nation got by, and few will miss you",
        Verdict::Resented => "the people are glad to see you go",
        Verdict::Ousted => {
            let before = reign.reports()[reign.years_played() - 1].nation.people();
            let lost = before - reign.nation().people();
            return format!(
                "You are ousted in disgrace! In one year you lost {lost} of your {before} people"
            );
        }
    };
    format!("You are {verdict}: {memory}")
}

/// Explains each rule that ousted the leader, with the figure that broke it.
pub fn reasons_for_ousting(reign: &Reign) -> Vec<String> {
    let before = reign.reports()[reign.years_played() - 1].nation;
    let (left, limits) = (reign.nation().people(), before.figures.ousting);
    let lost = before.people() - left;
    let broken = before.limits_broken_by_loss_of(lost);
    let mut reasons = Vec::new();
    if broken.lost_too_many {
        let (percent, limit) =
            ((100 * lost + before.people() / 2) / before.people(), limits.most_percent_lost);
        let about = if percent == limit { "just over " } else { "" };
        reasons.push(format!("In one year you lost {lost} of your {} people. That is {about}{percent}%, and a leader may lose at most {limit}%.", before.people()));
    }
    if broken.left_too_few {
        reasons.push(format!(
            "You have {} left, and a leader needs at least {}.",
            count(left, "person"),
            limits.fewest_people
        ));
    }
    reasons
}

pub fn closing_account(nation: &Nation) -> String {
    let land = match nation.people() {
        0 => "Nobody is left to farm the land".to_owned(),
        people => {
            format!("{:.1} acres per person remain", f64::from(nation.acres()) / f64::from(people))
        }
    };
    format!("In all, {} starved. {land}.", count(nation.starved(), "person"))
}

pub fn score_sum(nation: &Nation) -> String {
    let mut heads = vec![count(nation.people(), "person")];
    if nation.lost_to_drought() > 0 {
        heads.push(format!("{} lost to drought", nation.lost_to_drought()));
    }
    if nation.starved() > 0 {
        let weight = nation.figures.points.heads_for_starved;
        heads.push(format!("{weight} × {} starved", nation.starved()));
    }
    let heads = if heads.len() > 1 { format!("({})", heads.join(" + ")) } else { heads.concat() };
    format!("100 × {} ÷ {heads} = {}", count(nation.acres(), "acre"), nation.score())
}
