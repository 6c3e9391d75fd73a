//! The part of the screen under the board, where the next move is made.

use ratatui::prelude::*;

use super::picker::Picker;
use crate::engine::reign::{Move, Part, Plan, Reign};
use crate::games::chaco::form::{Confirmation, Form};
use crate::games::rulebook::marks;
use crate::games::works::{Cards, PlanCards, outlook_line, plans};
use crate::ui::command::{Binding, Command, NEXT_FIELD, PREVIOUS_FIELD};
use crate::ui::keys::Key;
use crate::ui::widgets::{Field, fitting, inset};

/// From this height the form and the plans take as many rows as the works, so that the canyon holds still.
const HEIGHT_TO_HOLD_STILL: u16 = 28;

pub enum Controls {
    Works(Picker),
    Plans(Picker),
    Form(Box<Form>),
}

#[derive(Clone, Copy)]
pub enum Action {
    Confirm,
    Select(usize),
    OpenForm,
    OpenPlans,
    FillField,
    NextField,
    PreviousField,
}

/// What the controls hand to its screen.
pub enum Submission {
    Play(Move),
    Confirm(Move, Confirmation),
    Refuse(String),
}

impl Controls {
    pub fn new(reign: &Reign) -> Self {
        if reign.awaits_work() {
            Self::Works(Picker::new(reign.offer().len()))
        } else if reign.has_works() {
            Self::Plans(Picker::new(Plan::ALL.len()))
        } else {
            Self::Form(Box::default())
        }
    }

    /// With the advised move made ready, one Enter from being played.
    pub fn holding(advice: Move, reign: &Reign) -> Self {
        let mut controls = Self::new(reign);
        let card = match advice {
            Move::Build(work) => reign.offer().iter().position(|&offered| offered == work),
            Move::Decide(decision) => {
                plans::giving(decision, reign.nation()).map(|plan| plan as usize)
            }
        };
        match (&mut controls, advice) {
            (Self::Form(form), Move::Decide(decision)) => {
                **form = Form::holding(decision, Part::Plant)
            }
            (Self::Works(picker) | Self::Plans(picker), _) => picker.state.select(card),
            (Self::Form(_), Move::Build(_)) => {}
        }
        controls
    }

    pub fn commands(&self, reign: &Reign) -> Vec<Command<Action>> {
        match self {
            Self::Works(picker) => {
                let mut commands = picker.commands(Action::Select);
                commands.push(
                    Binding::new(&[Key::Enter])
                        .in_key_bar("build")
                        .in_help("Build the selected work")
                        .to(Action::Confirm),
                );
                commands
            }
            Self::Plans(picker) => {
                let mut commands = picker.commands(Action::Select);
                commands.extend([
                    Binding::new(&[Key::Enter])
                        .in_key_bar("play")
                        .in_help("Play the year on the selected plan")
                        .to(Action::Confirm),
                    Binding::new(&[Key::Char('f')])
                        .in_key_bar("figures")
                        .in_help("Type your own figures, from the selected plan's")
                        .to(Action::OpenForm),
                ]);
                commands
            }
            Self::Form(form) => {
                let words = if form.is_on_last() { "submit" } else { "next" };
                let help = "Check this field and move on; on the last, play the year";
                let shortcut = if reign.has_works() {
                    Binding::new(&[Key::Char('f'), Key::Esc])
                        .in_key_bar("plans")
                        .in_help("Go back to the plans")
                        .to(Action::OpenPlans)
                } else {
                    Binding::new(&[Key::Char('m')])
                        .in_key_bar("fill")
                        .in_help("Fill in the suggested figure")
                        .to(Action::FillField)
                };
                vec![
                    Binding::new(&[Key::Enter]).in_key_bar(words).in_help(help).to(Action::Confirm),
                    shortcut,
                    NEXT_FIELD.to(Action::NextField),
                    if form.is_on_first() {
                        PREVIOUS_FIELD
                    } else {
                        PREVIOUS_FIELD.in_key_bar("back")
                    }
                    .to(Action::PreviousField),
                ]
            }
        }
    }

