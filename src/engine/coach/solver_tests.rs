//! The coach's ranking of works, against that of a slow solver. `docs/skill.md` has the method.

use super::Standing;
use crate::engine::kind::Kind;
use crate::engine::reign::{Reign, Work};

const GAMES: &str = include_str!("../../../tests/vectors/works-best.tsv");
const SOUND: u32 = 50;
const SLIP: u32 = 200;

/// The points by which a work falls short of the best on offer, by each of the two measures.
#[derive(Clone, Copy, Debug)]
struct Loss {
    coach: u32,
    solver: u32,
}

#[derive(Default)]
struct Comparison {
    /// For each game in which the solver's choice was always built, whether every year was sound.
    best_games: Vec<bool>,
    built: Vec<Loss>,
    offered: Vec<Loss>,
}

impl Comparison {
    fn of<'a>(rows: impl Iterator<Item = &'a str>) -> Self {
        let mut comparison = Self::default();
        for row in rows {
            let cells: Vec<_> = row.split('\t').collect();
            let read = |kind| Reign::from_code(kind, cells[1]);
            let reign = read(Kind::Works).or(read(Kind::Outliers)).unwrap();
            let mut is_sound = true;
            for (year, cell) in cells[2..].iter().enumerate() {
                for (work, loss) in losses(&reign.after_years(year), cell) {
                    comparison.offered.push(loss);
                    if work == reign.built()[year] {
                        comparison.built.push(loss);
                        is_sound &= loss.coach <= SOUND;
                    }
                }
            }
            comparison.best_games.extend((cells[0] == "best").then_some(is_sound));
        }
        comparison
    }

    fn denied_three_stars(&self) -> usize {
        self.best_games.iter().filter(|&&is_sound| !is_sound).count()
    }

    /// The difference between the two measures that this `percent` of the offered works stay within.
    fn error_of(&self, percent: usize) -> u32 {
        let mut errors: Vec<_> =
            self.offered.iter().map(|loss| loss.coach.abs_diff(loss.solver)).collect();
        errors.sort_unstable();
        errors[(errors.len() - 1) * percent / 100]
    }
}

/// `cell` holds the solver's figures for the offer, as in "canal=0 road=59".
fn losses(opening: &Reign, cell: &str) -> Vec<(Work, Loss)> {
    let ranking = Standing::of_offer(opening);
    let loss = |(name, solver): (&str, &str)| {
        let own = ranking.iter().find(|standing| standing.work.name() == name).unwrap();
        let coach = ranking[0].score.total.abs_diff(own.score.total);
        (own.work, Loss { coach, solver: solver.parse().unwrap() })
    };
    cell.split(' ').map(|entry| loss(entry.split_once('=').unwrap())).collect()
}

/// Counts the works that are sound by one measure, and worse than a slip by the other.
fn disagreements(losses: &[Loss]) -> usize {
    let is_far_apart =
        |Loss { coach, solver }| coach.min(solver) <= SOUND && coach.max(solver) > SLIP;
    losses.iter().filter(|&&loss| is_far_apart(loss)).count()
}

#[test]
fn the_coach_agrees_with_the_solver_in_every_canyon() {
    // Each canyon has twelve games, in which the two kinds of player take turns.
    let comparison = Comparison::of(GAMES.lines().skip(1).step_by(11));
    assert_eq!((comparison.best_games.len(), comparison.denied_three_stars()), (15, 0));
    assert_eq!(disagreements(&comparison.offered), 0);
    assert!(comparison.error_of(95) <= 40, "{}", comparison.error_of(95));
}

#[test]
#[ignore = "it takes half a minute, and prints the figures for the manual"]
fn the_coach_agrees_with_the_solver_in_every_game() {
    let all = Comparison::of(GAMES.lines().skip(1));
    let alike = all.built.iter().filter(|loss| (loss.coach <= SOUND) == (loss.solver <= SOUND));
    println!("denied three stars: {} of {}", all.denied_three_stars(), all.best_games.len());
    println!("years that are far apart: {} of {}", disagreements(&all.built), all.built.len());
    println!("years that both call sound, or both not: {}", alike.count());
    let errors = [50, 95, 100].map(|percent| all.error_of(percent));
    println!("median, 95th percentile and worst error of {} works: {errors:?}", all.offered.len());
    assert!(all.denied_three_stars() <= 4 && disagreements(&all.built) == 0);
}
