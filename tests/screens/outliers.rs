//! The atlas, and what Outliers adds to Great Works' screens.

use std::collections::HashSet;
use std::time::Duration;

use super::home::Home;
use super::reigns::keys_of;
use super::rig::{OUTLIERS, Rig, TO_HISTORY};
use crate::arcade::Launch;
use crate::engine::canyon::{Canyon, Land};
use crate::engine::coach::Advice;
use crate::engine::kind::Kind;
use crate::engine::reign::{Move, Reign};
use crate::saves::Shelf;

const TO_ATLAS: &str = "Home Down Down Down Enter";

#[test]
fn the_arrows_choose_a_canyon_and_its_sentences_come_before_the_first_pick() {
    let mut rig = Rig::new(Launch::Menu);
    rig.press(TO_ATLAS).shows("0 of 75 stars").shows("The river's fields").shows("Among traders");
    rig.press("Up Left 8").shows("The narrow gorge").shows("Herders begin with 160");
    rig.press("Enter").shows("The narrow gorge").lacks("revered");
    rig.press("Enter").lacks("Herders begin").press("i").shows("Herders begin");
    rig.press("F1 Right").shows("revered at 10700*");
    assert_eq!(rig.close(), ["outliers1:gorge-herders:8"]);
}

/// Plants a first try with so many `sound` years in each of these canyons.
pub fn plant(home: &Home, canyons: impl IntoIterator<Item = Canyon>, sound: u32) {
    for canyon in canyons {
        let day = canyon.number() + 1;
        let code = Reign::new(canyon.scenario(), 100 + day as i64).advisors();
        let time = format!("2026-11-{day:02}T00:00:00Z");
        let save = format!(
            r#"{{"version":1,"code":"{code}","started_at":"{time}","played_at":"{time}","luck_known":false,"advised":false,"skill":0,"sound":{sound}}}"#
        );
        home.plant(Shelf::Finished, &format!("{canyon}.json"), &save);
    }
}

/// The keys of a game in which the coach would have chosen every move, except that it builds the
/// worst work on offer in the `careless` years.
pub fn keys_like_the_coach(start: &str, careless: &[usize]) -> String {
    let mut reign = Reign::from_code(Kind::Outliers, start).unwrap();
    while reign.outcome().is_none() {
        let next = match Advice::for_next_move(&reign) {
            Advice::Build { ranking, .. } if careless.contains(&reign.years_played()) => {
                Move::Build(ranking.last().unwrap().work)
            }
            advice => advice.next_move(),
        };
        reign.play(next).unwrap();
    }
    keys_of(&reign.to_string())
}

#[test]
fn only_an_unadvised_first_try_earns_stars_and_the_others_say_why() {
    let home = Home::new();
    let start = "outliers1:wash-masons:8";
    home.play(start)
        .press(&keys_of(OUTLIERS))
        .shows("Two stars!")
        .shows("1002 cost you the third star")
        .shows("You now have 2 of 75 stars.");
    home.play(start)
        .press(&keys_of(OUTLIERS))
        .shows("No stars.")
        .shows("A retry earns no stars")
        .press("s")
        .shows("seed 8: no stars");
    home.play("outliers1:river-traders:2")
        .press(&"Advice y Enter ".repeat(20))
        .shows("saw advice earns no stars");
    let mut rig = home.open(Launch::Menu);
    rig.press(TO_ATLAS).shows("2 of 75 stars").shows("wash ··· ★★· 9/10 ···").shows("river ▸···");
}

#[test]
fn the_year_that_cost_the_next_star_is_the_faulty_one_that_lost_least() {
    let start = "outliers1:wash-masons:8";
    let mut rig = Rig::playing(start);
    rig.press(&keys_like_the_coach(start, &[0, 8]))
        .shows("One star!")
        .shows("1008 cost you the second star");
    let mut rig = Rig::playing(start);
    rig.press(&keys_like_the_coach(start, &[0, 1, 2, 3]))
        .shows("The first star takes 8 sound years.")
        .lacks("cost you");
}

