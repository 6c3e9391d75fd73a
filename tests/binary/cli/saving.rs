//! No game is ever lost.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Stdio};
use std::time::Duration;
use std::{fs, thread};

use canyon_arcade::engine::chaco;

use crate::arcade::{Arcade, CHACO, Run, reign_after, yearly_answers};

/// A plain game that is being saved, and whose input stays open.
struct Window {
    child: Child,
    out: BufReader<ChildStdout>,
}

impl Window {
    /// Returns once the game is loaded and its report for `year` is shown.
    fn open(arcade: &Arcade, words: &str, year: u32) -> Self {
        let mut command = arcade.command(words);
        command.arg("--save").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        let mut window = Self { out: BufReader::new(child.stdout.take().unwrap()), child };
        window.await_report(year);
        window
    }

    fn answer(&mut self, lines: &str) {
        self.child.stdin.as_mut().unwrap().write_all(lines.as_bytes()).unwrap();
    }

    fn await_report(&mut self, year: u32) {
        let mut lines = (&mut self.out).lines().map(Result::unwrap);
        assert!(lines.any(|line| line.contains(&format!("In the year {year},"))));
    }

    /// Returns the rest of the output.
    fn close(mut self) -> String {
        drop(self.child.stdin.take());
        let mut rest = String::new();
        self.out.read_to_string(&mut rest).unwrap();
        self.child.wait().unwrap();
        rest
    }
}

fn sorted(mut codes: Vec<String>) -> Vec<String> {
    codes.sort();
    codes
}

#[test]
fn scripts_and_games_with_no_move_leave_no_trace() {
    let arcade = Arcade::new();
    arcade.run("chaco --seed 8", yearly_answers().concat());
    arcade.run("nearly --no-save", "5\n17\n");
    arcade.run("--save chaco --seed 8", "0\n46\n2000\n");
    assert!(!arcade.data().exists());
}

#[test]
fn each_year_is_saved_before_it_is_shown_and_in_one_file() {
    let arcade = Arcade::new();
    let mut window = Window::open(&arcade, "chaco --seed 8", 1000);
    for (years, answers) in (1..).zip(yearly_answers()) {
        window.answer(&answers);
        window.await_report(1000 + years);
        assert_eq!(arcade.saved_codes(), [reign_after(years as usize)]);
        assert_eq!(arcade.files().len(), 1);
    }
    window.close();
}

#[test]
fn kill_9_at_any_moment_loses_no_result_that_was_shown() {
    for attempt in 0..120 {
        let arcade = Arcade::new();
        let mut window = Window::open(&arcade, "chaco --seed 8", 1000);
        let year_seen = 1 + attempt % 9;
        window.answer(&yearly_answers().concat());
        window.await_report(1000 + year_seen);
        // The pause only moves the kill to another instant of the years that follow.
        thread::sleep(Duration::from_micros((attempt / 9 * 15).into()));
        window.child.kill().unwrap();
        let years_shown = year_seen as usize + window.close().matches("In the year").count();

        let [code] = &arcade.saved_codes()[..] else { panic!("{:?}", arcade.files()) };
        let years_saved = code.parse::<chaco::Game>().unwrap().decisions().len();
        assert!(years_saved >= years_shown && *code == reign_after(years_saved), "{code}");
    }
}

#[test]
fn twenty_copies_at_once_lose_nothing() {
    let arcade = Arcade::new();
    let mut windows: Vec<_> =
        (0..20).map(|_| Window::open(&arcade, "chaco --seed 8", 1000)).collect();
    for answers in yearly_answers() {
        windows.iter_mut().for_each(|window| window.answer(&answers));
    }
    assert!(windows.into_iter().all(|window| window.close().contains("Score: 1004")));
    assert_eq!(arcade.saved_codes(), [CHACO; 20]);
}

#[test]
fn copies_that_resume_one_game_and_choose_differently_are_all_kept() {
    for _ in 0..10 {
        let arcade = Arcade::new();
        arcade.run("--save chaco --seed 8", yearly_answers()[0].clone());
        let mut windows: Vec<_> = (0..4).map(|_| Window::open(&arcade, "resume", 1001)).collect();
        for (plant, window) in windows.iter_mut().enumerate() {
            window.answer(&format!("0\n0\n2020\n{plant}\n"));
        }
        assert!(windows.into_iter().all(|window| window.close().contains("In the year 1002")));
        let expected = [0, 1, 2, 3].map(|plant| format!("{}:0,2020,{plant}", reign_after(1)));
        assert_eq!(sorted(arcade.saved_codes()), expected);
    }
}

