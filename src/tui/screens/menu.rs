//! The title art and the list of things to do.

use ratatui::prelude::*;

use super::{CodeEntry, Next, Screen, Setup};
use crate::game::{Game, Kind};
use crate::tui::keys::{self, Command, Key, MOVE, action_for, bind};
use crate::tui::theme;
use crate::tui::widgets::sprite::{self, Sprite};
use crate::tui::widgets::{
    Die, Passage, Prose, centred, framed, inset, panel, split_columns, split_rows,
};
use crate::{deal, text};

const LIST_WIDTH: u16 = 17;

#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Continue,
    Nearly,
    Chaco,
    Daily,
    History,
    Code,
    Quit,
}

/// What Continue leads to.
pub enum Resumable {
    Nothing,
    /// There is a game, but finding the latest of thousands must not delay the first frame.
    Unread,
    Game(Game),
}

pub enum Action {
    Move,
    Choose,
}

pub struct Menu {
    resumable: Resumable,
    /// `None` is the first entry, whichever that is.
    selected: Option<Entry>,
}

impl Entry {
    const ALL: [Self; 7] = [
        Self::Continue,
        Self::Nearly,
        Self::Chaco,
        Self::Daily,
        Self::History,
        Self::Code,
        Self::Quit,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Continue => "Continue",
            Self::Nearly => Kind::Nearly.title(),
            Self::Chaco => Kind::Chaco.title(),
            Self::Daily => "Daily reign",
            Self::History => "History",
            Self::Code => "Enter a code",
            Self::Quit => "Quit",
        }
    }

    fn blurb(self) -> &'static str {
        match self {
            Self::Continue => "Carry on where you left off.",
            Self::Nearly => {
                "Count down to exactly zero with one die. Overshoot, and the roll is added instead."
            }
            Self::Chaco => {
                "Lead a nation for ten years. Trade land, plant maize and feed your people, through rats and drought."
            }
            Self::Daily => {
                "Chaco Canyon on today's seed. Everyone gets the same weather, so compare your scores."
            }
            Self::History => {
                "Your past games and your records. Resume, replay or review any of them."
            }
            Self::Code => {
                "A code is a whole game in one word. Paste one to watch it, or to play on."
            }
            Self::Quit => "Back to the shell. The canyon will keep.",
        }
    }

    /// `None` for Nearly, which shows its die.
    fn picture(self) -> Option<Sprite<'static>> {
        Some(match self {
            Self::Nearly => return None,
            Self::Continue => sprite::HARVEST,
            Self::Chaco => sprite::GREAT_HOUSE,
            Self::Daily => sprite::SUNRISE,
            Self::History => sprite::JAR,
            Self::Code => sprite::STAIRWAY,
            Self::Quit => sprite::NIGHT,
        })
    }
}

impl Menu {
    pub fn new(resumable: Resumable) -> Self {
        Self { resumable, selected: None }
    }

    pub fn is_unread(&self) -> bool {
        matches!(self.resumable, Resumable::Unread)
    }

    pub fn offer(&mut self, resumable: Resumable) {
        self.resumable = resumable;
    }

    fn entries(&self) -> &'static [Entry] {
        if matches!(self.resumable, Resumable::Nothing) { &Entry::ALL[1..] } else { &Entry::ALL }
    }

    fn position(&self) -> usize {
        self.entries().iter().position(|&entry| Some(entry) == self.selected).unwrap_or(0)
    }

    pub fn commands(&self) -> Vec<Command<Action>> {
        vec![
            MOVE.to(Action::Move),
            bind(&[Key::Enter], "Enter", "choose", "Choose").to(Action::Choose),
        ]
    }

    pub fn on_key(&mut self, key: Key) -> Next {
        let entries = self.entries();
        match action_for(self.commands(), key) {
            Some(Action::Move) => {
                let last = entries.len() - 1;
                self.selected = Some(entries[keys::moved(self.position(), key, last, last)]);
                Next::Stay
            }
            Some(Action::Choose) => match entries[self.position()] {
                Entry::Continue => Next::Continue,
                Entry::Nearly => Next::open(Screen::Setup(Setup::nearly())),
                Entry::Chaco => Next::open(Screen::Setup(Setup::chaco())),
                Entry::Daily => Next::Begin(Game::Chaco(deal::daily_reign(deal::today()))),
                Entry::History => Next::OpenHistory,
                Entry::Code => Next::open(Screen::CodeEntry(CodeEntry::default())),
                Entry::Quit => Next::Quit,
            },
            None => Next::Stay,
        }
    }

    pub fn render(&self, area: Rect, buf: &mut Buffer) {
        let scale = if area.width >= 120 && area.height >= 40 { 2 } else { 1 };
        let (title, skyline) = (sprite::TITLE.scaled(scale), sprite::SKYLINE.scaled(scale));
        let skyline_rows = if area.height >= 21 { skyline.size().height } else { 0 };
        let (heading_rows, choice_rows) = (title.size().height + 3, 3 + 6 * scale);
        let gap = area.height.saturating_sub(heading_rows + skyline_rows + choice_rows) / 4;
        let area = centred(area, area.width, heading_rows + skyline_rows + choice_rows + 2 * gap);
        let [heading, rest] = split_rows(area, heading_rows);
        let [horizon, choice] = split_rows(rest, skyline_rows + 2 * gap);

        let [title_rows, subtitle] = split_rows(heading, title.size().height + 1);
        title.render(Rect { height: title.size().height, ..title_rows }, buf);
        Line::styled("▞▚▞▚▞▚   A  R  C  A  D  E   ▞▚▞▚▞▚", theme::FOCUS)
            .centered()
            .render(subtitle, buf);
        skyline.render_across(centred(horizon, horizon.width, skyline_rows), buf);

        let choice = inset(centred(choice, 44 + 32 * scale, choice_rows));
        let [list, about] = split_columns(choice, LIST_WIDTH + 1);
        self.render_list(Rect { width: LIST_WIDTH, ..list }, scale, buf);
        self.render_about(about, scale, buf);
    }

    fn render_list(&self, area: Rect, rows_each: u16, buf: &mut Buffer) {
        let height = self.entries().len() as u16 * rows_each + 1 - rows_each;
        let rows = centred(area, area.width, height).rows().step_by(rows_each.into());
        for (index, (entry, row)) in self.entries().iter().zip(rows).enumerate() {
            let line = match index == self.position() {
                true => Line::styled(format!(" ▸ {}", entry.name()), theme::SELECTED),
                false => Line::from(format!("   {}", entry.name())),
            };
            line.render(row, buf);
        }
    }

    fn render_about(&self, area: Rect, scale: u16, buf: &mut Buffer) {
        let entry = self.entries()[self.position()];
        let inner = framed(panel(entry.name()), area, buf);

        let mut passages = vec![Passage::plain(entry.blurb())];
        let mut picture = entry.picture();
        if let (Entry::Continue, Resumable::Game(game)) = (entry, &self.resumable) {
            passages.extend([
                Passage::blank(),
                Passage::new(text::history::describe(game), theme::STRONG),
            ]);
            picture = picture.filter(|_| game.kind() != Kind::Nearly);
        }

        let picture_width = if inner.width >= 46 { 20 * scale + 2 } else { 0 };
        let [left, right] = split_columns(inner, picture_width);
        let left = Rect { width: left.width.saturating_sub(2), ..left };
        match picture {
            Some(picture) => picture.scaled(scale).render(left, buf),
            None => Die { face: Some(5), is_large: scale > 1 }.render(left, buf),
        }
        let prose = Prose::new(&passages, right.width);
        prose.render(centred(right, right.width, prose.height()), buf);
    }
}
