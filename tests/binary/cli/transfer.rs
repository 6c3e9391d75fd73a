//! `canyon export` and `canyon import`.

use std::fs;

use crate::arcade::{Arcade, CHACO, reign_after};

/// The save of a first try that was begun at that hour.
fn save(code: &str, hour: u32) -> String {
    let time = format!("2026-12-24T{hour}:00:00Z");
    format!(
        r#"{{"version":1,"code":"{code}","started_at":"{time}","played_at":"{time}","luck_known":false,"first_try":true}}"#
    ) + "\n"
}

#[test]
fn every_game_moves_house_whole_and_a_second_import_changes_nothing() {
    let (old, new) = (Arcade::with_saves("version-1-notes"), Arcade::new());
    let export = old.run("export", "").out;
    let games = export.lines().count();
    assert_eq!(games, old.files().len());
    assert_eq!(new.run("import", &*export).out, format!("{games} new, 0 known, 0 refused.\n"));
    assert_eq!(new.history(), old.history());

    let files = new.files();
    let windows = format!("\u{feff}{}\r\n", export.replace('\n', "\r\n"));
    let again =
        new.run("import -", windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!((again.status, again.out), (0, format!("0 new, {games} known, 0 refused.\n")));
    assert_eq!(new.files(), files);
}

#[test]
fn a_longer_copy_is_new_and_a_shorter_one_is_known() {
    let arcade = Arcade::new();
    let lines = [2, 5, 3].map(|years| save(&reign_after(years), 10)).concat();
    assert_eq!(arcade.run("import", lines).out, "2 new, 1 known, 0 refused.\n");
    assert_eq!((arcade.files().len(), arcade.saved_codes()), (2, vec![reign_after(5)]));
}

#[test]
fn a_bad_line_or_file_is_named_and_loses_no_good_one() {
    let arcade = Arcade::new();
    fs::write(arcade.home().join("huge"), vec![b' '; (16 << 20) + 1]).unwrap();
    let lines = format!("{{\x1b[2J\n{}{}", save("chaco2:8", 10), save(CHACO, 11));
    let run = arcade.run("import absent huge -", lines);
    assert_eq!((run.status, &*run.out), (2, "1 new, 0 known, 2 refused.\n"));
    for cause in [
        "absent cannot be read",
        "over 16 MiB",
        "Line 1 is refused, because it is damaged.",
        "newer release",
    ] {
        assert!(run.err.contains(cause), "{run:?}");
    }
    assert_eq!(arcade.saved_codes(), [CHACO]);
}

#[test]
fn a_wrong_file_gets_one_message_and_many_bad_lines_get_a_few() {
    let (arcade, spreadsheet) = (Arcade::new(), "North,7\n".repeat(1000));
    let run = arcade.run("import", &*spreadsheet);
    assert_eq!((run.status, &*run.out), (2, "0 new, 0 known, 1000 refused.\n"));
    assert!(run.err.lines().count() == 1 && run.err.contains("not an export"), "{run:?}");

    let run = arcade.run("import", save(CHACO, 11) + &spreadsheet);
    assert_eq!((run.status, &*run.out), (2, "1 new, 0 known, 1000 refused.\n"));
    assert!(
        run.err.lines().count() == 6 && run.err.ends_with("995 more lines are refused.\n"),
        "{run:?}"
    );
}

#[test]
fn a_rival_that_would_drive_the_terminal_is_not_exported() {
    let arcade = Arcade::new();
    let line = save(CHACO, 10);
    arcade.plant("finished/sent.json", line.replace('}', r#","rival":"\u009b2J"}"#));
    assert_eq!(arcade.run("export", "").out, line);
}

#[test]
fn two_first_tries_on_a_seed_both_stay_first_tries() {
    let arcade = Arcade::new();
    let lines = save(&reign_after(1), 10) + &save(CHACO, 11);
    arcade.run("import", &*lines);
    let retries: Vec<_> = arcade.history().iter().map(|game| game["retry"].clone()).collect();
    assert_eq!(retries, [false, false]);
    assert_eq!(arcade.run("export", "").out, lines);
}

#[test]
fn resume_opens_your_own_game_for_a_card_that_ends_in_a_link_but_not_for_the_link_alone() {
    let arcade = Arcade::new();
    arcade.run("import", save(&reign_after(1), 10));
    let resume = |text: &str| {
        let mut command = arcade.command("resume");
        command.arg(text);
        crate::arcade::Run::of(command, "").code().to_owned()
    };
    let link = "https://example.org/file.php?id=12#chaco1:standard:8";
    let card = format!("Chaco Canyon, seed 8\n1004 revered, skill 0\n🟢🟢\n{link}");
    assert_eq!(resume(&card), "chaco1:standard:8:-46,2000,954");
    assert_eq!(resume(link), "chaco1:standard:8");
}

#[test]
fn resume_takes_a_card_and_rank_ignores_one() {
    let arcade = Arcade::new();
    let card = arcade.run(&format!("share {CHACO}"), "").out;
    let resume = || {
        let mut command = arcade.command("resume");
        command.arg(&card);
        crate::arcade::Run::of(command, "").err
    };
    assert!(resume().ends_with("Game code: chaco1:standard:8\n"));
    arcade.run("import", save(&reign_after(2), 10));
    assert!(resume().ends_with(&format!("Game code: {}\n", reign_after(2))));
    assert_eq!(arcade.run("rank", &*card).status, 1);
}

#[test]
fn two_imports_at_once_export_each_game_once() {
    let arcade = Arcade::new();
    let lines: String = (10..24).map(|hour| save(CHACO, hour)).collect();
    fs::write(arcade.home().join("games"), &lines).unwrap();
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| assert_eq!(arcade.run("import games", "").status, 0));
        }
    });
    assert_eq!(arcade.run("export", "").out, lines);

    // A sync tool, or an import that could not get the lock, leaves copies like this one.
    arcade.plant("finished/copy.json", save(CHACO, 10));
    assert_eq!(arcade.run("export", "").out, lines);
}
