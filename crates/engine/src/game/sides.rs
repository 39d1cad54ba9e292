//! Who plays with whom.

use crate::{Game, Outcome, Seat, Seats};

/// The sides of a match, by their lowest seats. A side is a team, or a seat that plays alone.
pub fn sides<G: Game>(game: &G, state: &G::State) -> Vec<Seats> {
    let leads = |&(seat, team): &(Seat, Seats)| team.first() == Some(seat);
    let teams = (0..game.seats()).map(|seat| (seat, game.team(state, seat)));
    teams.filter(leads).map(|(_, team)| team).collect()
}

/// How a match ends at the move limit: in a draw, or with nobody to draw with, in a loss.
pub fn cut_off_outcome(seats: usize, sides: usize) -> Outcome {
    if sides <= 1 { Outcome::LOSS } else { Outcome::of_sides(Seats::all(seats), sides) }
}
