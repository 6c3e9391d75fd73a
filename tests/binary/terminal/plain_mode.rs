//! Plain mode with a person at the keyboard.

use rustix::process::Signal;

use super::pty::{STANDARD, Terminal, command};
use crate::arcade::{Arcade, CANYON, CHACO, reign_after, yearly_answers};

fn plain(arcade: &Arcade, words: &str) -> Terminal {
    let mut terminal =
        Terminal::start(command(arcade, CANYON, &format!("--plain {words}")), STANDARD);
    terminal.await_output("you can type help, hint, advice, status, back or quit.");
    terminal
}

#[test]
fn a_typo_that_would_oust_is_named_at_once_and_can_be_taken_back() {
    let arcade = Arcade::new();
    let mut terminal = plain(&arcade, "chaco --seed 8");
    terminal.send("back\n").await_output("the year's first question");
    terminal
        .send("0\n４６\n200\n")
        .await_output("90 people would starve, and you would be ousted. Type back");
    terminal
        .send("back\nhelp\n")
        .await_output("2000 bushels will feed all 100 people.")
        .await_output("acres per 100 people");
    terminal.send("status\n").await_output("100 people, 954 acres and 3920 bushels");
    terminal
        .send("2000\n954\nadvice\n")
        .await_output("sell 40 acres, feed 2020 bushels and plant 914 acres.");
    terminal.send("quit\n").await_output(&format!("Game code: {}", reign_after(1)));
    assert!(terminal.await_exit().success());

    let mut terminal = plain(&arcade, "resume");
    terminal.await_output("wish to buy? ");
    assert!(
        terminal.transcript().contains("year 1001") && !terminal.transcript().contains("year 1000")
    );
    terminal
        .send(&yearly_answers()[1..].concat())
        .await_output("(skill) added 0")
        .await_output("`canyon share`");
    assert!(terminal.await_exit().success());
    assert_eq!(
        (&arcade.history()[0]["code"], &arcade.history()[0]["advised"]),
        (&CHACO.into(), &true.into())
    );
}

#[test]
fn the_plans_are_listed_and_one_answers_all_four_questions() {
    let arcade = Arcade::new();
    let mut terminal = plain(&arcade, "works --seed 8");
    terminal.send("canal\n").await_output("1 or 2. Farm, and hold land (suggested). Sell 46 acres");
    terminal.send("plan 5\n").await_output("Please answer plan 1, 2, 3 or 4.");
    terminal.send("0\nPlan 3\n").await_output("Your plan lost");
    terminal.send("1\nm\n").await_output("In the year 1002").await_output("year");
    terminal.send("quit\n").await_output("Game code: works1:8:canal:50,2000,0:granary:");
    let piped = arcade.run("works --seed 8", "canal\n0\n0\n2000\n0\n1\nm\n");
    assert!(piped.out.contains("In the year 1001") && !piped.out.contains("better"));
    assert!(piped.out.contains("not a whole number") && !piped.out.contains("suggested"));
}

#[test]
fn ctrl_c_and_ctrl_d_print_the_code_and_no_error() {
    for (key, status) in [("\x03", 0), ("\x04", 1)] {
        let arcade = Arcade::new();
        let mut terminal = plain(&arcade, "works --seed 8");
        terminal.send("canal\n").await_output("wish to buy? ");
        assert_eq!(terminal.send(key).await_exit().exit_code(), status);
        let transcript = terminal.transcript();
        assert!(
            transcript.ends_with("Game code: works1:8:canal\r\n")
                && !transcript.contains("canyon:"),
            "{transcript}"
        );
    }
}

