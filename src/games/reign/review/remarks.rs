//! What a review says of one year.

use crate::engine::reign::{Move, Reign, Report, Work};
use crate::engine::skill::{Appraisal, Cause, Choice};
use crate::games::reign::{advice, words};
use crate::games::works::advice::Benefit;
use crate::model::review::Review;
use crate::ui::text::count;

/// A labelled paragraph.
pub struct Remark {
    pub label: &'static str,
    pub text: String,
}

/// The moves, what was better and why, and the luck.
pub fn remarks(review: &Review, year: usize) -> Vec<Remark> {
    let (reign, appraisal) = (&review.reign, &review.years[year]);
    let mut remarks = Vec::new();
    let mut remark = |label, text| remarks.push(Remark { label, text });
    remark("You", words::describe_year(reign, year).unwrap_or_default() + ".");
    if let (Some(&own), Some(best)) = (
        reign.built().get(year),
        appraisal.choices.iter().max_by_key(|choice| choice.standing.total),
    ) {
        remark("Choices", choices(appraisal, own));
        let own = appraisal.choices.iter().find(|choice| choice.work == own);
        if let Some(own) = own.filter(|_| appraisal.lost_by_work.cast_signed() > review.margin()) {
            remark("Why", why(best, own, &reign.after_years(year)));
        }
    }
    remark("Advisor", on_the_decision(reign, year, appraisal));
    match appraisal.luck {
        0 => remark("Luck", "played no part.".to_owned()),
        luck => remark(
            "Luck",
            format!("{luck:+}, mainly {}.", cause(appraisal.cause, &reign.reports()[year + 1])),
        ),
    }
    remarks
}

/// Best first, each as the points by which it stands below the best.
fn choices(appraisal: &Appraisal, own: Work) -> String {
    let mut choices = appraisal.choices.clone();
    choices.sort_by_key(|choice| -choice.standing.total);
    let best = choices[0].standing.total;
    let listed = choices.iter().map(|choice| {
        let yours = if choice.work == own { " (yours)" } else { "" };
        match best - choice.standing.total {
            0 => format!("{} best{yours}", choice.work),
            below => format!("{} -{below}{yours}", choice.work),
        }
    });
    listed.collect::<Vec<_>>().join(", ") + "."
}

/// What each work would bring, where that tells the story. It does not where the gap comes of
/// what is built later, and then the final scores must tell it.
fn why(best: &Choice, own: &Choice, opening: &Reign) -> String {
    let [benefit, own_benefit] = [best, own].map(|choice| Benefit::of(choice.work, opening));
    if benefit.points > own_benefit.points {
        let sentences = format!("{} {}", benefit.sentence(), own_benefit.sentence());
        if sentences.contains("bushels") && sentences.contains("points") {
            let rate = opening.nation().figures.points.bushels;
            return format!("{sentences} A point is {rate} bushels.");
        }
        return sentences;
    }
    let total = best.standing.total - own.standing.total;
    let people = best.standing.for_people - own.standing.for_people;
    let house = best.standing.for_house - own.standing.for_house;
    let mut parts =
        [(total - people - house, "land and maize"), (people, "people"), (house, "the house")];
    parts.sort_by_key(|&(points, _)| -points);
    let telling = parts.iter().filter(|(points, _)| points.abs() > total / 10);
    let parts: Vec<_> = telling.map(|(points, part)| format!("{points:+} for {part}")).collect();
    format!(
        "{} With the picks that follow, it ends ahead: {}.",
        benefit.sentence(),
        parts.join(", ")
    )
}

fn on_the_decision(reign: &Reign, year: usize, appraisal: &Appraisal) -> String {
    if reign.decisions()[year] == appraisal.advised_decision {
        let what = if reign.has_works() { "chosen the same plan" } else { "done the same" };
        return format!("would have {what}.");
    }
    let advised = words::describe_move(Move::Decide(appraisal.advised_decision));
    match appraisal.lost_by_decision {
        0 => format!("would have {advised}, which is no better."),
        lost => {
            let reasons = advice::reasons(&reign.before_decision(year));
            format!("would have {advised}, for {} more. {reasons}", count(lost, "point"))
        }
    }
}

fn cause(cause: Cause, report: &Report) -> String {
    match cause {
        Cause::Drought if report.drought.is_some() => "the drought".to_owned(),
        Cause::Drought => "that no drought came".to_owned(),
        Cause::Harvest => format!("a yield of {}", report.crop_yield),
        Cause::Rats if report.eaten_by_rats > 0 => {
            format!("rats, which ate {}", report.eaten_by_rats)
        }
        Cause::Rats => "that no rats came".to_owned(),
        Cause::Price => format!("the new price of land, {}", report.nation.price()),
        Cause::Newcomers => count(report.immigrants, "newcomer"),
        Cause::Offer => "the works on offer".to_owned(),
    }
}
