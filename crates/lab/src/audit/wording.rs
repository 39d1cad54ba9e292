//! An audit's findings in English, each with a change to try.

use parlour_catalog::{Rules, Sort, noisy};
use parlour_engine::variant;

use super::{
    plans::needs_noise,
    question::Question,
    run::Run,
    verdicts::{Suspect, Verdicts},
};
use crate::{
    Direction, Kind, Plan, Problem, ProblemKind, Spec, Standing, Verdict,
    command::reproducing,
    figures::seat_name,
    knob::{self, Knobs},
    stats::{Interval, Proportion, Side},
    tally::entry,
    words::{self, capitalised, percent, points, range},
};

/// The matches of a suggested command, for each seat.
const TEST_ROTATIONS: u64 = 1000;
/// How much matters what has no size in wins.
const SEVERITY_OF_DEAD: f64 = 0.04;
/// A match that never ends is worse than one that is lost.
const SEVERITY_OF_ENDLESS: f64 = 20.0;
const SEVERITY_OF_STYLE: f64 = 0.01;
/// The share of its size that counts of what the main bot does not show.
const BY_OTHERS: f64 = 0.25;
const MOST_NAMED: usize = 12;

pub(super) struct Wording<'a> {
    rules: &'a Rules,
    /// The tournament that suggested commands start from.
    spec: Spec,
    knobs: Knobs<'a>,
}

/// What is particular to one sort of problem.
struct Words {
    kind: ProblemKind,
    subject: String,
    claim: String,
    change: String,
    command: Option<String>,
    severity: f64,
}

impl<'a> Wording<'a> {
    /// Its commands use the bots of `plan`.
    pub fn new(plan: &'a Plan) -> Self {
        let mut spec = Spec { games: TEST_ROTATIONS * plan.rotation(), ..plan.spec().clone() };
        if needs_noise(plan.rules()) {
            spec.bots.iter_mut().for_each(|bot| *bot = noisy(bot));
        }
        Self { rules: plan.rules(), spec, knobs: Knobs::of(plan.rules()) }
    }

    pub fn suspect(&self, verdicts: &Verdicts) -> Suspect {
        let Verdicts { question, side, gauge, is_by_main, .. } = *verdicts;
        let (value, interval) = (gauge.estimate.value(), verdicts.witnesses[0].interval);
        let Words { kind, subject, claim, change, command, severity } = self.words(verdicts);
        let has_direction = matches!(
            kind,
            ProblemKind::Seat | ProblemKind::Role | ProblemKind::Item | ProblemKind::Strategy
        );
        let problem = Problem {
            kind,
            subject,
            id: question.item().map(|item| self.rules.subjects().items[item].0.id.clone()),
            direction: has_direction.then_some(if side == Side::Above {
                Direction::Strong
            } else {
                Direction::Weak
            }),
            players: self.rules.seats(),
            player_counts: vec![self.rules.seats()],
            confirmed: verdicts.standing() == Standing::Holds,
            size: value - gauge.reference,
            value,
            interval,
            reference: gauge.reference,
            bots: verdicts.witnesses.clone(),
            claim,
            change,
            command,
        };
        Suspect { problem, severity: severity * if is_by_main { 1.0 } else { BY_OTHERS } }
    }

