//! The end screen of a reign: the last report, the verdict or the stars, and how the score came
//! about.

use ratatui::prelude::*;

use crate::engine::reign::{Outcome, Reign, Verdict};
use crate::games::chaco::summary;
use crate::games::outliers::{Award, StarRow};
use crate::games::reign::achievements::Achievements;
use crate::games::reign::board::{Board, BoardState};
use crate::games::reign::{grades, review, words};
use crate::games::rulebook;
use crate::model::review::Review;
use crate::ui::animation::{Phase, Progress};
use crate::ui::drawn::Drawn;
use crate::ui::keys::Step;
use crate::ui::palette::{MAIZE, RED_OCHRE, SANDSTONE, TURQUOISE};
use crate::ui::screen::DrawContext;
use crate::ui::text::signed;
use crate::ui::theme;
use crate::ui::widgets::{Lettering, Passage, Prose, Shape, fits, inset};

/// The part of the animation in which the score counts up. The verdict appears when this part
/// begins.
const SCORE_COUNTS_UP: Phase = 0.6..1.0;
const ROOM_FOR_DOUBLE_LETTERS: Size = Size::new(120, 36);
/// These rows are kept for the figures, so that the picture does not move when they arrive.
const FIGURE_ROWS_IN_CHACO: usize = 2;
const FIGURE_ROWS_WITH_WORKS: usize = 7;

/// The widget. It draws the board too, and so it takes the board's state.
pub struct Ending<'a> {
    pub reign: &'a Reign,
    /// This is `None` while the figures are still being worked out.
    pub figures: Option<&'a Figures>,
    pub context: DrawContext,
    pub shape: Shape,
}

/// The lines that we add to the assignment's summary: the skill, the luck, and any record that was
/// set. Outliers is played for stars, and leaves skill and luck to the review.
pub struct Figures {
    /// The most important passage comes first, because a low window drops the last ones.
    passages: Vec<Passage>,
    marks: Option<Passage>,
    /// The last year's works with their points, as they were shown after every earlier year.
    last_grade: Option<Passage>,
    /// It is `None` outside Outliers.
    pub award: Option<Award>,
}

impl Figures {
    pub fn new(review: &Review, rival: Option<&Review>, achievements: Achievements) -> Self {
        let (has_works, has_stars) = (review.reign.has_works(), achievements.award.is_some());
        let compare =
            if has_stars { review::words::comparison_of_scores } else { review::words::comparison };
        let comparison =
            |rival| Passage::new(compare(review, rival), theme::ACCENT).with_bold_figures();
        let mut passages = Vec::from_iter(rival.map(comparison));
        let headline = rulebook::sound_years(review);
        if !has_works {
            // The assignment's summary matters most, so our own figures get only one line.
            let (skill, luck) = (signed(review.skill()), signed(review.luck()));
            let line = format!("{headline} Skill {skill} against the advisor, luck {luck}.");
            passages.push(Passage::new(line, theme::MUTED));
        } else if !has_stars {
            passages.push(Passage::new(headline, theme::FOCUS));
            passages.push(Passage::plain(review::words::sum(review)).with_bold_figures());
        }
        passages.extend(achievements.passage());
        let marks = has_works.then(|| Passage::styled(&review::marks(review)));
        let last_grade = has_works.then(|| grades::of_last_year(review)).flatten();
        Self { passages, marks, last_grade, award: achievements.award }
    }
}

