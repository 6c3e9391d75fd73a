//! The question that comes before somebody else's unfinished game.

use ratatui::prelude::*;
use ratatui::widgets::{HighlightSpacing, List, ListState};

use crate::games::{self, Recording, Route, Transition};
use crate::model::Game;
use crate::saves::Opening;
use crate::ui::command::{self, Binding, Command};
use crate::ui::drawn::Drawn;
use crate::ui::keys::{Key, Step};
use crate::ui::outline::Outline;
use crate::ui::screen::{DrawContext, Screen};
use crate::ui::target::targets;
use crate::ui::theme;
use crate::ui::widgets::{Header, Passage, Prose, centred_column, is_narrow, stacked};

pub struct UnfinishedGame {
    game: Game,
    list: ListState,
}

#[derive(Clone, Copy)]
pub enum Action {
    Move(Step),
    /// Acts on the choice at this position in the list.
    Choose(usize),
}

#[derive(Clone, Copy)]
enum Choice {
    PlayTheSeed,
    Watch,
    CarryOn,
}

impl Choice {
    const ALL: [Self; 3] = [Self::PlayTheSeed, Self::Watch, Self::CarryOn];

    fn name(self) -> &'static str {
        match self {
            Self::PlayTheSeed => "Play this seed from the start",
            Self::Watch => "Watch their game",
            Self::CarryOn => "Carry on their game, as a retry",
        }
    }

    fn explanation(self) -> &'static str {
        match self {
            Self::PlayTheSeed => {
                "You start the same game as they did, and see none of their moves. \
                 If you have already begun this seed, your own game opens."
            }
            Self::Watch => {
                "You see their moves. That also shows you this seed's luck, so it spoils playing the seed yourself."
            }
            Self::CarryOn => {
                "You start where they stopped. A retry sets no record, and neither will your later games on this seed."
            }
        }
    }
}

impl UnfinishedGame {
    pub fn new(game: Game) -> Self {
        Self { game, list: ListState::default().with_selected(Some(0)) }
    }

    fn selected(&self) -> usize {
        self.list.selected().unwrap_or(0)
    }
}

impl Screen for UnfinishedGame {
    type Action = Action;
    type Route = Route;

    fn commands(&self) -> Vec<Command<Action>> {
        let choose =
            Binding::new(&[Key::Enter]).in_key_bar("choose").in_help("Do what is selected");
        [choose.to(Action::Choose(self.selected()))]
            .into_iter()
            .chain(command::moving(Action::Move))
            .collect()
    }

    fn update(&mut self, action: Action) -> Transition {
        match action {
            Action::Move(step) => {
                let last = Choice::ALL.len() - 1;
                self.list.select(Some(step.from(self.selected(), last, last)));
                Transition::Stay
            }
            Action::Choose(position) => Transition::Open(match Choice::ALL[position] {
                Choice::PlayTheSeed => Route::Invitation(self.game.rewound(0)),
                Choice::Watch => Route::Replay(Recording::Code(self.game.clone())),
                Choice::CarryOn => Route::Play(Opening::Retry(self.game.clone())),
            }),
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: DrawContext) -> Drawn<Action> {
        let rows = if is_narrow(area) { [4, 3, 4] } else { [2, 3, 3] };
        let column = centred_column(area, rows.iter().sum::<u16>() + 2, frame.buffer_mut());
        let [question, list, explanation] = stacked(rows, 1, column);
        let passages = [
            Passage::new(games::describe_seed(&self.game), theme::STRONG),
            Passage::plain("This is somebody else's game, and it is not finished."),
        ];
        frame.render_widget(&Prose::new(&passages, question.width), question);
        let choices = List::new(Choice::ALL.map(Choice::name))
            .highlight_symbol("▸ ")
            .highlight_spacing(HighlightSpacing::Always)
            .highlight_style(theme::SELECTED);
        frame.render_stateful_widget(choices, list, &mut self.list);
        let text = Passage::new(Choice::ALL[self.selected()].explanation(), theme::HINT);
        frame.render_widget(&Prose::new([&text], explanation.width), explanation);
        let outline = Outline::default().with_selected(list.rows().nth(self.selected()));
        Drawn::new(targets(list.rows(), Action::Choose), outline)
    }

    fn header(&self) -> Option<Header> {
        Some(Header { title: "An unfinished game", ..Header::default() })
    }

    fn guide(&self) -> String {
        games::guide_to(&self.game.rewound(0))
    }
}
