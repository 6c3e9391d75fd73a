//! Benchmarks of starting, typing and animation.

use std::path::Path;
use std::thread;
use std::time::Duration;

use canyon_arcade::engine::chaco::{self, Part, Rules};
use canyon_arcade::engine::works;
use portable_pty::{CommandBuilder, PtySize};

use crate::running::Running;
use crate::table::{count_row, row, time_row};

pub const CANYON: &str = env!("CARGO_BIN_EXE_canyon");
const STARTS: usize = 101;
const KEYS: usize = 1001;
const IDLE: Duration = Duration::from_secs(5);
/// A screen is taken to be complete after this much silence, and a key's answer after `ANSWERED`.
pub const SETTLED: Duration = Duration::from_millis(60);
const ANSWERED: Duration = Duration::from_millis(3);

/// The other program, with its arguments.
pub struct Peer<'a> {
    pub words: Vec<String>,
    pub home: &'a Path,
}

impl Peer<'_> {
    fn start(&self) -> Option<Running> {
        let mut command = CommandBuilder::new(self.words.first()?);
        command.args(&self.words[1..]);
        command.env("HOME", self.home);
        Some(Running::start(command))
    }
}

pub fn starting(peer: &Peer) {
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for _ in 0..STARTS {
        ours.push(Running::start(canyon(peer.home, "")).response(SETTLED).last_byte());
        theirs.extend(peer.start().map(|peer| peer.response(SETTLED).last_byte()));
    }
    time_row("start to first frame", ours, theirs);
}

/// The programs take turns key by key, so that a busy moment on the machine affects them alike.
pub fn typing(peer: &Peer) {
    let mut programs = vec![
        form(peer.home, "chaco", 0),
        form(peer.home, "chaco", 9),
        form(peer.home, "works", 19),
    ];
    programs[2].send("f").response(SETTLED);
    programs.extend(peer.start().inspect(|peer| _ = peer.response(SETTLED)));
    let mut times = [const { Vec::new() }; 4];
    for _ in 0..KEYS {
        for (program, times) in programs.iter_mut().zip(&mut times) {
            times.push(program.send("5").response(ANSWERED).first_byte());
            program.send("\x7f").response(ANSWERED);
        }
    }
    let [year_one, year_ten, works, theirs] = times;
    time_row("key to first byte, year one", year_one, theirs.clone());
    time_row("key to first byte, year ten", year_ten, theirs.clone());
    time_row("key to first byte, Great Works' year ten", works, theirs);

    let (ours, theirs) = (&programs[2], programs.get(3));
    let mib = |program: &Running| program.resident_kib() as f64 / 1024.0;
    row("resident memory, year ten", mib(&programs[1]), theirs.map(mib), "MiB");
    row("resident memory, Great Works' year ten", mib(ours), None, "MiB");
    // This canyon has the most sets of works, and so the largest table for the planner.
    let largest = form(peer.home, "outliers --canyon gorge-pilgrims", 19);
    row("resident memory, gorge-pilgrims' year ten", mib(&largest), None, "MiB");

    let switches = ours.context_switches();
    thread::sleep(IDLE);
    count_row(&format!("wake-ups in {IDLE:?} idle"), (ours.context_switches() - switches) as usize);
    count_row(&format!("bytes in {IDLE:?} idle"), ours.unread_bytes());
}

/// Every digit of a whole reign as the advisor would type it, and of a slip before each answer.
pub fn bytes_for_a_digit(data: &Path) {
    let mut program = form(data, "--no-motion chaco", 0);
    let mut sizes = |keys: &str, silence| -> Vec<usize> {
        keys.chars()
            .map(|key| program.send(&key.to_string()).response(silence).bytes().len())
            .collect()
    };
    let (mut answers, mut slips) = (Vec::new(), Vec::new());
    for decision in advised_chaco(8).decisions() {
        for part in Part::ALL {
            slips.extend(sizes("55555", ANSWERED));
            sizes("\x15", ANSWERED);
            answers.extend(sizes(&decision[part].to_string(), ANSWERED));
            sizes("\r", SETTLED);
        }
    }
    answers.sort();
    count_row("bytes for a digit, median", answers[answers.len() / 2]);
    count_row("bytes for a digit, most", answers[answers.len() - 1]);
    count_row("bytes for a digit past a limit, most", slips.into_iter().max().unwrap());
}

