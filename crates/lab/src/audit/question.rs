//! The things that may be wrong with a game, and how each is measured.

use parlour_catalog::{Restriction, Rules, Sort, Trial};
use parlour_engine::Outcome;

use super::run::{Part, Run};
use crate::{
    Basis, DEAD_FRACTION, SEAT_MARGIN, Summary, Verdict,
    stats::{Estimate, Interval, Level, Proportion, Side, Z95},
    tally::{Sample, entry, match_up},
    values::Values,
};

/// A question gets no more of the survey once an interval of so many standard errors answers it.
pub(super) const SETTLED_Z: f64 = 3.0;
/// One role may score this much more than half against another.
const MATCH_UP_MARGIN: f64 = 0.1;
/// A co-operative game is too easy or too hard when its win rate is further than this from a half.
const DIFFICULTY_MARGIN: f64 = 0.35;
/// A restriction that changes a seat's score by less than this makes no difference.
pub(super) const STRATEGY_MARGIN: f64 = 0.02;
/// Nobody can do without what costs this much to leave.
const ESSENTIAL: f64 = 0.1;
const MOST_DRAWS: f64 = 0.25;
const MOST_FORCED: f64 = 0.5;
/// A match should not be decided, on average, before this share of its moves.
const EARLIEST_DECISION: f64 = 0.5;

/// Items, kinds and actions go by their index among the subjects, and roles by theirs among the
/// distinct names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Question {
    Seat(usize),
    Role(usize),
    MatchUp(usize, usize),
    Difficulty,
    Value(usize),
    /// An item that is hardly ever taken, since hardly anybody can.
    OutOfReach(usize),
    /// An item that is hardly ever taken, though it could be.
    Shunned(usize),
    /// Always choosing it is better than deciding each time.
    Dominant(usize),
    /// Nobody can do without it, and always choosing it is no worse than deciding each time.
    Mindless(usize),
    Useless(usize),
    Endless,
    Draws,
    Forced,
    DecidedEarly,
}

/// A figure, and the band that it should lie in.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gauge {
    pub estimate: Estimate,
    pub reference: f64,
    pub margin: f64,
}

impl Gauge {
    pub fn side(self, z: f64) -> Side {
        Side::of(self.estimate.interval(z), self.reference, self.margin)
    }

    /// Whether any of its interval lies beyond the margin on that side.
    pub fn may_lie(self, side: Side, z: f64) -> bool {
        let Interval(low, high) = self.estimate.interval(z);
        match side {
            Side::Above => high > self.reference + self.margin,
            _ => low < self.reference - self.margin,
        }
    }

    /// The side on which the figure lies beyond the margin, if it also differs from the reference by
    /// more than luck explains.
    pub fn leaning(self) -> Option<Side> {
        let side = Side::of(self.estimate.interval(Z95), self.reference, 0.0);
        Some(side)
            .filter(|&side| side != Side::Open && side == self.side(0.0) && side != Side::Within)
    }

    /// How many standard errors beyond the margin it lies.
    pub fn clarity(self) -> f64 {
        ((self.estimate.value() - self.reference).abs() - self.margin) / self.estimate.error()
    }
}

/// What one run's matches show.
pub(super) struct Evidence<'a> {
    pub rules: &'a Rules,
    pub sample: &'a Sample,
    pub summary: Summary,
    pub values: Values,
}

impl<'a> Evidence<'a> {
    pub fn of(run: &'a Run) -> Self {
        let (rules, sample) = (run.plan.rules(), run.sample());
        Self {
            rules,
            sample,
            summary: run.plan.summary(&run.tally, Level::USUAL),
            values: Values::of(rules, sample),
        }
    }

    /// What a seat loses when a subject is forbidden to it, or gains by preferring it.
    pub fn effect(&self, subject: usize, restriction: Restriction) -> Option<Estimate> {
        let tally = entry(&self.sample.subjects, subject);
        let effect = tally.trial(restriction).gains.per(self.rules.seats() as u32, Outcome::WHOLE);
        effect.filter(|_| tally.offered() > 0.0)
    }

    /// The kinds and actions.
    pub fn strategies(&self) -> impl Iterator<Item = usize> {
        let all = &self.rules.subjects().all;
        (0..all.len()).filter(|&subject| all[subject].sort != Sort::Item)
    }

    /// The questions that are worth putting to a bot with this part.
    pub fn questions(&self, part: Part) -> Vec<Question> {
        let mut questions = vec![Question::Endless];
        if part == Part::Random {
            return questions;
        }
        let (has_rivals, roles) = (!self.rules.is_cooperative(), self.summary.roles.len());
        questions.extend((0..self.rules.seats()).filter(|_| has_rivals).map(Question::Seat));
        questions.extend((0..roles).map(Question::Role));
        questions.extend(self.summary.items.iter().enumerate().map(|(item, row)| {
            let is_scarce = self.values.items[item].offers
                < 2.0 * DEAD_FRACTION * self.values.standard(item).offers;
            match row.verdict {
                Verdict::Dead if is_scarce => Question::OutOfReach(item),
                Verdict::Dead if self.values.standard(item).basis == Some(Basis::Choice) => {
                    Question::Shunned(item)
                }
                _ => Question::Value(item),
            }
        }));
        if part == Part::Main {
            let pairs =
                (0..roles).flat_map(|later| (0..later).map(move |it| Question::MatchUp(it, later)));
            let of_rivals = pairs.chain([Question::Draws, Question::DecidedEarly]);
            questions.extend(of_rivals.filter(|_| has_rivals));
            questions.extend([Question::Difficulty, Question::Forced]);
            questions.extend(self.strategies().map(|subject| self.strategy_question(subject)));
        }
        questions.retain(|question| question.is_for(part));
        questions
    }

