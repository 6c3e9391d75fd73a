//! A reign beside the advisor's and hindsight's.

use canyon_arcade::engine::chaco;
use ratatui::prelude::*;
use ratatui::widgets::{Block, Padding};

use super::reign_charts::{self, SERIES};
use crate::game::Game;
use crate::review::Review;
use crate::store::Session;
use crate::text::review::{self as text, Leader};
use crate::tui::keys::{self, Command, Key, SCROLL, action_for, bind};
use crate::tui::screens::chaco::header;
use crate::tui::screens::{Next, Replay, Screen};
use crate::tui::theme;
use crate::tui::widgets::{Log, Passage, inset, split_rows};

const LEAST_CHART_HEIGHT: u16 = 7;

pub struct ReignReview {
    review: Review,
    /// Which of [`SERIES`] the second chart shows.
    series: usize,
    commentary: Log,
}

pub enum Action {
    SwitchChart,
    Watch { game: chaco::Game, name: &'static str },
    Retry(chaco::Game),
    Scroll,
}

impl ReignReview {
    pub fn new(game: chaco::Game) -> Self {
        let review = Review::of(game);
        let mut passages = vec![Passage::new(text::standing(&review), theme::STRONG)];
        passages
            .extend(text::lesson(&review).map(|lesson| Passage::plain(lesson).with_bold_figures()));
        Self { review, series: 0, commentary: Log::from_top(passages) }
    }

    pub fn commands(&self) -> Vec<Command<Action>> {
        let review = &self.review;
        let watch = |game: &chaco::Game, name| Action::Watch { game: game.clone(), name };
        let switch_keys = &[Key::Tab, Key::BackTab, Key::Left, Key::Right];
        let mut commands = vec![
            bind(switch_keys, "Tab", "chart", "Chart people, acres or maize; so do ← and →")
                .to(Action::SwitchChart),
            bind(&[Key::Char('a')], "a", "advisor", "Watch the advisor's reign")
                .to(watch(&review.advised, "the advisor,")),
        ];
        if let Some(best) = review.best() {
            commands.push(
                bind(&[Key::Char('h')], "h", "hindsight", "Watch hindsight's reign")
                    .to(watch(best, "hindsight,")),
            );
        }
        if let Some(year) = review.costliest_year() {
            let retry = bind(
                &[Key::Char('r')],
                "r",
                "retry",
                "Retry from the costliest year, as a new game",
            );
            commands.push(retry.to(Action::Retry(review.game.rewound(year.index))));
        }
        if self.commentary.overflows() {
            commands.push(SCROLL.to(Action::Scroll));
        }
        commands
    }

    pub fn on_key(&mut self, key: Key) -> Next {
        match action_for(self.commands(), key) {
            Some(Action::SwitchChart) => self.series = keys::cycled(self.series, key, SERIES.len()),
            Some(Action::Watch { game, name }) => {
                return Next::open(Screen::Replay(Replay::new(Game::Chaco(game), name)));
            }
            Some(Action::Retry(game)) => return Next::Play(Session::retry(Game::Chaco(game))),
            Some(Action::Scroll) => self.commentary.scroll(key),
            None => {}
        }
        Next::Stay
    }

    pub fn render(&self, area: Rect, buf: &mut Buffer) {
        let area = header(&self.review.game, "review", area, buf);
        let gap = u16::from(area.height >= 20);
        let [_, area] = split_rows(area, gap);
        let room = area.height.saturating_sub(3 + LEAST_CHART_HEIGHT + 2 * gap);
        let text_rows = self.commentary.height_at(inset(area).width).min(room);
        let rows = [Constraint::Length(3), Constraint::Max(32), Constraint::Length(text_rows)];
        let [scores, charts, commentary] = area.layout(&Layout::vertical(rows).spacing(gap));

        self.render_scores(inset(scores), buf);
        let [best, term] = charts.layout(&Layout::horizontal([Constraint::Fill(1); 2]));
        reign_charts::render_best(&self.review, best, buf);
        reign_charts::render_term(&self.review.game, &SERIES[self.series], term, buf);
        self.commentary.render(Block::new().padding(Padding::horizontal(1)), commentary, buf);
    }

    fn render_scores(&self, area: Rect, buf: &mut Buffer) {
        let leaders = Leader::all(&self.review);
        let highest = leaders.iter().filter_map(Leader::score).max().unwrap_or(0).max(1);
        let styles = [theme::FOCUS, theme::BORDER, theme::HINT];
        for ((leader, style), row) in leaders.iter().zip(styles).zip(area.rows()) {
            let knew = if leader.knew_the_weather {
                "knew the weather"
            } else {
                "did not know the weather"
            };
            let columns = [Constraint::Length(26), Constraint::Fill(1), Constraint::Length(24)];
            let [figures, bar, note] = row.layout(&Layout::horizontal(columns).spacing(1));
            let length = leader.score().unwrap_or(0) * u32::from(bar.width) / highest;
            Span::styled(leader.row(), theme::STRONG).render(figures, buf);
            Span::styled("▆".repeat(length as usize), style).render(bar, buf);
            Span::raw(knew).render(note, buf);
        }
    }
}
