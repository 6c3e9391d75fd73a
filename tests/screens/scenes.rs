//! Every screen and popup, and the keys that lead to it. A line here gets all the checks of `looks`.

use ratatui::layout::Size;

use super::home::Home;
use super::outliers;
use super::rig::{CHACO, FARMERS, OUTLIERS, Rig, TRADERS, after, page, playing};
use crate::arcade::{Host, Launch};
use crate::engine::canyon::Canyon;
use crate::model::Game;
use crate::saves::Opening;

pub struct Scene {
    pub name: &'static str,
    start: Start,
    keys: &'static str,
    /// What a player must be able to see at every playable size. A text that begins with `~` is
    /// something that a narrow window may leave out.
    needs: &'static [&'static str],
}

enum Start {
    Menu,
    MenuWithSaves,
    Playing(String),
    FirstTry(String),
    Watching(&'static str),
    Challenging(&'static str),
    Unsaved,
    /// The end of a game with three stars, by a player who already had them in so many canyons.
    ThreeStars(usize),
}

impl Scene {
    pub fn named(name: &str) -> Self {
        all().into_iter().find(|scene| scene.name == name).unwrap()
    }

    pub fn needs_at(&self, size: Size) -> impl Iterator<Item = &'static str> {
        let is_needed = move |text: &&str| size.width >= 60 || !text.starts_with('~');
        self.needs.iter().copied().filter(is_needed).map(|text| text.trim_start_matches('~'))
    }

    pub fn stage(&self) -> Rig {
        self.stage_in(Host::Terminal, false)
    }

    pub fn stage_on_page(&self) -> Rig {
        self.stage_in(page(), false)
    }

    pub fn stage_on_touch_screen(&self) -> Rig {
        self.stage_in(page(), true)
    }

    fn stage_in(&self, host: Host, is_touch: bool) -> Rig {
        // The page's menu does not end in Quit.
        let keys = self.keys.replace("End Up", if host.is_terminal() { "End Up" } else { "End" });
        let game = |code: &str| code.parse::<Game>().unwrap();
        let mut rig = match &self.start {
            Start::Menu => Home::new().open_in(host, Launch::Menu),
            Start::MenuWithSaves => {
                Home::with_saves(&["version-1", "version-1-notes"]).open_in(host, Launch::Menu)
            }
            Start::Playing(code) => Home::new().play_in(host, code),
            Start::FirstTry(code) => Home::with_first_try(code).play_in(host, code),
            Start::Watching(code) => Home::new().open_in(host, Launch::Replay(game(code))),
            Start::Challenging(code) => {
                let challenge = Opening::Challenge(game(code).reign().unwrap().clone());
                Home::new().open_in(host, Launch::Play(challenge))
            }
            Start::ThreeStars(complete) => {
                let (home, start) = (Home::new(), "outliers1:gorge-herders:8");
                outliers::plant(&home, Canyon::all().take(*complete), 10);
                let mut rig = home.play_in(host, start);
                rig.press(&outliers::keys_like_the_coach(start, &[]));
                rig
            }
            Start::Unsaved => Home::full().open_in(host, playing("chaco1:standard:8")),
        };
        rig.app.is_touch = is_touch;
        rig.press(&keys);
        rig
    }
}

#[rustfmt::skip]
pub fn all() -> Vec<Scene> {
    use Start::{Challenging, Menu, MenuWithSaves, Unsaved, Watching};
    let scene = |name, start, keys, needs| Scene { name, start, keys, needs };
    let at = |code: &str| Start::Playing(code.to_owned());
    let (chaco, farmers, traders) = (|moves| at(&after(CHACO, moves)), |moves| at(&after(FARMERS, moves)), |moves| at(&after(TRADERS, moves)));
    let nearly = || at("nearly1:456:35:0");
    let ousted = || at("chaco1:standard:8:-46,2000,954:0,500,0");
    vec![
        scene("menu", Menu, "Down Down", &["Nearly", "Chaco Canyon", "▸ Great Works", "Outliers", "Daily games", "History", "Enter a code", "Quit"]),
        scene("menu_continue", MenuWithSaves, "", &["▸ Continue", "Quit"]),
        scene("menu_daily", MenuWithSaves, "End Up Up Up Enter", &["2026-12-25", "Streak: 1 day", "Chaco Canyon done:", "Great Works under way", "Outliers new", "Fri"]),
        scene("menu_help", Menu, "?", &["four games", "Keys", "Open the selected item", "Enter do it"]),
        scene("nearly_setup", Menu, "Enter 456 Enter", &["a simple game involving one die...", "456", "35", "16.7", "29%"]),
        scene("nearly_setup_refusal", Menu, "Enter 456 Enter 101 Enter", &["must be in range [1..100]"]),
        scene("nearly_start", nearly(), "", &["seed 456", "Turn 0 · value 35", "16.7", "29%", "Space roll"]),
        scene("nearly_rise", at("nearly1:456:35:11"), "Space", &["▲ Roll of [5] INCREASES to 9", "Turn 12", "0%."]),
        scene("nearly_end", nearly(), "a", &["It took 16 turns!", "luckier", "38%", "nearly1:456:35"]),
        scene("nearly_review", nearly(), "a v", &["luckier than 38%", "turns", "▲ yours"]),
        scene("nearly_replay", Watching("nearly1:456:35"), "Right Right", &["move 2 of 16", "decreases to 27"]),
        scene("chaco_setup", Menu, "Down Enter 8", &["● standard", "acres ÷ people", "revered at 1000", "suggests has at most one"]),
        scene("chaco_setup_unfair", Menu, "Down Enter 456", &["Seed 456 is not fair", "fair seed is 457."]),
        scene("chaco_introduction", Menu, "Down Enter 8 Enter", &["seed 8", "Congratulations", "Enter begin"]),
        scene("chaco_first_year", chaco(0), "Enter", &["~Likely final score 878", "~1000 to be revered", "O great Chaco Leader", "wish to sell?", "An acre sells for 20", "max 1000", "m suggests"]),
        scene("chaco_suggestion", chaco(0), "Enter m", &["wish to sell?", "Suggestion: sell 46 to pay for food and seed"]),
        scene("chaco_widest_seed", at("chaco1:standard:-9223372036854775808"), "", &["Chaco Canyon", "seed -9223372036854775808"]),
        scene("chaco_help", chaco(0), "?", &["seed 8", "revered at 1000", "Fill in a suggested"]),
        scene("chaco_rules", chaco(0), "? Right", &["Each year", "buy or sell land"]),
        scene("chaco_refusal", chaco(0), "151 Enter", &["Think again", "You only have 3000 bushels of maize."]),
        scene("chaco_starvation", chaco(0), "Enter Enter 1500 Enter 0 Enter", &["2000 bushels. With", "25 people would starve", "Proceed?", "▸ No"]),
        scene("chaco_advice_question", chaco(0), "a", &["average skill", "Show the advice anyway?", "▸ No"]),
        scene("chaco_advice", chaco(3), "a", &["buy 160 acres,", "Fill in the form with this?"]),
        scene("chaco_rich", chaco(3), "", &["~Likely final score 1012", "6960", "m suggests"]),
        scene("chaco_drought", Start::FirstTry(after(CHACO, 4)), "", &["A horrible drought", "326", "wish to buy?"]),
        scene("chaco_reports", chaco(4), "Home", &["~Report", "~▸ Sold 4"]),
        scene("chaco_years", chaco(9), "t", &["Yield Price", "1000 100 1000 3000 3 20", "1010"]),
        scene("chaco_last_year", chaco(9), "Tab Tab Tab", &["10 of 10", "A crop now would score nothing"]),
        scene("chaco_end", chaco(10), "", &["You are revered", "= 1004", "Skill 0 against the advisor, luck +126.", "1010, 0", "You chose well in 10 of 10 years."]),
        scene("chaco_code", chaco(10), "c", &["Copied", "chaco1:standard:8:", ",0"]),
        scene("chaco_share", chaco(10), "s", &["1004 revered, skill 0", "canyon chaco --seed 8"]),
        scene("chaco_ousted", ousted(), "", &["ousted in disgrace", "at most 45%", "In all, 76 people starved."]),
        scene("chaco_replay", Watching(CHACO), "Right Right", &["move 2 of 10", "914", "Next: sold 44 acres"]),
        scene("chaco_review", chaco(10), "v", &["in 10 of 10 years", "typical score is 878", "Your best choice was in"]),
        scene("chaco_review_year", chaco(10), "v Right Right Right", &["Year 1002", "102 people, 914 acres", "+", "yielded 8 bushels"]),
        scene("chaco_review_ousted", ousted(), "v", &["Lesson from 1001: Your people needed", "2020 bushels"]),
        scene("works_setup", Menu, "Down Down Enter 8", &["Great Works", "revered at 9000"]),
        scene("works_first_cards", farmers(0), "", &["Likely final score 8449", "1 Canal", "3-10", "4 Great house", "have 0 of 5"]),
        scene("works_cards", farmers(12), "3", &["Rats ate", "3 Lookout", "41%", "have 1 of 2", "Canals added"]),
        scene("works_advice", farmers(2), "a", &["would build terraces.", "Select it?"]),
        scene("works_form", farmers(19), "1 f", &["~canal ×2", "~storey ×5", "harvest", "everyone is fed"]),
        scene("works_plans", farmers(5), "2", &["Choose a plan", "average price is 21.5", "suggested", "Buy 123", "Enter play"]),
        scene("works_forecast", traders(15), "", &["26 next year. It will yield 5. No rats will come.", "Sell 1254"]),
        scene("works_end", farmers(20), "", &["2250 for the house", "typical score is 8449"]),
        scene("works_review", traders(20), "v", &["cost 1073", "Points lost", "Lesson from"]),
        scene("works_review_year", traders(20), "v Right Right Right Right", &["~a mistake,", "lost 554", "120 people, 1069 acres,", "maize.", "(yours)"]),
        scene("works_replay", Watching(TRADERS), "End Left Left", &["move 18 of 20", "Next: built a storey"]),
        scene("outliers_atlas", Menu, "Down Down Down Enter Up Up Left Left 456", &["0 of 75 stars", "The high mesa", "a person scores 15.", "fair seed is 457.", "gorge", "herders"]),
        scene("outliers_introduction", Menu, "Down Down Down Enter 8 Enter", &["~river-traders, seed 8", "no dam will hold", "15 to 28", "Your goal is to earn stars"]),
        scene("outliers_cards", at("outliers1:gorge-pilgrims:10"), "", &["~gorge-pilgrims", "~A * is special", "4 Great house"]),
        scene("outliers_canyon", at("outliers1:woods-artisans:8:canal"), "i", &["The woods have room", "earn 35"]),
        scene("outliers_end", at(OUTLIERS), "", &["Two stars!", "1002 cost you the third star", "You scored 8094", "a for the atlas"]),
        scene("outliers_three_stars", Start::ThreeStars(8), "", &["Three stars!", "27 of 75 stars", "n to play wash-pilgrims"]),
        scene("outliers_all_stars", Start::ThreeStars(24), "", &["ALL 75 STARS!"]),
        scene("outliers_atlas_goal", Start::ThreeStars(8), "a", &["✓river", "1 game here", "~Cells count", "2 more canyons"]),
        scene("challenge", Challenging(CHACO), "Enter m Enter m Enter m Enter m Enter", &["~1004 to beat", "954 acres"]),
        scene("challenge_end", Challenging(CHACO), "Enter Enter Enter Enter Enter y", &["Score 0 to 1004: your rival wins", "Skill -878 to 0"]),
        scene("history_empty", Menu, "End Up Up Enter", &["No games yet.", "Records"]),
        scene("history", MenuWithSaves, "End Up Up Enter Down", &["Average skill", "Great Works", "1 direct win"]),
        scene("history_delete", MenuWithSaves, "End Up Up Enter End d", &["1004 revered", "Delete this game for good?"]),
        scene("code_entry", Menu, "End Up Enter nearly1:456:35:7", &["nearly1:456:35:7", "✓ Nearly from 35"]),
        scene("unfinished_game", Menu, "End Up Enter works1:8:canal Enter", &["Great Works", "seed 8", "▸ Play this seed from the start", "Watch their game", "as a retry", "your own game opens."]),
        scene("history_unsaved", Unsaved, "Enter Advice y Enter Esc End Up Up Enter", &["UNSAVED", "how to bring back"]),
        scene("code_refusal", Menu, "End Up Enter chaco1:standard:8:0,0 Enter", &["year 1000 is incomplete"]),
        scene("not_saved", Unsaved, "Enter Advice y Enter", &["not being saved", "O great Chaco Leader", "Buy"]),
        scene("quit_question", Unsaved, "Enter Advice y Enter q", &["is not saved", "Quit now?"]),
    ]
}
