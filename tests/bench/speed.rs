//! How fast the release binary is, beside another terminal program: `cargo bench -- PROGRAM`.
//!
//! That program's first screen must echo a digit and take a backspace. Linux only, since memory
//! and wake-ups are read from `/proc`. `docs/performance.md` has the method and the figures.
#![allow(clippy::unwrap_used, reason = "a benchmark that cannot measure should stop")]

mod running;

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use canyon_arcade::engine::chaco::{self, Game, Part, Rules};
use portable_pty::CommandBuilder;
use running::Running;
use tempfile::TempDir;

const CANYON: &str = env!("CARGO_BIN_EXE_canyon");
const STARTS: usize = 101;
const KEYS: usize = 1001;
const SAVES: i64 = 10_000;
const IDLE: Duration = Duration::from_secs(5);
/// The silences that end a screen, and the answer to a key.
const SETTLED: Duration = Duration::from_millis(60);
const ANSWERED: Duration = Duration::from_millis(3);

/// The other program, with its arguments.
struct Peer<'a> {
    words: Vec<String>,
    home: &'a Path,
}

impl Peer<'_> {
    fn start(&self) -> Option<Running> {
        let mut command = CommandBuilder::new(self.words.first()?);
        command.args(&self.words[1..]);
        command.env("HOME", self.home);
        Some(Running::start(command))
    }
}

fn main() {
    let home = TempDir::new().unwrap();
    let words: Vec<_> = env::args().skip(1).filter(|word| word != "--bench").collect();
    if words.is_empty() {
        println!("No peer is named, so there are no ratios. Name one: cargo bench -- PROGRAM\n");
    }
    let peer = Peer { words, home: home.path() };
    println!("{:<46}{:>12}{:>12}{:>8}", "", "canyon", "peer", "ratio");
    starting(&peer);
    typing(&peer);
    bytes_for_a_digit(home.path());
    with_many_saves("finished", chaco::YEARS_IN_TERM);
    with_many_saves("unfinished", chaco::YEARS_IN_TERM - 1);
    reviewing();
    row("release binary", fs::metadata(CANYON).unwrap().len() as f64 / 1e6, None, "MB");
}

fn starting(peer: &Peer) {
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for _ in 0..STARTS {
        ours.push(canyon(peer.home, &[]).response(SETTLED).last_byte());
        theirs.extend(peer.start().map(|peer| peer.response(SETTLED).last_byte()));
    }
    time_row("start to first frame", ours, theirs);
}

/// The programs take turns key by key, so that they share the machine's moods.
fn typing(peer: &Peer) {
    let mut programs = vec![form(peer.home, 0), form(peer.home, 9)];
    programs.extend(peer.start().inspect(|peer| _ = peer.response(SETTLED)));
    let mut times = [const { Vec::new() }; 3];
    for _ in 0..KEYS {
        for (program, times) in programs.iter_mut().zip(&mut times) {
            times.push(program.send("5").response(ANSWERED).first_byte());
            program.send("\x7f").response(ANSWERED);
        }
    }
    let [year_one, year_ten, theirs] = times;
    time_row("key to first byte, year one", year_one, theirs.clone());
    time_row("key to first byte, year ten", year_ten, theirs);

    let (ours, theirs) = (&programs[1], programs.get(2));
    let mib = |program: &Running| program.resident_kib() as f64 / 1024.0;
    row("resident memory, year ten", mib(ours), theirs.map(mib), "MiB");

    let switches = ours.context_switches();
    thread::sleep(IDLE);
    count_row(&format!("wake-ups in {IDLE:?} idle"), (ours.context_switches() - switches) as usize);
    count_row(&format!("bytes in {IDLE:?} idle"), ours.unread_bytes());
}

