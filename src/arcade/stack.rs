//! The screens that Esc goes back through: the menu, at most one game, and any others over them.

use jiff::Timestamp;

use super::dyn_screen::{DynScreen, Mounted};
use super::game_screen::GameScreen;
use super::menu::Menu;
use crate::games::{Route, Transition};
use crate::model::Game;
use crate::saves::Session;
use crate::ui::screen::Screen;

pub struct Stack {
    menu: Mounted<Menu>,
    game: Option<GameScreen>,
    /// The screens above the menu and the game. The last one is on top.
    screens: Vec<Box<dyn DynScreen>>,
    /// Games that the player has left, with the latest last. An unfinished game waits here with
    /// its form as it was. A finished game stays only if saving is turned off.
    parked: Vec<Parked>,
    /// The last game that the player made a move in, as it stood when it was left.
    last_played: Option<Game>,
}

pub struct Parked {
    pub screen: GameScreen,
    /// Any save that is filed under this time or a later one was made after the game was left.
    pub left_at: Timestamp,
}

impl Stack {
    pub fn new(menu: Menu) -> Self {
        Self {
            menu: Mounted::new(menu),
            game: None,
            screens: Vec::new(),
            parked: Vec::new(),
            last_played: None,
        }
    }

    pub fn menu(&mut self) -> &mut Menu {
        &mut self.menu.screen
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

    pub fn push(&mut self, screen: impl Screen<Route = Route> + 'static) {
        self.screens.push(Box::new(Mounted::new(screen)));
    }

    /// Opens a game directly above the menu, so that Esc always leads from a game to the menu.
    pub fn play(&mut self, game: Game, session: Session) {
        self.screens.clear();
        self.leave_game();
        // The new screen takes the place of any on which the same game was opened and never begun.
        self.parked
            .retain(|Parked { screen, .. }| screen.session().has_begun() || screen.game() != game);
        match self.parked.iter().position(|parked| parked.screen.session().is_same_as(&session)) {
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

    /// It is `None` if no game is open.
    pub fn is_game_finished(&self) -> Option<bool> {
        Some(self.game.as_ref()?.game().is_finished())
    }

    pub fn is_game_on_top(&self) -> bool {
        self.game.is_some() && self.screens.is_empty()
    }

    /// Refreshes the screens above the menu and the game, and returns what the top one has to say.
    pub fn refresh_screens(&mut self) -> Option<&'static str> {
        let notices: Vec<_> = self.screens.iter_mut().map(|screen| screen.refresh()).collect();
        notices.last().copied().flatten()
    }

    /// Returns whether another window had played on in the game that is open.
    pub fn catch_up_in_game(&mut self) -> bool {
        self.game.as_mut().is_some_and(GameScreen::catch_up)
    }

    pub fn parked(&self) -> &[Parked] {
        &self.parked
    }

    pub fn unpark(&mut self, index: usize) {
        self.game = Some(self.parked.remove(index).screen);
    }

    /// The game in play, or else the one that was played last, or else one that was only opened.
    pub fn last_game(&self) -> Option<Game> {
        let in_play = self.game.as_ref().map(GameScreen::game);
        in_play
            .or_else(|| self.last_played.clone())
            .or_else(|| Some(self.parked.last()?.screen.game()))
    }

    /// Whether the player has made a move in the game that is open.
    #[cfg(target_family = "wasm")]
    pub fn has_moved(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.session().has_moved())
    }

    /// The games whose codes are printed on quitting: the last game, and any that were played with
    /// saving turned off.
    pub fn close(self) -> Vec<Game> {
        let last = self.last_game();
        let mut games: Vec<_> =
            self.games_off_the_record().filter(|game| Some(game) != last.as_ref()).collect();
        games.extend(last);
        games
    }

    pub fn games_off_the_record(&self) -> impl Iterator<Item = Game> {
        let screens = self.parked.iter().map(|parked| &parked.screen).chain(&self.game);
        screens.filter(|screen| screen.session().is_off_the_record()).map(GameScreen::game)
    }

    fn leave_game(&mut self) {
        let Some(left) = self.game.take() else { return };
        if left.session().has_moved() {
            self.last_played = Some(left.game());
        }
        if !left.game().is_finished() && !left.may_be_forgotten()
            || left.session().is_off_the_record()
        {
            let store = left.session().store();
            self.parked
                .push(Parked { left_at: store.next_filing(store.clock.now()), screen: left });
        }
    }
}
