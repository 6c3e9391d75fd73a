//! `canyon rank` on the exports of online forms.

use serde_json::Value;

use crate::arcade::{Arcade, CHACO, Run, reign_after};

pub fn rank(arguments: &[&str], input: impl Into<Vec<u8>>) -> Run {
    let arcade = Arcade::new();
    let mut command = arcade.command("rank --json");
    command.args(arguments).current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/codes/forms"));
    Run::of(command, input)
}

pub fn column(run: &Run, field: &str) -> Vec<String> {
    let rows: Vec<Value> = serde_json::from_str(&run.out).unwrap();
    rows.iter().map(|row| row[field].to_string().replace('"', "")).collect()
}

#[test]
fn every_row_of_each_form_is_ranked_or_named() {
    for line in include_str!("../../codes/forms/expected.tsv").lines().skip(1) {
        let [file, flag, ranked, named] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let run = if flag.is_empty() { rank(&[file], "") } else { rank(&[file, flag], "") };
        assert_eq!(column(&run, "name").join("; "), ranked, "{run:?}");
        let mut notices = run.err.lines().filter(|line| !line.contains("as one student"));
        assert!(notices.next().unwrap().contains("from the column"), "{run:?}");
        let students: Vec<_> = named.split("; ").filter(|name| !name.is_empty()).collect();
        assert_eq!(notices.clone().count(), students.len(), "{run:?}");
        assert!(notices.zip(students).all(|(notice, name)| notice.contains(name)), "{run:?}");
    }
}

#[test]
fn every_student_has_a_row_and_a_place_or_is_named() {
    for line in include_str!("../../codes/people/expected.tsv").lines().skip(1) {
        let [file, placed, named] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let run = rank(&[&format!("../people/{file}")], "");
        let mut names = column(&run, "name");
        for student in placed.split("; ") {
            names.remove(names.iter().position(|name| name.ends_with(student)).expect(student));
        }
        assert!(names.is_empty() && !column(&run, "place").contains(&"null".into()), "{run:?}");
        assert!(!run.out.contains("resubmitted"), "{run:?}");
        let absent: Vec<_> = run.err.lines().skip(1).collect();
        assert_eq!(absent.len(), usize::from(!named.is_empty()), "{run:?}");
        assert!(absent.iter().all(|notice| notice.contains(named)), "{run:?}");
    }
}

#[test]
fn each_half_of_an_evenly_split_class_has_its_own_places() {
    let run = rank(&["../people/two-seeds.csv"], "");
    assert_eq!(column(&run, "seed"), ["8", "8", "33", "33"]);
    assert_eq!(column(&run, "place"), ["1", "2", "1", "2"]);
    assert!(run.err.contains("split evenly between 2"), "{run:?}");
}

#[test]
fn the_same_code_is_a_resubmission_under_one_name_and_a_duplicate_under_two() {
    assert_eq!(
        column(&rank(&["your-name.csv"], ""), "notes"),
        ["[advisor]", "[resubmitted]", "[resubmitted]"]
    );
    let code = reign_after(1);
    let run = rank(&[], format!("Name;Code\nNorth;forgot\nnorth;{code}\nSouth;{code}\n"));
    assert_eq!(
        column(&run, "notes"),
        ["[unfinished,duplicate,resubmitted]", "[unfinished,duplicate]"]
    );
}

#[test]
fn a_share_card_is_explained_whether_it_ends_in_a_command_or_a_link() {
    for end in ["canyon chaco --seed 8", "https://example.org/canyon.html#chaco1:standard:8"] {
        let card = format!("Chaco Canyon, seed 8\n791 respected, skill -100\n{end}");
        let run =
            rank(&[], format!("Full name,Code\nNorth,\"{card}\"\nSouth,\"{CHACO}\"\n,late\n"));
        assert_eq!(column(&run, "name"), ["South"]);
        for text in [
            ":2: North sent a share card, which holds no moves",
            "the c key",
            ":4: Somebody has no",
        ] {
            assert!(run.err.contains(text), "{run:?}");
        }
    }
}

#[test]
fn the_headings_are_listed_when_no_column_of_names_is_found() {
    let headings = "\"Marca temporal\", \"Nombre completo\", \"Código\".";
    let run = rank(&["spanish.csv"], "");
    assert!(run.status == 0 && run.err.contains(headings) && run.err.contains("--name"), "{run:?}");
    assert!(run.err.contains("spanish.csv:4: Somebody has no game code"), "{run:?}");
    let run = rank(&["spanish.csv", "--name", "Apellido"], "");
    assert!(run.status == 2 && run.out.is_empty() && run.err.contains(headings), "{run:?}");
}

