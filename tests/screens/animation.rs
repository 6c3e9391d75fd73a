//! Animations, drawn at any moment that a test chooses.

use std::time::Duration;

use ratatui::layout::Size;

use super::rig::{CHACO, FARMERS, Rig, after};

const STEP: Duration = Duration::from_millis(25);

/// How long the animation lasted, and how many different frames it showed.
fn watch(rig: &mut Rig) -> (Duration, usize) {
    let (began, mut frames) = (rig.now, vec![rig.buffer().clone()]);
    while rig.app.is_animating(rig.now) {
        frames.push(rig.wait(STEP).buffer().clone());
    }
    frames.dedup();
    (rig.now - began, frames.len())
}

#[test]
fn a_year_passes_in_under_a_second_and_is_saved_before_it_begins() {
    let mut rig = Rig::playing(&after(CHACO, 3));
    rig.tap("Advice y Enter").shows("In the year 1004,");
    assert_eq!(rig.home.codes(), [after(CHACO, 4)]);
    let (time, frames) = watch(&mut rig);
    assert!(time < Duration::from_secs(1) && frames > 15, "{time:?} {frames}");
}

#[test]
fn nearly_plays_out_within_two_seconds() {
    let mut rig = Rig::playing("nearly1:77:100:0");
    rig.tap("a").shows("Turn 0");
    let (time, frames) = watch(&mut rig);
    assert!(time <= Duration::from_secs(2) && frames > 30, "{time:?} {frames}");
    rig.shows("value 0");
}

#[test]
fn a_key_ends_the_motion_and_does_its_own_job() {
    let mut rig = Rig::playing(&after(CHACO, 3));
    rig.tap("Advice y Enter").wait(STEP).tap("7");
    assert!(!rig.app.is_animating(rig.now) && rig.fields()[0] == "7");
}

#[test]
fn without_motion_each_result_is_shown_at_once() {
    let mut rig = Rig::playing(&after(CHACO, 3));
    rig.app.is_animated = false;
    rig.tap("Advice y Enter").shows("A horrible drought");
    assert!(!rig.app.is_animating(rig.now));
}

#[test]
fn every_moment_of_a_reign_can_be_drawn_at_any_size() {
    for size in [Size::new(60, 18), Size::new(80, 24), Size::new(130, 44)] {
        let mut rig = Rig::playing(&after(FARMERS, 0));
        rig.resize(size);
        for _ in 0..20 {
            assert!(watch(rig.tap("Advice y Enter")).0 > Duration::ZERO);
        }
        rig.shows("You are revered");
    }
}
