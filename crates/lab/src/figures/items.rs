//! Which items are strong, weak or dead.

use parlour_catalog::Rules;
use serde::{Deserialize, Serialize};

use crate::{
    DEAD_FRACTION,
    stats::{
        Estimate, Interval, Level, Proportion, Side, benjamini_hochberg, matches_to_narrow, ratio,
    },
    tally::{ItemTally, Sample, entry},
    values::{Appraisal, Basis, Standard, Values},
    words,
};

/// Items that it is fair to compare.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Group {
    /// Its name, such as `3` or `corner`.
    pub name: String,
    /// What the game calls its items.
    pub noun: String,
    /// The mean of their taken rates.
    pub taken_rate: f64,
    /// How often the owner of any of them won, if any was taken.
    pub win_rate: Option<f64>,
    /// The median of their chosen rates.
    pub chosen_rate: f64,
    /// Where their values come from, if they have any.
    pub basis: Option<Basis>,
    /// The median of their values.
    pub median: Option<f64>,
    /// How far from the median a value may lie and still be fine.
    pub margin: f64,
}

/// One item's figures.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ItemRow {
    /// Its id in the game.
    pub id: String,
    /// What the game calls it.
    pub noun: String,
    /// Its name for people.
    pub name: String,
    /// Its cost, points and text.
    pub text: String,
    /// How many there are of it.
    pub copies: u32,
    /// Its group's name.
    pub group: String,
    /// The matches in which anybody took it.
    pub taken: u64,
    /// Their share.
    pub taken_rate: f64,
    /// Wilson's 95% interval of the taken rate.
    pub taken_interval: Interval,
    /// How often its owner won alone, if it was ever taken.
    pub win_rate: Option<f64>,
    /// The 95% interval of the win rate, with the match as the unit of sampling.
    pub interval: Interval,
    /// The number of independent trials that the win rate rests on.
    pub trials: f64,
    /// The decisions in which a seat could take it or leave it.
    pub offers: u64,
    /// The share of those in which it was taken.
    pub chosen_rate: Option<f64>,
    /// What it is worth, as a share of a win. Its group's [`Basis`] says how that was found.
    pub value: Option<f64>,
    /// The 95% interval of the value.
    pub value_interval: Option<Interval>,
    /// How it stands within its group.
    pub verdict: Verdict,
    /// About how many matches would turn `unknown` into a verdict, if any number would.
    pub matches_needed: Option<u64>,
    /// In a tournament, the test of a suspicious item that a variant key can change.
    pub test: Option<ItemTest>,
}

/// A small change to one item, and the comparison that tests it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ItemTest {
    /// The whole variant to try: the experiment's own, with the one change.
    pub variant: String,
    /// The seed to try it with, which deals other matches than those that raised the suspicion.
    #[serde(with = "crate::seed")]
    pub seed: u64,
    /// The `parlour compare` command.
    pub command: String,
}

/// How an item stands within its group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// Its value's interval lies above the margin round its group's median.
    Strong,
    /// It lies below that margin.
    Weak,
    /// It is hardly ever taken, and does not look strong when it is.
    Dead,
    /// It lies within that margin.
    Fine,
    /// The matches are too few to tell, or no experiment can.
    Unknown,
}

impl Verdict {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Strong => "strong",
            Self::Weak => "weak",
            Self::Dead => "dead",
            Self::Fine => "fine",
            Self::Unknown => "unknown",
        }
    }

    /// Whether it is strong, weak or dead.
    pub fn is_flag(self) -> bool {
        !matches!(self, Self::Fine | Self::Unknown)
    }
}

impl ItemRow {
    /// Its name with its cost and text.
    pub fn label(&self) -> String {
        words::label(&self.name, &self.text)
    }

    pub(crate) fn owners_wins(&self) -> Proportion {
        Proportion { rate: self.win_rate.unwrap_or_default(), trials: self.trials }
    }

    fn unjudged(
        rules: &Rules,
        index: usize,
        sample: &Sample,
        value: Option<Estimate>,
        level: Level,
    ) -> Self {
        let ((item, face), tally) = (&rules.subjects().items[index], entry(&sample.items, index));
        let (taken, wins) = (Proportion::of(tally.matches, sample.finished), tally.win_rate());
        let [chosen, offers] = entry(&sample.subjects, index).choices.sums();
        Self {
            id: item.id.clone(),
            noun: item.noun.to_owned(),
            name: face.name.clone(),
            text: face.text.clone(),
            copies: face.copies,
            group: item.group.clone(),
            taken: tally.matches,
            taken_rate: taken.rate,
            taken_interval: taken.interval_at(level.z),
            win_rate: (tally.matches > 0).then_some(wins.rate),
            interval: wins.interval_at(level.z),
            trials: wins.trials,
            offers: offers as u64,
            chosen_rate: (offers > 0.0).then(|| chosen / offers),
            value: value.map(Estimate::value),
            value_interval: value.map(|value| value.interval(level.z).within_a_win()),
            verdict: Verdict::Unknown,
            matches_needed: None,
            test: None,
        }
    }
}

