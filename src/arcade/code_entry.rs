//! The screen on which a game code or a share card is typed or pasted.

use ratatui::prelude::*;

use super::invitation::{Invitation, Player};
use super::listing::GUIDE;
use crate::games::{self, Recording, Route, Transition};
use crate::model::find::{self, BadCode};
use crate::saves::{History, Store};
use crate::ui::command::{Binding, Command};
use crate::ui::drawn::Drawn;
use crate::ui::keys::Key;
use crate::ui::popup::Popup;
use crate::ui::screen::{DrawContext, Screen};
use crate::ui::target::Target;
use crate::ui::theme;
use crate::ui::widgets::{Field, FieldBox, Header, Passage, Prose, centred_column, is_narrow};

pub struct CodeEntry {
    store: Store,
    /// History is loaded once the field holds a code, to find out whether the player has played
    /// that seed.
    history: Option<History>,
    field: Field,
    popup: Popup<Action>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Open,
    Watch,
    SelectText,
}

impl CodeEntry {
    pub fn new(store: Store) -> Self {
        Self { store, history: None, field: Field::for_text(), popup: Popup::Closed }
    }

    /// Puts `text` in the field, unless the field refuses it.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn hold(&mut self, text: &str) {
        let _ = self.field.paste(text);
    }

    pub fn refuse(&mut self, cause: &BadCode) {
        self.field.select();
        self.popup = Popup::refusal("Not a playable code", cause);
    }

    /// The text below the field. It never shows moves or weather, which would spoil a challenge.
    fn notes(&self, is_touch: bool) -> Vec<Passage> {
        let example = |code| Passage::new(code, theme::ACCENT).led_by("  ", theme::PLAIN);
        let (Ok(sent), Some(history)) = (find::code_or_card(&self.field.text()), &self.history)
        else {
            return vec![
                Passage::plain("A game code holds a whole game. It looks like these:"),
                example("nearly1:456:35"),
                example("chaco1:standard:8:-46,2000,954"),
                Passage::plain(
                    "Paste a code or a share card just as it was sent to you. It may run over several lines, and have words before and after it.",
                ),
            ];
        };
        let game = sent.game();
        let invitation = Invitation::of(game.clone(), history, Player::Person);
        let (open, watch) =
            if is_touch { ("The Open button", "The Watch button") } else { ("Enter", "Tab") };
        let watching = match invitation {
            Invitation::Challenge { .. } | Invitation::ChallengeUnderWay { .. } => {
                format!(" {watch} replays it, which gives away the weather.")
            }
            Invitation::Compare { .. } => format!(" {watch} replays it."),
            _ => String::new(),
        };
        let name =
            if game.is_finished() { games::describe(&game) } else { games::describe_seed(&game) };
        let mut notes = vec![
            Passage::new(name, theme::STRONG).led_by("✓ ", theme::FOCUS),
            Passage::blank(),
            Passage::plain(format!("{open} {}.{watching}", invitation.effect())),
        ];
        notes.extend(invitation.warning().map(|warning| Passage::new(warning, theme::WARNING)));
        notes
    }
}

impl Screen for CodeEntry {
    type Action = Action;
    type Route = Route;

    fn commands(&self) -> Vec<Command<Action>> {
        vec![
            Binding::new(&[Key::Enter])
                .in_key_bar("open")
                .in_help("Open the game that the code or the share card leads to")
                .to(Action::Open),
            Binding::new(&[Key::Tab, Key::Ctrl('p')])
                .in_key_bar("watch")
                .in_help("Watch that game, move by move")
                .to(Action::Watch),
        ]
    }

    fn update(&mut self, action: Action) -> Transition {
        match (action, find::code_or_card(&self.field.text())) {
            (Action::SelectText, _) => self.field.select(),
            (_, Err(cause)) => self.refuse(&cause),
            (Action::Open, Ok(sent)) => return Transition::Open(Route::Invitation(sent.game())),
            (Action::Watch, Ok(sent)) => {
                return Transition::Open(Route::Replay(Recording::Code(sent.game())));
            }
        }
        Transition::Stay
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: DrawContext) -> Drawn<Action> {
        let rows = Layout::vertical([Constraint::Length(FieldBox::HEIGHT), Constraint::Fill(1)]);
        let height = if is_narrow(area) { 15 } else { 11 };
        let [field, notes] =
            centred_column(area, height, frame.buffer_mut()).layout(&rows.spacing(1));
        frame.render_widget(
            &Prose::new(&self.notes(context.is_touch), notes.width).cut_to(notes.height),
            notes,
        );
        let around = FieldBox {
            title: "Game code",
            hint: if context.is_touch { "type or paste in the text box" } else { "type or paste" },
            has_focus: true,
            ..FieldBox::default()
        };
        let outline = self.field.draw(around, frame, field);
        Drawn::new(vec![Target::new(field, Action::SelectText)], outline)
    }

    fn header(&self) -> Option<Header> {
        Some(Header { title: "Enter a code", ..Header::default() })
    }

    fn guide(&self) -> String {
        GUIDE.to_owned()
    }

    fn popup(&self) -> Option<&Popup<Action>> {
        Some(&self.popup)
    }

    fn popup_mut(&mut self) -> Option<&mut Popup<Action>> {
        Some(&mut self.popup)
    }

    fn refresh(&mut self) -> Option<&'static str> {
        if let Some(history) = &mut self.history {
            *history = History::load(&self.store);
        }
        None
    }

    fn tick(&mut self) -> Option<Transition> {
        if self.history.is_some() || find::code_or_card(&self.field.text()).is_err() {
            return None;
        }
        self.history = Some(History::load(&self.store));
        Some(Transition::Stay)
    }

    fn field(&self) -> Option<&Field> {
        Some(&self.field)
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        Some(&mut self.field)
    }
}
