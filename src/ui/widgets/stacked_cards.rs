//! Choices one below another, for a window that is too narrow for a row of cards.

use ratatui::prelude::*;
use ratatui::widgets::{Borders, Padding};

use super::blocks::{card, framed};
use super::prose::Prose;

/// Only the top border of a card is drawn, to leave the most room for its text.
pub struct StackedCard {
    pub title: String,
    /// It stands at the right end of the border.
    pub note: Span<'static>,
    /// It must be wrapped one column narrower than the card.
    pub text: Prose,
}

pub struct StackedCards {
    pub cards: Vec<StackedCard>,
    pub selected: Option<usize>,
}

impl StackedCards {
    pub fn height(&self) -> u16 {
        self.heights().sum()
    }

    fn heights(&self) -> impl Iterator<Item = u16> {
        self.cards.iter().map(|card| 1 + card.text.height())
    }

    /// Returns the places of the cards.
    pub fn draw(&self, area: Rect, buf: &mut Buffer) -> Vec<Rect> {
        let places = Layout::vertical(self.heights()).split(area).to_vec();
        for (index, (stacked, &place)) in self.cards.iter().zip(&places).enumerate() {
            let note = Line::from(vec![" ".into(), stacked.note.clone(), " ".into()]);
            let block = card(&stacked.title, "", self.selected == Some(index))
                .borders(Borders::TOP)
                .padding(Padding::left(1))
                .title(note.right_aligned());
            stacked.text.render(framed(&block, place, buf), buf);
        }
        places
    }
}
