//! Quick versions of `make verdicts`: audits of games whose truth is known.

use parlour_catalog::{Catalog, Workload};
use parlour_lab::{
    AuditResults, Direction, Effort, Experiment, Fact, Kind, Next, Problem, ProblemKind, Report,
    Results, Spec, StageTally,
};
use parlour_script::Script;

use crate::{assert_near, catalog, fair_report, report};

fn audit(game: &str, variant: &str) -> Spec {
    Spec {
        players: Some(2),
        effort: Some(Effort::Quick),
        variant: variant.to_owned(),
        ..Spec::new(game, Kind::Audit, [""; 0], 0)
    }
}

fn results(report: &Report) -> &AuditResults {
    let Results::Audit(results) = &report.results else { panic!("not an audit") };
    results
}

fn problems(report: &Report) -> impl Iterator<Item = &Problem> {
    report.findings.iter().filter_map(|finding| match &finding.fact {
        Fact::Problem(problem) => Some(&**problem),
        _ => None,
    })
}

/// The confirmed findings that say who or what is favoured.
fn accused(report: &Report) -> Vec<(&str, Direction)> {
    let confirmed = problems(report).filter(|it| it.confirmed);
    confirmed.filter_map(|it| Some((&*it.subject, it.direction?))).collect()
}

#[test]
fn planted_faults_are_confirmed_and_the_worst_comes_first() {
    let report = report(audit("draft", "offer=100;last=3;card1.points=30;stall=2"));
    assert_eq!(accused(&report), [("seat 2", Direction::Strong), ("card 1", Direction::Strong)]);
    let endless = problems(&report).find(|it| it.kind == ProblemKind::Endless).unwrap();
    assert!(endless.confirmed && endless.interval.contains(0.02), "{endless:?}");
    assert_eq!(serde_json::from_str::<Report>(&report.to_json()).unwrap(), report);
}

#[test]
fn a_bot_learns_a_script_game_and_finds_its_stronger_role() {
    let report = fair_report(audit("fair", "owl=3"));
    assert_eq!(accused(&report)[0], ("Owl", Direction::Strong));
    let bots = Vec::from_iter(problems(&report).next().unwrap().bots.iter().map(|it| &*it.bot));
    assert_eq!(bots, ["learned", "greedy", "ismcts:20"]);
    let innocent = [ProblemKind::Seat, ProblemKind::Item];
    assert!(!problems(&report).any(|it| it.confirmed && innocent.contains(&it.kind)));
}

#[test]
fn a_game_that_mostly_never_ends_is_not_learnt_and_the_report_says_why() {
    let report = fair_report(audit("fair", "owl=9;stall=50"));
    assert_eq!((results(&report).tables[0].bot.as_str(), &report.model), ("random", &None));
    assert!(report.findings[0].text.ends_with("nothing else was judged."));
}

#[test]
fn a_fair_game_of_dice_is_not_accused_and_is_all_luck() {
    let report = report(audit("draft", "offer=100"));
    assert_eq!(accused(&report), []);
    assert_near(results(&report).luck.unwrap(), 1.0, 1e-9);
}

#[test]
fn luck_is_the_share_of_the_variance_that_the_deal_explains() {
    // The dice decide five matches in seven, and draw a tenth of those. The picks decide the rest.
    let by_dice = 5.0 / 7.0;
    let truth = by_dice * by_dice * 0.9 / (by_dice * 0.9 + 1.0 - by_dice);
    assert_near(results(&report(audit("draft", "offer=0;cycle=20"))).luck.unwrap(), truth, 0.02);
}

#[test]
fn an_audit_is_the_same_from_stored_shards_and_connect_four_has_no_luck() {
    let experiment = Experiment::new(&catalog(), audit("connectfour", "")).unwrap();
    let mut done = Vec::new();
    let sharded = loop {
        let stage = match experiment.next(&done).unwrap() {
            Next::Stage(stage) => stage,
            Next::Report(report) => break report,
        };
        let (cut, mut tally) = (stage.total() / 3, StageTally::default());
        for shard in [cut..stage.total(), 0..cut] {
            let stored = serde_json::to_string(&stage.run(shard).unwrap()).unwrap();
            tally.merge(&serde_json::from_str(&stored).unwrap());
        }
        done.push(tally);
    };
    assert_eq!(sharded.to_json(), experiment.run().unwrap().to_json());
    assert_near(results(&sharded).luck.unwrap(), 0.0, 0.02);
    // Left to themselves, two of the bots would repeat one match, and give one seat every win.
    for style in &results(&sharded).tables[0].styles {
        assert_near(style.seats[0].mean_score, 0.5, 0.3);
    }
}

#[test]
fn a_script_that_does_more_for_each_move_gets_fewer_matches() {
    let training = |chore: &str| {
        let (fair, copy) = (
            concat!(env!("CARGO_MANIFEST_DIR"), "/tests/games/fair"),
            tempfile::tempdir().unwrap(),
        );
        let (folder, line) = (copy.path().join("fair"), "points[seat] += card.points");
        let script = std::fs::read_to_string(format!("{fair}/game.luau")).unwrap();
        std::fs::create_dir(&folder).unwrap();
        std::fs::copy(format!("{fair}/cards.csv"), folder.join("cards.csv")).unwrap();
        std::fs::write(folder.join("game.luau"), script.replace(line, &format!("{line} {chore}")))
            .unwrap();
        let rules =
            Catalog::new().add(Script::open(folder).unwrap()).unwrap().rules(2, "").unwrap();
        rules.workload().training(Workload::MINUTE / 60)
    };
    assert!(training("") > 10 * training("for _ = 1, 1000 do points[seat] += 0 end"));
}
