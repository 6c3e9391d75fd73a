//! Finding the game that the player has asked for, and the session that will save it.

use super::{Change, Session};
use crate::engine::reign::Reign;
use crate::model::Game;
use crate::saves::history::History;
use crate::saves::store::{Notes, Store, Stored};

/// The ways in which a game can be opened. The way decides which save it uses, and whether it is a
/// retry.
#[derive(Clone)]
pub enum Opening {
    /// A new game, which is a first try if its seed is new too.
    New(Game),
    /// A new game whose luck the player has seen.
    Retry(Game),
    Saved(Box<Stored>),
    /// The saved game that equals this code or, if there is none, a new one from where it ends.
    Code(Game),
    /// The player's first game on this reign's seed and rules, finished or not, or else a new one.
    First(Reign),
    /// A game against this finished reign: the one under way on its seed, or else a new one.
    Challenge(Reign),
    /// A script's challenge carries on only a game that it began against the same rival.
    #[cfg(not(target_family = "wasm"))]
    ScriptedChallenge(Reign),
}

impl Session {
    /// Finds the game that `opening` means, and returns it with the session that will save it.
    pub fn open(store: &Store, opening: Opening) -> (Game, Self) {
        let new = |game, notes| (game, Self { notes, ..Self::new(store) });
        let saved = |Stored { save, .. }| {
            (
                save.game.clone(),
                Self { notes: save.notes.clone(), last: Some(save), ..Self::new(store) },
            )
        };
        let on_seed_of = |reign: &Reign| History::with_luck_of(store, &reign.clone().into());
        // A challenge is saved at once, so that any window finds the rival, even after a restart.
        let against = |rival: &Reign, (game, mut session): (Game, Self)| {
            let earlier = session.notes.rival_of(rival);
            session.replaced_rival = earlier.filter(|earlier| earlier != rival);
            session.save(game.clone(), Change::Rival(rival.to_string()));
            (game, session)
        };
        let start_of = |rival: &Reign| new(rival.rewound(0).into(), Notes::default());
        match opening {
            Opening::New(game) => new(game, Notes::default()),
            Opening::Retry(game) => new(game, Notes { luck_known: true, ..Notes::default() }),
            Opening::Saved(stored) => saved(*stored),
            Opening::Code(game) if game.moves() == 0 => Self::open(store, Opening::New(game)),
            Opening::Code(game) => store
                .latest_unfinished(|saved| *saved == game)
                .found
                .map_or_else(|| Self::open(store, Opening::Retry(game)), saved),
            Opening::First(reign) => match on_seed_of(&reign).first_on(&reign) {
                Some(entry) => saved(entry.stored.clone()),
                None => Self::open(store, Opening::New(reign.into())),
            },
            Opening::Challenge(rival) => match on_seed_of(&rival).under_way_on(&rival).first() {
                Some(entry) => against(&rival, saved(entry.stored.clone())),
                None => against(&rival, start_of(&rival)),
            },
            #[cfg(not(target_family = "wasm"))]
            Opening::ScriptedChallenge(rival) => {
                let code = Some(rival.to_string());
                let begun = store.latest_unfinished(|saved| saved.is_dealt_as(&rival)).found;
                begun
                    .filter(|begun| store.saves_moves && begun.save.notes.rival == code)
                    .map_or_else(|| against(&rival, start_of(&rival)), saved)
            }
        }
    }
}
