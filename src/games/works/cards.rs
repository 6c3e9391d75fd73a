//! A year's offer, with a card for each work. The cards are stacked in a narrow window, and
//! become a list in a low one.

use ratatui::prelude::*;
use ratatui::widgets::{Block, Padding};

use super::{effect, words};
use crate::engine::reign::{Reign, Work};
use crate::ui::widgets::{
    Extent, Passage, Picture, Prose, Shape, Sprite, StackedCard, StackedCards, art, card,
    card_places, framed,
};
use crate::ui::{palette, theme};

const PICTURE_ROWS: u16 = 3;
const LIST_ROWS: u16 = 8;
const CARD_ROWS: u16 = 10;
/// From this width the cards' text needs one line less.
const WIDTH_FOR_WIDE_CARDS: u16 = 110;

pub struct Cards<'a> {
    pub reign: &'a Reign,
    pub shape: Shape,
    pub selected: Option<usize>,
}

impl Cards<'_> {
    /// Stacked cards give only their main figures if they are short of rows.
    pub fn needs(&self, width: u16) -> Extent {
        let wanted = self.height(width);
        match self.shape {
            Shape::Narrow => {
                Extent { least: self.stacked(width, effect::in_brief).height(), wanted }
            }
            _ => Extent::exactly(wanted),
        }
    }

    fn height(&self, width: u16) -> u16 {
        match self.shape {
            Shape::Narrow => self.stacked(width, effect::in_full).height(),
            Shape::Compact => LIST_ROWS,
            Shape::Standard if width >= WIDTH_FOR_WIDE_CARDS => CARD_ROWS - 1,
            Shape::Standard | Shape::Tall | Shape::Large => CARD_ROWS,
        }
    }

    /// Returns the places of the cards.
    pub fn draw(&self, area: Rect, buf: &mut Buffer) -> Vec<Rect> {
        let offer = self.reign.offer();
        match self.shape {
            Shape::Narrow if area.height < self.height(area.width) => {
                self.stacked(area.width, effect::in_brief).draw(area, buf)
            }
            Shape::Narrow => self.stacked(area.width, effect::in_full).draw(area, buf),
            Shape::Compact => {
                let item = |(index, &work)| self.list_item(index, work, area.width);
                let items: Vec<_> = offer.iter().enumerate().map(item).collect();
                let places = Layout::vertical(items.iter().map(Prose::height)).split(area).to_vec();
                items.iter().zip(&places).for_each(|(item, &place)| item.render(place, buf));
                places
            }
            Shape::Standard | Shape::Tall | Shape::Large => {
                let places = card_places(area, offer.len());
                for (index, &work) in offer.iter().enumerate() {
                    self.render_card(index, work, places[index], buf);
                }
                places
            }
        }
    }

    fn stacked(&self, width: u16, effect: fn(Work, &Reign) -> String) -> StackedCards {
        let card = |(number, work): (usize, Work)| StackedCard {
            title: format!("{number} {}", words::title(work)),
            note: Span::styled(words::owned(work, self.reign.nation()), theme::MUTED),
            text: Prose::new([&figures(effect(work, self.reign))], width.saturating_sub(1)),
        };
        let cards = (1..).zip(self.reign.offer()).map(card).collect();
        StackedCards { cards, selected: self.selected }
    }

    fn render_card(&self, index: usize, work: Work, area: Rect, buf: &mut Buffer) {
        let title = format!("{} {}", index + 1, words::title(work));
        let owned = words::owned(work, self.reign.nation());
        let block = card(&title, &owned, self.selected == Some(index));
        let rows = Layout::vertical([Constraint::Length(PICTURE_ROWS), Constraint::Fill(1)]);
        let [picture, text] = framed(&block, area, buf).layout(&rows);
        vignette(work, picture).render(picture, buf);
        let text = Block::new().padding(Padding::left(1)).inner(text);
        Prose::new([&figures(effect::in_full(work, self.reign))], text.width).render(text, buf);
    }

    fn list_item(&self, index: usize, work: Work, width: u16) -> Prose {
        let (pointer, style) = if self.selected == Some(index) {
            ('▸', theme::SELECTED)
        } else {
            (' ', theme::HEADING)
        };
        let title = format!("{pointer}{} {:<13}", index + 1, words::title(work));
        let owned = words::owned(work, self.reign.nation());
        let text = Passage::plain(format!("{} ({owned})", effect::in_full(work, self.reign)));
        Prose::new([&text.with_bold_figures().led_by(title, style)], width.saturating_sub(1))
    }
}

fn figures(text: String) -> Passage {
    Passage::plain(text).with_bold_figures()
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
