//! The year's plans, with a card for each. The cards are stacked in a narrow window, and become a
//! table in a low one.

use ratatui::prelude::*;
use ratatui::widgets::{HighlightSpacing, Padding, Row, Table, TableState};

use super::plans::{self, Prospect};
use crate::engine::reign::{Nation, Plan};
use crate::ui::text::count;
use crate::ui::theme;
use crate::ui::widgets::{
    Passage, Prose, StackedCard, StackedCards, card, card_places, fits, framed, is_narrow,
};

const CARDS: Size = Size::new(80, 9);
const TABLE_ROWS: u16 = 5;
const ROOM_FOR_CARDS: Size = Size::new(80, 21);

pub struct PlanCards<'a> {
    pub nation: &'a Nation,
    pub selected: Option<usize>,
}

impl PlanCards<'_> {
    /// The rows that the cards take of a screen's `area`.
    pub fn height(&self, area: Rect) -> u16 {
        if is_narrow(area) {
            self.stacked(area).height()
        } else if fits(ROOM_FOR_CARDS, area) {
            CARDS.height
        } else {
            TABLE_ROWS
        }
    }

    /// Where each plan is drawn.
    pub fn places(&self, area: Rect) -> Vec<Rect> {
        if is_narrow(area) {
            self.stacked(area).places(area)
        } else if fits(CARDS, area) {
            card_places(Rect { height: CARDS.height, ..area }, Plan::ALL.len())
        } else {
            area.rows().skip(1).take(Plan::ALL.len()).collect()
        }
    }

    fn stacked(&self, area: Rect) -> StackedCards {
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
                    area.width.saturating_sub(1),
                ),
            }
        };
        StackedCards { cards: Prospect::all(self.nation).map(card).into(), selected: self.selected }
    }
}

impl Widget for &PlanCards<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if is_narrow(area) {
            return self.stacked(area).render(area, buf);
        }
        let prospects = Prospect::all(self.nation);
        if !fits(CARDS, area) {
            let mut state = TableState::new().with_selected(self.selected);
            return StatefulWidget::render(table(&prospects), area, buf, &mut state);
        }
        let places = self.places(area);
        for (index, prospect) in prospects.iter().enumerate() {
            render_card(prospect, self.selected == Some(index), places[index], buf);
        }
    }
}

/// The prices to compare, and any forecast. The player needs both, so they wrap and are never cut.
pub fn outlook(nation: &Nation, width: u16) -> Prose {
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
