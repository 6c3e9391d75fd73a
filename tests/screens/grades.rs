//! The grades that are shown during a game with works, and the stars that they lead to.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::home::Home;
use super::rig::{CHACO, NARROW, Rig, STANDARD, after, playing};
use crate::engine::canyon::Canyon;
use crate::engine::reign::Reign;
use crate::games::works::words;

const START: &str = "outliers1:wash-masons:8";

#[test]
fn the_grade_follows_the_report_and_nothing_moves_when_it_arrives() {
    for size in [STANDARD, NARROW] {
        let mut rig = Rig::playing("works1:8");
        rig.app.is_animated = false;
        let before = rig.resize(size).press("4 Enter").tap("Enter").shows("In 1001").text();
        let after = rig.lacks("better").settle().shows("A canal would have been about").text();
        let changed = before.lines().zip(after.lines()).filter(|(old, new)| old != new);
        assert!(changed.clone().all(|(old, _)| old.is_empty() || old.contains('·')), "{after}");
        let news = rig.narration().paragraphs().join(" ");
        assert!(news.contains("A canal would have been about"), "{news}");
    }
    Rig::playing(&after(CHACO, 2)).lacks("sound").lacks("●");
}

#[test]
fn a_poor_plan_is_named_and_so_are_two_poor_choices() {
    Rig::playing("works1:8").press("1 Enter 4 Enter").shows("The suggested plan was about");
    Rig::playing("works1:8").press("4 Enter 4 Enter").shows("points, and your plan");
    Rig::playing("works1:8").press("1 Enter Enter").shows("● A sound year: you chose well.");
}

#[test]
fn the_report_the_cards_the_marks_and_the_grade_all_fit() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for (seed, canyon) in (1..).zip(Canyon::all()).step_by(2) {
        let mut rig = Rig::playing(&Reign::new(canyon.scenario(), seed).to_string());
        for _ in 0..9 {
            rig.press(&format!("{} Enter Enter", random.random_range(1..=3)));
            let game = rig.app.game().unwrap();
            let Some(reign) = game.reign().filter(|reign| reign.awaits_work()) else { break };
            for size in [NARROW, STANDARD] {
                rig.resize(size).shows("within reach").shows("Land price");
                rig.shows(&format!("In {} ", reign.nation().year()));
                assert!(rig.has("sound") || rig.has("better."), "{}", rig.text());
            }
            rig.resize(NARROW);
            reign.offer().into_iter().for_each(|work| _ = rig.shows(&words::effect(work, reign)));
        }
    }
}

#[test]
fn outliers_states_its_goal_and_counts_the_stars_within_reach() {
    let mut rig = Rig::new(playing(START));
    rig.shows("Your goal is to earn stars").lacks("revered").lacks("no stars").press("Enter");
    for stars in ["3 stars", "2 stars", "1 star", "No star"] {
        rig.shows(&format!("{stars} within reach")).lacks("to be").press("1 Enter 4 Enter");
    }
}

#[test]
fn a_retry_and_an_advised_game_say_from_the_start_that_they_earn_no_stars() {
    let home = Home::new();
    home.play(START).shows("3 stars within").press("Advice n").shows("No stars after advice");
    home.open(playing(START)).shows("saw advice earns no stars").press("Enter 1 Enter Enter");
    let mut rig = home.open(playing(START));
    rig.shows("A retry earns no stars").press("Enter").shows("No stars in a retry");
    rig.press("1 Enter Enter").resize(NARROW).shows("No stars in a retry");
}
