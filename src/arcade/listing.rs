//! The words for past games, records and daily games, which the screens and the printed reports
//! share.

use jiff::tz::TimeZone;

use super::host::Host;
use crate::engine::kind::Kind;
use crate::games::{self, Record, Summary, reign};
use crate::model::deal;
use crate::saves::{Dailies, Entry, History, Records, Skipped};
use crate::ui::text::{count, signed};

pub const GUIDE: &str = include_str!("../../assets/text/help-arcade.txt");
pub const NO_GAMES: &str = "No games yet. A game is listed here once you have made a move in it.";
pub const RETRY_NOTE: &str =
    "A retry is a game whose luck you had already seen. It sets no record.";
pub const HEADINGS: [&str; 4] = ["When", "Game", "Seed", "Result"];

/// One cell for each of [`HEADINGS`].
pub fn cells(entry: &Entry, zone: &TimeZone) -> [String; 4] {
    let Summary { name, seed, mut result } = games::summary(entry.game());
    let notes = [
        entry.is_unsaved().then(|| "UNSAVED".to_owned()),
        entry.is_retry.then(|| "retry".to_owned()),
        entry.skill().map(|skill| format!("skill {}", signed(skill))),
        entry.is_advised().then(|| "advised".to_owned()),
    ];
    notes.into_iter().flatten().for_each(|note| result += &format!(", {note}"));
    let when = zone.to_datetime(entry.stored.save.played_at).strftime("%Y-%m-%d %H:%M").to_string();
    [when, name, seed, result]
}

/// The player's recent skill in each game, for the top of the History screen.
pub fn average_skills(history: &History) -> Vec<Record> {
    let skill = |kind: Kind| {
        let recent = Records::of(kind, &history.entries).recent_skill()?;
        let trend =
            recent.trend.map(|change| format!(" ({} since the games before)", signed(change)));
        let (name, games) = match recent.reigns {
            1 => ("Skill", "game".to_owned()),
            reigns => ("Average skill", count(reigns, "game")),
        };
        let mean = signed(recent.mean);
        let figures = format!(
            "{mean} against the advisor in your last {games} of {}{}",
            kind.title(),
            trend.unwrap_or_default()
        );
        Some(Record { name, figures })
    };
    Kind::reigns().filter_map(skill).collect()
}

/// The same figures, in the lines of `canyon history`, which scripts may read.
pub fn printed_skills(history: &History) -> Vec<Record> {
    let skill = |kind: Kind| {
        let recent = reign::words::recent_skill(&Records::of(kind, &history.entries))?;
        Some(Record { name: "Mean skill", figures: format!("{} {recent}", kind.title()) })
    };
    Kind::reigns().filter_map(skill).collect()
}

/// The records for `canyon history`. Scripts may rely on Chaco Canyon's lines coming first.
pub fn printed_records(history: &History) -> Vec<Record> {
    let mut kinds = Kind::ALL;
    kinds.sort_by_key(|&kind| kind != Kind::Chaco);
    kinds.into_iter().flat_map(|kind| games::printed_records(kind, &history.entries)).collect()
}

/// One line about the files that could not be read, if there are any.
pub fn skipped(skipped: &[Skipped], host: &Host) -> Option<String> {
    let files = count(skipped.len(), "saved file");
    let first = skipped.first()?;
    let why = if host.is_terminal() {
        "`canyon history` says why.".to_owned()
    } else {
        first.to_string()
    };
    Some(format!("Skipped {files}. {why}"))
}

/// The state of today's game, in short phrases. The most important phrase comes first, because a
/// narrow window drops the last ones.
pub fn daily_state(dailies: &Dailies, kind: Kind) -> Vec<String> {
    let Some(entry) = dailies.todays(kind) else {
        let canyon = deal::daily(kind, dailies.today).and_then(|reign| reign.scenario().canyon());
        return ["new".to_owned()]
            .into_iter()
            .chain(canyon.map(|canyon| format!("in {canyon}")))
            .collect();
    };
    let result = games::summary(entry.game()).result;
    if !entry.game().is_finished() {
        return vec!["under way".to_owned(), result];
    }
    let skill = |skill| [format!("skill {}", signed(skill)), "against the advisor".to_owned()];
    [format!("done: {result}")]
        .into_iter()
        .chain(entry.skill().into_iter().flat_map(skill))
        .collect()
}

pub fn streak(dailies: &Dailies) -> String {
    match dailies.streak {
        0 => "Finish one a day to build a streak.".to_owned(),
        days => reign::words::streak(days),
    }
}
