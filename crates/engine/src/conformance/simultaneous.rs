//! Checks of the steps in which several seats act at once.

use super::{
    moves::listed_for,
    promise::{Checked, require},
    storage,
};
use crate::{Game, Information, Pcg32, Seat};

/// The set of acting seats agrees with the seat to move, whose moves are `legal`.
pub fn acting<G: Game>(game: &G, state: &G::State, legal: &[G::Move]) -> Checked {
    let (to_act, to_move) = (game.to_act(state), game.to_move(state));
    require!(to_act.first() == to_move, Simultaneous, "{to_act:?} act, but {to_move:?} is to move");
    if to_act.len() <= 1 {
        return Ok(());
    }
    let is_declared = game.info().information == Information::Private;
    require!(is_declared, Description, "{to_act:?} act at once, so its information is Private");
    for seat in to_act {
        require!(seat < game.seats(), Seats, "seat {seat} is to act");
        let own = listed_for(game, state, seat);
        require!(!own.is_empty(), LegalMoves, "seat {seat} is to act but has no move");
        require!(
            Some(seat) != to_move || own == legal,
            Simultaneous,
            "legal_moves and legal_moves_for disagree about seat {seat}"
        );
    }
    Ok(())
}

/// For each pair of acting seats, one move of each leads to the same state in either order.
pub fn commute<G: Game>(game: &G, state: &G::State, rng: &mut Pcg32) -> Checked {
    let mut choose = |seat| (seat, rng.pick(&listed_for(game, state, seat)));
    let to_act = game.to_act(state);
    for one in to_act {
        for other in to_act.filter(|other| other > one) {
            let pair = [choose(one), choose(other)];
            let (forth, back) = (both(game, state, pair)?, both(game, state, [pair[1], pair[0]])?);
            let [first, second] = pair.map(|(_, choice)| game.format_move(choice));
            require!(
                forth == back,
                Simultaneous,
                "it matters whether seat {one}'s {first} or seat {other}'s {second} comes first: {}",
                storage::difference(game, &forth, &back)
            );
        }
    }
    Ok(())
}

fn both<G: Game>(
    game: &G,
    before: &G::State,
    [(first, choice), (second, answer)]: [(Seat, G::Move); 2],
) -> Checked<G::State> {
    let (mut state, mut applied) = (before.clone(), before.clone());
    game.play_for(&mut state, first, choice);
    game.apply_for(&mut applied, first, choice);
    require!(state == applied, Apply, "{}", storage::difference(game, &state, &applied));
    require!(
        game.to_act(&state).contains(second)
            && listed_for(game, &state, second) == listed_for(game, before, second),
        Simultaneous,
        "seat {first}'s {} changes what seat {second} may do",
        game.format_move(choice)
    );
    game.play_for(&mut state, second, answer);
    Ok(state)
}
