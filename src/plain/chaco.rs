//! Chaco Canyon's original dialog.

use std::io;

use canyon_arcade::engine::chaco::{Decision, Game, Part, Report};

use super::dialog::{Dialog, Question};
use super::{Autosave, say, say_wrapped};
use crate::failure::{Failure, notify};
use crate::text::{INPUT_LIMIT, chaco as text};
use crate::{deal, game};

pub fn play(dialog: &mut Dialog, mut game: Game, mut autosave: Autosave) -> Result<(), Failure> {
    if game.verdict().is_none() && deal::is_unfair(&game) {
        notify(text::unfair_seed(game.seed()));
    }
    recall(dialog, &game)?;
    while game.verdict().is_none() {
        let decision = ask(dialog, &game).map_err(|failure| match failure {
            Failure::InputEnded => Failure::InputEndedIn(game::Game::Chaco(game.clone())),
            other => other,
        })?;
        game.decide(decision).expect("each part was checked as it was given");
        autosave.save(game::Game::Chaco(game.clone()));
        print_year(game.latest_report())?;
        print_summary(&game)?;
    }
    Ok(())
}

/// Prints the dialog as it has been played so far.
pub fn recall(dialog: &Dialog, game: &Game) -> io::Result<()> {
    say_wrapped(text::INTRODUCTION)?;
    print_year(&game.reports()[0])?;
    for (decision, report) in game.decisions().iter().zip(&game.reports()[1..]) {
        for part in Part::ALL {
            dialog.recall(text::question(part), decision[part])?;
        }
        print_year(report)?;
    }
    print_summary(game)
}

fn ask(dialog: &mut Dialog, game: &Game) -> Result<Decision, Failure> {
    let mut decision = Decision::default();
    for part in Part::ALL {
        let too_long = text::think_again(format!("That line is over {INPUT_LIMIT}."));
        decision[part] = dialog
            .ask(&Question { text: text::question(part), too_long }, |answer| {
                text::answer(answer, part, game.nation(), decision).map_err(text::think_again)
            })?;
    }
    Ok(decision)
}

fn print_year(report: &Report) -> io::Result<()> {
    if let Some(drought) = &report.drought {
        say(&format!("\n{}", text::drought(drought)))?;
    }
    if !report.ousted {
        say_wrapped(&format!("\n{}", text::report(report)))?;
    }
    say("")
}

/// Prints nothing while the term goes on.
fn print_summary(game: &Game) -> io::Result<()> {
    let Some((verdict, score)) = game.verdict().zip(game.score()) else { return Ok(()) };
    say_wrapped(&text::judgement(game, verdict))?;
    say_wrapped(&text::tally(game.nation()))?;
    say(&format!("Score: {score}\nGame code: {game}"))
}
