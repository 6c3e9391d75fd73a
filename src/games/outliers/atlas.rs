//! The atlas is the screen before a game of Outliers. It shows the player's stars in a table of
//! five lands by five peoples, and asks for the seed.

use ratatui::prelude::*;

use super::goals::{self, Group};
use super::grid::Grid;
use super::stars::{self, Stars};
use super::words;
use crate::engine::canyon::{Canyon, Land, People};
use crate::engine::kind::Kind;
use crate::engine::reign::Reign;
use crate::games::panorama::Panorama;
use crate::games::seed_field::SeedField;
use crate::games::{GameOver, Route, Transition};
use crate::model::deal::SeedSource;
use crate::saves::{Entry, History, Records, Store};
use crate::ui::animation::Progress;
use crate::ui::command::{Arrows, Binding, Command};
use crate::ui::drawn::Drawn;
use crate::ui::keys::Key;
use crate::ui::outline::Outline;
use crate::ui::popup::Popup;
use crate::ui::screen::{DrawContext, Screen};
use crate::ui::target::Target;
use crate::ui::text::{count, signed};
use crate::ui::theme;
use crate::ui::widgets::{Field, FieldBox, Header, Passage, Prose, inset, is_narrow};

const SEED_WIDTH: u16 = 20;
const LEGEND: &str = "\
    A year is sound if you chose well. Cells count those years in your best game.\n\
    You earn ★ for 8 sound years in one game, ★★ for 9, and ★★★ for all 10.\n\
    A game earns no stars if you see advice, or have played its seed before.";
/// A small window has room for only two rows of explanation.
const SHORT_LEGEND: &str = "Choose well in 8, 9 or 10 years of a game to earn 1, 2 or 3 stars.";
/// From this width the seed stands beside the table, and not below it.
const WIDTH_FOR_ONE_ROW: u16 = 80;
const LARGEST: Size = Size::new(120, 36);

pub struct Atlas {
    store: Store,
    /// The player's games of Outliers, newest first.
    games: Vec<Entry>,
    stars: Stars,
    canyon: Canyon,
    seed: SeedField,
    popup: Popup<Action>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Select(Canyon),
    Play,
    Review,
}

impl Atlas {
    pub fn new(store: &Store, just_played: Option<Canyon>, seeds: &mut SeedSource) -> Self {
        let games = games_of_outliers(store);
        let stars = Stars::of(&games);
        let canyon = just_played.unwrap_or_else(|| stars.next_canyon());
        let seed = SeedField::new(seeds.reign(canyon.scenario()).seed());
        Self { store: store.clone(), games, stars, canyon, seed, popup: Popup::Closed }
    }

    /// The canyon that is so many rows down and columns across from the selected one. It wraps
    /// around at the edges.
    fn beside(&self, lands: usize, peoples: usize) -> Canyon {
        Canyon {
            land: Land::ALL[(self.canyon.land as usize + lands) % Land::ALL.len()],
            people: People::ALL[(self.canyon.people as usize + peoples) % People::ALL.len()],
        }
    }

    /// A land's or a people's name, with a mark once its five canyons are complete.
    fn label(&self, name: &str, group: Group, is_selected: bool) -> Line<'static> {
        let (mark, usual) = if group.is_complete(&self.stars) {
            ("✓", theme::HEADING)
        } else {
            (" ", theme::MUTED)
        };
        Line::styled(format!("{mark}{name}"), if is_selected { theme::FOCUS } else { usual })
    }

    fn cell(&self, canyon: Canyon, is_narrow: bool) -> Line<'static> {
        let stars = self.stars.in_canyon(canyon);
        let style = match (canyon == self.canyon, stars) {
            (true, _) => theme::SELECTED,
            (false, 0) => theme::MUTED,
            (false, _) => theme::HEADING,
        };
        let pointer = if canyon == self.canyon { "▸" } else { " " };
        let marks = stars::marks(stars);
        let text = match self.stars.most_sound(canyon) {
            Some(sound) if !is_narrow => format!("{marks}{sound:>2}/10"),
            // A narrow cell has room for only one of them, and no stars would look like no game.
            Some(sound) if stars == 0 => format!("{sound}/10"),
            _ => marks,
        };
        Line::styled(format!("{pointer}{text}"), style)
    }

    fn render_table(&self, grid: Grid, buf: &mut Buffer) {
        for people in People::ALL {
            let label =
                self.label(people.name(), Group::People(people), people == self.canyon.people);
            label.render(grid.heading(people), buf);
        }
        for land in Land::ALL {
            let label = self.label(land.name(), Group::Land(land), land == self.canyon.land);
            label.render(grid.row(land), buf);
        }
        for canyon in Canyon::all() {
            self.cell(canyon, grid.is_narrow).render(grid.cell(canyon), buf);
        }
    }

    /// The finished games in the selected canyon, newest first.
    fn games_here(&self) -> impl Iterator<Item = &Entry> {
        let is_here =
            |reign: &Reign| reign.scenario() == self.canyon.scenario() && reign.outcome().is_some();
        self.games.iter().filter(move |entry| entry.game().reign().is_some_and(is_here))
    }

    fn record(&self) -> String {
        let games = self.games_here().count();
        if games == 0 {
            return "You have not finished a game here yet.".to_owned();
        }
        let records = Records::of(Kind::Outliers, self.games_here());
        let skill = records
            .best_skill()
            .map(|skill| format!(", best skill {} against the advisor", signed(skill)));
        let score =
            records.best_score(self.canyon.scenario()).map(|score| format!(", best score {score}"));
        format!(
            "{} here{}{}.",
            count(games, "game"),
            skill.unwrap_or_default(),
            score.unwrap_or_default()
        )
    }

    fn about_the_canyon(&self) -> Vec<Passage> {
        let mut passages = Vec::from(words::canyon(self.canyon).map(Passage::plain));
        passages.push(Passage::new(self.record(), theme::ACCENT));
        passages.into_iter().map(Passage::with_bold_figures).collect()
    }
}

