//! The audit of one number of seats.

use parlour_catalog::{Restriction, Rules, Trial};
use parlour_engine::Information;

use super::{
    effort::{self, Effort},
    luck,
    plans::{Deals, open_plan},
    question::{Evidence, Question, SETTLED_Z, STRATEGY_MARGIN},
    run::{self, PILOT_MATCHES, Part, Run},
    skill::Ladder,
    verdicts::{Suspect, Verdicts},
    wording::{self, Wording},
};
use crate::{
    Basis, Kind, Plan, Spec, SpecError, Standing, TableResults, Tally, WrongTally,
    plan::forbidding,
    stage::Conductor,
    stats::{Level, Side},
    values::Values,
};

/// The two cheapest styles look for endless play in so many matches, before any training.
const SCOUTING_MATCHES: u64 = 120;
/// Where a plain search would get fewer matches in its survey, a short one by the model takes its place.
const FEWEST_SEARCHED: u64 = 100;
const SURVEY_ROUNDS: u32 = 5;
const CONFIRMING_ROUNDS: u32 = 3;
/// With more suspects than this, none would get enough matches.
const MOST_SUSPECTS: usize = 24;

#[derive(Clone, Debug)]
pub(super) struct Table {
    effort: Effort,
    /// The main bot first, and `random` last.
    styles: Vec<(Part, Plan)>,
    ladder: Ladder,
}

impl Table {
    pub fn new(rules: &Rules, audit: &Spec, effort: Effort) -> Result<Self, SpecError> {
        let plan = |bot| open_plan(rules, audit, Kind::Tournament, vec![bot; rules.seats()]);
        let mut styles = match rules.listing().levels() {
            _ if rules.listing().can_be_learnt() => {
                let is_open = rules.info().information == Information::Perfect;
                let (main, mut search) =
                    (plan("learned")?, plan(if is_open { "mcts:50" } else { "ismcts:20" })?);
                let work = search.move_work() * (FEWEST_SEARCHED * rules.workload().moves()) as f64;
                if work > effort::OTHER[0].of(effort) as f64 {
                    search = plan("learned:4")?.sharing_model_with(&main);
                }
                vec![(Part::Main, main), (Part::Other, plan("greedy")?), (Part::Watched, search)]
            }
            Some(_) => vec![
                (Part::Main, plan("hard")?),
                (Part::Other, plan("easy")?),
                (Part::Other, plan("medium")?),
            ],
            None => Vec::new(),
        };
        styles.push((if styles.is_empty() { Part::Main } else { Part::Random }, plan("random")?));
        Ok(Self { effort, ladder: Ladder::new(&styles[0].1, audit)?, styles })
    }

    pub fn main_plan(&self) -> &Plan {
        &self.styles[0].1
    }

    pub fn examine<E: From<WrongTally>>(
        &self,
        conductor: &mut Conductor<E>,
    ) -> Result<(TableResults, Vec<Suspect>), E> {
        let mut survey = self.runs(Deals::Survey);
        let is_endless = scout(&mut survey, conductor)?;
        // Endless play must be mended first, so only the last style goes on, to measure it.
        let first = if is_endless { survey.len() - 1 } else { 0 };
        survey.drain(..first);
        run::pilot(&mut survey, |_, run| run.tally.units() == 0, PILOT_MATCHES, conductor)?;
        run::spend(
            &mut survey,
            (self.effort, SURVEY_ROUNDS),
            |_, run| open_in_survey(run),
            conductor,
        )?;

        let surveyed = Vec::from_iter(survey.iter().map(Evidence::of));
        let suspicions = suspicions(&survey, &surveyed);
        let mut confirmation = self.runs(Deals::Confirmation).split_off(first);
        let level = Level::for_looks(CONFIRMING_ROUNDS as usize);
        let open = |nth: usize, run: &Run| {
            open_in_confirmation(run, &suspicions, &surveyed[nth].values, level)
        };
        run::pilot(&mut confirmation, |_, _| true, PILOT_MATCHES, conductor)?;
        run::spend(&mut confirmation, (self.effort, CONFIRMING_ROUNDS), open, conductor)?;

        let mut results = TableResults::of(&survey, &surveyed);
        let mut suspects = judge(&suspicions, [&survey, &confirmation], &surveyed, level);
        if is_endless {
            suspects.iter_mut().for_each(wording::add_that_it_stopped);
        } else {
            results.luck = luck::measure(&survey[0], self.effort, conductor)?;
            results.skill = self.ladder.climb(survey[0].length(), self.effort, conductor)?;
        }
        Ok((results, suspects))
    }

    fn runs(&self, deals: Deals) -> Vec<Run> {
        let run = |(nth, (part, plan)): (usize, &(Part, Plan))| {
            let shares = match part {
                Part::Main => effort::MAIN,
                Part::Other | Part::Watched => effort::OTHER,
                Part::Random => effort::RANDOM,
            };
            Run {
                part: *part,
                plan: deals.of(plan, nth),
                tally: Tally::default(),
                share: shares[deals as usize],
            }
        };
        self.styles.iter().enumerate().map(run).collect()
    }
}

/// Lets the two cheapest styles play, and says whether both are mostly caught in endless play.
fn scout<E: From<WrongTally>>(survey: &mut [Run], conductor: &mut Conductor<E>) -> Result<bool, E> {
    let last = survey.len() - 1;
    run::pilot(survey, |nth, _| nth == 1 || nth == last, SCOUTING_MATCHES, conductor)?;
    Ok(survey.iter().filter(|run| run.tally.units() > 0).all(Run::is_mostly_endless))
}

