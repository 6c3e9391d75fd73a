//! The year's plans, with a card for each. The cards are stacked in a narrow window, and become a
//! table in a low one.

use ratatui::prelude::*;
use ratatui::widgets::{HighlightSpacing, Padding, Row, Table, TableState};

use super::plans::{self, Prospect};
use crate::engine::reign::Reign;
use crate::ui::text::{column_widths, count};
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
                title: format!("{} {}", prospect.numbers, plans::name(prospect.plan)),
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
    let title = format!("{} {title}", prospect.numbers);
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
    let cells = |prospect: &Prospect| {
        [
            format!("{} {}", prospect.numbers, plans::name(prospect.plan)),
            prospect.trade().replace(" acres", ""),
            prospect.decision.plant.to_string(),
            prospect.total.to_string(),
            if prospect.is_suggested { "suggested" } else { "" }.to_owned(),
        ]
    };
    let headings = ["", "", "Plant", " Worth", "next year"].map(String::from);
    let rows: Vec<_> = [headings.clone()].into_iter().chain(prospects.iter().map(cells)).collect();
    let widths = column_widths(&rows).map(|width| width as u16);
    let right = |text: String| Line::from(text).right_aligned();
    let row = |[name, trade, plant, total, note]: [String; 5]| {
        let (name, note) = (Line::styled(name, theme::HEADING), Line::styled(note, theme::ACCENT));
        Row::new([name, trade.into(), right(plant), right(total), note])
    };
    Table::new(rows.into_iter().skip(1).map(row), widths)
        .header(Row::new(headings.map(right)).style(theme::MUTED))
        .highlight_symbol("▸")
        .highlight_spacing(HighlightSpacing::Always)
        .row_highlight_style(theme::SELECTED)
}