    fn words(&self, verdicts: &Verdicts) -> Words {
        use ProblemKind as Is;
        let (gauge, interval) = (verdicts.gauge, verdicts.witnesses[0].interval);
        let (value, reference, is_high) =
            (gauge.estimate.value(), gauge.reference, verdicts.side == Side::Above);
        let rate = format!("{} ({})", percent(value), range(interval, percent));
        let gain = format!("{} points of win rate ({})", points(value), range(interval, points));
        let pick = |high: &'static str, low: &'static str| if is_high { high } else { low };
        let role = |role: usize| self.rules.roles().distinct()[role];
        let words = |kind, subject: &str, claim: String, change: &str| Words {
            kind,
            subject: subject.to_owned(),
            claim,
            change: change.to_owned(),
            command: None,
            severity: (value - reference).abs(),
        };
        let uneven = |who: &str| {
            format!(
                "{who} is {}: it scores {rate}, where {} would be fair.",
                pick("ahead", "behind"),
                percent(reference)
            )
        };
        let of_style = |words: Words| Words { severity: SEVERITY_OF_STYLE, ..words };
        match verdicts.question {
            Question::Seat(seat) => {
                let has_partners = reference > 1.0 / self.rules.seats() as f64 + 1e-9;
                let who = capitalised(&seat_name(seat)) + if has_partners { "'s team" } else { "" };
                let change = pick(
                    "Give the other seats something to start with, or let each have as many turns.",
                    "Give it something to start with.",
                );
                Words {
                    command: self.tuning("seats"),
                    ..words(Is::Seat, &seat_name(seat), uneven(&who), change)
                }
            }
            Question::Role(index) => {
                let change =
                    pick("Weaken what it alone may do.", "Strengthen what it alone may do.");
                words(Is::Role, role(index), uneven(&format!("The role {}", role(index))), change)
            }
            Question::MatchUp(one, other) => {
                let (one, other) = (role(one), role(other));
                let claim =
                    format!("Where {one} meets {other}, {one} gets {rate} of what the two score.");
                let change = format!(
                    "Give {} an answer to the other, or keep the two apart.",
                    pick(other, one)
                );
                words(Is::Pair, &format!("{one} against {other}"), claim, &change)
            }
            Question::Difficulty => {
                let claim = format!(
                    "The game is too {}: it is won in {rate} of matches.",
                    pick("easy", "hard")
                );
                let change = pick(
                    "Make it harder, or offer a harder level.",
                    "Make it easier, or offer an easier level.",
                );
                Words {
                    command: self.tuning("wins=50%"),
                    ..words(Is::Difficulty, "win rate", claim, change)
                }
            }
            Question::Value(item) => {
                let claim = format!(
                    "is {}: it is worth {gain}, where the median of its group is {}.",
                    pick("strong", "weak"),
                    points(reference)
                );
                self.about_item(item, is_high, words(Is::Item, "", claim, ""))
            }
            Question::OutOfReach(item) => {
                let claim = format!(
                    "is dead: players seldom can take it, and take a copy {value:.3} times a match, against {reference:.3} for its group."
                );
                self.about_item(
                    item,
                    false,
                    Words { severity: SEVERITY_OF_DEAD, ..words(Is::Item, "", claim, "") },
                )
            }
            Question::Shunned(item) => {
                let claim = format!(
                    "is dead: it is hardly ever chosen, and taking it whenever one can is worth {gain}."
                );
                self.about_item(
                    item,
                    false,
                    Words { severity: SEVERITY_OF_DEAD, ..words(Is::Item, "", claim, "") },
                )
            }
            Question::Dominant(subject) | Question::Mindless(subject) => {
                let (name, phrase) = self.strategy(subject);
                let claim = format!(
                    "Always choosing {phrase} needs no thought: against deciding each time, it is worth {gain}."
                );
                let words = words(
                    Is::Strategy,
                    name,
                    claim,
                    "Give it a cost, or make what competes with it better.",
                );
                Words { severity: value.max(SEVERITY_OF_STYLE), ..words }
            }
            Question::Useless(subject) => {
                let (name, phrase) = self.strategy(subject);
                let claim = format!("Nobody needs {phrase}: being allowed it is worth {gain}.");
                of_style(words(Is::Strategy, name, claim, "Make it better, or leave it out."))
            }
            Question::Endless => {
                let matches = gauge.estimate.matches();
                let claim = format!(
                    "Play can go on for ever: {} of {} reached the limit of {} moves.",
                    words::count((value * matches as f64).round() as u64),
                    words::matches(matches),
                    words::count(self.rules.info().move_limit.into())
                );
                let words = words(
                    Is::Endless,
                    "move limit",
                    claim,
                    "Add an end that nobody can put off, such as a deck that runs out or a last round.",
                );
                Words { severity: SEVERITY_OF_ENDLESS * value, ..words }
            }
            Question::Draws => of_style(words(
                Is::Draws,
                "draws",
                format!("Many matches are drawn: {rate}."),
                "Add a tie-break.",
            )),
            Question::Forced => {
                let claim = format!("Most moves leave no choice: {rate}.");
                of_style(words(
                    Is::Forced,
                    "forced moves",
                    claim,
                    "Let such moves make themselves, or add a choice to them.",
                ))
            }
            Question::DecidedEarly => {
                let claim = format!(
                    "Matches are decided early: on average the winner is clear after {rate} of the moves."
                );
                of_style(words(
                    Is::Length,
                    "decided early",
                    claim,
                    "End matches sooner, or help whoever is behind.",
                ))
            }
        }
    }

