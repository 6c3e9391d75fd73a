//! Share cards, challenges, and codes as people send them.

use crate::arcade::{Arcade, CHACO, OUTLIERS, Run, TRADERS, reign_after, yearly_answers};

#[test]
fn the_card_has_the_result_and_the_command_and_no_moves() {
    let arcade = Arcade::new();
    assert_eq!(
        arcade.run(&format!("share {CHACO}"), "").out,
        format!(
            "Chaco Canyon, seed 8\n1004 revered, skill 0\n{}\ncanyon chaco --seed 8\n",
            "🟢".repeat(10)
        )
    );
    assert_eq!(
        arcade.run(&format!("share --ascii {TRADERS}"), "").out,
        "Great Works, seed 2\n5707 tolerated, skill -1073\nx~xxo~^ooo\ncanyon works --seed 2\n"
    );
    assert!(
        arcade
            .run("share chaco1:original:-4:0,0,0", "")
            .out
            .ends_with("❌\ncanyon chaco --seed -4 --rules original\n")
    );
    let daily = arcade.run("share chaco1:standard:2026122500:0,0,0", "").out;
    assert!(daily.ends_with("canyon chaco --daily=2026-12-25\n") && !daily.contains("2026122500"));
}

#[test]
fn on_a_card_of_outliers_a_star_is_always_one_that_was_earned() {
    let arcade = Arcade::new();
    let card = arcade.run(&format!("share {OUTLIERS}"), "").out;
    assert!(card.starts_with("Outliers, wash-masons, seed 8: ⭐⭐ 2 of 3 stars\n"), "{card}");
    assert!(card.contains("\n🟢🟢🟥🟢🟢💡💡🟢🟢🟢\n"), "{card}");

    let earlier_card = "Outliers, wash-masons, seed 8\n8094 respected, skill +639\n🟢🟢🟥🟢🟢⭐⭐🟢🟢🟢\ncanyon outliers --canyon wash-masons --seed 8";
    for card in [&card, earlier_card] {
        let mut command = arcade.command("resume");
        command.arg(card);
        assert_eq!(Run::of(command, "").code(), "outliers1:wash-masons:8");
    }
}

#[test]
fn without_a_code_the_latest_finished_game_is_meant() {
    let arcade = Arcade::new();
    assert_eq!([arcade.run("share", "").status, arcade.run("review", "").status], [1, 1]);
    arcade.run("--save chaco --seed 8", "0\n0\n0\n0\n");
    arcade.run("--save chaco --seed 8", yearly_answers().concat());
    arcade.run("--save nearly", "5\n17\n");
    arcade.run("--save works", "1\n");
    assert!(arcade.run("share", "").out.contains("1004 revered, skill 0, retry\n"));
    assert_eq!(arcade.json("review --json")["code"], "nearly1:5:17");
}

#[test]
fn only_a_finished_reign_can_be_shared_or_challenged() {
    for (code, cause) in [("nearly1:5:17", "other three games"), (&reign_after(3), "not finished")]
    {
        for command in ["share", "challenge"] {
            let run = Arcade::new().run(&format!("{command} {code}"), "");
            assert!(run.status == 2 && run.err.contains(cause), "{run:?}");
        }
    }
}

#[test]
fn a_challenge_is_the_dialog_and_then_the_comparison_and_its_rival_is_saved() {
    let (arcade, answers) = (Arcade::new(), yearly_answers());
    let dialog = arcade.run("chaco --seed 8", answers.concat()).out;
    arcade.run("--save challenge chaco1:standard:8:0,0,0", answers[..4].concat());
    let comparison = "\nAgainst your rival:\nScore 1004 to 0: you win. Skill 0 to -878: you win.\n";
    assert_eq!(arcade.run("--save resume", answers[4..].concat()).out, dialog + comparison);
    assert_eq!(arcade.history()[0]["retry"], false);
}

#[test]
fn every_command_finds_the_code_in_the_text_around_it() {
    let arcade = Arcade::new();
    for command in ["replay", "resume", "review", "share", "challenge"] {
        let bare = arcade.run(&format!("{command} {CHACO}"), "");
        let sent = arcade
            .run(&format!("{command} Game code: **{}**. Beat that!", CHACO.replace('-', "–")), "");
        assert_eq!((sent.status, sent.out), (bare.status, bare.out));
        let two = arcade.run(&format!("{command} {CHACO} or {TRADERS}"), "");
        assert!(two.status == 2 && two.err.contains("more than one game code"), "{two:?}");
    }
}
