//! Where everything goes on the screen of a reign. The parts say how many rows they need, and one
//! function shares the rows out.

use ratatui::prelude::*;

use super::years;
use crate::games::panorama;
use crate::ui::widgets::{Extent, Shape, inset};

/// A narrow window is usually a tall one, which has rows to spare for the picture.
const NARROW_PICTURE_ROWS: u16 = 14;
const CRAMPED_PICTURE_ROWS: u16 = 6;
const MOST_PICTURE_ROWS: u16 = 32;

/// The rows that each part would like. A part that is not shown needs none.
#[derive(Clone, Debug, Default)]
pub struct Needs {
    pub report: u16,
    /// The heights at which the reports can be cut off above, without splitting a paragraph.
    pub whole_reports: Vec<u16>,
    /// Whether the player is reading earlier reports, which then take the place of the picture.
    pub is_reading: bool,
    /// Whether the heading holds the years' marks, which makes it more important.
    pub has_marks: bool,
    pub grade: u16,
    /// The nation's figures are the notes that must be shown.
    pub notes: Extent,
    /// The prices and any forecast.
    pub outlook: u16,
    pub controls: Extent,
}

/// The parts, from top to bottom. The table of years stands beside the reports.
#[derive(Clone, Copy, Debug)]
pub struct Areas {
    pub picture: Rect,
    pub heading: Rect,
    pub reports: Rect,
    pub table: Rect,
    pub grade: Rect,
    pub notes: Rect,
    pub outlook: Rect,
    pub controls: Rect,
}

impl Areas {
    pub fn new(area: Rect, shape: Shape, needs: &Needs) -> Self {
        // The parts take their rows in order of importance, for as long as any are left.
        let mut spare = area.height;
        let mut controls = take(&mut spare, needs.controls.least);
        let outlook = take(&mut spare, needs.outlook);
        let mut reports = take(&mut spare, needs.report);
        let mut notes = take(&mut spare, needs.notes.least);
        let grade = take(&mut spare, needs.grade);
        let mut heading = take(&mut spare, needs.has_marks.into());
        controls += take(&mut spare, needs.controls.wanted - needs.controls.least);
        let other_notes = needs.notes.wanted - needs.notes.least;
        if other_notes <= spare {
            notes += take(&mut spare, other_notes);
        }
        heading += take(&mut spare, 1 - heading);
        // The blank row above the controls must not be taken from a picture that is still cramped.
        let wants_gap =
            controls > 0 && !(panorama::LEAST_ROWS..=CRAMPED_PICTURE_ROWS).contains(&spare);
        let gap = take(&mut spare, wants_gap.into());

        let table_rows = years::SIZE.height.saturating_sub(reports);
        let has_table = shape == Shape::Large && spare >= table_rows + CRAMPED_PICTURE_ROWS;
        reports += take(&mut spare, if has_table { table_rows } else { 0 });
        let has_picture = spare >= panorama::LEAST_ROWS && (has_table || !needs.is_reading);
        let picture =
            take(&mut spare, if has_picture { most_picture_rows(area, shape) } else { 0 });

        // The earlier reports get what is left, if that is room for a useful part of them.
        if has_table || needs.is_reading || shape != Shape::Narrow && spare > reports {
            reports += take(&mut spare, u16::MAX);
        } else if shape == Shape::Narrow {
            let fitting = needs.whole_reports.iter().filter(|&&rows| rows <= reports + spare);
            reports = reports.max(fitting.copied().max().unwrap_or(0));
        }
        // In a narrow window the controls follow the text. In a wide one they stay at the bottom.
        let gap = if shape == Shape::Narrow { gap } else { gap + spare };

        let mut y = area.y;
        let [picture, heading, reports, grade, notes, _, outlook, controls] =
            [picture, heading, reports, grade, notes, gap, outlook, controls].map(|height| {
                y += height;
                Rect { y: y - height, height, ..area }
            });
        let table_width = if has_table { years::SIZE.width + 2 } else { 0 };
        let columns = Layout::horizontal([Constraint::Fill(1), Constraint::Length(table_width)]);
        let [reports, table] = inset(reports).layout(&columns);
        let [table, grade, notes, outlook] = [table, grade, notes, outlook].map(inset);
        Self { picture, heading, reports, table, grade, notes, outlook, controls }
    }
}

fn take(spare: &mut u16, wanted: u16) -> u16 {
    let taken = wanted.min(*spare);
    *spare -= taken;
    taken
}

/// With more rows than this, the canyon would look like a chasm.
fn most_picture_rows(area: Rect, shape: Shape) -> u16 {
    if shape == Shape::Narrow {
        NARROW_PICTURE_ROWS
    } else {
        (area.width / 5).min(MOST_PICTURE_ROWS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The largest needs that the games have in each shape of window, and some small ones.
    fn needs_in(shape: Shape) -> [Needs; 3] {
        let (report, least, wanted) = if shape == Shape::Narrow { (13, 8, 12) } else { (9, 4, 7) };
        let controls = Extent { least, wanted };
        let whole_reports = vec![report, report + 3, report + 17];
        let notes = Extent { least: 0, wanted: 3 };
        let form = Needs { report, whole_reports, notes, controls, ..Needs::default() };
        let cards = Extent::exactly(if shape == Shape::Compact { 9 } else { 11 });
        [
            Needs {
                report: 3,
                has_marks: true,
                grade: 2,
                outlook: 2,
                controls: cards,
                ..form.clone()
            },
            Needs { is_reading: true, ..form.clone() },
            form,
        ]
    }

    #[test]
    fn nothing_overlaps_and_the_report_and_the_controls_fit_at_every_size() {
        let sizes = (40..=220).flat_map(|width| (16..=68).map(move |height| (width, height)));
        for (width, height) in sizes.filter(|&(width, height)| width >= 60 || height >= 22) {
            let area = Rect::new(3, 1, width, height);
            let shape = Shape::of(area);
            for needs in needs_in(shape) {
                let areas = Areas::new(area, shape, &needs);
                let Areas { picture, heading, reports, table, grade, notes, outlook, controls } =
                    areas;
                let mut parts =
                    vec![picture, heading, reports, table, grade, notes, outlook, controls];
                parts.retain(|part| !part.is_empty());
                for (index, &part) in parts.iter().enumerate() {
                    assert_eq!(part.intersection(area), part, "{areas:?}");
                    assert!(
                        !parts[..index].iter().any(|other| other.intersects(part)),
                        "{areas:?}"
                    );
                }
                assert!(reports.height >= needs.report, "{area}: {areas:?}");
                assert!(controls.height >= needs.controls.least, "{area}: {areas:?}");
                assert_eq!(outlook.height, needs.outlook, "{area}");
                assert!(picture.is_empty() || picture.height >= panorama::LEAST_ROWS, "{area}");
                assert!(table.is_empty() || table.height >= years::SIZE.height, "{area}");
            }
        }
    }
}
