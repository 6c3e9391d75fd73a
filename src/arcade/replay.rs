//! The screen on which a game is watched, one move at a time.

use ratatui::prelude::*;

use crate::games::reign::years;
use crate::games::{self, GameOver, Recording, ReplayBoard, Route, Transition};
use crate::model::Game;
use crate::saves::{Entry, Opening};
use crate::ui::command::{Arrows, Binding, Command};
use crate::ui::drawn::Drawn;
use crate::ui::keys::{Key, Step};
use crate::ui::popup::Popup;
use crate::ui::screen::{DrawContext, Screen};
use crate::ui::theme;
use crate::ui::widgets::{Header, Passage, Prose, inset};

const NEXT_MOVE: Binding = Binding::new(&[Key::Right, Key::Enter])
    .for_arrows(Arrows::LeftRight)
    .in_key_bar("step")
    .on_button("next move")
    .in_help("Show the next move");
const PREVIOUS_MOVE: Binding = Binding::new(&[Key::Left])
    .on_button("previous move")
    .in_help("Show the previous move")
    .repeating();
const LAST_MOVE: Binding =
    Binding::new(&[Key::End]).on_button("last move").in_help("Go to the last move");
const PLAY_ON: Binding = Binding::new(&[Key::Char('p')])
    .in_key_bar("play on")
    .on_button("play from here")
    .in_help("Start a new game from this position");

pub struct Replay {
    whole: Game,
    /// What the header calls this game, such as "replay" or "the advisor".
    whose: &'static str,
    /// The game's entry in History, if it is one of the player's own games.
    entry: Option<Box<Entry>>,
    moves_shown: usize,
    /// Whether the player has seen any of this seed's luck. If so, playing on from here is a retry.
    is_luck_known: bool,
    board: ReplayBoard,
    popup: Popup<Action>,
}

#[derive(Clone, Copy)]
pub enum Action {
    ShowMoves(usize),
    PlayOn,
    ShowYears,
    Scroll(Step),
    GameOver(GameOver),
}

impl Replay {
    pub fn new(recording: Recording) -> Self {
        let is_luck_known = !matches!(recording, Recording::Code(_));
        let (whole, whose, entry) = match recording {
            Recording::Code(game) => (game, "replay", None),
            Recording::Saved(entry) => (entry.game().clone(), "replay", Some(entry)),
            Recording::Leader { game, name } => (game, name, None),
        };
        let board = ReplayBoard::new(whole.rewound(0));
        Self { whole, whose, entry, moves_shown: 0, is_luck_known, board, popup: Popup::Closed }
    }

    fn shows_the_end(&self) -> bool {
        self.whole.is_finished() && self.moves_shown == self.whole.moves()
    }

    /// Shows the game after this many `moves`. Only a single step forward is animated.
    fn show(&mut self, moves: usize) -> Transition {
        let is_step_on = moves == self.moves_shown + 1;
        self.is_luck_known |= moves > 0;
        self.moves_shown = moves;
        self.board = ReplayBoard::new(self.whole.rewound(moves));
        if is_step_on {
            Transition::Animate(self.board.animation_length())
        } else {
            Transition::Stay
        }
    }

    fn opening(&self) -> Opening {
        let game = self.whole.rewound(self.moves_shown);
        if self.is_luck_known {
            return Opening::Retry(game);
        }
        match self.whole.reign() {
            Some(rival) if self.whole.is_finished() => Opening::Challenge(rival.clone()),
            Some(reign) => Opening::First(reign.rewound(0)),
            None => Opening::New(game),
        }
    }

    /// A line that says what the next move will be.
    fn caption(&self) -> Option<Passage> {
        let text = match games::describe_move(&self.whole, self.moves_shown) {
            Some(next) => format!("Next: {next}."),
            None if self.moves_shown < self.whole.moves() => return None,
            None if self.whole.is_finished() => {
                return self.whole.reign().map(|_| Passage::new("The end.", theme::HINT));
            }
            None => "The game was left here, unfinished.".to_owned(),
        };
        Some(Passage::new(text, theme::HINT).with_bold_figures())
    }
}

impl Screen for Replay {
    type Action = Action;
    type Route = Route;

    fn commands(&self) -> Vec<Command<Action>> {
        let (shown, last) = (self.moves_shown, self.whole.moves());
        let next = if shown < last { NEXT_MOVE } else { NEXT_MOVE.without_button() };
        let mut commands = vec![
            next.to(Action::ShowMoves(last.min(shown + 1))),
            PREVIOUS_MOVE.to(Action::ShowMoves(shown.saturating_sub(1))),
            Binding::new(&[Key::Home]).in_help("Go to the start").to(Action::ShowMoves(0)),
            LAST_MOVE.to(Action::ShowMoves(last)),
            PLAY_ON.to(Action::PlayOn).only_if(!self.shows_the_end()),
        ];
        let is_reign = self.whole.reign().is_some();
        if self.whole.is_finished() {
            let at_the_end =
                |choice: GameOver| choice.command(Action::GameOver).only_if(self.shows_the_end());
            commands.extend([GameOver::Review, GameOver::Code].map(at_the_end));
            commands.extend(is_reign.then(|| at_the_end(GameOver::Share)));
        }
        commands.extend(is_reign.then(|| years::SHOW.to(Action::ShowYears).minor()));
        commands.extend(self.board.scroll_commands(Action::Scroll));
        commands
    }

    fn update(&mut self, action: Action) -> Transition {
        match action {
            Action::ShowMoves(moves) => return self.show(moves),
            Action::PlayOn => return Transition::Open(Route::Play(self.opening())),
            Action::ShowYears => {
                if let ReplayBoard::Reign(reign, _) = &self.board {
                    self.popup = years::popup(reign);
                }
            }
            Action::Scroll(step) => self.board.scroll(step),
            Action::GameOver(choice) => {
                return choice.transition(&self.whole, self.entry.as_deref());
            }
        }
        Transition::Stay
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: DrawContext) -> Drawn<Action> {
        let caption = Prose::new(&self.caption(), inset(area).width);
        let [board, caption_rows] = area
            .layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(caption.height())]));
        frame.render_widget(&caption, inset(caption_rows));
        self.board.draw(board, frame.buffer_mut(), context).map(Action::Scroll)
    }

    fn header(&self) -> Option<Header> {
        let progress = format!("move {} of {}", self.moves_shown, self.whole.moves());
        let detail = format!("{}, {progress}", self.whose);
        let is_retry = self.entry.as_ref().is_some_and(|entry| entry.is_retry);
        Some(Header {
            detail,
            short_detail: Some(progress),
            is_retry,
            ..games::header(&self.whole)
        })
    }

    fn guide(&self) -> String {
        games::guide_to(&self.whole)
    }

    fn popup(&self) -> Option<&Popup<Action>> {
        Some(&self.popup)
    }

    fn popup_mut(&mut self) -> Option<&mut Popup<Action>> {
        Some(&mut self.popup)
    }
}
