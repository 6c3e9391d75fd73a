//! A second click does no more harm than a second Enter.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_xoshiro::Xoshiro256PlusPlus;
use ratatui::layout::{Position, Rect, Size};

use super::rig::{CHACO, FARMERS, OUTLIERS, Rig, after};
use super::scenes::{self, Scene};
use crate::arcade::buttons::{Button, Buttons};
use crate::arcade::click_guard::Click;
use crate::model::Game;
use crate::ui::command;

const FAST: Duration = Duration::from_millis(120);
/// This is too slow for a double click, and too fast for a pause.
const UNHURRIED: Duration = Duration::from_millis(500);
const SLOW: Duration = Duration::from_millis(1500);

/// Where the commands are clicked: in a key bar of this width, or on the buttons.
#[derive(Clone, Copy, Debug)]
enum Surface {
    KeyBar(u16),
    Buttons,
}

/// A command as the player sees it.
#[derive(Clone, Debug, PartialEq)]
struct Entry {
    /// A column of the key bar, or a place among the buttons. The main place is 0.
    place: u16,
    key: String,
    words: String,
    repeats: bool,
}

impl Surface {
    fn stage(self, scene: &Scene) -> Rig {
        let (mut rig, width) = match self {
            Self::KeyBar(width) => (scene.stage_on_page(), width),
            Self::Buttons => (scene.stage_on_touch_screen(), 40),
        };
        rig.resize(Size::new(width, 24));
        rig
    }

    fn entries(self, rig: &Rig) -> Vec<Entry> {
        if let Self::Buttons = self {
            let Buttons { main, places, .. } = rig.app.buttons(rig.size());
            let buttons = (0..).zip([main].into_iter().chain(places));
            let entry = |(place, button): (u16, Option<_>)| {
                let Button { id, label, repeats, .. } = button?;
                Some(Entry { place, key: id, words: label.to_lowercase(), repeats })
            };
            return buttons.filter_map(entry).collect();
        }
        let bar = rig.text().lines().last().unwrap().to_owned() + " ";
        let entry = |binding: command::Binding| {
            let (key, words) = (binding.label(), binding.key_bar?.to_owned());
            let place = bar[..bar.find(&format!(" {key} {words} "))?].chars().count() as u16;
            Some(Entry { place, key, words, repeats: binding.repeats })
        };
        command::reachable(&rig.app.bindings()).filter_map(entry).collect()
    }

    /// What a click in the first column of a `place` would find. An entry that has moved over it from
    /// the left counts too.
    fn entry_at(self, place: u16, rig: &Rig) -> Option<Entry> {
        let is_clickable = |entry: &Entry| match self {
            Self::KeyBar(_) => rig.app.can_tap(Position::new(place, 23), rig.size()),
            Self::Buttons => entry.place == place,
        };
        let before = self.entries(rig).into_iter().filter(|entry| entry.place <= place);
        before.max_by_key(|entry| entry.place).filter(is_clickable)
    }

    fn click(self, place: u16, rig: &mut Rig) {
        match (self, self.entry_at(place, rig)) {
            (Self::KeyBar(_), _) => _ = rig.click_in_a_hurry(Position::new(place, 23)),
            (Self::Buttons, Some(entry)) => {
                let click = Click { spot: Rect::new(place, 0, 1, 1), now: rig.now };
                rig.app.on_button(&entry.key, click, rig.size());
                rig.wait(Duration::ZERO);
            }
            (Self::Buttons, None) => {}
        }
    }
}

/// Tells apart the screens that a click can lead to. A popup is a step of the screen beneath it.
#[derive(Debug, PartialEq)]
struct Front {
    depth: usize,
    is_game: bool,
    is_help: bool,
    is_introduction: bool,
    is_finished: bool,
    start: Option<Game>,
}

impl Front {
    fn of(rig: &Rig) -> Self {
        let (stack, game) = (&rig.app.navigator().stack, rig.app.game());
        Self {
            depth: stack.depth(),
            is_game: stack.is_game_on_top(),
            is_help: rig.has("╔ Help"),
            is_introduction: stack.top().bindings().iter().any(|it| it.key_bar == Some("begin")),
            is_finished: game.as_ref().is_some_and(Game::is_finished),
            start: game.map(|game| game.rewound(0)),
        }
    }
}

