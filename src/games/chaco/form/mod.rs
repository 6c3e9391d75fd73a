//! The four fields of a decision. Above them stands the question for the field that has the focus.

pub mod answers;
pub mod hints;
mod ledger;
pub mod words;

use ratatui::prelude::*;

use answers::Answers;
use hints::Hint;
use ledger::Ledger;

use crate::engine::reign::{Decision, Nation, Part, Reign};
use crate::ui::text::count;
use crate::ui::theme;
use crate::ui::widgets::{Extent, Field, FieldBox, Passage, Prose, Shape, card_places, inset};

#[derive(Default)]
pub struct Form {
    /// The fields are in the order of [`Part::ALL`].
    fields: [Field; 4],
    focus: usize,
}

/// The heights of the form's parts. They are the same for every field, so that nothing moves.
struct Rows {
    question: u16,
    suggestion: u16,
    fields: u16,
    ledger: u16,
}

impl Rows {
    /// A game with works has plans, and so its form has no suggestions.
    fn wanted(reign: &Reign, shape: Shape) -> Self {
        let lines = if shape == Shape::Narrow { 2 } else { 1 };
        Self {
            question: lines,
            suggestion: if reign.has_works() { 0 } else { lines },
            fields: lines * FieldBox::HEIGHT,
            ledger: lines * Ledger::sentences(reign),
        }
    }
}

/// Where the form was drawn.
pub struct Places {
    pub fields: Vec<Rect>,
    /// The sentence that suggests a number, and the hint under the field that repeats it.
    pub suggestion: Vec<Rect>,
}

pub struct Confirmation {
    pub title: &'static str,
    pub text: String,
}

impl Form {
    /// The question and the fields are always shown.
    pub fn needs(reign: &Reign, shape: Shape) -> Extent {
        let Rows { question, suggestion, fields, ledger } = Rows::wanted(reign, shape);
        Extent { least: question + fields, wanted: question + suggestion + fields + ledger }
    }

    pub fn holding(decision: Decision, focus: Part) -> Self {
        Self {
            fields: Part::ALL.map(|part| Field::suggesting(decision[part])),
            focus: focus as usize,
        }
    }

    pub fn focused_field(&self) -> &Field {
        &self.fields[self.focus]
    }

    pub fn focused_field_mut(&mut self) -> &mut Field {
        &mut self.fields[self.focus]
    }

    pub fn is_on_first(&self) -> bool {
        self.focus == 0
    }

    pub fn is_on_last(&self) -> bool {
        self.focus + 1 == self.fields.len()
    }

    /// Entering a field selects its text, so that typing replaces it.
    pub fn set_focus(&mut self, field: usize) {
        self.focus = field % self.fields.len();
        self.focused_field_mut().select();
    }

    pub fn focus_next(&mut self) {
        self.set_focus(self.focus + 1);
    }

    pub fn focus_previous(&mut self) {
        self.set_focus(self.focus + self.fields.len() - 1);
    }

    /// A question to ask before playing a decision that looks like an accident: too little food, or
    /// nothing planted. For too little food, the focus moves to Feed, so that after a No the player
    /// can correct it at once.
    pub fn confirmation(&mut self, reign: &Reign, decision: &Decision) -> Option<Confirmation> {
        let nation = reign.nation();
        let plantable = nation.most(Part::Plant, decision);
        let is_blank = self.fields[Part::Plant as usize].is_blank();
        let unsown =
            (is_blank && plantable > 0 && (reign.has_works() || hints::crop_counts(nation)))
                .then(|| format!("Nothing would be planted, though {plantable} acres could be."));
        let Some(starvation) = words::starvation(nation, decision.feed) else {
            return unsown.map(|text| Confirmation { title: "Empty fields", text });
        };
        self.set_focus(Part::Feed as usize);
        let broken = nation.limits_broken_by_loss_of(nation.unfed(decision.feed));
        let limits = nation.figures.ousting;
        let warning = if broken.lost_too_many {
            format!(
                "A leader may lose at most {}% of the people in a year.",
                limits.most_percent_lost
            )
        } else if broken.left_too_few {
            format!("A leader needs at least {} people.", limits.fewest_people)
        } else {
            unsown.unwrap_or_default()
        };
        let (needed, given) = (nation.food_needed(), count(decision.feed, "bushel"));
        let text = format!(
            "Feeding everyone takes {needed} bushels. With {given}, {starvation}. {warning}"
        );
        Some(Confirmation { title: "Not enough food", text })
    }

    pub fn fill_focused(&mut self, reign: &Reign) {
        let figure = hints::figure(
            reign.nation(),
            Part::ALL[self.focus],
            &self.read(reign.nation()).decision,
        );
        *self.focused_field_mut() = Field::suggesting(figure);
    }

    /// Handles Enter. This checks the current field and moves to the next. In the last field, it
    /// checks them all and returns the decision. The error is the text of the popup that refuses an
    /// answer.
    pub fn confirm(&mut self, nation: &Nation) -> Result<Option<Decision>, String> {
        let answers = self.read(nation);
        let first_checked = if self.is_on_last() { 0 } else { self.focus };
        for index in first_checked..=self.focus {
            if let Some(fault) = answers.faults[index] {
                self.set_focus(index);
                let limit = words::limit(nation, Part::ALL[index], &answers.decision);
                return Err(format!("{fault}\n{limit}"));
            }
        }
        if self.is_on_last() {
            return Ok(Some(answers.decision));
        }
        self.focus_next();
        Ok(None)
    }

