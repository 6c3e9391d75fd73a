//! The screen before a game of Chaco Canyon or Great Works. It asks for the seed and, in Chaco
//! Canyon, the rules.

use ratatui::prelude::*;

use super::guide;
use crate::engine::reign::{Reign, Rules, Scenario, Variant};
use crate::games::seed_field::SeedField;
use crate::games::{Route, Transition, chaco, rulebook};
use crate::model::deal::SeedSource;
use crate::ui::command::{Arrows, Binding, Command, NEXT_FIELD, PREVIOUS_FIELD};
use crate::ui::drawn::Drawn;
use crate::ui::keys::Key;
use crate::ui::popup::Popup;
use crate::ui::screen::{DrawContext, Screen};
use crate::ui::target::Target;
use crate::ui::theme;
use crate::ui::widgets::{
    Field, FieldBox, FieldKind, Header, Passage, Prose, centred_column, is_narrow,
};

pub struct Setup {
    seeds: SeedSource,
    /// The game that was suggested. It holds the chosen rules, and its seed shows whether the
    /// player has typed a different one.
    dealt: Reign,
    seed: SeedField,
    focus: Focus,
    popup: Popup<Action>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Focus {
    Seed,
    Rules,
}

#[derive(Clone, Copy)]
pub enum Action {
    Play,
    Focus(Focus),
    ChangeRules,
    ChooseRules(Rules),
}

impl Setup {
    pub fn new(scenario: &'static Scenario, mut seeds: SeedSource) -> Self {
        let dealt = seeds.reign(scenario);
        Self {
            seed: SeedField::new(dealt.seed()),
            seeds,
            dealt,
            focus: Focus::Seed,
            popup: Popup::Closed,
        }
    }

    fn has_choice_of_rules(&self) -> bool {
        matches!(self.dealt.scenario().variant, Variant::Rules(_))
    }

    /// Switches the rules, and suggests a seed that suits them. A seed that the player typed is
    /// kept.
    fn change_rules(&mut self) {
        let was_dealt = self.seed.seed() == Ok(self.dealt.seed());
        let scenarios = self.dealt.kind().scenarios();
        let other = scenarios.iter().find(|&scenario| scenario != self.dealt.scenario());
        self.dealt = self.seeds.reign(other.unwrap_or(&scenarios[0]));
        if was_dealt {
            self.seed = SeedField::new(self.dealt.seed());
        }
    }

    fn option(&self, rules: Rules) -> Span<'static> {
        if rules == self.dealt.rules() {
            Span::styled(format!("● {rules}  "), theme::STRONG)
        } else {
            Span::styled(format!("○ {rules}  "), theme::MUTED)
        }
    }

    fn notes(&self) -> Vec<Passage> {
        let note = |lead: &str, text: &str| {
            Passage::plain(text).with_bold_figures().led_by(format!("{lead:<8}"), theme::HEADING)
        };
        let mut notes = vec![
            note("Goal", &guide::goal(&self.dealt)),
            note("Verdict", &rulebook::verdicts(self.dealt.scenario())),
            note("Weather", chaco::rules_note(self.dealt.rules())),
            note(
                "Seed",
                "This number decides the weather. The same seed always gives the same game.",
            ),
        ];
        if let Some(warning) = self.seed.warning(self.dealt.scenario()) {
            // It comes first, because a small window does not show the last notes.
            notes.splice(..0, [warning, Passage::blank()]);
        }
        notes
    }
}

impl Screen for Setup {
    type Action = Action;
    type Route = Route;

    fn commands(&self) -> Vec<Command<Action>> {
        let mut commands = vec![
            Binding::new(&[Key::Enter])
                .in_key_bar("play")
                .in_help("Begin the game")
                .to(Action::Play),
        ];
        if self.has_choice_of_rules() {
            let (other, words) = match self.focus {
                Focus::Seed => (Focus::Rules, "rules"),
                Focus::Rules => (Focus::Seed, "seed"),
            };
            commands.push(NEXT_FIELD.in_key_bar(words).to(Action::Focus(other)));
            commands.push(PREVIOUS_FIELD.to(Action::Focus(other)));
            // Up and Down change nothing, because many terminals send them for the mouse wheel.
            let change = Binding::new(&[Key::Right, Key::Left, Key::Char(' ')])
                .for_arrows(Arrows::LeftRight)
                .in_key_bar("change")
                .in_help("Change the rules");
            commands.push(change.to(Action::ChangeRules).only_if(self.focus == Focus::Rules));
        }
        commands
    }