fn click_twenty_times(scene: &Scene, surface: Surface, first: &Entry, interval: Duration) {
    let mut rig = surface.stage(scene);
    rig.app.is_animated = false;
    let front = Front::of(&rig);
    surface.click(first.place, &mut rig);
    for clicks in 1..20 {
        let before = rig.wait(interval).text();
        let context = format!("{first:?} in {} on {surface:?}:\n{before}", scene.name);
        let is_same_screen = Front::of(&rig) == front;
        if let Some(later) = surface.entry_at(first.place, &rig).filter(|_| is_same_screen) {
            let is_main = first.place == 0 && later.place == 0;
            assert!(later.key == first.key || is_main, "{later:?} follows {context}");
            assert!(later.words != "yes" || first.words == "yes", "Yes follows {context}");
        }
        surface.click(first.place, &mut rig);
        if clicks == 1 && interval == FAST && !first.repeats {
            assert_eq!(rig.text(), before, "a double click was two clicks on {context}");
        }
        if !is_same_screen {
            break;
        }
    }
}

fn click_every_command_twenty_times(surface: Surface) {
    // Staging a scene is slow, so a command is clicked once in each set of commands that it is in.
    let mut clicked = HashSet::new();
    for scene in scenes::all() {
        let entries = surface.entries(&surface.stage(&scene));
        for entry in &entries {
            let is_common = matches!(entry.words.as_str(), "help" | "menu" | "quit");
            let among = if is_common { String::new() } else { format!("{entries:?}") };
            if clicked.insert((among, entry.key.clone())) {
                for interval in [FAST, SLOW] {
                    click_twenty_times(&scene, surface, entry, interval);
                }
            }
        }
    }
    assert!(clicked.len() > 30, "{}", clicked.len());
}

#[test]
fn in_a_narrow_key_bar_a_later_click_does_what_the_first_did_or_enter_or_nothing() {
    click_every_command_twenty_times(Surface::KeyBar(40));
}

#[test]
fn in_the_usual_key_bar_a_later_click_does_what_the_first_did_or_enter_or_nothing() {
    click_every_command_twenty_times(Surface::KeyBar(80));
}

#[test]
fn in_a_wide_key_bar_a_later_click_does_what_the_first_did_or_enter_or_nothing() {
    click_every_command_twenty_times(Surface::KeyBar(130));
}

#[test]
fn on_the_buttons_a_later_tap_does_what_the_first_did_or_enter_or_nothing() {
    click_every_command_twenty_times(Surface::Buttons);
}

/// Opens the help at its list of commands, and returns the place of each row that is in view.
fn open_help(rig: &mut Rig) -> Vec<(Position, &'static str)> {
    // The help closes any popup, and lists the commands of the screen beneath.
    rig.press("F1 Esc");
    let lines: Vec<_> = rig.app.bindings().iter().filter_map(|binding| binding.help).collect();
    rig.press(if rig.app.is_touch { "F1 Right" } else { "F1" });
    let row = |line: &'static str| {
        let start = &line[..line.len().min(16)];
        rig.text().contains(start).then(|| (rig.place_of(start), line))
    };
    lines.into_iter().filter_map(row).collect()
}

/// Returns whether the first click opened a question.
fn click_a_row_of_the_help(rig: &mut Rig, place: Position) -> bool {
    let after_one = rig.click_in_a_hurry(place).wait(FAST).text();
    assert_eq!(rig.click_in_a_hurry(place).text(), after_one, "a double click was two clicks");
    let is_question = rig.has("▸ No");
    for _ in 0..if is_question { 20 } else { 0 } {
        assert_eq!(rig.wait(UNHURRIED).click_in_a_hurry(place).text(), after_one);
    }
    is_question
}

#[test]
fn a_run_of_clicks_on_a_row_of_the_help_never_answers_the_question_that_it_opens() {
    let mut questions = HashSet::new();
    for surface in [Surface::KeyBar(40), Surface::KeyBar(80), Surface::Buttons] {
        let mut clicked = HashSet::new();
        for scene in scenes::all().iter().filter(|scene| !surface.stage(scene).has("╔ Help")) {
            let stage = || {
                let mut rig = surface.stage(scene);
                rig.app.is_animated = false;
                let rows = open_help(&mut rig);
                (rig, rows)
            };
            // A row is clicked once for each set of commands that it is in.
            let among = format!("{:?}", surface.entries(&surface.stage(scene)));
            for (place, line) in
                stage().1.into_iter().filter(|&(_, line)| clicked.insert((among.clone(), line)))
            {
                if click_a_row_of_the_help(&mut stage().0, place) {
                    questions.insert(line);
                    // Yes may be under any part of the row.
                    for x in (place.x..stage().0.size().width - 4).step_by(6) {
                        assert!(click_a_row_of_the_help(&mut stage().0, Position { x, ..place }));
                    }
                }
            }
        }
    }
    assert!(questions.len() >= 3, "{questions:?}");
}

