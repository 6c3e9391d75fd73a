//! The main menu: the title, the list of things to do, and a description of the selected one.

use ratatui::prelude::*;
use ratatui::widgets::{HighlightSpacing, List, ListState};

use super::daily::{self, DailyPanel};
use super::host::Host;
use super::listing::GUIDE;
use crate::engine::kind::Kind;
use crate::games::{self, Route, Transition};
use crate::model::Game;
use crate::saves::Store;
use crate::ui::command::{self, Binding, Command};
use crate::ui::drawn::Drawn;
use crate::ui::keys::{Key, Step};
use crate::ui::outline::Outline;
use crate::ui::screen::{DrawContext, Screen};
use crate::ui::target::{Target, targets};
use crate::ui::theme;
use crate::ui::widgets::{
    Header, Passage, Picture, Prose, SKYLINE, Sprite, art, fits, framed, is_narrow, panel, stacked,
};

pub const NOTHING_TO_CONTINUE: &str = "That game has been finished or deleted in another window.";
const TITLE: Sprite = art!("title");
const NARROW_TITLE: Sprite = art!("title-narrow");
const LIST_WIDTH: u16 = 17;
/// The height of the panel that describes the selected item, where it stands below the list.
const ABOUT_ROWS: u16 = 9;
const NARROW_HEIGHT_FOR_SKYLINE: u16 = 28;
const ROOM_FOR_DOUBLE_ART: Size = Size::new(120, 40);
const HEIGHT_FOR_SKYLINE: u16 = 21;
/// The description has a picture only if the inside of its panel is this wide.
const WIDTH_FOR_PICTURE: u16 = 46;

#[derive(Clone, Copy)]
pub enum Action {
    Move(Step),
    Choose(Item),
    Daily(daily::Action),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    Continue,
    Game(Kind),
    Daily,
    History,
    Code,
    Quit,
}

pub struct Menu {
    store: Store,
    host: Host,
    resumable: Option<Game>,
    list: ListState,
    /// The daily games are loaded only when their item is selected, so that they do not delay the
    /// first frame.
    daily: Option<DailyPanel>,
}

impl Item {
    fn name(self) -> &'static str {
        match self {
            Self::Continue => "Continue",
            Self::Game(kind) => kind.title(),
            Self::Daily => "Daily games",
            Self::History => "History",
            Self::Code => "Enter a code",
            Self::Quit => "Quit",
        }
    }

    fn blurb(self) -> &'static str {
        match self {
            Self::Continue => "Carry on with the game that you left unfinished.",
            Self::Game(kind) => games::blurb(kind),
            Self::Daily => "Everyone gets the same three games today.",
            Self::History => {
                "See your past games and your records. You can resume, replay or review any game."
            }
            Self::Code => {
                "A game code holds a whole game in one line. Paste a friend's code to watch their game, or to try to beat their score."
            }
            Self::Quit => "Leave the arcade.",
        }
    }
}

impl Menu {
    pub fn new(store: Store, host: Host) -> Self {
        let list = ListState::default().with_selected(Some(0));
        Self { store, host, resumable: None, list, daily: None }
    }

    /// Updates the menu when the player comes back to it. `resumable` is the game that Continue
    /// leads to. If that game has changed, Continue is selected. Otherwise the selection stays
    /// where it was.
    pub fn come_back(&mut self, resumable: Option<Game>) {
        let is_new = resumable.is_some() && resumable != self.resumable;
        let wanted = if is_new { Item::Continue } else { self.item() };
        self.resumable = resumable;
        self.select(self.position_of(wanted));
    }

