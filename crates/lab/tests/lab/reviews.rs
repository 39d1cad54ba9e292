//! Reviews of matches, in each kind of game.

use std::sync::Arc;

use parlour_catalog::{Match, Model, Recipe, Rules};
use parlour_lab::review::{PlayedLine, Review, Reviewer};
use parlour_testgames::{Climb, Partners, Throws};

fn rules(game: &str, seats: usize) -> Rules {
    let catalog = parlour_catalog::standard().with::<Climb>().with::<Partners>().with::<Throws>();
    catalog.game(game).unwrap().rules(seats, "").unwrap()
}

fn model(rules: &Rules) -> Arc<Model> {
    let recipe = Recipe { rules: vec![rules.clone()], start: None, seed: 1, matches: 1000 };
    rules.shipped_model().unwrap_or_else(|| recipe.train(&(), |_| ()))
}

fn reviewer(start: &Match, moves: &[impl AsRef<str>], effort: f64) -> Reviewer {
    let (rules, line) = (start.rules(), PlayedLine::of(start, moves).unwrap());
    Reviewer::new(rules, line, Some(model(rules)), effort).unwrap()
}

fn finish(mut reviewer: Reviewer) -> Review {
    while !reviewer.is_done() {
        reviewer.step().unwrap();
    }
    reviewer.review().clone()
}

fn played_by(bot: &str, rules: &Rules, seed: u64) -> Vec<String> {
    rules.play_out(&vec![rules.bot(bot).unwrap(); rules.seats()], seed).unwrap().moves
}

/// Each mistake's position and better move.
fn marks(review: &Review) -> Vec<(u32, &str)> {
    review.mistakes.iter().map(|it| (it.position, it.verdict.better.text.as_str())).collect()
}

#[test]
fn a_missed_win_and_a_missed_block_are_marked_with_a_model_and_without() {
    let rules = rules("connectfour", 2);
    let line = PlayedLine::of(&rules.start(0), "4 1 4 1 4 1 7 1".split(' ')).unwrap();
    for model in [rules.shipped_model(), None] {
        let review = finish(Reviewer::new(&rules, line.clone(), model, 0.01).unwrap());
        assert!(marks(&review).contains(&(7, "4")), "{:?}", marks(&review));
        assert!(review.mistakes.iter().all(|it| it.position != 8));
        let first_seat = |at: usize| review.chances[at].seats[0];
        assert_eq!([6, 7, 8].map(first_seat), [1.0, 0.0, 0.0]);
    }
}

#[test]
fn changing_what_the_mover_could_not_see_changes_no_verdict() {
    for game in ["klejnoty", "mozaika", "schikane"] {
        let (rules, mut verdicts) = (rules(game, 2), 0);
        let (mut at, moves) = (rules.start(5), played_by("greedy", &rules, 5));
        let reviewer = reviewer(&at, &moves, 0.01);
        for (number, text) in moves.iter().enumerate() {
            let (seat, poor) = (at.to_move().unwrap(), at.legal_moves().pop().unwrap());
            if number % 4 == 0 {
                let other = at.redealt(Some(seat), 77).unwrap();
                assert_ne!(other.hash(), at.hash());
                let verdict = reviewer.judge(&at, seat, &poor).unwrap();
                assert_eq!(verdict, reviewer.judge(&other, seat, &poor).unwrap());
                verdicts += usize::from(verdict.is_some());
            }
            at.play(text).unwrap();
        }
        assert!(verdicts > 0, "no move of {game} was a mistake");
    }
}

#[test]
fn a_sound_gamble_is_no_mistake_however_it_turns_out() {
    let rules = rules("climb", 2).listing().rules(2, "top=8").unwrap();
    let judge = reviewer(&rules.start(0), &[""; 0], 0.2);
    let mut scores = Vec::new();
    for seed in 0..8 {
        // After these, only two leaps in a row reach the top.
        let mut at = rules.start(seed);
        at.play("walk").and_then(|_| at.play("walk")).unwrap();
        let seat = at.to_move().unwrap();
        assert_eq!(judge.judge(&at, seat, "leap").unwrap(), None);
        assert_eq!(judge.judge(&at, seat, "walk").unwrap().unwrap().better.text, "leap");
        at.play("leap").and_then(|_| at.play("leap")).unwrap();
        scores.push(at.final_chances().unwrap()[seat]);
    }
    assert!(scores.contains(&0.0) && scores.contains(&1.0), "{scores:?}");
}

#[test]
fn a_simultaneous_move_is_not_judged_by_what_the_other_seat_chose() {
    let rules = rules("throws", 2);
    let judge = reviewer(&rules.start(0), &[""; 0], 0.02);
    for own in ["rock", "paper", "scissors"] {
        let verdicts = ["rock", "paper", "scissors"].map(|other| {
            let mut at = rules.start(0);
            at.play_for(0, other).unwrap();
            judge.judge(&at, 1, own).unwrap()
        });
        assert!(verdicts.iter().all(|verdict| *verdict == verdicts[0]), "{verdicts:?}");
        // Only against random throws is any of them worse than another, and rock is the best there.
        assert!(verdicts[0].as_ref().is_none_or(|it| own != "rock" && it.cost() < 0.25));
    }
}

#[test]
fn partners_share_their_chances() {
    let moves = ["give", "give", "take", "give", "give", "give", "give", "give"];
    let review = finish(reviewer(&rules("partners", 4).start(0), &moves, 0.01));
    assert_eq!(marks(&review), [(3, "give")]);
    for at in &review.chances {
        assert_eq!(at.seats[..2], at.seats[2..]);
        assert!((at.seats[0] + at.seats[1] - 1.0).abs() < 1e-6);
    }
}

#[test]
fn a_review_keeps_three_mistakes_a_seat_whether_or_not_it_stops_on_the_way() {
    // From the seventh move on, each seat misses its win four times.
    let moves = Vec::from_iter("1 2 1 2 1 2 7 6 6 7 7 6 6 7".split(' '));
    let start = rules("connectfour", 2).start(0);
    let whole = finish(reviewer(&start, &moves, 0.01));
    assert_eq!(marks(&whole), [(7, "1"), (8, "2"), (9, "1"), (10, "2"), (11, "1"), (12, "2")]);

    let mut first = reviewer(&start, &moves, 0.01);
    (0..9).for_each(|_| first.step().unwrap());
    let stored = serde_json::to_string(first.review()).unwrap();
    let second = reviewer(&start, &moves, 0.01).resume(serde_json::from_str(&stored).unwrap());
    assert_eq!(finish(second.unwrap()), whole);
}

#[test]
fn a_match_that_is_too_long_for_its_budget_is_judged_in_part() {
    let rules = rules("klejnoty", 2);
    let moves = played_by("greedy", &rules, 1);
    let review = finish(reviewer(&rules.start(1), &moves, 0.01));
    assert_eq!(review.chances.len(), moves.len() + 1);
    assert!((1..review.choices / 2).contains(&review.judged), "{}", review.judged);
}