#[test]
fn repeated_names_are_joined_in_the_order_given() {
    let table =
        format!("Apellido;Nombre;Juega a canyon.html#chaco1:standard:8\nUno;Equipo;{CHACO}\n");
    assert_eq!(
        column(&rank(&["--name", "nombre", "--name", "APELLIDO"], &*table), "name"),
        ["Equipo Uno"]
    );
    assert_eq!(column(&rank(&[], table), "name"), ["Uno Equipo"]);
}

#[test]
fn a_list_or_a_letter_is_not_taken_for_a_table() {
    let code = reign_after(2);
    for (text, rows) in [
        (format!("Name game,{code}\nSouth,{code}\n"), 2),
        (format!("North,works1:8\nSouth,{code}\n"), 2),
        (format!("North,chaco1:standard:8:151,0,0\nSouth,{code},a,b\n"), 2),
        (format!("Hello, my name is North\n{code}\nThanks\n"), 1),
        ("25/12, 10:31 - North: nearly1:5:17\n25/12, 10:32 - South: nearly1:5:18\n".to_owned(), 2),
    ] {
        let run = rank(&[], &*text);
        assert!(
            column(&run, "name").len() == rows && run.err.contains("only a label"),
            "{text}: {run:?}"
        );
    }
}

#[test]
fn a_missing_name_is_pointed_out() {
    let run = rank(&[], format!("Time;Name;Code\n9:01;North;{CHACO}\n9:03;;{CHACO}\n"));
    assert_eq!(column(&run, "name"), ["North", "stdin:3"]);
    assert!(run.err.contains("has no name"), "{run:?}");
}

#[test]
fn a_row_that_swallows_the_next_is_pointed_out() {
    let run = rank(&[], format!("Name,Code\nNorth,\"{CHACO}\nSouth,{}\n", reign_after(1)));
    assert!(
        run.err.contains("stdin:2: ") && run.err.contains("several different codes"),
        "{run:?}"
    );
}

#[test]
fn a_workbook_is_called_one() {
    for start in [&b"PK\x03\x04\x14\x00\xff"[..], b"\xd0\xcf\x11\xe0\xa1\xb1"] {
        let run = rank(&[], start);
        assert!(run.err.contains("Excel workbook") && run.err.contains("\"CSV UTF-8\""), "{run:?}");
        assert_eq!(run.status, 1);
    }
}

#[test]
fn the_table_gives_places_by_skill_or_by_score_and_explains_skill() {
    let arcade = Arcade::new();
    let review = arcade.json(&format!("review {CHACO} --json"));
    let (lucky, unfinished) = (review["best"]["code"].as_str().unwrap(), reign_after(3));
    let input = format!(
        "Name;Code\nA;{lucky}\nB;{CHACO}\nB;{CHACO}\nC;{CHACO}\nC;{lucky}\nD;{unfinished}\n"
    );
    for (flags, expected) in [("", "B1 B1 C1 A3 C- D-"), ("--by score", "A1 C1 B3 B3 C- D-")] {
        let out = arcade.run(&format!("rank {flags}"), &*input).out;
        let (table, explanation) = out.split_once("\n\n").unwrap();
        let cells: Vec<Vec<_>> =
            table.lines().map(|row| row.split_whitespace().collect()).collect();
        assert_eq!(
            cells[0],
            ["Name", "Game", "Seed", "Score", "Verdict", "Skill", "Place", "Notes"]
        );
        let places: Vec<_> = cells[1..].iter().map(|row| [row[0], row[6]].concat()).collect();
        assert_eq!(places.join(" "), expected);
        assert!(
            explanation.to_lowercase().contains("skill") && explanation.contains("luck"),
            "{out}"
        );
    }
}

#[test]
fn the_page_for_teachers_shows_the_real_output() {
    let arcade = Arcade::new();
    let class = include_str!("../../codes/forms/your-name.csv");
    std::fs::write(arcade.home().join("class.csv"), class).unwrap();
    let run = arcade.run("rank class.csv", "");
    let session = format!("$ canyon rank class.csv\n{}{}```", run.err, run.out);
    assert!(include_str!("../../../docs/teaching.md").contains(&session), "{session}");
}
