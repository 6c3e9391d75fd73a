//! How every screen and popup looks: at 80×24, at other sizes, and without colour.

use vt100::{Cell, Color};

use super::pty::{STANDARD, Size, Terminal, command};
use super::scenes::{self, Scene};
use crate::arcade::{Arcade, CANYON};

const UNPLAYABLE: [Size; 6] = [
    Size::new(0, 0),
    Size::new(1, 1),
    Size::new(80, 3),
    Size::new(3, 80),
    Size::new(59, 18),
    Size::new(60, 17),
];
const PLAYABLE: [Size; 6] = [
    Size::new(60, 18),
    Size::new(60, 120),
    Size::new(400, 18),
    Size::new(110, 21),
    Size::new(160, 50),
    Size::new(400, 120),
];

fn cells(terminal: &Terminal) -> impl Iterator<Item = &Cell> {
    let (rows, columns) = terminal.screen().size();
    let row = move |y| (0..columns.get()).filter_map(move |x| terminal.screen().cell(y, x));
    (0..rows.get()).flat_map(row)
}

#[test]
fn every_scene_matches_its_snapshot() {
    for scene in scenes::all() {
        let text = scene.stage().terminal.text();
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(scene.name, text);
        });
    }
}

#[test]
fn every_scene_survives_resizing_and_from_60_by_18_shows_all_that_is_needed() {
    for scene in scenes::all() {
        let terminal = &mut scene.stage().terminal;
        let before = terminal.text();
        for size in UNPLAYABLE {
            terminal.resize(size);
            if size.columns > 3 {
                terminal.shows("60×18 needed");
            }
        }
        for size in PLAYABLE.into_iter().chain([STANDARD]) {
            terminal.resize(size).shows("? help");
            scene.needs.iter().for_each(|text| _ = terminal.shows(text));
        }
        assert_eq!(terminal.text(), before, "{}", scene.name);
    }
}

#[test]
fn in_a_window_too_small_the_game_waits() {
    for size in UNPLAYABLE {
        let arcade = Arcade::new();
        let command = command(&arcade, CANYON, "nearly --seed 456 --start 35");
        let mut terminal = Terminal::start(command, size).await_frame();
        terminal.press("Space a Esc ?").resize(STANDARD).shows("Turn 0 · value 35");
    }
}

#[test]
fn without_colour_focus_and_selection_still_show() {
    let colourless = |name| Scene::named(name).stage_with(|command| command.env("NO_COLOR", "1"));
    let is_coloured =
        |cell: &Cell| cell.fgcolor() != Color::Default || cell.bgcolor() != Color::Default;
    assert!(cells(&Scene::named("menu").stage().terminal).any(is_coloured));
    for scene in scenes::all() {
        assert!(!cells(&colourless(scene.name).terminal).any(is_coloured), "{}", scene.name);
    }

    let reversed = |name| {
        let stage = colourless(name);
        cells(&stage.terminal).filter(|cell| cell.inverse()).map(Cell::contents).collect::<String>()
    };
    assert_eq!(reversed("menu").trim(), "▸ Chaco Canyon");
    assert!(reversed("history").contains("in year 1003, retry"));
    colourless("chaco_first_year").terminal.shows("┏ Feed bushels").shows("╭ Sell acres");
}
