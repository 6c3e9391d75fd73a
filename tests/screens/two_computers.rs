//! Games move between two computers, and nothing that was earned is lost on the way.

use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::home::Home;
use super::reigns::keys_of;
use super::rig::{CHACO, after};
use crate::arcade::Launch;
use crate::engine::kind::Kind;
use crate::engine::reign::{Move, Reign};
use crate::games::outliers::Stars;
use crate::model::deal;
use crate::model::review::Rating;
use crate::saves::transfer::{self, Import};
use crate::saves::{Change, Dailies, Opening, Records, Session};

const SEED: &str = "chaco1:standard:8";
const A_YEAR: &str = "m Enter m Enter m Enter m Enter ";

/// Returns what the import says.
fn send_games(from: &Home, to: &Home) -> String {
    let store = to.store();
    let mut import = Import::new(&store);
    import.merge(transfer::export(&from.entries()).unwrap().as_bytes()).unwrap();
    import.to_string()
}

fn dailies(home: &Home) -> Dailies {
    let store = home.store();
    Dailies::load(&store, store.clock.today())
}

/// The streak, the best skill, the first tries' moves, and each canyon's sound years and best score.
fn achievements(home: &Home) -> Vec<Option<i64>> {
    let entries = home.entries();
    let (records, stars) = (Records::of(Kind::Outliers, &entries), Stars::of(&entries));
    let mut figures = vec![Some(dailies(home).streak as i64), records.best_skill().map(i64::from)];
    figures.push(Some(entries.iter().filter(|entry| !entry.is_retry).count() as i64));
    for scenario in Kind::Outliers.scenarios() {
        figures.push(stars.most_sound(scenario.canyon().unwrap()).map(i64::from));
        figures.push(records.best_score(scenario).map(i64::from));
    }
    figures
}

/// Opens a game on the seed of `start` in one of several ways, and makes some moves in it.
fn play_a_little(home: &Home, start: &Reign, random: &mut Xoshiro256PlusPlus) {
    let unfinished = home.entries().into_iter().filter(|entry| !entry.game().is_finished());
    let opening = match (random.random_range(0..8), Vec::from_iter(unfinished).choose(random)) {
        (0, _) => Opening::New(start.clone().into()),
        (1, _) => Opening::Challenge(start.advisors()),
        (2..6, Some(entry)) => Opening::Saved(Box::new(entry.stored.clone())),
        _ => Opening::First(start.clone()),
    };
    let (game, mut session) = Session::open(&home.store(), opening);
    let mut reign = game.reign().unwrap().clone();
    for _ in 0..random.random_range(0..24) {
        if reign.outcome().is_some() {
            break;
        }
        if random.random_bool(0.02) {
            session.save(reign.clone(), Change::Advice);
        }
        let work = reign.offer().choose(random).copied().filter(|_| random.random_bool(0.1));
        reign.play(work.map_or(reign.advice(), Move::Build)).unwrap();
        // Two releases may grade the same game differently, so any rating will do.
        let rating =
            Rating { skill: random.random_range(-99..99), sound: random.random_range(6..11) };
        let change =
            if reign.outcome().is_some() { Change::LastMove(rating) } else { Change::Move };
        session.save(reign.clone(), change);
    }
}

#[test]
fn no_import_and_no_move_lowers_the_stars_the_records_or_the_streak() {
    let mut shared_seeds = 0;
    for seed in 0..60 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let homes = [Home::new(), Home::new()];
        let daily = deal::daily(Kind::Outliers, dailies(&homes[0]).today).unwrap();
        let starts = [daily, Kind::Outliers.reign(8).unwrap()];
        for step in 0..16 {
            homes.iter().for_each(|home| home.pass(Duration::from_secs(60)));
            let here = random.random_range(0..2);
            let before = achievements(&homes[here]);
            if random.random_bool(0.4) {
                send_games(&homes[1 - here], &homes[here]);
                assert!(send_games(&homes[1 - here], &homes[here]).starts_with("0 new"));
            } else {
                play_a_little(&homes[here], starts.choose(&mut random).unwrap(), &mut random);
            }
            let now = achievements(&homes[here]);
            assert!(now.iter().zip(&before).all(|(now, before)| now >= before), "{seed}, {step}");
        }
        let first_tries = homes[0].entries().iter().filter(|entry| !entry.is_retry).count();
        shared_seeds += usize::from(first_tries > starts.len());
    }
    assert!(shared_seeds > 20, "{shared_seeds}");
}

