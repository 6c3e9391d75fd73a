//! The grades that are shown during a game with works, and the stars that they lead to.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::home::Home;
use super::rig::{CHACO, NARROW, OUTLIERS, Rig, STANDARD, TRADERS, after, playing};
use crate::engine::canyon::Canyon;
use crate::engine::coach::GradedYear;
use crate::engine::kind::Kind;
use crate::engine::reign::{Reign, Work};
use crate::games::reign::grades;
use crate::games::works::{effect, words};

const START: &str = "outliers1:wash-masons:8";

#[test]
fn the_grade_follows_the_report_and_nothing_moves_when_it_arrives() {
    for size in [STANDARD, NARROW] {
        let mut rig = Rig::playing("works1:8");
        rig.app.is_animated = false;
        let before = rig.resize(size).press("4 Enter").tap("Enter").shows("In 1000").text();
        let after = rig.lacks("1000 was").settle().shows("1000 was a").shows("canal best").text();
        let changed = before.lines().zip(after.lines()).filter(|(old, new)| old != new);
        assert!(changed.clone().all(|(old, _)| old.is_empty() || old.contains('·')), "{after}");
        let news = rig.narration().paragraphs().join(" ");
        assert!(news.contains("canal best") && news.contains("You own storey."), "{news}");
    }
    Rig::playing(&after(CHACO, 2)).lacks("sound").lacks("●");
}

#[test]
fn a_sound_year_shows_its_points_too_and_a_poor_plan_is_named() {
    let mut rig = Rig::playing("works1:8");
    rig.press("1 Enter Enter").shows("● 1000 was sound. In points: canal best (yours),");
    rig.lacks("Your plan");
    Rig::playing("works1:8").press("1 Enter 4 Enter").shows("(yours),").shows("Your plan lost");
}

/// Everything that the player needs in order to learn from one choice of work, and make the next.
fn assert_shows_the_facts(rig: &mut Rig, reign: &Reign) {
    let year = reign.years_played() - 1;
    let grade = grades::sentences(reign, year, &GradedYear::of(reign, year).unwrap()).join(" ");
    let mut earnings = words::contributions(reign, year);
    earnings.retain(|told| told.work != Work::Lookout);
    for size in [NARROW, STANDARD] {
        rig.resize(size).shows(&grade).shows(&format!("In {} ", 1000 + year));
        rig.shows("Land price").shows(&format!("You own {}.", words::built(reign.nation())));
        earnings.iter().take(2).for_each(|told| _ = rig.shows(&told.sentence));
        assert_eq!(rig.has(" a drought"), reign.latest_report().drought.is_some());
    }
    rig.resize(NARROW);
    for work in reign.offer() {
        let forms = [effect::in_full, effect::in_brief].map(|effect| effect(work, reign));
        assert!(forms.iter().any(|form| rig.has(form)), "{work}:\n{}", rig.text());
    }
}

#[test]
fn the_report_the_grade_the_works_owned_and_the_cards_all_fit() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut years, mut droughts, mut years_without_stars) = (0, 0, 0);
    for (seed, canyon) in (1..).zip(Canyon::all()).step_by(2) {
        let mut rig = Rig::playing(&Reign::new(canyon.scenario(), seed).to_string());
        for _ in 0..9 {
            let [work, plan] = [(); 2].map(|()| random.random_range(1..=3));
            rig.press(&format!("{work} Enter {plan} Enter"));
            let game = rig.app.game().unwrap();
            let Some(reign) = game.reign().filter(|reign| reign.awaits_work()) else { break };
            assert_shows_the_facts(&mut rig, reign);
            years += 1;
            // In the fullest years, a narrow window has no row left for the marks and the stars.
            years_without_stars += usize::from(!rig.has("within reach") && !rig.has("No star"));
            droughts += usize::from(reign.latest_report().drought.is_some());
        }
    }
    assert!(
        droughts > 5 && years_without_stars * 50 < years,
        "{droughts}, {years_without_stars} and {years}"
    );
}

#[test]
fn the_end_screen_shows_the_last_years_points() {
    for code in [TRADERS, OUTLIERS] {
        let mut rig = Rig::playing(code);
        for size in [NARROW, STANDARD] {
            rig.resize(size).shows("1009 was").shows("(yours)");
        }
    }
}

#[test]
fn a_year_has_one_name_in_its_report_its_grade_the_table_and_the_review() {
    let reign = Kind::Works.reign(8).unwrap().advisors();
    let mut rig = Rig::playing(&reign.after_years(4).to_string());
    let table = rig.shows("In 1003 a drought took").shows("1003 was").press("t").text();
    assert!(table.lines().any(|row| row.contains("║ 1003 ") && row.contains("drought")), "{table}");
}

#[test]
fn one_key_starts_the_canyon_anew_once_no_star_is_within_reach() {
    let mut rig = Rig::playing(START);
    rig.press(&"1 Enter 4 Enter ".repeat(2)).press("g").shows("1 star within reach");
    rig.press("1 Enter 4 Enter")
        .shows("Press g for a new game")
        .resize(NARROW)
        .shows("g: new game");
    let left = rig.app.game().unwrap();
    let new = rig.press("g").shows("Your goal").app.game().unwrap();
    assert!(new.canyon() == left.canyon() && new.seed() != left.seed() && new.moves() == 0);
    assert_eq!(rig.home.codes(), [left.to_string()]);
}

#[test]
fn outliers_states_its_goal_and_counts_the_stars_within_reach() {
    let mut rig = Rig::new(playing(START));
    rig.shows("Your goal is to earn stars")
        .shows("That score counts")
        .lacks("Great Works")
        .lacks("revered")
        .lacks("no stars")
        .press("Enter");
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

#[test]
fn a_years_page_begins_with_the_position_and_gives_its_luck_in_points() {
    let reign = Reign::from_code(Kind::Works, TRADERS).unwrap();
    let mut rig = Rig::playing(TRADERS);
    rig.resize((80, 50).into()).press("v");
    for year in 0..10 {
        let (nation, luck) = (reign.reports()[year].nation, reign.appraise(year).unwrap().luck);
        rig.press("Right").shows(&format!(
            "Start {} people, {} acres, {} maize. Land cost {}. You owned {}",
            nation.people(),
            nation.acres(),
            nation.maize(),
            nation.price(),
            words::built(&nation),
        ));
        rig.shows(&format!("Year {}", 1000 + year)).shows(&format!("Luck {luck:+} points."));
    }
}