/// The Enter that plays a year, which saves the move and works out the new likely score.
pub fn playing_a_year(data: &Path) {
    for (game, moves_a_year) in [("chaco", 1), ("works", 2)] {
        let (mut times, mut grades) = (Vec::new(), Vec::new());
        for _ in 0..3 {
            let mut program = form(data, &format!("--no-motion {game}"), 0);
            for made in 1..=10 * moves_a_year {
                program.send("ay").response(2 * SETTLED);
                let response = program.send("\r").response(3 * SETTLED);
                if made % moves_a_year == 0 {
                    times.push(response.first_byte());
                    grades.extend((game == "works").then(|| response.last_byte()));
                }
            }
        }
        time_row(&format!("Enter to a year's report, {game}, median"), times.clone(), Vec::new());
        time_row(
            &format!("Enter to a year's report, {game}, slowest"),
            Vec::from_iter(times.into_iter().max()),
            Vec::new(),
        );
        if let Some(slowest) = grades.into_iter().max() {
            time_row("Enter to a year's grade, works, slowest", vec![slowest], Vec::new());
        }
    }

    // The keys are already waiting when the game opens, so no earlier year has been evaluated.
    let last_move = |_| {
        let data = tempfile::tempdir_in(data).unwrap();
        let mut program = Running::start(canyon(
            data.path(),
            &format!("--no-motion resume {}", advised_works(8).rewound(19)),
        ));
        program.send("1\r").response(10 * SETTLED).last_byte()
    };
    time_row("last move of a reign just resumed", (0..5).map(last_move).collect(), Vec::new());
}

/// Advice on a work is the slow kind, because the coach plays out every work on offer.
pub fn asking_for_advice(data: &Path) {
    let mut times = Vec::new();
    for game in ["works", "outliers"] {
        let mut program = form(data, &format!("--no-motion {game}"), 0);
        for _ in 0..20 {
            times.push(program.send("a").response(3 * SETTLED).last_byte());
            program.send("y\r").response(3 * SETTLED);
        }
    }
    time_row("advice, slowest", Vec::from_iter(times.into_iter().max()), Vec::new());
}

/// Each move of a reign. A frame's time includes its share of the work of making the move.
pub fn moving(data: &Path) {
    let (mut bytes, mut frames) = (Vec::new(), Vec::new());
    let mut small =
        [("chaco", 10), ("works", 20)].map(|(game, moves)| (form(data, game, 0), moves));
    for (program, moves) in &mut small {
        for _ in 0..*moves {
            program.send("ay").response(SETTLED);
            bytes.push(program.send("\r").response(2 * SETTLED).bytes().len());
        }
    }
    count_row("bytes for a year's motion at 80x24, most", bytes.into_iter().max().unwrap());

    let size = PtySize { cols: 200, rows: 55, ..PtySize::default() };
    let mut large = Running::start_at(canyon(data, &format!("replay {}", advised_works(8))), size);
    large.response(SETTLED);
    for _ in 0..20 {
        let before = large.processor_time();
        let motion = large.send("\x1b[C").response(2 * SETTLED);
        frames.push((large.processor_time() - before) / motion.frames());
    }
    time_row(
        "a frame at 200x55, in the slowest motion",
        Vec::from_iter(frames.into_iter().max()),
        Vec::new(),
    );
}

pub fn canyon(data: &Path, words: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(CANYON);
    command.args(words.split_whitespace());
    command.env("CANYON_DATA_DIR", data);
    command
}

/// A `game` on seed 8, after so many of the advisor's `moves`.
fn form(data: &Path, game: &str, moves: usize) -> Running {
    // In a folder of its own the game is a first try, whatever was measured before it.
    let data = tempfile::tempdir_in(data).unwrap().keep();
    let mut program = Running::start(canyon(&data, &format!("{game} --seed 8")));
    program.response(SETTLED);
    // The game asks once whether to show advice, so that is answered here.
    program.send("\rayn").response(SETTLED);
    for _ in 0..moves {
        program.send("ay\r").response(2 * SETTLED);
    }
    program
}

pub fn advised_chaco(seed: i64) -> chaco::Game {
    let mut game = chaco::Game::new(Rules::Standard, seed);
    while game.decide(chaco::advise(game.nation())).is_ok() {}
    game
}

pub fn advised_works(seed: i64) -> works::Game {
    let mut game = works::Game::new(seed);
    while let Some(work) = works::advise_work(game.nation(), &game.offer(), game.is_fair()) {
        game.build(work).unwrap();
        game.decide(works::advise(game.nation())).unwrap();
    }
    game
}
