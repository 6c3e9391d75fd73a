//! How every scene looks: at 80×24, at other sizes, without colour and in ASCII.

use ratatui::buffer::Cell;
use ratatui::layout::Size;
use ratatui::style::{Color, Modifier};

use super::rig::{NARROW, Rig, STANDARD};
use super::scenes::{self, Scene};

const UNPLAYABLE: [Size; 6] = [
    Size::new(0, 0),
    Size::new(1, 1),
    Size::new(3, 80),
    Size::new(39, 24),
    Size::new(59, 23),
    Size::new(60, 17),
];
const PLAYABLE: [Size; 11] = [
    NARROW,
    Size::new(44, 40),
    Size::new(59, 24),
    Size::new(60, 18),
    Size::new(60, 120),
    Size::new(400, 18),
    Size::new(110, 21),
    Size::new(120, 40),
    Size::new(200, 55),
    Size::new(400, 120),
    STANDARD,
];

fn is_coloured(cell: &Cell) -> bool {
    cell.fg != Color::Reset || cell.bg != Color::Reset
}

#[test]
fn every_scene_at_every_size_and_in_every_look() {
    let (mut faults, mut narrow_screens) = (Vec::new(), String::new());
    for scene in scenes::all() {
        let mut rig = scene.stage();
        let before = rig.buffer().clone();
        assert!(before.content.iter().any(is_coloured));
        for size in UNPLAYABLE {
            assert!(rig.resize(size).has("needs 40×24 or 60×18") || size.width <= 3);
        }
        let fault = |size| {
            rig.resize(size);
            let missing: Vec<_> = scene.needs_at(size).filter(|text| !rig.has(text)).collect();
            (!missing.is_empty())
                .then(|| format!("{} lacks {missing:?} at {size}:\n{}", scene.name, rig.text()))
        };
        faults.extend(PLAYABLE.into_iter().find_map(fault));
        assert_eq!(
            rig.resize(STANDARD).text(),
            text_of(&scene),
            "{} depends on what was drawn before",
            scene.name
        );

        assert!(!has_thousands_separator(&rig.text()), "{}", rig.text());

        // The snapshots are colourless, since in colour much of a landscape is only backgrounds.
        rig.app.mode.is_colourless = true;
        assert!(!rig.settle().buffer().content.iter().any(is_coloured), "{}", scene.name);
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(scene.name, rig.text());
        });

        narrow_screens += &format!("{}\n{}\n", scene.name, rig.resize(NARROW).text());
        rig.resize(STANDARD);

        let questions = rig.text().matches('?').count();
        rig.app.mode.is_ascii = true;
        let ascii = rig.settle().text();
        assert!(ascii.is_ascii() && ascii.matches('?').count() == questions, "{ascii}");
    }
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!("every_scene_at_40x24", narrow_screens);
    });
    assert!(faults.is_empty(), "{}", faults.concat());
}

/// A game code has commas between its numbers, and is known by its colons.
fn has_thousands_separator(text: &str) -> bool {
    let is_separator = |run: &[u8]| matches!(run, [b'0'..=b'9', b',', b'0'..=b'9']);
    let mut words = text.split_whitespace().filter(|word| !word.contains(':'));
    words.any(|word| word.as_bytes().windows(3).any(is_separator))
}

fn text_of(scene: &Scene) -> String {
    scene.stage().text()
}

#[test]
fn in_ascii_the_verdict_is_spelled_where_it_cannot_be_drawn() {
    let mut rig = Scene::named("chaco_end").stage();
    rig.app.mode.is_ascii = true;
    rig.settle().shows("R E V E R E D 1 0 0 4");
}

#[test]
fn nothing_of_the_ending_shows_around_the_share_card() {
    let text = Scene::named("chaco_share").stage().text();
    assert!(!text.contains(['▀', '▄', '█']) && !text.contains("You are"), "{text}");
}

#[test]
fn a_landscape_has_no_upper_half_blocks_which_leave_hairlines() {
    let rig = Scene::named("chaco_drought").stage();
    assert!(rig.has("▄") && !rig.has("▀"));
}

#[test]
fn in_a_window_too_small_the_game_waits() {
    let mut rig = Rig::playing("nearly1:456:35:0");
    rig.resize(Size::new(59, 18))
        .press("Space a Esc ?")
        .resize(STANDARD)
        .shows("Turn 0 · value 35");
}

#[test]
fn without_colour_focus_and_selection_still_show() {
    let reversed = |name| {
        let mut rig = Scene::named(name).stage();
        rig.app.mode.is_colourless = true;
        let cells = rig
            .settle()
            .buffer()
            .content
            .iter()
            .filter(|cell| cell.modifier.contains(Modifier::REVERSED));
        cells.map(Cell::symbol).collect::<String>()
    };
    assert_eq!(reversed("menu").trim(), "▸ Great Works");
    assert!(reversed("works_cards").contains("3 Lookout"));
    Scene::named("chaco_first_year").stage().shows("┏ Sell").shows("╭ Feed");
}

#[test]
fn every_work_changes_the_canyon_when_it_is_built() {
    use crate::engine::reign::Work;
    use crate::engine::works::Game;
    for &work in Work::ALL {
        let mut game = (1..).map(Game::new).find(|game| game.offer().contains(&work)).unwrap();
        game.build(work).unwrap();
        let mut rig = Rig::playing(&super::rig::after(&game.to_string(), 0));
        let card = game.rewound(0).offer().iter().position(|&offered| offered == work).unwrap() + 1;
        let canyon = |rig: &Rig| rig.buffer().content[80..12 * 80].to_vec();
        let unbuilt = canyon(rig.tap(&format!("{card} Enter")));
        assert!(canyon(rig.settle()) != unbuilt, "{work}");
    }
}
