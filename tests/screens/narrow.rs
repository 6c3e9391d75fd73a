//! Small windows: nothing that a player needs for a decision is ever dropped.

use ratatui::layout::Size;

use super::rig::{CHACO, FARMERS, NARROW, OUTLIERS, Rig, TRADERS, after};
use crate::games::works::{effect, plans};
use crate::model::Game;

const LOW: Size = Size::new(60, 18);
/// It has a lookout, and ends just before the last year's plan is chosen.
const MASONS: &str = "outliers1:wash-masons:8:canal:-46,2000,954:granary:31,2020,985:groves:37,2040,1020:\
    turkeys:408,816,1020:groves:200,488,0:clearing:199,496,620:lookout:-1389,552,690:\
    clearing:2514,552,690:clearing:870,552,0:clearing";

#[test]
fn every_work_plan_price_and_forecast_is_in_sight() {
    for code in [FARMERS, TRADERS, OUTLIERS, MASONS] {
        let game: Game = code.parse().unwrap();
        for moves in 0..20 {
            let reign = game.reign().unwrap().rewound(moves);
            let nation = reign.nation();
            let mut needs =
                vec![format!("Maize {}", nation.maize()), format!("Land price {}", nation.price())];
            if !reign.awaits_work() {
                needs.extend(plans::outlook(nation));
                needs
                    .extend(plans::Prospect::all(nation).iter().map(|plan| plan.total.to_string()));
            }
            let mut rig = Rig::playing(&reign.to_string());
            for size in [NARROW, LOW] {
                rig.resize(size);
                needs.iter().for_each(|text| _ = rig.shows(text));
                for work in reign.offer() {
                    let forms = [effect::in_full, effect::in_brief].map(|form| form(work, &reign));
                    assert!(forms.iter().any(|form| rig.has(form)), "{work}:\n{}", rig.text());
                }
            }
        }
    }
}

#[test]
fn a_drought_year_keeps_its_report_its_question_and_the_running_sum() {
    let mut rig = Rig::playing(&after(CHACO, 4));
    rig.resize(NARROW).press("Tab 101");
    rig.shows("A horrible drought struck").shows("worth 17 bushels per acre.");
    rig.shows("wish to sell?").shows("= 2411 left").press("Tab").shows("Each person needs 20");
    rig.press("1000").shows("10 people would starve").press("Tab").shows("10 people would starve");
    rig.shows("A horrible drought struck").shows("wish to plant");
}

#[test]
fn a_tall_window_has_no_large_gap_above_the_form() {
    for moves in 0..10 {
        for height in (24..70).step_by(3) {
            let mut rig = Rig::playing(&after(CHACO, moves));
            rig.app.mode.is_colourless = true;
            let text = rig.resize(Size::new(40, height)).text();
            let (above_the_form, _) = text.split_once("How many").unwrap();
            assert!(!above_the_form.ends_with("\n\n\n\n\n "), "{text}");
        }
    }
}

#[test]
fn the_review_gives_the_points_of_its_worst_year() {
    for size in [NARROW, LOW] {
        Rig::playing("works1:8:canal:0,0,0").press("v").resize(size).shows("✗9112");
        Rig::playing(FARMERS).press("v").resize(size).shows("✗959 ✗643 ■400");
    }
}

#[test]
fn a_long_limit_does_not_run_into_its_fields_title() {
    Rig::playing(MASONS).resize(LOW).press("4 f Tab Tab").shows("┏ Feed ━").shows("max 1");
}

#[test]
fn the_table_of_years_has_no_stray_letters_beside_it() {
    let text = Rig::playing(&after(CHACO, 9)).resize(LOW).press("t").text();
    let rows: Vec<_> = text.lines().filter(|row| row.contains('║')).collect();
    assert_eq!(rows.len(), 12);
    assert!(rows.iter().all(|row| row.trim().starts_with('║') && row.ends_with('║')), "{text}");
}