    fn read(&self, nation: &Nation) -> Answers {
        Answers::of(self.fields.each_ref().map(Field::text), nation)
    }

    /// In a low window the suggestion is dropped first. Then the ledger is shortened, or dropped.
    pub fn draw(
        &self,
        reign: &Reign,
        shape: Shape,
        is_touch: bool,
        frame: &mut Frame,
        area: Rect,
    ) -> Places {
        let wanted = Rows::wanted(reign, shape);
        let spare = area.height.saturating_sub(wanted.question + wanted.fields + wanted.ledger);
        let text_rows = wanted.question + wanted.suggestion.min(spare);
        let rows =
            [Constraint::Length(text_rows), Constraint::Length(wanted.fields), Constraint::Fill(1)];
        let [text, fields, ledger] = area.layout(&Layout::vertical(rows));
        let places =
            if shape == Shape::Narrow { two_by_two(fields) } else { card_places(fields, 4) };
        let answers = self.read(reign.nation());
        frame.render_widget(
            Ledger { reign, answers: &answers, rows_for_a_sentence: wanted.question },
            ledger,
        );

        // Only the focused field shows a limit and a suggestion, because both depend on the fields
        // before it.
        let focused = Part::ALL[self.focus];
        let limit = format!("max {}", reign.nation().most(focused, &answers.decision));
        let figure = hints::figure(reign.nation(), focused, &answers.decision);
        let can_fill = !reign.has_works() && figure > 0 && figure != answers.decision[focused];
        let hint = match (can_fill, is_touch) {
            (true, false) => format!("m fills {figure}"),
            (true, true) => format!("Fill: {figure}"),
            (false, _) => String::new(),
        };
        let suggestion = suggestion(reign, focused, &answers.decision, inset(text).width);
        let sentence = render_question(focused, &suggestion, inset(text), frame.buffer_mut());
        for (index, part) in Part::ALL.into_iter().enumerate() {
            let has_focus = part == focused;
            let around = FieldBox {
                title: label(part),
                limit: if has_focus { &limit } else { "" },
                hint: if has_focus { &hint } else { "" },
                has_focus,
                is_bad: answers.faults[index].is_some(),
            };
            self.fields[index].draw(around, frame, places[index]);
        }
        let hint = places[self.focus].rows().next_back().filter(|_| can_fill);
        Places { suggestion: [sentence].into_iter().chain(hint).collect(), fields: places }
    }
}

fn two_by_two(area: Rect) -> Vec<Rect> {
    let halves = [Constraint::Fill(1); 2];
    let rows: [Rect; 2] = area.layout(&Layout::vertical(halves));
    rows.iter().flat_map(|row| row.layout::<2>(&Layout::horizontal(halves))).collect()
}

fn suggestion(reign: &Reign, part: Part, earlier: &Decision, width: u16) -> Prose {
    if reign.has_works() {
        return Prose::new([], width);
    }
    let Hint { suggestion, rule } = hints::hint(reign.nation(), part, earlier);
    let has_room_for_rule = suggestion.len() + rule.len() < width.into();
    let text = if has_room_for_rule { format!("{suggestion} {rule}") } else { suggestion };
    Prose::new([&Passage::new(text, theme::HINT)], width)
}

/// The question and, if it fits whole, the `guidance` below it. They stand right above the fields.
/// Returns the place of the guidance.
fn render_question(part: Part, guidance: &Prose, area: Rect, buf: &mut Buffer) -> Rect {
    let question = Prose::new([&Passage::new(words::question(part), theme::FOCUS)], area.width);
    let guidance_rows =
        if question.height() + guidance.height() <= area.height { guidance.height() } else { 0 };
    let rows = Layout::vertical([question.height(), guidance_rows]).flex(layout::Flex::End);
    let [above, below] = area.layout(&rows);
    question.render(above, buf);
    guidance.render(below, buf);
    below
}

fn label(part: Part) -> &'static str {
    match part {
        Part::Buy => "Buy",
        Part::Sell => "Sell",
        Part::Feed => "Feed",
        Part::Plant => "Plant",
    }
}

#[cfg(test)]
mod tests {
    use ratatui::backend::TestBackend;

    use super::*;
    use crate::engine::kind::Kind;

    #[test]
    fn with_room_for_only_one_the_question_stays_and_the_suggestion_goes() {
        let reign = Kind::Chaco.reign(8).unwrap();
        for (rows, has_suggestion) in [(6, true), (5, false), (4, false)] {
            let mut terminal = Terminal::new(TestBackend::new(60, rows)).unwrap();
            terminal
                .draw(|frame| {
                    _ = Form::default().draw(&reign, Shape::Compact, false, frame, frame.area())
                })
                .unwrap();
            let text = terminal.backend().to_string();
            assert!(text.contains("wish to buy?") && text.contains("Plant"), "{text}");
            assert_eq!(text.contains("Suggestion"), has_suggestion, "{text}");
        }
    }
}
