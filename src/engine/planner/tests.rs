use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::fill::expected_best;
use super::growth::Growth;
use super::*;
use crate::engine::kind::Kind;
use crate::engine::reign::{Move, Offer, Reign, Scenario, is_fair};
use crate::engine::works::{advise, expected_wealth};

fn scenarios() -> impl Iterator<Item = &'static Scenario> {
    [Kind::Works, Kind::Outliers].into_iter().flat_map(Kind::scenarios)
}

/// The score on a real seed, with the advisor's plans and the works that `choose` picks.
fn score_of(mut reign: Reign, mut choose: impl FnMut(&Reign) -> Option<Work>) -> u32 {
    while let Some(work) = choose(&reign) {
        reign.play(Move::Build(work)).unwrap();
        reign.play(reign.advice()).unwrap();
    }
    reign.score().unwrap()
}

/// The planner's average score minus the advisor's, over 1,000 seeds that are all fair or all unfair.
fn lead_over_the_advisor(scenario: &'static Scenario, are_fair: bool) -> i64 {
    let lead = |seed| {
        let reign = Reign::new(scenario, seed);
        let (planner, advisors) = (Planner::of(&reign), reign.advisors().score().unwrap());
        let planned = score_of(reign, |reign| planner.choose(reign.nation(), &reign.offer()));
        i64::from(planned) - i64::from(advisors)
    };
    (1..).filter(|&seed| is_fair(seed) == are_fair).take(1000).map(lead).sum::<i64>() / 1000
}

#[test]
fn the_planner_beats_the_advisor_in_every_canyon_on_fair_and_unfair_seeds() {
    for scenario in scenarios() {
        let leads = [true, false].map(|are_fair| lead_over_the_advisor(scenario, are_fair));
        assert!(leads.iter().all(|&lead| lead > 0), "{:?}: {leads:?}", scenario.variant);
    }
}

#[test]
fn growth_gives_the_wealth_that_the_advisors_plan_should_leave() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for scenario in scenarios() {
        let mut reign = Reign::new(scenario, random.random());
        while let Some(&work) = reign.offer().choose(&mut random) {
            let (built, luck) = (reign.nation().with(work), reign.luck_after(reign.years_played()));
            reign.play(Move::Build(work)).unwrap();
            let people = built.people() as f32;
            let each =
                Growth::of(&built, &[luck]).next_wealth(&built, built.wealth() as f32 / people);
            let expected = expected_wealth(reign.nation(), &advise(reign.nation())) as f32;
            // The real plan deals in whole acres and whole farmers.
            assert!((each * people - expected).abs() < 100.0, "{reign}: {each} and {expected}");
            reign.play(reign.advice()).unwrap();
        }
    }
}

#[test]
fn the_expected_best_of_an_offer_is_the_average_over_real_draws() {
    const DRAWS: u32 = 20_000;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let sets = Sets::new(&Figures::USUAL);
    // The last of these sets is full, and so only a clearing can be drawn.
    for set in (0..sets.count()).step_by(691) {
        let nation = sets.owner_of(set);
        let scores: Vec<f32> = Work::ALL.iter().map(|_| random.random_range(0.0..1000.0)).collect();
        let best_of_a_draw = |_| {
            let offer = Offer::drawn(&nation, |_| random.random());
            offer.iter().map(|&work| scores[work as usize]).fold(0.0, f32::max)
        };
        let average = (0..DRAWS).map(best_of_a_draw).sum::<f32>() / DRAWS as f32;

        let drawable =
            Work::ALL.iter().filter(|&&work| work != Work::Storey && nation.has_room_for(work));
        let mut candidates: Vec<_> = drawable.map(|&work| [scores[work as usize]; _]).collect();
        let expected = expected_best(&mut candidates, &[scores[Work::Storey as usize]; _]);
        assert!(
            expected.iter().all(|cell| (cell - average).abs() < 6.0),
            "{expected:?} and {average}"
        );
    }
}
