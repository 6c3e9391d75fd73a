//! The screen on which a reign is played. It shows the introduction, then the board above the
//! controls, and finally the end screen.

mod commands;
mod controls;
mod ending;
mod introduction;
mod picker;

use ratatui::prelude::*;

use super::achievements::Achievements;
use super::board::{self, Areas, Board, BoardState, Needs, Scorecard, years};
use super::coach::advice;
use super::{guide, words};
use crate::engine::canyon::Canyon;
use crate::engine::coach::{Advice, GradedYear};
use crate::engine::kind::Kind;
use crate::engine::planner::Planner;
use crate::engine::reign::{Move, Reign};
use crate::games::{GameOver, Route, Transition, outliers, works};
use crate::model::review::Review;
use crate::saves::{Behind, Change, Session};
use crate::ui::command::Command;
use crate::ui::drawn::Drawn;
use crate::ui::keys::Step;
use crate::ui::popup::Popup;
use crate::ui::screen::{DrawContext, Screen};
use crate::ui::widgets::{Field, FieldKind, Header, Shape, inset};
use controls::{Controls, Submission};
use ending::{Ending, Figures};
use introduction::Introduction;

const THINK_AGAIN: &str = "O honorable leader, Think again";

pub struct Play {
    /// The game being played. Everything else here only borrows it.
    pub reign: Reign,
    pub session: Session,
    /// The years that have been evaluated so far. That is done between keys, so that little is
    /// left to do when the last move is played.
    graded_years: Vec<GradedYear>,
    /// The finished reign that the player is challenging, if there is one.
    rival: Option<Review>,
    /// It is `None` once the player has read it.
    introduction: Option<Introduction>,
    board: BoardState,
    controls: Controls,
    /// The figures for the end screen. This is `None` until the reign is over and History has been
    /// loaded.
    figures: Option<Figures>,
    popup: Popup<Action>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Begin,
    Controls(controls::Action),
    Play(Move),
    /// Shows the advice. If seeing it would keep the game out of the player's records, this asks
    /// first.
    AskForAdvice,
    ShowAdvice,
    TakeAdvice(Move),
    ShowCanyon(Canyon),
    /// A new game of Outliers, on a fresh seed.
    Deal(Canyon),
    OpenAtlas,
    ShowYears,
    Scroll(Step),
    GameOver(GameOver),
}

impl Play {
    pub fn new(reign: Reign, session: Session) -> Self {
        let rival = session.notes().rival_of(&reign);
        let is_new = reign.moves() == 0 && !session.notes().luck_known;
        Self {
            graded_years: Vec::new(),
            introduction: is_new.then(|| Introduction::new(&reign, rival.as_ref(), session.tags())),
            board: BoardState::new(&reign, rival.as_ref()),
            controls: Controls::new(&reign),
            figures: None,
            rival: rival.map(Review::begin),
            reign,
            session,
            popup: Popup::Closed,
        }
    }

    fn is_over(&self) -> bool {
        self.reign.outcome().is_some()
    }

    fn shows_controls(&self) -> bool {
        self.introduction.is_none() && !self.is_over()
    }

    /// A review of the years that have been evaluated so far.
    fn review(&self) -> Review {
        Review { reign: self.reign.clone(), years: self.graded_years.clone() }
    }

    fn use_controls(&mut self, action: controls::Action) -> Transition {
        match self.controls.update(action, &self.reign) {
            None => {}
            Some(Submission::Play(next)) => return self.play(next),
            Some(Submission::Confirm(next, confirmation)) => {
                let text = format!("{} Proceed?", confirmation.text.trim_end());
                self.popup = Popup::question(confirmation.title, &text, Action::Play(next));
            }
            Some(Submission::Refuse(reason)) => self.popup = Popup::refusal(THINK_AGAIN, reason),
        }
        Transition::Stay
    }

