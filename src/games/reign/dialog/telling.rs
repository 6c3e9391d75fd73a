//! What the dialog prints between its questions.

use std::io;

use crate::engine::reign::{Move, Part, Reign, Verdict};
use crate::games::chaco::{form, report, summary};
use crate::games::reign::{guide, words};
use crate::games::works;
use crate::ui::plain::dialog::Dialog;
use crate::ui::plain::output::{say, say_wrapped};

/// Prints the whole dialog as it was played.
pub fn recall(dialog: &Dialog, reign: &Reign) -> io::Result<()> {
    so_far(dialog, reign)?;
    verdict(reign)?;
    if reign.outcome().is_some() { say(&format!("Game code: {reign}")) } else { Ok(()) }
}

pub fn so_far(dialog: &Dialog, reign: &Reign) -> io::Result<()> {
    say_wrapped(&guide::introduction(reign))?;
    report(&reign.rewound(0))?;
    for (moves, made) in (0..).map_while(|moves| Some((moves, reign.move_after(moves)?))) {
        match made {
            Move::Build(work) => {
                offer(&reign.rewound(moves))?;
                dialog.recall(works::words::QUESTION, work)?;
            }
            Move::Decide(decision) => {
                Part::ALL.into_iter().try_for_each(|part| {
                    dialog.recall(form::words::question(part), decision[part])
                })?;
            }
        }
        result_of_last_move(&reign.rewound(moves + 1))?;
    }
    Ok(())
}

/// Prints the latest report, and any work that has been built since.
pub fn latest(reign: &Reign) -> io::Result<()> {
    report(reign)?;
    if reign.work_this_year().is_some() { result_of_last_move(reign) } else { Ok(()) }
}

pub fn result_of_last_move(reign: &Reign) -> io::Result<()> {
    let Some(work) = reign.work_this_year() else { return report(reign) };
    say(&format!("You have built {}.", works::words::noun(work)))?;
    let forecast = reign.nation().forecast().map(|forecast| works::words::forecast(&forecast));
    forecast.map_or(Ok(()), |forecast| say(&format!("The lookout's forecast: {forecast}.")))
}

pub fn offer(reign: &Reign) -> io::Result<()> {
    say("This year you may build one of these:")?;
    offered(reign).iter().try_for_each(|work| say_wrapped(work))
}

pub fn offered(reign: &Reign) -> Vec<String> {
    let described = |(number, work)| {
        let effect = works::effect::in_full(work, reign);
        format!("{number}. {work} ({}): {effect}", works::words::owned(work, reign.nation()))
    };
    (1..).zip(reign.offer()).map(described).collect()
}

/// Prints nothing while the reign goes on.
pub fn verdict(reign: &Reign) -> io::Result<()> {
    let Some(outcome) = reign.outcome() else { return Ok(()) };
    let judgement = summary::judgement(reign, outcome.verdict);
    say_wrapped(&match outcome.verdict {
        Verdict::Ousted => format!("{judgement}, leaving {}.", reign.nation().people()),
        _ => format!("Your term is over. {judgement}."),
    })?;
    let sum = if reign.has_works() {
        words::score_sum(reign)
    } else {
        summary::closing_account(reign.nation())
    };
    say_wrapped(&sum)?;
    say(&format!("Score: {}", outcome.score))
}

fn report(reign: &Reign) -> io::Result<()> {
    let report = reign.latest_report();
    if let Some(drought) = &report.drought {
        say(&format!("\n{}", report::drought(drought)))?;
    }
    if !report.ousted {
        say_wrapped(&format!("\n{}", report::in_full(report)))?;
    }
    if let Some(year) = reign.years_played().checked_sub(1) {
        works::words::contributions(reign, year).iter().try_for_each(|told| say(&told.sentence))?;
    }
    say("")
}
