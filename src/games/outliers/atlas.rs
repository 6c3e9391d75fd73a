//! Before a reign of Outliers: five lands by five peoples, and the seed.

use ratatui::prelude::*;
use ratatui::widgets::{Cell, Row, Table, TableState};

use super::stars::Stars;
use super::words;
use crate::engine::canyon::{Canyon, Land, People};
use crate::engine::kind::Kind;
use crate::engine::reign::Reign;
use crate::games::panorama::Panorama;
use crate::games::seed_field::SeedField;
use crate::games::{Route, Transition};
use crate::model::deal::SeedSource;
use crate::saves::{History, Store};
use crate::ui::animation::Progress;
use crate::ui::command::{Binding, Command};
use crate::ui::keys::Key;
use crate::ui::popup::Popup;
use crate::ui::screen::{DrawContext, Screen};
use crate::ui::theme;
use crate::ui::widgets::{Field, FieldBox, Header, Passage, Prose, inset};

const COLUMN_WIDTH: u16 = 9;
const LABEL_WIDTH: u16 = 6;
const TABLE: Size = Size::new(LABEL_WIDTH + 5 * COLUMN_WIDTH, 6);
/// From this width the seed stands beside the table, and not below it.
const WIDTH_FOR_ONE_ROW: u16 = 80;
const LARGEST: Size = Size::new(120, 36);

pub struct Atlas {
    stars: Stars,
    canyon: Canyon,
    table: TableState,
    seed: SeedField,
    popup: Popup<Action>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Select(Canyon),
    Play,
}

impl Atlas {
    pub fn new(store: &Store, seeds: &mut SeedSource) -> Self {
        let stars = Stars::of(&History::load(store).entries);
        let canyon = stars.next_canyon();
        let seed = SeedField::new(seeds.reign(canyon.scenario()).seed());
        Self { stars, canyon, table: TableState::new(), seed, popup: Popup::Closed }
    }

    /// So many lands down and peoples across, going round at the edges.
    fn beside(&self, lands: usize, peoples: usize) -> Canyon {
        Canyon {
            land: Land::ALL[(self.canyon.land as usize + lands) % Land::ALL.len()],
            people: People::ALL[(self.canyon.people as usize + peoples) % People::ALL.len()],
        }
    }

    fn table(&self) -> Table<'static> {
        let label = |name, is_selected| {
            Line::styled(name, if is_selected { theme::FOCUS } else { theme::MUTED })
        };
        let row = |land: Land| {
            let cells = People::ALL.map(|people| {
                let canyon = Canyon { land, people };
                let style =
                    if self.stars.in_canyon(canyon) > 0 { theme::HEADING } else { theme::MUTED };
                let pointer = if canyon == self.canyon { "▸" } else { " " };
                Line::styled(format!("{pointer}{}", self.stars.cell(canyon)), style)
            });
            Row::new([label(land.name(), land == self.canyon.land)].into_iter().chain(cells))
        };
        let headings = People::ALL
            .map(|people| Cell::from(label(people.name(), people == self.canyon.people)));
        Table::new(Land::ALL.map(row), [LABEL_WIDTH - 1].into_iter().chain([COLUMN_WIDTH - 1; 5]))
            .header(Row::new([Cell::default()].into_iter().chain(headings)))
            .cell_highlight_style(theme::SELECTED)
    }

    fn notes(&self) -> Vec<Passage> {
        let sentences =
            words::canyon(self.canyon).map(|sentence| Passage::plain(sentence).with_bold_figures());
        let hint = Passage::new("8, 9 or 10 sound years earn 1, 2 or 3 stars.", theme::MUTED);
        sentences
            .into_iter()
            .chain([self.seed.warning(self.canyon.scenario()).unwrap_or(hint)])
            .collect()
    }
}

impl Screen for Atlas {
    type Action = Action;
    type Route = Route;

    fn commands(&self) -> Vec<Command<Action>> {
        let (last_land, last_people) = (Land::ALL.len() - 1, People::ALL.len() - 1);
        vec![
            Binding::new(&[Key::Enter])
                .in_key_bar("play")
                .in_help("Begin a reign in this canyon")
                .to(Action::Play),
            Binding::new(&[Key::Down])
                .labelled("↑↓")
                .in_key_bar("land")
                .in_help("Select the next land")
                .to(Action::Select(self.beside(1, 0))),
            Binding::new(&[Key::Up]).to(Action::Select(self.beside(last_land, 0))),
            Binding::new(&[Key::Right])
                .labelled("←→")
                .in_key_bar("people")
                .in_help("Select the next people")
                .to(Action::Select(self.beside(0, 1))),
            Binding::new(&[Key::Left]).to(Action::Select(self.beside(0, last_people))),
        ]
    }

    fn update(&mut self, action: Action) -> Transition {
        match action {
            Action::Select(canyon) => {
                self.canyon = canyon;
                Transition::Stay
            }
            Action::Play => self.seed.play(self.canyon.scenario(), &mut self.popup),
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: DrawContext) {
        let area = area.centered(Constraint::Max(LARGEST.width), Constraint::Max(LARGEST.height));
        let is_one_row = area.width >= WIDTH_FOR_ONE_ROW;
        let choice_rows = TABLE.height + if is_one_row { 1 } else { FieldBox::HEIGHT };
        // As many rows as any canyon's notes need, so that the table holds still.
        let note_rows = if is_one_row { 6 } else { 7 };
        let rows =
            [Constraint::Fill(1), Constraint::Length(note_rows), Constraint::Length(choice_rows)];
        let [picture, notes, choice] = area.layout(&Layout::vertical(rows));
        let [table, seed] = inset(choice).layout(&if is_one_row {
            Layout::horizontal([Constraint::Length(TABLE.width), Constraint::Max(32)])
        } else {
            Layout::vertical([TABLE.height, FieldBox::HEIGHT])
        });

        let reign = &Reign::new(self.canyon.scenario(), 0);
        frame.render_widget(Panorama { reign, progress: Progress::DONE }, picture);
        frame.render_widget(&Prose::new(&self.notes(), inset(notes).width), inset(notes));
        self.table.select_cell(Some((self.canyon.land as usize, self.canyon.people as usize + 1)));
        frame.render_stateful_widget(self.table(), table, &mut self.table);
        self.seed.draw(true, frame, seed.centered_vertically(Constraint::Length(FieldBox::HEIGHT)));
    }

    fn header(&self) -> Option<Header> {
        let detail = format!("atlas · {}", self.stars.total());
        Some(Header { title: Kind::Outliers.title(), detail, seed: self.canyon.to_string() })
    }

    fn guide(&self) -> String {
        words::guide()
    }

    fn popup(&self) -> Option<&Popup<Action>> {
        Some(&self.popup)
    }

    fn popup_mut(&mut self) -> Option<&mut Popup<Action>> {
        Some(&mut self.popup)
    }

    fn field(&self) -> Option<&Field> {
        Some(&self.seed.field)
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        Some(&mut self.seed.field)
    }
}
