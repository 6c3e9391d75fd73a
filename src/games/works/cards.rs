//! A year's offer: a card for each work or, in a low window, a list.

use ratatui::prelude::*;
use ratatui::widgets::{Block, List, ListState, Padding};

use super::words::{self, Medium};
use crate::engine::reign::{Nation, Work};
use crate::ui::widgets::{Passage, Picture, Prose, Sprite, art, card, card_places, fits, framed};
use crate::ui::{palette, theme};

const PICTURE_ROWS: u16 = 3;
const LIST_ROWS: u16 = 8;
const ROOM_FOR_CARDS: Size = Size::new(80, 21);
/// Their text needs a line less.
const ROOM_FOR_WIDE_CARDS: Size = Size::new(110, 22);

pub struct Cards<'a> {
    pub offer: &'a [Work],
    pub nation: &'a Nation,
    pub is_fair: bool,
}

impl Cards<'_> {
    /// The rows that they take of a screen's `area`.
    pub fn height(area: Rect) -> u16 {
        if fits(ROOM_FOR_WIDE_CARDS, area) {
            9
        } else if fits(ROOM_FOR_CARDS, area) {
            10
        } else {
            LIST_ROWS
        }
    }

    fn render_card(&self, index: usize, is_selected: bool, area: Rect, buf: &mut Buffer) {
        let work = self.offer[index];
        let title = format!("{} {}", index + 1, words::title(work));
        let block = card(&title, &words::owned(work, self.nation), is_selected);
        let rows = Layout::vertical([Constraint::Length(PICTURE_ROWS), Constraint::Fill(1)]);
        let [picture, text] = framed(&block, area, buf).layout(&rows);
        vignette(work, picture).render(picture, buf);
        let text = Block::new().padding(Padding::left(1)).inner(text);
        Prose::new([&self.effect(work)], text.width).render(text, buf);
    }

    fn render_list(&self, area: Rect, buf: &mut Buffer, state: &mut ListState) {
        let item = |(index, &work): (usize, &Work)| {
            let title = format!("{} {:<13}", index + 1, words::title(work));
            let style =
                if state.selected() == Some(index) { theme::SELECTED } else { theme::HEADING };
            let text = format!(
                "{} ({})",
                words::effect(work, self.nation, self.is_fair, Medium::Screen),
                words::owned(work, self.nation)
            );
            let passage = Passage::plain(text).with_bold_figures().led_by(title, style);
            Text::from(Prose::new([&passage], area.width.saturating_sub(2)))
        };
        let list = List::new(self.offer.iter().enumerate().map(item))
            .highlight_symbol("▸")
            .highlight_spacing(ratatui::widgets::HighlightSpacing::Always);
        StatefulWidget::render(list, area, buf, state);
    }

    fn effect(&self, work: Work) -> Passage {
        Passage::plain(words::effect(work, self.nation, self.is_fair, Medium::Screen))
            .with_bold_figures()
    }
}

impl StatefulWidget for Cards<'_> {
    type State = ListState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut ListState) {
        if area.height <= LIST_ROWS {
            return self.render_list(area, buf, state);
        }
        for (index, place) in card_places(area, self.offer.len()).into_iter().enumerate() {
            self.render_card(index, state.selected() == Some(index), place, buf);
        }
    }
}

fn vignette(work: Work, area: Rect) -> Picture {
    let mut picture = Picture::filling(area);
    let (width, height) = (picture.width, picture.height);
    let backdrop = |y| if y < height - 2 { palette::FAIR_SKY[1] } else { palette::CHACO.cliff };
    picture.paint(0..width, 0..height, |_, y| Some(backdrop(y)));
    let sprite = sprite(work);
    picture.stamp(sprite, (width - sprite.width) / 2, height);
    picture
}

fn sprite(work: Work) -> Sprite {
    match work {
        Work::Canal => art!("cards/canal"),
        Work::Dams => art!("canyon/large/dams"),
        Work::Terraces => art!("canyon/large/terraces"),
        Work::Turkeys => art!("canyon/large/turkeys"),
        Work::Granary => art!("canyon/large/granary"),
        Work::Road => art!("cards/road"),
        Work::Lookout => art!("canyon/large/lookout"),
        Work::Groves => art!("cards/groves"),
        Work::Workshop => art!("canyon/large/workshop"),
        Work::Clearing => art!("cards/clearing"),
        Work::Storey => art!("cards/storey"),
    }
}
