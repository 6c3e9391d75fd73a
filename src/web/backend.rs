//! A ratatui backend that writes a frame's escape codes to a string.

use std::convert::Infallible;

use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::Cell;
use ratatui::prelude::*;

use crate::ui::text;

const BLACK: Color = Color::Indexed(16);
/// The text attributes that the screens use, each with the number of its escape code.
const MODIFIERS: [(Modifier, u8); 4] =
    [(Modifier::BOLD, 1), (Modifier::DIM, 2), (Modifier::ITALIC, 3), (Modifier::UNDERLINED, 4)];

#[derive(Default)]
pub struct EscapeCodes {
    pub output: String,
    pub size: Size,
    cursor: Position,
}

impl EscapeCodes {
    fn write(&mut self, text: &str) -> Result<(), Infallible> {
        self.output.push_str(text);
        Ok(())
    }
}

/// Every colour is one of the 256, or the terminal's own.
fn style_code(cell: &Cell) -> String {
    let mut code = "\x1b[0".to_owned();
    for (_, number) in MODIFIERS.iter().filter(|(modifier, _)| cell.modifier.contains(*modifier)) {
        code += &format!(";{number}");
    }
    // Reversed text would have the page's own colour, which is too faint on a mid-tone.
    let is_reversed = cell.modifier.contains(Modifier::REVERSED);
    let (ink, paper) = if is_reversed { (BLACK, cell.fg) } else { (cell.fg, cell.bg) };
    for (layer, colour) in [(38, ink), (48, paper)] {
        if let Color::Indexed(index) = colour {
            code += &format!(";{layer};5;{index}");
        }
    }
    code + "m"
}

impl Backend for EscapeCodes {
    type Error = Infallible;

    fn draw<'a, I>(&mut self, cells: I) -> Result<(), Infallible>
    where
        I: Iterator<Item = (u16, u16, &'a Cell)>,
    {
        let (mut style, mut next) = (None, None);
        for (x, y, cell) in cells {
            if next != Some(Position::new(x, y)) {
                self.set_cursor_position((x, y))?;
            }
            if style.replace(cell.style()) != Some(cell.style()) {
                self.write(&style_code(cell))?;
            }
            // xterm.js thinks that an emoji is one cell wide, so the second cell is erased here.
            let is_wide = text::width(cell.symbol()) > 1;
            if is_wide {
                self.write("\x1b[2X")?;
            }
            self.write(cell.symbol())?;
            next = (!is_wide).then(|| Position::new(x + 1, y));
        }
        self.write("\x1b[0m")
    }

    fn hide_cursor(&mut self) -> Result<(), Infallible> {
        self.write("\x1b[?25l")
    }

    fn show_cursor(&mut self) -> Result<(), Infallible> {
        self.write("\x1b[?25h")
    }

    fn get_cursor_position(&mut self) -> Result<Position, Infallible> {
        Ok(self.cursor)
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> Result<(), Infallible> {
        self.cursor = position.into();
        self.write(&format!("\x1b[{};{}H", self.cursor.y + 1, self.cursor.x + 1))
    }

    fn clear(&mut self) -> Result<(), Infallible> {
        self.write("\x1b[2J")
    }

    /// A full-screen `Terminal` only ever asks to clear the whole screen.
    fn clear_region(&mut self, _: ClearType) -> Result<(), Infallible> {
        self.clear()
    }

    fn size(&self) -> Result<Size, Infallible> {
        Ok(self.size)
    }

    fn window_size(&mut self) -> Result<WindowSize, Infallible> {
        Ok(WindowSize { columns_rows: self.size, pixels: Size::ZERO })
    }

    fn flush(&mut self) -> Result<(), Infallible> {
        Ok(())
    }
}
