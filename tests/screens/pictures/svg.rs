//! Frames as SVG. Each after the first draws only the cells that changed, over those before.

use std::collections::BTreeMap;
use std::time::Duration;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

const INK: &str = "#d4d4d4";
const PAPER: &str = "#1c1c1c";

pub struct Shot {
    pub buffer: Buffer,
    pub lasts: Duration,
}

/// One path or run of text for each colour, which keeps the file small. A cell is 10 by 20.
#[derive(Default)]
struct Layer {
    papers: BTreeMap<String, String>,
    blocks: BTreeMap<String, String>,
    lines: BTreeMap<String, String>,
    letters: BTreeMap<String, String>,
}

pub fn film(shots: &[Shot]) -> String {
    let area = shots[0].buffer.area;
    let (width, height) = (area.width * 10 + 24, area.height * 20 + 24);
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
         viewBox='-12 -12 {width} {height}' font-size='16' text-anchor='middle' \
         font-family='DejaVu Sans Mono,Menlo,Consolas,monospace' shape-rendering='crispEdges'>\n\
         <rect x='-12' y='-12' width='100%' height='100%' rx='8' fill='{PAPER}'/>\n"
    );
    let whole: Duration = shots.iter().map(|shot| shot.lasts).sum();
    let (mut shown, mut elapsed) = (&Buffer::empty(area), Duration::ZERO);
    for Shot { buffer, lasts } in shots {
        let mut layer = Layer::default();
        area.positions()
            .filter(|&place| buffer[place] != shown[place])
            .for_each(|place| layer.add(place, &buffer[place]));
        svg += &match elapsed {
            Duration::ZERO => "<g>".to_owned(),
            _ => format!(
                "<g display='none'><animate attributeName='display' values='none;inline' keyTimes='0;{:.4}' \
                 dur='{}ms' calcMode='discrete' repeatCount='indefinite'/>",
                elapsed.div_duration_f64(whole),
                whole.as_millis()
            ),
        };
        svg += &(layer.finish() + "</g>\n");
        (shown, elapsed) = (buffer, elapsed + *lasts);
    }
    svg + "</svg>\n"
}

impl Layer {
    /// Blocks and lines are drawn as shapes, since a viewer's font would leave gaps between them.
    fn add(&mut self, place: Position, cell: &Cell) {
        let (mut ink, mut paper) = (rgb(cell.fg, INK), rgb(cell.bg, PAPER));
        if cell.modifier.contains(Modifier::REVERSED) {
            (ink, paper) = (paper, ink);
        }
        let (x, y) = (place.x * 10, place.y * 20);
        let band = |top: u16, height: u16| format!("M{x} {}h10v{height}h-10", y + top);
        *self.papers.entry(paper).or_default() += &band(0, 20);
        match cell.symbol().chars().next().unwrap_or(' ') {
            ' ' => {}
            '▀' => *self.blocks.entry(ink).or_default() += &band(0, 10),
            block @ '▁'..='█' => {
                let height = 20 * (block as u16 - '▀' as u16) / 8;
                *self.blocks.entry(ink).or_default() += &band(20 - height, height);
            }
            symbol => match line_path(symbol) {
                Some(path) => {
                    let weight = if "━┃┏┓┗┛".contains(symbol) { 3 } else { 1 };
                    *self
                        .lines
                        .entry(format!("stroke='{ink}' stroke-width='{weight}'"))
                        .or_default() += &format!("M{x} {y}{path}");
                }
                None => {
                    let bold = if cell.modifier.contains(Modifier::BOLD) {
                        " font-weight='bold'"
                    } else {
                        ""
                    };
                    let text = cell.symbol().replace('&', "&amp;").replace('<', "&lt;");
                    *self.letters.entry(format!("fill='{ink}'{bold}")).or_default() +=
                        &format!("<text x='{}' y='{}'>{text}</text>", x + 5, y + 15);
                }
            },
        }
    }

    fn finish(self) -> String {
        let fills = self
            .papers
            .iter()
            .chain(&self.blocks)
            .map(|(fill, path)| format!("<path fill='{fill}' d='{path}'/>"));
        let lines = self
            .lines
            .iter()
            .map(|(stroke, path)| format!("<path fill='none' {stroke} d='{path}'/>"));
        let letters =
            self.letters.iter().map(|(style, letters)| format!("<g {style}>{letters}</g>"));
        fills.chain(lines).chain(letters).collect()
    }
}

/// From the cell's upper left corner.
fn line_path(symbol: char) -> Option<&'static str> {
    Some(match symbol {
        '─' | '━' => "m0 10h10",
        '│' | '┃' => "m5 0v20",
        '╭' | '┏' => "m5 20v-10h5",
        '╮' | '┓' | '┐' => "m0 10h5v10",
        '╰' | '┗' | '└' => "m5 0v10h5",
        '╯' | '┛' => "m5 0v10h-5",
        _ => return None,
    })
}

/// The theme uses only xterm's colour cube and grey ramp.
fn rgb(colour: Color, default: &str) -> String {
    let level = |step: u8| [0, 95, 135, 175, 215, 255][usize::from(step % 6)];
    let [red, green, blue] = match colour {
        Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Indexed(cube @ 16..) => [36, 6, 1].map(|place| level((cube - 16) / place)),
        _ => return default.to_owned(),
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}