/// Every digit of a whole term as the advisor would type it, and of a slip before each answer.
fn bytes_for_a_digit(data: &Path) {
    let mut program = form(data, 0);
    let mut sizes = |keys: &str| -> Vec<usize> {
        keys.chars()
            .map(|key| program.send(&key.to_string()).response(ANSWERED).bytes().len())
            .collect()
    };
    let (mut answers, mut slips) = (Vec::new(), Vec::new());
    for decision in advised(8).decisions() {
        for part in Part::ALL {
            slips.extend(sizes("55555"));
            sizes("\x15");
            answers.extend(sizes(&decision[part].to_string()));
            sizes("\r");
        }
    }
    answers.sort();
    count_row("bytes for a digit, median", answers[answers.len() / 2]);
    count_row("bytes for a digit, most", answers[answers.len() - 1]);
    count_row("bytes for a digit past a limit, most", slips.into_iter().max().unwrap());
}

fn with_many_saves(folder: &str, years: usize) {
    let (data, empty) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    fs::create_dir(data.path().join(folder)).unwrap();
    for (seed, index) in fair_seeds().zip(0..SAVES) {
        let time = jiff::Timestamp::from_second(1_700_000_000 + index * 600).unwrap();
        let code = advised(seed).rewound(years).to_string();
        let save = serde_json::json!({
            "version": 1, "code": code, "started_at": time, "played_at": time, "luck_known": false,
        });
        let name = time.strftime("%Y%m%dT%H%M%S%.9fZ-00000000.json").to_string();
        fs::write(data.path().join(folder).join(name), save.to_string()).unwrap();
    }

    let (mut menu, mut empty_menu, mut history) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..STARTS / 3 {
        empty_menu.push(canyon(empty.path(), &[]).response(SETTLED).first_frame());
        let mut program = canyon(data.path(), &[]);
        menu.push(program.response(SETTLED).first_frame());
        program.send("\x1b[Fkk").response(SETTLED);
        let table = program.send("\r").response(SETTLED);
        assert!(String::from_utf8_lossy(&table.bytes()).contains(&SAVES.to_string()));
        history.push(table.last_byte());
    }
    time_row(&format!("menu, {SAVES} {folder} games (peer: none)"), menu, empty_menu);
    time_row(&format!("History, {SAVES} {folder} games"), history, Vec::new());
}

fn reviewing() {
    let review = |seed| {
        let mut command = Command::new(CANYON);
        command.args(["review", &advised(seed).to_string()]);
        let start = Instant::now();
        assert!(command.output().unwrap().status.success());
        start.elapsed()
    };
    let times: Vec<_> = fair_seeds().take_while(|&seed| seed <= 2000).map(review).collect();
    time_row("whole review, median", times.clone(), Vec::new());
    time_row("whole review, slowest", Vec::from_iter(times.into_iter().max()), Vec::new());
}

fn canyon(data: &Path, words: &[&str]) -> Running {
    let mut command = CommandBuilder::new(CANYON);
    command.args(words);
    command.env("CANYON_DATA_DIR", data);
    Running::start(command)
}

/// Chaco Canyon's form, after `years` of seed 8.
fn form(data: &Path, years: usize) -> Running {
    let mut program = canyon(data, &["chaco", "--seed", "8"]);
    program.response(SETTLED);
    program.send(&format!("\r{}", "ay\r".repeat(years))).response(SETTLED);
    program
}

fn fair_seeds() -> impl Iterator<Item = i64> {
    (1..).filter(|&seed| chaco::is_fair(seed))
}

fn advised(seed: i64) -> Game {
    let mut game = Game::new(Rules::Standard, seed);
    while game.decide(chaco::advise(game.nation())).is_ok() {}
    game
}

fn time_row(name: &str, ours: Vec<Duration>, theirs: Vec<Duration>) {
    let median = |mut times: Vec<Duration>| {
        times.sort();
        times.get(times.len() / 2).map(|time| time.as_secs_f64() * 1e3)
    };
    row(name, median(ours).unwrap(), median(theirs), "ms");
}

fn count_row(name: &str, count: usize) {
    println!("{name:<46}{count:>8}");
}

fn row(name: &str, ours: f64, theirs: Option<f64>, unit: &str) {
    let beside = theirs.map(|theirs| format!("{theirs:>8.3} {unit:<3}{:>7.2}×", ours / theirs));
    println!("{name:<46}{ours:>8.3} {unit:<3}{}", beside.unwrap_or_default());
}