#[test]
fn two_copies_are_one_entry_until_they_diverge() {
    let (arcade, answers) = (Arcade::new(), yearly_answers());
    arcade.run("--save chaco --seed 8", answers[0].clone());
    let [mut ahead, mut behind] = [(); 2].map(|()| Window::open(&arcade, "resume", 1001));
    ahead.answer(&answers[1..4].concat());
    ahead.close();
    behind.answer(&answers[1]);
    behind.await_report(1002);
    assert_eq!(arcade.saved_codes(), [reign_after(4)]);

    behind.answer("0\n0\n2040\n0\n");
    behind.close();
    assert_eq!(arcade.saved_codes(), [reign_after(2) + ":0,2040,0", reign_after(4)]);
}

#[test]
fn a_bad_file_is_left_skipped_and_mentioned_and_the_rest_open() {
    let arcade = Arcade::new();
    arcade.run("--save chaco --seed 8", yearly_answers()[0].clone());
    let good = fs::read_to_string(&arcade.files()[0]).unwrap();
    let bad_files = [
        (good[..40].to_owned(), "damaged"),
        (String::new(), "damaged"),
        (good.replace("954", "955"), "damaged"),
        (good.replace("chaco1", r"\u001b[2J"), "damaged"),
        (good.clone() + &" ".repeat(64 * 1024), "over 64 KiB"),
        (r#"{"version":2,"game":{}}"#.to_owned(), "newer release"),
        (good.replace("chaco1", "chaco2"), "newer release"),
    ];
    let name = |index| format!("unfinished/9999-{index}.json");
    for (index, (contents, _)) in bad_files.iter().enumerate() {
        arcade.plant(name(index), contents);
    }

    let resumed = arcade.run("--save resume", yearly_answers()[1..].concat());
    let listed = arcade.run("history", "");
    for run in [resumed, listed] {
        assert!(run.status == 0 && run.out.contains(CHACO), "{run:?}");
        for (index, (contents, cause)) in bad_files.iter().enumerate() {
            let is_mention = |line: &str| line.contains(&format!("-{index}.json: it"));
            assert!(run.err.lines().any(|line| is_mention(line) && line.contains(cause)));
            assert_eq!(fs::read_to_string(arcade.data().join(name(index))).unwrap(), *contents);
        }
    }
}

#[cfg(unix)]
#[test]
fn a_named_pipe_a_folder_and_a_dead_link_among_the_saves_are_skipped() {
    let arcade = Arcade::new();
    arcade.run("--save chaco --seed 8", yearly_answers()[0].clone());
    let shelf = arcade.data().join("unfinished");
    assert!(
        std::process::Command::new("mkfifo").arg(shelf.join("pipe")).status().unwrap().success()
    );
    fs::create_dir(shelf.join("folder")).unwrap();
    std::os::unix::fs::symlink("nowhere", shelf.join("link")).unwrap();
    for command in ["history", "resume"] {
        let run = arcade.run(command, "");
        assert!(run.err.matches("Skipped").count() == 3 && run.out.contains("1001"), "{run:?}");
    }
}

fn assert_played_on_with_one_notice(run: &Run) {
    let unsaved = Arcade::new().run("chaco --seed 8", yearly_answers().concat());
    assert_eq!((run.status, &run.out), (0, &unsaved.out));
    assert_eq!(run.err.matches("not being saved").count(), 1, "{}", run.err);
}

#[test]
fn play_goes_on_where_the_folder_cannot_be_made() {
    let arcade = Arcade::new();
    fs::write(arcade.data(), "a file is in the way").unwrap();
    assert_played_on_with_one_notice(
        &arcade.run("--save chaco --seed 8", yearly_answers().concat()),
    );
}

/// A limit of zero on the size of files makes every write fail, as a full disk does.
#[cfg(unix)]
#[test]
fn play_goes_on_with_a_full_disk_and_the_last_save_survives() {
    let arcade = Arcade::new();
    arcade.run("--save chaco --seed 8", yearly_answers()[0].clone());
    let mut command = std::process::Command::new("sh");
    command.args(["-c", "ulimit -f 0; exec \"$0\" --save resume"]);
    command.arg(crate::arcade::CANYON).env("CANYON_DATA_DIR", arcade.data());
    assert_played_on_with_one_notice(&Run::of(command, yearly_answers()[1..].concat()));
    assert_eq!((arcade.saved_codes(), arcade.files().len()), (vec![reign_after(1)], 1));
}

#[cfg(target_os = "linux")]
#[test]
fn by_default_games_go_to_the_platforms_data_folder_and_nowhere_else() {
    let arcade = Arcade::new();
    let mut command = arcade.command("--save nearly");
    command.env_remove("CANYON_DATA_DIR").env_remove("XDG_DATA_HOME").env("HOME", arcade.home());
    Run::of(command, "5\n17\n");
    let [file] = &arcade.files()[..] else { panic!("{:?}", arcade.files()) };
    assert!(file.starts_with(arcade.home().join(".local/share/canyon-arcade")));
    for folder in file.ancestors().skip(1).take(4) {
        let mode =
            std::os::unix::fs::PermissionsExt::mode(&folder.metadata().unwrap().permissions());
        assert_eq!(mode & 0o777, 0o700, "{folder:?}");
    }
}
