//! The part of the screen under the board, where the next move is made.

use ratatui::prelude::*;

use super::picker::{Picker, SELECT};
use crate::engine::reign::{Move, Part, Plan, Reign};
use crate::games::chaco::form::{Confirmation, Form};
use crate::games::works::plans::{self, Prospect};
use crate::games::works::{self, Cards, PlanCards};
use crate::ui::command::{self, Binding, Command, NEXT_FIELD, PREVIOUS_FIELD};
use crate::ui::drawn::Drawn;
use crate::ui::keys::Key;
use crate::ui::outline::Outline;
use crate::ui::target::targets;
use crate::ui::theme;
use crate::ui::widgets::{Extent, Field, Passage, Prose, Shape, fitting, inset};

/// In a tall window the plans and the form take this many rows. With the prices above them, that is
/// as many as the works take, so the picture does not change size.
const STEADY_ROWS: u16 = 10;

const OPEN_FORM: Binding = Binding::new(&[Key::Char('f')])
    .in_key_bar("form")
    .on_button("type numbers")
    .in_help("Type your own numbers instead of choosing a plan");
const OPEN_PLANS: Binding =
    Binding::new(&[Key::Char('f')]).in_key_bar("plans").in_help("Go back to the plans");
const FILL: Binding = Binding::new(&[Key::Char('m')])
    .in_key_bar("fill")
    .on_button("suggest")
    .in_help("Fill in a suggested number, and show the reason for it");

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
            // No work is selected at first, so that an Enter too many builds nothing.
            Self::Works(Picker::new((0..reign.offer().len()).collect(), None))
        } else if reign.has_works() {
            let nation = reign.nation();
            let prospects = Prospect::all(nation);
            let card_of = |plan: &Plan| {
                prospects.iter().position(|card| card.decision == plan.decision(nation))
            };
            let suggested = prospects.iter().position(|card| card.is_suggested);
            Self::Plans(Picker::new(Plan::ALL.iter().filter_map(card_of).collect(), suggested))
        } else {
            Self::Form(Box::default())
        }
    }

    /// Controls with the advised move already selected or filled in, so that one Enter plays it.
    pub fn holding(advice: Move, reign: &Reign) -> Self {
        let mut controls = Self::new(reign);
        match (&mut controls, advice) {
            (Self::Form(form), Move::Decide(decision)) => {
                **form = Form::holding(decision, Part::Plant)
            }
            (Self::Works(picker), Move::Build(work)) => {
                picker.selected = reign.offer().iter().position(|&offered| offered == work);
            }
            // The advised plan is the suggested one, which is selected already.
            _ => {}
        }
        controls
    }

    pub fn commands(&self, reign: &Reign) -> Vec<Command<Action>> {
        let (mut commands, form) = match self {
            Self::Works(picker) | Self::Plans(picker) => (picker.commands(Action::Select), None),
            Self::Form(form) => (Vec::new(), Some(form)),
        };
        commands.push(self.binding_of_enter().to(Action::Confirm));
        let is_form = form.is_some();
        if reign.has_works() {
            commands.extend([
                // The cards' command keeps its place while the form is open.
                SELECT.to(Action::Select(0)).only_if(false),
                OPEN_FORM.to(Action::OpenForm).only_if(matches!(self, Self::Plans(_))).minor(),
                OPEN_PLANS.to(Action::OpenPlans).only_if(is_form).minor(),
                Binding::new(&[Key::Esc]).in_key_bar("back").to(Action::OpenPlans).only_if(is_form),
            ]);
        } else {
            commands.push(FILL.to(Action::FillField));
        }
        // From the first field Shift-Tab goes round to the last, which is not going back.
        let is_back_listed = !reign.has_works() && form.is_some_and(|form| !form.is_on_first());
        commands.push(NEXT_FIELD.to(Action::NextField).only_if(is_form));
        commands.push(PREVIOUS_FIELD.to(Action::PreviousField).only_if(is_form && !is_back_listed));
        if !reign.has_works() {
            let listed = PREVIOUS_FIELD.in_key_bar("back").on_button("previous field");
            commands.push(listed.to(Action::PreviousField).only_if(is_back_listed).minor());
        }
        if let Some(field) = self.field() {
            commands.extend(command::leaving(field, Action::PreviousField, Action::NextField));
        }
        commands
    }

    fn binding_of_enter(&self) -> Binding {
        let enter = Binding::new(&[Key::Enter]);
        match self {
            Self::Works(_) => enter.in_key_bar("build").in_help("Build the selected work"),
            Self::Plans(_) => {
                enter.in_key_bar("play").in_help("Play the year on the selected plan")
            }
            Self::Form(form) => enter
                .in_key_bar(if form.is_on_last() { "play" } else { "next" })
                .in_help("Go to the next field. In the last field, play the year"),
        }
    }

    pub fn update(&mut self, action: Action, reign: &Reign) -> Option<Submission> {
        let decision_of = |card: usize| Prospect::all(reign.nation())[card].decision;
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

    pub fn needs(&self, reign: &Reign, shape: Shape, width: u16) -> Extent {
        match self {
            Self::Works(_) => {
                let prompt_rows = works_prompt(reign, width).height();
                let Extent { least, wanted } = Cards { reign, shape, selected: None }.needs(width);
                Extent { least: prompt_rows + least, wanted: prompt_rows + wanted }
            }
            _ if reign.has_works() && shape >= Shape::Tall => Extent::exactly(STEADY_ROWS),
            Self::Plans(_) => {
                let prompt = plans_prompt(reign, shape, width);
                let cards = PlanCards { reign, shape, selected: None };
                Extent::exactly(prompt.height() as u16 + cards.height(width))
            }
            Self::Form(_) => Form::needs(reign, shape),
        }
    }

    pub fn draw(
        &self,
        reign: &Reign,
        shape: Shape,
        is_touch: bool,
        frame: &mut Frame,
        area: Rect,
    ) -> Drawn<Action> {
        let (width, buf) = (inset(area).width, frame.buffer_mut());
        match self {
            Self::Works(picker) => {
                let cards = Cards { reign, shape, selected: picker.selected };
                let usual = works_prompt(reign, area.width);
                let room = area.height.saturating_sub(usual.height());
                let rows = [usual.height(), cards.needs(area.width).within(room)];
                let [prompt, below] = area.layout(&Layout::vertical(rows).flex(layout::Flex::End));
                match picker.reminder(is_touch) {
                    Some(reminder) => reminder.render(inset(prompt), buf),
                    None => usual.render(inset(prompt), buf),
                }
                drawn_cards(cards.draw(below, buf), picker)
            }
            Self::Plans(picker) => {
                let cards = PlanCards { reign, shape, selected: picker.selected };
                let rows = [Constraint::Fill(1), Constraint::Length(cards.height(area.width))];
                let [prompt, below] = area.layout(&Layout::vertical(rows));
                plans_prompt(reign, shape, width).render(inset(prompt), buf);
                drawn_cards(cards.draw(below, buf), picker)
            }
            Self::Form(form) => {
                let places = form.draw(reign, shape, is_touch, frame, area);
                let mut all = targets(places.suggestion, |_| Action::FillField);
                all.extend(targets(places.fields, Action::Select));
                Drawn::new(all, places.outline)
            }
        }
    }
}

