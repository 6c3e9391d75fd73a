//! Playing with others: the daily and challenges.

use jiff::civil::date;
use jiff::tz::TimeZone;

use super::home::Home;
use super::reigns::keys_of;
use super::rig::{
    CHACO, FARMERS, NARROW, OUTLIERS, Rig, TO_CODE_ENTRY, TO_HISTORY, TRADERS, after,
};
use crate::arcade::Launch;
use crate::engine::kind::Kind;
use crate::model::deal;
use crate::saves::Shelf;
use crate::ui::long_line::LongLine;

const TO_DAILY: &str = "End Up Up Up Enter";

/// A finished daily of December `day`, begun and ended at those times.
fn plant_daily(home: &Home, day: i8, started: &str, played: &str) {
    let code = deal::daily(Kind::Works, date(2026, 12, day)).unwrap().advisors();
    let save = format!(
        r#"{{"version":1,"code":"{code}","started_at":"2026-12-{started}:00Z","played_at":"2026-12-{played}:00Z","luck_known":false}}"#
    );
    home.plant(Shelf::Finished, &format!("{day}.json"), &save);
}

#[test]
fn choosing_todays_daily_again_resumes_it_or_shows_its_end() {
    let mut rig = Rig::new(Launch::Menu);
    rig.press(TO_DAILY)
        .shows("Chaco Canyon new")
        .press("Enter Enter Advice y Enter")
        .shows("daily 2026-12-25")
        .lacks("2026122500");
    rig.press("Esc")
        .press(TO_DAILY)
        .shows("under way, in year 1001")
        .press("Enter")
        .shows("2 of 10");
    rig.press(&"Advice y Enter ".repeat(9))
        .press("s")
        .shows("canyon chaco --daily=2026-12-25")
        .press("Esc Esc");
    rig.press(TO_DAILY)
        .shows("Chaco Canyon done:")
        .shows("▸ Great Works new")
        .press("Up Enter")
        .shows("Skill 0 against the advisor, luck +484");
    assert!(matches!(&rig.home.entries()[..], [entry] if !entry.is_retry));
}

#[test]
fn up_and_down_move_among_the_dailies_and_right_and_left_go_in_and_out() {
    let mut rig = Rig::new(Launch::Menu);
    rig.press("End Up Up Up").lacks("▸ Chaco Canyon").press("Right").shows("▸ Chaco Canyon new");
    rig.press("Down").shows("▸ Great Works new").press("Down Down").shows("▸ Outliers new");
    rig.press("Left").lacks("▸ Outliers").press("Down").shows("▸ History");
}

#[test]
fn the_streak_counts_games_begun_on_their_day_and_waits_for_today() {
    let home = Home::new();
    for day in 14..=23 {
        plant_daily(&home, day, &format!("{day}T12:00"), &format!("{day}T12:30"));
    }
    home.open(Launch::Menu).press(TO_DAILY).shows("build a streak").shows("● ● ● ● ● ○ ○");
    plant_daily(&home, 24, "24T23:55", "25T00:10");
    home.open(Launch::Menu).press(TO_DAILY).shows("Streak: 11 days");
    plant_daily(&home, 22, "23T12:00", "23T12:10");
    home.open(Launch::Menu).press(TO_DAILY).shows("Streak: 2 days").shows("● ● ● ○ ● ● ○");
}

#[test]
fn a_daily_counts_if_it_was_begun_on_its_date_anywhere_on_earth() {
    for (started, counts) in
        [("23T09:59", false), ("23T10:00", true), ("25T11:59", true), ("25T12:00", false)]
    {
        for hours in [-8, 0, 5] {
            let home = Home::new();
            home.clock.zone.replace(TimeZone::fixed(jiff::tz::offset(hours)));
            plant_daily(&home, 24, started, started);
            let has_streak = home.open(Launch::Menu).press(TO_DAILY).has("Streak: 1 day");
            assert_eq!(has_streak, counts, "{started} at {hours}");
        }
    }
}

#[test]
fn the_menu_the_end_screen_and_the_card_give_one_streak() {
    // It is the evening of the 25th, so the 26th has begun further east.
    for (days, streak) in
        [(&[24, 25, 26][..], 3), (&[23, 24, 26], 3), (&[22, 23, 26], 1), (&[26], 1)]
    {
        let home = Home::new();
        for &day in days {
            let time = format!("{}T12:00", day.min(25));
            plant_daily(&home, day, &time, &time);
        }
        home.open(Launch::Menu).press(TO_DAILY).shows(&format!("Streak: {streak} day"));
        for &day in &days[days.len() - streak..] {
            let daily = deal::daily(Kind::Works, date(2026, 12, day)).unwrap();
            let mut rig = home.open_in_browser();
            rig.follow_link(&daily.to_string()).shows(&format!("Streak: {streak} day"));
            let card = format!("{:?}", rig.press("s").requests);
            assert!(card.contains(&format!("streak {streak}")), "{card}");
        }
    }
}

#[test]
fn a_menu_left_open_overnight_deals_the_new_daily_whose_end_and_card_have_the_streak() {
    let home = Home::new();
    plant_daily(&home, 25, "25T12:00", "25T12:30");
    let [mut drawn, mut undrawn] = [(); 2].map(|()| home.open(Launch::Menu));
    drawn.press(TO_DAILY).shows("2026-12-25");
    undrawn.press(TO_DAILY);
    home.set_time("2026-12-26T07:00Z");
    drawn.settle().shows("2026-12-26");
    undrawn
        .tap("Enter")
        .shows("A new day")
        .shows("on 2026-12-26")
        .press("Enter Enter")
        .shows("daily 2026-12-26");
    undrawn.press(&"Advice y Enter ".repeat(10)).shows("Streak: 2 days.");
    undrawn.press("s").shows("advised, streak 2");
}

