//! A bot that plays like someone in their first match.

use parlour_engine::{Bot, BotError, Decision, Pcg32, Turn};

use crate::{Move, Mozaika};

/// How far chance may move a pick's rating, where a tile in a row counts 2.
const WHIM: u32 = 10;

/// Fills its rows and avoids the floor, with no thought for the wall or for its rivals.
pub(crate) struct Novice;

impl Bot<Mozaika> for Novice {
    fn decide(&mut self, turn: &Turn<'_, Mozaika>) -> Result<Decision<Move>, BotError> {
        let mut rng = Pcg32::seeded(turn.seed);
        let state = turn.determinize(rng.next_u64())?;
        let rate = |&choice: &Move| {
            let mut after = state;
            let pick = after.pick(&turn.game.figures, choice);
            let filled = pick.row.is_some_and(|row| after.boards[turn.seat].room(row) == 0);
            let gain = i32::from(pick.placed) + i32::from(filled);
            let loss = i32::from(pick.dropped + pick.discarded);
            (2 * (gain - loss) + rng.below(WHIM) as i32, rng.next_u32())
        };
        let best = turn.moves.iter().copied().max_by_key(rate);
        Ok(Decision::plain(best.unwrap_or(turn.moves[0])))
    }
}