#[test]
fn the_stars_fill_one_by_one_and_three_are_celebrated() {
    let start = "outliers1:wash-masons:8";
    let mut rig = Rig::playing(start);
    rig.tap(&keys_like_the_coach(start, &[]));
    while rig.app.tick(rig.now) {}
    let mut frames = Vec::new();
    while rig.app.is_animating(rig.now) {
        frames.push(rig.wait(Duration::from_millis(100)).text());
    }
    frames.dedup();
    assert!(frames.len() > 10, "{}", frames.len());
    let has_fireworks =
        |rig: &Rig| rig.text().lines().skip(1).take(6).any(|row| !row.starts_with(&" ".repeat(15)));
    assert!(has_fireworks(rig.shows("Three stars!")) && !has_fireworks(&Rig::playing(OUTLIERS)));
}

#[test]
fn the_end_leads_to_the_atlas_the_next_canyon_and_a_fresh_seed() {
    let home = Home::new();
    plant(&home, [Canyon::numbered(7)], 10);
    let mut rig = home.play("outliers1:wash-masons:8");
    rig.press(&keys_of(OUTLIERS)).press("a").shows("▸★★· 9/10").press("Esc");
    rig.shows("n to play wash-pilgrims")
        .press("n")
        .shows("wash-pilgrims, seed")
        .press("Esc")
        .lacks("Continue");
    rig.press(TO_ATLAS).shows("▸★★· 9/10");
    let mut rig = home.play(OUTLIERS);
    rig.press("f").shows("wash-masons, seed").shows("Enter begin");
    assert_ne!(rig.close(), ["outliers1:wash-masons:8"]);
}

#[test]
fn the_atlas_gives_a_canyons_record_and_reviews_its_last_game() {
    let mut rig = Rig::playing("outliers1:wash-masons:8");
    rig.press(&keys_of(OUTLIERS)).press("r").press(&keys_of(OUTLIERS)).press("a");
    rig.shows("2 games here, best skill +639 against the advisor, best score 8094.")
        .press("v")
        .shows("Lesson from 1002");
    rig.press("Esc Left").shows("not finished a game here").lacks("v review");
}

#[test]
fn the_atlas_opens_on_a_canyon_with_the_fewest_stars_and_names_the_nearest_goal() {
    let home = Home::new();
    plant(&home, [Canyon::numbered(0)], 8);
    home.open(Launch::Menu)
        .press(TO_ATLAS)
        .shows("river ★·· 8/10 ▸···")
        .shows("Get three stars in a canyon");
    plant(&home, Canyon::all().take(4), 10);
    home.open(Launch::Menu).press(TO_ATLAS).shows("One more canyon completes the river").lacks("✓");
    let start = "outliers1:river-herders:8";
    let mut rig = home.play(start);
    rig.press(&keys_like_the_coach(start, &[])).shows("That completes the river!");
    rig.press("a").shows("✓river").shows("4 more canyons with three stars complete the traders");
}

#[test]
fn the_last_star_has_an_ending_of_its_own() {
    let home = Home::new();
    plant(&home, Canyon::all().skip(1), 10);
    let start = "outliers1:river-traders:8";
    let mut rig = home.play(start);
    rig.press(&keys_like_the_coach(start, &[])).shows("ALL 75 STARS!").lacks("Press n");
    rig.press("a").shows("✓traders").shows("the atlas is complete");
    let start = "outliers1:river-traders:2";
    home.play(start).press(&keys_like_the_coach(start, &[])).shows("Three stars!");
}

