//! Before a game: the seed, and Nearly's start or Chaco Canyon's rules.

use canyon_arcade::engine::chaco::{self, Rules};
use canyon_arcade::engine::nearly::{self, Odds};
use ratatui::prelude::*;

use super::{Next, Screen};
use crate::cli::NearlyArgs;
use crate::game::{Game, Kind};
use crate::text::number::{self, BadNumber};
use crate::tui::keys::{self, Command, Key, SWITCH_FIELD, action_for, bind};
use crate::tui::theme;
use crate::tui::widgets::{Field, FieldFrame, Header, Passage, Popup, Prose, card};
use crate::{deal, text};

const SUGGESTED_START: u32 = 35;

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Seed,
    Start,
    Rules,
}

pub enum Action {
    Confirm,
    SwitchField,
    ChangeRules,
}

struct Refused {
    item: Item,
    reason: BadNumber,
}

pub struct Setup {
    kind: Kind,
    /// Only what the command line did not give.
    asked: Vec<Item>,
    focus: usize,
    seed: Field,
    /// The seed that was dealt, to tell it from one that the player typed.
    dealt: i64,
    start: Field,
    rules: Rules,
}

impl Setup {
    pub fn nearly() -> Self {
        Self::new(Kind::Nearly, Item::Start, deal::fresh_seed())
    }

    pub fn chaco() -> Self {
        Self::new(Kind::Chaco, Item::Rules, deal::fresh_reign(Rules::default()).seed())
    }

    fn new(kind: Kind, second: Item, dealt: i64) -> Self {
        Self {
            kind,
            asked: vec![Item::Seed, second],
            focus: 0,
            seed: Field::suggesting(dealt),
            dealt,
            start: Field::suggesting(SUGGESTED_START),
            rules: Rules::default(),
        }
    }

