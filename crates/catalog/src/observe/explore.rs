//! Playing one deal in many ways, to see how much the deal decides.

use parlour_engine::{Game, Inspector, MAX_SEATS, Outcome, Pcg32, checkpoint, derive_seed};

use crate::{
    BotSpec, DecideError,
    driver::{Driver, Position},
    playout::Deal,
};

/// How the replays of a deal share its chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SharedChance {
    /// All draw from one sequence, so that one more roll shifts every later one.
    InSequence,
    /// Each turn of each seat has chance of its own.
    ByTurn,
}

pub(crate) fn explore<G: Game>(
    game: &G,
    bots: &[BotSpec],
    (deal, bot_seed): (Deal, u64),
    chance: SharedChance,
) -> Result<Outcome, DecideError> {
    checkpoint();
    let mut driver = Driver::new(game, bots, bot_seed)?;
    let mut at = Position::new(game.setup_with_roles(deal.seed, &deal.roles));
    let (mut last_mover, mut turns) = (None, [0; MAX_SEATS]);
    while let Some((seat, choice)) = driver.decide(&at, |_, _, _| ())? {
        let is_new_turn = last_mover.replace(seat) != Some(seat) || game.seats() == 1;
        if let Some(generator) = game.inspector().generator(&mut at.state)
            && chance == SharedChance::ByTurn
            && is_new_turn
        {
            turns[seat] += 1;
            *generator = Pcg32::new(derive_seed(deal.seed, turns[seat]), seat as u64);
        }
        at.advance(game, (seat, choice), |state| game.apply_for(state, seat, choice));
    }
    Ok(at.outcome(game))
}
