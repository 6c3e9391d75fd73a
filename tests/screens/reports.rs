//! The introduction and the yearly reports, which are the assignment's.

use ratatui::layout::Size;
use ratatui::style::{Color, Style};

use super::rig::{CHACO, FARMERS, Rig, after, playing};
use crate::engine::kind::Kind;
use crate::ui::theme;

const DIALOG: &str = include_str!("../vectors/chaco-8.txt");

fn canyon_rows(rig: &Rig) -> usize {
    let rows = rig.buffer().content.chunks(rig.buffer().area.width.into());
    rows.filter(|row| row.iter().all(|cell| cell.bg != Color::Reset)).count()
}

/// The colour of the first character of `text`.
fn colour_of(rig: &Rig, text: &str) -> Option<Color> {
    let cells = &rig.buffer().content;
    let is_it = |run: &&[ratatui::buffer::Cell]| {
        run.iter().map(|cell| cell.symbol()).collect::<String>() == text
    };
    Some(cells.windows(text.len()).find(is_it).unwrap()[0].fg)
}

#[test]
fn only_a_new_reign_begins_with_the_introduction() {
    let (introduction, _) = DIALOG.split_once("O great").unwrap();
    let mut rig = Rig::new(playing("chaco1:standard:8"));
    rig.shows(introduction).shows("seed 8").press("7 Enter").shows("In the year 1000,");
    assert_eq!(rig.fields(), ["", "", "", ""]);
    Rig::new(playing(&after(CHACO, 1))).shows("In the year 1001,");
    Rig::playing(CHACO).press("r").shows("In the year 1000,");
    Rig::playing(CHACO).press("n").shows(introduction);
}

#[test]
fn at_every_size_the_latest_report_stands_whole_above_the_form() {
    let reports = DIALOG.split("\n\n").filter(|paragraph| paragraph.starts_with("O great"));
    for (years, report) in reports.take(10).enumerate() {
        let mut rig = Rig::playing(&after(CHACO, years));
        for (width, height) in [(60, 18), (80, 24), (120, 30), (60, 60), (200, 18)] {
            rig.resize(Size::new(width, height)).shows(report).shows("wish to buy?");
            let drought = "A horrible drought struck: 30 people died and 14 people left.";
            assert!(years != 4 || rig.has(drought));
        }
        assert!(canyon_rows(rig.resize(Size::new(80, 24))) >= 6);
        assert_eq!(canyon_rows(rig.resize(Size::new(60, 18))), 0);
    }
}

#[test]
fn good_and_bad_news_have_their_colours() {
    let rig = Rig::playing(&after(CHACO, 4));
    let colours = ["326", "60.", "2 people entered", "1004,"];
    let plain = Style::new().fg(Color::Reset);
    let expected = [theme::ALARM, theme::ALARM, theme::GROWTH, plain].map(|style| style.fg);
    assert_eq!(colours.map(|text| colour_of(&rig, text)), expected);
}

#[test]
fn a_large_window_has_the_table_beside_the_reports() {
    for code in [after(CHACO, 4), after(FARMERS, 8), after(FARMERS, 9)] {
        let mut rig = Rig::playing(&code);
        rig.resize(Size::new(120, 30)).lacks("Yield Price");
        assert!(canyon_rows(rig.resize(Size::new(120, 35)).shows("Yield Price")) >= 6, "{code}");
    }
}

#[test]
fn an_ousting_says_why() {
    let mut rig = Rig::playing("chaco1:original:2");
    rig.press(&"Advice y Enter ".repeat(5)).resize(Size::new(60, 18));
    rig.shows("A horrible drought struck: 31 people died and 21 people left.").shows("at most 45%");
    Rig::playing("chaco1:standard:8:0,500,0").shows("75 people starved to death.");
}

#[test]
fn an_ousting_names_only_the_rule_that_applied() {
    Rig::playing("chaco1:standard:8:10,2000,400:0,1200,0:-105,1200,600:134,1200,600")
        .shows("You have 34 people left, and a leader needs at least 55.")
        .lacks("you lost");
    Rig::playing("outliers1:wash-herders:8:canal:0,1740,0")
        .shows("you lost 73 of your 160 people. That is 46%, and a leader may lose at most 45%.")
        .lacks("at least");
}

