//! Finding the moves that led to a game's failure. A playout keeps none when it unwinds.

use parlour_catalog::{BotSpec, Rules};
use parlour_engine::{catch_panic, derive_seed};

use crate::command::{analyzing, shell_line};

/// Plays a failed match again, and gives the command that fails alike.
pub(super) fn command(
    game: &str,
    rules: &Rules,
    bots: &[BotSpec],
    seed: u64,
    bot_seed: u64,
) -> Option<String> {
    let (mut moves, mut thinking) = (Vec::new(), None);
    let play = || {
        let mut position = rules.start(seed);
        while let Some(seat) = position.to_move() {
            let turn_seed = derive_seed(bot_seed, position.position().into());
            thinking = Some(&bots[seat]);
            moves.push(position.decide(&bots[seat], turn_seed, None).ok()?.best);
            thinking = None;
            position.play(moves.last()?).ok()?;
        }
        Some(())
    };
    let has_failed = catch_panic(play) != Ok(Some(()));
    let command = has_failed.then(|| analyzing(game, rules, seed, &moves))?;
    Some(match thinking {
        Some(bot) => format!("{command} {}", shell_line(["--bot", &bot.to_string()])),
        None => command,
    })
}
