//! Cleans up text from outside the program. Look-alike characters become ASCII, and unsafe
//! characters are escaped.

/// The digit zero in each script that keyboards and input methods type, from Arabic to Khmer.
const ZEROS: [char; 16] = [
    '\u{660}', '\u{6f0}', '\u{966}', '\u{9e6}', '\u{a66}', '\u{ae6}', '\u{b66}', '\u{be6}',
    '\u{c66}', '\u{ce6}', '\u{d66}', '\u{e50}', '\u{ed0}', '\u{f20}', '\u{1040}', '\u{17e0}',
];

/// The ASCII character that an input method or a word processor turned into `c`, or else `c`.
/// Unicode's own normalisation would go too far, and read `4²` as 42.
pub fn fold_to_ascii(c: char) -> char {
    if c.is_ascii() {
        return c;
    }
    let shifted = |from: char, to: char| char::from_u32(c as u32 - from as u32 + to as u32);
    let is_its_zero = |zero: &char| (c as u32).wrapping_sub(*zero as u32) < 10;
    let ascii = match c {
        '！'..='～' => shifted('！', '!'),
        '‐'..='―' | '−' | '﹣' | 'ー' => Some('-'),
        _ => ZEROS.into_iter().find(is_its_zero).and_then(|zero| shifted(zero, '0')),
    };
    ascii.unwrap_or(c)
}

/// Ends every line with `\n` alone, so that all the code that counts lines gets the same numbers.
pub fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Escapes every character that could control the terminal, or reverse the direction of the rest of
/// a line.
pub fn printable(text: &str) -> String {
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .map(|c| if is_unsafe(c) { c.escape_default().collect() } else { c.to_string() })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_spelled_out() {
        assert_eq!(printable("é\x1b[2J\u{9b}\r界\u{202e}"), r"é\u{1b}[2J\u{9b}\r界\u{202e}");
    }

    #[test]
    fn digits_and_dashes_are_what_was_meant_and_lookalikes_are_not() {
        assert_eq!("４６，－٩–०²½Ｏ".chars().map(fold_to_ascii).collect::<String>(), "46,-9-0²½O");
    }
}
