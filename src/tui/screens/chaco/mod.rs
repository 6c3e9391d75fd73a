//! Playing Chaco Canyon: the introduction, then a decision a year, then the verdict.

mod board;
mod chronicle;
mod form;
mod ledger;
mod nation;

use canyon_arcade::engine::chaco::{self, Decision, Nation, Part, YEARS_IN_TERM};
use ratatui::prelude::*;

pub use board::{Board, header};

use super::finished::Sequel;
use super::{Next, Question};
use crate::deal;
use crate::game::Game;
use crate::text::{self, count};
use crate::tui::keys::{Command, Key, SCROLL, SWITCH_FIELD, action_for, bind};
use crate::tui::theme;
use crate::tui::widgets::{Field, Log, Passage, Popup, Reply, card, card_width, panel};
use form::Form;

pub struct ChacoScreen {
    board: Board,
    /// Shown in place of the board until Enter.
    introduction: Option<Log>,
    form: Form,
}

pub enum Action {
    TakeOffice,
    Confirm,
    SwitchField,
    Fill,
    Advise,
    Scroll,
    Then(Sequel),
}

impl ChacoScreen {
    pub fn new(game: chaco::Game) -> Self {
        Self { board: Board::new(game), introduction: None, form: Form::default() }
    }

    pub fn introduce(&mut self) {
        let game = self.board.game();
        if !game.decisions().is_empty() {
            return;
        }
        let mut passages = Vec::new();
        if deal::is_unfair(game) {
            passages.extend([
                Passage::new(text::chaco::unfair_seed(game.seed()), theme::ALARM),
                Passage::blank(),
            ]);
        }
        passages.push(Passage::plain(text::chaco::INTRODUCTION).with_bold_figures());
        self.introduction = Some(Log::from_top(passages));
    }

    pub fn game(&self) -> Game {
        Game::Chaco(self.board.game().clone())
    }

    fn nation(&self) -> Nation {
        *self.board.game().nation()
    }

    fn is_over(&self) -> bool {
        self.board.game().verdict().is_some()
    }

    pub fn focused_field(&mut self) -> Option<&mut Field> {
        (self.introduction.is_none() && !self.is_over()).then(|| self.form.focused_field())
    }

    pub fn commands(&self) -> Vec<Command<Action>> {
        let mut commands = if self.introduction.is_some() {
            vec![
                bind(&[Key::Enter], "Enter", "take office", "Begin the term")
                    .to(Action::TakeOffice),
            ]
        } else if self.is_over() {
            Sequel::commands(Action::Then)
        } else {
            let brief = if self.form.is_on_last() { "submit" } else { "next" };
            vec![
                bind(
                    &[Key::Enter],
                    "Enter",
                    brief,
                    "Check this field and move on; on the last, play the year",
                )
                .to(Action::Confirm),
                bind(
                    &[Key::Char('m')],
                    "m",
                    "fill",
                    "Fill in the figure that the field's hint offers",
                )
                .to(Action::Fill),
                bind(&[Key::Char('a')], "a", "advice", "Hear the advisor's decision and reasons")
                    .to(Action::Advise),
                SWITCH_FIELD.to(Action::SwitchField),
            ]
        };
        commands.push(SCROLL.to(Action::Scroll));
        commands
    }

    pub fn on_key(&mut self, key: Key) -> Next {
        let nation = self.nation();
        match action_for(self.commands(), key) {
            Some(Action::TakeOffice) => self.introduction = None,
            Some(Action::Confirm) => return self.confirm(),
            Some(Action::SwitchField) => self.form.switch_field(key),
            Some(Action::Fill) => self.form.fill_focused(&nation),
            Some(Action::Advise) => return Next::Popup(advice(&nation)),
            Some(Action::Scroll) => match &mut self.introduction {
                Some(introduction) => introduction.scroll(key),
                None => self.board.scroll(key),
            },
            Some(Action::Then(sequel)) => return sequel.of(self.game()),
            None => {
                return Next::after_input(
                    self.focused_field().map_or(Ok(()), |field| field.edit(key)),
                );
            }
        }
        Next::Stay
    }

    pub fn on_reply(&mut self, question: Question, reply: Reply) -> Next {
        match (question, reply) {
            (Question::FollowAdvice, Reply::Yes) => {
                self.form = Form::holding(chaco::advise(&self.nation()))
            }
            (Question::Starve, Reply::Yes) => {
                return self.submit(self.form.read(&self.nation()).decision);
            }
            (Question::Starve, Reply::No) => self.form.return_to(Part::Feed),
            _ => {}
        }
        Next::Stay
    }

    fn confirm(&mut self) -> Next {
        let nation = self.nation();
        match self.form.confirm(&nation) {
            Ok(None) => Next::Stay,
            Ok(Some(decision)) if nation.unfed(decision.feed) > 0 => {
                Next::Popup(starvation(&nation, &decision))
            }
            Ok(Some(decision)) => self.submit(decision),
            Err(reason) => Next::Popup(think_again(reason)),
        }
    }

    fn submit(&mut self, decision: Decision) -> Next {
        let mut game = self.board.game().clone();
        if let Err(refusal) = game.decide(decision) {
            return Next::Popup(think_again(refusal));
        }
        *self = Self::new(game);
        Next::Save(self.game())
    }

    pub fn render(&self, area: Rect, buf: &mut Buffer) -> Option<Position> {
        let game = self.board.game();
        if let Some(introduction) = &self.introduction {
            let area = header(game, "", area, buf);
            let frame = panel("Your term of office");
            let inner = frame.inner(Rect { width: card_width(area), ..area });
            let place = card(area, introduction.height_at(inner.width) + 2, buf);
            introduction.render(frame, place, buf);
            return None;
        }
        if self.is_over() {
            self.board.render("", area, buf);
            return None;
        }
        let rows = Layout::vertical([Constraint::Fill(1), Constraint::Length(Form::HEIGHT)]);
        let [board, form] = area.layout(&rows);
        self.board.render(
            &format!("decision {} of {YEARS_IN_TERM}", game.decisions().len() + 1),
            board,
            buf,
        );
        self.form.render(game.nation(), form, buf)
    }
}

fn think_again(reason: impl ToString) -> Popup {
    Popup::refusal("O honorable leader, Think again", reason)
}

fn advice(nation: &Nation) -> Popup {
    let advice = chaco::advise(nation);
    let (orders, reasons) = (text::advice::orders(&advice), text::advice::reasons(nation, &advice));
    Popup::ask(
        Question::FollowAdvice,
        "Your advisor",
        &format!("{orders}\n\n{reasons}\n\nFill in the form with this?"),
    )
}

fn starvation(nation: &Nation, decision: &Decision) -> Popup {
    let unfed = nation.unfed(decision.feed);
    let ousting = if nation.is_ousted_by_loss_of(unfed) { ", and you would be ousted" } else { "" };
    let text = format!(
        "{} would starve{ousting}. Feeding everyone takes {} bushels, and you give {}.\n\nGo ahead?",
        count(unfed, "person"),
        nation.food_needed(),
        decision.feed,
    );
    Popup::ask(Question::Starve, "Not enough food", &text)
}
