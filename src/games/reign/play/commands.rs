//! The commands of the screen on which a reign is played. The introduction, the game and its end
//! are three screens to the player, and each has a table of its own.

use super::{Action, Play};
use crate::games::reign::board::years;
use crate::games::{GameOver, outliers};
use crate::ui::command::{self, Binding, Command};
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
    let mut commands = if play.is_over() { at_the_end(play) } else { in_play(play) };
    if play.board.is_reading() {
        // Esc closes the earlier reports before it closes the form.
        commands.retain(|command| command.binding.keys != [Key::Esc]);
    }
    commands.push(years::SHOW.to(Action::ShowYears).minor());
    commands.extend(play.board.scroll_commands(Action::Scroll));
    if play.field().is_some_and(|field| !field.text().is_empty()) {
        // These keys are left to the field, where they move the cursor.
        commands.retain(|command| !matches!(command.binding.keys, [Key::Home | Key::End]));
    }
    commands
}

fn in_play(play: &Play) -> Vec<Command<Action>> {
    let controls = play.controls.commands(&play.reign).into_iter();
    let mut commands: Vec<_> = controls.map(|command| command.map(Action::Controls)).collect();
    let canyon = play.reign.scenario().canyon();
    commands.extend(canyon.map(|canyon| CANYON.to(Action::ShowCanyon(canyon))));
    commands.push(ADVICE.to(Action::AskForAdvice));
    commands.push(GameOver::CODE_IN_PLAY.to(Action::GameOver(GameOver::Code)).minor());
    if let Some(canyon) = canyon {
        let stars = outliers::stars::within_reach(&play.review(), play.session.tags());
        commands.push(NEW_GAME.to(Action::Deal(canyon)).only_if(stars == Some(0)).minor());
    }
    commands
}

fn at_the_end(play: &Play) -> Vec<Command<Action>> {
    let mut commands = vec![
        GameOver::MAIN_REVIEW.to(Action::GameOver(GameOver::Review)),
        GameOver::Share.command(Action::GameOver),
    ];
    if let Some(canyon) = play.reign.scenario().canyon() {
        let next = play.figures.as_ref().and_then(|figures| figures.award.as_ref()?.next);
        commands.extend([
            NEXT_CANYON.to(Action::Deal(next.unwrap_or(canyon))).only_if(next.is_some()),
            SAME_CANYON.to(Action::Deal(canyon)),
            ATLAS.to(Action::OpenAtlas),
        ]);
    } else {
        commands.push(GameOver::NewSeed.command(Action::GameOver));
    }
    commands.extend([
        GameOver::SameSeed.command(Action::GameOver),
        GameOver::Code.command(Action::GameOver),
    ]);
    commands
}
