//! A year's questions, and what a person may ask in return.

use std::io;

use super::telling;
use crate::engine::reign::{Decision, Move, Part, Plan, Reign, Work, YEARS_IN_TERM};
use crate::games::outliers;
use crate::games::reign::{advice, answers, guide, hints, words};
use crate::games::works::{self, plans};
use crate::saves::Session;
use crate::ui::number;
use crate::ui::plain::dialog::{self, Dialog, Keyword, Prompt, Reply};
use crate::ui::plain::failure::Failure;
use crate::ui::text::{count, line_too_long};

pub fn next_move(
    dialog: &mut Dialog,
    reign: &Reign,
    session: &mut Session,
) -> Result<Move, Failure> {
    let mut asking = Asking { dialog, reign, session };
    if reign.offer().is_empty() {
        asking.decision().map(Move::Decide)
    } else {
        asking.work().map(Move::Build)
    }
}

struct Asking<'a> {
    dialog: &'a mut Dialog,
    reign: &'a Reign,
    session: &'a mut Session,
}

/// To one of a decision's four questions.
enum Answer {
    Amount(u32),
    /// Whatever the hint says.
    Hinted,
    /// It answers them all.
    Plan(Plan),
}

/// An answer of this year's, which is not yet played.
struct Given {
    part: Part,
    amount: u32,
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
                    self.respond(word, question.text, &hint, &[])?;
                }
            }
        }
    }

    fn decision(&mut self) -> Result<Decision, Failure> {
        let nation = self.reign.nation();
        let takes_plans = self.reign.has_works() && self.dialog.is_with_person();
        let takes_hints = !self.reign.has_works() && self.dialog.is_with_person();
        if takes_plans {
            self.dialog.aside(&plans::listed(nation))?;
        }
        let (mut decision, mut index) = (Decision::default(), 0);
        while let Some(&part) = Part::ALL.get(index) {
            let prompt = Prompt {
                text: words::question(part),
                too_long: words::think_again(line_too_long()),
            };
            let read = |text: &str| {
                let word = text.to_lowercase();
                if takes_plans && let Some(number) = word.strip_prefix("plan") {
                    plan_numbered(number).map(Answer::Plan)
                } else if takes_hints && word == "m" {
                    Ok(Answer::Hinted)
                } else {
                    let amount = answers::answer(text, part, nation, decision);
                    amount.map(Answer::Amount).map_err(words::think_again)
                }
            };
            match self.dialog.ask(&prompt, read)? {
                Reply::Answer(Answer::Hinted) => {
                    decision[part] = hints::figure(nation, part, &decision);
                    index += 1;
                    self.dialog.aside(&format!("You {}.", answered(part, decision[part])))?;
                }
                Reply::Answer(Answer::Plan(plan)) => return Ok(plan.decision(nation)),
                Reply::Answer(Answer::Amount(amount)) => {
                    decision[part] = amount;
                    index += 1;
                    if let Some(starvation) =
                        words::starvation(nation, amount).filter(|_| part == Part::Feed)
                    {
                        self.dialog.aside(&format!("{starvation}. Type back to change that."))?;
                    }
                }
                Reply::Keyword(Keyword::Back) if index > 0 => {
                    index -= 1;
                    decision[Part::ALL[index]] = 0;
                }
                Reply::Keyword(word) => {
                    let given = Part::ALL[..index].iter().map(|&part| (part, decision[part]));
                    let given: Vec<_> =
                        given.map(|(part, amount)| Given { part, amount }).collect();
                    self.respond(word, prompt.text, &self.hint(part, &decision), &given)?;
                }
            }
        }
        Ok(decision)
    }

    fn hint(&self, part: Part, earlier: &Decision) -> String {
        let nation = self.reign.nation();
        let limit = format!("the most allowed is {}", nation.most(part, earlier));
        if self.reign.has_works() {
            return format!("{}\nAt this question, {limit}.", plans::listed(nation));
        }
        let [why, _] = hints::explanation(nation, part, hints::figure(nation, part, earlier));
        format!("{}; {limit}. Type m to take the hint.", why.trim_end_matches('.'))
    }

    fn respond(
        &mut self,
        word: Keyword,
        question: &str,
        hint: &str,
        given: &[Given],
    ) -> io::Result<()> {
        let reign = self.reign;
        self.dialog.aside(&match word {
            // A listener hears the question at hand first, and can stop there.
            Keyword::Help => {
                let guide = guide::of(reign).replace("# ", "");
                format!("{}\n{hint}\n\n{}\n\n{guide}", question.trim(), dialog::KEYWORDS)
            }
            Keyword::Hint => hint.to_owned(),
            Keyword::Advice => {
                self.session.note_advice();
                format!("{} {}", advice::orders(reign), advice::reasons(reign))
            }
            Keyword::Status => status(reign, given),
            Keyword::Back if reign.work_this_year().is_some() => {
                "This year's work is built, and cannot be taken back.".to_owned()
            }
            Keyword::Back => "This is the year's first question.".to_owned(),
        })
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

/// The acres and the maize are those that the answers `given` would leave.
fn status(reign: &Reign, given: &[Given]) -> String {
    let nation = reign.nation();
    let mut decision = Decision::default();
    given.iter().for_each(|given| decision[given.part] = given.amount);
    let acres = nation.acres() + decision.buy - decision.sell;
    let income = decision.sell * nation.price();
    let maize = nation.maize() + income - decision.buy * nation.price() - decision.feed;
    let mut status = format!(
        "Year {}, {} of {YEARS_IN_TERM}. {} people, {} acres and {} bushels. Land costs {}. Your likely final score is {}.",
        nation.year(),
        reign.years_played() + 1,
        nation.people(),
        acres,
        maize,
        nation.price(),
        reign.worth(),
    );
    if !given.is_empty() {
        let answers: Vec<_> =
            given.iter().map(|given| answered(given.part, given.amount)).collect();
        status += &format!(" That counts your answers so far: {}.", answers.join(", "));
    }
    if !reign.built().is_empty() {
        status += &format!(" Works: {}.", works::words::built(nation));
    }
    if let Some(forecast) = nation.forecast() {
        status += &format!(" Forecast: {}.", works::words::forecast(&forecast));
    }
    if let Some(canyon) = reign.rule_set().canyon() {
        status += &format!("\n{}", outliers::words::canyon(canyon).join(" "));
    }
    status
}
