//! The year's plans, with a card for each. The cards are stacked in a narrow window, and become a
//! table in a low one.

use ratatui::prelude::*;
use ratatui::widgets::{HighlightSpacing, Padding, Row, Table, TableState};

use super::plans::{self, Prospect};
use crate::engine::reign::Reign;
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
                area.rows().skip(1).take(prospects.len()).collect()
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
            let orders = Passage::plain(prospect.orders() + ".").with_bold_figures();
            let suggested = Passage::new("This is the suggested plan.", theme::ACCENT);
            let text = [&orders].into_iter().chain(prospect.is_suggested.then_some(&suggested));
            StackedCard {
                title: format!("{} {}", plans::number(prospect.plan), plans::name(prospect.plan)),
                note: Span::styled(prospect.total.to_string(), theme::FOCUS),
                text: Prose::new(text, width.saturating_sub(1)),
            }
        };
        let cards = Prospect::all(self.reign.nation()).into_iter().map(card).collect();
        StackedCards { cards, selected: self.selected }
    }
}

/// The prices to compare, and any forecast. The player needs both, so they wrap and are never cut.
/// It is empty until the year's work has been built.
pub fn outlook(reign: &Reign, width: u16) -> Prose {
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
    Prose::new([&Passage::styled(&line)], width)
}

fn render_card(prospect: &Prospect, is_selected: bool, area: Rect, buf: &mut Buffer) {
    let [title, subtitle] = plans::name_in_two_lines(prospect.plan);
    let title = format!("{} {title}", plans::number(prospect.plan));
    let mut block = card(&title, "", is_selected).padding(Padding::left(1));
    if prospect.is_suggested {
        block = block.title_bottom(Span::styled(" suggested ", theme::ACCENT));
    }
    let figures = |text: String| Passage::plain(text).with_bold_figures();
    let passages = [
        Passage::new(subtitle, theme::HEADING),
        figures(prospect.trade()),
        figures(format!("Plant {}", count(prospect.decision.plant, "acre"))),
        Passage::new("Next year about", theme::MUTED),
        figures(count(prospect.acres, "acre")),
        figures(format!("+ {} maize", prospect.maize)),
        Passage::new(format!("= {} total", prospect.total), theme::FOCUS),
    ];
    let inner = framed(&block, area, buf);
    Prose::new(&passages, inner.width).render(inner, buf);
}

fn table(prospects: &[Prospect]) -> Table<'static> {
    let right = |text: String| Line::from(text).right_aligned();
    let row = |prospect: &Prospect| {
        let name = format!("{} {}", plans::number(prospect.plan), plans::name(prospect.plan));
        Row::new([
            Line::styled(name, theme::HEADING),
            Line::from(prospect.trade().replace(" acres", "")),
            right(prospect.decision.plant.to_string()),
            right(prospect.total.to_string()),
            Line::styled(if prospect.is_suggested { "suggested" } else { "" }, theme::ACCENT),
        ])
    };
    let headings = ["", "", "Plant", "Worth", "next year"].map(|heading| right(heading.to_owned()));
    Table::new(prospects.iter().map(row), [23, 10, 5, 6, 9])
        .header(Row::new(headings).style(theme::MUTED))
        .highlight_symbol("▸")
        .highlight_spacing(HighlightSpacing::Always)
        .row_highlight_style(theme::SELECTED)
}
