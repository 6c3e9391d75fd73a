//! Who `canyon rank` takes each code to be from. Nobody is merged or left out in silence.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde_json::Value;

use super::forms::{column, rank};
use crate::arcade::{CHACO, Run, TRADERS, reign_after};

fn places(run: &Run) -> usize {
    column(run, "place").iter().filter(|place| *place != "null").count()
}

#[test]
fn every_class_has_its_right_names_rows_and_places() {
    for line in include_str!("../../codes/classes/expected.jsonl").lines() {
        let expected: Value = serde_json::from_str(line).unwrap();
        let run = rank(&[&format!("../classes/{}", expected["file"].as_str().unwrap())], "");
        let mut names = column(&run, "name");
        names.sort();
        let found = [
            ("places", Value::from(places(&run))),
            ("rows", names.len().into()),
            ("names", names.into()),
        ];
        for (field, found) in found {
            assert!(expected.get(field).is_none_or(|right| *right == found), "{line}: {run:?}");
        }
        for name in expected["standard_error_names"].as_array().into_iter().flatten() {
            assert!(run.err.contains(name.as_str().unwrap()), "{line}: {run:?}");
        }
    }
}

#[test]
fn the_first_rule_that_applies_gives_the_name() {
    for (headings, name) in [
        ("Family name;Full name;given_name", "c a"),
        ("Name;First name;Surname", "b c"),
        ("Surname;Name;Your name", "b a"),
        ("Team name;Name;Mark", "b"),
        ("Last name;What is your full name?;Student", "b"),
        ("Name (first and last);Mark;Time", "a"),
        ("Username;Dein Name;Tournament", "b"),
        ("Team name;Teacher name;Username", "c"),
        ("Team name;Teacher name;Mark", "a b c"),
    ] {
        let run = rank(&[], format!("{headings};Code\na;b;c;{CHACO}\n"));
        assert_eq!(column(&run, "name"), [name], "{headings}");
    }
    for (flag, name) in [("Q2", "b"), ("q1", "a"), ("nombre", "c")] {
        let run = rank(
            &["--name", flag],
            format!("Q1;Q2;3. Nombre (y apellido);Name;Code\na;b;c;d;{CHACO}"),
        );
        assert_eq!(column(&run, "name"), [name], "{flag}");
    }
}

#[test]
fn two_rows_are_one_students_by_an_address_an_id_or_an_uncontradicted_name() {
    for (headings, first, second, is_one_student) in [
        ("E-mail;Student ID;Name", "a@x.org;1;North", "A@x.org;2;N.", true),
        ("Username;Student ID;Name", "a@x.org;1;North", "b@x.org;1;North", true),
        ("Email;Student ID;Name", "a@x.org;1;North", ";2;North", false),
        ("Student ID;Name", "N/A;North", "N/A;South", false),
        ("Student ID;Name", "N/A;North", "n/a;North", true),
        ("Student ID;Name", "N/A;North", "1;North", false),
        ("Student ID;Name", "0015;North", "15;North", true),
        ("Student ID;SIS ID;Name", "1;2;North", "2;1;South", false),
        ("Correo;Name", "a@x.org;North", ";North", true),
        ("Email;Name", "a@x.org;North", ";South", false),
        ("Email;Name", "a@x.org;North", ";North", true),
        ("Email;Name", "anonymous;North", "anonymous;South", false),
        ("Username;Name", "n1;North", "n2;North", true),
        ("Student number;Name", "1;North", "1;N.", true),
        ("Name;ID", "North;1", "North;2", false),
        ("Name;ID", "North;1", "North;", true),
        ("ID;Name", "1;North", "2;North", true),
        ("Class name;Your name", "7A;North", "7B;NORTH ", true),
        ("Correo;Name", "a@x.org;North", "b@x.org;North", false),
        ("Teacher email;Name", "t@x.org;North", "t@x.org;South", false),
        ("Clase;Nombre", "7B;Norte", "7B;Norte", false),
    ] {
        let run = rank(&[], format!("{headings};Code\n{first};{CHACO}\n{second};{CHACO}\n"));
        assert_eq!(run.out.contains("resubmitted"), is_one_student, "{headings}: {run:?}");
        assert_eq!(run.out.contains("duplicate"), !is_one_student, "{headings}: {run:?}");
        let merged = run.err.lines().find(|line| line.contains("as one student"));
        assert_eq!(merged.is_some(), is_one_student, "{headings}: {run:?}");
        assert!(merged.is_none_or(|line| line.contains("stdin:2 (North), stdin:3 (")), "{run:?}");
    }
}

#[test]
fn a_row_that_could_be_from_either_of_two_namesakes_stands_alone_in_any_order() {
    let mut rows =
        ["North;a@x.org;", "North;a@x.org;1", "N.;;1", "North;b@x.org;", "North;;", "North;;"];
    for seed in 0..12 {
        rows.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        let table = rows.map(|row| format!("{row};{CHACO}\n")).concat();
        let run = rank(&[], format!("Name;Email;Student ID;Code\n{table}"));
        assert_eq!(run.out.matches("resubmitted").count(), 3, "{run:?}");
        for (number, row) in (2..).zip(rows) {
            let notice = format!("stdin:{number}: Several students are called North");
            assert_eq!(run.err.contains(&notice), row == "North;;", "{run:?}");
        }
    }
}

#[test]
fn namesakes_are_told_apart_in_every_format_by_the_rows_that_a_spreadsheet_shows() {
    let table = format!(
        "Name,Email,Remark,Code\nNorth,a@x.org,\"two\n\nlines\",\"{CHACO}\"\n\nNorth,b@x.org,,\"{CHACO}\"\n"
    );
    for command in ["rank", "rank --csv", "rank --json"] {
        let run = crate::arcade::Arcade::new().run(command, &*table);
        assert!(run.out.contains("from stdin:2") && run.out.contains("from stdin:4"), "{run:?}");
    }
}

