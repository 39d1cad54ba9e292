//! The conformance kit passes a sound game and names the fault in each broken one.

use parlour_engine::conformance::{self, Failure, Kit, Promise};

use crate::faulty::Knock;

fn failure(fault: &str) -> Failure {
    Kit::<Knock>::new().variant(&format!("fault={fault}")).run().expect_err(fault)
}

/// The kit blames `promise`, and shows it in `moves` moves, which is the fewest that can.
#[track_caller]
fn check(fault: &str, promise: Promise, moves: usize) {
    let failure = failure(fault);
    assert_eq!((failure.promise, failure.moves.len()), (promise, moves), "{failure}");
}

#[test]
fn a_sound_game_passes_with_every_number_of_seats() {
    let summary = Kit::<Knock>::new().matches(200).run().unwrap();
    assert_eq!(summary.matches, 400);
    assert!(summary.moves >= 3 * summary.matches);
}

#[test]
fn the_seed_chooses_the_matches() {
    let run = |seed| Kit::<Knock>::new().seats(3).seed(seed).run().unwrap();
    assert_eq!(run(1), run(1));
    assert_ne!(run(1), run(2));
}

#[test]
fn finds_leaks() {
    check("leaking-view", Promise::SecretView, 2);
    check("leaking-event", Promise::SecretEvent, 1);
    check("leaking-moves", Promise::SecretMoves, 2);
    check("unsorted-redeal", Promise::Determinize, 0);
}

#[test]
fn finds_a_redeal_that_leaves_secrets_where_they_are() {
    for fault in ["idle-redeal", "kept-hands"] {
        let failure = failure(fault);
        assert_eq!((failure.promise, failure.seed), (Promise::Determinize, None), "{failure}");
    }
}

#[test]
fn finds_faults_in_the_turn() {
    check("wrong-starter", Promise::Seats, 0);
    check("no-move", Promise::LegalMoves, 3);
    check("double-move", Promise::LegalMoves, 0);
    check("lax-legality", Promise::Legality, 0);
    check("hasty-apply", Promise::Apply, 1);
    check("biased-draw", Promise::RandomMove, 0);
    assert_eq!(failure("illegal-draw").promise, Promise::RandomMove);
}

#[test]
fn finds_faults_in_the_ending() {
    check("no-outcome", Promise::Ending, 3);
    check("ghost-item", Promise::Items, 3);
    check("endless", Promise::MoveLimit, 300);
    assert_eq!(failure("ghost-winner").promise, Promise::Seats);
}

#[test]
fn finds_what_would_break_a_stored_match() {
    check("unseeded", Promise::Replay, 0);
    check("unstable-hash", Promise::Hash, 0);
    assert_eq!(failure("blind-hash").promise, Promise::Hash);
    check("case-sensitive", Promise::MoveText, 0);
    check("lossy-snapshot", Promise::Snapshot, 3);
    check("ordered-keys", Promise::Snapshot, 0);
    check("wrong-record", Promise::ChanceRecord, 1);
}

#[test]
fn finds_what_cannot_be_set_up() {
    check("no-evaluator", Promise::Evaluators, 0);
    check("no-such-fault", Promise::Description, 0);
    let failure = Kit::<Knock>::new().seats(4).run().unwrap_err();
    assert_eq!(&*failure.evidence, "it takes 2..=3 seats, not 4");
}

#[test]
fn a_panic_is_a_failure_like_any_other() {
    check("panic", Promise::NoPanic, 6);
    let failure = failure("panic");
    assert_eq!(&*failure.evidence, "it panicked: deck jammed");
    assert_eq!(failure.moves[5], "swap");
}

#[test]
fn a_failure_says_how_to_see_it_again() {
    let expected = "\
knock broke a promise: A view stays the same when what its viewer can't see changes.
  found:   after a redeal for seat 0, .hands[1] was 3 and became 4
  seats:   2
  variant: fault=leaking-view
  seed:    16738165381834614119
  moves:   swap swap";
    assert_eq!(failure("leaking-view").to_string(), expected);
}

#[test]
fn a_long_move_list_is_cut_short() {
    assert!(failure("endless").to_string().ends_with(" and 100 more"));
}

#[test]
#[should_panic(expected = "knock broke a promise: An unfinished match has a legal move")]
fn check_panics_with_the_failure() {
    conformance::check::<Knock>("fault=no-move");
}

#[test]
fn a_transcript_of_a_long_match_stays_short() {
    let transcript = conformance::transcript::<Knock>(2, "fault=endless", 1);
    let moves = transcript.lines().filter(|line| line.starts_with(' ')).count();
    assert_eq!(moves, 60 + 3, "{transcript}");
    assert!(transcript.contains("seat 1 sees: {\"hands\":[null,"), "{transcript}");
    assert!(transcript.ends_with("cut off at the move limit"), "{transcript}");
}
