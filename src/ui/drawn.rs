//! What a screen knows about a frame once it has drawn it.

use ratatui::layout::Rect;

use super::long_line::LongLine;
use super::outline::Outline;
use super::target::Target;

/// `A` is the type of the screen's actions.
pub struct Drawn<A> {
    /// The places that respond to a tap. Where two overlap, the first one gets it.
    pub targets: Vec<Target<A>>,
    /// The boxes, the selection and the scrollbars, for a screen reader.
    pub outline: Outline,
    /// The part of the frame in which a popup would hide nothing that the player needs. A popup that
    /// does not fit there is drawn in the middle of the screen.
    pub popup_area: Option<Rect>,
    pub long_line: Option<LongLine>,
}

impl<A> Drawn<A> {
    pub fn new(targets: Vec<Target<A>>, outline: Outline) -> Self {
        Self { targets, outline, popup_area: None, long_line: None }
    }

    /// Wraps the actions, so that a screen can include what one of its parts drew.
    pub fn map<B>(self, wrap: impl Fn(A) -> B) -> Drawn<B> {
        let targets = self.targets.into_iter().map(|target| target.map(&wrap)).collect();
        Drawn {
            targets,
            outline: self.outline,
            popup_area: self.popup_area,
            long_line: self.long_line,
        }
    }

    pub fn and(mut self, other: Self) -> Self {
        self.targets.extend(other.targets);
        Self {
            targets: self.targets,
            outline: self.outline.and(other.outline),
            popup_area: self.popup_area.or(other.popup_area),
            long_line: self.long_line.or(other.long_line),
        }
    }
}

/// A frame with nothing to tap, which is read from top to bottom.
impl<A> Default for Drawn<A> {
    fn default() -> Self {
        Self::new(Vec::new(), Outline::default())
    }
}
