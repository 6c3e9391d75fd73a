//! Starts a new game that was chosen from the menu of plain mode.

use crate::arcade::Launch;
use crate::engine::canyon::Canyon;
use crate::engine::kind::Kind;
use crate::engine::reign::{Reign, Scenario};
use crate::games::{self, nearly, outliers};
use crate::model::deal::SeedSource;
use crate::saves::{History, Opening, Store};
use crate::ui::number::Typed;
use crate::ui::plain::dialog::{Dialog, Prompt};
use crate::ui::plain::failure::Failure;
use crate::ui::text::line_too_long;

/// Returns the game to open, or `None` to go back to the menu.
pub fn new_game(
    kind: Kind,
    seed: Option<Typed<i64>>,
    dialog: &mut Dialog,
    store: &Store,
    seeds: &mut SeedSource,
) -> Result<Option<Launch>, Failure> {
    let scenario = match kind {
        Kind::Nearly => return Ok(Some(Launch::Nearly(nearly::Given { seed, start: None }))),
        Kind::Chaco | Kind::Works => kind.scenarios().first(),
        Kind::Outliers => choose_canyon(dialog, store)?,
    };
    let deal = |scenario| match seed {
        Some(seed) => Reign::new(scenario, seed.value),
        None => seeds.reign(scenario),
    };
    Ok(scenario.map(deal).map(|reign| Launch::Play(Opening::New(reign.into()))))
}

fn choose_canyon(dialog: &mut Dialog, store: &Store) -> Result<Option<&'static Scenario>, Failure> {
    let stars = outliers::Stars::of(&History::load(store).entries);
    let next = stars.next_canyon();
    let retry = format!("Please answer {}; or next, for {next}.", Canyon::naming());
    dialog.aside(&format!(
        "{}\nName a canyon, such as {next}, or type next for that one. Type help to read about them all.",
        stars.listed()
    ))?;
    let prompt = Prompt { text: "Which canyon do you wish to lead? ", too_long: line_too_long() };
    let help = format!("{}{retry}", games::guide(Kind::Outliers).replace("# ", ""));
    dialog.ask_simply(&prompt, &help, |answer| {
        let named = Kind::Outliers.scenario_named(&answer.replace(' ', "-"));
        named
            .or(answer.eq_ignore_ascii_case("next").then(|| next.scenario()))
            .ok_or_else(|| retry.clone())
    })
}
