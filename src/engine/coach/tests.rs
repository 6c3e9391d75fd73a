//! Seeded games of careless, greedy and careful players in every canyon. Every reason that the coach
//! gives must agree with the game that was played.
//!
//! Two things are worked out by another route than the coach's. The costs of food, planting and trade
//! are found by trying every trade, and the figures of an event are checked against the year's report.
//! The share of a lead that a cause explains is found with the coach's own futures and formula. That
//! check catches a cause that is named when it should not be, but not an error in the measurement.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::*;
use crate::engine::canyon::{Canyon, Land};
use crate::engine::kind::Kind;
use crate::engine::reign::{Luck, Nation, Part, Plan, SEED_PER_ACRE, Scenario, Work};

#[derive(Clone, Copy, Debug)]
enum Player {
    /// Builds at random, and types figures that are somewhat off.
    Careless,
    /// Builds a storey or a clearing whenever it can, and chooses a plan at random.
    Greedy,
    /// Plays as the advisor does.
    Careful,
}

impl Player {
    fn next_move(self, reign: &Reign, random: &mut Xoshiro256PlusPlus) -> Move {
        let nation = reign.nation();
        match (self, &reign.offer()[..]) {
            (Self::Careful, _) => reign.advice(),
            (Self::Greedy, [.., last]) => Move::Build(*last),
            (Self::Greedy, []) => Move::Decide(Plan::ALL.choose(random).unwrap().decision(nation)),
            (Self::Careless, []) => {
                let mut decision = Plan::ALL.choose(random).unwrap().decision(nation);
                decision.buy = decision.buy * random.random_range(5..=10) / 10;
                decision.feed = decision.feed * [9, 10, 10, 10, 16].choose(random).unwrap() / 10;
                decision.feed = decision.feed.min(nation.most(Part::Feed, &decision));
                decision.plant = (decision.plant * random.random_range(5..=10) / 10)
                    .min(nation.most(Part::Plant, &decision));
                Move::Decide(decision)
            }
            (Self::Careless, offer) => Move::Build(*offer.choose(random).unwrap()),
        }
    }

    fn play(self, scenario: &'static Scenario, seed: i64) -> Reign {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed.cast_unsigned());
        let mut reign = Reign::new(scenario, seed);
        while reign.outcome().is_none() {
            reign.play(self.next_move(&reign, &mut random)).unwrap();
        }
        reign
    }
}

/// What the food, the planting and the trade each cost, found by trying trades one acre at a time.
fn costs(then: &Reign, own: Decision, better: Decision) -> [i32; 3] {
    let nation = then.nation();
    let legal = |held: u32, feed, most_planted: u32| {
        let is_legal = |decision: &Decision| then.check(Move::Decide(*decision)).is_ok();
        let nearest = |plant| {
            let acres = (0..=nation.wealth() / nation.price())
                .filter(|&acres| is_legal(&nation.decision_to_hold(acres, feed, plant)));
            Some(nation.decision_to_hold(
                acres.min_by_key(|acres| acres.abs_diff(held))?,
                feed,
                plant,
            ))
        };
        let can_plant = |&plant: &u32| is_legal(&nation.decision_to_hold(plant, feed, plant));
        nearest((0..=most_planted).rev().find(can_plant).unwrap()).unwrap()
    };
    let held = |decision: Decision| nation.acres() + decision.buy - decision.sell;
    let fed = legal(held(own), better.feed, own.plant);
    let planted = legal(held(fed), better.feed, better.plant);
    let worths = [own, fed, planted, better].map(|step| then.worth_of(Move::Decide(step)).unwrap());
    [worths[1] - worths[0], worths[2] - worths[1], worths[3] - worths[2]]
}

fn check_land_reasons(reasons: &[LandReason], nation: &Nation, is_for_buying: bool) {
    for reason in reasons {
        match *reason {
            LandReason::Price { today, next } => {
                assert!(
                    today == nation.price() && (next.bushels() > today.into()) == is_for_buying
                );
            }
            LandReason::Rats { .. } => assert!(is_for_buying && nation.most_eaten(1000) > 0),
            LandReason::Groves { .. } => assert!(is_for_buying && nation.has(Work::Groves)),
            LandReason::OnlyLandScores => assert!(is_for_buying && nation.years_left() == 1),
        }
    }
}

