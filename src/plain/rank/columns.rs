//! What each column of a table says about who a student is, judged by its heading.

use csv::StringRecord;

const LAST_NAMES: [&str; 3] = ["lastname", "surname", "familyname"];

/// The order is that in which names are preferred and shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// The column was given with `--name`, at this place among those flags.
    Chosen(usize),
    Name,
    LastName,
    UserName,
    Id,
    Other,
}

/// `chosen` is the headings that were given with `--name`.
pub fn roles(headings: &StringRecord, chosen: &[String]) -> Vec<Role> {
    // The "ID" of Microsoft Forms only numbers the answers. "Start time" always comes next.
    let numbers_answers = headings.get(1).is_some_and(|second| is_same(second, "Start time"));
    let role = |(column, heading): (usize, &str)| {
        let letters = letters_of(heading);
        if let Some(place) = chosen.iter().position(|name| is_same(heading, name)) {
            Role::Chosen(place)
        } else if letters.contains("username") {
            Role::UserName
        } else if LAST_NAMES.iter().any(|word| letters.contains(word)) {
            Role::LastName
        } else if letters.contains("name") {
            Role::Name
        } else if is_for_ids(heading) && !(column == 0 && numbers_answers) {
            Role::Id
        } else {
            Role::Other
        }
    };
    headings.iter().enumerate().map(role).collect()
}

/// Whether these can only be a table's headings. A sentence may contain "name", but it seldom ends
/// in it.
pub fn clearly_ask_for_a_name(headings: &StringRecord, chosen: &[String]) -> bool {
    headings.iter().any(|heading| {
        letters_of(heading).ends_with("name") || chosen.iter().any(|name| is_same(heading, name))
    })
}

fn is_for_ids(heading: &str) -> bool {
    let letters = letters_of(heading);
    heading.split(|c: char| !c.is_alphanumeric()).any(|word| word.eq_ignore_ascii_case("id"))
        || ["studentid", "userid", "studentnumber", "identifier"].contains(&letters.as_str())
}

pub fn is_same(heading: &str, other: &str) -> bool {
    comparable(heading) == comparable(other)
}

/// Neither letter case nor spacing makes two names or headings different.
pub fn comparable(text: &str) -> String {
    text.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// "First name", "first_name" and "FirstName?" all come to "firstname".
fn letters_of(heading: &str) -> String {
    heading.to_lowercase().replace(|c: char| !c.is_alphabetic(), "")
}
