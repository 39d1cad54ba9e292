//! Co-operation, teams, roles and large tables.

use std::collections::HashMap;
use std::ops::ControlFlow;

use parlour_catalog::Catalog;
use parlour_lab::{Kind, Measure, Plan, Record, Report, Spec, SpecError};
use parlour_testgames::{Climb, Course, Draft, Partners, Traitor};

use crate::{assert_near, comparison, kinds, summary};

fn plan(spec: Spec) -> Result<Plan, SpecError> {
    let catalog = Catalog::new().with::<Climb>().with::<Draft>().with::<Partners>();
    catalog.add(Course::new("Hill race", 9)).unwrap();
    Plan::new(&catalog.with::<Traitor>(), spec)
}

fn report(spec: Spec) -> Report {
    let plan = plan(spec).unwrap();
    plan.finish(plan.run(0..plan.total()).unwrap()).unwrap()
}

fn at_random(game: &str, seats: usize, games: u64) -> Spec {
    Spec::new(game, Kind::Tournament, vec!["random"; seats], games)
}

#[test]
fn a_game_without_rivals_has_a_win_rate_and_no_seat_that_is_ahead() {
    for seats in [1, 3] {
        let report = report(at_random("climb", seats, 6000));
        // A day gives 0, 1, 1 or 3, and 99 of the 256 ways for four days reach 6.
        let team = summary(&report).team.unwrap();
        assert!(team.interval.contains(99.0 / 256.0), "{team:?}");
        assert_eq!(summary(&report).draws, 0);
        assert_eq!(
            kinds(&report.findings).iter().filter(|it| *it != "repetitive").collect::<Vec<_>>(),
            ["team", "length"]
        );
    }
    let harder =
        Spec { kind: Kind::Compare, variant: "top=9".into(), ..at_random("climb", 2, 600) };
    let report = report(harder);
    let row = &comparison(&report).differences[0];
    assert!(row.measure == Measure::Team && row.significant && row.delta < 0.0, "{row:?}");
    let league = Spec { kind: Kind::League, ..at_random("climb", 2, 2) };
    assert_eq!(plan(league).unwrap_err(), SpecError::NoRivals("Climb"));
}

#[test]
fn partners_and_eight_seats_are_held_to_their_own_fair_share() {
    for (game, seats, fair_share) in [("partners", 4, 0.5), ("draft", 8, 0.125)] {
        let report = report(at_random(game, seats, 800));
        let summary = summary(&report);
        assert_near(summary.fair_share, fair_share, 1e-12);
        assert_near(
            summary.seats.iter().map(|it| it.mean_score).sum(),
            fair_share * seats as f64,
            1e-9,
        );
        assert!(summary.seats.iter().all(|seat| !seat.significant && seat.wins > 0), "{game}");
    }
}

#[test]
fn roles_rotate_apart_from_seats_and_bots_and_a_strong_one_is_found() {
    let spec = Spec::new("hillrace", Kind::Tournament, ["random", "greedy", "mcts:5"], 360);
    let mut counts: HashMap<_, u32> = HashMap::new();
    let count = |unit: &[Record]| {
        for (seat, (role, bot)) in unit[0].roles.iter().zip(&unit[0].bots).enumerate() {
            *counts.entry((seat, role.clone(), bot.clone())).or_default() += 1;
        }
        ControlFlow::Continue(())
    };
    plan(spec).unwrap().run_with(0..360, count).unwrap();
    assert_eq!(Vec::from_iter(counts.into_values()), [30; 3 * 4 * 3]);

    let report = report(at_random("hillrace", 2, 800));
    assert!(report.findings.iter().any(|it| it.text.starts_with("The role hare is ahead")));
}

#[test]
fn a_lone_role_is_fair_when_its_side_wins_half() {
    let report = report(at_random("traitor", 4, 800));
    let [traitor, loyal] = &summary(&report).roles[..] else { panic!("there are two roles") };
    assert_eq!((traitor.fair_share, traitor.matches), (0.5, 800));
    assert_near(traitor.mean_score + loyal.mean_score, 1.0, 1e-9);
    assert!(summary(&report).seats.iter().all(|seat| !seat.significant));
}
