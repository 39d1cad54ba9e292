//! What statistics make of takebacks, slow matches and those that were played on.

use parlour_journal::{Summary, Verdict};

use crate::memory::Kept;
use crate::origins::played_on;

fn summary(mut kept: Kept) -> (Vec<Verdict>, Vec<f32>) {
    kept.end();
    let summary = Summary::of(&kept.record().outline().unwrap());
    (summary.participants.iter().map(|one| one.verdict).collect(), summary.turn_seconds)
}

fn after_turns(seconds: &[i64]) -> Kept {
    let mut kept = Kept::new("connectfour", 2, 1);
    seconds.iter().for_each(|&taken| kept.wait(taken).play("1"));
    kept
}

#[test]
fn a_turn_that_was_taken_back_and_its_second_try_have_no_time() {
    let mut kept = after_turns(&[1, 2, 3, 4]);
    kept.wait(60).take_back(0);
    kept.wait(5).play("2");
    kept.wait(6).play("2");
    assert_eq!(summary(kept), (vec![Verdict::Win, Verdict::Loss], vec![1.0, 2.0, 6.0]));
}

#[test]
fn a_match_over_days_has_a_result_and_no_turn_times() {
    let mut by_its_pace = after_turns(&[1, 2]);
    by_its_pace.header.over_days = true;
    for kept in [by_its_pace, after_turns(&[1, 2 * 86_400, 3])] {
        assert_eq!(summary(kept), (vec![Verdict::Win, Verdict::Loss], vec![]));
    }
}

#[test]
fn a_match_that_was_played_on_counts_for_nobody() {
    let mut kept = played_on(&after_turns(&[1, 2]), 2);
    kept.play_at_random(2);
    assert_eq!(summary(kept), (vec![Verdict::Uncounted; 2], vec![]));
}
