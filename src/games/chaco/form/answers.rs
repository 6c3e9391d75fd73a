//! Typed answers to the four questions, checked by the engine.

use crate::engine::reign::{Decision, Nation, Part, Refusal};
use crate::ui::number::{self, trimmed};

/// Why an answer is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadAnswer {
    #[error("That is not a whole number of 0 or more.")]
    NotWhole,
    #[error(transparent)]
    Refused(#[from] Refusal),
}

/// Reads the answer for `part`, given the earlier answers of the year.
pub fn answer(
    text: &str,
    part: Part,
    nation: &Nation,
    mut earlier: Decision,
) -> Result<u32, BadAnswer> {
    earlier[part] = number::amount(text).ok_or(BadAnswer::NotWhole)?;
    nation.check(part, &earlier)?;
    Ok(earlier[part])
}

/// The four answers as they stand in the form, in the order of [`Part::ALL`].
#[derive(Default)]
pub struct Answers {
    /// The decision that the answers make. A refused answer counts as 0 here.
    pub decision: Decision,
    pub faults: [Option<BadAnswer>; 4],
}

impl Answers {
    /// A blank answer is 0.
    pub fn of(texts: [String; 4], nation: &Nation) -> Self {
        let mut answers = Self::default();
        for (part, text) in Part::ALL.into_iter().zip(&texts) {
            let text = if trimmed(text).is_empty() { "0" } else { text };
            match answer(text, part, nation, answers.decision) {
                Ok(amount) => answers.decision[part] = amount,
                Err(fault) => answers.faults[part as usize] = Some(fault),
            }
        }
        answers
    }
}
