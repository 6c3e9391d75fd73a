//! The four plans of a game with works.

use ratatui::layout::Size;

use super::rig::{FARMERS, NARROW, Rig, STANDARD, TRADERS, after};
use crate::engine::canyon::Canyon;
use crate::engine::kind::Kind;
use crate::engine::reign::{Move, Plan, Reign, Work};
use crate::games::works::effect;
use crate::games::works::plans::{self, Prospect};
use crate::model::review::Review;

#[test]
fn a_year_is_a_number_and_two_enters_and_the_suggestion_is_not_advice() {
    let mut rig = Rig::playing("works1:8");
    rig.press("1 Enter").shows("┗ suggested").press("Enter Enter").shows("Press 1 to 4 to select");
    rig.press("2 Enter 4 Enter");
    assert_eq!(rig.home.codes(), ["works1:8:canal:-46,2000,954:groves:-954,2020,0"]);
    assert!(!rig.home.entries()[0].is_advised());
}

#[test]
fn the_suggested_plan_never_loses_points_in_any_canyon() {
    for canyon in Canyon::all().step_by(3) {
        let mut rig = Rig::playing(&Reign::new(canyon.scenario(), 8).to_string());
        let game = rig.press(&"2 Enter Enter ".repeat(10)).app.game().unwrap();
        let review = Review::of(game.reign().unwrap());
        assert!(review.years.len() > 3, "{game}");
        assert!(review.years.iter().all(|year| year.lost_by_decision == 0), "{game}");
    }
}

#[test]
fn a_plan_is_drawn_once_and_each_of_its_numbers_selects_it() {
    for size in [STANDARD, NARROW, Size::new(60, 18)] {
        let mut rig = Rig::playing("works1:8:canal");
        rig.resize(size)
            .shows("1 or 2 Farm,")
            .lacks("store maize")
            .shows("suggested")
            .press("4 2 Enter");
        assert_eq!(rig.home.codes(), ["works1:8:canal:-46,2000,954"]);
    }
    let mut rig = Rig::playing("works1:8:canal");
    rig.resize(NARROW).shows("Each feeds everyone.").shows("Worth next year, in bushels");
    rig.shows("Sell 46 acres, and plant 954 acres.");
}

#[test]
fn above_the_plans_stand_todays_price_and_next_years() {
    Rig::playing("works1:8:canal")
        .shows("An acre costs 20 bushels today. The average price is 21.5.");
    Rig::playing(&after(TRADERS, 5))
        .resize(Size::new(60, 18))
        .shows("An acre costs 23 today, and 20 next year. It will yield 8. Rats will eat 24%.");
    Rig::playing(&after(FARMERS, 19)).shows("and the score counts it as 20.");
}

#[test]
fn each_plan_has_its_total_which_replaces_its_parts_in_a_small_window() {
    // 1279 acres at 21.5 are 27498 bushels.
    let mut rig = Rig::playing(&after(FARMERS, 5));
    rig.shows("The totals count an acre as 21.5 bushels.")
        .shows("1279 acres")
        .shows("+ 8827 maize")
        .shows("= 36325 total");
    rig.resize(Size::new(60, 18)).shows("Buy 123 1279 36325").lacks("8827");
}

#[test]
fn a_lookouts_card_mentions_a_drought_only_while_one_can_come() {
    let lookout = |code: &str| {
        let reign = Reign::from_code(Kind::Works, code).unwrap();
        effect::in_full(Work::Lookout, &reign)
    };
    let with_drought = Kind::Works.reign(8).unwrap().advisors().after_years(4).to_string();
    assert!(lookout("works1:8").contains("64%") && !lookout(&with_drought).contains("drought"));
}

#[test]
fn f_opens_the_fields_on_the_selected_plan_and_they_have_no_hints() {
    let mut rig = Rig::playing("works1:8:canal");
    assert_eq!(rig.press("f Tab").lacks("m suggests").fields(), ["0", "46", "2000", "954"]);
    assert_eq!(rig.press("Esc 3 f").fields(), ["50", "0", "2000", "0"]);
    rig.press("7 Enter Enter Enter Enter");
    assert_eq!(rig.home.codes(), ["works1:8:canal:7,2000,0"]);
}

#[test]
fn the_advisor_takes_a_plan_and_under_a_forecast_each_card_comes_true() {
    let mut forecasts = 0;
    for reign in (1..=40).map(|seed| Kind::Works.reign(seed).unwrap().advisors()) {
        for year in 0..reign.years_played() {
            let then = reign.rewound(2 * year + 1);
            assert!(plans::giving(reign.decisions()[year], then.nation()).is_some());
            let known = Prospect::all(then.nation())
                .into_iter()
                .filter(|_| then.nation().forecast().is_some());
            for Prospect { decision, acres, maize, .. } in known {
                let mut played: Reign = then.clone();
                played.play(Move::Decide(decision)).unwrap();
                assert_eq!((played.nation().acres(), played.nation().maize()), (acres, maize));
                forecasts += 1;
            }
        }
    }
    assert!(forecasts > 20 * Plan::ALL.len());
}

#[test]
fn the_wheel_and_shift_tab_never_change_a_choice() {
    for width in [40, 60, 80, 130] {
        for keys in ["Up", "Down", "Down Down Down", "Up Down", "Up Up Down Down Down", "Shift-Tab"]
        {
            let mut rig = Rig::playing("works1:8");
            rig.resize(Size::new(width, 24)).press(keys).press("Enter");
            assert!(rig.home.codes().is_empty(), "{keys}");
            rig.press("1").press(keys).press("Enter").press(keys).press("Enter");
            assert_eq!(rig.home.codes(), ["works1:8:canal:-46,2000,954"], "{keys}");
        }
    }
}
