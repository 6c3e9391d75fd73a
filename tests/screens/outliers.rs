//! The atlas, and what Outliers adds to Great Works' screens.

use std::collections::HashSet;

use super::home::Home;
use super::reigns::keys_of;
use super::rig::{OUTLIERS, Rig, TO_HISTORY};
use crate::arcade::Launch;
use crate::engine::canyon::Land;

const TO_ATLAS: &str = "Home Down Down Down Enter";

#[test]
fn the_arrows_choose_a_canyon_and_its_sentences_come_before_the_first_pick() {
    let mut rig = Rig::new(Launch::Menu);
    rig.press(TO_ATLAS).shows("0 of 75 stars").shows("The river's fields").shows("Among traders");
    rig.press("Up Left 8").shows("The narrow gorge").shows("Herders begin with 160");
    rig.press("Enter").shows("The narrow gorge").shows("Revered from 10700*");
    rig.press("Enter").lacks("Herders begin").press("i").shows("Herders begin");
    assert_eq!(rig.close(), ["outliers1:gorge-herders:8"]);
}

#[test]
fn only_an_unadvised_first_try_earns_stars() {
    let home = Home::new();
    let start = "outliers1:wash-masons:8";
    home.play(start)
        .press(&keys_of(OUTLIERS))
        .shows("★★ 2 stars in wash-masons! That makes 2 of 75 stars.");
    home.play(start).press(&keys_of(OUTLIERS)).lacks("stars");
    home.play("outliers1:river-traders:2")
        .press(&"Advice y Enter ".repeat(20))
        .shows("You chose well")
        .lacks("stars");
    let mut rig = home.open(Launch::Menu);
    rig.press(TO_ATLAS).shows("2 of 75 stars").shows("wash ··· ★★· 9 ···").shows("river ▸···");
}

#[test]
fn the_atlas_opens_on_a_canyon_with_the_fewest_stars() {
    let home = Home::new();
    let code = crate::engine::kind::Kind::Outliers.reign(25).unwrap().advisors();
    let save = format!(
        r#"{{"version":1,"code":"{code}","started_at":"2026-12-01T00:00:00Z","played_at":"2026-12-01T00:00:00Z","luck_known":false,"advised":false,"skill":0,"sound":8}}"#
    );
    home.plant(crate::saves::Shelf::Finished, "river.json", &save);
    home.open(Launch::Menu).press(TO_ATLAS).shows("river ★·· 8 ▸···");
}

#[test]
fn a_figure_is_marked_only_where_it_differs_from_great_works() {
    let mut rig = Rig::playing("outliers1:wash-masons:8");
    rig.resize(ratatui::layout::Size::new(60, 18));
    rig.shows("yields 3-10, up from 1-8. (have 0 of 1*)").shows("Storey 1 scores 300*.");
    rig.resize(ratatui::layout::Size::new(100, 40))
        .press("F1 Right")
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