    fn update(&mut self, action: Action) -> Transition {
        match action {
            Action::Play => {
                self.focus = Focus::Seed;
                return self.seed.play(self.dealt.scenario(), &mut self.popup);
            }
            Action::Focus(focus) => {
                self.focus = focus;
                self.seed.field.select();
            }
            Action::ChangeRules => self.change_rules(),
            Action::ChooseRules(rules) => {
                self.focus = Focus::Rules;
                if rules != self.dealt.rules() {
                    self.change_rules();
                }
            }
        }
        Transition::Stay
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: DrawContext) -> Drawn<Action> {
        let halves = [Constraint::Fill(1); 2];
        let (fields_layout, field_rows, note_rows) =
            match (is_narrow(area), self.has_choice_of_rules()) {
                (true, true) => (Layout::vertical(halves), 2 * FieldBox::HEIGHT, 16),
                (true, false) => (Layout::vertical([FieldBox::HEIGHT, 0]), FieldBox::HEIGHT, 16),
                (false, _) => (Layout::horizontal(halves), FieldBox::HEIGHT, 12),
            };
        let rows = Layout::vertical([Constraint::Length(field_rows), Constraint::Fill(1)]);
        let height = field_rows + note_rows;
        let [fields, notes] =
            centred_column(area, height, frame.buffer_mut()).layout(&rows.spacing(1));
        let [seed, rules] = fields.layout(&fields_layout);
        let mut outline = self.seed.draw(self.focus == Focus::Seed, frame, seed);
        let mut targets = vec![Target::new(seed, Action::Focus(Focus::Seed))];
        if self.has_choice_of_rules() {
            let has_focus = self.focus == Focus::Rules;
            let how = if context.is_touch { "tap to choose" } else { "←→ changes them" };
            let hint = if has_focus { how } else { "" };
            let around = FieldBox { title: "Rules", hint, has_focus, ..FieldBox::default() };
            frame.render_widget(around, rules);
            outline.parts.push(rules);
            let options: Vec<_> = Rules::ALL.iter().map(|&rules| self.option(rules)).collect();
            let widths = options.iter().map(|option| option.width() as u16);
            let places = Layout::horizontal(widths).split(around.inner(rules));
            for ((option, &place), &choice) in options.into_iter().zip(&*places).zip(Rules::ALL) {
                frame.render_widget(option, place);
                let area = Rect { y: rules.y, height: rules.height, ..place };
                targets.push(Target::new(area, Action::ChooseRules(choice)));
            }
            targets.push(Target::new(rules, Action::Focus(Focus::Rules)));
        }
        frame.render_widget(&Prose::new(&self.notes(), notes.width).cut_to(notes.height), notes);
        Drawn::new(targets, outline)
    }

    fn header(&self) -> Option<Header> {
        Some(Header {
            title: self.dealt.kind().title(),
            detail: "new game".to_owned(),
            ..Header::default()
        })
    }

    fn guide(&self) -> String {
        guide::of(&self.dealt)
    }

    fn popup(&self) -> Option<&Popup<Action>> {
        Some(&self.popup)
    }

    fn popup_mut(&mut self) -> Option<&mut Popup<Action>> {
        Some(&mut self.popup)
    }

    fn field(&self) -> Option<&Field> {
        (self.focus == Focus::Seed).then_some(&self.seed.field)
    }

    fn keypad(&self) -> Option<FieldKind> {
        Some(FieldKind::Seed)
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        (self.focus == Focus::Seed).then_some(&mut self.seed.field)
    }
}
