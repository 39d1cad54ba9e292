//! One way in which a match might go on, as far as somebody can tell.

use std::sync::Arc;

use parlour_bots::{Forecast, Model};
use parlour_engine::{BotError, Game, MAX_SEATS, Outcome, Pcg32, Seat};

use crate::{
    BotSpec, DecideError,
    driver::{Driver, Position},
    models::CAN_LEARN,
};

/// Each seat's expected score, from 0 to 1.
pub type Chances = [f32; MAX_SEATS];

/// Bots play on from a redeal. Two continuations with one seed get the same redeal and the same chance.
#[derive(Clone, Copy)]
pub struct Continuation<'a> {
    /// A seat that is to act, and a legal move with which it begins. The redeal keeps what that seat
    /// sees, and without one what a spectator does.
    pub first: Option<(Seat, &'a str)>,
    /// Whether the others in that seat's simultaneous step move at random, and not as their bots would.
    pub others_at_random: bool,
    /// One for each seat.
    pub bots: &'a [BotSpec],
    /// A model, and after how many more moves it is asked. Without one, the match is played out.
    pub cut_short: Option<(&'a Arc<Model>, u32)>,
    /// The source of all chance.
    pub seed: u64,
}

impl Continuation<'_> {
    /// Plays on from `state`, which `made` moves have led to, and which shows no other seat's move in
    /// the present step.
    pub(crate) fn play<G: Game>(
        &self,
        game: &G,
        state: &G::State,
        made: u32,
        first: Option<(Seat, G::Move)>,
    ) -> Result<Chances, DecideError> {
        let mut rng = Pcg32::seeded(self.seed);
        let redealt = game.determinize(state, first.map(|(seat, _)| seat), rng.next_u64());
        let mut at = Position::new(redealt.ok_or(BotError::NotSearchable)?);
        at.made = made;
        let mut driver = Driver::new(game, self.bots, rng.next_u64())?;
        let make = |at: &mut Position<G>, (seat, choice)| {
            at.advance(game, (seat, choice), |state| game.apply_for(state, seat, choice));
        };
        if let Some((seat, choice)) = first {
            let mut moves = Vec::new();
            while self.others_at_random
                && let Some(other) = game.to_act(&at.state).without(seat).first()
            {
                moves.clear();
                game.legal_moves_for(&at.state, other, &mut moves);
                make(&mut at, (other, rng.pick(&moves)));
            }
            make(&mut at, (seat, choice));
        }
        let cut_short = self.cut_short.filter(|_| CAN_LEARN);
        let cut_short = cut_short.map(|(model, moves)| (model, at.made + moves));
        while let Some(next) = driver.decide(&at, |_, _, _| ())? {
            // A model knows nothing of the choices that an open step is still hiding.
            if let Some((model, _)) = cut_short.filter(|it| at.made >= it.1 && !at.is_in_step()) {
                return Ok(Forecast::new(Arc::clone(model)).chances(game, &at.state));
            }
            make(&mut at, next);
        }
        Ok(scores(at.outcome(game)))
    }
}

/// The chances in a match that has ended.
pub(crate) fn scores(outcome: Outcome) -> Chances {
    std::array::from_fn(|seat| outcome.score(seat) as f32)
}
