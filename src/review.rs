//! Was it luck or skill? A reign beside the advisor's and hindsight's, and a countdown among all
//! those from its start.

use canyon_arcade::engine::chaco::{self, Game};
use canyon_arcade::engine::nearly::Odds;

pub struct Review {
    pub game: Game,
    /// The advisor's whole term on the same seed.
    pub advised: Game,
    /// `bests[n]` is the best finish left after the player's first `n` decisions.
    bests: Vec<Option<Game>>,
}

/// The year in which the best finish within reach fell furthest.
pub struct CostliestYear<'a> {
    /// How many decisions came before it.
    pub index: usize,
    /// The best finish that was open until then.
    pub missed: &'a Game,
    pub best_after: Option<u32>,
}

impl Review {
    pub fn of(game: Game) -> Self {
        let mut advised = game.rewound(0);
        // Advice is always legal, so only the end of the term refuses it.
        while advised.decide(chaco::advise(advised.nation())).is_ok() {}
        let years = 0..=game.decisions().len();
        let bests = years.map(|years| chaco::best_finish(&game.rewound(years))).collect();
        Self { game, advised, bests }
    }

    pub fn best(&self) -> Option<&Game> {
        self.bests[0].as_ref()
    }

    pub fn best_after(&self, years: usize) -> Option<u32> {
        self.bests[years].as_ref()?.score()
    }

    /// `None` if no year cost anything. The earlier year wins a tie.
    pub fn costliest_year(&self) -> Option<CostliestYear<'_>> {
        let best = |years| self.best_after(years).unwrap_or(0);
        let cost = |index: &usize| best(*index).saturating_sub(best(index + 1));
        let years = (0..self.game.decisions().len()).rev();
        let index = years.filter(|index| cost(index) > 0).max_by_key(cost)?;
        let missed = self.bests[index].as_ref()?;
        Some(CostliestYear { index, missed, best_after: self.best_after(index + 1) })
    }
}

/// The chance that a game of Nearly takes a certain number of turns.
pub struct Length {
    pub turns: usize,
    /// The last length stands for all longer games too.
    pub or_more: bool,
    pub chance: f64,
}

impl Length {
    /// As many lengths as fit a chart two columns each at 80 columns. They begin where the chance
    /// first shows, or at `played` if that game was luckier still.
    pub fn spread(odds: &Odds, played: Option<usize>) -> Vec<Self> {
        let shows = |turns: &usize| odds.chance_of(*turns) >= 0.0005 || played == Some(*turns);
        let first = (0..).find(shows).unwrap_or_default();
        let last = first + 35;
        let length = |turns| {
            let or_more = turns == last;
            let longer = if or_more { odds.chance_of_more_than(turns) } else { 0.0 };
            Self { turns, or_more, chance: odds.chance_of(turns) + longer }
        };
        (first..=last).map(length).collect()
    }

    pub fn covers(&self, turns: usize) -> bool {
        turns == self.turns || (self.or_more && turns > self.turns)
    }

    pub fn label(&self) -> String {
        format!("{}{}", self.turns, if self.or_more { "+" } else { "" })
    }
}