#[test]
fn deleting_the_only_daily_of_a_day_warns_about_the_streak() {
    let home = Home::new();
    plant_daily(&home, 25, "25T12:00", "25T12:30");
    home.open(Launch::Menu).press("End Up Up Enter d").shows("can end the streak");
    home.play(CHACO).press("r").press(&"Advice y Enter ".repeat(10));
    home.open(Launch::Menu).press("End Up Up Enter d").shows("for good?").lacks("streak");
}

#[test]
fn advice_before_the_first_move_is_not_forgotten_on_reopening() {
    let home = Home::new();
    home.open(Launch::Menu).press(TO_DAILY).press("Enter Enter Advice n");
    home.open(Launch::Menu).press(TO_DAILY).press("Enter Enter m Enter m Enter m Enter m Enter");
    assert!(
        matches!(&home.entries()[..], [entry] if entry.is_advised() && entry.game().moves() == 1)
    );

    let home = Home::new();
    home.play("works1:8").press("Advice n");
    home.play("works1:8").press("1 Enter");
    assert!(matches!(&home.entries()[..], [entry] if entry.is_advised() && !entry.is_retry));
}

#[test]
fn a_card_deals_its_game_and_later_opens_the_players_own() {
    const CARD: &str =
        "Chaco Canyon, seed 8\n1004 revered, skill +0\n🟢🟢\ncanyon chaco --seed 8\n";
    let mut rig = Rig::new(Launch::Menu);
    rig.press(TO_CODE_ENTRY).paste(CARD).shows("Enter starts that game");
    rig.press("Enter Enter Advice y Enter Esc").press(TO_CODE_ENTRY).paste(CARD);
    rig.shows("opens your own game").press("Enter").shows("2 of 10");
    assert_eq!(rig.home.codes(), [after(CHACO, 1)]);
    rig.press("Esc")
        .press(TO_CODE_ENTRY)
        .paste(CHACO)
        .shows("resumes your own game")
        .lacks("retry");
}

#[test]
fn a_friends_reign_on_a_finished_seed_opens_beside_the_players_own() {
    let mut rig = Rig::playing("chaco1:standard:8");
    rig.press(&"Advice y Enter ".repeat(10)).press("Esc").press(TO_CODE_ENTRY);
    rig.paste(&(after(CHACO, 9) + ":-31,1360,0"))
        .shows("compares it with your own game")
        .press("Enter");
    rig.shows("Score 1004 to 1003: you win").press("End").shows("Rival sold 31");
    assert_eq!(rig.home.codes(), [CHACO]);
}

#[test]
fn a_challenge_is_a_first_try_that_shows_the_rival_only_as_far_as_you_have_played() {
    let mut rig = Rig::new(Launch::Menu);
    rig.resize(ratatui::layout::Size::new(200, 55))
        .press(TO_CODE_ENTRY)
        .paste(&format!("Beat this:\r\n{TRADERS}!"));
    rig.press("Enter Enter").shows("5707 to beat").lacks("Your rival");
    rig.press("Advice y Enter")
        .lacks("Your rival")
        .press("Advice y Enter")
        .shows("Your rival built a road, sold 46 acres")
        .lacks("bought 98");

    let mut rig = rig.home.open(Launch::Menu);
    rig.press("Enter").shows("5707 to beat").press("Esc").press(TO_CODE_ENTRY).paste(TRADERS);
    rig.press("Enter")
        .shows("2 of 10")
        .press(&"Advice y Enter ".repeat(18))
        .shows("to 5707: you win. Skill 0 to -1073: you win.");
    rig.press("Esc")
        .press(TO_HISTORY)
        .lacks(", retry")
        .press("v")
        .shows("Skill 0 to -1073")
        .press("Right")
        .shows("Rival built a road");
}

#[test]
fn playing_a_friends_code_from_the_start_is_a_retry_only_once_its_luck_is_seen() {
    for (branching, is_retry) in [("p Enter", false), ("Right Left p", true)] {
        let mut rig = Rig::new(Launch::Replay(CHACO.parse().unwrap()));
        rig.press(branching).press(&keys_of(&after(CHACO, 1)));
        assert_eq!(rig.home.entries()[0].is_retry, is_retry);
    }
}

#[test]
fn a_code_fills_whole_rows_at_every_width_and_is_one_line_for_the_terminal_to_wrap() {
    let widest_seed = "outliers1:gorge-pilgrims:-9223372036854775808:storey";
    for code in [CHACO, TRADERS, FARMERS, OUTLIERS, &after(FARMERS, 19), widest_seed] {
        let mut rig = Rig::playing(code);
        rig.press("c");
        for width in 40..=260 {
            let text = rig.resize((width, if width < 60 { 24 } else { 18 }).into()).text();
            assert!(text.replace('\n', "").contains(code), "{text}");
            let row = text.lines().position(|row| row.starts_with(&code[..40])).unwrap() as u16;
            let whole = LongLine { row, text: code.to_owned() };
            assert_eq!(rig.app.long_line(), (code.len() > width.into()).then_some(whole));
        }
        assert_eq!(rig.resize(NARROW).press("F1").app.long_line(), None);
    }
}

#[test]
fn the_records_explain_why_a_finished_retry_has_set_none() {
    let mut rig = Rig::playing("nearly1:456:35:1");
    rig.press("Space Esc").press(TO_HISTORY).shows("Finish a game to set");
    rig.press("Enter a Esc").press(TO_HISTORY).shows("A retry sets no record");
}
