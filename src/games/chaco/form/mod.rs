//! The four fields of a decision. Above them stands the question for the field that has the focus.

pub mod answers;
pub mod hints;
mod ledger;
pub mod words;

use ratatui::prelude::*;

use answers::Answers;
use ledger::Ledger;

use crate::engine::reign::{Decision, Nation, Part, Reign};
use crate::ui::outline::Outline;
use crate::ui::text::count;
use crate::ui::theme;
use crate::ui::widgets::{Extent, Field, FieldBox, Passage, Prose, Shape, card_places, inset};

#[derive(Default)]
pub struct Form {
    /// The fields are in the order of [`Part::ALL`].
    fields: [Field; 4],
    focus: usize,
    /// Whether the player has asked for the suggestion, since coming to this field.
    shows_suggestion: bool,
}

/// The heights of the form's parts. They are the same for every field, so that nothing moves.
struct Rows {
    question: u16,
    guidance: u16,
    fields: u16,
    ledger: u16,
}

impl Rows {
    /// A game with works has plans, and so its form has no guidance.
    fn wanted(reign: &Reign, shape: Shape) -> Self {
        let lines = if shape == Shape::Narrow { 2 } else { 1 };
        Self {
            question: lines,
            guidance: if reign.has_works() { 0 } else { lines },
            fields: lines * FieldBox::HEIGHT,
            ledger: lines * Ledger::sentences(reign),
        }
    }
}

/// Where the form was drawn.
pub struct Places {
    pub fields: Vec<Rect>,
    /// The hint under the focused field that offers a suggestion.
    pub suggestion: Option<Rect>,
    pub outline: Outline,
}

pub struct Confirmation {
    pub title: &'static str,
    pub text: String,
}

impl Form {
    /// The question and the fields are always shown.
    pub fn needs(reign: &Reign, shape: Shape) -> Extent {
        let Rows { question, guidance, fields, ledger } = Rows::wanted(reign, shape);
        Extent { least: question + fields, wanted: question + guidance + fields + ledger }
    }

    pub fn holding(decision: Decision, focus: Part) -> Self {
        Self {
            fields: Part::ALL.map(|part| Field::suggesting(decision[part])),
            focus: focus as usize,
            shows_suggestion: false,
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
        self.shows_suggestion = false;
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
        self.shows_suggestion = true;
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

    /// A low window has room for only one of the guidance and the ledger, and so they take turns
    /// above the fields.
    pub fn draw(
        &self,
        reign: &Reign,
        shape: Shape,
        is_touch: bool,
        frame: &mut Frame,
        area: Rect,
    ) -> Places {
        let wanted = Rows::wanted(reign, shape);
        let spare = area.height.saturating_sub(wanted.question + wanted.fields);
        let text_rows = wanted.question + wanted.guidance.min(spare);
        let rows =
            [Constraint::Length(text_rows), Constraint::Length(wanted.fields), Constraint::Fill(1)];
        let [text, fields, below] = area.layout(&Layout::vertical(rows));
        let (text, below) = (inset(text), inset(below));
        let places =
            if shape == Shape::Narrow { two_by_two(fields) } else { card_places(fields, 4) };
        let (focused, answers) = (Part::ALL[self.focus], self.read(reign.nation()));

        let question =
            Prose::new([&Passage::new(words::question(focused), theme::FOCUS)], text.width);
        let room = Size::new(text.width, text.height.saturating_sub(question.height()));
        let ledger = Ledger { reign, answers: &answers, rows_for_a_sentence: wanted.question };
        let is_typing = !self.focused_field().is_blank() && !self.shows_suggestion;
        let second = if below.is_empty() && (is_typing || ledger.has_warning()) {
            ledger.prose(room)
        } else {
            self.guidance(reign, &answers.decision, is_touch, room)
        };
        // The text stands right above the fields.
        let rows = Layout::vertical([question.height(), second.height()]).flex(layout::Flex::End);
        let [question_rows, second_rows] = text.layout(&rows);
        frame.render_widget(&question, question_rows);
        frame.render_widget(&second, second_rows);
        frame.render_widget(&ledger.prose(below.as_size()), below);

        // Only the focused field shows a limit, because that depends on the fields before it.
        let limit = format!("max {}", reign.nation().most(focused, &answers.decision));
        let hint = match (reign.has_works() || self.shows_suggestion, is_touch) {
            (true, _) => "",
            (false, false) => "m suggests",
            (false, true) => "Suggest",
        };
        let mut outline = Outline::default();
        for (index, part) in Part::ALL.into_iter().enumerate() {
            let has_focus = part == focused;
            let around = FieldBox {
                title: label(part),
                limit: if has_focus { &limit } else { "" },
                hint: if has_focus { hint } else { "" },
                has_focus,
                is_bad: answers.faults[index].is_some(),
            };
            outline = outline.and(self.fields[index].draw(around, frame, places[index]));
        }
        let suggestion = places[self.focus].rows().next_back().filter(|_| !hint.is_empty());
        Places { suggestion, fields: places, outline }
    }

    /// The focused field's rule or, once the player has asked for it, its suggestion. It is empty if
    /// it would not fit whole.
    fn guidance(&self, reign: &Reign, earlier: &Decision, is_touch: bool, room: Size) -> Prose {
        let (nation, part) = (reign.nation(), Part::ALL[self.focus]);
        let rule = hints::rule(nation, part, earlier);
        let forms = match (reign.has_works(), self.shows_suggestion, is_touch) {
            (true, ..) => Vec::new(),
            (false, true, _) => vec![hints::suggestion(nation, part, earlier)],
            (false, false, true) => vec![rule],
            (false, false, false) => vec![format!("{rule} Press m for a suggestion."), rule],
        };
        let wrapped = |text| Prose::new([&Passage::new(text, theme::HINT)], room.width);
        let fitting = forms.into_iter().map(wrapped).find(|text| text.height() <= room.height);
        fitting.unwrap_or_else(|| Prose::new([], room.width))
    }
}

fn two_by_two(area: Rect) -> Vec<Rect> {
    let halves = [Constraint::Fill(1); 2];
    let rows: [Rect; 2] = area.layout(&Layout::vertical(halves));
    rows.iter().flat_map(|row| row.layout::<2>(&Layout::horizontal(halves))).collect()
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
    fn with_room_for_only_one_the_question_stays_and_the_rule_goes() {
        let reign = Kind::Chaco.reign(8).unwrap();
        for (rows, has_rule) in [(6, true), (5, true), (4, false)] {
            let mut terminal = Terminal::new(TestBackend::new(60, rows)).unwrap();
            terminal
                .draw(|frame| {
                    _ = Form::default().draw(&reign, Shape::Compact, false, frame, frame.area())
                })
                .unwrap();
            let text = terminal.backend().to_string();
            assert!(text.contains("wish to buy?") && text.contains("Plant"), "{text}");
            assert_eq!(text.contains("An acre costs 20."), has_rule, "{text}");
        }
    }
}
