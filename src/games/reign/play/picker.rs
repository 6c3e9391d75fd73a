//! Choosing one of a few cards. A digit, Left, Right or Tab selects a card, and Enter confirms it.
//!
//! Up and Down are left for scrolling, because most terminals send them for the mouse wheel. Shift-Tab
//! selects nothing either, because in the form it means "back".

use ratatui::prelude::*;

use crate::ui::command::{Arrows, Binding, Command};
use crate::ui::keys::Key;
use crate::ui::theme;

const DIGITS: [&[Key]; 4] =
    [&[Key::Char('1')], &[Key::Char('2')], &[Key::Char('3')], &[Key::Char('4')]];

/// It has no button, because the keypad's digits select the cards.
pub const SELECT: Binding = Binding::new(&[Key::Right, Key::Tab])
    .for_arrows(Arrows::LeftRight)
    .in_key_bar("select")
    .without_button()
    .in_help("Select a card. You can also press its number");

pub struct Picker {
    pub selected: Option<usize>,
    /// The card that each digit selects, from 1. Two digits may select the same card.
    numbered: Vec<usize>,
    /// Whether Enter was pressed with no card selected.
    needs_reminder: bool,
}

impl Picker {
    pub fn new(numbered: Vec<usize>, selected: Option<usize>) -> Self {
        Self { selected, numbered, needs_reminder: false }
    }

    fn cards(&self) -> usize {
        self.numbered.iter().max().map_or(0, |last| last + 1)
    }

    /// `select` makes the action that selects a card.
    pub fn commands<A>(&self, select: fn(usize) -> A) -> Vec<Command<A>> {
        let next = self.selected.map_or(0, |card| (card + 1) % self.cards());
        let previous = (self.selected.unwrap_or(0) + self.cards() - 1) % self.cards();
        let mut commands =
            vec![SELECT.to(select(next)), Binding::new(&[Key::Left]).to(select(previous))];
        let digits = DIGITS.into_iter().zip(&self.numbered);
        commands.extend(digits.map(|(digit, &card)| Binding::new(digit).to(select(card))));
        commands
    }

    pub fn select(&mut self, card: usize) {
        self.selected = Some(card);
        self.needs_reminder = false;
    }

    /// Handles Enter, and returns the selected card. If there is none, the prompt then says how to
    /// select one.
    pub fn choose(&mut self) -> Option<usize> {
        self.needs_reminder = self.selected.is_none();
        self.selected
    }

    /// A line to show in place of the prompt, if Enter was pressed with no card selected.
    pub fn reminder(&self, is_touch: bool) -> Option<Line<'static>> {
        let reminder = if is_touch {
            "First tap one of the choices below.".to_owned()
        } else {
            format!("Press 1 to {} to select, then Enter.", self.cards())
        };
        self.needs_reminder.then(|| Line::styled(reminder, theme::ALARM))
    }
}