impl Ending<'_> {
    pub fn draw(self, area: Rect, buf: &mut Buffer, board: &mut BoardState) -> Drawn<Step> {
        let Some(outcome) = self.reign.outcome() else { return Drawn::default() };
        if self.reign.scenario().canyon().is_some() {
            self.draw_with_stars(outcome, area, buf, board)
        } else {
            self.draw_with_verdict(outcome, area, buf, board)
        }
    }

    fn board(&self, progress: Progress) -> Board<'_> {
        Board { shows_status: false, ..Board::new(self.reign, progress, self.shape) }
    }

    /// In Outliers the stars come first, and the score and the last report follow.
    fn draw_with_stars(
        &self,
        outcome: Outcome,
        area: Rect,
        buf: &mut Buffer,
        board: &mut BoardState,
    ) -> Drawn<Step> {
        let view = self.board(Progress::DONE);
        if board.is_reading() {
            return view.draw(area, buf, board);
        }
        let Some(Figures { passages, marks, last_grade, award: Some(award) }) = self.figures else {
            let waiting = Line::styled(review::words::WORKING, theme::MUTED).centered();
            waiting.render(area.centered_vertically(Constraint::Length(1)), buf);
            return Drawn::default();
        };
        let width = inset(area).width;
        let star_rows = StarRow::ROWS * if fits(ROOM_FOR_DOUBLE_LETTERS, area) { 2 } else { 1 };
        let wrapped = |passages: &[Passage]| Text::from(Prose::new(passages, width)).lines;
        let result = match outcome.verdict {
            Verdict::Ousted => "You were ousted, and scored 0.".to_owned(),
            _ => format!("You scored {}.", outcome.score),
        };
        let headline = wrapped(&[Passage::new(&award.headline, theme::HEADING)]);
        let stars = wrapped(&[
            Passage::plain(&award.shortfall).with_bold_figures(),
            Passage::new(&award.progress, theme::ACCENT),
        ]);
        let (result, keys) = (
            wrapped(&[Passage::plain(result).with_bold_figures()]),
            wrapped(&[Passage::new(what_next(award, self.context.is_touch), theme::HINT)]),
        );

        // The other lines are added in order of importance, for as long as there is room.
        let mut room = usize::from(area.height.saturating_sub(star_rows))
            .saturating_sub(headline.len() + stars.len() + result.len() + keys.len());
        let mut if_room = |lines: Vec<Line<'static>>| match room.checked_sub(lines.len()) {
            Some(left) => {
                room = left;
                lines
            }
            None => Vec::new(),
        };
        let reasons = if outcome.verdict == Verdict::Ousted {
            if_room(wrapped(&self.details(outcome)))
        } else {
            Vec::new()
        };
        let last_grade = if_room(wrapped(last_grade.as_slice()));
        let (figures, marks) = (if_room(wrapped(passages)), if_room(wrapped(marks.as_slice())));
        let report = if_room(vec![Line::default(); usize::from(board.needs(area).report) + 1]);
        let [above, between, below] = [(); 3].map(|()| if_room(vec![Line::default()]));
        let lines = [
            above, headline, marks, stars, between, result, reasons, figures, last_grade, below,
            keys,
        ]
        .concat();

        let rows = [
            Constraint::Length(star_rows),
            Constraint::Length(lines.len() as u16),
            Constraint::Fill(1),
        ];
        let [art, text, rest] = area.layout(&Layout::vertical(rows));
        StarRow {
            earned: award.stars,
            is_finale: award.is_finale,
            progress: self.context.progress,
        }
        .render(art, buf);
        Text::from(lines).centered().render(inset(text), buf);
        // With no room, the board is still drawn, so that it forgets where it was in a larger window.
        view.draw(if report.is_empty() { Rect { height: 0, ..rest } } else { rest }, buf, board)
    }

    fn draw_with_verdict(
        &self,
        outcome: Outcome,
        area: Rect,
        buf: &mut Buffer,
        board: &mut BoardState,
    ) -> Drawn<Step> {
        let (context, report_rows) = (self.context, board.needs(area).report);
        // In a narrow window the report and the summary would run together without a blank row.
        let gap = u16::from(self.shape == Shape::Narrow);
        let room = area.height.saturating_sub(report_rows + gap);
        let lines = self.lines(outcome, Size::new(inset(area).width, room));
        let text_rows = lines.height() as u16;

        // The large letters only repeat the text, so they are dropped before the last report is.
        let scale = if fits(ROOM_FOR_DOUBLE_LETTERS, area) { 2 } else { 1 };
        let spare = area.height.saturating_sub(text_rows + report_rows + 1);
        let has_letters = spare > Lettering::ROWS * scale + 1;
        let letter_rows =
            if has_letters { Lettering::ROWS * scale + 1 } else { spare.min(1).max(gap) };
        let rows =
            [Constraint::Fill(1), Constraint::Length(letter_rows), Constraint::Length(text_rows)];
        let [view, letters, text] = area.layout(&Layout::vertical(rows));

        let drawn = self.board(context.progress).draw(view, buf, board);
        if context.progress.of(SCORE_COUNTS_UP).has_begun() {
            if has_letters {
                render_verdict(outcome, scale, context, letters, buf);
            }
            lines.render(inset(text), buf);
        }
        drawn
    }

    /// The assignment's summary is always there. Our own figures follow, as far as `room` allows.
    fn lines(&self, outcome: Outcome, room: Size) -> Text<'static> {
        let mut summary = vec![Passage::new(self.judgement(outcome), theme::STRONG)];
        summary.extend(self.details(outcome));
        let mut lines = Text::from(Prose::new(&summary, room.width)).centered();
        let kept =
            if self.reign.has_works() { FIGURE_ROWS_WITH_WORKS } else { FIGURE_ROWS_IN_CHACO };
        let usual_height = (lines.height() + kept).min(room.height.into());
        if let Some(figures) = self.figures {
            for passage in figures.passages.iter().chain(&figures.last_grade).chain(&figures.marks)
            {
                let passage = Text::from(Prose::new([passage], room.width));
                if lines.height() + passage.height() <= room.height.into() {
                    lines.extend(passage);
                }
            }
        }
        lines.lines.resize(lines.height().max(usual_height), Line::default());
        lines
    }

    fn judgement(&self, outcome: Outcome) -> String {
        match outcome.verdict {
            Verdict::Ousted => "You are ousted in disgrace!".to_owned(),
            verdict => summary::judgement(self.reign, verdict) + ".",
        }
    }

    fn details(&self, outcome: Outcome) -> Vec<Passage> {
        let reign = self.reign;
        let is_ousted = outcome.verdict == Verdict::Ousted;
        let mut sentences =
            if is_ousted { summary::reasons_for_ousting(reign) } else { Vec::new() };
        if !reign.has_works() {
            sentences.push(summary::closing_account(reign.nation()));
        }
        if !is_ousted {
            sentences.push(words::score_sum(reign));
        }
        sentences.into_iter().map(|text| Passage::plain(text).with_bold_figures()).collect()
    }
}

