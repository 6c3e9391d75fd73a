//! One rule for links, codes and cards, on the page and under Enter a code.

use super::home::Home;
use super::navigation::with_years_played;
use super::rig::{CHACO, Rig, TO_CODE_ENTRY, after};
use crate::arcade::Launch;

const SEED: &str = "chaco1:standard:8";
const A_YEAR: &str = "Advice y Enter";

/// Opens `code` once as a link and once as a paste in a terminal, each in a home of its own.
fn both_ways(home: fn() -> Home, code: &str, check: impl Fn(&mut Rig)) {
    check(home().open_in_browser().follow_link(code));
    check(home().open(Launch::Menu).press(TO_CODE_ENTRY).paste(code).press("Enter"));
}

#[test]
fn a_seed_that_was_begun_opens_the_players_own_game() {
    let card =
        format!("Chaco Canyon, seed 8\n900 respected, skill -9\n🟢\nhttps://example.org/#{SEED}");
    for sent in [SEED, &card, &after(CHACO, 1), &after(CHACO, 3)] {
        both_ways(
            || with_years_played(3),
            sent,
            |rig| {
                rig.shows("4 of 10").shows("your own game has resumed").press(A_YEAR);
                assert_eq!(rig.home.codes(), [after(CHACO, 4)]);
            },
        );
    }
    for sent in [SEED, &card, CHACO] {
        both_ways(
            || with_years_played(10),
            sent,
            |rig| {
                rig.shows("This is your own game").shows("= 1004").lacks("a tie");
                rig.press("r").shows("1 of 10");
            },
        );
    }
}

#[test]
fn a_challenge_joins_the_game_under_way_and_so_does_a_second_one() {
    both_ways(
        || with_years_played(3),
        CHACO,
        |rig| {
            rig.shows("4 of 10").shows("1004 to beat").lacks("retry");
            rig.home.open(Launch::Menu).press("Enter").shows("1004 to beat");
            rig.press(A_YEAR).follow_link("chaco1:standard:8:0,0,0").shows("5 of 10");
            rig.press(&format!("{A_YEAR} ").repeat(6)).shows("Score 1004 to 0");
            assert!(matches!(&rig.home.entries()[..], [entry] if !entry.is_retry));
            assert_eq!(rig.home.files().len(), 1);
        },
    );
}

#[test]
fn a_challenge_names_the_score_to_beat_and_later_resumes() {
    both_ways(Home::new, CHACO, |rig| {
        rig.shows("the score to beat is 1004").press("Enter").press(A_YEAR);
        rig.follow_link(CHACO).shows("2 of 10").shows("game has resumed").lacks("retry");
        assert_eq!(rig.home.codes().len(), 1);
    });
}

#[test]
fn an_unfinished_game_gives_nothing_away_until_the_player_has_chosen() {
    let theirs = after(CHACO, 5);
    both_ways(Home::new, &theirs, |rig| {
        rig.shows("Chaco standard, seed 8").shows("▸ Play this seed from the start");
        rig.lacks("1005").lacks("drought").press("Enter Enter").shows("1 of 10").press(A_YEAR);
        assert!(rig.home.files()[0].contains(r#""first_try":true"#));
    });
    both_ways(Home::new, &theirs, |rig| _ = rig.press("Down Enter").shows("replay, move 0 of 5"));
    both_ways(Home::new, &theirs, |rig| {
        rig.press("End Enter").shows("6 of 10").press(A_YEAR);
        assert!(rig.home.files()[0].contains(r#""first_try":false"#));
    });
    both_ways(|| with_years_played(3), &theirs, |rig| _ = rig.press("Enter").shows("4 of 10"));
}

#[test]
fn a_second_paste_replaces_the_first() {
    let mut rig = Rig::new(Launch::Menu);
    rig.press(TO_CODE_ENTRY).paste(CHACO).paste("works1:8").shows("✓ Great Works, seed 8");
}
