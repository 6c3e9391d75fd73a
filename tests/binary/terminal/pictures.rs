//! The README's pictures are the binary's own screens. `UPDATE_PICTURES=1` draws them afresh.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use vt100::{Cell, Color, Screen};

use super::scenes::Scene;

const CELL_WIDTH: u16 = 10;
const CELL_HEIGHT: u16 = 20;
const MARGIN: u16 = 12;
const INK: &str = "#d4d4d4";
const PAPER: &str = "#1c1c1c";

#[test]
fn the_readmes_pictures_show_todays_screens() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/pictures");
    for name in ["menu", "chaco_drought", "review", "nearly_end"] {
        let picture = svg(Scene::named(name).stage().terminal.screen());
        let path = folder.join(name.replace('_', "-")).with_extension("svg");
        if env::var_os("UPDATE_PICTURES").is_some() {
            fs::write(&path, &picture).unwrap();
        }
        let is_current = fs::read_to_string(&path).unwrap() == picture;
        assert!(is_current, "{name} is out of date: run `UPDATE_PICTURES=1 cargo test pictures`");
    }
}

fn svg(screen: &Screen) -> String {
    let (rows, columns) = (screen.size().0.get(), screen.size().1.get());
    let (width, height) = (columns * CELL_WIDTH + 2 * MARGIN, rows * CELL_HEIGHT + 2 * MARGIN);
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
         viewBox='0 0 {width} {height}' font-size='16' text-anchor='middle' \
         font-family='DejaVu Sans Mono,Menlo,Consolas,monospace' shape-rendering='crispEdges'>\n\
         <rect width='100%' height='100%' rx='8' fill='{PAPER}'/>\n"
    );
    for row in 0..rows {
        for column in 0..columns {
            let (x, y) = (MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT);
            draw(screen.cell(row, column).unwrap(), x, y, &mut svg).unwrap();
        }
        svg.push('\n');
    }
    svg + "</svg>\n"
}

/// Blocks and lines are drawn as shapes, since a viewer's font would leave gaps between them.
fn draw(cell: &Cell, x: u16, y: u16, svg: &mut String) -> std::fmt::Result {
    let (mut ink, mut paper) = (rgb(cell.fgcolor(), INK), rgb(cell.bgcolor(), PAPER));
    if cell.inverse() {
        (ink, paper) = (paper, ink);
    }
    let band = |top: u16, height: u16, fill: &str| {
        format!("<path d='M{x} {}h{CELL_WIDTH}v{height}H{x}' fill='{fill}'/>", y + top)
    };
    if paper != PAPER {
        *svg += &band(0, CELL_HEIGHT, &paper);
    }
    let symbol = cell.contents().chars().next().unwrap_or(' ');
    if let Some(path) = line_path(symbol) {
        let weight = if "━┃┏┓┗┛".contains(symbol) { 3 } else { 1 };
        let stroke = format!("fill='none' stroke='{ink}' stroke-width='{weight}'");
        return write!(svg, "<path d='M{x} {y}{path}' {stroke}/>");
    }
    match symbol {
        ' ' => Ok(()),
        '▀' => svg.write_str(&band(0, CELL_HEIGHT / 2, &ink)),
        '▁'..='█' => {
            let height = CELL_HEIGHT * (symbol as u16 - '▀' as u16) / 8;
            svg.write_str(&band(CELL_HEIGHT - height, height, &ink))
        }
        _ => {
            let bold = if cell.bold() { " font-weight='bold'" } else { "" };
            let text = cell.contents().replace('&', "&amp;").replace('<', "&lt;");
            write!(svg, "<text x='{}' y='{}' fill='{ink}'{bold}>{text}</text>", x + 5, y + 15)
        }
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
        Color::Idx(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Idx(cube @ 16..) => [36, 6, 1].map(|place| level((cube - 16) / place)),
        _ => return default.to_owned(),
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}