#[test]
fn a_figure_is_marked_only_where_it_differs_from_great_works() {
    let mut rig = Rig::playing("outliers1:wash-masons:8");
    rig.resize(ratatui::layout::Size::new(60, 18));
    rig.shows("yields 3-10, up from 1-8. (have 0 of 1*)").shows("Storey 1 scores 300*.");
    rig.resize(ratatui::layout::Size::new(100, 40))
        .press("F1 Right Down Down Down Down Down Down Down Down Down Down Down Down")
        .shows("never below 7*")
        .shows("farm 10 more acres");
    Rig::playing("works1:8").lacks("*").press("F1 Right").lacks("*");
}

#[test]
fn a_yield_of_nothing_is_not_taken_for_unplanted_fields() {
    let after_a_year = |seed| format!("outliers1:mesa-masons:{seed}:storey:-46,2000,954");
    let has_no_yield = |code: &String| {
        code.parse::<crate::model::Game>().unwrap().reign().unwrap().latest_report().crop_yield == 0
    };
    let code = (1..).map(after_a_year).find(has_no_yield).unwrap();
    Rig::playing(&code).shows("the fields yielded nothing").lacks("planted nothing");
}

#[test]
fn each_land_looks_like_itself_even_without_colour() {
    let picture = |land: Land| {
        let mut rig = Rig::playing(&format!("outliers1:{}-masons:8", land.name()));
        rig.app.mode.is_colourless = true;
        rig.settle().text().lines().skip(1).take(6).collect::<String>()
    };
    assert_eq!(HashSet::from(Land::ALL.map(picture)).len(), 5);
}

#[test]
fn a_canyons_first_screen_agrees_with_its_rules() {
    let mut rig = Rig::playing("outliers1:river-herders:8");
    rig.shows("Your term begins in 1000.").lacks("harvested").shows("People 160*");
    rig.press("t").shows("1000 160 1000 3000 20");
    Rig::playing("outliers1:river-masons:8").shows("People 100 Acres");
}

#[test]
fn history_shows_a_rows_stars_and_only_the_records_of_games_that_were_played() {
    let mut rig = Rig::playing("outliers1:wash-masons:8");
    rig.press(&keys_of(OUTLIERS))
        .press("r")
        .press(&keys_of(OUTLIERS))
        .press("Esc")
        .press(TO_HISTORY);
    rig.shows("··· 8094 respected, retry")
        .shows("★★· 8094 respected, skill")
        .shows("Outliers 2 of 75 stars");
    rig.lacks("standard").lacks("Nearly").lacks("Great Works");
}

#[test]
fn a_narrow_atlas_tells_a_canyon_with_no_star_from_one_that_was_never_played() {
    let home = Home::new();
    plant(&home, Canyon::all().take(1), 6);
    plant(&home, Canyon::all().skip(1).take(1), 9);
    let mut rig = home.open(Launch::Menu);
    rig.resize(super::rig::NARROW).press("Down Down Down Enter").shows("river 6/10 ★★· ▸···");
}

#[test]
fn the_end_screen_leaves_the_verdict_skill_and_luck_to_the_review() {
    let home = Home::new();
    plant(&home, Canyon::all().take(1), 8);
    let mut rig = home.play("outliers1:wash-masons:8");
    rig.press(&keys_of(OUTLIERS)).shows("Two stars!").shows("You scored 8094.");
    rig.lacks("respected").lacks("skill").lacks("Luck").lacks("earlier version");
    rig.press("v").shows("respected").shows("(skill) added 639").shows("Luck cost 1412");
    rig.lacks("earlier version");
}

#[test]
fn a_game_keeps_the_stars_that_it_was_saved_with() {
    let (home, canyon) = (Home::new(), Canyon::numbered(0));
    plant(&home, [canyon], 10);
    let code = home.codes().remove(0);
    let regraded = "graded by an earlier version, which counted 10 sound years.";
    let mut rig = home.play(&code);
    rig.shows("Three stars!").shows(regraded).lacks("cost you");
    rig.press("s").shows("3 of 3 stars");
    rig.press("Esc v").lacks("in 10 of 10").shows(regraded);
    rig.press("Esc Esc").press(TO_HISTORY).shows("★★★").press("v").shows(regraded);
}
