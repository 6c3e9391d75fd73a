//! A year's offer, with a card for each work. The cards are stacked in a narrow window, and
//! become a list in a low one.

use ratatui::prelude::*;
use ratatui::widgets::{Block, Padding};

use super::words::{self, Medium};
use crate::engine::reign::{Nation, Reign, Work};
use crate::ui::widgets::{
    Passage, Picture, Prose, Sprite, StackedCard, StackedCards, art, card, card_places, fits,
    framed, is_narrow,
};
use crate::ui::{palette, theme};

const PICTURE_ROWS: u16 = 3;
const LIST_ROWS: u16 = 8;
const ROOM_FOR_CARDS: Size = Size::new(80, 21);
/// From this size the cards are wide enough for their text to need one line less.
const ROOM_FOR_WIDE_CARDS: Size = Size::new(110, 22);

pub struct Cards<'a> {
    offer: Vec<Work>,
    nation: &'a Nation,
    is_fair: bool,
    selected: Option<usize>,
}

impl<'a> Cards<'a> {
    pub fn new(reign: &'a Reign, selected: Option<usize>) -> Self {
        Self {
            offer: reign.offer().to_vec(),
            nation: reign.nation(),
            is_fair: reign.is_fair(),
            selected,
        }
    }

    /// The rows that the cards take of a screen's `area`.
    pub fn height(&self, area: Rect) -> u16 {
        if is_narrow(area) {
            self.stacked(area).height()
        } else if fits(ROOM_FOR_WIDE_CARDS, area) {
            9
        } else if fits(ROOM_FOR_CARDS, area) {
            10
        } else {
            LIST_ROWS
        }
    }

    /// Where each card is drawn.
    pub fn places(&self, area: Rect) -> Vec<Rect> {
        if is_narrow(area) {
            self.stacked(area).places(area)
        } else if area.height <= LIST_ROWS {
            let heights = (0..self.offer.len()).map(|index| self.list_item(index, area).height());
            Layout::vertical(heights).split(area).to_vec()
        } else {
            card_places(area, self.offer.len())
        }
    }

    fn stacked(&self, area: Rect) -> StackedCards {
        let card = |(number, &work): (usize, &Work)| StackedCard {
            title: format!("{number} {}", words::title(work)),
            note: Span::styled(words::owned(work, self.nation), theme::MUTED),
            text: Prose::new([&self.effect(work)], area.width.saturating_sub(1)),
        };
        StackedCards { cards: (1..).zip(&self.offer).map(card).collect(), selected: self.selected }
    }

    fn render_card(&self, index: usize, area: Rect, buf: &mut Buffer) {
        let is_selected = self.selected == Some(index);
        let work = self.offer[index];
        let title = format!("{} {}", index + 1, words::title(work));
        let block = card(&title, &words::owned(work, self.nation), is_selected);
        let rows = Layout::vertical([Constraint::Length(PICTURE_ROWS), Constraint::Fill(1)]);
        let [picture, text] = framed(&block, area, buf).layout(&rows);
        vignette(work, picture).render(picture, buf);
        let text = Block::new().padding(Padding::left(1)).inner(text);
        Prose::new([&self.effect(work)], text.width).render(text, buf);
    }

    fn list_item(&self, index: usize, area: Rect) -> Prose {
        let work = self.offer[index];
        let (pointer, style) = if self.selected == Some(index) {
            ('▸', theme::SELECTED)
        } else {
            (' ', theme::HEADING)
        };
        let title = format!("{pointer}{} {:<13}", index + 1, words::title(work));
        let effect = words::effect(work, self.nation, self.is_fair, Medium::Screen);
        let text = format!("{effect} ({})", words::owned(work, self.nation));
        Prose::new(
            [&Passage::plain(text).with_bold_figures().led_by(title, style)],
            area.width.saturating_sub(1),
        )
    }

    fn effect(&self, work: Work) -> Passage {
        Passage::plain(words::effect(work, self.nation, self.is_fair, Medium::Screen))
            .with_bold_figures()
    }
}

impl Widget for &Cards<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if is_narrow(area) {
            return self.stacked(area).render(area, buf);
        }
        for (index, place) in self.places(area).into_iter().enumerate() {
            if area.height <= LIST_ROWS {
                self.list_item(index, area).render(place, buf);
            } else {
                self.render_card(index, place, buf);
            }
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
