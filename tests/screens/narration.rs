//! What a screen reader is given on the page.

use ratatui::layout::Size;

use super::rig::Rig;
use super::scenes::{self, Scene};

fn news_after(rig: &mut Rig, keys: &str) -> String {
    let earlier = rig.narration();
    rig.press(keys).narration().news_since(&earlier).replace('\n', " ")
}

#[test]
fn no_scene_is_read_with_borders_or_pictures() {
    for scene in scenes::all() {
        let text = scene.stage().narration().paragraphs().join("\n");
        assert!(
            text.len() > 20 && !text.contains(['─', '│', '┃', '║', '▄', '▀', '█', '╭', '▸']),
            "{text}"
        );
    }
}

#[test]
fn cards_that_stand_side_by_side_are_read_one_by_one() {
    let narration = Scene::named("works_cards").stage().narration();
    let canal = "1 Canal Every planted acre yields 11-14, up from 9-12. have 2 of 3";
    assert!(narration.paragraphs().contains(&canal), "{:?}", narration.paragraphs());
}

#[test]
fn a_change_of_selection_is_announced_alone() {
    assert_eq!(
        news_after(&mut Scene::named("works_cards").stage(), "2"),
        "Selected: 2 Terraces Your people can farm 3210 acres, up from 2140. have 1 of 2"
    );
    let news = news_after(&mut Scene::named("menu").stage(), "Down");
    assert!(news.contains("Selected: Outliers") && !news.contains("History"), "{news}");
    assert_eq!(news_after(&mut Scene::named("menu").stage(), "x"), "");
}

#[test]
fn a_popup_and_a_new_report_are_announced_whole() {
    let mut rig = Rig::playing("chaco1:standard:8:-46,2000,954");
    let news = news_after(&mut rig, "999 Enter");
    assert!(
        news.starts_with("O honorable leader") && news.ends_with("at most 114 acres."),
        "{news}"
    );
    let news = news_after(rig.press("Enter Advice y"), "Enter");
    assert!(news.contains("In the year 1002, 0 people starved to death, 0 people left our nation, 1 people entered"), "{news}");
}

#[test]
fn the_table_of_years_is_read_after_the_reports_beside_it() {
    for scene in ["chaco_drought", "chaco_end", "chaco_replay"] {
        let mut rig = Scene::named(scene).stage();
        let narration = rig.resize(Size::new(130, 50)).shows("Year People").narration();
        let paragraphs = narration.paragraphs();
        let table =
            paragraphs.iter().position(|text| text.starts_with("Year People Acres")).unwrap();
        assert!(paragraphs[table].contains("1001 101 954 2874 3 25"), "{paragraphs:?}");
        assert!(paragraphs[table - 1].contains("people starved to death, "), "{paragraphs:?}");
        assert_eq!(paragraphs.concat().matches("1001 101 954").count(), 1);
    }
}
