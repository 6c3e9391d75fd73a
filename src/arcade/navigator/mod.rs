//! The navigator moves from screen to screen. It makes the screen that a [`Route`] names, and keeps
//! the menu up to date.

#[cfg(any(test, target_family = "wasm"))]
mod links_and_files;
mod other_windows;
mod resuming;

pub use other_windows::News;
use other_windows::{CAUGHT_UP, MOVE_DROPPED};

use super::code_entry::CodeEntry;
use super::copy_screen::CopyScreen;
use super::history::HistoryScreen;
use super::host::Host;
use super::invitation::{Invitation, Player};
use super::launch::Launch;
use super::menu::Menu;
use super::replay::Replay;
use super::stack::Stack;
use super::unfinished_game::UnfinishedGame;
use crate::engine::kind::Kind;
use crate::games::{Recording, Route, nearly, outliers, reign};
use crate::model::Game;
use crate::model::deal::SeedSource;
use crate::saves::{FileId, History, Opening, Session, Store};

pub struct Navigator {
    pub stack: Stack,
    /// A line that is shown until the next key is pressed.
    pub notice: Option<String>,
    pub host: Host,
    pub store: Store,
    seeds: SeedSource,
    /// The saved files as they were when the screens were last brought up to date.
    listing: Option<Vec<FileId>>,
}

impl Navigator {
    pub fn new(launch: Launch, host: Host, store: Store, seeds: SeedSource) -> Self {
        let stack = Stack::new(Menu::new(store.clone(), host.clone()));
        let mut navigator = Self { stack, notice: None, host, store, seeds, listing: None };
        match launch {
            Launch::Menu => navigator.refresh_menu(),
            Launch::Nearly(given) => navigator.begin_nearly(&given),
            Launch::Play(opening) => navigator.play(opening),
            Launch::Replay(game) => navigator.open(Route::Replay(Recording::Code(game))),
        }
        navigator
    }

    pub fn open(&mut self, route: Route) {
        self.store.save_again();
        match route {
            Route::Setup(Kind::Nearly) => self.begin_nearly(&nearly::Given::default()),
            Route::Setup(kind @ (Kind::Chaco | Kind::Works)) => {
                self.stack.push(reign::Setup::new(&kind.scenarios()[0], self.seeds.fork()));
            }
            Route::Setup(Kind::Outliers) => {
                let just_played =
                    self.stack.last_game().and_then(|game| game.reign()?.scenario().canyon());
                self.stack.push(outliers::Atlas::new(&self.store, just_played, &mut self.seeds));
            }
            Route::Play(opening) => self.play(opening),
            Route::PlayDealt(opening) => self.play_dealt(opening),
            Route::Redeal(like) => {
                let game = self.seeds.game_like(&like);
                self.play_dealt(Opening::New(game));
            }
            Route::Continue => self.carry_on(),
            Route::CatchUp { has_dropped_a_move } => {
                self.catch_up_in_game(if has_dropped_a_move { MOVE_DROPPED } else { CAUGHT_UP });
            }
            Route::Replay(recording) => self.stack.push(Replay::new(recording)),
            Route::NearlyReview(game) => self.stack.push(nearly::ReviewScreen::new(game)),
            Route::ReignReview { review, rival, tags } => {
                let rival = rival.map(|rival| *rival);
                self.stack.push(reign::ReviewScreen::new(*review, rival, tags));
            }
            Route::ShareCard { review, tags } => self.stack.push(CopyScreen::card(review, tags)),
            Route::Code(game) => self.stack.push(CopyScreen::code(game)),
            Route::History => {
                self.stack.push(HistoryScreen::new(self.store.clone(), self.host.clone()));
            }
            Route::CodeEntry => self.stack.push(CodeEntry::new(self.store.clone())),
            Route::Invitation(game) => {
                let invitation = Invitation::of(game, &History::load(&self.store), Player::Person);
                self.notice = invitation.notice().map(str::to_owned);
                self.open(invitation.route());
            }
            Route::UnfinishedGame(game) => self.stack.push(UnfinishedGame::new(game)),
        }
    }

    pub fn back(&mut self) {
        self.stack.pop();
        if self.stack.depth() == 0 {
            self.store.save_again();
            self.refresh_menu();
        } else {
            self.look_again();
        }
    }

    /// Whether quitting now would lose a game.
    pub fn would_lose_a_game(&self) -> bool {
        self.store.failure().is_some()
            || self.stack.games_off_the_record().any(|game| !game.is_finished())
    }

    fn play(&mut self, opening: Opening) {
        let (game, session) = Session::open(&self.store, opening);
        self.show_game(game, session);
    }

    fn play_dealt(&mut self, opening: Opening) {
        let (game, mut session) = Session::open(&self.store, opening);
        session.is_dealt = true;
        self.show_game(game, session);
    }

    fn show_game(&mut self, game: Game, session: Session) {
        if let Some(earlier) = &session.replaced_rival {
            self.notice = Some(reign::words::rival_replaced(earlier));
        }
        self.stack.play(game, session);
        self.catch_up_in_game(CAUGHT_UP);
    }

    fn begin_nearly(&mut self, given: &nearly::Given) {
        match given.game() {
            Some(game) => self.play(Opening::New(game)),
            None => self.stack.push(nearly::Setup::new(given, self.seeds.fork())),
        }
    }
}
