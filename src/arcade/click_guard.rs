//! Decides whether a click counts. There is one guard for the screen, the key bar, the buttons and
//! the share box.
#![cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "a terminal has no clicks"))]

use std::time::Duration;

use ratatui::layout::Rect;

/// Two clicks in one place within this time are a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(400);
/// A run of clicks in one place is over once none has come for this long.
const PAUSE: Duration = Duration::from_millis(1000);

#[derive(Clone, Copy)]
pub struct Click {
    /// The pixels of the page that were meant: a whole button, or a small square around the
    /// pointer. Two clicks are in the same place if these overlap.
    pub spot: Rect,
    pub now: Duration,
}

/// What a click that counted went on to do.
#[derive(Clone, Copy)]
pub enum Effect {
    /// It ran a command that is meant to be repeated, such as a roll.
    Repeatable,
    Single,
    EndedAGame,
    /// The question's Yes may now be under the pointer.
    OpenedAQuestion,
    /// The box may have closed, and left a command such as Retry under the pointer.
    UsedTheShareBox,
}

pub enum ClickGuard {
    Open,
    /// The second half of a double click is ignored.
    AfterSingle(Click),
    /// Every click in this place is ignored, until the player pauses.
    UntilPause(Click),
    /// The screen changed by itself at this time. A click that was already under way was aimed at
    /// what it showed before.
    AfterChange(Duration),
}

impl ClickGuard {
    pub fn admits(&mut self, click: Click) -> bool {
        let follows = |last: Click, within| {
            click.spot.intersects(last.spot) && click.now.saturating_sub(last.now) < within
        };
        match *self {
            Self::AfterSingle(last) if follows(last, DOUBLE_CLICK) => false,
            Self::UntilPause(last) if follows(last, PAUSE) => {
                *self = Self::UntilPause(click);
                false
            }
            Self::AfterChange(changed) if click.now.saturating_sub(changed) < DOUBLE_CLICK => false,
            _ => true,
        }
    }

    pub fn after(click: Click, effect: Effect) -> Self {
        match effect {
            Effect::Repeatable => Self::Open,
            Effect::Single => Self::AfterSingle(click),
            Effect::EndedAGame | Effect::OpenedAQuestion | Effect::UsedTheShareBox => {
                Self::UntilPause(click)
            }
        }
    }
}
