//! The year's plans: a card for each or, in a small window, a table.

use ratatui::prelude::*;
use ratatui::widgets::{HighlightSpacing, Padding, Row, Table, TableState};

use super::plans::{self, Prospect};
use crate::engine::reign::Nation;
use crate::ui::text::count;
use crate::ui::theme;
use crate::ui::widgets::{Passage, Prose, card, card_places, fits, fitting, framed};

const CARDS: Size = Size::new(80, 9);
const TABLE_ROWS: u16 = 5;
const ROOM_FOR_CARDS: Size = Size::new(80, 21);

pub struct PlanCards<'a> {
    pub nation: &'a Nation,
    pub selected: Option<usize>,
}

impl PlanCards<'_> {
    /// The rows that they take of a screen's `area`.
    pub fn height(area: Rect) -> u16 {
        if fits(ROOM_FOR_CARDS, area) { CARDS.height } else { TABLE_ROWS }
    }
}

impl Widget for PlanCards<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let prospects = Prospect::all(self.nation);
        if !fits(CARDS, area) {
            let mut state = TableState::new().with_selected(self.selected);
            return StatefulWidget::render(table(&prospects), area, buf, &mut state);
        }
        let places = card_places(Rect { height: CARDS.height, ..area }, prospects.len());
        for (index, prospect) in prospects.iter().enumerate() {
            render_card(prospect, self.selected == Some(index), places[index], buf);
        }
    }
}

/// The prices to compare, and any forecast.
pub fn outlook_line(nation: &Nation, width: u16) -> Line<'static> {
    let [prices, weather] = plans::outlook(nation);
    fitting([Line::styled(prices, theme::STRONG), Line::styled(weather, theme::FOCUS)], " ", width)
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