fn drawn_cards(places: Vec<Rect>, picker: &Picker) -> Drawn<Action> {
    let selected = picker.selected.and_then(|card| places.get(card).copied());
    let outline = Outline::of_parts(places.clone()).with_selected(selected);
    Drawn::new(targets(places, Action::Select), outline)
}

/// The works that the nation owns stand right above the cards, because a work's value depends on
/// them. `width` is that of the controls.
fn works_prompt(reign: &Reign, width: u16) -> Prose {
    let width = inset(Rect { width, ..Rect::ZERO }).width;
    if !reign.built().is_empty() {
        // A no-break space keeps each work on the same line as its count.
        let built = works::words::built(reign.nation()).replace(" ×", "\u{a0}×");
        let owned = Span::raw(format!("You own {built}."));
        let task = Span::styled("Choose a work. ", theme::HINT);
        let [long, short] = [Line::from(vec![task, owned.clone()]), owned.into()]
            .map(|line| Prose::new([&Passage::styled(&line)], width));
        // The player knows the task by now, so it is not worth a row.
        return if long.height() == short.height() { long } else { short };
    }
    let note = match reign.scenario().canyon() {
        Some(_) => "A * is special to this canyon.",
        None => "Building is free, and a work lasts all game.",
    };
    let line = fitting(["Choose this year's work.", note].map(Line::from), " ", width);
    Prose::new([&Passage::new(line.to_string(), theme::HINT)], width)
}

fn plans_prompt(reign: &Reign, shape: Shape, width: u16) -> Text<'static> {
    let (nation, feeding) = (reign.nation(), plans::feeding(reign.nation()));
    let first = match nation.unfed(nation.wealth()) {
        0 => Line::styled(format!("Choose a plan. {feeding}"), theme::HINT),
        _ => Line::styled(feeding, theme::ALARM),
    };
    if shape == Shape::Narrow {
        let heading_of_totals = Line::styled("Worth next year, in bushels", theme::MUTED);
        return Text::from(vec![first, heading_of_totals.right_aligned()]);
    }
    fitting([first, Line::styled(plans::valuation(nation), theme::HINT)], " ", width).into()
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