fn check_mistake(mistake: &Mistake, then: &Reign, own: Decision) {
    let (nation, costs) = (then.nation(), costs(then, own, mistake.better));
    assert_eq!(mistake.lost, costs.iter().sum::<i32>());
    let Some(fault) = &mistake.fault else { return };
    let part = match fault {
        Fault::Underfed { given, unfed, .. } => {
            assert!(*given == own.feed && own.feed < nation.food_needed() && *unfed > 0);
            0
        }
        Fault::Overfed { given, needed } => {
            assert!(*given == own.feed && given > needed && *needed == nation.food_needed());
            0
        }
        Fault::Underplanted { planted, possible, returns } => {
            assert!(
                *planted == own.plant && planted < possible && returns.crop >= SEED_PER_ACRE.into()
            );
            1
        }
        Fault::Overplanted { planted, .. } | Fault::PlantedForNothing { planted } => {
            assert!(*planted > 0 && mistake.better.plant == 0);
            1
        }
        Fault::TooLittleLand { held, better, reasons }
        | Fault::TooMuchLand { held, better, reasons } => {
            let is_for_buying = matches!(fault, Fault::TooLittleLand { .. });
            assert_eq!(held < better, is_for_buying);
            check_land_reasons(reasons, nation, is_for_buying);
            2
        }
    };
    assert_eq!(Some(&costs[part]), costs.iter().max());
    assert!(2 * costs[part] > mistake.lost && 2 * costs[part] < 3 * mistake.lost);
}

fn check_contest(contest: &Contest, graded: &GradedYear, opening: &Reign, built: Work) {
    let standing = |work| graded.ranking.iter().find(|standing| standing.work == work).unwrap();
    let (best, other, lead) = (standing(contest.best), standing(contest.other), contest.lead);
    assert_eq!((contest.other, lead), (built, graded.lost_by_work.cast_signed()));
    assert!(graded.ranking.iter().all(|standing| standing.score.total <= best.score.total));
    let lead_without_forecasts =
        || best.without_forecasts(opening) - other.without_forecasts(opening);
    let explained = match contest.edge {
        None => lead,
        Some(Edge::House) => best.score.for_house - other.score.for_house,
        Some(Edge::People) => best.score.for_people - other.score.for_people,
        Some(Edge::Forecasts) => lead - lead_without_forecasts(),
        Some(Edge::SafetyFromDrought) => lead_without_forecasts(),
    };
    assert!(2 * explained >= lead, "{contest:?}");

    // The sums begin with the best work's, and it is the larger.
    assert!(contest.gains.first().is_none_or(|gain| gain.work == best.work && gain.bushels() > 0));
    assert!(contest.gains.len() != 1 || matches!(other.work, Work::Storey | Work::Road));
    assert!(contest.gains.is_sorted_by(|first, second| first.bushels() > second.bushels()));
}

fn check_luck(fortunes: &[Fortune], luck: i32, then: &Reign, reign: &Reign) {
    let (year, nation) = (then.years_played(), then.nation());
    let report = &reign.reports()[year + 1];
    let is_drought = |fortune: &Fortune| matches!(fortune.event, Event::Drought { .. });
    assert_eq!(fortunes.iter().any(is_drought), report.drought.is_some());
    for fortune @ Fortune { event, effect } in fortunes {
        assert!(effect.abs() > reign.scenario().margin || is_drought(fortune));
        assert!(effect.signum() == luck.signum() || is_drought(fortune));
        let sign = f64::from(effect.signum());
        match *event {
            Event::Drought { lost, people, .. } => {
                assert_eq!(lost == 0, nation.has(Work::Lookout));
                assert_eq!(
                    people - lost - report.starved + report.immigrants,
                    report.nation.people()
                );
            }
            Event::Spared => {
                assert!(*effect > 0 && report.drought.is_none() && !nation.has(Work::Lookout));
            }
            Event::Harvest { crop, usual } => {
                assert!(report.harvest == crop * reign.decisions()[year].plant);
                assert!(
                    reign.decisions()[year].plant > 0 && sign * (f64::from(crop) - usual) > 1.0
                );
            }
            Event::Rats { eaten, share, usual_share } => {
                let is_mesa =
                    reign.scenario().canyon().is_some_and(|canyon| canyon.land == Land::Mesa);
                assert!(
                    !is_mesa && !nation.has(Work::Granary) && sign * (usual_share - share) > 0.05
                );
                assert_eq!(eaten, (f64::from(report.nation.maize() + eaten) * share) as u32);
            }
            Event::Price { price, usual, stake } => {
                let rise = f64::from(price) - usual;
                assert!(
                    nation.years_left() > 1 && price == report.nation.price() && rise.abs() > 2.0
                );
                assert!(match stake {
                    Stake::Acres(acres) =>
                        acres == report.nation.acres() && acres > 0 && sign * rise > 0.0,
                    Stake::SpareMaize =>
                        report.nation.maize() > report.nation.food_needed() && sign * rise < 0.0,
                });
            }
            Event::PriceChange { today, next } => {
                assert!(nation.forecast().is_some() && *effect > 0 && today.abs_diff(next) > 2);
                // Some price next to the average would have called for another decision.
                let advised_at = |next_price| {
                    let luck = Luck { next_price, ..reign.luck_after(year) };
                    let built = reign.reports()[year].nation.with(reign.built()[year]);
                    (reign.scenario().advise)(&built.looking_out(&luck))
                };
                let average = nation.figures.weather.prices.middle();
                let near = [average.floor(), average.ceil()].map(|price| advised_at(price as u32));
                assert!(near.iter().any(|&decision| decision != advised_at(next)));
            }
            Event::Newcomers { came, usual } => {
                assert!(report.starved == 0 && (f64::from(came) - usual).abs() > 1.0)
            }
        }
    }
}

