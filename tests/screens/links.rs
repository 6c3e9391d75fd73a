//! One rule for links, codes and cards, on the page and under Enter a code.

use jiff::civil::date;

use super::home::Home;
use super::navigation::with_years_played;
use super::rig::{
    CHACO, NARROW, Rig, STANDARD, TO_CODE_ENTRY, TO_HISTORY, TRADERS, after, playing,
};
use crate::arcade::Launch;
use crate::engine::kind::Kind;
use crate::model::deal;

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

#[test]
fn continue_leads_back_to_a_game_that_was_asked_for_even_before_a_move() {
    for (sent, shown) in [("works1:9", "seed 9"), ("nearly1:7:35:0", "seed 7"), (TRADERS, "seed 2")]
    {
        for keys in ["", "Enter"].into_iter().take(if sent.starts_with('n') { 1 } else { 2 }) {
            both_ways(
                || with_years_played(3),
                sent,
                |rig| {
                    let screen = rig.press(keys).text();
                    rig.press("Esc").shows("▸ Continue").shows(shown);
                    // A game that the menu dealt, and that is left untouched, does not displace it.
                    rig.press("Down Down Enter Enter Esc Home").shows(shown);
                    assert_eq!(rig.press("Enter").text(), screen);
                },
            );
        }
    }
    for retry in ["r", "v Right Right r"] {
        let mut rig = with_years_played(10).play(CHACO);
        let screen = rig.press(retry).text();
        assert_eq!(rig.press("Esc").shows("▸ Continue").press("Enter").text(), screen);
    }
}

#[test]
fn an_accepted_challenge_gives_the_daily_its_rival_in_any_window() {
    let home = Home::new();
    let rival = deal::daily(Kind::Chaco, date(2026, 12, 25)).unwrap().advisors();
    home.open_in_browser().follow_link(&rival.to_string());
    let mut rig = home.open(Launch::Menu);
    rig.shows("▸ Continue").press("End Up Up Up Enter Enter").shows("the score to beat is 1362");
    rig.press("Enter").press(A_YEAR).shows("1362 to beat").lacks("retry");
    assert_eq!(home.files().len(), 1);
}

#[test]
fn a_second_friends_link_says_that_it_replaces_the_rival() {
    both_ways(Home::new, CHACO, |rig| {
        rig.lacks("in place of").follow_link(CHACO).lacks("in place of");
        rig.follow_link("chaco1:standard:8:0,0,0").shows("in place of the one who scored 1004");
        rig.shows("the score to beat is 0");
    });
}

#[test]
fn every_retry_says_so_in_its_header_and_before_it_is_deleted() {
    let header = |rig: &Rig| rig.text().lines().next().unwrap().to_owned();
    for (code, keys) in [
        ("nearly1:456:35:0", "Space"),
        (SEED, A_YEAR),
        ("works1:8", "1 Enter"),
        ("outliers1:wash-masons:8", "1 Enter"),
    ] {
        let home = Home::new();
        for is_retry in [false, true] {
            let mut rig = home.open(playing(code));
            for keys in ["", if rig.has("Enter begin") { "Enter" } else { "" }, keys] {
                for size in [NARROW, STANDARD] {
                    assert_eq!(header(rig.resize(size)).contains("retry"), is_retry, "{code}");
                }
                rig.press(keys);
            }
            rig.press("Esc").press(TO_HISTORY).press("d");
            assert_eq!(rig.has("retry Delete this game"), is_retry, "{}", rig.text());
        }
    }
    assert!(!header(&Rig::playing(CHACO)).contains("retry"));
}
