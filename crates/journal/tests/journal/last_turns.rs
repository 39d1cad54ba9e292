//! Where a seat's last turn began, and whether going back there undoes a revelation.

use parlour_engine::Seat;

use crate::memory::Kept;

/// The position that the seat would go back to, and whether a secret was revealed since.
fn back(kept: &Kept, seat: Seat) -> Option<(u32, bool)> {
    kept.last_turn(seat).map(|turn| (turn.takeback.to, turn.reveals_secret))
}

#[test]
fn each_takeback_goes_one_turn_further_back() {
    let mut kept = Kept::new("connectfour", 2, 1);
    assert_eq!(back(&kept, 0), None);
    "1 2 3 4".split(' ').for_each(|text| kept.play(text));
    assert_eq!([back(&kept, 0), back(&kept, 1)], [Some((2, false)), Some((3, false))]);

    kept.take_back(0);
    assert_eq!([back(&kept, 0), back(&kept, 1)], [Some((0, false)), Some((1, false))]);
    kept.play("7");
    assert_eq!(back(&kept, 0), Some((5, false)));
    kept.take_back(1);
    assert_eq!((back(&kept, 1), kept.game.position(), kept.game.moves_made()), (None, 7, 1));
    assert!(kept.last_turn(0).unwrap().movers.is_empty());
    kept.assert_verifies();
}

#[test]
fn a_turn_of_several_moves_goes_back_whole_and_a_roll_is_a_revelation() {
    let dived_twice = (0..20).find_map(|seed| {
        let mut kept = Kept::new("dice", 2, seed);
        kept.play_like("dive");
        (kept.game.to_move() == Some(0)).then(|| kept.play_like("dive"))?;
        Some(kept)
    });
    assert_eq!(back(&dived_twice.unwrap(), 0), Some((0, true)));
}

#[test]
fn taking_gems_reveals_nothing_and_turning_up_a_card_does() {
    for (start, reveals) in [("take", false), ("reserve", true)] {
        for seed in 0..3 {
            let mut kept = Kept::new("klejnoty", 2, seed);
            kept.play_like(start);
            assert_eq!(back(&kept, 0), Some((0, reveals)), "{start}");
        }
    }
}

#[test]
fn a_card_that_only_its_drawer_sees_is_a_revelation() {
    let mut kept = Kept::new("klejnoty", 2, 1);
    kept.play_like("deck");
    assert_eq!(back(&kept, 0), Some((0, true)));
}

#[test]
fn a_later_move_of_another_seat_counts_too() {
    let mut kept = Kept::new("klejnoty", 2, 1);
    kept.play_like("take");
    kept.play_like("reserve");
    assert_eq!(back(&kept, 0), Some((0, true)));
}

#[test]
fn a_secret_choice_reveals_nothing_until_its_step_is_resolved() {
    let mut kept = Kept::new("draft", 3, 1);
    let choose = |kept: &mut Kept, seat| kept.play_for(seat, &kept.game.legal_moves_for(seat)[0]);
    choose(&mut kept, 1);
    choose(&mut kept, 0);
    assert_eq!([back(&kept, 1), back(&kept, 0)], [Some((0, false)), Some((1, false))]);
    choose(&mut kept, 2);
    assert_eq!(back(&kept, 2), Some((2, true)));

    // Its next choice is a turn of its own.
    choose(&mut kept, 2);
    assert_eq!(back(&kept, 2), Some((3, false)));
}

#[test]
fn every_kind_of_game_plays_on_after_takebacks_and_verifies() {
    let built_in = ["lawine", "klejnoty", "mozaika", "schikane"].map(|game| (game, 2));
    let scripts = [("draft", 3), ("deckbuilder", 2), ("tricks", 4), ("coop", 1), ("factions", 3)];
    for (game, seats) in built_in.into_iter().chain(scripts) {
        let mut kept = Kept::new(game, seats, 3);
        for _ in 0..3 {
            let (seat, before) = (kept.game.to_move().unwrap(), kept.game.hash());
            kept.play_at_random(1);
            kept.take_back(seat);
            assert!(seats > 1 || kept.game.hash() == before, "{game}");
            kept.play_at_random(if seats == 1 { 1 } else { 6 });
        }
        kept.assert_verifies();
    }
}
