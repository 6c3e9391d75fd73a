//! Playing a reign: in each year a work if there are any, and then the form.

use ratatui::prelude::*;

use super::board::Board;
use super::ending::Ending;
use super::form::Form;
use super::introduction::Introduction;
use super::{advice, hints, words};
use crate::engine::reign::{Decision, Move, Part, Reign};
use crate::games::works::Cards;
use crate::saves::Session;
use crate::ui::command::{self, NEXT_FIELD, PREVIOUS_FIELD, bind, deed, unlisted};
use crate::ui::keys::Key;
use crate::ui::popup::{Message, Question};
use crate::ui::screen::{Binding, Command, DrawContext, Next, Screen};
use crate::ui::theme;
use crate::ui::widgets::{Field, FieldBox, Header, inset};

const CARD_KEYS: [&[Key]; 4] =
    [&[Key::Char('1')], &[Key::Char('2')], &[Key::Char('3')], &[Key::Char('4')]];

pub struct Play {
    session: Session,
    board: Board,
    /// Until the player has read it.
    introduction: Option<Introduction>,
    /// Enter was pressed with no card selected.
    needs_reminder: bool,
    /// None at first, so that a doubled Enter builds nothing.
    selected_card: Option<usize>,
    form: Form,
    /// It weighs each year between keys, so as to be ready when the reign is over.
    ending: Ending,
}

impl Play {
    pub fn new(reign: Reign, session: Session) -> Self {
        let ending = Ending::new(reign.clone(), session.rival());
        Self {
            introduction: session.is_new().then(|| Introduction::new(&reign)),
            needs_reminder: false,
            board: Board::new(reign, session.rival()),
            session,
            selected_card: None,
            form: Form::default(),
            ending,
        }
    }

    fn reign(&self) -> &Reign {
        &self.board.reign
    }

    /// The move is saved before anything of it is shown.
    fn play(&mut self, next: Move) -> Next {
        let mut reign = self.reign().clone();
        if let Err(refusal) = reign.play(next) {
            return think_again(refusal);
        }
        self.session.advance(reign.clone().into());
        self.ending.follow(reign.clone());
        self.board = Board::new(reign, self.board.rival.take());
        (self.selected_card, self.form) = (None, Form::default());
        Next::Animate(self.board.animation())
    }

    fn build(&mut self) -> Next {
        self.needs_reminder = self.selected_card.is_none();
        match self.selected_card {
            Some(card) => self.play(Move::Build(self.reign().offer()[card])),
            None => Next::Stay,
        }
    }

    fn confirm(&mut self) -> Next {
        match self.form.confirm(self.board.reign.nation()) {
            Ok(None) => Next::Stay,
            Ok(Some(decision)) => self.submit(decision),
            Err(reason) => think_again(reason),
        }
    }

    /// Asks first about what is more likely a slip than a plan. No leaves the focus on it.
    fn submit(&mut self, decision: Decision) -> Next {
        let nation = *self.reign().nation();
        let (need, plantable) = (nation.food_needed(), nation.most(Part::Plant, &decision));
        let is_unsown =
            self.form.is_blank(Part::Plant) && plantable > 0 && hints::crop_counts(self.reign());
        let unsown = if is_unsown {
            format!("Nothing would be planted, though {plantable} acres could be. ")
        } else {
            String::new()
        };
        let (title, text) = match words::starvation(&nation, decision.feed) {
            Some(starvation) => {
                self.form.return_to(Part::Feed);
                let feeding = format!(
                    "Feeding everyone takes {need} bushels, and you give {}.",
                    decision.feed
                );
                ("Not enough food", format!("{starvation}. {feeding} {unsown}"))
            }
            None if is_unsown => ("Empty fields", unsown),
            None => return self.play(Move::Decide(decision)),
        };
        let go_ahead = deed(move |this: &mut Self| this.play(Move::Decide(decision)));
        Next::popup(Question::new(title, &format!("{text}\n\nGo ahead?"), go_ahead))
    }

    fn advise(&mut self) -> Next {
        let cost = if self.session.is_advised() {
            ""
        } else {
            "Now that you have asked, this reign counts for no skill record.\n\n"
        };
        self.session.note_advice();
        let advice = self.reign().advice();
        let offer = match advice {
            Move::Build(_) => "Select it?",
            Move::Decide(_) => "Fill in the form with this?",
        };
        let text = format!(
            "{}\n\n{}\n\n{cost}{offer}",
            advice::orders(advice),
            advice::reasons(self.reign())
        );
        let follow = deed(move |this: &mut Self| match advice {
            Move::Build(work) => {
                this.selected_card =
                    this.reign().offer().iter().position(|&offered| offered == work)
            }
            Move::Decide(decision) => this.form = Form::holding(decision),
        });
        Next::popup(Question::new("Your advisor", &text, follow))
    }

    fn advice_command(&self) -> Command {
        let brief = if self.session.is_advised() { "advice" } else { "advice (no skill record)" };
        let help = "Hear the advisor; the reign then counts for no skill record";
        bind(&[Key::Char('a')], "a", brief, help).to(Self::advise)
    }

