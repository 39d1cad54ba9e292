//! The `counter` bot, which plans its turn from its seat's view and counts the unseen cards.

mod odds;
mod rating;
mod sequence;

use parlour_engine::{Bot, BotError, Decision, OwnBot, Pcg32, Turn};

use self::{rating::Rater, sequence::Sequence};
use crate::{Move, Schikane, Source};

/// For each level, how often in a hundred it plays any sequence instead of the best.
const SLIPS: [u32; 3] = [70, 30, 0];

pub const OWN_BOT: OwnBot<Schikane> = OwnBot {
    name: "counter",
    options: &["easy", "medium", "hard"],
    default_option: 2,
    build: |level| Box::new(Counter { slips: SLIPS[level] }),
};

/// Plans afresh for every move, so each card that turns up is taken into account.
struct Counter {
    slips: u32,
}

impl Bot<Schikane> for Counter {
    fn decide(&mut self, turn: &Turn<'_, Schikane>) -> Result<Decision<Move>, BotError> {
        let mut rng = Pcg32::seeded(turn.seed);
        if let Some(choice) = stock_move(turn.moves) {
            return Ok(Decision::plain(choice));
        }
        let view = turn.view();
        let rater = Rater::new(&turn.game.rules, &view, turn.seat);
        let mut sequences = Sequence::all(&view, turn.seat);
        if rng.below(100) < self.slips {
            sequences = vec![sequences.swap_remove(rng.below(sequences.len() as u32) as usize)];
        }
        let mut plans = Vec::new();
        sequences.iter().for_each(|sequence| rater.rate(sequence, &mut plans));
        let best = plans.iter().map(|plan| plan.rating).max();
        plans.retain(|plan| Some(plan.rating) == best);
        Ok(Decision::plain(rng.pick(&plans).first))
    }
}

/// A stock card never waits. A joker goes aside, where it stays as useful and opens nothing.
fn stock_move(moves: &[Move]) -> Option<Move> {
    let builds = |choice: &Move| matches!(choice, Move::Build(Source::Stock, _));
    if moves.contains(&Move::SetAside) {
        Some(Move::SetAside)
    } else {
        moves.iter().copied().find(builds)
    }
}