/// Returns how many of the two moves of this `year` were explained.
fn check_year(reign: &Reign, year: usize) -> usize {
    let (graded, then) = (&GradedYear::of(reign, year).unwrap(), &reign.before_decision(year));
    let mistake = Mistake::in_year(reign, year, graded)
        .inspect(|mistake| check_mistake(mistake, then, reign.decisions()[year]));
    let contest = Contest::in_year(reign, year, graded).inspect(|contest| {
        check_contest(contest, graded, &reign.after_years(year), reign.built()[year])
    });
    check_luck(
        &Fortune::in_year(reign, year, &graded.appraisal),
        graded.appraisal.luck,
        then,
        reign,
    );
    for Standing { work, usually_next, .. } in &graded.ranking {
        let mut nation = reign.reports()[year].nation.with(*work);
        assert!(usually_next.len() <= 9 - year);
        for &next in usually_next {
            assert!(nation.has_room_for(next));
            nation = nation.with(next);
        }
    }
    if graded.lost().cast_signed() > reign.scenario().margin {
        assert!(mistake.is_some() || contest.is_some());
    }
    usize::from(mistake.is_some()) + usize::from(contest.is_some())
}

/// `CANYON_TEST_SEEDS` sets how many games of each kind a longer run has.
fn check_games_of(player: Player) -> usize {
    let seeds = std::env::var("CANYON_TEST_SEEDS").map_or(1, |count| count.parse().unwrap());
    let scenarios = Kind::reigns().flat_map(Kind::scenarios);
    let mut explained = 0;
    for (seed, scenario) in (1..).zip(scenarios.flat_map(|scenario| vec![scenario; seeds])) {
        let reign = player.play(scenario, seed);
        // Each game gives a different third of its years, which keeps the test quick.
        for year in (0..reign.years_played()).filter(|&year| (year as i64 + seed) % 3 == 0) {
            println!("year {year} of {reign}");
            explained += check_year(&reign, year);
        }
    }
    explained
}

#[test]
fn every_reason_given_to_a_careless_player_applies() {
    assert!(check_games_of(Player::Careless) > 50);
}

#[test]
fn every_reason_given_to_a_greedy_player_applies() {
    assert!(check_games_of(Player::Greedy) > 50);
}

#[test]
fn every_reason_given_to_a_careful_player_applies() {
    assert!(check_games_of(Player::Careful) > 10);
}

#[test]
fn a_player_who_follows_the_advice_loses_nothing_in_any_canyon() {
    for canyon in Canyon::all() {
        let mut reign = Reign::new(canyon.scenario(), 564_095);
        while reign.outcome().is_none() {
            reign.play(Advice::for_next_move(&reign).next_move()).unwrap();
        }
        assert!((0..10).all(|year| GradedYear::of(&reign, year).unwrap().lost() == 0), "{reign}");
    }
}
