//! Every screen and popup, and the keys that lead to it.

use portable_pty::CommandBuilder;

use super::pty::{STANDARD, Terminal, command};
use crate::arcade::{Arcade, CANYON, REIGN, reign_after};

#[derive(Clone, Copy, PartialEq)]
enum Saves {
    None,
    Version1,
    Impossible,
}

pub struct Scene {
    pub name: &'static str,
    saves: Saves,
    words: String,
    keys: &'static str,
    /// What a player must be able to see at every playable size.
    pub needs: &'static [&'static str],
}

/// A scene on show. The terminal is declared first, so that it closes before its folder goes.
pub struct Stage {
    pub terminal: Terminal,
    _arcade: Arcade,
}

impl Scene {
    pub fn named(name: &str) -> Self {
        all().into_iter().find(|scene| scene.name == name).unwrap()
    }

    pub fn stage(&self) -> Stage {
        self.stage_with(|_| {})
    }

    pub fn stage_with(&self, adjust: fn(&mut CommandBuilder)) -> Stage {
        let arcade = match self.saves {
            Saves::Version1 => Arcade::with_version_1_saves(),
            Saves::None | Saves::Impossible => Arcade::new(),
        };
        if self.saves == Saves::Impossible {
            std::fs::write(arcade.data(), "a file is in the way").unwrap();
        }
        let mut command = command(&arcade, CANYON, &self.words);
        adjust(&mut command);
        let mut terminal = Terminal::start(command, STANDARD).await_frame();
        if self.saves == Saves::Version1 {
            // The menu describes the game to continue in a second frame.
            terminal = terminal.await_frame();
        }
        terminal.press(self.keys);
        Stage { terminal, _arcade: arcade }
    }
}

#[rustfmt::skip]
pub fn all() -> Vec<Scene> {
    let scene = |name, words: &str, keys, needs| {
        Scene { name, saves: Saves::None, words: words.to_owned(), keys, needs }
    };
    let with_saves = |name, keys, needs| Scene { saves: Saves::Version1, ..scene(name, "", keys, needs) };
    let after = |years| format!("resume {}", reign_after(years));
    let (chaco, nearly) = ("chaco --seed 8", "nearly --seed 456 --start 35");
    let (finished, ousted) = (&after(10), "resume chaco1:standard:8:-46,2000,954:0,500,0");
    let replay = &format!("replay {REIGN}");
    let widest = "chaco --seed -9223372036854775808";
    vec![
        scene("menu", "", "Down", &["Nearly", "▸ Chaco Canyon", "Daily reign", "History", "Enter a code", "Quit"]),
        with_saves("menu_continue", "", &["▸ Continue", "seed 77", "Quit"]),
        scene("menu_help", "", "?", &["Keys", "Choose", "Enter close"]),
        scene("nearly_setup", "", "Enter 456 Enter", &["456", "35", "16.7", "29%"]),
        scene("nearly_setup_refusal", "", "Enter 456 Enter 101 Enter", &["must be in range [1..100]"]),
        scene("nearly_start", nearly, "", &["seed 456", "Turn 0 · value 35", "16.7", "29%", "Space roll"]),
        scene("nearly_rise", nearly, "Space Space Space Space Space Space Space Space Space Space Space Space", &["seed 456", "▲ Roll of [5] INCREASES to 9", "direct win: 0%"]),
        scene("nearly_help", nearly, "F1", &["seed 456", "Roll once"]),
        scene("nearly_end", nearly, "a", &["It took 16 turns!", "luckier than 38%", "nearly1:456:35", "▲ yours"]),
        scene("nearly_review", nearly, "a v", &["luckier than 38%", "turns", "▲ yours"]),
        scene("nearly_replay", "replay nearly1:456:35", "Right Right", &["replay 2 of 16", "decreases to 27"]),
        scene("chaco_setup", "", "Down Enter 8 Enter", &["● standard", "has at most one.", "assignment to the letter"]),
        scene("chaco_setup_unfair", "", "Down Enter 456", &["Seed 456 is not fair", "a term."]),
        scene("chaco_introduction", chaco, "", &["seed 8", "Congratulations", "Enter take office"]),
        scene("chaco_first_year", chaco, "Enter Enter m Enter m", &["cannot both feed everyone and seed every acre.", "Selling land is normal", "up to 150", "46 needed", "all need 2000", "up to 954", "1920 left"]),
        scene("chaco_widest_seed", widest, "Enter", &["Chaco Canyon", "seed -9223372036854775808"]),
        scene("chaco_help", chaco, "Enter ?", &["seed 8", "Fill in the figure"]),
        scene("chaco_refusal", chaco, "Enter 151 Enter", &["Think again", "You only have 3000 bushels of maize."]),
        scene("chaco_starvation", chaco, "Enter Enter Enter 1500 Enter Enter", &["25 people would starve", "Go ahead?", "y yes"]),
        scene("chaco_advice", &after(3), "a", &["Buy 160, sell 0, feed 2040, plant 1020.", "Fill in the form with this?"]),
        scene("chaco_bumper", &after(3), "160 Enter Enter m Enter", &["Nation in 1003", "+4192", "Bumper", "not if buying"]),
        scene("chaco_drought", &after(4), "", &["Drought took 44", "Rats ate 326", "-42"]),
        scene("chaco_last_year", &after(9), "", &["decision 10 of 10", "Maize left in storage scores nothing"]),
        scene("chaco_end", finished, "", &["REVERED · Score 1004", "0 people starved", "16.3 acres per person", "chaco1:standard:8:", "-30,1360,0"]),
        scene("chaco_copied", finished, "c", &["Copied", "chaco1:standard:8:", "-30,1360,0"]),
        scene("chaco_ousted", ousted, "", &["OUSTED · Score 0", "76 people starved", "0,500,0"]),
        scene("chaco_replay", replay, "Right Right", &["replay 2 of 10", "Nation in 1002", "Next: sold 44 acres"]),
        scene("review", finished, "v", &["Advisor    1004", "Hindsight  1183", "knew the weather", "▲ costliest year", "D drought", "18 to 17."]),
        scene("review_maize", finished, "v Tab Tab", &["Maize", "year 1000", "1010"]),
        scene("review_ousted", ousted, "v", &["You were ousted", "▲ costliest year"]),
        scene("review_no_best", "resume chaco1:original:8:0,0,0", "v", &["This seed has no best"]),
        scene("review_help", finished, "v ?", &["Watch the advisor's reign"]),
        scene("history_empty", "", "Down Down Down Enter", &["No games yet.", "Records"]),
        with_saves("history", "End Up Up Enter Down", &["2026-12-25", "in year 1003, retry", "standard 1004", "1 direct win"]),
        with_saves("history_delete", "End Up Up Enter End d", &["1004 revered", "Delete this game for good?"]),
        scene("code_entry", "", "End Up Enter nearly1:456:35:7", &["nearly1:456:35:7", "✓ Nearly from 35"]),
        scene("code_refusal", "", "End Up Enter chaco1:standard:8:0,0 Enter", &["year 1000 is incomplete"]),
        Scene { saves: Saves::Impossible, ..scene("not_saved", chaco, "Enter a y Enter", &["not being saved", "Nation in 1001", "all need 2020"]) },
        scene("quit_question", "--no-save chaco --seed 8", "Enter a y Enter q", &["is not saved", "Quit now?"]),
    ]
}
