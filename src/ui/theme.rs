//! The colours and styles of text.
//!
//! The terminal's own background shows everywhere, and may be dark or light. So every colour is a
//! mid-tone from the fixed part of the 256-colour palette, and ordinary text keeps the terminal's
//! own colour.

use ratatui::style::{Color, Style};

const SANDSTONE: Color = Color::Indexed(137);
const MAIZE: Color = Color::Indexed(136);
const TURQUOISE: Color = Color::Indexed(30);
const LEAF: Color = Color::Indexed(64);
const RED_OCHRE: Color = Color::Indexed(167);
const ASH: Color = Color::Indexed(244);

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const MUTED: Style = Style::new().fg(ASH);
pub const BORDER: Style = Style::new().fg(SANDSTONE);
pub const HEADING: Style = Style::new().fg(MAIZE).bold();
pub const HINT: Style = Style::new().fg(MAIZE);
pub const ACCENT: Style = Style::new().fg(TURQUOISE);
pub const FOCUS: Style = ACCENT.bold();
pub const SELECTED: Style = FOCUS.reversed();
pub const BADGE: Style = Style::new().fg(SANDSTONE).bold().reversed();
pub const GROWTH: Style = Style::new().fg(LEAF).bold();
pub const WARNING: Style = Style::new().fg(RED_OCHRE);
pub const ALARM: Style = WARNING.bold();

#[cfg(test)]
mod tests {
    use super::*;

    /// Relative luminance as WCAG defines it, of a colour in xterm's cube or grey ramp.
    fn luminance(colour: Color) -> f64 {
        let Color::Indexed(index @ 16..) = colour else { panic!("{colour} varies by terminal") };
        let level = |step: u8| [0, 95, 135, 175, 215, 255][usize::from(step % 6)];
        let channels = match index - 16 {
            cube @ ..216 => [level(cube / 36), level(cube / 6), level(cube)],
            grey => [8 + 10 * (grey - 216); 3],
        };
        let [red, green, blue] = channels.map(|channel| match f64::from(channel) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    #[test]
    fn every_text_colour_stands_out_from_charcoal_and_from_white() {
        let charcoal = luminance(Color::Indexed(234));
        for colour in [SANDSTONE, MAIZE, TURQUOISE, LEAF, RED_OCHRE, ASH] {
            let ink = luminance(colour) + 0.05;
            assert!(ink / (charcoal + 0.05) >= 3.0 && 1.05 / ink >= 3.0, "{colour}");
        }
    }
}