#[test]
fn no_command_moves_or_shares_its_place_through_the_steps_of_a_screen() {
    let keys =
        ["Enter", "Enter", "1", "f", "m", "Tab", "PgUp", "Down", "End", "Right", "t", "d", "n"];
    let surfaces = [40, 61, 80, 93, 130].map(Surface::KeyBar);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for scene in scenes::all() {
        let mut rig = scene.stage_on_page();
        let (front, mut place_of, mut key_in) = (Front::of(&rig), HashMap::new(), HashMap::new());
        for _ in 0..25 {
            for (index, surface) in surfaces.into_iter().chain([Surface::Buttons]).enumerate() {
                if let Surface::KeyBar(width) = surface {
                    rig.resize(Size::new(width, 24));
                }
                for Entry { place, key, .. } in surface.entries(&rig) {
                    // The main place is the only one whose key may change.
                    let key = if place == 0 { "main".to_owned() } else { key };
                    let context = format!("{key} in {} on {surface:?}", scene.name);
                    assert_eq!(
                        *place_of.entry((index, key.clone())).or_insert(place),
                        place,
                        "{context}"
                    );
                    assert_eq!(
                        *key_in.entry((index, place)).or_insert(key.clone()),
                        key,
                        "{context}"
                    );
                }
            }
            if Front::of(rig.tap(keys.choose(&mut random).unwrap())) != front {
                break;
            }
        }
    }
}

#[test]
fn a_double_click_on_build_plays_no_year() {
    let mut rig = Rig::playing_on_page("works1:8");
    let build = rig.press("1").place_of("Enter build");
    rig.click_in_a_hurry(build).wait(FAST).click_in_a_hurry(build);
    assert_eq!(rig.home.codes(), ["works1:8:canal"]);
}

#[test]
fn clicking_enter_again_and_again_starves_nobody() {
    let mut rig = Rig::playing_on_page("chaco1:standard:8");
    let enter = rig.place_of("Enter next");
    for _ in 0..20 {
        rig.click_at(enter);
    }
    assert!(rig.home.files().is_empty());
}

#[test]
fn clicking_fill_and_enter_in_turn_plays_the_suggested_year_however_fast() {
    let mut rig = Rig::playing_on_page("chaco1:standard:8");
    let places = ["m fill", "Enter next"].map(|text| rig.place_of(text));
    for place in places.repeat(4) {
        rig.click_in_a_hurry(place).wait(FAST);
    }
    assert_eq!(rig.home.codes(), [after(CHACO, 1)]);
}

#[test]
fn a_second_click_on_the_reports_leaves_the_number_that_was_typed() {
    let mut rig = Rig::playing_on_page(&after(CHACO, 3));
    let reports = rig.press("12").place_of("PgUp reports");
    assert_eq!(rig.click_at(reports).click_at(reports).fields()[0], "12");
}

#[test]
fn steady_tapping_rolls_every_time_and_stops_at_the_end_until_a_pause() {
    for surface in [Surface::KeyBar(80), Surface::Buttons] {
        for interval in [FAST, 6 * FAST] {
            let mut rig = surface.stage(&Scene::named("nearly_start"));
            for taps in 1..40 {
                surface.click(0, &mut rig);
                assert_eq!(rig.wait(interval).app.game().unwrap().moves(), taps.min(16));
                assert_eq!(rig.app.steps_from_menu(), 1);
            }
            surface.click(0, rig.wait(SLOW));
            rig.shows("review").shows("luckier than 38%");
            assert_eq!(rig.app.steps_from_menu(), 2);
        }
    }
}

#[test]
fn the_main_place_never_starts_a_game_from_an_end_screen_or_a_review() {
    for code in ["nearly1:456:35", CHACO, FARMERS, OUTLIERS] {
        for surface in [Surface::KeyBar(80), Surface::Buttons] {
            let mut rig = Rig::playing_on_page(code);
            for _ in 0..20 {
                surface.click(0, &mut rig);
                assert_eq!(rig.settle().app.game().unwrap().to_string(), code);
            }
        }
    }
}

#[test]
fn slow_clicks_on_roll_to_the_end_start_no_game() {
    for surface in [Surface::KeyBar(80), Surface::KeyBar(130), Surface::Buttons] {
        let staged = surface.stage(&Scene::named("nearly_start"));
        let entry = surface.entries(&staged).into_iter().find(|entry| entry.key == "a").unwrap();
        let width = if let Surface::Buttons = surface { 1 } else { " a roll to the end ".len() };
        for place in (entry.place..).take(width) {
            let mut rig = surface.stage(&Scene::named("nearly_start"));
            for _ in 0..5 {
                surface.click(place, rig.settle());
            }
            assert_eq!(rig.app.game().unwrap().to_string(), "nearly1:456:35");
        }
    }
}
