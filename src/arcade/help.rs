//! The help: the goal, then a page of keys that is also a menu of them, and a page of rules.

use ratatui::prelude::*;
use ratatui::widgets::{Clear, HighlightSpacing, List, ListState, Padding, Tabs};

use super::key_bar::HELP;
use crate::ui::command::{self, bind, unlisted};
use crate::ui::keys::{Key, Step};
use crate::ui::screen::{Command, DrawContext, Next, Screen};
use crate::ui::widgets::{Log, Passage, Prose, framed};
use crate::ui::{popup, theme};

pub struct Help {
    goal: Passage,
    /// Those of the screen beneath, so that any keyboard can run them. The first closes the help.
    commands: Vec<Command>,
    selected: usize,
    rules: Log,
    is_on_rules: bool,
}

impl Help {
    pub fn new(beneath: Vec<Command>, guide: &str) -> Self {
        let mut commands = vec![
            bind(&[], "F1", "", "Close this help; ? and F1 both open it").leads_to(Next::Stay),
        ];
        let is_listed = |command: &Command| !command.binding.help.is_empty();
        commands.extend(beneath.into_iter().filter(is_listed));
        let (goal, rules) = guide.split_once("\n\n").unwrap_or((guide, ""));
        let rules = rules.split_inclusive('\n').map(|line| match line.strip_prefix("# ") {
            Some(heading) => Passage::new(heading, theme::HEADING),
            None => Passage::plain(line),
        });
        let goal = Passage::new(goal, theme::STRONG);
        Self {
            goal,
            commands,
            selected: 0,
            rules: Log::from_top(rules.collect()),
            is_on_rules: false,
        }
    }

    /// Going on past the last key turns the page.
    fn step(&mut self, step: Step) {
        let last = self.commands.len() - 1;
        match step {
            _ if self.is_on_rules => self.rules.scroll(step),
            Step::Down | Step::PageDown if self.selected == last => self.is_on_rules = true,
            _ => self.selected = step.from(self.selected, last, last),
        }
    }

    fn run(&mut self) -> Next {
        if self.is_on_rules {
            Next::Close
        } else {
            Next::Confirm(self.commands.remove(self.selected).deed)
        }
    }

    fn key_list(&self, width: u16) -> List<'static> {
        let line = |Command { binding, .. }: &Command| {
            let passage =
                Passage::plain(binding.help).led_by(format!("{:<10}", binding.label), theme::FOCUS);
            Text::from(Prose::new([&passage], width.saturating_sub(2)))
        };
        List::new(self.commands.iter().map(line))
            .highlight_symbol("▸ ")
            .highlight_spacing(HighlightSpacing::Always)
            .highlight_style(theme::SELECTED)
    }
}

impl Screen for Help {
    fn draw(&mut self, frame: &mut Frame, area: Rect, _: DrawContext) {
        let area = area.centered(Constraint::Max(80), Constraint::Max(36));
        frame.render_widget(Clear, area);
        let block = popup::block("Help", theme::FOCUS).padding(Padding::horizontal(1));
        let inner = framed(&block, area, frame.buffer_mut());
        let goal = Prose::new([&self.goal], inner.width);
        let rows = [Constraint::Length(goal.height()), Constraint::Length(1), Constraint::Fill(1)];
        let [goal_rows, tabs, page] =
            inner.layout(&Layout::vertical(rows).spacing(u16::from(inner.height > 16)));
        frame.render_widget(&goal, goal_rows);
        let titles =
            Tabs::new([" Keys ", " Rules "]).select(usize::from(self.is_on_rules)).padding("", "");
        frame.render_widget(titles.divider(" ").highlight_style(theme::BADGE), tabs);
        if self.is_on_rules {
            frame.render_widget(&mut self.rules, page);
        } else {
            let mut state = ListState::default().with_selected(Some(self.selected));
            frame.render_stateful_widget(self.key_list(page.width), page, &mut state);
        }
    }

    fn commands(&self) -> Vec<Command> {
        let (other_page, enter) =
            if self.is_on_rules { ("keys", "close") } else { ("rules", "run") };
        let mut commands = vec![
            bind(&[Key::Left, Key::Right, Key::Tab], "←→", other_page, "")
                .to(|this: &mut Self| this.is_on_rules = !this.is_on_rules),
            bind(&[Key::Enter], "Enter", enter, "").to(Self::run),
            bind(&[Key::Esc], "Esc", "close", "").leads_to(Next::Close),
            unlisted(HELP.keys).leads_to(Next::Close),
        ];
        commands.extend(command::moving(Self::step));
        commands
    }
}
