//! Which answers are one student's. `docs/command-line.md` gives the two rules.

use std::collections::{BTreeMap, BTreeSet, HashMap};

/// The addresses and the IDs in one row, or in all of one student's rows.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Details(BTreeMap<Field, BTreeSet<String>>);

/// Only two values of the same field are compared.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Field {
    /// An address under one of the listed headings.
    Address,
    /// An ID in a table's first column of IDs, or in its second, and so on.
    Id(usize),
    /// An address under this other heading. It may be a teacher's or a parent's.
    OtherAddress(String),
}

/// What one answer says about its sender. Every text has been made comparable.
#[derive(Clone, Default)]
pub struct Clues {
    pub name: Option<String>,
    pub details: Details,
}

pub struct Identities {
    /// For each answer, a number that is the same for all of one student's answers.
    pub students: Vec<usize>,
    /// The answers that could be from any of several namesakes, and so were joined to none of them.
    pub in_doubt: Vec<usize>,
}

impl Details {
    pub fn insert(&mut self, field: Field, value: String) {
        self.0.entry(field).or_default().insert(value);
    }

    /// The values that only one student can have. An ID such as "N/A" is not one.
    fn unique(&self) -> impl Iterator<Item = (&Field, &String)> {
        let all =
            self.0.iter().flat_map(|(field, values)| values.iter().map(move |it| (field, it)));
        all.filter(|(field, value)| match field {
            Field::Address => true,
            Field::Id(_) => value.contains(char::is_numeric),
            Field::OtherAddress(_) => false,
        })
    }

    fn contradict(&self, other: &Self) -> bool {
        self.0.iter().any(|(field, own)| other.0.get(field).is_some_and(|it| own.is_disjoint(it)))
    }

    fn absorb(&mut self, other: Self) {
        for (field, values) in other.0 {
            self.0.entry(field).or_default().extend(values);
        }
    }

    /// Whether these details fit two of the `namesakes` who cannot be the same student.
    fn fit_several_of(&self, namesakes: &[&Self]) -> bool {
        let mut so_far = Self::default();
        namesakes.iter().filter(|other| !self.contradict(other)).any(|&other| {
            let is_another = so_far.contradict(other);
            so_far.absorb(other.clone());
            is_another
        })
    }
}

impl Identities {
    pub fn of(answers: &[&Clues]) -> Self {
        let mut groups = Groups::of(answers);
        let mut first_with = HashMap::new();
        let mut with_name = BTreeMap::<_, Vec<_>>::new();
        for (answer, Clues { name, details }) in answers.iter().enumerate() {
            for value in details.unique() {
                groups.join(*first_with.entry(value).or_insert(answer), answer);
            }
            if let Some(name) = name {
                with_name.entry(name).or_default().push(answer);
            }
        }
        let mut in_doubt: Vec<_> =
            with_name.values().flat_map(|namesakes| groups.join_namesakes(namesakes)).collect();
        in_doubt.sort_unstable();
        Self {
            students: (0..answers.len()).map(|answer| groups.leader(answer)).collect(),
            in_doubt,
        }
    }
}

/// The answers that have been joined so far. Each group is led by its earliest answer.
struct Groups {
    /// For each answer, an earlier one in its group. A leader has itself.
    earlier: Vec<usize>,
    /// A leader has the details of its whole group.
    details: Vec<Details>,
}

impl Groups {
    fn of(answers: &[&Clues]) -> Self {
        let details = answers.iter().map(|clues| clues.details.clone()).collect();
        Self { earlier: (0..answers.len()).collect(), details }
    }

    fn leader(&self, mut answer: usize) -> usize {
        while self.earlier[answer] != answer {
            answer = self.earlier[answer];
        }
        answer
    }

    fn join(&mut self, one: usize, other: usize) {
        let (one, other) = (self.leader(one), self.leader(other));
        let (leader, follower) = (one.min(other), one.max(other));
        self.earlier[follower] = leader;
        let details = std::mem::take(&mut self.details[follower]);
        self.details[leader].absorb(details);
    }

    /// Joins the answers with one name as far as their details allow, and returns those in doubt.
    fn join_namesakes(&mut self, answers: &[usize]) -> Vec<usize> {
        let mut alike = BTreeMap::<_, Vec<_>>::new();
        for &answer in answers {
            alike.entry(self.details[self.leader(answer)].clone()).or_default().push(answer);
        }
        let namesakes: Vec<_> = alike.keys().collect();
        let (in_doubt, clear): (Vec<_>, Vec<_>) =
            alike.iter().partition(|(details, _)| details.fit_several_of(&namesakes));
        for (details, answers) in &clear {
            let (_, fitting) = clear
                .iter()
                .find(|(other, _)| !details.contradict(other))
                .expect("no details contradict themselves");
            answers.iter().for_each(|&answer| self.join(fitting[0], answer));
        }
        in_doubt.into_iter().flat_map(|(_, answers)| answers).copied().collect()
    }
}
