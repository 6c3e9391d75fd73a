//! A year's questions in the dialog, and the words such as `help` that a person may type instead of
//! an answer.

use std::io;

use super::telling;
use crate::engine::coach::Advice;
use crate::engine::reign::{Decision, Move, Part, Plan, Reign, Work, YEARS_IN_TERM};
use crate::games::chaco::form::{self, answers, hints};
use crate::games::outliers;
use crate::games::reign::coach::advice;
use crate::games::reign::{guide, words};
use crate::games::works::{self, plans};
use crate::saves::{Change, Session};
use crate::ui::number;
use crate::ui::plain::dialog::{self, Dialog, Keyword, Prompt, Reply};
use crate::ui::plain::failure::Failure;
use crate::ui::text::{count, line_too_long};

pub fn next_move(
    dialog: &mut Dialog,
    reign: &Reign,
    session: &mut Session,
) -> Result<Move, Failure> {
    let mut asking = Asking { dialog, reign, session, knows_cost_of_advice: false };
    if reign.awaits_work() {
        asking.work().map(Move::Build)
    } else {
        asking.decision().map(Move::Decide)
    }
}

struct Asking<'a> {
    dialog: &'a mut Dialog,
    reign: &'a Reign,
    session: &'a mut Session,
    knows_cost_of_advice: bool,
}

/// An answer to one of a decision's four questions.
enum Answer {
    Amount(u32),
    /// The player took the suggestion.
    Hinted,
    /// The player chose a plan, which answers all four questions.
    Plan(Plan),
}

/// This year's answers so far. The parts still to be asked are 0.
#[derive(Clone, Copy, Default)]
struct Draft {
    decision: Decision,
    answered: usize,
}

impl Draft {
    fn next_part(&self) -> Option<Part> {
        Part::ALL.get(self.answered).copied()
    }

    fn push(&mut self, amount: u32) {
        self.decision[Part::ALL[self.answered]] = amount;
        self.answered += 1;
    }

    fn pop(&mut self) {
        self.answered -= 1;
        self.decision[Part::ALL[self.answered]] = 0;
    }
}

