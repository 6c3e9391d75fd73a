//! The title art and the list of things to do.

use ratatui::prelude::*;
use ratatui::widgets::{HighlightSpacing, List, ListState};

use super::code_entry::CodeEntry;
use super::daily::DailyPanel;
use super::history::HistoryScreen;
use super::listing::GUIDE;
use crate::engine::kind::Kind;
use crate::games;
use crate::model::Game;
use crate::model::deal::SeedSource;
use crate::saves::{Calendar, Dailies, Store};
use crate::ui::command::{self, bind};
use crate::ui::keys::{Key, Step};
use crate::ui::screen::{Command, DrawContext, Next, Screen};
use crate::ui::theme;
use crate::ui::widgets::{Passage, Picture, Prose, SKYLINE, Sprite, art, framed, panel};

const TITLE: Sprite = art!("title");
const LIST_WIDTH: u16 = 17;

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Continue,
    Game(Kind),
    Daily,
    History,
    Code,
    Quit,
}

pub struct Menu {
    store: Store,
    seeds: SeedSource,
    calendar: fn() -> Calendar,
    resumable: Option<Game>,
    /// `None` is the first item, whichever that is.
    selected: Option<Item>,
    /// Read only when its item is selected, so that it delays no first frame.
    daily: Option<DailyPanel>,
}

impl Item {
    fn name(self) -> &'static str {
        match self {
            Self::Continue => "Continue",
            Self::Game(kind) => kind.title(),
            Self::Daily => "Daily reigns",
            Self::History => "History",
            Self::Code => "Enter a code",
            Self::Quit => "Quit",
        }
    }

    fn blurb(self) -> &'static str {
        match self {
            Self::Continue => "Carry on where you left off.",
            Self::Game(kind) => games::blurb(kind),
            Self::Daily => "Everyone gets the same two seeds today.",
            Self::History => {
                "Your past games, and how your skill is growing. Resume, replay or review any of them."
            }
            Self::Code => {
                "A code is a whole game in one word. Paste a friend's to watch it, or to play against it."
            }
            Self::Quit => "Back to the shell. The canyon will keep.",
        }
    }
}

impl Menu {
    pub fn new(store: Store, seeds: SeedSource, calendar: fn() -> Calendar) -> Self {
        Self { store, seeds, calendar, resumable: None, selected: None, daily: None }
    }

    /// On coming back to it, with the game that Continue leads to.
    pub fn refresh(&mut self, resumable: Option<Game>) {
        if resumable.is_some() && resumable != self.resumable {
            self.selected = None;
        }
        (self.resumable, self.daily) = (resumable, None);
        self.load_daily();
    }

    fn items(&self) -> Vec<Item> {
        let resume = self.resumable.is_some().then_some(Item::Continue);
        let others = [Item::Daily, Item::History, Item::Code, Item::Quit];
        resume.into_iter().chain(Kind::ALL.map(Item::Game)).chain(others).collect()
    }

    fn position(&self) -> usize {
        self.items().iter().position(|&item| Some(item) == self.selected).unwrap_or(0)
    }

    fn item(&self) -> Item {
        self.items()[self.position()]
    }

    fn step(&mut self, step: Step) {
        let last = self.items().len() - 1;
        self.selected = Some(self.items()[step.from(self.position(), last, last)]);
        self.load_daily();
    }

    fn load_daily(&mut self) {
        self.daily = (self.item() == Item::Daily)
            .then(|| DailyPanel::new(Dailies::load(&self.store, (self.calendar)())));
    }

    fn choose(&mut self) -> Next {
        match self.item() {
            Item::Continue => Next::Continue,
            Item::Game(kind) => Next::Open(games::setup(kind, self.seeds.fork())),
            Item::Daily => self.daily.as_ref().map_or(Next::Stay, DailyPanel::play),
            Item::History => {
                Next::open(HistoryScreen::new(self.store.clone(), (self.calendar)().zone))
            }
            Item::Code => Next::open(CodeEntry::new()),
            Item::Quit => Next::Quit,
        }
    }

