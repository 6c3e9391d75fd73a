//! Benchmarks of the slow jobs: thousands of saved games, whole reviews, and rankings.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use canyon_arcade::engine::chaco::{self, Decision, Rules};
use canyon_arcade::engine::works;
use tempfile::TempDir;

use crate::playing::{CANYON, SETTLED, advised_chaco, advised_works, canyon};
use crate::running::Running;
use crate::table::time_row;

const SAVES: i64 = 10_000;
const CANYONS: [&str; 5] =
    ["river-traders", "wash-masons", "woods-artisans", "mesa-pilgrims", "gorge-herders"];

/// Half of the saves are games of Chaco Canyon, and half are games of Great Works.
pub fn with_many_saves() {
    for (name, finished) in
        [("finished", 0..SAVES), ("unfinished", 0..0), ("finished but the oldest", 1..SAVES)]
    {
        let data = TempDir::new().unwrap();
        for (seed, index) in fair_seeds().zip(0..SAVES) {
            let (folder, years) =
                if finished.contains(&index) { ("finished", 10) } else { ("unfinished", 9) };
            let code = match index % 2 {
                0 => advised_chaco(seed).rewound(years).to_string(),
                _ => advised_works(seed).rewound(2 * years).to_string(),
            };
            let time = jiff::Timestamp::from_second(1_700_000_000 + index * 600).unwrap();
            let save = serde_json::json!({
                "version": 1, "code": code, "started_at": time, "played_at": time, "luck_known": false,
                "first_try": true, "advised": false, "skill": 0,
            });
            let name = time.strftime("%Y%m%dT%H%M%S%.9fZ-00000000.json").to_string();
            fs::create_dir_all(data.path().join(folder)).unwrap();
            fs::write(data.path().join(folder).join(name), save.to_string()).unwrap();
        }

        let (mut menu, mut history) = (Vec::new(), Vec::new());
        for _ in 0..21 {
            let mut program = Running::start(canyon(data.path(), ""));
            menu.push(program.response(SETTLED).first_frame());
            program.send("\x1b[Fkk").response(SETTLED);
            let table = program.send("\r").response(SETTLED);
            assert!(String::from_utf8_lossy(&table.bytes()).contains(&SAVES.to_string()));
            history.push(table.last_byte());
        }
        time_row(&format!("menu, {SAVES} {name}"), menu, Vec::new());
        time_row(&format!("History, {SAVES} {name}"), history, Vec::new());
        let years = years_among(data.path());
        time_row(&format!("a year, {SAVES} {name}, median"), years.clone(), Vec::new());
        let slowest = Vec::from_iter(years.into_iter().max());
        time_row(&format!("a year, {SAVES} {name}, slowest"), slowest, Vec::new());
    }
}

/// The Enter that plays each year of a new game, the first included, beside all these saves.
fn years_among(data: &Path) -> Vec<Duration> {
    let mut times = Vec::new();
    for (game, before_enter) in [("chaco", "m\rm\rm\rm"), ("outliers", "1\r")] {
        let mut program = Running::start(canyon(data, &format!("--no-motion {game} --seed 20008")));
        program.response(SETTLED);
        program.send("\r").response(SETTLED);
        for _ in 0..10 {
            program.send(before_enter).response(2 * SETTLED);
            times.push(program.send("\r").response(3 * SETTLED).first_byte());
        }
    }
    times
}

pub fn reviewing() {
    for (name, code) in [
        ("Chaco Canyon", own_chaco as fn(i64) -> String),
        ("Great Works", own_works),
        ("Outliers", own_outliers),
    ] {
        let times: Vec<_> =
            fair_seeds().take(60).map(|seed| time_of(&["review", &code(seed)])).collect();
        time_row(&format!("review of {name}, median"), times.clone(), Vec::new());
        time_row(
            &format!("review of {name}, slowest"),
            Vec::from_iter(times.into_iter().max()),
            Vec::new(),
        );
    }
}

pub fn ranking(home: &Path) {
    let file = home.join("class.txt");
    fs::write(
        &file,
        fair_seeds().take(1000).map(|seed| own_chaco(seed) + "\n").collect::<String>(),
    )
    .unwrap();
    time_row(
        "rank, 1000 reigns of Chaco Canyon",
        vec![time_of(&["rank", file.to_str().unwrap()])],
        Vec::new(),
    );
}

/// Every pick is the first on offer, so that most differ from the advisor's, as a student's would.
pub fn ranking_beside_reviewing(home: &Path) {
    let codes: Vec<_> = fair_seeds().take(30).map(first_picks_in_outliers).collect();
    let file = home.join("outliers.txt");
    fs::write(&file, codes.join("\n")).unwrap();
    let ranking = processor_time_of(&["rank", file.to_str().unwrap()]);
    let reviewing = codes.iter().map(|code| processor_time_of(&["review", code])).sum();
    time_row("processor, rank of 30 Outliers / their reviews", vec![ranking], vec![reviewing]);
}

fn processor_time_of(words: &[&str]) -> Duration {
    // These two fields count the time of all finished child processes, in hundredths of a second.
    let of_children = || {
        let stat = fs::read_to_string("/proc/self/stat").unwrap();
        let fields = stat.rsplit_once(')').unwrap().1.split_whitespace().skip(13).take(2);
        Duration::from_millis(10 * fields.map(|field| field.parse::<u64>().unwrap()).sum::<u64>())
    };
    let before = of_children();
    time_of(words);
    of_children() - before
}

fn first_picks_in_outliers(seed: i64) -> String {
    let mut game = works::Game::outliers(CANYONS[seed as usize % 5], seed).unwrap();
    while let Some(&work) = game.offer().first() {
        game.build(work).unwrap();
        game.decide(unlike(works::advise(game.nation()))).unwrap();
    }
    game.to_string()
}

fn time_of(words: &[&str]) -> Duration {
    let start = Instant::now();
    assert!(Command::new(CANYON).args(words).output().unwrap().status.success());
    start.elapsed()
}

fn fair_seeds() -> impl Iterator<Item = i64> {
    (1..).filter(|&seed| chaco::is_fair(seed))
}

/// A decision that differs a little from the advisor's. The advisor's own would need no simulating.
fn unlike(advice: Decision) -> Decision {
    Decision { plant: advice.plant.saturating_sub(1), ..advice }
}

fn own_chaco(seed: i64) -> String {
    let mut game = chaco::Game::new(Rules::Standard, seed);
    while game.decide(unlike(chaco::advise(game.nation()))).is_ok() {}
    game.to_string()
}

fn own_works(seed: i64) -> String {
    played_unlike_the_advisor(works::Game::new(seed))
}

fn own_outliers(seed: i64) -> String {
    played_unlike_the_advisor(works::Game::outliers(CANYONS[seed as usize % 5], seed).unwrap())
}

fn played_unlike_the_advisor(mut game: works::Game) -> String {
    while let Some(work) = works::advise_work(game.nation(), &game.offer(), game.is_fair()) {
        game.build(work).unwrap();
        game.decide(unlike(works::advise(game.nation()))).unwrap();
    }
    game.to_string()
}