#[test]
fn the_menu_offers_the_whole_arcade() {
    let arcade = Arcade::new();
    let mut terminal = plain(&arcade, "");
    terminal.await_output("3. Great Works").await_output("7. Daily Great Works: new");
    terminal
        .send("5\n")
        .await_output("no unfinished game")
        .send("9\n")
        .await_output("No games yet");
    terminal.send("4\n").await_output("0 of 75 stars").await_output("mesa: traders new");
    terminal.send("moon\n").await_output("or next, for river-traders").send("back\n");
    terminal
        .send(&format!("10\nmine is {CHACO}.\nchallenge\n"))
        .await_output("The score to beat is 1004.");
    terminal.send(&yearly_answers()[0]).await_output("Your rival sold 46 acres");

    // A second rival joins the game under way in a terminal, and begins a new one in a pipe.
    plain(&arcade, "challenge chaco1:standard:8:0,0,0").await_output("In the year 1001");
    assert!(!arcade.run(&format!("challenge {CHACO}"), "").out.contains("In the year 1001"));

    let mut terminal = plain(&arcade, "");
    terminal.await_output("5. Continue: Chaco standard, seed 8, in year 1001");
    terminal
        .send("1\ndeal\n35\n")
        .await_output("turns")
        .await_output("That is ")
        .await_output("Game code: nearly1:")
        .await_output("Which game");
    assert!(terminal.send("q\n").await_exit().success());
}

#[test]
fn the_menu_takes_a_seed_and_a_game_returns_to_it_to_be_reviewed_and_shared() {
    let arcade = Arcade::new();
    let mut terminal = plain(&arcade, "--no-save");
    terminal.send("share\n").await_output("no finished game");
    terminal
        .send("Chaco 8\nm\nhint\n")
        .await_output("sell 46 to pay for food and seed.")
        .await_output("You can sell at most 1000 acres.");
    terminal.send("m\nm\nm\n").await_output("You plant 954 acres.");
    terminal.send(&yearly_answers()[1..].concat()).await_output("11. Review");
    terminal.send("review\n").await_output("seed 8, 1004 revered");
    terminal.send("code\nnearly1:5:17\n").await_output("It took 4 turns");
    terminal.send("code\nnearly1:6:50:2\n").await_output("somebody else's unfinished game");
    terminal.send("watch\n").await_output("decreases to 47");
    terminal.send("12\n").await_output("canyon chaco --seed 8");
    assert!(terminal.send("quit\n").await_exit().success());
    for (words, input) in [("", "chaco 8\n"), ("chaco --seed 8", "m\nhint\n")] {
        let piped = arcade.run(words, input);
        assert!(piped.status == 1 && !piped.out.contains("wish to sell"), "{piped:?}");
    }
}

#[test]
fn a_signal_to_end_prints_the_code() {
    for signal in [Signal::TERM, Signal::HUP] {
        let arcade = Arcade::new();
        let mut terminal = plain(&arcade, "works --seed 8");
        terminal
            .send("canal\nhint\n")
            .await_output("You can buy at most")
            .await_output("wish to buy? ");
        assert!(terminal.signal(signal).await_exit().success());
        assert!(terminal.transcript().ends_with("Game code: works1:8:canal\r\n"));
    }
}

#[test]
fn a_dumb_terminal_gets_the_plain_dialog_and_is_saved() {
    let arcade = Arcade::new();
    let mut command = command(&arcade, CANYON, "nearly");
    command.env("TERM", "dumb");
    let mut terminal = Terminal::start(command, STANDARD);
    for (question, answer) in [("seed:>", "\n"), ("seed:>", "5\n"), ("value:>", "17\n")] {
        terminal.await_output(question).send(answer);
    }
    assert!(terminal.await_exit().success());
    let expected = include_str!("../../vectors/nearly-2.txt").replace(":>5", ":>\nEnter a seed:>5");
    assert!(terminal.transcript().contains(&expected.replace('\n', "\r\n")));
    assert_eq!(arcade.saved_codes(), ["nearly1:5:17"]);
}

#[test]
fn advice_that_would_cost_the_stars_must_be_asked_for_twice() {
    let arcade = Arcade::new();
    let mut terminal = plain(&arcade, "outliers --seed 8");
    terminal.send("advice\n").await_output("To see it anyway");
    assert!(arcade.saved_codes().is_empty());
    terminal.send("advice\n").await_output("The coach would build");
}

#[test]
fn a_plain_ranking_has_no_progress_bar() {
    let arcade = Arcade::new();
    std::fs::write(arcade.home().join("class.txt"), CHACO).unwrap();
    for (words, has_bar) in [("rank class.txt", true), ("--plain rank class.txt", false)] {
        let mut terminal = Terminal::start(command(&arcade, CANYON, words), STANDARD);
        assert!(terminal.await_exit().success());
        assert_eq!(terminal.received.contains(&0x1b), has_bar, "{}", terminal.transcript());
    }
}