    /// Plays a move and saves it, before any of its result is shown.
    fn play(&mut self, next: Move) -> Transition {
        let mut review = self.review();
        if let Err(refusal) = review.reign.play(next) {
            self.popup = Popup::refusal(THINK_AGAIN, refusal);
            return Transition::Stay;
        }
        let is_last = review.reign.outcome().is_some();
        let review = if is_last { review.finished() } else { review };
        let change = Change::of_move(is_last.then_some(&review));
        if let Err(Behind) = self.session.save_unless_behind(review.reign.clone(), change) {
            return Transition::Open(Route::CatchUp { has_dropped_a_move: true });
        }
        (self.reign, self.graded_years) = (review.reign, review.years);
        self.controls = Controls::new(&self.reign);
        self.board = BoardState::new(&self.reign, self.rival.as_ref().map(|rival| &rival.reign));
        self.show_notes();
        Transition::Animate(board::animation_length(&self.reign))
    }

    /// Shows what the session has last read in the save, which another window may have changed.
    pub fn show_notes(&mut self) {
        let rival = self.session.notes().rival_of(&self.reign);
        if let Some(introduction) = &mut self.introduction {
            *introduction = Introduction::new(&self.reign, rival.as_ref(), self.session.tags());
        }
        if rival.as_ref() != self.rival.as_ref().map(|shown| &shown.reign) {
            self.board = BoardState::new(&self.reign, rival.as_ref());
            self.rival = rival.map(Review::begin);
        }
        self.figures = None;
    }

    pub fn is_past_introduction(&self) -> bool {
        self.introduction.is_none()
    }

    fn leave_for(&self, choice: GameOver) -> Transition {
        let review = Box::new(self.review());
        let tags = || Achievements::of(&review, &self.session).tags;
        match choice {
            GameOver::Review => {
                let rival = self.rival.clone().map(Box::new);
                Transition::Open(Route::ReignReview { tags: tags(), review, rival })
            }
            GameOver::Share => Transition::Open(Route::ShareCard { tags: tags(), review }),
            GameOver::NewSeed | GameOver::SameSeed | GameOver::Code => {
                choice.transition(&review.reign.into(), None)
            }
        }
    }

    fn prepare_end_screen(&mut self) {
        let review = self.review();
        let achievements = Achievements::of(&review, &self.session);
        self.figures = Some(Figures::new(&review, self.rival.as_ref(), achievements));
    }

    fn ask_for_advice(&mut self) -> Transition {
        if let Err(Behind) = self.session.look(&self.reign.clone().into()) {
            return Transition::Open(Route::CatchUp { has_dropped_a_move: false });
        }
        self.show_notes();
        if !self.session.would_advice_cost_a_record() {
            return self.show_advice();
        }
        self.popup = Popup::question("Advice", advice::cost(&self.reign), Action::ShowAdvice);
        Transition::Stay
    }

    fn show_advice(&mut self) -> Transition {
        if let Err(Behind) = self.session.save_unless_behind(self.reign.clone(), Change::Advice) {
            return Transition::Open(Route::CatchUp { has_dropped_a_move: false });
        }
        self.show_notes();
        let advice = Advice::for_next_move(&self.reign);
        let (orders, reasons) =
            (advice::orders(&advice, &self.reign), advice::reasons(&advice, &self.reign));
        let offer =
            if self.reign.has_works() { "Select it?" } else { "Fill in the form with this?" };
        let text = format!("{orders} {offer}\n\n{reasons}");
        self.popup = Popup::question("Advice", &text, Action::TakeAdvice(advice.next_move()));
        Transition::Stay
    }

