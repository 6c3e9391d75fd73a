//! `canyon rank`.

use std::fs;

use serde_json::{Value, json};

use crate::arcade::{Arcade, CHACO, Run, TRADERS, reign_after};

fn ranked(input: impl Into<Vec<u8>>) -> Vec<Value> {
    serde_json::from_str(&Arcade::new().run("rank --json", input).out).unwrap()
}

#[test]
fn every_code_in_the_samples_is_found_under_its_name() {
    let arcade = Arcade::new();
    let mut command = arcade.command("rank --json class.csv chat.txt mail.txt");
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/codes"));
    let rows: Vec<Value> = serde_json::from_str(&Run::of(command, "").out).unwrap();
    let expected: Vec<_> = include_str!("../../codes/expected.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), expected.len());
    for line in expected {
        let [_, name, code] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let row = rows
            .iter()
            .find(|row| row["name"].as_str().unwrap().starts_with(name))
            .unwrap_or_else(|| panic!("no {name}"));
        assert_eq!(row["code"].as_str().unwrap_or("refused"), code);
    }
}

#[test]
fn finished_reigns_come_first_game_by_game_and_each_row_has_its_notes() {
    let best = Arcade::new().json(&format!("review {CHACO} --json"))["best"]["code"]
        .as_str()
        .unwrap()
        .to_owned();
    let half = reign_after(5);
    let rows = ranked(format!(
        "bad chaco1:standard:8:151,0,0\ndie nearly1:5:17\nhalf {half}\nworks {TRADERS}\n\
         other chaco1:standard:2:0,0,0\nseer {best}\nown {CHACO}\ncopy {CHACO}\n"
    ));
    let expected = json!([
        ["own", ["advisor", "duplicate"]],
        ["copy", ["advisor", "duplicate"]],
        ["seer", ["hindsight"]],
        ["other", ["other-seed"]],
        ["works", []],
        ["half", ["unfinished"]],
        ["die", ["nearly"]],
        ["bad", ["refused"]],
    ]);
    assert_eq!(names_and_notes(&rows), expected);
    assert!(
        rows[2]["skill"].as_i64() < Some(0) && rows[2]["score"] == 1183,
        "hindsight earns no skill"
    );
    assert!(
        rows[7]["cause"].as_str().unwrap().contains("You only have 3000")
            && rows[7]["seed"].is_null()
    );
}

#[test]
fn a_name_is_never_an_escape_sequence_or_a_formula() {
    let input = "=1+1,nearly1:5:17\n@SUM(A1) nearly1:5:18\n\x1b[2J\u{9b}x: nearly1:5:19\nx;=1+1;nearly1:5:20";
    for format in ["", "--csv", "--json"] {
        // `run` itself checks that no control character is printed.
        let out = Arcade::new().run(&format!("rank {format}"), input).out;
        assert!(
            out.lines().all(|line| !line.starts_with(['=', '@']) && !line.contains(";=")),
            "{out}"
        );
    }
    assert!(
        Arcade::new()
            .run("rank --csv", input)
            .out
            .contains("\n'=1+1,nearly1:5:17,nearly,5,,,,nearly,,,4,\n")
    );
}

fn names_and_notes(rows: &[Value]) -> Value {
    rows.iter().map(|row| json!([row["name"], row["notes"]])).collect()
}

#[test]
fn a_forms_export_is_ranked_by_its_names_with_the_usual_deal_first() {
    let run = Arcade::new().run("rank --json", include_str!("../../codes/form.csv"));
    let rows: Vec<Value> = serde_json::from_str(&run.out).unwrap();
    let expected = json!([
        ["Student Três", ["advisor"]],
        ["Student Two", []],
        ["Student One", []],
        ["Student Five", ["advisor", "other-seed"]],
        ["Student Four", ["advisor", "other-rules"]],
    ]);
    assert_eq!(names_and_notes(&rows), expected);
    assert_eq!(
        run.err,
        "canyon: stdin: the names are taken from the column \"Name\". Students are told apart by their names, together with the column \"Username\".\n\
         canyon: stdin:7: Student Six has no game code here, so this row is not ranked.\n\
         canyon: stdin:8: Student Seven has no game code here, so this row is not ranked.\n"
    );
}

#[test]
fn a_name_is_found_on_either_side_of_a_code_even_one_cut_into_cells() {
    let code = reign_after(2);
    for text in [
        format!("Class 7\n\nWhen,NAME,Code\n9:10,North,{code}\n"),
        format!("Code,Name,Mark\n\n\"{code}\",North,7\n"),
        format!("Code,Name,Mark\r{code},North,7\r"),
        format!("Code;name\n{code};North\n"),
        format!("Code\t Name \t\t\t\t\n{}\tNorth\n", code.replace(',', "\t")),
        format!("Name\nNorth: {code}\n"),
    ] {
        let rows = ranked(&*text);
        assert_eq!(json!([rows[0]["name"], rows[0]["code"]]), json!(["North", code]), "{text}");
    }
    let long = ranked(format!("{}, North: {code}", "9:10 ".repeat(100)));
    assert!(long[0]["name"].as_str().unwrap().ends_with("North"));
}

#[test]
fn another_canyon_and_an_unfair_seed_are_noted() {
    let rows = ranked(
        "a outliers1:wash-masons:8:canal\nb outliers1:wash-masons:8\nc outliers1:mesa-masons:8\n\
         d works1:61\n",
    );
    let expected = json!([
        ["d", ["unfinished", "unfair"]],
        ["a", ["unfinished"]],
        ["b", ["unfinished"]],
        ["c", ["unfinished", "other-canyon"]],
    ]);
    assert_eq!(names_and_notes(&rows), expected);
}

#[test]
fn excels_unicode_text_is_read() {
    let text = format!("\u{feff}Équipe\t\"{}\"\t7\r\n1002\tnearly1:5:17\r\n", reign_after(1));
    let rows = ranked(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(
        (&rows[0]["name"], &rows[0]["code"], &rows[1]["name"]),
        (&"Équipe".into(), &reign_after(1).into(), &"1002".into())
    );
}

#[test]
fn nothing_is_status_1_and_too_much_or_no_file_is_status_2() {
    let arcade = Arcade::new();
    assert_eq!(arcade.run("rank", "no codes").status, 1);
    fs::write(arcade.home().join("huge"), vec![b' '; (16 << 20) + 1]).unwrap();
    fs::write(arcade.home().join("many"), "nearly1:5:17\n".repeat(10_001)).unwrap();
    for (file, cause) in
        [("huge", "16 MiB"), ("many", "10,000 codes"), ("absent", "absent cannot be read")]
    {
        let run = arcade.run(&format!("rank {file}"), "");
        assert!(run.status == 2 && run.out.is_empty() && run.err.contains(cause), "{run:?}");
    }
}

#[test]
fn a_name_is_what_stands_before_the_code_without_the_noise() {
    for (lead, name) in [
        ("Student 01,\"", "Student 01"),
        ("\"Team, North\";", "Team, North"),
        ("Team A: Game\u{a0}code: ", "Team A"),
        ("- **Équipe**: `", "Équipe"),
        ("| 北組 | ", "北組"),
        ("a\x1b[2J: ", r"a\u{1b}[2J"),
        ("North: https://example.org/canyon.html#", "North"),
        ("North: [nearly1:5:17](canyon.html#", "North"),
        ("> ", "stdin:1"),
        ("Game code: ", "stdin:1"),
    ] {
        let rows = ranked(format!("{lead}nearly1:5:17"));
        assert_eq!(names_and_notes(&rows), json!([[name, ["nearly"]]]), "{lead:?}");
    }
}

#[test]
fn the_csv_ends_in_the_place_and_is_marked_as_utf_8_only_when_it_must_be() {
    for (name, start) in [("North", "name,"), ("Équipe", "\u{feff}name,")] {
        let out = Arcade::new().run("rank --csv", format!("{name}: {CHACO}")).out;
        assert!(out.starts_with(start) && out.contains(",turns,place\n"), "{out}");
        assert!(out.ends_with(",advisor,,,,1\n"), "{out}");
    }
}