impl Asking<'_> {
    fn work(&mut self) -> Result<Work, Failure> {
        telling::offer(self.reign)?;
        let offer = self.reign.offer();
        let choices: Vec<_> =
            (1..).zip(&offer).map(|(number, work)| format!("{number} or {work}")).collect();
        let retry = format!("Please answer {}.", choices.join(", "));
        let question = Prompt {
            text: works::words::QUESTION,
            too_long: format!("{} {retry}", line_too_long()),
        };
        let read = |answer: &str| {
            let numbered = number::amount(answer)
                .and_then(|number| offer.get((number as usize).checked_sub(1)?));
            let named = Work::named(answer).filter(|work| offer.contains(work));
            numbered.copied().or(named).ok_or_else(|| retry.clone())
        };
        loop {
            match self.dialog.ask(&question, read)? {
                Reply::Answer(work) => return Ok(work),
                Reply::Keyword(word) => {
                    let listed = telling::offered(self.reign).join("\n");
                    let hint = format!("{listed}\n{retry}");
                    self.respond(word, question.text, &hint, Draft::default())?;
                }
            }
        }
    }

    fn decision(&mut self) -> Result<Decision, Failure> {
        let nation = self.reign.nation();
        let takes_plans = self.reign.has_works() && self.dialog.is_with_person();
        let takes_hints = self.dialog.is_with_person();
        if takes_plans {
            self.dialog.aside(&plans::listed(nation))?;
        }
        let mut draft = Draft::default();
        while let Some(part) = draft.next_part() {
            let prompt = Prompt {
                text: form::words::question(part),
                too_long: form::words::think_again(line_too_long()),
            };
            let read = |text: &str| {
                let word = text.to_lowercase();
                if takes_plans && let Some(number) = word.strip_prefix("plan") {
                    plan_numbered(number).map(Answer::Plan)
                } else if takes_hints && word == "m" {
                    Ok(Answer::Hinted)
                } else {
                    let amount = answers::answer(text, part, nation, draft.decision);
                    amount.map(Answer::Amount).map_err(form::words::think_again)
                }
            };
            match self.dialog.ask(&prompt, read)? {
                Reply::Answer(Answer::Hinted) if takes_plans => {
                    let decision = (self.reign.scenario().advise)(nation);
                    let taken = words::describe_move(Move::Decide(decision));
                    self.dialog.aside(&format!("You {taken}."))?;
                    return Ok(decision);
                }
                Reply::Answer(Answer::Hinted) => {
                    let amount = hints::figure(nation, part, &draft.decision);
                    draft.push(amount);
                    self.dialog.aside(&format!("You {}.", answered(part, amount)))?;
                }
                Reply::Answer(Answer::Plan(plan)) => return Ok(plan.decision(nation)),
                Reply::Answer(Answer::Amount(amount)) => {
                    draft.push(amount);
                    if let Some(starvation) =
                        form::words::starvation(nation, amount).filter(|_| part == Part::Feed)
                    {
                        self.dialog.aside(&format!("{starvation}. Type back to change that."))?;
                    }
                }
                Reply::Keyword(Keyword::Back) if draft.answered > 0 => draft.pop(),
                Reply::Keyword(word) => {
                    self.respond(word, prompt.text, &self.hint(part, &draft.decision), draft)?;
                }
            }
        }
        Ok(draft.decision)
    }

    fn hint(&self, part: Part, earlier: &Decision) -> String {
        let nation = self.reign.nation();
        let limit = form::words::limit(nation, part, earlier);
        if self.reign.has_works() {
            return format!("{}\n{limit}", plans::listed(nation));
        }
        let suggestion = hints::suggestion(nation, part, earlier);
        format!("{suggestion} Type m to take this suggestion.\n{limit}")
    }

    fn would_advice_cost_stars(&self) -> bool {
        self.dialog.is_with_person()
            && self.reign.scenario().canyon().is_some()
            && self.session.would_advice_cost_a_record()
    }

    fn respond(
        &mut self,
        word: Keyword,
        question: &str,
        hint: &str,
        draft: Draft,
    ) -> io::Result<()> {
        let reign = self.reign;
        let response = match word {
            // The current question comes first, so that somebody with a screen reader can stop
            // listening after it.
            Keyword::Help => {
                let guide = guide::of(reign).replace("# ", "");
                format!("{}\n{hint}\n\n{}\n\n{guide}", question.trim(), dialog::KEYWORDS)
            }
            Keyword::Hint => hint.to_owned(),
            Keyword::Advice if self.would_advice_cost_stars() && !self.knows_cost_of_advice => {
                self.knows_cost_of_advice = true;
                "If you see advice, this game will earn no stars. To see it anyway, type advice again."
                    .to_owned()
            }
            Keyword::Advice => {
                self.session.save(reign.clone(), Change::Advice);
                let advice = Advice::for_next_move(reign);
                format!("{}\n{}", advice::orders(&advice, reign), advice::reasons(&advice, reign))
            }
            Keyword::Status => status(reign, draft),
            Keyword::Back if reign.work_this_year().is_some() => {
                "This year's work is built, and cannot be taken back.".to_owned()
            }
            Keyword::Back => "This is the year's first question.".to_owned(),
        };
        self.dialog.aside(&response)
    }
}

fn plan_numbered(text: &str) -> Result<Plan, String> {
    let is_it = |&plan: &Plan| number::amount(text) == Some(plans::number(plan) as u32);
    Plan::ALL.into_iter().find(is_it).ok_or_else(|| "Please answer plan 1, 2, 3 or 4.".to_owned())
}

fn answered(part: Part, amount: u32) -> String {
    match part {
        Part::Buy => format!("buy {}", count(amount, "acre")),
        Part::Sell => format!("sell {}", count(amount, "acre")),
        Part::Feed => format!("feed {}", count(amount, "bushel")),
        Part::Plant => format!("plant {}", count(amount, "acre")),
    }
}

/// The answer to `status`. It gives the acres and the maize that would be left after the answers in
/// `draft`.
fn status(reign: &Reign, draft: Draft) -> String {
    let (nation, decision) = (reign.nation(), draft.decision);
    let traded = nation.after_trade(&decision);
    let mut status = format!(
        "Year {}, {} of {YEARS_IN_TERM}. {} people, {} acres and {} bushels. An acre costs {} bushels. Your likely final score is {}.",
        nation.year(),
        reign.years_played() + 1,
        nation.people(),
        traded.acres(),
        traded.maize() - decision.feed,
        nation.price(),
        reign.worth(),
    );
    if draft.answered > 0 {
        let parts = Part::ALL[..draft.answered].iter();
        let answers: Vec<_> = parts.map(|&part| answered(part, decision[part])).collect();
        status += &format!(" That counts your answers so far: {}.", answers.join(", "));
    }
    if !reign.built().is_empty() {
        status += &format!(" Works: {}.", works::words::built(nation));
    }
    if let Some(forecast) = nation.forecast() {
        status += &format!(" Forecast: {}.", works::words::forecast(&forecast));
    }
    if let Some(canyon) = reign.scenario().canyon() {
        status += &format!("\n{}", outliers::words::canyon(canyon).join(" "));
    }
    status
}
