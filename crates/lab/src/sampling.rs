//! Running one plan in stages, so that trials go to the items that are still open, and so that it can
//! stop once its answer is sure.

use crate::{
    Measure, Plan, Report, Results, Summary, Tally, WrongTally,
    figures::are_copies,
    findings::{Fact, Finding},
    limits::SEAT_MARGIN,
    plan::{Focus, forbidding},
    stage::{Conductor, Job},
    stats::{Interval, Level, Side},
    values::Values,
};

/// The trials of a match take at most about this many times its own moves.
const REPLAYS: f64 = 3.0;
/// The first stage has at least this many rotations of the bots.
const FIRST_ROTATIONS: u64 = 50;

/// The report on a tournament, a league or a comparison.
pub(crate) fn report<E: From<WrongTally>>(
    plan: &Plan,
    conductor: &mut Conductor<E>,
) -> Result<Report, E> {
    let (tally, level) = play(plan, &plan.valued_items(), conductor)?;
    let mut report = plan.report(&tally, level);
    if plan.spec().until_sure {
        let is_sure = is_sure(&report.results, plan);
        let games = tally.units() * plan.spec().games / plan.total();
        report.findings.push(Finding::from(Fact::Stopped {
            games,
            most: plan.spec().games,
            is_sure,
        }));
    }
    Ok(report)
}

/// Plays with trials for the `valued` items of each side, and says how sure its figures must be.
pub(crate) fn play<E: From<WrongTally>>(
    plan: &Plan,
    valued: &[Option<Vec<usize>>; 2],
    conductor: &mut Conductor<E>,
) -> Result<(Tally, Level), E> {
    let until_sure = plan.spec().until_sure;
    let is_staged = until_sure || valued.iter().flatten().any(|items| !items.is_empty());
    let ends = if is_staged { stage_ends(plan) } else { vec![plan.total()] };
    let level = Level::for_looks(if until_sure { ends.len() } else { 1 });
    let mut tally = Tally::default();
    for end in ends {
        let focus = [0, 1].map(|side| {
            let (rules, sample, mut items) =
                (plan.sides()[side], &tally.samples[side], valued[side].clone()?);
            if sample.finished > 0 && items.len() == rules.subjects().items.len() {
                items = Values::of(rules, sample).open_items().collect();
            }
            Some(Focus::new(forbidding(items), sample, rules.seats(), REPLAYS))
        });
        let job = Job { plan: plan.with_focus(focus), units: tally.units()..end };
        tally.merge(&conductor.play(vec![job])?[0]);
        if until_sure && is_sure(&plan.results(&tally, level), plan) {
            break;
        }
    }
    Ok((tally, level))
}

/// The units that are done after each stage. Each is twice the one before, in whole rotations.
fn stage_ends(plan: &Plan) -> Vec<u64> {
    let halved = |&rotations: &u64| Some(rotations / 2).filter(|&half| half >= FIRST_ROTATIONS);
    let rotations = std::iter::successors(Some(plan.total() / plan.rotation()), halved);
    let mut ends = Vec::from_iter(rotations.map(|count| count * plan.rotation()));
    ends.reverse();
    ends
}

/// Whether each figure about winning is either significant, or known to within the margin.
fn is_sure(results: &Results, plan: &Plan) -> bool {
    let settled = |significant: bool, interval: Interval, reference: f64| {
        significant || Side::of(interval, reference, SEAT_MARGIN) == Side::Within
    };
    match results {
        Results::Tournament(summary) => match **summary {
            Summary { team: Some(team), .. } => settled(false, team.interval, team.win_rate),
            Summary { ref seats, ref bots, ref roles, fair_share, .. } => {
                let bots = bots.iter().filter(|_| !are_copies(&plan.spec().bots));
                seats
                    .iter()
                    .chain(bots)
                    .all(|it| settled(it.significant, it.score_interval, fair_share))
                    && roles
                        .iter()
                        .all(|it| settled(it.significant, it.score_interval, it.fair_share))
            }
        },
        Results::League(league) => {
            league.pairs.iter().all(|it| settled(it.significant, it.interval, 0.5))
        }
        Results::Compare(comparison) => comparison.differences.iter().all(|it| {
            let is_about_winning = matches!(
                it.measure,
                Measure::Seat { .. }
                    | Measure::Team
                    | Measure::Role { .. }
                    | Measure::ItemValue { .. }
            ) || (matches!(it.measure, Measure::Bot { .. })
                && !are_copies(&plan.spec().bots));
            !is_about_winning || settled(it.significant, it.interval, 0.0)
        }),
        Results::Tune(_) | Results::Audit(_) => false,
    }
}
