//! A popup is a box over a screen. While it is open, the screen's own commands do not work. The
//! app's commands, such as help and quit, still do.

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Clear, Padding, Table};

use super::command::{self, Binding, Command};
use super::drawn::Drawn;
use super::keys::{Key, Step};
use super::outline::Outline;
use super::overlay::Overlay;
use super::target::Target;
use super::theme;
use super::widgets::{Log, Passage, framed};

const WIDTH: u16 = 60;
/// A popup that is short of rows grows this wide, so that its text takes fewer lines.
const COMPACT_WIDTH: u16 = 78;
/// The fewest columns of the screen that are left visible on each side of a popup.
const LEAST_STRIP: u16 = 8;

/// `A` is the type of the screen's actions. A question holds the action that a Yes will run.
#[derive(Default)]
pub enum Popup<A> {
    #[default]
    Closed,
    Message {
        title: &'static str,
        is_refusal: bool,
        body: Log,
    },
    Question {
        title: &'static str,
        body: Log,
        on_yes: A,
        is_on_yes: bool,
    },
    Table {
        title: &'static str,
        table: Box<Table<'static>>,
        /// The columns, with the most needed first. A narrow window leaves out the last ones.
        widths: &'static [u16],
        height: u16,
        /// The keys that opened the table, which also close it.
        toggle: &'static [Key],
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum PopupKind {
    Refusal,
    Question,
    Information,
}

#[derive(Clone, Copy)]
pub enum Action {
    Close,
    Yes,
    ChangeButton,
    Scroll(Step),
}

pub fn block(title: &str, style: Style) -> Block<'static> {
    Block::bordered()
        .border_type(BorderType::Double)
        .border_style(style)
        .title(format!(" {title} "))
        .padding(Padding::horizontal(1))
}

impl<A: Copy> Popup<A> {
    pub fn refusal(title: &'static str, reason: impl ToString) -> Self {
        Self::Message {
            title,
            is_refusal: true,
            body: Log::from_top(vec![Passage::plain(reason.to_string())]),
        }
    }

    pub fn note(title: &'static str, text: &str) -> Self {
        let body = Log::from_top(vec![Passage::plain(text).with_bold_figures()]);
        Self::Message { title, is_refusal: false, body }
    }

    pub fn question(title: &'static str, text: &str, on_yes: A) -> Self {
        let body = Log::from_top(vec![Passage::plain(text).with_bold_figures()]);
        Self::Question { title, body, on_yes, is_on_yes: false }
    }

    pub fn is_open(&self) -> bool {
        !matches!(self, Self::Closed)
    }

    /// It is `None` while the popup is closed.
    pub fn kind(&self) -> Option<PopupKind> {
        match self {
            Self::Closed => None,
            Self::Message { is_refusal: true, .. } => Some(PopupKind::Refusal),
            Self::Question { .. } => Some(PopupKind::Question),
            Self::Message { .. } | Self::Table { .. } => Some(PopupKind::Information),
        }
    }

    pub fn commands(&self) -> Vec<Command<Action>> {
        let close = |keys| Binding::new(keys).in_key_bar("close").to(Action::Close);
        let mut commands = match *self {
            Self::Closed => return Vec::new(),
            Self::Message { .. } => vec![close(&[Key::Enter, Key::Esc])],
            Self::Table { toggle, .. } => {
                vec![close(&[Key::Enter, Key::Esc]), Binding::new(toggle).to(Action::Close)]
            }
            Self::Question { is_on_yes, .. } => answers(is_on_yes),
        };
        if let Self::Message { .. } | Self::Question { .. } = self {
            commands.extend(command::scrolling(false, Action::Scroll));
        }
        commands
    }