fn what_next(award: &Award, is_touch: bool) -> String {
    match award.next {
        Some(next) if is_touch => format!("The next canyon is {next}."),
        None if is_touch => String::new(),
        Some(next) => {
            format!("Press n to play {next}, f for a new game here, or a for the atlas.")
        }
        None => "Press f for a new game here, or a for the atlas.".to_owned(),
    }
}

/// The verdict and the score, in large letters.
fn render_verdict(
    outcome: Outcome,
    scale: u16,
    context: DrawContext,
    area: Rect,
    buf: &mut Buffer,
) {
    let ink = match outcome.verdict {
        Verdict::Revered => MAIZE,
        Verdict::Respected | Verdict::Tolerated => SANDSTONE,
        Verdict::Resented | Verdict::Ousted => RED_OCHRE,
    };
    let word = outcome.verdict.to_string().to_uppercase();
    let score = outcome.score.to_string();
    let counted = context.progress.of(SCORE_COUNTS_UP).between(0, outcome.score).to_string();
    let lettering = |text, ink| Lettering { text, ink, scale, is_ascii: context.is_ascii };
    let widths = [lettering(&word, ink).width(), lettering(&score, TURQUOISE).width()];
    if widths[0] + widths[1] >= area.width {
        // The text below gives the score too.
        return lettering(&word, ink).render(area, buf);
    }
    let spacing = (area.width - widths[0] - widths[1]).min(4 * scale);
    let [left, right] =
        area.layout(&Layout::horizontal(widths).flex(layout::Flex::Center).spacing(spacing));
    lettering(&word, ink).render(left, buf);
    lettering(&counted, TURQUOISE).render(right, buf);
}