#[test]
fn the_first_try_that_has_got_furthest_stands_for_its_seed() {
    let (phone, laptop) = (Home::new(), Home::new());
    let to_daily = "End Up Up Up Enter Enter Enter";
    phone.open(Launch::Menu).press(to_daily).press(A_YEAR);
    laptop.pass(Duration::from_secs(60));
    laptop.open(Launch::Menu).press(to_daily).press(&A_YEAR.repeat(10));
    let finished = laptop.entries().remove(0).game().clone();
    for (from, to) in [(&phone, &laptop), (&laptop, &phone)] {
        send_games(from, to);
        assert_eq!(dailies(to).todays(Kind::Chaco).unwrap().game(), &finished);
        let link = finished.rewound(0).to_string();
        assert_eq!(to.open_in_browser().follow_link(&link).app.game().as_ref(), Some(&finished));
        assert!(to.entries().iter().all(|entry| !entry.is_retry));
    }
}

#[test]
fn an_import_brings_a_rival_and_advice_to_a_known_game_but_no_advice_to_a_finished_one() {
    for (years_here, takes_advice) in [(1, true), (2, true), (5, true), (10, false)] {
        let (here, there) = (Home::new(), Home::new());
        let mut rig = here.play(SEED);
        rig.press(A_YEAR);
        send_games(&here, &there);
        rig.press(&A_YEAR.repeat(years_here - 1));
        there.open_in_browser().follow_link(CHACO).press(A_YEAR).press("Advice n");
        assert_eq!(send_games(&there, &here), "1 new, 0 known, 0 refused.");
        let [entry] = &here.entries()[..] else { panic!("{:?}", here.codes()) };
        assert_eq!((entry.rival().is_some(), entry.is_advised()), (true, takes_advice));
        assert_eq!(send_games(&there, &here), "0 new, 1 known, 0 refused.");
    }
}

#[test]
fn a_longer_copy_keeps_the_rival_that_the_game_has_here() {
    let (here, there) = (Home::new(), Home::new());
    here.play(SEED).press(A_YEAR);
    send_games(&here, &there);
    here.open_in_browser().follow_link(CHACO);
    there.open(Launch::Menu).press("Enter").press(A_YEAR);
    send_games(&there, &here);
    here.open(Launch::Menu).press("Enter").shows("3 of 10").shows("1004 to beat");
}

#[test]
fn a_challenge_from_elsewhere_makes_no_first_try_of_a_seed_that_is_known_here() {
    let (here, there) = (Home::new(), Home::new());
    here.play(SEED).press("Advice y Enter");
    there.pass(Duration::from_secs(60));
    there.open_in_browser().follow_link(CHACO);
    send_games(&there, &here);
    here.play(SEED).shows("retry").press("Advice y Enter");
    let played =
        here.entries().into_iter().filter(|entry| entry.game().to_string() == after(CHACO, 1));
    assert_eq!(played.filter(|entry| entry.is_retry).count(), 1);
}

#[test]
fn of_two_finished_first_tries_the_higher_score_stands_for_the_seed() {
    let (early, late) = (Home::new(), Home::new());
    early.play(SEED).press("Enter Enter Enter Enter y");
    late.pass(Duration::from_secs(60));
    late.play(SEED).press(&keys_of(CHACO));
    send_games(&early, &late);
    late.open_in_browser().follow_link(SEED).shows("= 1004");
}

#[test]
fn a_finished_game_arrives_unadvised_whatever_was_asked_of_an_old_copy() {
    let (here, there) = (Home::new(), Home::new());
    let mut rig = there.play(SEED);
    rig.press(A_YEAR);
    send_games(&there, &here);
    rig.press(&A_YEAR.repeat(9));
    here.open(Launch::Menu).press("Enter Advice n");
    send_games(&there, &here);
    assert!(
        matches!(&here.entries()[..], [entry] if entry.game().is_finished() && !entry.is_advised())
    );
}
