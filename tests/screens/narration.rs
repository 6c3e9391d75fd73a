//! What a screen reader is given on the page.

use ratatui::buffer::Cell;
use ratatui::layout::{Rect, Size};
use ratatui::style::Modifier;

use super::rig::{NARROW, Rig, STANDARD};
use super::scenes::{self, Scene};
use crate::ui::theme;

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
fn the_review_is_read_by_years_and_the_atlas_by_rows() {
    let mut rig = Scene::named("chaco_end").stage();
    let news = news_after(rig.press("v Right"), "Right");
    assert!(news.starts_with("Selected: ● 1001 ") && !news.contains("1009"), "{news}");
    let news = news_after(&mut Scene::named("outliers_atlas").stage(), "Right");
    assert!(news.contains("Selected: ") && !news.contains("woods ·"), "{news}");
}

#[test]
fn nothing_is_read_between_the_rows_of_the_atlas() {
    let narration = Scene::named("outliers_atlas").stage().narration();
    let paragraphs = narration.paragraphs();
    let rows: Vec<_> = (0..paragraphs.len()).filter(|&at| paragraphs[at].contains("· ·")).collect();
    assert_eq!(rows, (rows[0]..rows[0] + 5).collect::<Vec<_>>(), "{paragraphs:#?}");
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

#[test]
fn every_screen_says_where_its_boxes_and_its_selection_are() {
    let is_selected = |cell: &Cell| {
        Some(cell.fg) == theme::SELECTED.fg && cell.modifier.contains(Modifier::REVERSED)
    };
    for scene in scenes::all() {
        let mut rig = scene.stage();
        for size in [NARROW, STANDARD, Size::new(60, 18), Size::new(130, 50)] {
            let said = rig.resize(size).narration().paragraphs().join("\n");
            let context = format!("{} at {size}:\n{}\n{said}", scene.name, rig.text());
            assert!(!said.contains('▼'), "{context}");
            // Under a popup or the help, the screen itself is not read.
            if rig.has("╔") {
                continue;
            }
            let outline = &rig.app.screen.outline;
            let is_in = |areas: &[Rect], place| areas.iter().any(|area| area.contains(place));
            let mut has_selection = false;
            for place in rig.buffer().area.positions() {
                let cell = &rig.buffer()[place];
                has_selection |= is_selected(cell);
                assert!(!is_selected(cell) || is_in(&outline.selected, place), "{context}");
                let is_corner = matches!(cell.symbol(), "╭" | "┏");
                assert!(!is_corner || is_in(&outline.parts, place), "{context}");
            }
            assert_eq!(said.contains("Selected: "), has_selection, "{context}");
            assert!(said.matches("Selected: ").count() <= outline.selected.len(), "{context}");
        }
    }
}

#[test]
fn colours_make_no_difference_to_what_is_read() {
    for (scene, selection) in [
        ("works_cards", "Selected: 3 Lookout"),
        ("chaco_starvation", "Selected: No"),
        ("menu_help", "Selected: F1, ? Close this help"),
        ("menu_daily", "Selected: Great Works"),
    ] {
        let mut rig = Scene::named(scene).stage();
        rig.app.mode.is_colourless = true;
        let said = rig.settle().narration().paragraphs().join("\n");
        assert!(said.contains(selection), "{said}");
    }
}
