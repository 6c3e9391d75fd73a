//! The README's pictures are the app's own frames. `UPDATE_PICTURES=1` draws them afresh.

mod svg;

use std::path::Path;
use std::time::Duration;
use std::{env, fs};

use ratatui::layout::Size;

use super::home::Home;
use super::rig::{FARMERS, Rig, after};
use super::scenes::Scene;
use svg::Shot;

fn check(name: &str, shots: &[Shot]) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("assets/pictures/{name}.svg"));
    let picture = svg::film(shots);
    if env::var_os("UPDATE_PICTURES").is_some() {
        fs::write(&path, &picture).unwrap();
    }
    let is_current = fs::read_to_string(&path).unwrap() == picture;
    assert!(is_current, "{name} is out of date: run `UPDATE_PICTURES=1 cargo test pictures`");
}

fn shot(rig: &Rig, milliseconds: u64) -> Shot {
    Shot { buffer: rig.buffer().clone(), lasts: Duration::from_millis(milliseconds) }
}

#[test]
fn the_stills_show_todays_screens() {
    for name in ["chaco_drought", "works_end", "works_review_year", "nearly_end"] {
        check(&name.replace('_', "-"), &[shot(&Scene::named(name).stage(), 0)]);
    }
}

#[test]
fn the_film_shows_three_years_of_great_works() {
    let code = after(FARMERS, 14);
    let mut rig = Home::with_first_try(&code).play(&code);
    let mut shots = vec![shot(rig.resize(Size::new(110, 32)), 1500)];
    for keys in ["4", "Enter", "1", "Enter"].repeat(3) {
        rig.tap(keys);
        while rig.app.is_animating(rig.now) {
            shots.push(shot(&rig, 100));
            rig.wait(Duration::from_millis(100));
        }
        shots.push(shot(rig.settle(), 900));
    }
    shots.push(shot(&rig, 3000));
    check("great-works", &shots);
}
