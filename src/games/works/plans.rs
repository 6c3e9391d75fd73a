//! The year's four plans, in this nation's figures and in words.

use crate::engine::reign::{Bounds, Decision, Figures, Nation, Plan};
use crate::engine::works::{NextPrice, advise, expected_wealth};
use crate::ui::text::{count, percent};

/// What one plan would do.
pub struct Prospect {
    pub plan: Plan,
    /// The numbers of all the plans that come to this decision, as in "1 or 2".
    pub numbers: String,
    pub decision: Decision,
    /// The acres and the maize that the plan should leave next year.
    pub acres: u32,
    pub maize: u32,
    /// What those acres and that maize should be worth together, in bushels.
    pub total: u32,
    /// Whether this is the plan that the year is graded against.
    pub is_suggested: bool,
}

impl Prospect {
    /// Plans that come to the same decision are one prospect, under the first plan's name.
    pub fn all(nation: &Nation) -> Vec<Self> {
        let prospect = |plan: Plan| {
            let decision = plan.decision(nation);
            (giving(decision, nation) == Some(plan)).then(|| Self {
                plan,
                numbers: numbers_giving(decision, nation),
                decision,
                acres: nation.after_trade(&decision).acres(),
                maize: nation.expected_maize(&decision),
                total: expected_wealth(nation, &decision),
                is_suggested: decision == advise(nation),
            })
        };
        Plan::ALL.into_iter().filter_map(prospect).collect()
    }

    pub fn trade(&self) -> String {
        match self.decision {
            Decision { buy: 0, sell: 0, .. } => "No trade".to_owned(),
            Decision { buy: 0, sell, .. } => format!("Sell {}", count(sell, "acre")),
            Decision { buy, .. } => format!("Buy {}", count(buy, "acre")),
        }
    }

    /// "Sell 46 acres, and plant 954 acres".
    pub fn orders(&self) -> String {
        format!("{}, and plant {}", self.trade(), count(self.decision.plant, "acre"))
    }

    /// The plan in one line, for plain mode.
    fn sentence(&self) -> String {
        format!(
            "{}. {}{}. {}, for about {} and {} bushels next year, worth {} bushels in all.",
            self.numbers,
            name(self.plan),
            if self.is_suggested { " (suggested)" } else { "" },
            self.orders(),
            count(self.acres, "acre"),
            self.maize,
            self.total
        )
    }
}

/// The first plan that comes to `decision`, if any does.
pub fn giving(decision: Decision, nation: &Nation) -> Option<Plan> {
    Plan::ALL.into_iter().find(|plan| plan.decision(nation) == decision)
}

fn numbers_giving(decision: Decision, nation: &Nation) -> String {
    let plans = Plan::ALL.into_iter().filter(|plan| plan.decision(nation) == decision);
    plans.map(|plan| number(plan).to_string()).collect::<Vec<_>>().join(" or ")
}

/// The plan's number, which is also the key that selects it.
pub fn number(plan: Plan) -> usize {
    plan as usize + 1
}

pub fn name(plan: Plan) -> String {
    name_in_two_lines(plan).join(" ")
}

pub fn name_in_two_lines(plan: Plan) -> [&'static str; 2] {
    match plan {
        Plan::FarmAndHold => ["Farm,", "and hold land"],
        Plan::FarmAndStore => ["Farm,", "and store maize"],
        Plan::HoldUnfarmed => ["Hold land,", "unfarmed"],
        Plan::SellAndStore => ["Sell all,", "and store"],
    }
}

pub fn feeding(nation: &Nation) -> String {
    match nation.unfed(nation.wealth()) {
        0 => "Each feeds everyone.".to_owned(),
        unfed => format!("Whatever you do, {unfed} will starve."),
    }
}

/// The price at which each plan's total counts its land.
pub fn valuation(nation: &Nation) -> String {
    format!("The totals count an acre as {} bushels.", NextPrice::of(nation).bushels())
}

/// Today's price beside next year's, and then whatever else is known of the year.
pub fn outlook(nation: &Nation) -> [String; 2] {
    let (today, range) = (nation.price(), nation.figures.weather.prices);
    let prices = match NextPrice::of(nation) {
        NextPrice::Score(next) => {
            format!("An acre costs {today} bushels, and the score counts it as {next}.")
        }
        NextPrice::Forecast(next) => format!("An acre costs {today} today, and {next} next year."),
        NextPrice::Average(next) if range != Figures::USUAL.weather.prices => {
            let Bounds { least, most } = range;
            format!(
                "An acre costs {today} bushels today. Prices run from {least} to {most}*, and average {next}."
            )
        }
        NextPrice::Average(next) => {
            format!("An acre costs {today} bushels today. The average price is {next}.")
        }
    };
    let weather = match nation.forecast() {
        Some(forecast) if forecast.rats_share > 0.0 => {
            format!(
                "It will yield {}. Rats will eat {}.",
                forecast.crop_yield,
                percent(forecast.rats_share)
            )
        }
        Some(forecast) => format!("It will yield {}. No rats will come.", forecast.crop_yield),
        None => String::new(),
    };
    [prices, weather]
}

/// The prices and the plans, for plain mode.
pub fn listed(nation: &Nation) -> String {
    let [prices, _] = outlook(nation);
    let plans: Vec<_> = Prospect::all(nation).iter().map(Prospect::sentence).collect();
    format!(
        "Here are this year's plans. {} {prices} {}\n{}\nType m to take the suggested plan, or a plan's number after the word plan, as in plan 1. Or answer the questions with your own numbers.",
        feeding(nation),
        valuation(nation),
        plans.join("\n")
    )
}
