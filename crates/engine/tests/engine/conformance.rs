//! The conformance kit passes a sound game and names the fault in each broken one.

use parlour_engine::conformance::{self, Failure, Kit, Promise};

use crate::{
    faulty::Knock,
    sticks::{CAPITAL_IN_ID, EMPTY_ID, ILLEGAL_OPENING, LOOSE_RANKING, NINE_SEATS, Sticks},
};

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
    for fault in ["idle-redeal", "kept-hands", "kept-rivals"] {
        let failure = failure(fault);
        assert_eq!((failure.promise, failure.seed), (Promise::Determinize, None), "{failure}");
    }
}

#[test]
fn a_seats_moves_may_depend_on_its_own_secrets() {
    assert_eq!(Kit::<Knock>::new().variant("fault=picky").seats(2).run().err(), None);
}

#[test]
fn where_only_chance_is_hidden_a_redeal_need_only_change_the_state() {
    let run = |variant| Kit::<Knock<false>>::new().variant(variant).seats(2).matches(2).run();
    assert_eq!(run("fault=kept-hands").err(), None);
    let failure = run("fault=idle-redeal").unwrap_err();
    assert_eq!(&*failure.evidence, "no redeal in any match changed the state");
}

#[test]
fn a_failure_keeps_only_the_moves_that_lead_to_it() {
    assert_eq!(*failure("late-panic").moves, ["swap"; 12]);
}

#[test]
fn finds_faults_in_the_turn() {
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
    check("ghost-taker", Promise::Items, 3);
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
fn finds_a_wrong_description() {
    fn evidence<const FLAW: u8>() -> Box<str> {
        Kit::<Sticks<FLAW>>::new().run().expect_err("a flaw").evidence
    }
    assert_eq!(&*evidence::<CAPITAL_IN_ID>(), r#""Sticks" is not lower-case letters and digits"#);
    assert_eq!(&*evidence::<EMPTY_ID>(), r#""" is not lower-case letters and digits"#);
    assert_eq!(&*evidence::<NINE_SEATS>(), "its seats, 1..=9, are not within 1..=8");
    assert_eq!(&*evidence::<LOOSE_RANKING>(), r#""wood=oak" is written """#);
    assert!(evidence::<ILLEGAL_OPENING>().ends_with("is not a legal first move"));
}

#[test]
fn a_game_without_secrets_needs_no_redeal_and_no_spare_matches() {
    let summary = Kit::<Sticks>::new().matches(2).run().unwrap();
    assert_eq!(summary.matches, 4 * 2);
    assert!((4 * 8..=7 * 8).contains(&summary.moves), "{summary:?}");
}

#[test]
fn a_transcript_of_a_short_match_shows_every_move_and_the_scores() {
    let expected = r#"sticks7, rules version 1, 2 seats, variant "", seed 1
hash: 078f167eb328eb48
the spectator sees: [7,null]
   1  b48f3cd0e41f231b  seat 0: 2
event: 5
   2  5a4a314963d6ac84  seat 1: 2
   3  dfda3242a403074a  seat 0: 1
   4  586e27e107bad48a  seat 1: 1
   5  7f9475c3a25d4a8d  seat 0: 1
snapshot: {"sticks":0,"turn":0}
scores: [1.0, 0.0]"#;
    assert_eq!(conformance::transcript::<Sticks>(2, "", 1), expected);
}

#[test]
fn a_panic_is_a_failure_like_any_other() {
    check("broken-evaluator", Promise::NoPanic, 0);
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
    let failure = failure("leaking-view");
    assert_eq!(failure.to_string(), expected);
    assert_eq!(format!("{failure:?}"), expected, "a failed unwrap prints the same");
}

#[test]
fn a_failure_points_into_the_snapshot_unless_that_hides_the_difference() {
    let shown = failure("lossy-snapshot").evidence;
    assert_eq!(&*shown, "in the snapshot, .knocked was true and became false");
    let hidden = failure("forgetful-snapshot").evidence;
    assert!(hidden.starts_with("the state was State {"), "{hidden}");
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
