use parlour_catalog::{MoveError, Rules};
use parlour_lab::{
    Fact, ItemRow, Kind::Tournament, LeftOut, PeopleTally, Record, Spec, StoredMatch, StoredMove,
    Summary, Verdict,
};

use crate::{draft, kinds, plan, records, report, summary};

fn spec(variant: &str, games: u64) -> Spec {
    draft(Tournament, "random random", games, variant)
}

fn rules(variant: &str) -> Rules {
    plan(spec(variant, 2)).rules().clone()
}

/// Counts a match in which a stand-in made the moves from `stand_in_from` on for the second seat.
fn add(people: &mut PeopleTally, record: &Record, stand_in_from: usize) -> Result<(), MoveError> {
    let moves: Vec<_> = (record.moves.iter().enumerate())
        .map(|(number, text)| {
            let stand_in = number % 2 == 1 && number >= stand_in_from;
            StoredMove { seat: number % 2, text, chance: None, stand_in }
        })
        .collect();
    let stored = StoredMatch { seed: record.seed, moves: &moves, scores: &record.scores };
    people.add(&rules(&record.variant), stored)
}

fn people(spec: Spec) -> PeopleTally {
    let mut people = PeopleTally::default();
    records(spec).iter().for_each(|record| add(&mut people, record, usize::MAX).unwrap());
    people
}

#[test]
fn stored_matches_give_the_figures_that_the_bots_report_gave() {
    let bots = report(spec("stall=10;offer=100", 200));
    let people = people(spec("stall=10;offer=100", 200));
    let found = people.report(&rules("stall=10;offer=100"), Some(summary(&bots)));
    let Summary { groups, items, .. } = found.summary.clone();
    let takings =
        |items: &[ItemRow]| Vec::from_iter(items.iter().map(|it| (it.taken, it.win_rate)));
    assert_eq!(takings(&items), takings(&summary(&bots).items));
    // People can't be refused an item, and watching alone gives no verdict.
    assert!(items.iter().all(|item| item.value.is_none() && item.verdict == Verdict::Unknown));
    assert_eq!(
        found.summary,
        Summary { bots: Vec::new(), groups, items, ..summary(&bots).clone() }
    );
    assert!(found.enough && found.differences.iter().all(|row| row.delta == 0.0));
}

#[test]
fn a_difference_is_people_minus_bots() {
    let bots = report(spec("", 1000));
    let found = people(spec("first=5", 100)).report(&rules("first=5"), Some(summary(&bots)));
    let seat = &found.differences[0];
    assert_eq!(seat.meaning, "the win rate of seat 1 among people, minus that among bots");
    assert!(seat.significant && seat.interval.contains(0.40), "{seat:?}");
}

#[test]
fn too_few_matches_are_said_to_be_too_few() {
    let bots = report(spec("", 100));
    for matches in [0, 28] {
        let people =
            if matches == 0 { PeopleTally::default() } else { people(spec("first=20", 28)) };
        let found = people.report(&rules("first=20"), Some(summary(&bots)));
        assert_eq!(kinds(&found.findings), ["too_few"]);
        assert_eq!(found.findings[0].fact, Fact::TooFew { matches, needed: 30 });
        assert!(!found.enough && found.differences.is_empty());
    }
}

#[test]
fn a_match_is_left_out_when_a_stand_in_made_most_of_a_seats_moves() {
    let record = &records(spec("extra=6", 2))[0];
    let (mut half, mut most) = (PeopleTally::default(), PeopleTally::default());
    add(&mut half, record, 4).unwrap();
    add(&mut most, record, 3).unwrap();
    half.merge(&most);
    let found = half.report(&rules("extra=6"), None);
    assert_eq!((found.summary.finished, found.left_out), (1, 1));
    assert_eq!(kinds(&found.findings), ["too_few", "stand_ins"]);
}

#[test]
fn every_match_that_is_left_out_is_counted_by_its_cause() {
    let mut people = people(spec("", 30));
    people.leave_out(LeftOut::WithBots, 4);
    people.leave_out(LeftOut::Abandoned, 1);
    let found = people.report(&rules(""), None);
    assert_eq!(found.left_out_by_cause, [(LeftOut::WithBots, 4), (LeftOut::Abandoned, 1)].into());
    let says = |words| found.findings.iter().any(|finding| finding.text.contains(words));
    assert!(says("with a bot at the table") && says("abandoned without a result"));
}

#[test]
fn a_resigned_match_has_a_winner_but_no_final_points() {
    let mut record = records(spec("extra=6", 2)).remove(0);
    record.moves.truncate(3);
    record.scores = vec![1.0, 0.0];
    let mut people = PeopleTally::default();
    add(&mut people, &record, usize::MAX).unwrap();
    let figures = people.report(&rules("extra=6"), None).summary;
    assert_eq!((figures.seats[0].wins, figures.length.unwrap().max, figures.points), (1, 3, None));
}

#[test]
fn a_match_that_does_not_replay_changes_nothing() {
    let (mut people, mut record) = (PeopleTally::default(), records(spec("", 2)).remove(0));
    record.moves.push("1".to_owned());
    assert_eq!(add(&mut people, &record, usize::MAX), Err(MoveError::Over));
    record.moves[0] = "99".to_owned();
    assert_eq!(add(&mut people, &record, usize::MAX), Err(MoveError::Illegal("99".to_owned())));
    assert_eq!(people, PeopleTally::default());
}