    /// Carries out one of the popup's own actions. If that answers Yes, it returns the screen's
    /// action.
    pub fn update(&mut self, action: Action) -> Option<A> {
        match (action, &mut *self) {
            (Action::Yes, &mut Self::Question { on_yes, .. }) => {
                *self = Self::Closed;
                return Some(on_yes);
            }
            (Action::Close, _) => *self = Self::Closed,
            (Action::ChangeButton, Self::Question { is_on_yes, .. }) => *is_on_yes = !*is_on_yes,
            (Action::Scroll(step), Self::Message { body, .. } | Self::Question { body, .. }) => {
                body.state.scroll(step);
            }
            _ => {}
        }
        None
    }
}

impl<A> Popup<A> {
    /// Draws a message or a question in the `preferred` area if it fits there. Everything else is
    /// drawn in the middle of the `screen`.
    pub fn draw(
        &mut self,
        frame: &mut Frame,
        screen: Rect,
        preferred: Option<Rect>,
        is_touch: bool,
    ) -> Option<Overlay> {
        let buf = frame.buffer_mut();
        let (block, body, is_on_yes) = match self {
            Self::Closed => return None,
            Self::Message { title, is_refusal, body } => {
                (block(title, if *is_refusal { theme::ALARM } else { theme::FOCUS }), body, None)
            }
            Self::Question { title, body, is_on_yes, .. } => {
                (block(title, theme::FOCUS), body, Some(*is_on_yes))
            }
            Self::Table { title, table, widths, height, .. } => {
                let width_of =
                    |columns: &[u16]| columns.iter().map(|width| width + 1).sum::<u16>() + 1;
                let mut shown = *widths;
                while width_of(shown) > screen.width {
                    shown = &shown[..shown.len() - 1];
                }
                let padding = screen.width.saturating_sub(width_of(shown)).min(2) / 2;
                let outer = Size::new(width_of(shown) + 2 * padding, *height + 2);
                let block = block(title, theme::FOCUS).padding(Padding::horizontal(padding));
                let area = place(outer, screen, buf);
                let inner = framed(&block, area, buf);
                Widget::render(table.clone().widths(shown.to_vec()), inner, buf);
                let targets = vec![Target::new(area, Key::Enter)];
                return Some(Overlay { area, targets, outline: Outline::default() });
            }
        };
        let roomy = Shape::roomy(is_on_yes.is_some());
        let mut options = preferred
            .into_iter()
            .chain([screen])
            .flat_map(|area| [(roomy, area), (Shape::COMPACT, area)]);
        let fitting = options.find(|(shape, area)| shape.size(body, *area).height <= area.height);
        let (shape, area) = fitting.unwrap_or((Shape::COMPACT, screen));
        let area = place(shape.size(body, area), area, buf);
        let inner = framed(&block.padding(shape.padding), area, buf);
        body.render(inner, buf);
        let Drawn { mut targets, outline, .. } = body.state.drawn().map(Step::key);
        let Some(is_on_yes) = is_on_yes else {
            targets.push(Target::new(area, Key::Enter));
            return Some(Overlay { area, targets, outline });
        };
        // The buttons take the last row of the padding, or the bottom border if there is none.
        let y = inner.bottom() + shape.padding.bottom.saturating_sub(1);
        let [yes, no] = draw_buttons(is_on_yes, is_touch, Rect { y, height: 1, ..inner }, buf);
        for button in [yes, no] {
            // One row is too thin for a finger, so a button also takes the popup's rows beside it.
            let around = button.area.outer(Margin::new(0, 1)).intersection(area);
            targets.push(Target::new(around, button.action));
        }
        let selected = if is_on_yes { yes } else { no };
        Some(Overlay { area, targets, outline: outline.with_selected(Some(selected.area)) })
    }
}

/// How wide a popup is, and how much space it leaves around its text.
#[derive(Clone, Copy)]
struct Shape {
    width: u16,
    padding: Padding,
}

impl Shape {
    const COMPACT: Self = Self { width: COMPACT_WIDTH, padding: Padding::left(1) };

    fn roomy(has_buttons: bool) -> Self {
        Self { width: WIDTH, padding: Padding::new(2, 1, 1, 1 + u16::from(has_buttons)) }
    }

    /// The size that would show all of `body`, with its border, in `area`.
    fn size(self, body: &mut Log, area: Rect) -> Size {
        let Padding { left, right, top, bottom } = self.padding;
        let width = self.width.min(area.width);
        let text_rows = body.wrapped(width.saturating_sub(left + right + 2)).height();
        Size::new(width, text_rows.saturating_add(top + bottom + 2))
    }
}

/// Clears a box in the middle of `area`, and returns it.
fn place(size: Size, area: Rect, buf: &mut Buffer) -> Rect {
    let rows = area.centered_vertically(Constraint::Length(size.height));
    let outer = rows.centered_horizontally(Constraint::Length(size.width));
    // A thin strip of the screen beside the box would show only stray letters.
    let is_strip_thin = rows.width - outer.width < 2 * LEAST_STRIP;
    Clear.render(if is_strip_thin { rows } else { outer }, buf);
    outer
}

/// Enter gives the selected answer, and so that answer has the main place. The key bar lists no
/// other, because it would appear under a pointer that was clicking something else.
fn answers(is_on_yes: bool) -> Vec<Command<Action>> {
    let (yes, enter) = (Binding::new(&[Key::Char('y')]), Binding::new(&[Key::Enter]));
    let (yes, enter) = if is_on_yes {
        (yes, enter.in_key_bar("yes").to(Action::Yes))
    } else {
        (yes.on_button("yes"), enter.in_key_bar("no").to(Action::Close))
    };
    vec![
        yes.to(Action::Yes),
        Binding::new(&[Key::Char('n'), Key::Esc]).to(Action::Close),
        Binding::new(&[Key::Left, Key::Right, Key::Tab, Key::BackTab]).to(Action::ChangeButton),
        enter,
    ]
}

/// Draws Yes and No in the middle of a `row`, and returns where they are.
fn draw_buttons(is_on_yes: bool, is_touch: bool, row: Rect, buf: &mut Buffer) -> [Target<Key>; 2] {
    let button = |name, is_selected| {
        if is_selected {
            Span::styled(format!(" ▸ {name}   "), theme::SELECTED)
        } else {
            Span::raw(format!("   {name}   "))
        }
    };
    let [yes, no] = if is_touch { ["Yes", "No"] } else { ["Yes (y)", "No (n)"] };
    let (yes, no) = (button(yes, is_on_yes), button(no, !is_on_yes));
    let widths = [&yes, &no].map(|button| button.width() as u16);
    let [left, right] =
        row.layout(&Layout::horizontal(widths).flex(layout::Flex::Center).spacing(2));
    yes.render(left, buf);
    no.render(right, buf);
    [Target::new(left, Key::Char('y')), Target::new(right, Key::Char('n'))]
}