    /// Completes a claim that lacks its item's name.
    fn about_item(&self, item: usize, is_strong: bool, words: Words) -> Words {
        let (_, face) = &self.rules.subjects().items[item];
        let test = knob::test(
            &self.spec,
            &self.knobs,
            item,
            if is_strong { Verdict::Strong } else { Verdict::Weak },
        );
        let is_new = |setting: &&str| !self.rules.variant().split(';').any(|old| old == *setting);
        let setting = test.iter().flat_map(|test| test.variant.split(';')).find(is_new);
        // Without a number to change, it may be a move or a place, which has no price.
        let direction = match (is_strong, setting) {
            (true, Some(_)) => "Make it dearer or weaker",
            (false, Some(_)) => "Make it cheaper or stronger",
            (true, None) => "Make it less attractive",
            (false, None) => "Make it more attractive",
        };
        Words {
            subject: face.name.clone(),
            claim: format!(
                "{} {}",
                capitalised(&words::label(&face.name, &face.text)),
                words.claim
            ),
            change: format!(
                "{direction}{}.",
                setting.map(|it| format!(", starting with {it}")).unwrap_or_default()
            ),
            command: test.map(|test| test.command),
            ..words
        }
    }

    /// A kind's or an action's name, and how a sentence refers to it.
    fn strategy(&self, subject: usize) -> (&str, String) {
        let subject = &self.rules.subjects().all[subject];
        let name = &subject.name;
        (
            name,
            if subject.sort == Sort::Action {
                format!("the action \u{201c}{name}\u{201d}")
            } else {
                name.clone()
            },
        )
    }

    /// A search among the values of the game's first option, if it has one with few enough.
    fn tuning(&self, aim: &str) -> Option<String> {
        const REACH: u32 = 3;
        let mut options = self.rules.listing().keys().iter().filter(|key| key.defaults.len() == 1);
        let range = options.find_map(|key| match (&key.kind, &key.defaults[0]) {
            (&variant::Kind::Integer { min, max }, &variant::Value::Integer(usual)) => {
                Some(format!(
                    "{}={}..{}",
                    key.name,
                    usual.saturating_sub(REACH).max(min),
                    usual.saturating_add(REACH).min(max)
                ))
            }
            (variant::Kind::Choice(choices), _) => {
                Some(format!("{}={}", key.name, choices.join("|")))
            }
            _ => None,
        })?;
        Some(reproducing(&Spec {
            kind: Kind::Tune,
            ranges: vec![range],
            aim: aim.to_owned(),
            ..self.spec.clone()
        }))
    }
}

/// Says that endless play has kept the audit from its other questions.
pub(super) fn add_that_it_stopped(Suspect { problem, .. }: &mut Suspect) {
    if problem.kind == ProblemKind::Endless {
        problem.change +=
            " Then audit again: such matches take so long that nothing else was judged.";
    }
}

/// The actions and the items that came up in none of these runs.
pub(super) fn unused<'a>(runs: impl Iterator<Item = &'a Run> + Clone) -> Vec<Suspect> {
    const FEWEST_MATCHES: u64 = 100;
    let matches: u64 = runs.clone().map(|run| run.sample().finished).sum();
    let Some(rules) =
        runs.clone().next().map(|run| run.plan.rules()).filter(|_| matches >= FEWEST_MATCHES)
    else {
        return Vec::new();
    };
    let subjects = rules.subjects();
    let is_in_game =
        |subject: usize| subjects.items.get(subject).is_none_or(|(_, face)| face.copies > 0);
    let is_unmet = |&subject: &usize| {
        is_in_game(subject)
            && runs.clone().all(|run| entry(&run.sample().subjects, subject).met == 0)
    };
    let of_sort = |(sort, subject): (Sort, &str)| {
        let unmet = (0..subjects.all.len()).filter(is_unmet).map(|it| &subjects.all[it]);
        let mut names =
            Vec::from_iter(unmet.filter(|it| it.sort == sort).map(|it| it.name.clone()));
        let count = names.len();
        if count > MOST_NAMED {
            names.splice(MOST_NAMED.., [format!("{} more", count - MOST_NAMED)]);
        }
        let Interval(_, most) = Proportion::of(0, matches).interval();
        let problem = Problem {
            kind: ProblemKind::Unused,
            subject: subject.to_owned(),
            id: None,
            direction: None,
            players: rules.seats(),
            player_counts: vec![rules.seats()],
            confirmed: true,
            size: 0.0,
            value: 0.0,
            interval: Interval(0.0, most),
            reference: 0.0,
            bots: Vec::new(),
            claim: format!(
                "These {subject} never came up in {} of all bots: {}.",
                words::matches(matches),
                words::list(&names)
            ),
            change: "See what should bring them into play, or leave them out.".to_owned(),
            command: None,
        };
        (count > 0).then_some(Suspect { problem, severity: 2.0 * SEVERITY_OF_STYLE })
    };
    [(Sort::Action, "actions"), (Sort::Item, "items")].into_iter().filter_map(of_sort).collect()
}
