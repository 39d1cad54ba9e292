//! Checks that a match can be written down and read again.

use super::{
    json,
    promise::{Checked, Promise, require},
};
use crate::Game;

pub fn move_text<G: Game>(game: &G, choice: G::Move) -> Checked {
    let text = game.format_move(choice);
    for spelling in [text.clone(), text.to_uppercase(), text.to_lowercase()] {
        let read = game.parse_move(&spelling);
        require!(read == Ok(choice), MoveText, "{spelling:?} stands for {choice:?}, not {read:?}");
    }
    Ok(())
}

pub fn snapshot<G: Game>(game: &G, state: &G::State) -> Checked {
    let written = json::text("the snapshot", &game.snapshot(state))?;
    let stored = serde_json::from_str(&written)
        .and_then(|value| serde_json::from_value(json::reorder_keys(value)))
        .map_err(|error| Promise::Snapshot.broken(format!("its JSON can't be read: {error}")))?;
    let restored = (game.restore(stored))
        .map_err(|error| Promise::Snapshot.broken(format!("it was refused: {error}")))?;
    require!(restored == *state, Snapshot, "{}", difference(game, state, &restored));
    same_hash(game.hash(state), game.hash(&restored))
}

pub fn same_hash(one: u64, other: u64) -> Checked {
    require!(one == other, Hash, "equal states have the hashes {one:016x} and {other:016x}");
    Ok(())
}

pub fn chance_record<G: Game>(
    game: &G,
    before: &G::State,
    choice: G::Move,
    after: &G::State,
) -> Checked {
    let Some(record) = (G::PUZZLE.chance_record)(game, before, after) else { return Ok(()) };
    let mut replayed = before.clone();
    (G::PUZZLE.fix_chance)(game, &mut replayed, &record)
        .map_err(|error| Promise::ChanceRecord.broken(format!("it was refused: {error}")))?;
    game.apply(&mut replayed, choice);
    require!(replayed == *after, ChanceRecord, "{}", difference(game, after, &replayed));
    Ok(())
}

/// Words for how two states differ.
pub fn difference<G: Game>(game: &G, old: &G::State, new: &G::State) -> String {
    match [old, new].map(|state| serde_json::to_string(&game.snapshot(state))) {
        [Ok(old), Ok(new)] if old != new => {
            format!("in the snapshot, {}", json::difference(&old, &new))
        }
        _ => format!("the state was {old:?} and became {new:?}"),
    }
}
