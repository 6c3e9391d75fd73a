//! Between games: Continue, History, codes, replays and reviews.

use super::games::{fields, first_year, quit};
use super::pty::Terminal;
use crate::arcade::{Arcade, REIGN, reign_after, yearly_answers};

const TO_HISTORY: &str = "End Up Up Enter";

/// The menu, which describes the game to continue in a second frame.
fn menu_with_continue(arcade: &Arcade) -> Terminal {
    Terminal::play(arcade, "").await_frame()
}

fn with_years_played(years: usize) -> Arcade {
    let arcade = Arcade::new();
    arcade.run("--save chaco --seed 8", yearly_answers()[..years].concat());
    arcade
}

#[test]
fn esc_leaves_a_game_and_continue_returns_to_it_form_and_all() {
    let arcade = Arcade::new();
    let mut terminal = first_year(&arcade);
    let form = terminal.press("Enter 46 Enter 20").text();
    terminal.press("Esc").shows("▸ Continue").press(TO_HISTORY).press("Esc Home Enter");
    assert_eq!((terminal.text(), &fields(&terminal)[2][..]), (form, "20"));
}

#[test]
fn a_reign_continued_tomorrow_ends_as_the_uninterrupted_one() {
    let arcade = with_years_played(4);
    let mut terminal = menu_with_continue(&arcade);
    terminal.shows("year 1004").press("Enter").shows("decision 5 of 10");
    terminal.press(&"a y Enter ".repeat(6)).press("Esc").lacks("Continue");
    assert_eq!(arcade.saved_codes(), [REIGN]);
    assert_eq!(arcade.history()[0]["retry"], false);
}

#[test]
fn the_daily_reign_is_the_same_from_the_menu_and_the_command_line() {
    let arcade = Arcade::new();
    let from_flag = || arcade.run("chaco --daily", "").err;
    let before = from_flag();
    let code = quit(Terminal::play(&arcade, "").press("Down Down Enter"), "q");
    // Midnight may have passed meanwhile.
    assert!(code.starts_with("chaco1:standard:") && (before + &from_flag()).contains(&code));
}

#[test]
fn history_resumes_replays_and_deletes_only_after_a_yes() {
    let arcade = with_years_played(2);
    let mut terminal = menu_with_continue(&arcade);
    terminal.press(TO_HISTORY).press("p").shows("replay 0 of 2").press("Esc Enter a y Enter Esc");
    assert_eq!(arcade.saved_codes(), [reign_after(3)]);
    terminal.press(TO_HISTORY).press("d Enter d Esc d n").shows("in year 1003");
    terminal.press("d y").shows("No games yet").press("Esc").lacks("Continue");
    assert!(arcade.files().is_empty());
}

#[test]
fn history_mentions_a_damaged_file() {
    let arcade = with_years_played(10);
    arcade.plant("finished/damaged.json", "{");
    let mut terminal = Terminal::play(&arcade, "");
    terminal.press(TO_HISTORY).shows("Skipped 1 saved file").shows("1004 revered");
}

#[test]
fn a_branch_is_a_retry_and_leaves_the_old_game_whole() {
    let arcade = with_years_played(10);
    let mut terminal = Terminal::play(&arcade, "");
    terminal.press(TO_HISTORY).press("Enter Left Right Right Right Left").shows("Nation in 1002");
    terminal.press("p Enter Enter m Enter Enter");
    assert_eq!(arcade.saved_codes(), [&(reign_after(2) + ":0,2040,0"), REIGN]);
    assert_eq!(arcade.history()[0]["retry"], true);
}

#[test]
fn the_review_leads_to_the_other_reigns_and_back_to_the_costliest_year() {
    let arcade = with_years_played(10);
    let mut terminal = Terminal::play(&arcade, "");
    let to_the_end = "Right ".repeat(10);
    terminal.press(TO_HISTORY).press("v h").press(&to_the_end).shows("Score 1183");
    terminal.press("Esc a").press(&to_the_end).shows("Score 1004");
    terminal.press("Esc r").shows("decision 4 of 10");
    assert_eq!(quit(&mut terminal, "\x03"), reign_after(3));
    assert_eq!(arcade.saved_codes(), [REIGN]);
}

#[test]
fn an_unfinished_game_cannot_be_reviewed() {
    let arcade = with_years_played(2);
    let mut terminal = menu_with_continue(&arcade);
    terminal.press(TO_HISTORY).press("v").lacks("Hindsight");
    terminal.press("p Right Right v").lacks("Hindsight").shows("left here, unfinished");
}

#[test]
fn q_is_a_letter_where_a_code_is_typed() {
    let arcade = Arcade::new();
    let mut terminal = Terminal::play(&arcade, "");
    terminal.press("End Up Enter qq Enter").shows("qq").shows("not a game code");
}

#[test]
fn q_asks_before_leaving_a_game_that_is_not_saved() {
    let arcade = Arcade::new();
    let mut terminal = Terminal::play(&arcade, "nearly --seed 456 --start 35 --no-save");
    terminal.press("Space q").shows("Quit now?").press("Enter").shows("Turn 1").press("Esc q");
    assert_eq!(quit(&mut terminal, "y"), "nearly1:456:35:1");
    assert!(arcade.files().is_empty());
}
