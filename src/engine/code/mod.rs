//! Converts a game to its code and back. A code holds a whole game in one word, which needs no
//! quoting in a shell.
//!
//! Each game implements [`Display`](fmt::Display) and [`FromStr`]. Reading a code plays it, so a
//! code that parses is a legal game.

mod error;

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use super::kind::Kind;
use super::nearly::{self, Start};
use super::reign::{Decision, Move, Refusal, Reign, Scenario, Variant, Work};
use super::{chaco, works};
pub use error::CodeError;

/// The longest text that is read as a code.
pub const MAX_BYTES: usize = 4096;

const QUOTES: [char; 7] = ['"', '\'', '`', '‘', '’', '“', '”'];
/// Chat programs and editors can insert these invisible characters, so they are ignored.
const ZERO_WIDTH_SPACES: [char; 2] = ['\u{200b}', '\u{feff}'];

impl fmt::Display for nearly::Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}:{}", Kind::Nearly.opening(), self.seed(), self.start().get())?;
        if !self.is_finished() {
            write!(f, ":{}", self.rolls().len())?;
        }
        Ok(())
    }
}

impl FromStr for nearly::Game {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let body = body_of(Kind::Nearly, text)?;
        let mut fields = body.splitn(3, ':');
        let seed = fields.next().and_then(seed).ok_or(CodeError::Seed)?;
        let start = fields.next().and_then(count).and_then(Start::new).ok_or(CodeError::Start)?;
        let mut game = Self::new(seed, start);
        game.roll_to_end();
        let Some(rolls) = fields.next() else { return Ok(game) };
        let turns = game.rolls().len();
        match count(rolls) {
            Some(rolls) if rolls as usize <= turns => Ok(game.rewound(rolls as usize)),
            _ => Err(CodeError::Rolls { turns }),
        }
    }
}

impl fmt::Display for Reign {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.kind().opening())?;
        if let Some(variant) = self.scenario().variant_name() {
            write!(f, "{variant}:")?;
        }
        write!(f, "{}", self.seed())?;
        for made in (0..).map_while(|moves| self.move_after(moves)) {
            match made {
                Move::Build(work) => write!(f, ":{work}")?,
                Move::Decide(Decision { buy, sell, feed, plant }) => {
                    write!(f, ":{},{feed},{plant}", i64::from(buy) - i64::from(sell))?;
                }
            }
        }
        Ok(())
    }
}

impl Reign {
    pub fn from_code(kind: Kind, text: &str) -> Result<Self, CodeError> {
        let body = body_of(kind, text)?;
        let mut fields = body.split(':');
        let scenario = scenario(kind, &mut fields)?;
        let mut reign = Self::new(scenario, fields.next().and_then(seed).ok_or(CodeError::Seed)?);
        for field in fields {
            let year = reign.nation().year();
            let refused = |refusal| CodeError::RefusedYear { year, refusal };
            if reign.score().is_some() {
                return Err(refused(Refusal::TermOver));
            }
            let next = match Work::named(field).filter(|_| reign.has_works()) {
                Some(work) => Move::Build(work),
                None if reign.awaits_work() => return Err(CodeError::UnknownWork { year }),
                None => Move::Decide(decision(field, year)?),
            };
            reign.play(next).map_err(refused)?;
        }
        Ok(reign)
    }
}

impl fmt::Display for chaco::Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for chaco::Game {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        Reign::from_code(Kind::Chaco, text).map(Self)
    }
}

impl fmt::Display for works::Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for works::Game {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        match Reign::from_code(Kind::Works, text) {
            Err(CodeError::UnknownGame) => Reign::from_code(Kind::Outliers, text).map(Self),
            parsed => parsed.map(Self),
        }
    }
}

impl Kind {
    /// How its codes begin, as in `chaco1:`.
    fn opening(self) -> String {
        format!("{}{}:", self.name(), self.version())
    }

    /// Lists how codes begin: "chaco1:, works1:, outliers1: or nearly1:".
    pub fn openings() -> String {
        let reigns: Vec<_> = Self::reigns().map(Self::opening).collect();
        format!("{} or {}", reigns.join(", "), Self::Nearly.opening())
    }
}