    fn strategy_question(&self, subject: usize) -> Question {
        let exceeds = |restriction, z, limit| {
            self.effect(subject, restriction).is_some_and(|it| it.interval(z).0 > limit)
        };
        // The fresh deals don't test again that it is essential, so the survey must be sure.
        if exceeds(Restriction::Forbid, SETTLED_Z, ESSENTIAL) {
            Question::Mindless(subject)
        } else if exceeds(Restriction::Prefer, 0.0, STRATEGY_MARGIN) {
            Question::Dominant(subject)
        } else {
            Question::Useless(subject)
        }
    }
}

impl Question {
    /// Measures it in `evidence`. An item is held against what was `usual` in the same bot's survey.
    pub fn gauge(self, evidence: &Evidence, usual: &Values) -> Option<Gauge> {
        let Evidence { sample, summary, values, .. } = evidence;
        let rate =
            |rate: f64, trials: u64| Estimate::Rate(Proportion { rate, trials: trials as f64 });
        let count = |count: u64, of: u64| Estimate::Rate(Proportion::of(count, of));
        let (estimate, reference, margin) = match self {
            Self::Seat(seat) => (
                rate(summary.seats[seat].mean_score, summary.finished),
                summary.fair_share,
                SEAT_MARGIN,
            ),
            Self::Role(role) => (
                Estimate::Rate(summary.roles[role].score()),
                summary.roles[role].fair_share,
                SEAT_MARGIN,
            ),
            Self::MatchUp(one, other) => (
                sample.match_ups.get(&match_up(one, other))?.ratio_of_like(Outcome::WHOLE)?,
                0.5,
                MATCH_UP_MARGIN,
            ),
            Self::Difficulty => {
                (count(summary.team?.wins, summary.finished), 0.5, DIFFICULTY_MARGIN)
            }
            Self::Value(item) => {
                let standard = usual.standard(item);
                (
                    values.items[item].value?.widened(standard.median_error),
                    standard.median?,
                    standard.margin,
                )
            }
            Self::OutOfReach(item) => {
                let takings = usual.standard(item).takings;
                (values.items[item].takings?, takings, (1.0 - DEAD_FRACTION) * takings)
            }
            Self::Shunned(subject) | Self::Dominant(subject) => {
                (evidence.effect(subject, Restriction::Prefer)?, 0.0, STRATEGY_MARGIN)
            }
            Self::Mindless(subject) => {
                (evidence.effect(subject, Restriction::Prefer)?, -STRATEGY_MARGIN, 0.0)
            }
            Self::Useless(subject) => {
                (evidence.effect(subject, Restriction::Forbid)?, STRATEGY_MARGIN, 0.0)
            }
            Self::Endless => (count(summary.cut_off, summary.games), 0.0, 0.0),
            Self::Draws => (count(summary.draws, summary.finished), MOST_DRAWS, 0.0),
            Self::Forced => (sample.course.forced.ratio(1)?, MOST_FORCED, 0.0),
            Self::DecidedEarly => {
                let (decided, matches) = (&sample.course.decided, sample.course.decided.count());
                let error = decided.deviation().max(1.0) / (matches as f64).sqrt() / 100.0;
                (
                    Estimate::Mean { value: decided.mean() / 100.0, error, matches },
                    EARLIEST_DECISION,
                    0.0,
                )
            }
        };
        (estimate.matches() > 1).then_some(Gauge { estimate, reference, margin })
    }

    /// The only side on which its figure is a problem, unless both are.
    pub fn bad_side(self) -> Option<Side> {
        match self {
            Self::Seat(_)
            | Self::Role(_)
            | Self::MatchUp(..)
            | Self::Difficulty
            | Self::Value(_) => None,
            Self::Dominant(_) | Self::Mindless(_) | Self::Endless | Self::Draws | Self::Forced => {
                Some(Side::Above)
            }
            Self::OutOfReach(_) | Self::Shunned(_) | Self::Useless(_) | Self::DecidedEarly => {
                Some(Side::Below)
            }
        }
    }

    /// The trial that measures it, if watching is not enough.
    pub fn trial(self) -> Option<Trial> {
        match self {
            Self::Value(subject) | Self::Useless(subject) => {
                Some(Trial { subject, restriction: Restriction::Forbid })
            }
            Self::Shunned(subject) | Self::Dominant(subject) | Self::Mindless(subject) => {
                Some(Trial { subject, restriction: Restriction::Prefer })
            }
            _ => None,
        }
    }

    /// The item that it is about.
    pub fn item(self) -> Option<usize> {
        match self {
            Self::Value(item) | Self::OutOfReach(item) | Self::Shunned(item) => Some(item),
            _ => None,
        }
    }

    /// Whether a bot with this part has a say in it.
    pub fn is_for(self, part: Part) -> bool {
        match self {
            Self::Endless => true,
            Self::DecidedEarly => part == Part::Main,
            _ if part == Part::Watched => self.trial().is_none(),
            _ => part != Part::Random,
        }
    }
}