pub(super) fn judge(rules: &Rules, sample: &Sample, level: Level) -> (Vec<Group>, Vec<ItemRow>) {
    let values = Values::of(rules, sample);
    let each = || values.items.iter().map(|item| (item, &values.groups[item.group]));
    let discoveries = |p_values: Vec<Option<f64>>| {
        let p_values = Vec::from_iter(p_values.into_iter().map(|p| p.unwrap_or(1.0)));
        Vec::from_iter(benjamini_hochberg(&p_values).into_iter().map(|p| p <= level.alpha))
    };
    let dead = each().map(|(item, group)| {
        // What comes unasked is not chosen, and so can't be shunned.
        let basis = group.basis?;
        let p_value = |estimate: Option<Estimate>, usual: f64| {
            estimate.map_or(1.0, |it| it.p_value(Interval(DEAD_FRACTION * usual, f64::INFINITY)))
        };
        let shunned = p_value(item.chosen.filter(|_| basis == Basis::Choice), group.chosen);
        // Two ways to be dead are two chances to err.
        Some((2.0 * p_value(item.takings, group.takings).min(shunned)).min(1.0))
    });
    // Among many items with wide intervals, some would lie beyond the margin by luck alone.
    let outlying = each().map(|(item, group)| {
        Some(item.value?.widened(group.median_error).p_value(Interval::around(group.median?, 0.0)))
    });
    let (dead, outlying) = (discoveries(dead.collect()), discoveries(outlying.collect()));
    let row = |(index, (item, group)): (usize, (&Appraisal, &Standard))| {
        // What few can afford is seldom taken too, however good it is.
        let looks_strong = item.value.is_some_and(|value| group.side(value, 0.0) == Side::Above);
        // What nobody wants is worth about nothing, which may well lie within the margin.
        let may_be_shunned = group.basis == Some(Basis::Choice)
            && item.chosen.is_some_and(|it| it.interval(level.z).0 < DEAD_FRACTION * group.chosen);
        let verdict = match item.value.map(|value| group.side(value, level.z)) {
            _ if dead[index] && !looks_strong => Verdict::Dead,
            Some(Side::Above) if outlying[index] => Verdict::Strong,
            Some(Side::Below) if outlying[index] => Verdict::Weak,
            Some(Side::Within) if !may_be_shunned => Verdict::Fine,
            _ => Verdict::Unknown,
        };
        let unsettled = item.value.zip(group.median).filter(|_| verdict == Verdict::Unknown);
        let matches_needed = unsettled.map(|(value, median)| {
            // A value on the margin's very edge would take for ever, so it is taken to lie a little off.
            let gap = ((value.value() - median).abs() - group.margin).abs().max(group.margin / 4.0);
            matches_to_narrow(sample.games(), level.z * value.error(), gap)
        });
        ItemRow {
            verdict,
            matches_needed,
            ..ItemRow::unjudged(rules, index, sample, item.value, level)
        }
    };
    let groups = values.groups.iter().map(|standard| group(rules, standard, sample));
    (groups.collect(), each().enumerate().map(row).collect())
}

fn group(rules: &Rules, standard: &Standard, sample: &Sample) -> Group {
    let (first, _) = &rules.subjects().items[standard.members[0]];
    let members = Vec::from_iter(standard.members.iter().map(|&item| entry(&sample.items, item)));
    let sum = |count: fn(&ItemTally) -> u64| members.iter().map(count).sum::<u64>() as f64;
    let times_taken = sum(|member| member.times_taken);
    Group {
        name: first.group.clone(),
        noun: first.noun.to_owned(),
        taken_rate: ratio(
            sum(|member| member.matches),
            sample.finished as f64 * members.len() as f64,
        ),
        win_rate: (times_taken > 0.0).then(|| sum(|member| member.wins) / times_taken),
        chosen_rate: standard.chosen,
        basis: standard.basis,
        median: standard.median,
        margin: standard.margin,
    }
}
