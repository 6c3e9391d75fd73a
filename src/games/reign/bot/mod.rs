//! A reign in JSON Lines, for a program to play.

mod answer;

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::engine::reign::{Nation, Reign, Report, Work};
use crate::saves::Session;
use crate::ui::plain::failure::Failure;
use crate::ui::plain::lines::{Line, Lines};
use crate::ui::plain::output::notify;
use crate::ui::text::line_too_long;

pub fn play(mut reign: Reign, mut session: Session) -> Result<(), Failure> {
    let (mut lines, mut refusal) = (Lines::default(), None);
    while reign.outcome().is_none() {
        send(&question(&reign, refusal))?;
        let played = match lines.read_past_blanks()? {
            Line::Text(text) => answer::read(&text, reign.awaits_work())
                .and_then(|next| reign.play(next).map_err(|refusal| refusal.to_string())),
            Line::TooLong => Err(line_too_long()),
            Line::End => {
                session.store().failure().into_iter().for_each(notify);
                return Err(Failure::InputEndedIn(reign.to_string()));
            }
        };
        refusal = played.err();
        if refusal.is_none() {
            session.save_and_review(&reign);
        }
    }
    session.store().failure().into_iter().for_each(notify);
    Ok(send(&question(&reign, None))?)
}

fn send(line: &Value) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")?;
    io::stdout().flush()
}

/// The next line for the bot. It holds only what a player would know, so it has no seed until the
/// game is over.
fn question(reign: &Reign, refusal: Option<String>) -> Value {
    let mut json = figures(reign.nation());
    json["ask"] = if reign.awaits_work() { "work" } else { "decision" }.into();
    json["report"] = report(reign.latest_report());
    json["fair"] = reign.is_fair().into();
    json["canyon"] = reign.scenario().canyon().map(|canyon| canyon.to_string()).into();
    if reign.has_works() {
        let names = |works: &[Work]| works.iter().map(|work| work.name()).collect();
        json["offers"] = names(&reign.offer());
        json["built"] = names(reign.built());
        json["report"]["gathered"] = reign.latest_report().gathered.into();
        json["report"]["earned"] = reign.latest_report().earned.into();
        json["forecast"] = json!(reign.nation().forecast().map(|forecast| json!({
            "crop_yield": forecast.crop_yield,
            "rats_share": forecast.rats_share,
            "next_price": forecast.next_price,
        })));
    }
    if let Some(refusal) = refusal {
        json["refused"] = refusal.into();
    }
    if let Some(outcome) = reign.outcome() {
        json["ask"] = Value::Null;
        json["score"] = outcome.score.into();
        json["verdict"] = outcome.verdict.to_string().into();
        json["code"] = reign.to_string().into();
    }
    json
}

fn figures(nation: &Nation) -> Value {
    json!({
        "year": nation.year(),
        "people": nation.people(),
        "acres": nation.acres(),
        "maize": nation.maize(),
        "price": nation.price(),
    })
}

fn report(report: &Report) -> Value {
    json!({
        "drought": report.drought.map(|drought| json!({ "died": drought.died, "left": drought.left })),
        "starved": report.starved,
        "ousted": report.ousted,
        "immigrants": report.immigrants,
        "crop_yield": report.crop_yield,
        "harvest": report.harvest,
        "eaten_by_rats": report.eaten_by_rats,
        "nation": figures(&report.nation),
    })
}