fn open_in_survey(run: &Run) -> Option<Vec<Trial>> {
    if run.part == Part::Random {
        return Some(Vec::new());
    }
    let evidence = Evidence::of(run);
    let mut trials = forbidding(evidence.values.open_items().filter(|_| run.part != Part::Watched));
    for subject in evidence.strategies().filter(|_| run.part == Part::Main) {
        let both = [Question::Useless(subject), Question::Dominant(subject)];
        let is_open = |it: &Question| {
            it.gauge(&evidence, &evidence.values).is_none_or(|it| it.side(SETTLED_Z) == Side::Open)
        };
        trials.extend(both.into_iter().filter(is_open).filter_map(Question::trial));
    }
    let is_open = |&question: &Question| {
        let gauge = question.gauge(&evidence, &evidence.values);
        question.bad_side().is_none() && gauge.is_some_and(|it| it.side(SETTLED_Z) == Side::Open)
    };
    (!trials.is_empty() || evidence.questions(run.part).iter().any(is_open)).then_some(trials)
}

/// What any bot's survey makes look wrong, and on which side, the clearest first.
fn suspicions(survey: &[Run], surveyed: &[Evidence]) -> Vec<(Question, Side)> {
    let mut raised: Vec<(f64, (Question, Side))> = Vec::new();
    for (run, evidence) in survey.iter().zip(surveyed) {
        for question in evidence.questions(run.part) {
            let gauge = question.gauge(evidence, &evidence.values);
            let side = match question {
                // Only a trial can tell whether a bot is right to leave it.
                Question::Shunned(_) => Some(Side::Below),
                // A bot that is better off without it only misuses it.
                Question::Useless(_)
                    if gauge.is_some_and(|it| it.estimate.value() < -STRATEGY_MARGIN) =>
                {
                    None
                }
                _ => gauge
                    .and_then(|it| it.leaning())
                    .filter(|&side| question.bad_side().is_none_or(|bad| bad == side)),
            };
            // Of two sides, one is behind by just what the other is ahead.
            let is_mirror = matches!(question, Question::Seat(_))
                && side == Some(Side::Below)
                && evidence.summary.fair_share == 0.5;
            let clarity = gauge.map_or(SETTLED_Z, |it| it.clarity());
            raised.extend(side.filter(|_| !is_mirror).map(|side| (clarity, (question, side))));
        }
    }
    raised.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut distinct = Vec::new();
    for (_, suspicion) in raised {
        // Only those that take trials are dear.
        let dear = distinct.iter().filter(|it: &&(Question, Side)| it.0.trial().is_some()).count();
        if !distinct.contains(&suspicion) && (dear < MOST_SUSPECTS || suspicion.0.trial().is_none())
        {
            distinct.push(suspicion);
        }
    }
    distinct
}

fn open_in_confirmation(
    run: &Run,
    suspicions: &[(Question, Side)],
    usual: &Values,
    level: Level,
) -> Option<Vec<Trial>> {
    let evidence = Evidence::of(run);
    let is_open = |question: &Question| {
        question.is_for(run.part)
            && question.gauge(&evidence, usual).is_none_or(|it| it.side(level.z) == Side::Open)
    };
    let open = Vec::from_iter(suspicions.iter().map(|&(question, _)| question).filter(is_open));
    let is_dealt = |it: &Question| matches!(*it, Question::Value(item) if usual.standard(item).basis == Some(Basis::Deal));
    let mut trials =
        Vec::from_iter(open.iter().copied().filter(|it| !is_dealt(it)).filter_map(Question::trial));
    trials.sort_by_key(|it| (it.subject, it.restriction == Restriction::Prefer));
    trials.dedup();
    (!open.is_empty()).then_some(trials)
}

/// The suspicions that the fresh deals bear out, or at least don't clear.
fn judge(
    suspicions: &[(Question, Side)],
    [survey, confirmation]: [&[Run]; 2],
    surveyed: &[Evidence],
    level: Level,
) -> Vec<Suspect> {
    let fresh = Vec::from_iter(confirmation.iter().map(Evidence::of));
    let verdicts = |&(question, side): &(Question, Side)| {
        let gauges = (confirmation.iter().zip(&fresh).zip(surveyed))
            .filter(|((run, _), _)| question.is_for(run.part))
            .filter_map(|((run, fresh), survey)| {
                Some((run, question.gauge(fresh, &survey.values)?))
            });
        Verdicts::new(question, side, gauges, level)
    };
    let all = Vec::from_iter(suspicions.iter().filter_map(verdicts));
    // A role that is strong or weak is so against most others.
    let is_uneven = |role| {
        all.iter().any(|it| it.question == Question::Role(role) && it.standing() == Standing::Holds)
    };
    let is_news = |verdicts: &&Verdicts| match verdicts.question {
        Question::MatchUp(one, other) => !is_uneven(one) && !is_uneven(other),
        _ => true,
    };
    let unused = wording::unused(survey.iter().chain(confirmation));
    let wordings = Vec::from_iter(survey.iter().map(|run| Wording::new(&run.plan)));
    let suspect = |verdicts: &Verdicts| {
        let witness = survey.iter().position(|run| run.bot() == verdicts.witnesses[0].bot);
        wordings[witness.unwrap_or_default()].suspect(verdicts)
    };
    all.iter().filter(is_news).map(suspect).chain(unused).collect()
}
