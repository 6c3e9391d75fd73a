//! Numbers as people type them: one parser for flags, fields and plain mode.

use std::ops::RangeInclusive;

use crate::model::spelling::fold_to_ascii;

/// What [`amount`] gives for a number too large to hold. It is over every limit.
const HUGE_AMOUNT: u32 = u32::MAX;

/// Why an answer is not a seed or a start. It prints as the end of "… must be".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadNumber {
    #[error("a whole number")]
    NotWhole,
    #[error("in range [{min}..{max}]")]
    OutOfRange { min: i64, max: i64 },
}

/// A flag's value with its spelling, which the plain dialog prints as if it had been typed.
#[derive(Clone)]
pub struct Typed<T> {
    pub value: T,
    pub text: String,
}

/// Removes the white space around `text`, and the byte order mark that Windows editors put at the
/// start of a file.
pub fn trimmed(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

/// Turns the digits of an input method, such as `４６`, into the ASCII digits that the parsers here
/// read.
pub fn folded_to_ascii(text: &str) -> String {
    text.chars().map(fold_to_ascii).collect()
}

pub fn seed(text: &str) -> Result<i64, BadNumber> {
    let number = whole(text).ok_or(BadNumber::NotWhole)?;
    number.try_into().map_err(|_| BadNumber::OutOfRange { min: i64::MIN, max: i64::MAX })
}

pub fn within(text: &str, range: RangeInclusive<u32>) -> Result<u32, BadNumber> {
    let number = whole(text).ok_or(BadNumber::NotWhole)?;
    let (min, max) = (i64::from(*range.start()), i64::from(*range.end()));
    let number = number.try_into().ok().filter(|number| range.contains(number));
    number.ok_or(BadNumber::OutOfRange { min, max })
}

/// Reads a number of acres or bushels, which may not be negative.
pub fn amount(text: &str) -> Option<u32> {
    whole(text).filter(|&number| number >= 0).map(|number| number.try_into().unwrap_or(HUGE_AMOUNT))
}

/// Reads a whole number of any length. A huge one becomes `i128::MAX`, so that it is refused as too
/// large, and not as something that is not a number.
fn whole(text: &str) -> Option<i128> {
    let text = trimmed(text);
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let is_grouped = match unsigned.split_once(',') {
        Some((first, rest)) => {
            (1..=3).contains(&first.len()) && rest.split(',').all(|group| group.len() == 3)
        }
        None => !unsigned.is_empty(),
    };
    let digits = unsigned.replace(',', "");
    if !is_grouped || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let size = digits.parse().unwrap_or(i128::MAX);
    Some(if text.starts_with('-') { -size } else { size })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_mean_what_they_look_like() {
        for (text, number) in [
            (" 5\t\r\n", 5),
            ("+5", 5),
            ("007", 7),
            ("-0", 0),
            ("2,000", 2000),
            ("-1,234,567", -1_234_567),
            ("\u{feff}456\u{a0}", 456),
            ("-9223372036854775808", i64::MIN),
            (&format!("{}1", "0".repeat(99)), 1),
        ] {
            assert_eq!(seed(text), Ok(number), "{text:?}");
        }
    }

    #[test]
    fn nothing_is_read_in_part() {
        for text in [
            "", "+", "-", "--5", "+-5", "- 5", "2.5", "2.000", "20,00", "2 000", "1e3", "2OOO",
            ",200", "200,", "2000,000", "1,,000", "1_000", "0x10", "٣", "1,é0",
        ] {
            assert_eq!(seed(text), Err(BadNumber::NotWhole), "{text:?}");
        }
    }

    #[test]
    fn a_huge_number_is_out_of_range_and_still_a_number() {
        let huge = "9".repeat(200);
        assert_eq!(within(&huge, 1..=100), Err(BadNumber::OutOfRange { min: 1, max: 100 }));
        assert!(matches!(seed("9223372036854775808"), Err(BadNumber::OutOfRange { .. })));
        assert_eq!(amount(&huge), Some(u32::MAX));
        assert_eq!(amount(&format!("-{huge}")), None);
        assert_eq!(amount("-0"), Some(0));
    }
}
