//! `NO_COLOR` and `--ascii`. Screens draw as usual, and the finished frame is translated here.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::Color;

use super::palette::{Ink, Texture};

#[derive(Clone, Copy, Default)]
pub struct DisplayMode {
    pub is_colourless: bool,
    pub is_ascii: bool,
}

impl DisplayMode {
    pub fn apply(self, buffer: &mut Buffer) {
        if !self.is_colourless && !self.is_ascii {
            return;
        }
        for cell in &mut buffer.content {
            if cell.bg != Color::Reset {
                engrave(cell);
            }
            // The colours are removed here because crossterm would turn each one into a reset,
            // which cancels bold too.
            if self.is_colourless {
                cell.set_fg(Color::Reset).set_bg(Color::Reset);
            }
            if self.is_ascii && !cell.symbol().is_ascii() {
                cell.set_char(cell.symbol().chars().next().and_then(ascii).unwrap_or('?'));
            }
        }
    }

    /// Applies `--ascii` to text that is printed or copied. Letters of other scripts, as in a name,
    /// are left alone.
    pub fn spell(self, text: &str) -> String {
        text.chars().map(|c| ascii(c).filter(|_| self.is_ascii).unwrap_or(c)).collect()
    }
}

/// Redraws one cell of a picture as a shape that can be understood without colour. Only pictures
/// have a background colour.
fn engrave(cell: &mut Cell) {
    let upper = cell.bg;
    let lower = if cell.symbol() == " " { cell.bg } else { cell.fg };
    cell.set_fg(upper).set_bg(lower);
    let texture = |colour| match colour {
        Color::Indexed(index) => Ink(index).texture(),
        _ => Texture::Empty,
    };
    let is_mid_tone = |colour| matches!(colour, Color::Indexed(index) if Ink(index).is_mid_tone());
    // Two mid-tone pixels are solid lettering, as in the title.
    if is_mid_tone(upper) && is_mid_tone(lower) {
        cell.set_char('█').set_bg(Color::Reset);
        return;
    }
    match (texture(upper), texture(lower)) {
        (Texture::Leaf, _) => cell.set_char('Y').set_fg(upper),
        (_, Texture::Leaf) => cell.set_char('y').set_fg(lower).set_bg(upper),
        (Texture::Solid, Texture::Solid) => cell.set_char('█').set_fg(upper),
        (Texture::Solid, _) => cell.set_char('▀'),
        (_, Texture::Solid) => cell.set_char('▄').set_fg(lower).set_bg(upper),
        (one, other) => cell.set_fg(upper).set_char(match one.max(other) {
            Texture::Rock => '░',
            Texture::Soil => '-',
            Texture::Water => '~',
            Texture::Empty | Texture::Solid | Texture::Leaf => ' ',
        }),
    };
}

/// The ASCII character that replaces `c`. It is always one character, so that the layout does not
/// move.
fn ascii(c: char) -> Option<char> {
    Some(match c {
        '─' | '–' | '·' => '-',
        '━' | '═' => '=',
        '│' | '║' => '|',
        '┃' | '█' | '▇' | '▆' | '▅' => '#',
        '┌'..='╰' => '+',
        '▀' => '"',
        '▄' | '▃' => 'm',
        '▂' | '▁' => '_',
        '░' => ':',
        '▞' => '/',
        '▚' => '\\',
        '\u{2800}' => ' ',
        '\u{2801}'..='\u{28ff}' | '☼' | '★' | '⭐' => '*',
        '•' | '○' | '…' => '.',
        '●' | '🟢' => 'o',
        '◆' | '🔶' => '~',
        '■' | '🟥' | '×' => 'x',
        '✗' | '❌' => 'X',
        '✓' => '+',
        '▸' | '→' => '>',
        '←' => '<',
        '↑' | '▲' | '💡' => '^',
        '↓' | '▼' => 'v',
        '÷' => '/',
        '↵' => ' ',
        'ñ' => 'n',
        _ => return None,
    })
}
