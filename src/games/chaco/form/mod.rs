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
use crate::ui::theme;
use crate::ui::widgets::{Field, FieldBox, card_places, fitting, inset};

#[derive(Default)]
pub struct Form {
    /// In the order of [`Part::ALL`].
    fields: [Field; 4],
    focus: usize,
}

pub struct Confirmation {
    pub title: &'static str,
    pub text: String,
}

impl Form {
    /// The rows of the question and the fields, which are always shown.
    pub const LEAST_HEIGHT: u16 = 1 + FieldBox::HEIGHT;

    pub fn height(reign: &Reign) -> u16 {
        Self::LEAST_HEIGHT + 1 + Ledger::height(reign)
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

    pub fn focus_next(&mut self) {
        self.focus = (self.focus + 1) % self.fields.len();
    }

    pub fn focus_previous(&mut self) {
        self.focus = (self.focus + self.fields.len() - 1) % self.fields.len();
    }

    /// A question about what is more likely a slip than a plan. It moves the focus to the field
    /// in doubt, where a No will leave it.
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
        self.return_to(Part::Feed);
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
        let food = format!(
            "Feeding everyone takes {} bushels, not {}.",
            nation.food_needed(),
            decision.feed
        );
        let text = format!("{food} {starvation}. {warning}");
        Some(Confirmation { title: "Not enough food", text })
    }

    /// Focuses a field so that typing replaces its value.
    fn return_to(&mut self, part: Part) {
        self.focus = part as usize;
        self.focused_field_mut().select();
    }

    pub fn fill_focused(&mut self, reign: &Reign) {
        let figure = hints::figure(
            reign.nation(),
            Part::ALL[self.focus],
            &self.read(reign.nation()).decision,
        );
        *self.focused_field_mut() = Field::suggesting(figure);
    }

    /// Enter: checks this field and moves on or, on the last, checks all and gives the decision.
    /// The error is the text for the popup that refuses an answer.
    pub fn confirm(&mut self, nation: &Nation) -> Result<Option<Decision>, String> {
        let answers = self.read(nation);
        let first_checked = if self.is_on_last() { 0 } else { self.focus };
        for index in first_checked..=self.focus {
            if let Some(fault) = answers.faults[index] {
                self.return_to(Part::ALL[index]);
                let limit = words::limit(nation, Part::ALL[index], &answers.decision);
                return Err(format!("{fault}\n{limit}"));
            }
        }
        if self.is_on_last() {
            return Ok(Some(answers.decision));
        }
        self.focus += 1;
        Ok(None)
    }

    fn read(&self, nation: &Nation) -> Answers {
        Answers::of(self.fields.each_ref().map(Field::text), nation)
    }

    /// In a low window the hint is dropped first, and then the ledger. In a game with works the
    /// hint's row holds the `prices`, which the player needs, so there the ledger is dropped first.
    pub fn draw(&self, reign: &Reign, prices: Option<Line>, frame: &mut Frame, area: Rect) {
        let rows_for_hint =
            if reign.has_works() { Self::LEAST_HEIGHT + 1 } else { Self::height(reign) };
        let rows = [
            Constraint::Length(1),
            Constraint::Length(u16::from(area.height >= rows_for_hint)),
            Constraint::Length(FieldBox::HEIGHT),
            Constraint::Fill(1),
        ];
        let [question, guidance, fields, ledger] = area.layout(&Layout::vertical(rows));
        let places = card_places(fields, self.fields.len());
        let answers = self.read(reign.nation());
        frame.render_widget(Ledger { reign, answers: &answers }, inset(ledger));

        // Only the focused field has a limit and a hint, since both depend on those before it.
        let focused = Part::ALL[self.focus];
        frame.render_widget(Span::styled(words::question(focused), theme::FOCUS), inset(question));
        let limit = format!("max {}", reign.nation().most(focused, &answers.decision));
        let guidance = inset(guidance);
        let mut hint = String::new();
        if let Some(prices) = prices {
            frame.render_widget(prices, guidance);
        } else {
            let figure = hints::figure(reign.nation(), focused, &answers.decision);
            let Hint { suggestion, rule } = hints::hint(reign.nation(), focused, &answers.decision);
            let sentences = [suggestion, rule].map(Line::from);
            frame.render_widget(
                fitting(sentences, " ", guidance.width).style(theme::HINT),
                guidance,
            );
            if figure > 0 && figure != answers.decision[focused] {
                hint = format!("m fills {figure}");
            }
        }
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
    }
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
            terminal.draw(|frame| Form::default().draw(&reign, None, frame, frame.area())).unwrap();
            let text = terminal.backend().to_string();
            assert!(text.contains("wish to buy?") && text.contains("Plant"), "{text}");
            assert_eq!(text.contains("Suggestion"), has_suggestion, "{text}");
        }
    }
}