    fn introduction_commands() -> Vec<Command> {
        let begin = bind(&[Key::Enter], "Enter", "begin", "Go on to the first report")
            .to(|this: &mut Self| this.introduction = None);
        let scroll = command::scrolling("", |this: &mut Self, step| {
            this.introduction.iter_mut().for_each(|introduction| introduction.scroll(step));
        });
        [begin].into_iter().chain(scroll).collect()
    }

    fn card_commands(&self, cards: usize) -> Vec<Command> {
        let select = |binding: Binding, card| {
            binding.to(move |this: &mut Self| this.selected_card = Some(card))
        };
        let next = self.selected_card.map_or(0, |card| (card + 1) % cards);
        let previous = (self.selected_card.unwrap_or(0) + cards - 1) % cards;
        let help = "Select the next work; a digit selects that one";
        let mut commands = vec![
            select(bind(&[Key::Right, Key::Down, Key::Tab], "←→", "select", help), next),
            select(unlisted(&[Key::Left, Key::Up, Key::BackTab]), previous),
            bind(&[Key::Enter], "Enter", "build", "Build the selected work").to(Self::build),
            self.advice_command(),
        ];
        commands.extend((0..cards).map(|card| select(unlisted(CARD_KEYS[card]), card)));
        commands
    }

    fn form_commands(&self) -> Vec<Command> {
        let brief = if self.form.is_on_last() { "submit" } else { "next" };
        vec![
            bind(
                &[Key::Enter],
                "Enter",
                brief,
                "Check this field and move on; on the last, play the year",
            )
            .to(Self::confirm),
            bind(&[Key::Char('m')], "m", "", "Fill in the figure that the field's hint offers")
                .to(|this: &mut Self| this.form.fill_focused(&this.board.reign)),
            self.advice_command(),
            Binding { brief: "", ..NEXT_FIELD }.to(|this: &mut Self| this.form.focus_next()),
            PREVIOUS_FIELD.to(|this: &mut Self| this.form.focus_previous()),
        ]
    }

    fn draw_cards(&self, frame: &mut Frame, area: Rect) {
        let (reign, selected) = (self.reign(), self.selected_card);
        let offer = &reign.offer();
        let [prompt, cards] =
            area.layout(&Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]));
        let text = if self.needs_reminder && selected.is_none() {
            let text =
                format!("Press 1 to {} or an arrow to select a work, and then Enter.", offer.len());
            Line::styled(text, theme::ALARM)
        } else {
            Line::styled("Choose this year's work. It is free and lasts.", theme::HINT)
        };
        frame.render_widget(text, inset(prompt));
        frame.render_widget(
            Cards { offer, selected, nation: reign.nation(), is_fair: reign.is_fair() },
            cards,
        );
    }
}

impl Screen for Play {
    fn draw(&mut self, frame: &mut Frame, area: Rect, context: DrawContext) {
        if let Some(introduction) = &mut self.introduction {
            return frame.render_widget(introduction, area);
        }
        if self.reign().outcome().is_some() {
            return self.ending.draw(&mut self.board, frame, area, context);
        }
        let is_choosing = !self.reign().offer().is_empty();
        // Where rows are plenty, the form takes as many as the cards, so that the canyon holds still.
        let holds_still = !self.reign().built().is_empty() && area.height >= 28;
        let desk_rows = if is_choosing || holds_still {
            1 + Cards::height(area)
        } else {
            Form::height(self.reign())
        };
        let room = area.height.saturating_sub(self.board.report_height(area));
        let desk_rows = desk_rows.min(room).max(FieldBox::HEIGHT);
        let gap = u16::from(!is_choosing && room >= desk_rows + 2 || room >= desk_rows + 10);
        let rows = Layout::vertical([Constraint::Fill(1), Constraint::Length(desk_rows)]);
        let [board, desk] = area.layout(&rows.spacing(gap));
        self.board.draw(frame, board, context);
        if is_choosing {
            self.draw_cards(frame, desk)
        } else {
            self.form.draw(self.reign(), frame, desk)
        }
    }

    fn commands(&self) -> Vec<Command> {
        if self.introduction.is_some() {
            return Self::introduction_commands();
        }
        let own = match self.reign().offer().len() {
            _ if self.reign().outcome().is_some() => {
                Ending::commands(self.session.game(), |this: &mut Self| &mut this.ending)
            }
            0 => self.form_commands(),
            cards => self.card_commands(cards),
        };
        let board = command::of_part(self.board.commands(), |this: &mut Self| &mut this.board);
        // While the reports are open, the arrows are theirs.
        if self.board.is_reading() {
            board.chain(own).collect()
        } else {
            own.into_iter().chain(board).collect()
        }
    }

    fn header(&self) -> Option<Header> {
        self.board.header()
    }

    fn guide(&self) -> String {
        self.board.guide()
    }

    fn field(&mut self) -> Option<&mut Field> {
        let has_form = self.reign().outcome().is_none() && self.reign().offer().is_empty();
        (has_form && self.introduction.is_none()).then(|| self.form.focused_field())
    }

    fn session(&mut self) -> Option<&mut Session> {
        Some(&mut self.session)
    }

    fn tick(&mut self) -> bool {
        self.ending.tick(&mut self.session)
    }
}

fn think_again(reason: impl ToString) -> Next {
    Next::popup(Message::refusal("O honorable leader, Think again", reason))
}
