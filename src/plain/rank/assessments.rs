//! The slow part of a ranking: each game's skill, and whether it is the best game with hindsight.

use std::collections::HashMap;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::engine::reign::Reign;
use crate::model::parallel;

pub struct Assessments {
    /// Each game's skill, by the game's code.
    skills: HashMap<String, i32>,
    /// The best game with hindsight, by the code of its start.
    best_games: HashMap<String, Option<Reign>>,
}

impl Assessments {
    /// The work is done once for each different game, and once for each different seed.
    pub fn of(finished: &[&Reign], shows_progress: bool) -> Self {
        let games = distinct(finished.iter().map(|&reign| reign.clone()));
        let starts = distinct(finished.iter().map(|reign| reign.rewound(0)));
        // It is drawn only if standard error is a terminal.
        let style = ProgressStyle::with_template("Ranking: {percent}%, {eta} to go");
        let progress = ProgressBar::new((games.len() + starts.len()) as u64)
            .with_style(style.expect("the template is valid"));
        if !shows_progress {
            progress.set_draw_target(ProgressDrawTarget::hidden());
        }
        let skills = parallel::map(&games, |reign| {
            progress.inc(1);
            (reign.to_string(), reign.skill())
        });
        let best_games = parallel::map(&starts, |start| {
            progress.inc(1);
            (start.to_string(), start.best_finish())
        });
        progress.finish_and_clear();
        Self { skills: skills.collect(), best_games: best_games.collect() }
    }

    pub fn skill(&self, reign: &Reign) -> i32 {
        self.skills[&reign.to_string()]
    }

    pub fn is_best_with_hindsight(&self, reign: &Reign) -> bool {
        self.best_games[&reign.rewound(0).to_string()].as_ref() == Some(reign)
    }
}

fn distinct(reigns: impl Iterator<Item = Reign>) -> Vec<Reign> {
    let by_code: HashMap<_, _> = reigns.map(|reign| (reign.to_string(), reign)).collect();
    by_code.into_values().collect()
}
