//! The one thing to take from a reign, drawn from its costliest year.

use crate::engine::reign::{Decision, Reign, Work};
use crate::engine::works::NextPrice;
use crate::games::chaco::form::hints;
use crate::games::works::words::noun;
use crate::model::review::Review;

/// A whole great house takes this long, so a storey is early only before then.
const YEARS_FOR_THE_HOUSE: usize = 5;

pub fn lesson(review: &Review) -> String {
    let Some(year) = review.costliest() else {
        return "Lesson: none this time, since no year lost more than can be measured.".to_owned();
    };
    let (reign, appraisal) = (&review.reign, &review.years[year]);
    let advice = match appraisal.choices.iter().max_by_key(|choice| choice.standing.total) {
        Some(best) if appraisal.lost_by_work >= appraisal.lost_by_decision => on_the_pick(
            best.work,
            reign.built()[year],
            reign.after_years(year).nation().years_left(),
        ),
        _ => on_the_decision(
            &reign.before_decision(year),
            reign.decisions()[year],
            appraisal.advised_decision,
        ),
    };
    format!("Lesson from {}: {advice}", reign.reports()[year].nation.year())
}

fn on_the_pick(best: Work, own: Work, years_left: usize) -> String {
    if own == Work::Storey && years_left > YEARS_FOR_THE_HOUSE {
        return format!(
            "a storey scores the same in any year, so it can wait while {} would bring more.",
            noun(best)
        );
    }
    let rule = match best {
        Work::Canal => "canals pay on every planted acre, so a farming nation wants them early",
        Work::Dams => "dams turn poor harvests into fair ones, which pays most on wide fields",
        Work::Terraces => {
            "once you own more land than your people can tend, terraces put it to work"
        }
        Work::Turkeys => "food is paid for every year, so turkeys save more the sooner they come",
        Work::Granary => {
            "rats take a share of every harvest, so the more you bring in, the more a granary saves"
        }
        Work::Road => "people score, farm and earn, so a road pays best with many years to run",
        Work::Lookout => {
            "a lookout spares you a drought, and tells you when to sell land and when to plant"
        }
        Work::Groves => {
            "groves pay on every acre that you do not plant, so a nation rich in land wants them"
        }
        Work::Workshop => "a workshop pays everyone who is not farming, and beats poor fields",
        Work::Clearing => {
            "a clearing pays at once, so take it when the other works would bring little"
        }
        Work::Storey => {
            "in the last years a work has little time to pay, and each storey scores more than the last"
        }
    };
    format!("{rule}.")
}

/// `then` awaits the decision.
fn on_the_decision(then: &Reign, own: Decision, advised: Decision) -> String {
    let nation = then.nation();
    let need = nation.food_needed();
    let has_sold_more =
        i64::from(own.sell) - i64::from(own.buy) > i64::from(advised.sell) - i64::from(advised.buy);
    let prices = format!(
        "Land cost {}, against {} a year on.",
        nation.price(),
        NextPrice::of(nation).bushels()
    );
    if own.feed < advised.feed {
        format!(
            "feed everyone, even if you must sell land. That took {need} bushels, and you gave {}.",
            own.feed
        )
    } else if own.feed > need + need / 10 {
        format!(
            "food beyond the need is lost. {need} bushels fed everyone, and you gave {}.",
            own.feed
        )
    } else if !then.has_works() && !hints::crop_counts(nation) {
        "only land scores, so in the last year plant nothing and buy all that you can.".to_owned()
    } else if own.plant < advised.plant - advised.plant / 10 {
        format!(
            "farm all that you can while it pays. You planted {} of {} acres.",
            own.plant, advised.plant
        )
    } else if own.plant > 0 && advised.plant == 0 {
        "fields are not always worth their seed, and they cost you any groves and wages.".to_owned()
    } else if has_sold_more {
        format!("hold land unless it is dear, since rats cannot eat it. {prices}")
    } else {
        format!("sell land while it is dear, and buy when it is cheap. {prices}")
    }
}
