//! Comparing headings. Letter case, digits, punctuation and anything in round brackets are ignored.

pub struct Heading {
    words: Vec<String>,
}

impl Heading {
    pub fn new(text: &str) -> Self {
        let text = without_brackets(text).to_lowercase();
        let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        Self { words: words.map(str::to_owned).collect() }
    }

    /// Whether the whole heading is `other`. "First name", "first_name" and "FirstName?" are all
    /// the same heading.
    pub fn is(&self, other: &str) -> bool {
        !self.words.is_empty() && self.words.concat() == Self::new(other).words.concat()
    }

    pub fn is_any_of(&self, others: &[&str]) -> bool {
        others.iter().any(|other| self.is(other))
    }

    /// Whether it has the words of `phrase` in a row, each as a word of its own.
    pub fn contains(&self, phrase: &str) -> bool {
        let phrase = Self::new(phrase).words;
        self.words.windows(phrase.len()).any(|words| words == phrase)
    }
}

pub fn without_brackets(text: &str) -> String {
    let mut depth = 0_usize;
    let is_outside = |&c: &char| {
        depth += usize::from(c == '(');
        let is_outside = depth == 0;
        depth = depth.saturating_sub(usize::from(c == ')'));
        is_outside
    };
    text.chars().filter(is_outside).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_words_outside_round_brackets_matter() {
        for text in ["FIRST NAME", "first_name", "1. First name (as on your card (or pass))*"] {
            assert!(Heading::new(text).is("First name"), "{text}");
        }
        assert!(!Heading::new("Teacher's first name").is("First name"));
        assert!(!Heading::new("1.").is("2."));
        assert!(Heading::new("What is your name?").contains("your name"));
        assert!(!Heading::new("Tournament (name)").contains("name"));
    }
}
