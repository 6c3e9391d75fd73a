//! A copy of part of a frame, which later frames can reuse instead of drawing it again.

use ratatui::prelude::*;

/// `K` is everything that the drawing depends on, apart from its area.
pub struct RenderCache<K> {
    key: Option<K>,
    copy: Buffer,
}

impl<K: Clone + PartialEq> RenderCache<K> {
    pub fn new() -> Self {
        Self { key: None, copy: Buffer::default() }
    }

    /// Draws `widget` only if the `key` or the `area` has changed. Otherwise it draws the copy.
    pub fn render(&mut self, key: &K, widget: impl Widget, area: Rect, buf: &mut Buffer) {
        if self.key.as_ref() != Some(key) || self.copy.area != area {
            *self = Self { key: Some(key.clone()), copy: Buffer::empty(area) };
            widget.render(area, &mut self.copy);
        }
        for (row, cells) in area.rows().zip(self.copy.content.chunks(area.width.max(1).into())) {
            let start = buf.index_of(row.x, row.y);
            buf.content[start..][..cells.len()].clone_from_slice(cells);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_copy_is_used_until_the_key_or_the_area_changes() {
        let mut cache = RenderCache::new();
        let frames = [(1, 3, "old"), (1, 3, "new"), (2, 3, "new"), (2, 2, "up")];
        let drawn = frames.map(|(key, width, text)| {
            let mut buf = Buffer::empty(Rect::new(0, 0, width, 1));
            cache.render(&key, text, buf.area, &mut buf);
            buf
        });
        assert_eq!(drawn, ["old", "old", "new", "up"].map(|text| Buffer::with_lines([text])));
    }
}