    fn draw_board_and_controls(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        context: DrawContext,
    ) -> Drawn<Action> {
        let (reign, shape) = (&self.reign, Shape::of(area));
        let scorecard = reign.has_works().then(|| Scorecard {
            review: self.review(),
            tags: self.session.tags(),
            is_touch: context.is_touch,
        });
        let board = Board { scorecard, ..Board::new(reign, context.progress, shape) };
        let outlook = works::outlook(reign, inset(area).width);
        let needs = Needs {
            outlook: outlook.height(),
            controls: self.controls.needs(reign, shape, area.width),
            ..board.needs(area, &mut self.board)
        };
        let areas = Areas::new(area, shape, &needs);

        let mut drawn =
            board.draw_in(&areas, frame.buffer_mut(), &mut self.board).map(Action::Scroll);
        // A popup leaves the report readable. It goes over the picture, or else over the form.
        let has_picture = !areas.picture.is_empty();
        let below = areas.outlook.union(areas.controls);
        drawn.popup_area = Some(if has_picture { areas.picture } else { below });
        // A popup would cover most of a narrow form, and leave only scraps of its sentences.
        if shape == Shape::Narrow && self.popup.is_open() && !has_picture {
            return drawn;
        }
        frame.render_widget(&outlook, areas.outlook);
        let controls = self.controls.draw(reign, shape, context.is_touch, frame, areas.controls);
        drawn.and(controls.map(Action::Controls))
    }
}

impl Screen for Play {
    type Action = Action;
    type Route = Route;

    fn commands(&self) -> Vec<Command<Action>> {
        commands::table(self)
    }

    fn update(&mut self, action: Action) -> Transition {
        match action {
            Action::Begin => self.introduction = None,
            Action::Controls(action) => return self.use_controls(action),
            Action::Play(next) => return self.play(next),
            Action::AskForAdvice => return self.ask_for_advice(),
            Action::ShowAdvice => return self.show_advice(),
            Action::TakeAdvice(advice) => self.controls = Controls::holding(advice, &self.reign),
            Action::ShowCanyon(canyon) => {
                self.popup =
                    Popup::note("This canyon", &outliers::words::canyon(canyon).join("\n\n"));
            }
            Action::Deal(canyon) => {
                return Transition::Open(Route::Redeal(Reign::new(canyon.scenario(), 0).into()));
            }
            Action::OpenAtlas => return Transition::Open(Route::Setup(Kind::Outliers)),
            Action::ShowYears => self.popup = years::popup(&self.reign),
            Action::Scroll(step) => match &mut self.introduction {
                Some(introduction) => introduction.text.state.scroll(step),
                None => self.board.scroll(step),
            },
            Action::GameOver(choice) => return self.leave_for(choice),
        }
        Transition::Stay
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: DrawContext) -> Drawn<Action> {
        if let Some(introduction) = &mut self.introduction {
            frame.render_widget(&mut *introduction, area);
            introduction.text.state.drawn().map(Action::Scroll)
        } else if self.is_over() {
            let figures = self.figures.as_ref();
            let ending = Ending { reign: &self.reign, figures, context, shape: Shape::of(area) };
            ending.draw(area, frame.buffer_mut(), &mut self.board).map(Action::Scroll)
        } else {
            self.draw_board_and_controls(frame, area, context)
        }
    }

    fn header(&self) -> Option<Header> {
        let is_retry = self.session.shows_as_retry(self.is_over());
        Some(Header { is_retry, ..words::header(&self.reign) })
    }

    fn guide(&self) -> String {
        guide::of(&self.reign)
    }

    fn popup(&self) -> Option<&Popup<Action>> {
        Some(&self.popup)
    }

    fn popup_mut(&mut self) -> Option<&mut Popup<Action>> {
        Some(&mut self.popup)
    }

    fn field(&self) -> Option<&Field> {
        self.controls.field().filter(|_| self.shows_controls())
    }

    fn keypad(&self) -> Option<FieldKind> {
        self.shows_controls().then_some(FieldKind::Amount)
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        if self.shows_controls() { self.controls.field_mut() } else { None }
    }

    fn tick(&mut self) -> Option<Transition> {
        let mut review = self.review();
        if review.step() {
            self.graded_years = review.years;
        } else if self.shows_controls() && Planner::prepare_for(&self.reign) {
            // The coming year's grade needs the planner, which is prepared while the player thinks.
        } else if let Some(rival) = self.rival.as_mut().filter(|rival| !rival.is_complete()) {
            rival.step();
        } else if self.is_over() && self.figures.is_none() {
            self.prepare_end_screen();
        } else {
            return None;
        }
        Some(Transition::Stay)
    }
}
