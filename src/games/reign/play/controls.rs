//! The part of the screen under the board, where the next move is made.

use ratatui::prelude::*;

use super::picker::Picker;
use crate::engine::reign::{Move, Part, Plan, Reign};
use crate::games::chaco::form::{Confirmation, Form};
use crate::games::works::{Cards, PlanCards, plans};
use crate::ui::command::{Binding, Command, NEXT_FIELD, PREVIOUS_FIELD};
use crate::ui::keys::Key;
use crate::ui::widgets::{Extent, Field, Shape, fitting, inset};

/// In a tall window the plans and the form take this many rows. With the prices above them, that is
/// as many as the works take, so the picture does not change size.
const STEADY_ROWS: u16 = 10;

pub enum Controls {
    Works(Picker),
    Plans(Picker),
    Form(Box<Form>),
}

#[derive(Clone, Copy)]
pub enum Action {
    Confirm,
    /// Selects the card at this index, or moves the focus to the field there.
    Select(usize),
    OpenForm,
    OpenPlans,
    FillField,
    NextField,
    PreviousField,
}

/// What the controls ask the screen to do when the player presses Enter.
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

    /// Controls with the advised move already selected or filled in, so that one Enter plays it.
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
            (Self::Works(picker) | Self::Plans(picker), _) => picker.selected = card,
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
                        .in_key_bar("form")
                        .on_button("type numbers")
                        .in_help("Type your own numbers instead of choosing a plan")
                        .to(Action::OpenForm),
                ]);
                commands
            }
            Self::Form(form) => {
                let enter = Binding::new(&[Key::Enter]);
                let enter = if form.is_on_last() {
                    enter.in_key_bar("submit").on_button("play")
                } else {
                    enter.in_key_bar("next")
                };
                let help = "Go to the next field. In the last field, play the year";
                let shortcut = if reign.has_works() {
                    Binding::new(&[Key::Char('f'), Key::Esc])
                        .in_key_bar("plans")
                        .in_help("Go back to the plans")
                        .to(Action::OpenPlans)
                } else {
                    Binding::new(&[Key::Char('m')])
                        .in_key_bar("fill")
                        .in_help("Fill in the suggested number")
                        .to(Action::FillField)
                };
                vec![
                    enter.in_help(help).to(Action::Confirm),
                    shortcut,
                    NEXT_FIELD.to(Action::NextField),
                    if form.is_on_first() {
                        PREVIOUS_FIELD
                    } else {
                        PREVIOUS_FIELD.in_key_bar("back").on_button("previous field")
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
                let held = picker.selected.map(|card| Form::holding(decision_of(card), Part::Buy));
                *self = Self::Form(Box::new(held.unwrap_or_default()));
            }
            (Self::Form(_), Action::OpenPlans) => *self = Self::new(reign),
            (Self::Form(form), Action::Confirm) => return confirm(form, reign),
            (Self::Form(form), Action::FillField) => form.fill_focused(reign),
            (Self::Form(form), Action::Select(field)) => form.set_focus(field),
            (Self::Form(form), Action::NextField) => form.focus_next(),
            (Self::Form(form), Action::PreviousField) => form.focus_previous(),
            // The table of commands never gives an action to a kind of control that cannot use it.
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

    /// Cards stand under a prompt of one row.
    pub fn needs(&self, reign: &Reign, shape: Shape, width: u16) -> Extent {
        let selected = None;
        match self {
            Self::Works(_) => Extent::exactly(1 + Cards { reign, shape, selected }.height(width)),
            _ if reign.has_works() && shape >= Shape::Tall => Extent::exactly(STEADY_ROWS),
            Self::Plans(_) => {
                Extent::exactly(1 + PlanCards { reign, shape, selected }.height(width))
            }
            Self::Form(_) => Form::needs(reign, shape),
        }
    }

    /// Returns the places of the cards, or of the fields.
    pub fn draw(
        &self,
        reign: &Reign,
        shape: Shape,
        is_touch: bool,
        frame: &mut Frame,
        area: Rect,
    ) -> Vec<Rect> {
        let rows = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]);
        let [prompt, cards] = area.layout(&rows);
        let (prompt, buf) = (inset(prompt), frame.buffer_mut());
        match self {
            Self::Works(picker) => {
                picker.prompt(works_prompt(reign, prompt.width), is_touch).render(prompt, buf);
                Cards { reign, shape, selected: picker.selected }.draw(cards, buf)
            }
            Self::Plans(picker) => {
                picker
                    .prompt(plans_prompt(reign, shape, prompt.width), is_touch)
                    .render(prompt, buf);
                PlanCards { reign, shape, selected: picker.selected }.draw(cards, buf)
            }
            Self::Form(form) => form.draw(reign, shape, is_touch, frame, area),
        }
    }
}

fn works_prompt(reign: &Reign, width: u16) -> String {
    let note = match reign.scenario().canyon() {
        Some(_) => "A * is special to this canyon.",
        None => "Building is free, and a work lasts all game.",
    };
    fitting(["Choose this year's work.", note].map(Line::from), " ", width).to_string()
}

fn plans_prompt(reign: &Reign, shape: Shape, width: u16) -> String {
    let nation = reign.nation();
    if shape == Shape::Narrow {
        // Here the prompt is also the heading of the totals.
        let heading = "Worth next year";
        let room = usize::from(width).saturating_sub(heading.len());
        return format!("{:<room$}{heading}", "Choose a plan.");
    }
    let sentences =
        [format!("Choose a plan. {}", plans::feeding(nation)), plans::valuation(nation)];
    fitting(sentences.map(Line::from), " ", width).to_string()
}

/// Handles Enter in the form. Returns `None` if the form only moves to its next field.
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
