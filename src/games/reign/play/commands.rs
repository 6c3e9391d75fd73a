//! The commands of the screen on which a reign is played, and their places.

use super::controls::{FILL, LISTED_PREVIOUS_FIELD, OPEN_PLANS};
use super::picker::SELECT;
use super::{Action, Play};
use crate::games::reign::board::{BoardState, years};
use crate::games::{GameOver, outliers};
use crate::ui::command::{self, Binding, Command, LISTED_SCROLLING};
use crate::ui::keys::Key;
use crate::ui::screen::Screen;

const BEGIN: Binding =
    Binding::new(&[Key::Enter]).in_key_bar("begin").in_help("Go on to the first report");
const ADVICE: Binding =
    Binding::new(&[Key::Char('a')]).in_key_bar("advice").in_help("Ask the coach what to do");
const CANYON: Binding = Binding::new(&[Key::Char('i')])
    .in_key_bar("canyon")
    .in_help("Read this canyon's special rules");
/// The key is not `n`, which answers No, so that a second No cannot leave the game. The line above
/// the report offers it, and so the key bar need not.
const NEW_GAME: Binding = Binding::new(&[Key::Char('g')])
    .on_button("new game")
    .in_help("Play this canyon on a new seed. This game stays in History");
const NEXT_CANYON: Binding = Binding::new(&[Key::Char('n')])
    .in_key_bar("next")
    .on_button("next canyon")
    .in_help("Play the next canyon that needs stars");
const SAME_CANYON: Binding = Binding::new(&[Key::Char('f')])
    .in_key_bar("again")
    .on_button("same canyon")
    .in_help("Play this canyon again, on a new seed");
const ATLAS: Binding = Binding::new(&[Key::Char('a')])
    .in_key_bar("atlas")
    .in_help("Open the atlas, which shows your stars in all 25 canyons");

pub fn table(play: &Play) -> Vec<Command<Action>> {
    if let Some(introduction) = &play.introduction {
        let scrolling = command::scrolling(introduction.text.state.can_scroll(), Action::Scroll);
        return [BEGIN.to(Action::Begin)].into_iter().chain(scrolling).collect();
    }
    let own = if play.is_over() { at_the_end(play) } else { in_play(play) };
    let mut board = vec![years::SHOW.to(Action::ShowYears)];
    board.extend(play.board.scroll_commands(Action::Scroll));
    if play.field().is_some_and(|field| !field.text().is_empty()) {
        // These keys are left to the field, where they move the cursor.
        board.retain(|command| !matches!(command.binding.keys, [Key::Home | Key::End]));
    }
    // While the player reads earlier reports, the board's commands come first, so that the arrows
    // scroll.
    let (first, second) = if play.board.is_reading() { (board, own) } else { (own, board) };
    first.into_iter().chain(second).collect()
}

/// The introduction, the game and its end are three screens to the player, with places of their own.
/// A command that is often absent comes late, where its empty place is least noticed.
pub fn places(play: &Play) -> Vec<Binding> {
    if play.introduction.is_some() {
        return LISTED_SCROLLING.into();
    }
    let is_outliers = play.reign.scenario().canyon().is_some();
    let (reports, years, code) = (BoardState::REPORTS, years::SHOW, GameOver::CODE_IN_PLAY);
    let mut places = if play.is_over() {
        let mut places = vec![GameOver::Share.binding()];
        if is_outliers {
            places.extend([NEXT_CANYON, SAME_CANYON, ATLAS]);
        } else {
            places.push(GameOver::NewSeed.binding());
        }
        places.extend([GameOver::SameSeed.binding(), GameOver::Code.binding(), reports, years]);
        places
    } else if is_outliers {
        vec![SELECT, CANYON, ADVICE, reports, OPEN_PLANS, years, code, NEW_GAME]
    } else if play.reign.has_works() {
        vec![SELECT, ADVICE, reports, OPEN_PLANS, years, code, LISTED_PREVIOUS_FIELD]
    } else {
        vec![FILL, ADVICE, reports, LISTED_PREVIOUS_FIELD, years, code]
    };
    places.extend(LISTED_SCROLLING);
    places
}

fn in_play(play: &Play) -> Vec<Command<Action>> {
    let controls = play.controls.commands(&play.reign).into_iter();
    let mut commands: Vec<_> = controls.map(|command| command.map(Action::Controls)).collect();
    if let Some(canyon) = play.reign.scenario().canyon() {
        commands.push(CANYON.to(Action::ShowCanyon(canyon)));
        if outliers::stars::within_reach(&play.review(), play.session.tags()) == Some(0) {
            commands.push(NEW_GAME.to(Action::Deal(canyon)));
        }
    }
    commands.push(ADVICE.to(Action::AskForAdvice));
    commands.push(GameOver::CODE_IN_PLAY.to(Action::GameOver(GameOver::Code)));
    commands
}

fn at_the_end(play: &Play) -> Vec<Command<Action>> {
    let usual = |choice: GameOver| choice.on_end_screen().to(Action::GameOver(choice));
    let mut commands = vec![usual(GameOver::Review), usual(GameOver::Share)];
    if let Some(canyon) = play.reign.scenario().canyon() {
        let next = play.figures.as_ref().and_then(|figures| figures.award.as_ref()?.next);
        commands.extend(next.map(|canyon| NEXT_CANYON.to(Action::Deal(canyon))));
        commands.extend([SAME_CANYON.to(Action::Deal(canyon)), ATLAS.to(Action::OpenAtlas)]);
    } else {
        commands.push(usual(GameOver::NewSeed));
    }
    commands.extend([usual(GameOver::SameSeed), usual(GameOver::Code)]);
    commands
}
