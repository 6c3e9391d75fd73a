//! The manual's quotations of the source, and its links, are up to date.
#![allow(clippy::unwrap_used, reason = "a test that cannot read the manual should stop")]

use std::fs;
use std::path::{Path, PathBuf};

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

/// The lines that are not blank, without their indentation.
fn unindented(text: &str) -> String {
    text.lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .map(|line| format!("{line}\n"))
        .collect()
}

#[test]
fn the_tour_quotes_the_real_code() {
    let tour = fs::read_to_string(path("docs/tour.md")).unwrap();
    let quotations: Vec<_> = tour.split("```rust,ignore").skip(1).collect();
    assert!(quotations.len() > 8);
    for quotation in quotations {
        let quotation = unindented(quotation.split("```").next().unwrap());
        let (file, code) = quotation.strip_prefix("// ").unwrap().split_once('\n').unwrap();
        let source = unindented(&fs::read_to_string(path(file)).unwrap());
        let mut rest = source.as_str();
        for piece in code.split("// …\n") {
            let found = rest.split_once(piece);
            rest = found.unwrap_or_else(|| panic!("{file} no longer has:\n{piece}")).1;
        }
    }
}

#[test]
fn the_tour_names_the_real_types() {
    let tour = fs::read_to_string(path("docs/tour.md")).unwrap();
    let rows: Vec<_> =
        tour.lines().filter(|line| line.starts_with('|') && line.contains("`src/")).collect();
    assert_eq!(rows.len(), 4);
    for row in rows {
        let mut quoted = row.split('`').skip(1).step_by(2).collect::<Vec<_>>();
        let (file, item) = (quoted.pop().unwrap(), quoted.pop().unwrap());
        assert!(fs::read_to_string(path(file)).unwrap().contains(item), "{file} has no {item}");
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let pages = fs::read_dir(path("docs")).unwrap().map(|entry| entry.unwrap().path());
    for page in pages.chain([path("README.md")]) {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.starts_with("https://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let contents =
                fs::read_to_string(target).unwrap_or_else(|_| panic!("{page:?} links to {link}"));
            let headings = contents.lines().filter(|line| line.starts_with('#'));
            let mut anchors = headings
                .map(|line| line.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-"));
            assert!(
                anchor.is_empty() || anchors.any(|known| known == anchor),
                "{page:?} links to {link}"
            );
        }
    }
}
