//! The menu's items, and the answers that name them.

use crate::engine::kind::Kind;
use crate::ui::number::{self, Typed};

#[derive(Clone, Copy)]
pub enum Item {
    Game(Kind),
    Continue,
    Daily(Kind),
    History,
    Code,
    Review,
    Share,
    Quit,
}

/// The item that was chosen, and the seed if one was typed after a game's name.
pub struct Selection {
    pub item: Item,
    pub seed: Option<Typed<i64>>,
}

impl Item {
    /// The items that have a number in the menu, in that order.
    pub fn numbered() -> Vec<Self> {
        let mut items = Vec::from(Kind::ALL.map(Self::Game));
        items.push(Self::Continue);
        items.extend(Kind::reigns().map(Self::Daily));
        items.extend([Self::History, Self::Code, Self::Review, Self::Share]);
        items
    }

    /// Whether `answer`, which is in lower case, names this item.
    fn is_called(self, answer: &str) -> bool {
        match self {
            Self::Game(kind) => {
                [&kind.name()[..1], kind.name(), &kind.title().to_lowercase()].contains(&answer)
            }
            Self::Continue => answer == "continue",
            // The answer "daily" alone matches the first daily game.
            Self::Daily(kind) => answer == "daily" || answer == format!("daily {}", kind.name()),
            Self::History => answer == "history",
            Self::Code => answer == "code" || answer == "enter a code",
            Self::Review => answer == "review",
            Self::Share => answer == "share",
            Self::Quit => answer == "q" || answer == "quit",
        }
    }
}

/// Reads a game's name or number followed by a seed, as in `chaco 8` or `2 seed 8`.
pub fn game_with_seed(answer: &str, items: &[Item]) -> Option<Selection> {
    let (game, text) = answer.rsplit_once(' ')?;
    let game = game.trim_end().trim_end_matches("seed").trim_end_matches([' ', ',', '-']);
    let item = item_called(game, items).filter(|item| matches!(item, Item::Game(_)))?;
    Some(Selection {
        item,
        seed: Some(Typed { value: number::seed(text).ok()?, text: text.to_owned() }),
    })
}

pub fn item_called(answer: &str, items: &[Item]) -> Option<Item> {
    let numbered = (1..).zip(items).find(|(number, _)| number.to_string() == answer);
    let named = items.iter().chain([&Item::Quit]).find(|item| item.is_called(answer));
    numbered.map(|(_, item)| item).or(named).copied()
}