#[test]
fn the_final_summary_stands_above_skill_and_luck_at_every_size() {
    let ousted = "chaco1:standard:8:10,2000,400:0,1200,0:-105,1200,600:134,1200,600";
    for (code, summary) in [
        (CHACO, "In all, 0 people starved. 16.3 acres per person remain."),
        (ousted, "In all, 41 people starved. 30.6 acres per person remain."),
    ] {
        let mut rig = Rig::playing(code);
        for (width, height) in [(60, 18), (80, 24), (120, 40), (200, 18)] {
            let text = rig.resize(Size::new(width, height)).shows(summary).text();
            assert!(text.find("In all,") < text.find("luck"), "{text}");
        }
    }
}

#[test]
fn an_unfair_seeds_notice_names_the_next_fair_one() {
    for (seed, next) in [(1, 2), (7, 8), (456, 457)] {
        let notice = format!("The next fair seed is {next}.");
        let mut rig = Rig::new(crate::arcade::Launch::Menu);
        rig.resize(Size::new(60, 18)).press(&format!("Down Enter {seed}")).shows(&notice);
        rig.press("Enter").shows("Congratulations").shows(&notice);
    }
}

#[test]
fn great_works_tells_the_harvest_the_rats_and_a_drought() {
    Rig::playing(
        "works1:8:canal:-46,2000,954:granary:31,2020,985:groves:37,2040,1020:canal:340,2040,1020",
    )
    .shows("In 1003 a drought took 44 people, and we harvested 5100 bushels, at 5 an acre.")
    .shows("Canals added 4080 bushels.");
    Rig::playing(&after(FARMERS, 12)).shows("Rats ate 4719 bushels.");
}

#[test]
fn up_scrolls_to_the_first_report_and_stays_there() {
    for years in [0, 1, 2] {
        let mut rig = Rig::playing(&after(CHACO, years));
        for _ in 0..20 {
            assert_eq!(canyon_rows(rig.press("Up")), 0);
        }
        rig.shows("In the year 1000,");
        assert!(canyon_rows(rig.press("Esc")) >= 6);
    }
}

#[test]
fn the_earlier_reports_begin_with_a_whole_sentence_at_rest() {
    let mut rig = Rig::playing(&after(CHACO, 6));
    for (width, height) in (30..70).flat_map(|height| [(60, height), (80, height), (120, height)]) {
        let text = rig.resize(Size::new(width, height)).text();
        let first = text.lines().skip_while(|row| !row.starts_with(" Report")).nth(1).unwrap();
        let is_a_start = first.starts_with(" O great")
            || first.starts_with(" A horrible")
            || first.contains('▸');
        assert!(is_a_start, "{text}");
    }
}

#[test]
fn no_screen_speaks_of_a_later_year_or_a_harvest_that_never_comes() {
    let mut last_year = Rig::playing(&after(CHACO, 9));
    last_year.resize(Size::new(120, 40)).press("Tab m").shows("sell 30").lacks("later");
    let mut ousted =
        Rig::playing("chaco1:original:8:-46,2000,954:-40,2020,914:-44,2040,870:160,2040,1020");
    let table = ousted.press("t").text();
    let row = table.lines().find(|row| row.contains("ousted") && row.contains("1004")).unwrap();
    let cells: Vec<_> = row.split('║').nth(1).unwrap().split_whitespace().collect();
    assert_eq!(cells, ["1004", "52", "1030", "0", "18", "ousted"]);
    ousted.press("Esc v").shows("would be ousted").lacks("could score");
    Rig::playing("nearly1:456:35").press("F1").lacks("years");
}

#[test]
fn the_figures_give_the_people_who_came_beside_those_who_were_lost() {
    let reign = Kind::Works.reign(8).unwrap().advisors().after_years(4);
    let (report, people) = (reign.latest_report(), reign.nation().people());
    let lost = report.drought.map(|drought| drought.died + drought.left).unwrap();
    assert!(lost > 0 && report.immigrants > 0);
    Rig::playing(&reign.to_string())
        .shows(&format!("People {people} -{lost} +{}", report.immigrants));
}