/// Takes the field that names the scenario, in a game that has several.
fn scenario<'a>(
    kind: Kind,
    fields: &mut impl Iterator<Item = &'a str>,
) -> Result<&'static Scenario, CodeError> {
    let usual = kind.scenarios().first().ok_or(CodeError::UnknownGame)?;
    let unknown = match usual.variant {
        Variant::Only => return Ok(usual),
        Variant::Rules(_) => CodeError::Rules,
        Variant::Canyon(_) => CodeError::Canyon,
    };
    fields.next().and_then(|name| kind.scenario_named(name)).ok_or(unknown)
}

/// The part of a code after its first colon. White space and surrounding quotes are removed.
fn body_of(kind: Kind, text: &str) -> Result<String, CodeError> {
    if text.len() > MAX_BYTES {
        return Err(CodeError::TooLong);
    }
    let (mut code, mut has_unclear_end) = (String::new(), false);
    for word in text.to_ascii_lowercase().replace(ZERO_WIDTH_SPACES, "").split_whitespace() {
        // In a reign, a number that leads to a further move is plainly part of the code.
        let leads_to_move = kind != Kind::Nearly && word.contains(':');
        let is_number = word.starts_with(|c: char| c.is_ascii_digit()) && !leads_to_move;
        has_unclear_end |= is_number && is_complete(kind, &code);
        code += word;
    }
    let rest = code.trim_matches(QUOTES).strip_prefix(kind.name()).ok_or(CodeError::UnknownGame)?;
    let (version, body) = rest.split_once(':').unwrap_or((rest, ""));
    if count(version) > Some(kind.version()) {
        Err(CodeError::NewerVersion)
    } else if version != kind.version().to_string() {
        Err(CodeError::UnknownGame)
    } else if has_unclear_end {
        Err(CodeError::UnclearEnd)
    } else {
        Ok(body.to_owned())
    }
}

/// Whether a code could end here. Only its shape is judged, and not whether its moves are legal.
pub(crate) fn is_complete(kind: Kind, code: &str) -> bool {
    let last = code.rsplit(':').next().unwrap_or_default();
    let ends_in_digit = last.ends_with(|c: char| c.is_ascii_digit());
    let ends_in_move =
        || Work::named(last).is_some() || ends_in_digit && last.split(',').nth(2).is_some();
    let (colons_in_head, has_moves_after_head) = match kind {
        Kind::Nearly => (2, false),
        Kind::Works => (1, true),
        Kind::Chaco | Kind::Outliers => (2, true),
    };
    match code.matches(':').take(colons_in_head + 1).count().cmp(&colons_in_head) {
        Ordering::Less => false,
        Ordering::Greater if has_moves_after_head => ends_in_move(),
        Ordering::Equal | Ordering::Greater => ends_in_digit,
    }
}

fn decision(field: &str, year: u32) -> Result<Decision, CodeError> {
    let mut numbers = field.split(',');
    let [trade, feed, plant] = [(); 3].map(|()| numbers.next().unwrap_or_default());
    if [trade, feed, plant].contains(&"") {
        return Err(CodeError::IncompleteYear { year });
    }
    let (buy, sell) = trade.strip_prefix('-').map_or((trade, "0"), |sold| ("0", sold));
    match [buy, sell, feed, plant].map(count) {
        [Some(buy), Some(sell), Some(feed), Some(plant)] if numbers.next().is_none() => {
            Ok(Decision { buy, sell, feed, plant })
        }
        _ => Err(CodeError::UnreadableYear { year }),
    }
}

fn seed(field: &str) -> Option<i64> {
    field.parse().ok().filter(|_| !field.starts_with('+'))
}

/// Reads a number of plain digits. A number too large for `u32` becomes `u32::MAX`, which is over
/// every limit.
fn count(field: &str) -> Option<u32> {
    let is_digits = !field.is_empty() && field.bytes().all(|byte| byte.is_ascii_digit());
    is_digits.then(|| field.parse().unwrap_or(u32::MAX))
}
