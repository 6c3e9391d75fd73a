//! The help. It shows the goal of the game above two tabs: one lists the keys, and the other gives
//! the rules. The list of keys is also a menu, from which any command can be run.

use ratatui::prelude::*;
use ratatui::widgets::{Clear, HighlightSpacing, List, ListState};

use super::key_bar::HELP;
use crate::ui::command::{self, Arrows, Binding, Command};
use crate::ui::drawn::Drawn;
use crate::ui::keys::{Key, Step};
use crate::ui::outline::Outline;
use crate::ui::overlay::Overlay;
use crate::ui::target::Target;
use crate::ui::text::capitalised;
use crate::ui::widgets::{Log, Passage, Prose, ScrollBar, framed};
use crate::ui::{popup, theme};

const LARGEST: Size = Size::new(80, 36);
/// From this height on, a blank row separates the parts of the help.
const AIRY_HEIGHT: u16 = 17;
const POINTER: &str = "▸ ";

pub struct Help {
    goal: Passage,
    /// The commands of the screen beneath. With this list, F1, the arrows and Enter reach every
    /// command on any keyboard layout.
    items: Vec<Item>,
    list: ListState,
    rules: Log,
    is_on_rules: bool,
    /// On a touch screen, the first tab lists buttons and not keys.
    is_touch: bool,
    /// The tabs and the rows, as they were last drawn.
    pub targets: Vec<Target<Action>>,
}

struct Item {
    label: String,
    text: &'static str,
    /// The key that choosing this item presses. If it is `None`, the item only closes the help.
    key: Option<Key>,
}

#[derive(Clone, Copy)]
pub enum Action {
    SwitchTab,
    /// Runs the item at this position in the list.
    Run(usize),
    Close,
    Move(Step),
}

pub enum Response {
    Stay,
    Close,
    /// The app should close the help, and then press this key on the screen beneath.
    Press(Key),
}

impl Help {
    pub fn new(beneath: &[Binding], guide: &str, is_touch: bool) -> Self {
        let close = if is_touch {
            Item { label: "Close".to_owned(), text: "Close this help", key: None }
        } else {
            Item { label: "F1, ?".to_owned(), text: "Close this help", key: None }
        };
        let item = |binding: Binding| {
            let label = if is_touch {
                capitalised(binding.button.filter(|_| binding.arrows.is_none())?)
            } else {
                binding.label()
            };
            Some(Item { label, text: binding.help?, key: Some(binding.keys[0]) })
        };
        let items =
            [close].into_iter().chain(command::reachable(beneath).filter_map(item)).collect();
        let (goal, rules) = guide.split_once("\n\n").unwrap_or((guide, ""));
        let rules = rules.split_inclusive('\n').map(|line| match line.strip_prefix("# ") {
            Some(heading) => Passage::new(heading, theme::HEADING),
            None => Passage::plain(line),
        });
        Self {
            goal: Passage::new(goal, theme::STRONG),
            items,
            list: ListState::default().with_selected(Some(0)),
            rules: Log::from_top(rules.collect()),
            is_on_rules: is_touch,
            is_touch,
            targets: Vec::new(),
        }
    }

    pub fn commands(&self) -> Vec<Command<Action>> {
        let selected = self.list.selected().unwrap_or(0);
        let (other_tab, enter) = if self.is_on_rules {
            (
                if self.is_touch { "buttons" } else { "keys" },
                Binding::new(&[Key::Enter]).in_key_bar("close").to(Action::Close),
            )
        } else {
            ("rules", Binding::new(&[Key::Enter]).in_key_bar("do it").to(Action::Run(selected)))
        };
        let close = Binding::new(&[Key::Esc]).in_key_bar("back").on_button("close");
        let mut commands = vec![
            enter,
            if self.is_on_rules { close.without_button() } else { close }.to(Action::Close),
            Binding::new(HELP.keys).to(Action::Close),
            Binding::new(&[Key::Char('q')]).to(Action::Close),
        ];
        commands.extend(command::moving(Action::Move));
        // Its words change their length, so it comes last.
        let switch = Binding::new(&[Key::Left, Key::Right, Key::Tab]).for_arrows(Arrows::LeftRight);
        commands.push(switch.not_repeating().in_key_bar(other_tab).to(Action::SwitchTab));
        commands
    }

