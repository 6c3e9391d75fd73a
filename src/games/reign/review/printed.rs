//! `canyon review` for a reign, in words and a table, or as JSON.

use std::io;

use serde_json::{Value, json};

use super::remarks::{Remark, label_of_the_lesson, remarks};
use super::{lesson, words};
use crate::engine::reign::Reign;
use crate::games::reign::words::describe_year;
use crate::games::rulebook;
use crate::model::parallel;
use crate::model::review::Review;
use crate::saves::Tags;
use crate::ui::plain::output::{say, say_wrapped};
use crate::ui::text::{count, or_dash, signed, wrap};

fn best_after(reign: &Reign, years: usize) -> Option<u32> {
    reign.after_years(years).best_finish()?.score()
}

/// Prints two reigns on the same seed side by side, a year at a time.
pub fn print_beside(own: &Reign, rival: &Reign) -> io::Result<()> {
    let reviews = [("You", Review::of(own)), ("Your rival", Review::of(rival))];
    for year in 0..own.years_played().max(rival.years_played()) {
        for (who, review) in reviews.iter().filter(|(_, review)| year < review.years.len()) {
            let moves = describe_year(&review.reign, year).unwrap_or_default();
            let (span, grading) = (words::span(review, year), words::grading(review, year));
            say_wrapped(&format!("{span}: {who} {moves}: {grading}."))?;
        }
    }
    say_wrapped(&words::comparison(&reviews[0].1, &reviews[1].1))?;
    say_wrapped(words::SKILL_NOTE)
}

pub fn json(reign: &Reign) -> Value {
    let review = Review::of(reign);
    let leader = |reign: Reign| json!({ "score": reign.score(), "code": reign.to_string() });
    let years = review.years.iter().enumerate().map(|(index, year)| {
        let mut json = json!({
            "year": reign.reports()[index + 1].nation.year(),
            "best_after": best_after(reign, index + 1),
            "skill": year.appraisal.skill,
            "luck": year.appraisal.luck,
            "lost": year.lost(),
            "grade": review.grade(year).name(),
        });
        if let Some(work) = reign.built().get(index) {
            json["work"] = work.name().into();
            let offers = year
                .appraisal
                .choices
                .iter()
                .map(|choice| json!({ "work": choice.work.name(), "worth": choice.worth }));
            json["offers"] = offers.collect();
        }
        json
    });
    json!({
        "rules": reign.rules().name(),
        "score": reign.score(),
        "verdict": reign.outcome().map(|outcome| outcome.verdict.to_string()),
        "par": review.par(),
        "skill": review.skill(),
        "luck": review.luck(),
        "sound": review.sound(),
        "advisor": leader(reign.advisors()),
        "best": reign.rewound(0).best_finish().map(leader),
        "years": years.collect::<Value>(),
    })
}

pub fn print(reign: &Reign, tags: Tags) -> io::Result<()> {
    let review = Review::of(reign);
    let (advisors, best) = (reign.advisors(), reign.rewound(0).best_finish());
    if !review.years.is_empty() {
        // Scripts may read this line, so it keeps its form.
        let scores = reign.score().zip(advisors.score());
        let scores =
            scores.map(|(own, advisors)| format!(" Score {own}; the advisor's is {advisors}."));
        let years = count(review.years.len(), "year");
        say(&format!("{} of {years} sound.{}", review.sound(), scores.unwrap_or_default()))?;
    }
    if let Some(line) = rulebook::earlier_grading(&review, tags) {
        say_wrapped(&line)?;
    }
    say_wrapped(&words::sum(&review))?;
    say("")?;
    print_leader("You", Some(reign))?;
    print_leader("Advisor", Some(&advisors))?;
    if reign.has_hindsight() {
        print_leader("Hindsight", best.as_ref())?;
        say_wrapped(&format!("\n{}", words::hindsight(reign, best.as_ref())))?;
    }
    if !review.years.is_empty() {
        say(&format!("\n{}", words::costliest(&review)))?;
    }
    print_table(&review)?;
    let indices: Vec<_> = (0..review.years.len()).collect();
    let all_remarks = parallel::map(&indices, |&index| remarks(&review, index));
    for ((index, year), remarks) in review.years.iter().enumerate().zip(all_remarks) {
        let (span, grade) = (words::span(&review, index), review.grade(year).phrase());
        say(&format!(
            "\nFrom {span}: {grade}, skill {}, lost {}",
            signed(year.appraisal.skill),
            year.lost()
        ))?;
        for Remark { label, mut text } in remarks {
            if review.costliest() == Some(index) && label == label_of_the_lesson(year) {
                text = "See the lesson at the end.".to_owned();
            }
            let lines: Vec<_> = wrap(&text, 69).collect();
            say(&format!("  {label:<8}{}", lines.join("\n          ")))?;
        }
    }
    say(&format!("\nThe advisor's game: {advisors}"))?;
    if let Some(best) = best {
        say(&format!("Hindsight's game: {best}"))?;
    }
    if review.years.is_empty() { Ok(()) } else { say_wrapped(&format!("\n{}", lesson(&review))) }
}

fn print_leader(name: &str, reign: Option<&Reign>) -> io::Result<()> {
    let verdict = match reign.map(Reign::outcome) {
        Some(Some(outcome)) => outcome.verdict.to_string(),
        Some(None) => "under way".to_owned(),
        None => "no finish".to_owned(),
    };
    say(&format!("{name:<9} {:>5}  {verdict}", or_dash(reign.and_then(Reign::score))))
}

fn print_table(review: &Review) -> io::Result<()> {
    let reign = &review.reign;
    let heading = if reign.has_hindsight() { "Best within reach" } else { "Work" };
    say(&format!("\nYear  People  Acres   Maize  {heading:>17}  Events"))?;
    for (years, report) in reign.reports().iter().enumerate() {
        let events = [
            report.drought.map(|_| "drought"),
            (report.eaten_by_rats > 0).then_some("rats"),
            (report.starved > 0).then_some("starvation"),
            report.ousted.then_some("ousted"),
            (review.costliest().map(|year| year + 1) == Some(years)).then_some("costliest year"),
        ];
        let nation = report.nation;
        let work = reign.built().iter().take(years).next_back();
        let row = format!(
            "{}  {:>6} {:>6} {:>7}  {:>17}  {}",
            nation.year(),
            nation.people(),
            nation.acres(),
            nation.maize(),
            if reign.has_hindsight() { or_dash(best_after(reign, years)) } else { or_dash(work) },
            events.into_iter().flatten().collect::<Vec<_>>().join(", "),
        );
        say(row.trim_end())?;
    }
    if reign.has_hindsight() {
        say_wrapped(
            "\nBest within reach is the highest final score that was still possible from that year, for a player who knew all the weather in advance.",
        )?;
    }
    Ok(())
}
