//! Which columns of a table hold the students' names, judged by their headings.

const FIRST_NAMES: [&str; 3] = ["firstname", "givenname", "forename"];
const LAST_NAMES: [&str; 3] = ["lastname", "surname", "familyname"];

/// The columns to join into a name, in order. It is empty if no column will do.
///
/// The `wanted` headings come first. Without them, only a column that `holds_names` is chosen.
pub fn for_names(
    headings: &[&str],
    wanted: &[String],
    holds_names: impl Fn(usize) -> bool,
) -> Vec<usize> {
    let headed = |name: &String| headings.iter().position(|heading| is_same(heading, name));
    let asked_for: Vec<_> = wanted.iter().filter_map(headed).collect();
    if !asked_for.is_empty() {
        return asked_for;
    }

    let letters: Vec<_> = headings.iter().map(|heading| letters_of(heading)).collect();
    let usable: Vec<_> = (0..headings.len())
        .filter(|&column| letters[column].contains("name") && holds_names(column))
        .collect();
    let find =
        |test: &dyn Fn(&str) -> bool| usable.iter().copied().find(|&column| test(&letters[column]));
    let is_first = |heading: &str| FIRST_NAMES.iter().any(|word| heading.contains(word));
    let is_last = |heading: &str| LAST_NAMES.iter().any(|word| heading.contains(word));

    if let Some(column) = usable.iter().find(|&&column| is_same(headings[column], "name")) {
        return vec![*column];
    }
    if let (Some(first), Some(last)) =
        (find(&is_first), find(&|heading| is_last(heading) && !is_first(heading)))
    {
        return vec![first, last];
    }
    let best = find(&|heading| !is_user_name(heading)).or(usable.first().copied());
    Vec::from_iter(best)
}

/// Whether a teacher might have meant this column. A user name is not worth suggesting.
pub fn may_be_for_names(heading: &str) -> bool {
    let letters = letters_of(heading);
    letters.contains("name") && !is_user_name(&letters)
}

fn is_user_name(letters: &str) -> bool {
    letters.contains("username")
}

/// Neither letter case nor spacing makes two headings different.
pub fn is_same(heading: &str, other: &str) -> bool {
    let words = |text: &str| text.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
    words(heading) == words(other)
}

/// "First name", "first_name" and "FirstName" all come to "firstname".
fn letters_of(heading: &str) -> String {
    heading.to_lowercase().replace([' ', '_', '-', '\u{a0}'], "")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_headings_are_chosen() {
        for (headings, expected) in [
            (&["Username", "Your NAME"][..], &[1][..]),
            (&["Time", "User name"], &[1]),
            (&["Team name", "Name"], &[1]),
            (&["Surname", "first_name"], &[1, 0]),
            (&["Given name", "Username", "Family name"], &[0, 2]),
            (&["First name and last name"], &[0]),
            (&["Nombre", "Código"], &[]),
        ] {
            assert_eq!(for_names(headings, &[], |_| true), expected, "{headings:?}");
        }
    }
}