    pub fn update(&mut self, action: Action, reign: &Reign) -> Option<Submission> {
        let decision_of = |card: usize| Plan::ALL[card].decision(reign.nation());
        match (&mut *self, action) {
            (Self::Works(picker), Action::Confirm) => {
                return Some(Submission::Play(Move::Build(reign.offer()[picker.choose()?])));
            }
            (Self::Plans(picker), Action::Confirm) => {
                return Some(Submission::Play(Move::Decide(decision_of(picker.choose()?))));
            }
            (Self::Works(picker) | Self::Plans(picker), Action::Select(card)) => {
                picker.select(card)
            }
            (Self::Plans(picker), Action::OpenForm) => {
                let held =
                    picker.state.selected().map(|card| Form::holding(decision_of(card), Part::Buy));
                *self = Self::Form(Box::new(held.unwrap_or_default()));
            }
            (Self::Form(_), Action::OpenPlans) => *self = Self::new(reign),
            (Self::Form(form), Action::Confirm) => return confirm(form, reign),
            (Self::Form(form), Action::FillField) => form.fill_focused(reign),
            (Self::Form(form), Action::NextField) => form.focus_next(),
            (Self::Form(form), Action::PreviousField) => form.focus_previous(),
            // No command gives any other pair.
            _ => {}
        }
        None
    }

    pub fn field(&self) -> Option<&Field> {
        match self {
            Self::Works(_) | Self::Plans(_) => None,
            Self::Form(form) => Some(form.focused_field()),
        }
    }

    pub fn field_mut(&mut self) -> Option<&mut Field> {
        match self {
            Self::Works(_) | Self::Plans(_) => None,
            Self::Form(form) => Some(form.focused_field_mut()),
        }
    }

    /// The rows that it would like of a screen's `area`.
    pub fn height(&self, reign: &Reign, area: Rect) -> u16 {
        let holds_still = reign.has_works() && area.height >= HEIGHT_TO_HOLD_STILL;
        match self {
            Self::Form(_) if !holds_still => Form::height(reign),
            Self::Plans(_) if !holds_still => 2 + PlanCards::height(area),
            Self::Form(_) | Self::Plans(_) | Self::Works(_) => 1 + Cards::height(area),
        }
    }

    pub fn draw(&mut self, reign: &Reign, frame: &mut Frame, area: Rect) {
        match self {
            Self::Works(picker) => {
                let rows = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]);
                let [prompt, cards] = area.layout(&rows);
                let text = match reign.scenario().canyon() {
                    Some(_) => format!("Choose this year's work. A {}.", marks::LEGEND),
                    None => "Choose this year's work. It is free and lasts.".to_owned(),
                };
                frame.render_widget(picker.prompt(text), inset(prompt));
                let offer = Cards {
                    offer: &reign.offer(),
                    nation: reign.nation(),
                    is_fair: reign.is_fair(),
                };
                frame.render_stateful_widget(offer, cards, &mut picker.state);
            }
            Self::Plans(picker) => {
                let rows = [Constraint::Length(1), Constraint::Length(1), Constraint::Fill(1)];
                let [prompt, outlook, cards] = area.layout(&Layout::vertical(rows));
                let nation = reign.nation();
                let sentences = [
                    format!("Choose a plan. {}", plans::feeding(nation)),
                    plans::valuation(nation),
                ];
                let text = fitting(sentences.map(Line::from), " ", inset(prompt).width).to_string();
                frame.render_widget(picker.prompt(text), inset(prompt));
                frame.render_widget(outlook_line(nation, inset(outlook).width), inset(outlook));
                frame.render_widget(PlanCards { nation, selected: picker.state.selected() }, cards);
            }
            Self::Form(form) => {
                let prices =
                    reign.has_works().then(|| outlook_line(reign.nation(), inset(area).width));
                form.draw(reign, prices, frame, area);
            }
        }
    }
}

/// `None` if the form only moves on to its next field.
fn confirm(form: &mut Form, reign: &Reign) -> Option<Submission> {
    let decision = match form.confirm(reign.nation()) {
        Ok(decision) => decision?,
        Err(reason) => return Some(Submission::Refuse(reason)),
    };
    Some(match form.confirmation(reign, &decision) {
        Some(confirmation) => Submission::Confirm(Move::Decide(decision), confirmation),
        None => Submission::Play(Move::Decide(decision)),
    })
}
