//! Where an audit's findings lead, and what it has found before it ends.

use parlour_lab::{Effort, Example, Experiment, Fact, Kind, Next, Problem, ProblemKind, Spec};

use crate::catalog;

const FAULTS: &str = "offer=100;last=3;card1.points=30;stall=2";

fn audit(players: Option<usize>) -> Experiment {
    let (effort, variant) = (Some(Effort::Quick), FAULTS.to_owned());
    let spec = Spec { players, effort, variant, ..Spec::new("draft", Kind::Audit, [""; 0], 0) };
    Experiment::new(&catalog(), spec).unwrap()
}

#[test]
fn a_finding_leads_to_a_match_that_shows_it_and_to_its_own_command() {
    let (report, game) = (audit(Some(2)).run().unwrap(), catalog().game("draft").unwrap());
    let steps = report.next_steps(&game);
    assert_eq!(steps.len(), report.findings.len());
    let about = |is_it: fn(&Problem) -> bool| {
        let mut all = report.findings.iter().zip(&steps);
        let found = all.find_map(|(finding, steps)| match &finding.fact {
            Fact::Problem(problem) if is_it(problem) => Some((problem, steps)),
            _ => None,
        });
        found.unwrap()
    };
    let replay = |Example { players, seed, moves, .. }: &Example| {
        let mut position = game.rules(*players, FAULTS).unwrap().start(*seed);
        moves.iter().for_each(|text| drop(position.play(text).unwrap()));
        position
    };

    let (_, seat) = about(|it| it.subject == "seat 2");
    assert_eq!(replay(seat.example.as_ref().unwrap()).outcome().unwrap().sole_winner(), Some(1));

    let (problem, card) = about(|it| it.kind == ProblemKind::Item && it.subject == "card 1");
    let example = card.example.as_ref().unwrap();
    assert_eq!(example.moves[example.position - 1], "1");
    let test = card.test.clone().unwrap();
    assert_eq!((test.kind, test.variant.contains("card1.points=29")), (Kind::Compare, true));
    let command = Experiment::new(&catalog(), test).unwrap().run().unwrap().command;
    assert_eq!(Some(command), problem.command);
}

#[test]
fn the_findings_so_far_are_those_of_the_tables_that_are_done() {
    let experiment = audit(None);
    let (mut done, mut early) = (Vec::new(), Vec::new());
    let report = loop {
        match experiment.next(&done).unwrap() {
            Next::Stage(stage) => {
                early = experiment.findings_so_far(&done);
                done.push(stage.run(0..stage.total()).unwrap());
            }
            Next::Report(report) => break report,
        }
    };
    assert_eq!(experiment.findings_so_far(&done[..1]), []);
    assert!(!early.is_empty());
    assert_eq!(early, audit(Some(report.players)).run().unwrap().findings);
    assert_eq!(experiment.findings_so_far(&done), report.findings);
}
