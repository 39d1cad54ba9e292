//! Checks of teams and roles.

use super::promise::{Checked, require};
use crate::{Game, Seats, sides};

/// Each seat has the role that it was `given`.
pub fn roles<G: Game>(game: &G, start: &G::State, given: &[usize]) -> Checked {
    let names = game.roles().names;
    for (seat, &role) in given.iter().enumerate() {
        let (given, has) = (names[role], game.role(start, seat).and_then(|role| names.get(role)));
        require!(has == Some(&given), Roles, "seat {seat} was given {given}, and has {has:?}");
    }
    Ok(())
}

/// Partners agree on who they are and, at the end, on how they did.
pub fn teams<G: Game>(game: &G, state: &G::State) -> Checked {
    let everyone = Seats::all(game.seats());
    for seat in everyone {
        let team = game.team(state, seat);
        let agrees = |partner| everyone.contains(partner) && game.team(state, partner) == team;
        let is_sound = team.contains(seat) && team.into_iter().all(agrees);
        require!(is_sound, Teams, "seat {seat} has the team {team:?}, but not all of those do");
        let is_whole = team == everyone || !game.is_cooperative();
        require!(is_whole, Teams, "the game is co-operative, but seat {seat}'s team is {team:?}");
    }
    let Some(outcome) = game.outcome(state) else { return Ok(()) };
    let mut winning = 0;
    for side in sides(game, state) {
        let places: Vec<u32> = side.into_iter().map(|seat| outcome.place(seat)).collect();
        let is_alike = places.iter().all(|&place| place == places[0]);
        require!(is_alike, Teams, "the partners {side:?} have the places {places:?}");
        winning += usize::from(places[0] == 1);
    }
    require!(
        outcome.winning_sides() == winning,
        Teams,
        "{winning} of the sides won, but the scores are {:?}",
        outcome.scores(game.seats())
    );
    Ok(())
}
