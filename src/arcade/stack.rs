//! The screens that Esc goes back through, and the games among them.

use super::menu::Menu;
use crate::model::Game;
use crate::saves::{Session, Skipped, Store, Stored};
use crate::ui::screen::Screen;

pub struct Stack {
    /// Beneath all the others.
    pub menu: Menu,
    /// The top one last.
    screens: Vec<Box<dyn Screen>>,
    /// An unfinished game that was left, form and all.
    parked: Option<Box<dyn Screen>>,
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
        Self { menu, screens: Vec::new(), parked: None, unsaved: Vec::new() }
    }

    pub fn top(&mut self) -> &mut dyn Screen {
        self.screens.last_mut().map_or(&mut self.menu, |screen| screen.as_mut())
    }

    /// 0 at the menu.
    pub fn depth(&self) -> usize {
        self.screens.len()
    }

    pub fn push(&mut self, screen: Box<dyn Screen>) {
        self.screens.push(screen);
    }

    /// There is one game at a time, and Esc leads from it to the menu however it was reached.
    pub fn replace_all(&mut self, game: Box<dyn Screen>) {
        while self.depth() > 0 {
            self.pop();
        }
        self.push(game);
    }

    /// A game that was only looked at does not displace one that was played.
    pub fn pop(&mut self) {
        let Some(mut screen) = self.screens.pop() else { return };
        let Some(session) = screen.session() else { return };
        let is_parked_played = self.parked_session().is_some_and(|parked| parked.has_moved());
        let stays = !session.game().is_finished() && (session.has_moved() || !is_parked_played);
        let retired = if stays { self.parked.replace(screen) } else { Some(screen) };
        self.retire(retired);
    }

    /// The game that History would list first, unless the parked one is in no file.
    pub fn resumable(&mut self, store: &Store, skipped: &mut Vec<Skipped>) -> Option<Resumable> {
        let saved = store.newest_unfinished(|_| true, skipped);
        let parked = self.parked_session().filter(|parked| match &saved {
            _ if parked.is_unsaved() => true,
            Some(saved) => {
                parked.started_at() == Some(saved.save.started_at)
                    && *parked.game() == saved.save.game
            }
            None => parked.started_at().is_none(),
        });
        let parked = parked.map(|parked| Resumable::Parked(parked.game().clone()));
        parked.or_else(|| Some(Resumable::Saved(Box::new(saved?))))
    }

    pub fn unpark(&mut self) {
        self.screens.extend(self.parked.take());
    }

    /// The game on the screen, or beneath it.
    pub fn session(&mut self) -> Option<&mut Session> {
        self.screens.iter_mut().find_map(|screen| screen.session())
    }

    /// The failure to save a game that can still be played on, or is still in sight.
    pub fn failure(&mut self) -> Option<String> {
        let screen =
            self.screens.iter_mut().chain(&mut self.parked).find_map(|screen| screen.session());
        Some(screen?.failure()?.to_owned())
    }

    pub fn has_unsaved_game_under_way(&mut self) -> bool {
        let mut sessions =
            self.screens.iter_mut().chain(&mut self.parked).filter_map(|screen| screen.session());
        sessions.any(|session| session.is_unsaved() && !session.game().is_finished())
            || self.unsaved.iter().any(|game| !game.is_finished())
    }

    /// The games whose codes are printed on quitting: all that were not saved, and the last played.
    pub fn close(mut self) -> Vec<Game> {
        let last = self.session().map(|session| session.game().clone());
        let last = last.or_else(|| Some(self.parked_session()?.game().clone()));
        for screen in self.parked.take().into_iter().chain(std::mem::take(&mut self.screens)) {
            self.retire(Some(screen));
        }
        self.unsaved.retain(|game| Some(game) != last.as_ref());
        self.unsaved.into_iter().chain(last).collect()
    }

    fn parked_session(&mut self) -> Option<&mut Session> {
        self.parked.as_mut()?.session()
    }

    fn retire(&mut self, screen: Option<Box<dyn Screen>>) {
        let Some(mut screen) = screen else { return };
        // A reign's skill is saved by the work that follows its last move.
        if screen
            .session()
            .is_some_and(|session| session.has_moved() && session.game().is_finished())
        {
            screen.finish_ticking();
        }
        if let Some(session) = screen.session() {
            session.save_again_if_failed();
            self.unsaved.extend(session.is_unsaved().then(|| session.game().clone()));
        }
    }
}
