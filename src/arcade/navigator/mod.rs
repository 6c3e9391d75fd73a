//! The navigator moves from screen to screen. It makes the screen that a [`Route`] names, and keeps
//! the menu up to date.

#[cfg(any(test, target_family = "wasm"))]
mod links_and_files;

use super::code_entry::CodeEntry;
use super::copy_screen::CopyScreen;
use super::history::HistoryScreen;
use super::host::Host;
use super::invitation::{Invitation, Player};
use super::launch::Launch;
use super::listing;
use super::menu::Menu;
use super::replay::Replay;
use super::stack::Stack;
use super::unfinished_game::UnfinishedGame;
use crate::engine::kind::Kind;
use crate::games::{Recording, Route, nearly, outliers, reign};
use crate::model::deal::SeedSource;
use crate::saves::{History, Loaded, Opening, Session, Store, Stored};

const CAUGHT_UP: &str = "You played on in another window, so this one has caught up.";
const MOVE_DROPPED: &str = "That move was not made, because you had played on in another window.";

pub struct Navigator {
    pub stack: Stack,
    /// A line that is shown until the next key is pressed.
    pub notice: Option<String>,
    pub host: Host,
    pub store: Store,
    seeds: SeedSource,
}

/// What the menu's Continue leads to.
enum Resumable {
    /// The game at this index of [`Stack::parked`].
    Parked(usize),
    Saved(Box<Stored>),
}

impl Navigator {
    pub fn new(launch: Launch, host: Host, store: Store, seeds: SeedSource) -> Self {
        let stack = Stack::new(Menu::new(store.clone(), host.clone()));
        let mut navigator = Self { stack, notice: None, host, store, seeds };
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
            Route::Redeal(like) => {
                let game = self.seeds.game_like(&like);
                self.play(Opening::New(game));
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
        }
    }

    /// Whether quitting would lose a game, even after trying again to save it.
    pub fn would_lose_a_game(&self) -> bool {
        self.store.save_again();
        self.store.failure().is_some()
            || self.stack.games_off_the_record().any(|game| !game.is_finished())
    }

    fn play(&mut self, opening: Opening) {
        let (game, session) = Session::open(&self.store, opening);
        self.stack.play(game, session);
        self.catch_up_in_game(CAUGHT_UP);
    }

    /// Shows the `notice` if another window had played on.
    fn catch_up_in_game(&mut self, notice: &str) {
        if self.stack.catch_up_in_game() {
            self.notice = Some(notice.to_owned());
        }
    }

    fn begin_nearly(&mut self, given: &nearly::Given) {
        match given.game() {
            Some(game) => self.play(Opening::New(game)),
            None => self.stack.push(nearly::Setup::new(given, self.seeds.fork())),
        }
    }

    /// The game that the player left last, or else the newest unfinished save. A game that was
    /// opened and never begun is offered only if there is neither.
    fn resumable(&self) -> Loaded<Option<Resumable>> {
        let Loaded { found: saved, skipped } = self.store.latest_unfinished(|_| true);
        let parked = self.stack.parked();
        let under_way = parked.iter().rposition(|screen| {
            let (game, session) = (screen.game(), screen.session());
            let is_current = || session.is_off_the_record() || session.is_up_to_date(&game);
            session.has_begun() && !game.is_finished() && is_current()
        });
        let not_begun = || {
            parked.iter().position(|screen| {
                !screen.session().has_begun() && screen.session().is_up_to_date(&screen.game())
            })
        };
        let found = under_way
            .map(Resumable::Parked)
            .or_else(|| Some(Resumable::Saved(Box::new(saved?))))
            .or_else(|| not_begun().map(Resumable::Parked));
        Loaded { found, skipped }
    }

    fn refresh_menu(&mut self) {
        let Loaded { found, skipped } = self.resumable();
        let game = found.map(|resumable| match resumable {
            Resumable::Parked(index) => self.stack.parked()[index].game(),
            Resumable::Saved(stored) => stored.save.game,
        });
        self.stack.menu.refresh(game);
        self.notice = listing::skipped(&skipped, &self.host);
    }

    fn carry_on(&mut self) {
        match self.resumable().found {
            Some(Resumable::Parked(index)) => {
                self.stack.unpark(index);
                self.catch_up_in_game(CAUGHT_UP);
            }
            Some(Resumable::Saved(stored)) => self.play(Opening::Saved(stored)),
            None => {
                self.refresh_menu();
                self.notice =
                    Some("That game has been finished or deleted in another window.".to_owned());
            }
        }
    }
}
