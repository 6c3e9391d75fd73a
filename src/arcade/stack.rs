//! The screens that Esc goes back through: the menu, at most one game, and any others over them.

use super::dyn_screen::DynScreen;
use super::game_screen::GameScreen;
use super::menu::Menu;
use crate::games::Transition;
use crate::model::Game;
use crate::saves::{Session, Skipped, Store, Stored};

pub struct Stack {
    pub menu: Menu,
    game: Option<GameScreen>,
    /// The top one last.
    screens: Vec<Box<dyn DynScreen>>,
    /// An unfinished game that was left, form and all.
    parked: Option<GameScreen>,
    /// Finished games that were left, and may still have their skill to work out and save.
    finishing: Vec<GameScreen>,
    /// Games that are gone from the screen and were never saved.
    unsaved: Vec<Game>,
}

/// What the menu's Continue leads to.
pub enum Resumable {
    Parked(Game),
    Saved(Box<Stored>),
}

impl Stack {
    pub fn new(menu: Menu) -> Self {
        Self {
            menu,
            game: None,
            screens: Vec::new(),
            parked: None,
            finishing: Vec::new(),
            unsaved: Vec::new(),
        }
    }

    pub fn top(&mut self) -> &mut dyn DynScreen {
        match (self.screens.last_mut(), &mut self.game) {
            (Some(screen), _) => screen.as_mut(),
            (None, Some(game)) => game.screen(),
            (None, None) => &mut self.menu,
        }
    }

    /// 0 at the menu.
    pub fn depth(&self) -> usize {
        usize::from(self.game.is_some()) + self.screens.len()
    }

    pub fn push(&mut self, screen: impl DynScreen + 'static) {
        self.screens.push(Box::new(screen));
    }

    /// Esc leads from a game to the menu, however it was reached.
    pub fn play(&mut self, session: Session) {
        self.screens.clear();
        self.leave_game();
        self.game = Some(GameScreen::new(session));
    }

    pub fn pop(&mut self) {
        if self.screens.pop().is_none() {
            self.leave_game();
        }
    }

    /// One short piece of work, for the screen in sight if it has any.
    pub fn tick(&mut self) -> Option<Transition> {
        if let Some(transition) = self.top().tick() {
            return Some(transition);
        }
        if self.game.as_mut().is_some_and(|game| game.screen().tick().is_some()) {
            return Some(Transition::Stay);
        }
        let mut finishing = self.finishing.pop()?;
        if finishing.screen().tick().is_some() {
            self.finishing.push(finishing);
        } else {
            self.retire(finishing);
        }
        Some(Transition::Stay)
    }

    /// The game that History would list first, unless the parked one is in no file.
    pub fn resumable(&self, store: &Store, skipped: &mut Vec<Skipped>) -> Option<Resumable> {
        let saved = store.newest_unfinished(|_| true, skipped);
        let is_newest = |parked: &Session| match &saved {
            Some(Stored { save, .. }) => {
                parked.started_at() == Some(save.started_at) && *parked.game() == save.game
            }
            None => parked.started_at().is_none(),
        };
        match self.parked.as_ref().map(GameScreen::session) {
            Some(parked) if parked.is_unsaved() || is_newest(parked) => {
                Some(Resumable::Parked(parked.game().clone()))
            }
            _ => Some(Resumable::Saved(Box::new(saved?))),
        }
    }

    pub fn unpark(&mut self) {
        self.game = self.parked.take();
    }

    /// The game in play, or else the parked one.
    pub fn session(&self) -> Option<&Session> {
        self.sessions().next()
    }

    pub fn has_unsaved_game_under_way(&self) -> bool {
        let unsaved = self.sessions().filter(|session| session.is_unsaved()).map(Session::game);
        unsaved.chain(&self.unsaved).any(|game| !game.is_finished())
    }

    /// The games whose codes are printed on quitting: all that were not saved, and the last played.
    pub fn close(mut self) -> Vec<Game> {
        let last = self.session().map(|session| session.game().clone());
        let mut games = std::mem::take(&mut self.finishing);
        games.extend(self.parked.take().into_iter().chain(self.game.take()));
        for mut game in games {
            while has_skill_to_save(&game) && game.screen().tick().is_some() {}
            self.retire(game);
        }
        self.unsaved.retain(|game| Some(game) != last.as_ref());
        self.unsaved.into_iter().chain(last).collect()
    }

    fn sessions(&self) -> impl Iterator<Item = &Session> {
        self.game.iter().chain(&self.parked).map(GameScreen::session)
    }

    /// A game that was only looked at does not displace one that was played.
    fn leave_game(&mut self) {
        let Some(game) = self.game.take() else { return };
        let session = game.session();
        let is_parked_played =
            self.parked.as_ref().is_some_and(|parked| parked.session().has_moved());
        if has_skill_to_save(&game) {
            self.finishing.push(game);
        } else if session.game().is_finished() || is_parked_played && !session.has_moved() {
            self.retire(game);
        } else if let Some(displaced) = self.parked.replace(game) {
            self.retire(displaced);
        }
    }

    fn retire(&mut self, game: GameScreen) {
        let mut session = game.into_session();
        session.save_again_if_failed();
        if session.is_unsaved() {
            self.unsaved.push(session.game().clone());
        }
    }
}

fn has_skill_to_save(game: &GameScreen) -> bool {
    game.session().has_moved() && game.session().game().is_finished()
}
