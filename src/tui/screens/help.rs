//! The help popup: a screen's keys, then the rules that bear on it.

use super::Screen;
use crate::game::Kind;
use crate::text::chaco::INTRODUCTION;
use crate::tui::keys::Binding;
use crate::tui::theme;
use crate::tui::widgets::{Passage, Popup};

const ARCADE: &str = include_str!("../../../assets/text/help-arcade.txt");
const REVIEW: &str = include_str!("../../../assets/text/help-review.txt");
const NEARLY: &str = include_str!("../../../assets/text/help-nearly.txt");
const CHACO: &str = include_str!("../../../assets/text/help-chaco.txt");

pub fn help(screen: &Screen, everywhere: &[Binding]) -> Popup {
    let guide = match screen {
        Screen::Menu(_) => [ARCADE, &rules(Kind::Nearly), &rules(Kind::Chaco)].join("\n"),
        Screen::CodeEntry(_) | Screen::History(_) => ARCADE.to_owned(),
        Screen::Setup(setup) => rules(setup.kind()),
        Screen::Replay(replay) => rules(replay.kind()),
        Screen::Nearly(_) | Screen::CountdownReview(_) => rules(Kind::Nearly),
        Screen::Chaco(_) => rules(Kind::Chaco),
        Screen::ReignReview(_) => [REVIEW, &rules(Kind::Chaco)].join("\n"),
    };

    let mut passages = vec![Passage::new("Keys", theme::HEADING)];
    passages.extend(screen.bindings().iter().chain(everywhere).map(|binding| {
        Passage::plain(binding.help).led_by(format!("{:<8}", binding.label), theme::FOCUS)
    }));
    passages.push(Passage::blank());
    passages.extend(guide.split_inclusive('\n').map(|line| match line.strip_prefix("# ") {
        Some(heading) => Passage::new(heading, theme::HEADING),
        None => Passage::plain(line),
    }));
    Popup::help(passages)
}

fn rules(kind: Kind) -> String {
    match kind {
        Kind::Nearly => NEARLY.to_owned(),
        Kind::Chaco => format!("# {}\n{INTRODUCTION}\n{CHACO}", kind.title()),
    }
}
