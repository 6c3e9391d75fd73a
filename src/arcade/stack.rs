//! The screens that Esc goes back through: the menu, at most one game, and any others over them.

use super::dyn_screen::DynScreen;
use super::game_screen::GameScreen;
use super::menu::Menu;
use crate::games::Transition;
use crate::model::Game;
use crate::saves::{Save, Session};

pub struct Stack {
    pub menu: Menu,
    game: Option<GameScreen>,
    /// The screens above the menu and the game. The last one is on top.
    screens: Vec<Box<dyn DynScreen>>,
    /// Games that the player has left, with the latest last. An unfinished game waits here with
    /// its form as it was. A finished game stays only if it could not be saved.
    parked: Vec<GameScreen>,
    /// The last game that the player made a move in, as it stood when it was left.
    last_played: Option<Game>,
}

impl Stack {
    pub fn new(menu: Menu) -> Self {
        Self { menu, game: None, screens: Vec::new(), parked: Vec::new(), last_played: None }
    }

    pub fn top(&self) -> &dyn DynScreen {
        match (self.screens.last(), &self.game) {
            (Some(screen), _) => screen.as_ref(),
            (None, Some(game)) => game.screen(),
            (None, None) => &self.menu,
        }
    }

    pub fn top_mut(&mut self) -> &mut dyn DynScreen {
        match (self.screens.last_mut(), &mut self.game) {
            (Some(screen), _) => screen.as_mut(),
            (None, Some(game)) => game.screen_mut(),
            (None, None) => &mut self.menu,
        }
    }

    /// How many screens are above the menu.
    pub fn depth(&self) -> usize {
        usize::from(self.game.is_some()) + self.screens.len()
    }

    pub fn push(&mut self, screen: impl DynScreen + 'static) {
        self.screens.push(Box::new(screen));
    }

    /// Opens a game directly above the menu, so that Esc always leads from a game to the menu.
    pub fn play(&mut self, game: Game, session: Session) {
        self.screens.clear();
        self.leave_game();
        let is_same_save = |parked: &GameScreen| {
            session.stored().is_some_and(|wanted| {
                parked.session().unwritten() == Some(&wanted.save)
                    || parked.session().stored().is_some_and(|stored| stored.file == wanted.file)
            })
        };
        match self.parked.iter().position(is_same_save) {
            Some(index) => self.unpark(index),
            None => self.game = Some(GameScreen::new(game, session)),
        }
    }

    pub fn pop(&mut self) {
        if self.screens.pop().is_none() {
            self.leave_game();
        }
    }

    /// Does one short piece of background work for the top screen, or else for the game beneath it.
    pub fn tick(&mut self) -> Option<Transition> {
        self.top_mut().tick().or_else(|| self.game.as_mut()?.screen_mut().tick())
    }

    pub fn parked(&self) -> &[GameScreen] {
        &self.parked
    }

    pub fn unpark(&mut self, index: usize) {
        self.game.insert(self.parked.remove(index)).save_again_if_failed();
    }

    /// Tries again to save every game that the player has left, since there may be room by now.
    pub fn save_parked_games(&mut self) {
        self.parked.iter_mut().for_each(GameScreen::save_again_if_failed);
        self.parked.retain(|parked| !parked.game().is_finished() || parked.session().is_unsaved());
    }

    /// The saves that could not be written, so that History can show them.
    pub fn unwritten(&self) -> Vec<Save> {
        let screens = self.parked.iter().chain(&self.game);
        screens.filter_map(|screen| screen.session().unwritten().cloned()).collect()
    }

    /// Why the open game is not being saved. If no game is open, this is asked of the game that was
    /// left last.
    pub fn failure(&self) -> Option<&str> {
        let just_left = || self.parked.last().filter(|parked| !parked.game().is_finished());
        self.game.as_ref().or_else(just_left)?.session().failure()
    }

    /// The game in play, or else the one that was played last, or else one that was only opened.
    pub fn last_game(&self) -> Option<Game> {
        let in_play = self.game.as_ref().map(GameScreen::game);
        in_play.or_else(|| self.last_played.clone()).or_else(|| Some(self.parked.last()?.game()))
    }

    /// Whether the player has made a move in the game that is open.
    #[cfg(target_family = "wasm")]
    pub fn has_moved(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.session().has_moved())
    }

    pub fn has_unsaved_game_under_way(&self) -> bool {
        self.unsaved_games().any(|game| !game.is_finished())
    }

    /// The games whose codes are printed on quitting: all that were not saved, and the last game.
    pub fn close(mut self) -> Vec<Game> {
        self.parked.iter_mut().chain(&mut self.game).for_each(GameScreen::save_again_if_failed);
        let last = self.last_game();
        let mut games: Vec<_> =
            self.unsaved_games().filter(|game| Some(game) != last.as_ref()).collect();
        games.extend(last);
        games
    }

    fn unsaved_games(&self) -> impl Iterator<Item = Game> {
        let screens = self.parked.iter().chain(&self.game);
        screens.filter(|screen| screen.session().is_unsaved()).map(GameScreen::game)
    }

    fn leave_game(&mut self) {
        let Some(mut left) = self.game.take() else { return };
        left.save_again_if_failed();
        if left.session().has_moved() {
            self.last_played = Some(left.game());
        }
        // Of the games that were opened and never begun, only the latest is worth returning to.
        self.parked.retain(|parked| parked.session().has_begun());
        let is_untouched = matches!(&left, GameScreen::Reign(play) if play.is_untouched());
        if !left.game().is_finished() && !is_untouched || left.session().is_unsaved() {
            self.parked.push(left);
        }
    }
}