    pub fn nearly_unless_given(given: NearlyArgs) -> Screen {
        Screen::Setup(match (given.seed, given.start) {
            (Some(seed), Some(start)) => {
                return Screen::playing(Game::Nearly(nearly::Game::new(seed.value, start.value)));
            }
            (Some(seed), None) => Self {
                asked: vec![Item::Start],
                seed: Field::holding(seed.value),
                ..Self::nearly()
            },
            (None, Some(start)) => Self {
                asked: vec![Item::Seed],
                start: Field::holding(start.value.get()),
                ..Self::nearly()
            },
            (None, None) => Self::nearly(),
        })
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn focused_field(&mut self) -> Option<&mut Field> {
        match self.asked[self.focus] {
            Item::Seed => Some(&mut self.seed),
            Item::Start => Some(&mut self.start),
            Item::Rules => None,
        }
    }

    fn is_on_last(&self) -> bool {
        self.focus + 1 == self.asked.len()
    }

    pub fn commands(&self) -> Vec<Command<Action>> {
        let brief = if self.is_on_last() { "play" } else { "next" };
        let confirm =
            bind(&[Key::Enter], "Enter", brief, "Check this field and move on; on the last, play");
        let mut commands = vec![confirm.to(Action::Confirm)];
        if self.asked[self.focus] == Item::Rules {
            let change = bind(&[Key::Left, Key::Right], "←→", "rules", "Change the rules");
            commands.push(change.to(Action::ChangeRules));
        }
        if self.asked.len() > 1 {
            commands.push(SWITCH_FIELD.to(Action::SwitchField));
        }
        commands
    }

    pub fn on_key(&mut self, key: Key) -> Next {
        match action_for(self.commands(), key) {
            Some(Action::Confirm) => return self.confirm(),
            Some(Action::SwitchField) => {
                self.focus = keys::cycled(self.focus, key, self.asked.len())
            }
            Some(Action::ChangeRules) => self.change_rules(key),
            None => {
                return Next::after_input(
                    self.focused_field().map_or(Ok(()), |field| field.edit(key)),
                );
            }
        }
        Next::Stay
    }

    fn change_rules(&mut self, key: Key) {
        let position = Rules::ALL.iter().position(|&rules| rules == self.rules).unwrap_or(0);
        self.rules = Rules::ALL[keys::cycled(position, key, Rules::ALL.len())];
        // Each rule set deals in its own way. A seed that the player typed is never changed.
        if number::seed(self.seed.text()) == Ok(self.dealt) {
            self.dealt = deal::fresh_reign(self.rules).seed();
            self.seed = Field::suggesting(self.dealt);
        }
    }

    fn confirm(&mut self) -> Next {
        match self.game() {
            Ok(game) if self.is_on_last() => Next::Begin(game),
            Err(Refused { item, reason }) if self.asked[..=self.focus].contains(&item) => {
                self.focus = self.asked.iter().position(|&asked| asked == item).unwrap_or(0);
                if let Some(field) = self.focused_field() {
                    field.select();
                }
                Next::Popup(Popup::refusal(item.title(), text::nearly::retry(reason)))
            }
            _ => {
                self.focus += 1;
                Next::Stay
            }
        }
    }

    fn game(&self) -> Result<Game, Refused> {
        let refused = |item| move |reason| Refused { item, reason };
        let seed = number::seed(self.seed.text()).map_err(refused(Item::Seed))?;
        Ok(match self.kind {
            Kind::Nearly => {
                let start = number::start(self.start.text()).map_err(refused(Item::Start))?;
                Game::Nearly(nearly::Game::new(seed, start))
            }
            Kind::Chaco => Game::Chaco(chaco::Game::new(self.rules, seed)),
        })
    }

    pub fn render(&self, area: Rect, buf: &mut Buffer) -> Option<Position> {
        let given = match self.asked[..] {
            [Item::Start] => format!("seed {}", self.seed.text()),
            [Item::Seed] => format!("from {}", self.start.text()),
            _ => String::new(),
        };
        let area =
            Header { title: self.kind.title(), detail: "new game", seed: &given }.render(area, buf);
        let card = card(area, 14, buf);
        let rows = Layout::vertical([Constraint::Length(FieldFrame::HEIGHT), Constraint::Fill(1)]);
        let [fields, notes] = card.layout(&rows.spacing(1));
        Prose::new(&self.notes(), notes.width).render(notes, buf);

        let places = Layout::horizontal(vec![Constraint::Fill(1); self.asked.len()]).split(fields);
        let mut cursor = None;
        for (index, (&item, &place)) in self.asked.iter().zip(places.iter()).enumerate() {
            let frame = FieldFrame {
                title: item.title(),
                hint: item.hint(),
                has_focus: index == self.focus,
                is_bad: false,
            };
            match item {
                Item::Seed => cursor = cursor.or(self.seed.render(frame, place, buf)),
                Item::Start => cursor = cursor.or(self.start.render(frame, place, buf)),
                Item::Rules => self.rules_line().render(frame.render(place, buf), buf),
            }
        }
        cursor
    }

    fn rules_line(&self) -> Line<'static> {
        Line::from_iter(Rules::ALL.iter().map(|&rules| match rules == self.rules {
            true => Span::styled(format!("● {rules}  "), theme::STRONG),
            false => Span::styled(format!("○ {rules}  "), theme::MUTED),
        }))
    }

    fn notes(&self) -> Vec<Passage> {
        let note = |lead: &str, text: &str| {
            Passage::plain(text).led_by(format!("{lead:<10}"), theme::HEADING)
        };
        let mut notes = vec![note("Seed", "The same seed always brings the same luck.")];
        notes.extend(match self.kind {
            Kind::Nearly => vec![
                Passage::blank(),
                note("Goal", "Reach exactly zero in few turns. Each roll is subtracted, or added if it is too large."),
            ],
            Kind::Chaco => vec![Passage::blank(),
                note("standard", "A term can outlast one drought, and a dealt game has at most one."),
                note("original", "The assignment to the letter: each year has a 15% chance of drought, and any drought ends the term."),
            ],
        });
        notes.push(Passage::blank());
        match self.game() {
            Ok(Game::Nearly(game)) => {
                notes.push(
                    note("Odds", &text::nearly::typical_game(&game, &Odds::of(&game)))
                        .with_bold_figures(),
                );
            }
            Ok(Game::Chaco(game)) if deal::is_unfair(&game) => {
                notes.push(Passage::new(text::chaco::unfair_seed(game.seed()), theme::ALARM));
            }
            _ => {}
        }
        notes
    }
}

impl Item {
    fn title(self) -> &'static str {
        match self {
            Self::Seed => "Seed",
            Self::Start => "Starting value",
            Self::Rules => "Rules",
        }
    }

    fn hint(self) -> &'static str {
        match self {
            Self::Seed => "keep it, or type another",
            Self::Start => "1 to 100",
            Self::Rules => "choose with ← →",
        }
    }
}
