//! A rules version for a prototype, worked out from how it plays.

use parlour_engine::{Definition, Fnv1a, Game, GameInfo, Pcg32, catch_panic};

/// For each number of seats, new random matches begin until this many moves have been made.
const MOVES: u32 = 5000;
/// Stored versions were worked out from scores in parts of this.
const WHOLE: u32 = 12;

pub(crate) fn of(definition: &impl Definition) -> u32 {
    let (mut hash, GameInfo { seats, move_limit, .. }) = (Fnv1a::default(), definition.info());
    hash.update(format!("{:?}", (&seats, move_limit)).as_bytes());
    for seats in seats {
        // What was played up to a panic is a fingerprint too.
        let _ = catch_panic(|| definition.standard_rules(seats).map(|it| sample(&it, &mut hash)));
    }
    GameInfo::version_of(hash.finish())
}

fn sample(game: &impl Game, hash: &mut Fnv1a) {
    let (mut rng, mut legal, mut made) = (Pcg32::seeded(0), Vec::new(), 0);
    while made < MOVES {
        let mut state = game.setup(rng.next_u64());
        for _ in 0..game.info().move_limit {
            legal.clear();
            game.legal_moves(&state, &mut legal);
            if legal.is_empty() {
                break;
            }
            let choice = rng.pick(&legal);
            hash.update(game.format_move(choice).as_bytes());
            game.apply(&mut state, choice);
            made += 1;
        }
        hash.update(&game.hash(&state).to_le_bytes());
        for seat in 0..game.seats() {
            let share = game.outcome(&state).map_or(0, |end| end.share_of::<WHOLE>(seat));
            hash.update(&share.to_le_bytes());
            hash.update(&game.points(&state, seat).unwrap_or_default().to_le_bytes());
        }
        made += 1;
    }
}
