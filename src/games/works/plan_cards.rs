//! The year's plans, with a card for each. The cards are stacked in a narrow window, and become a
//! table in a low one.

use ratatui::prelude::*;
use ratatui::widgets::{HighlightSpacing, Padding, Row, Table, TableState};

use super::plans::{self, Prospect};
use crate::engine::reign::{Plan, Reign};
use crate::ui::text::count;
use crate::ui::theme;
use crate::ui::widgets::{
    Passage, Prose, Shape, StackedCard, StackedCards, card, card_places, framed,
};

const CARD_ROWS: u16 = 9;
const TABLE_ROWS: u16 = 5;

pub struct PlanCards<'a> {
    pub reign: &'a Reign,
    pub shape: Shape,
    pub selected: Option<usize>,
}

impl PlanCards<'_> {
    pub fn height(&self, width: u16) -> u16 {
        match self.shape {
            Shape::Narrow => self.stacked(width).height(),
            Shape::Compact => TABLE_ROWS,
            Shape::Standard | Shape::Tall | Shape::Large => CARD_ROWS,
        }
    }

    /// Returns the places of the plans.
    pub fn draw(&self, area: Rect, buf: &mut Buffer) -> Vec<Rect> {
        let prospects = Prospect::all(self.reign.nation());
        match self.shape {
            Shape::Narrow => self.stacked(area.width).draw(area, buf),
            Shape::Compact => {
                let mut state = TableState::new().with_selected(self.selected);
                StatefulWidget::render(table(&prospects), area, buf, &mut state);
                area.rows().skip(1).take(Plan::ALL.len()).collect()
            }
            Shape::Standard | Shape::Tall | Shape::Large => {
                let places = card_places(area, prospects.len());
                for (index, prospect) in prospects.iter().enumerate() {
                    render_card(prospect, self.selected == Some(index), places[index], buf);
                }
                places
            }
        }
    }

    fn stacked(&self, width: u16) -> StackedCards {
        let card = |prospect: Prospect| {
            let (text, style) = match prospect.same_as {
                Some(earlier) => {
                    (format!("The same as plan {}.", plans::number(earlier)), theme::MUTED)
                }
                None => (
                    format!("{}, and plant {}.", prospect.trade(), prospect.decision.plant),
                    theme::PLAIN,
                ),
            };
            StackedCard {
                title: format!("{} {}", plans::number(prospect.plan), plans::name(prospect.plan)),
                note: Span::styled(prospect.total.to_string(), theme::FOCUS),
                text: Prose::new(
                    [&Passage::new(text, style).with_bold_figures()],
                    width.saturating_sub(1),
                ),
            }
        };
        StackedCards {
            cards: Prospect::all(self.reign.nation()).map(card).into(),
            selected: self.selected,
        }
    }
}

/// The prices to compare, and any forecast. The player needs both, so they wrap and are never cut.
/// It is empty until the year's work has been built.
pub fn outlook(reign: &Reign, shape: Shape, width: u16) -> Prose {
    if reign.work_this_year().is_none() {
        return Prose::new([], width);
    }
    let nation = reign.nation();
    let [prices, weather] = plans::outlook(nation);
    let line = Line::from(vec![
        Span::styled(prices, theme::STRONG),
        " ".into(),
        Span::styled(weather, theme::FOCUS),
    ]);
    // In a wider window this warning is part of the prompt.
    let is_hungry = shape == Shape::Narrow && nation.unfed(nation.wealth()) > 0;
    let warning = is_hungry.then(|| Passage::new(plans::feeding(nation), theme::ALARM));
    Prose::new([&Passage::styled(&line)].into_iter().chain(&warning), width)
}

fn render_card(prospect: &Prospect, is_selected: bool, area: Rect, buf: &mut Buffer) {
    let [title, subtitle] = plans::name_in_two_lines(prospect.plan);
    let title = format!("{} {title}", plans::number(prospect.plan));
    let note = prospect.same_as.map(|earlier| format!("same as {}", plans::number(earlier)));
    let block = card(&title, &note.unwrap_or_default(), is_selected).padding(Padding::left(1));
    let figures = |text: String| Passage::plain(text).with_bold_figures();
    let passages = [
        Passage::new(subtitle, theme::HEADING),
        figures(prospect.trade()),
        figures(format!("Plant {}", prospect.decision.plant)),
        Passage::new("Next year about", theme::MUTED),
        figures(count(prospect.acres, "acre")),
        figures(format!("+ {} maize", prospect.maize)),
        Passage::new(format!("= {} total", prospect.total), theme::FOCUS),
    ];
    let inner = framed(&block, area, buf);
    Prose::new(&passages, inner.width).render(inner, buf);
    if prospect.same_as.is_some() {
        buf.set_style(if is_selected { inner } else { area }, theme::MUTED.not_bold());
    }
}

fn table(prospects: &[Prospect]) -> Table<'static> {
    let right = |text: String| Line::from(text).right_aligned();
    let row = |prospect: &Prospect| {
        let name = format!("{} {}", plans::number(prospect.plan), plans::name(prospect.plan));
        match prospect.same_as {
            Some(earlier) => {
                Row::new([name, format!("same as {}", plans::number(earlier))]).style(theme::MUTED)
            }
            None => Row::new([
                Line::styled(name, theme::HEADING),
                Line::from(prospect.trade()),
                right(prospect.decision.plant.to_string()),
                right(prospect.total.to_string()),
            ]),
        }
    };
    let headings = ["", "", "Plant", "Worth next year"].map(|heading| right(heading.to_owned()));
    Table::new(prospects.iter().map(row), [23, 10, 5, 15])
        .header(Row::new(headings).style(theme::MUTED))
        .highlight_symbol("▸")
        .highlight_spacing(HighlightSpacing::Always)
        .row_highlight_style(theme::SELECTED)
}