    fn picture(&self, room: Size) -> Picture {
        let sprite = match (self.item(), self.resumable.as_ref().map(Game::kind)) {
            (Item::Game(kind), _) | (Item::Continue, Some(kind)) => {
                return games::emblem(kind, room);
            }
            (Item::Daily | Item::Continue, _) => art!("menu/sunrise"),
            (Item::History, _) => art!("menu/jar"),
            (Item::Code, _) => art!("menu/stairway"),
            (Item::Quit, _) => art!("menu/night"),
        };
        sprite.picture().fitted(room, 2)
    }

    fn render_about(&self, scale: u16, area: Rect, buf: &mut Buffer) {
        let inner = framed(&panel(self.item().name()), area, buf);
        if let Some(daily) = &self.daily {
            return daily.render(inner, buf);
        }
        let mut passages = vec![Passage::plain(self.item().blurb())];
        if let (Item::Continue, Some(game)) = (self.item(), &self.resumable) {
            passages.extend([Passage::blank(), Passage::new(games::describe(game), theme::STRONG)]);
        }
        let picture_width = if inner.width >= 46 { 20 * scale + 2 } else { 0 };
        let [left, right] = inner
            .layout(&Layout::horizontal([Constraint::Length(picture_width), Constraint::Fill(1)]));
        self.picture(left.as_size()).render(left, buf);
        let prose = Prose::new(&passages, right.width);
        prose.render(
            right.inner(Margin::new(0, right.height.saturating_sub(prose.height()) / 2)),
            buf,
        );
    }
}

impl Screen for Menu {
    fn draw(&mut self, frame: &mut Frame, area: Rect, _: DrawContext) {
        let scale = if area.width >= 120 && area.height >= 40 { 2 } else { 1 };
        let skyline_rows = if area.height >= 21 { 5 * scale } else { 0 };
        let rows = [4 * scale, 1, skyline_rows, 3 + 6 * scale];
        let [title, subtitle, horizon, choice] = area.layout(
            &Layout::vertical(rows)
                .flex(layout::Flex::Center)
                .spacing(scale.min(area.height.saturating_sub(rows.iter().sum()) / 3)),
        );
        frame.render_widget(&TITLE.picture().scaled(scale), title);
        frame.render_widget(
            Line::styled("▞▚▞▚▞▚   A  R  C  A  D  E   ▞▚▞▚▞▚", theme::FOCUS).centered(),
            subtitle,
        );
        frame.render_widget(&SKYLINE.across(area.width, scale), horizon);

        let about_width = (choice.width - LIST_WIDTH - 3).min(24 + 32 * scale);
        let [list, about] = choice.layout(
            &Layout::horizontal([LIST_WIDTH, about_width]).flex(layout::Flex::Center).spacing(1),
        );
        let items = self.items();
        let margin = list.height.saturating_sub(items.len() as u16) / 2;
        let names = List::new(items.into_iter().map(Item::name))
            .highlight_symbol(" ▸ ")
            .highlight_spacing(HighlightSpacing::Always)
            .highlight_style(theme::SELECTED);
        let mut state = ListState::default().with_selected(Some(self.position()));
        frame.render_stateful_widget(names, list.inner(Margin::new(0, margin)), &mut state);
        self.render_about(scale, about, frame.buffer_mut());
    }

    fn commands(&self) -> Vec<Command> {
        let mut commands = Vec::from(command::moving(Self::step));
        commands.push(bind(&[Key::Enter], "Enter", "choose", "Choose").to(Self::choose));
        commands.extend(self.daily.is_some().then(|| {
            bind(&[Key::Left, Key::Right, Key::Tab], "←→", "other game", "Select the other daily")
                .to(|this: &mut Self| this.daily.iter_mut().for_each(DailyPanel::select_other))
        }));
        commands
    }

    fn guide(&self) -> String {
        let games = Kind::ALL.map(|kind| format!("# {}\n{}", kind.title(), games::guide(kind)));
        format!("{GUIDE}\n{}", games.join("\n"))
    }
}