#[test]
fn a_phones_apostrophe_makes_no_second_student() {
    assert!(
        rank(&[], format!("Name;Code\nO'North;{CHACO}\nO’North;{CHACO}\n"))
            .out
            .contains("resubmitted")
    );
}

#[test]
fn codes_with_only_labels_each_get_a_place_and_a_notice() {
    let rows = format!("Name;Code\nNorth;{CHACO}\nNorth;x;{CHACO}\nNorth;x;{CHACO}\n");
    let run = rank(&["../classes/same-words.txt", "-"], rows);
    assert!(!run.out.contains("resubmitted") && places(&run) == 5, "{run:?}");
    let notices: Vec<_> = run.err.lines().filter(|line| line.contains("only a label")).collect();
    assert!(matches!(notices[..], [one] if one.contains("same-words.txt:")), "{run:?}");
    for row in ["stdin:3", "stdin:4"] {
        assert!(run.err.contains(&format!("{row}: This row has more cells")), "{run:?}");
    }
}

#[test]
fn only_the_game_that_a_row_has_twice_loses_its_place() {
    let other = reign_after(2);
    let run = rank(&[], format!("Name;A;B;C;D\nNorth;{CHACO};{TRADERS};{other};{CHACO}\n"));
    assert_eq!(column(&run, "game"), ["chaco", "works", "chaco"]);
    assert_eq!(column(&run, "place"), ["null", "1", "null"]);
    assert!(
        run.err.contains("stdin:2: North sent several") && !run.out.contains("resubmitted"),
        "{run:?}"
    );
}

#[test]
fn a_student_called_student_1_is_no_heading_and_a_code_in_a_heading_is_pointed_out() {
    let run = rank(&[], "Student 1,mine is nearly1:1:9\nStudent 2,nearly1:2:9\n");
    assert_eq!(column(&run, "seed"), ["1", "2"]);
    let run = rank(&[], "Your name,Paste a code such as nearly1:1:9\nNorth,nearly1:2:9\n");
    assert_eq!(column(&run, "name"), ["North"]);
    assert!(run.err.contains("stdin:1: This row is read as a heading"), "{run:?}");
}

/// A file, and the line on which each of its codes begins. Each code has a seed of its own.
struct RandomFile {
    text: String,
    codes: Vec<(usize, String)>,
}

impl RandomFile {
    const HEADINGS: [&str; 9] =
        ["Name", "Your name", "Surname", "First name", "Email", "ID", "Student", "Nombre", "Mark"];
    const WORDS: [&str; 11] = [
        "North",
        "South",
        "Student 1",
        "Name",
        "my name is North",
        "what is your name",
        "a@x.org",
        "7",
        "",
        "here, look",
        "two\nlines",
    ];

    fn new(random: &mut Xoshiro256PlusPlus) -> Self {
        let mut file = Self { text: String::new(), codes: Vec::new() };
        let delimiter = *[",", ";", "\t", ", ", ": "].choose(random).unwrap();
        let (width, is_quoted) = (random.random_range(1..5), random.random_bool(0.5));
        let line = |cells: Vec<String>| {
            let cell = |cell: String| if is_quoted { format!("\"{cell}\"") } else { cell };
            cells.into_iter().map(cell).collect::<Vec<_>>().join(delimiter) + "\n"
        };
        for _ in 0..random.random_range(0..3) {
            let headings = Self::HEADINGS.sample(random, width + 1);
            file.text += &line(headings.map(|&heading| heading.to_owned()).collect());
        }
        for _ in 0..random.random_range(1..7) {
            let cells = if random.random_bool(0.8) { width } else { random.random_range(0..6) };
            let mut cells: Vec<_> =
                (0..cells).map(|_| (*Self::WORDS.choose(random).unwrap()).to_owned()).collect();
            let mut codes = Vec::new();
            for _ in 0..*[0, 1, 1, 1, 2].choose(random).unwrap() {
                let seed = 100 + file.codes.len() + codes.len();
                let forms = [
                    format!("nearly1:{seed}:100"),
                    format!("works1:{seed}:storey:-50,2000,950:storey"),
                ];
                let code = forms.choose(random).unwrap().clone();
                cells.push(format!("{}{code}", ["", "", "mine is "].choose(random).unwrap()));
                codes.push(code);
            }
            cells.shuffle(random);
            let first_line = file.text.lines().count() + 1;
            file.codes.extend(codes.into_iter().map(|code| (first_line, code)));
            file.text += &line(cells);
        }
        file
    }
}

#[test]
fn every_code_in_an_answer_is_in_the_output_or_in_a_notice() {
    let (mut listed, mut tables) = (0, 0);
    for seed in 0..400 {
        let RandomFile { text, codes } =
            RandomFile::new(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        let run = rank(&[], &*text);
        let found = if run.out.is_empty() { Vec::new() } else { column(&run, "code") };
        // Noise can run into a code. Its row is then in the output, with the cause of the refusal.
        let mut refusals = found.iter().filter(|code| *code == "null");
        for (line, code) in &codes {
            let is_listed = found.iter().any(|found| found.starts_with(code));
            let is_in_notice =
                run.err.contains(&format!("stdin:{line}: This row is read as a heading"));
            assert!(
                is_listed || is_in_notice || refusals.next().is_some(),
                "{code} in:\n{text}\n{run:?}"
            );
            listed += usize::from(is_listed);
        }
        tables += usize::from(run.err.contains("the names are"));
    }
    assert!(listed > 1000 && (80..320).contains(&tables), "{listed} and {tables}");
}
