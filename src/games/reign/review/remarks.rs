//! What a review says about one year, and the lesson that it draws from the year that lost most.

use crate::engine::coach::{Contest, Fortune, GradedYear, Mistake};
use crate::engine::reign::{Decision, Move, Part, Reign};
use crate::engine::skill::Appraisal;
use crate::games::reign::coach::{decision, luck, works};
use crate::games::reign::words;
use crate::games::works::words::{built, noun};
use crate::model::review::Review;
use crate::ui::text::{count, signed};

/// The labels of the remarks that give a reason for the work, and for the rest of the year's moves.
const WHY: &str = "Why";
const PLAN: &str = "Plan";

/// A labelled paragraph.
pub struct Remark {
    pub label: &'static str,
    pub text: String,
}

/// The moves, what was better and why, and the luck.
pub fn remarks(review: &Review, year: usize) -> Vec<Remark> {
    let (reign, graded) = (&review.reign, &review.years[year]);
    let then = &reign.before_decision(year);
    let mut remarks = Vec::new();
    let mut remark = |label, text| remarks.push(Remark { label, text });
    remark("You", words::describe_year(reign, year).unwrap_or_default() + ".");
    if let Some(&own) = reign.built().get(year) {
        remark("Choices", works::ranking(&graded.ranking, Some(own)));
    }
    if let Some(contest) = Contest::in_year(reign, year, graded).filter(Contest::has_a_reason) {
        remark(WHY, works::contest(&contest, &reign.after_years(year)));
    }
    if graded.lost_by_work.cast_signed() > review.margin()
        && let Some(sequel) = works::sequel(&graded.ranking[0])
    {
        remark("Later", sequel);
    }
    match (Mistake::in_year(reign, year, graded), graded.lost_by_decision) {
        (Some(mistake), _) => remark(PLAN, decision::mistake(&mistake, then)),
        (None, 0) => {}
        (None, lost) => remark(
            PLAN,
            format!("Your food, planting and trade lost only {}.", count(lost, "point")),
        ),
    }
    remark("Luck", years_luck(reign, year, &graded.appraisal));
    remarks
}

/// The nation as the player found it at the start of a `year`.
pub fn position(reign: &Reign, year: usize) -> Remark {
    let nation = &reign.reports()[year].nation;
    let works = match built(nation) {
        _ if !reign.has_works() => String::new(),
        built if built.is_empty() => " You owned no works.".to_owned(),
        built => format!(" You owned {built}."),
    };
    let text = format!(
        "{}, {}, {} maize. Land cost {}.{works}",
        count(nation.people(), "person"),
        count(nation.acres(), "acre"),
        nation.maize(),
        nation.price()
    );
    Remark { label: "Start", text }
}

/// The year's luck in points, and then a line for each event that mattered.
fn years_luck(reign: &Reign, year: usize, appraisal: &Appraisal) -> String {
    let (fortunes, then) = (Fortune::in_year(reign, year, appraisal), reign.before_decision(year));
    let mut lines = vec![format!("{}.", count(signed(appraisal.luck), "point"))];
    lines.extend(fortunes.iter().map(|fortune| luck::fortune(fortune, &then)));
    lines.join("\n")
}

/// The label of the remark that the [`lesson`] repeats, in the costliest year.
pub fn label_of_the_lesson(graded: &GradedYear) -> &'static str {
    if graded.lost_by_work >= graded.lost_by_decision { WHY } else { PLAN }
}

/// The reason why the costliest year lost its points or, if every year was sound, what went best.
pub fn lesson(review: &Review) -> String {
    let Some(year) = review.costliest() else { return what_went_best(review) };
    let (reign, graded) = (&review.reign, &review.years[year]);
    let (mut text, other_move, also_lost);
    if label_of_the_lesson(graded) == WHY {
        let contest = Contest::in_year(reign, year, graded);
        let why = contest.map(|contest| works::contest(&contest, &reign.after_years(year)));
        text = format!("You built {}. {}", noun(reign.built()[year]), why.unwrap_or_default());
        (other_move, also_lost) = ("plan", graded.lost_by_decision);
    } else {
        let mistake = Mistake::in_year(reign, year, graded);
        let then = reign.before_decision(year);
        text = mistake.map(|mistake| decision::mistake(&mistake, &then)).unwrap_or_default();
        (other_move, also_lost) = ("choice of work", graded.lost_by_work);
    }
    if also_lost > 0 {
        text += &format!(" Your {other_move} lost another {}.", count(also_lost, "point"));
    }
    format!("Lesson from {}: {text}", review.reign.reports()[year].nation.year())
}

fn what_went_best(review: &Review) -> String {
    let reign = &review.reign;
    let gains = review.years.iter().enumerate().filter_map(|(year, graded)| {
        let gain = if reign.has_works() {
            gain_by_work(reign, year, graded)
        } else {
            gain_by_trade(reign, year, &graded.appraisal)
        };
        gain.map(|gain| (year, gain))
    });
    let best = gains.filter(|(_, gain)| gain.points > 0).max_by_key(|(_, gain)| gain.points);
    let Some((year, Gain { points, own, instead })) = best else {
        return format!("No year lost more than {} points.", review.margin());
    };
    format!(
        "Your best choice was in {}, when you {own}. On average, that ends the game {} higher than {instead}.",
        reign.reports()[year].nation.year(),
        count(points, "point")
    )
}

/// The points by which the player's `own` move beat the obvious one to make `instead`.
struct Gain {
    points: i32,
    own: String,
    instead: String,
}

fn gain_by_work(reign: &Reign, year: usize, graded: &GradedYear) -> Option<Gain> {
    let [best, second, ..] = &graded.ranking[..] else { return None };
    (best.work == reign.built()[year]).then(|| Gain {
        points: best.score.total - second.score.total,
        own: words::describe_move(Move::Build(best.work)),
        instead: format!("the next best work, {}", noun(second.work)),
    })
}

fn gain_by_trade(reign: &Reign, year: usize, appraisal: &Appraisal) -> Option<Gain> {
    let (then, own) = (reign.before_decision(year), reign.decisions()[year]);
    // A sale that pays for the food is forced, and so it is nothing to be proud of.
    let mut without_trade = Decision { buy: 0, sell: 0, ..own };
    then.check(Move::Decide(Decision { plant: 0, ..without_trade })).ok()?;
    without_trade.plant = own.plant.min(then.nation().most(Part::Plant, &without_trade));
    let without =
        (without_trade != own).then(|| then.worth_of(Move::Decide(without_trade)))?.ok()?;
    Some(Gain {
        points: appraisal.before + appraisal.skill - without,
        own: words::describe_move(Move::Decide(own)),
        instead: "trading no land".to_owned(),
    })
}