    /// Updates the menu while it is in front, and keeps the selection where it is. If Continue was
    /// selected and no longer leads to the same game, this returns a line that says so.
    pub fn catch_up(&mut self, resumable: Option<Game>) -> Option<&'static str> {
        let selected = self.item();
        let is_same_game = match (&resumable, &self.resumable) {
            (Some(new), Some(old)) => new.continues(old),
            _ => false,
        };
        self.resumable = resumable;
        self.list.select(Some(self.position_of(selected)));
        if let Some(daily) = &mut self.daily {
            daily.refresh();
        }
        (selected == Item::Continue && !is_same_game).then_some(if self.resumable.is_some() {
            "You have played in another window, so Continue now leads to this game."
        } else {
            NOTHING_TO_CONTINUE
        })
    }

    fn position_of(&self, wanted: Item) -> usize {
        self.items().iter().position(|&item| item == wanted).unwrap_or(0)
    }

    fn items(&self) -> Vec<Item> {
        let resume = self.resumable.is_some().then_some(Item::Continue);
        let others = [Item::Daily, Item::History, Item::Code];
        let quit = self.host.is_terminal().then_some(Item::Quit);
        resume.into_iter().chain(Kind::ALL.map(Item::Game)).chain(others).chain(quit).collect()
    }

    fn position(&self) -> usize {
        self.list.selected().unwrap_or(0)
    }

    fn item(&self) -> Item {
        self.items()[self.position()]
    }

    fn select(&mut self, position: usize) {
        self.list.select(Some(position));
        self.daily = (self.item() == Item::Daily).then(|| DailyPanel::new(self.store.clone()));
    }

    fn choose(&mut self, item: Item) -> Transition {
        self.select(self.position_of(item));
        match item {
            Item::Continue => Transition::Open(Route::Continue),
            Item::Game(kind) => Transition::Open(Route::Setup(kind)),
            Item::Daily => self.update(Action::Daily(daily::Action::Enter)),
            Item::History => Transition::Open(Route::History),
            Item::Code => Transition::Open(Route::CodeEntry),
            Item::Quit => Transition::Quit,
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

    /// Draws the panel that describes the selected item, and returns what can be tapped in it.
    fn draw_about(&mut self, scale: u16, area: Rect, buf: &mut Buffer) -> Vec<Target<Action>> {
        let inner = framed(&panel(self.item().name()), area, buf);
        if let Some(daily) = &mut self.daily {
            daily.render(inner, buf);
            let play = |row| Action::Daily(daily::Action::Play(row));
            return targets(daily.games_area.rows(), play);
        }
        let mut passages = vec![Passage::plain(self.item().blurb())];
        if let (Item::Continue, Some(game)) = (self.item(), &self.resumable) {
            passages.extend([Passage::blank(), Passage::new(games::describe(game), theme::STRONG)]);
        }
        let picture_width = if inner.width >= WIDTH_FOR_PICTURE { 20 * scale + 2 } else { 0 };
        let left = Rect { width: picture_width, ..inner };
        let right = Rect { x: left.right(), width: inner.width - picture_width, ..inner };
        self.picture(left.as_size()).render(left, buf);
        let prose = Prose::new(&passages, right.width);
        prose.render(
            right.inner(Margin::new(0, right.height.saturating_sub(prose.height()) / 2)),
            buf,
        );
        Vec::new()
    }
}

/// The places of the list, and of the panel that describes its selected item.
fn side_by_side(area: Rect, scale: u16) -> [Rect; 2] {
    let about_width = (area.width - LIST_WIDTH - 3).min(24 + 32 * scale);
    let x = area.x + (area.width - LIST_WIDTH - 1 - about_width).div_ceil(2);
    let list = Rect { x, width: LIST_WIDTH, ..area };
    [list, Rect { x: list.right() + 1, width: about_width, ..area }]
}

impl Screen for Menu {
    type Action = Action;
    type Route = Route;

    fn commands(&self) -> Vec<Command<Action>> {
        let mut commands = Vec::from(command::moving(Action::Move));
        let Some(daily) = &self.daily else {
            let choose =
                Binding::new(&[Key::Enter]).in_key_bar("choose").in_help("Open the selected item");
            commands.push(choose.to(Action::Choose(self.item())));
            return commands;
        };
        if daily.has_focus() {
            commands.clear();
        }
        commands.extend(daily.commands().into_iter().map(|command| command.map(Action::Daily)));
        commands
    }

    fn update(&mut self, action: Action) -> Transition {
        match action {
            Action::Move(step) => {
                let last = self.items().len() - 1;
                self.select(step.from(self.position(), last, last));
            }
            Action::Choose(item) => return self.choose(item),
            Action::Daily(action) => {
                if let Some(daily) = &mut self.daily {
                    return daily.update(action);
                }
            }
        }
        Transition::Stay
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: DrawContext) -> Drawn<Action> {
        let scale = if fits(ROOM_FOR_DOUBLE_ART, area) { 2 } else { 1 };
        let (items, is_stacked) = (self.items(), is_narrow(area));
        let (art, choice_rows, height_for_skyline) = if is_stacked {
            (NARROW_TITLE, items.len() as u16 + ABOUT_ROWS, NARROW_HEIGHT_FOR_SKYLINE)
        } else {
            (TITLE, 3 + 6 * scale, HEIGHT_FOR_SKYLINE)
        };
        let skyline_rows = if area.height >= height_for_skyline { 5 * scale } else { 0 };
        let rows = [4 * scale, 1, skyline_rows, choice_rows];
        let spacing = scale.min(area.height.saturating_sub(rows.iter().sum()) / 3);
        let [title, subtitle, horizon, choice] = stacked(rows, spacing, area);
        frame.render_widget(&art.picture().scaled(scale), title);
        frame.render_widget(
            Line::styled("▞▚▞▚▞▚   A  R  C  A  D  E   ▞▚▞▚▞▚", theme::FOCUS).centered(),
            subtitle,
        );
        frame.render_widget(&SKYLINE.across(area.width, scale), horizon);

        let [list, about] = if is_stacked {
            let list_rows = choice.height.min(items.len() as u16);
            stacked([list_rows, choice.height - list_rows], 0, choice)
        } else {
            side_by_side(choice, scale)
        };
        let margin = list.height.saturating_sub(items.len() as u16) / 2;
        let has_focus = !self.daily.as_ref().is_some_and(DailyPanel::has_focus);
        let names = List::new(items.iter().map(|item| item.name()))
            .highlight_symbol(" ▸ ")
            .highlight_spacing(HighlightSpacing::Always)
            .highlight_style(if has_focus { theme::SELECTED } else { theme::FOCUS });
        let list = list.inner(Margin::new(0, margin));
        frame.render_stateful_widget(names, list, &mut self.list);
        let first = self.list.offset();
        let rows = list.rows().take(items.len() - first);
        let mut targets = targets(rows, |row| Action::Choose(items[first + row]));
        targets.extend(self.draw_about(scale, about, frame.buffer_mut()));
        let in_daily = self.daily.as_ref().and_then(DailyPanel::selected_area);
        let selected = in_daily.or_else(|| list.rows().nth(self.position() - first));
        Drawn::new(targets, Outline::of_parts([about]).with_selected(selected))
    }

    fn tick(&mut self) -> Option<Transition> {
        self.daily.as_mut()?.catch_up_with_the_date().then_some(Transition::Stay)
    }

    fn header(&self) -> Option<Header> {
        None
    }

    fn guide(&self) -> String {
        let games = Kind::ALL.map(|kind| format!("# {}\n{}", kind.title(), games::guide(kind)));
        format!("{GUIDE}\n{}", games.join("\n"))
    }
}