    pub fn update(&mut self, action: Action) -> Response {
        let (selected, last) = (self.list.selected().unwrap_or(0), self.items.len() - 1);
        match action {
            Action::SwitchTab => self.is_on_rules = !self.is_on_rules,
            Action::Run(item) => {
                return self.items[item].key.map_or(Response::Close, Response::Press);
            }
            Action::Close => return Response::Close,
            Action::Move(step) if self.is_on_rules => self.rules.state.scroll(step),
            // Going on past the last key switches to the rules.
            Action::Move(Step::Down | Step::PageDown) if selected == last => {
                self.is_on_rules = true
            }
            Action::Move(step) => self.list.select(Some(step.from(selected, last, last))),
        }
        Response::Stay
    }

    fn draw_keys(&mut self, area: Rect, buf: &mut Buffer) -> Outline {
        // The last column is the scrollbar's.
        let beside_bar = Rect { width: area.width.saturating_sub(1), ..area };
        let row = |item: &Item| {
            let passage =
                Passage::plain(item.text).led_by(format!("{:<9} ", item.label), theme::FOCUS);
            let width = beside_bar.width.saturating_sub(POINTER.chars().count() as u16);
            Text::from(Prose::new([&passage], width))
        };
        let rows: Vec<_> = self.items.iter().map(row).collect();
        let heights: Vec<_> = rows.iter().map(|row| row.height() as u16).collect();
        let list = List::new(rows)
            .highlight_symbol(POINTER)
            .highlight_spacing(HighlightSpacing::Always)
            .highlight_style(theme::SELECTED);
        StatefulWidget::render(list, beside_bar, buf, &mut self.list);

        let (above, mut y, mut hidden) = (self.list.offset(), area.y, self.items.len());
        let mut selected = None;
        for (item, &height) in heights.iter().enumerate().skip(above) {
            let place = Rect { y, height, ..beside_bar };
            if place.bottom() <= area.bottom() {
                self.targets.push(Target::new(place, Action::Run(item)));
                selected = selected.or((self.list.selected() == Some(item)).then_some(place));
                hidden -= 1;
            }
            y += height;
        }
        let bar = ScrollBar { hidden, above }.draw(area, buf);
        self.targets.extend(bar.iter().map(|part| part.map(Action::Move)));
        Outline::default().with_selected(selected).with_scroll_bar(&bar)
    }

    /// Returns the place of the tab that is not open.
    fn draw_tabs(&self, area: Rect, buf: &mut Buffer) -> Rect {
        let tab =
            |title, is_open| Span::styled(title, if is_open { theme::BADGE } else { theme::PLAIN });
        let keys = tab(if self.is_touch { " Buttons " } else { " Keys " }, !self.is_on_rules);
        let rules = tab(" Rules ", self.is_on_rules);
        let widths = [&keys, &rules].map(|tab| tab.width() as u16);
        let [left, right] = area.layout(&Layout::horizontal(widths).spacing(1));
        keys.render(left, buf);
        rules.render(right, buf);
        if self.is_on_rules { left } else { right }
    }

    pub fn draw(&mut self, area: Rect, buf: &mut Buffer) -> Overlay {
        let area = area.centered(Constraint::Max(LARGEST.width), Constraint::Max(LARGEST.height));
        Clear.render(area, buf);
        let inner = framed(&popup::block("Help", theme::FOCUS), area, buf);
        let goal = Prose::new([&self.goal], inner.width);
        let rows = [Constraint::Length(goal.height()), Constraint::Length(1), Constraint::Fill(1)];
        let [goal_rows, tabs, contents] =
            inner.layout(&Layout::vertical(rows).spacing(u16::from(inner.height >= AIRY_HEIGHT)));
        goal.render(goal_rows, buf);
        self.targets = vec![Target::new(self.draw_tabs(tabs, buf), Action::SwitchTab)];
        if !self.is_on_rules {
            return Overlay { area, targets: Vec::new(), outline: self.draw_keys(contents, buf) };
        }
        self.rules.render(contents, buf);
        let Drawn { targets, outline, .. } = self.rules.state.drawn().map(Step::key);
        Overlay { area, targets, outline }
    }
}