fn games_of_outliers(store: &Store) -> Vec<Entry> {
    let mut games = History::load(store).entries;
    games.retain(|entry| entry.game().kind() == Kind::Outliers);
    games
}

impl Screen for Atlas {
    type Action = Action;
    type Route = Route;

    fn commands(&self) -> Vec<Command<Action>> {
        let (last_land, last_people) = (Land::ALL.len() - 1, People::ALL.len() - 1);
        vec![
            Binding::new(&[Key::Enter])
                .in_key_bar("play")
                .in_help("Begin a game in this canyon")
                .to(Action::Play),
            Binding::new(&[Key::Down])
                .for_arrows(Arrows::UpDown)
                .in_key_bar("land")
                .on_button("next row")
                .in_help("Select a row, which is a kind of land")
                .to(Action::Select(self.beside(1, 0))),
            Binding::new(&[Key::Up]).to(Action::Select(self.beside(last_land, 0))),
            Binding::new(&[Key::Right])
                .for_arrows(Arrows::LeftRight)
                .in_key_bar("people")
                .on_button("next column")
                .in_help("Select a column, which is a people")
                .to(Action::Select(self.beside(0, 1))),
            Binding::new(&[Key::Left]).to(Action::Select(self.beside(0, last_people))),
            Binding::new(&[Key::Char('v')])
                .in_key_bar("review")
                .in_help("Review your last game in this canyon")
                .to(Action::Review)
                .only_if(self.games_here().next().is_some()),
        ]
    }

    fn update(&mut self, action: Action) -> Transition {
        match action {
            Action::Select(canyon) => {
                self.canyon = canyon;
                Transition::Stay
            }
            Action::Review => self.games_here().next().map_or(Transition::Stay, |last| {
                GameOver::Review.transition(last.game(), Some(last))
            }),
            Action::Play => self.seed.play(self.canyon.scenario(), &mut self.popup),
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: DrawContext) -> Drawn<Action> {
        let area = area.centered(Constraint::Max(LARGEST.width), Constraint::Max(LARGEST.height));
        let is_one_row = area.width >= WIDTH_FOR_ONE_ROW;
        let is_narrow = is_narrow(area);
        let has_whole_legend = is_one_row && area.height > 17;
        // Each part has as many rows as any canyon needs, so that the table holds still.
        let (about_rows, legend_rows) =
            if is_narrow { (8, 4) } else { (5, 2 + u16::from(has_whole_legend)) };
        let seed_rows = if is_one_row { 1 } else { FieldBox::HEIGHT };
        let rows =
            [about_rows, Grid::height(is_narrow), legend_rows, seed_rows].map(Constraint::Length);
        let rows = [Constraint::Fill(1)].into_iter().chain(rows);
        let [picture, about, choice, legend, foot] = area.layout(&Layout::vertical(rows));
        let beside =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(SEED_WIDTH)]).spacing(1);
        let (table, goal, seed) = if is_narrow {
            (inset(choice), Rect::ZERO, inset(foot))
        } else if is_one_row {
            let [table, seed] = inset(choice).layout(&beside);
            (table, inset(foot), seed)
        } else {
            let [goal, seed] = inset(foot).layout(&beside);
            (inset(choice), goal, seed)
        };

        let reign = &Reign::new(self.canyon.scenario(), 0);
        frame.render_widget(Panorama { reign, progress: Progress::DONE }, picture);
        frame
            .render_widget(&Prose::new(&self.about_the_canyon(), inset(about).width), inset(about));
        let nearest = goals::nearest(&self.stars);
        let explanation = match self.seed.warning(self.canyon.scenario()) {
            Some(warning) => vec![warning],
            None if is_narrow => {
                vec![Passage::plain(SHORT_LEGEND), Passage::new(&nearest, theme::HINT)]
            }
            None if has_whole_legend => vec![Passage::plain(LEGEND)],
            None => vec![Passage::plain(format!(
                "{SHORT_LEGEND} Cells count those years in your best game."
            ))],
        };
        frame.render_widget(&Prose::new(&explanation, inset(legend).width), inset(legend));
        let nearest = Passage::new(nearest, theme::HINT).led_by("Goal ", theme::HEADING);
        frame.render_widget(&Prose::new([&nearest], goal.width), goal);
        let grid = Grid { area: table, is_narrow };
        self.render_table(grid, frame.buffer_mut());
        let field = seed.centered_vertically(Constraint::Length(FieldBox::HEIGHT));
        let field = self.seed.draw(true, frame, field);
        // Each row is a part, so that a move reads one row of canyons and not all five. The seed's
        // part is as tall as the table beside it, so that it is not read between two of those rows.
        let parts = [seed].into_iter().chain(table.rows()).chain([goal]).collect();
        let outline = Outline { parts, ..field }.with_selected(Some(grid.cell(self.canyon)));
        let target = |canyon| Target::new(grid.cell(canyon), Action::Select(canyon));
        Drawn::new(Canyon::all().map(target).collect(), outline)
    }

    fn refresh(&mut self) -> Option<&'static str> {
        self.games = games_of_outliers(&self.store);
        self.stars = Stars::of(&self.games);
        None
    }

    fn header(&self) -> Option<Header> {
        Some(Header {
            title: Kind::Outliers.title(),
            detail: format!("atlas · {}", self.stars.total()),
            seed: self.canyon.to_string(),
            short_detail: Some(self.stars.total()),
            short_seed: Some(String::new()),
            is_retry: false,
        })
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
