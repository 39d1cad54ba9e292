//! Which items are strong, weak or dead.

use parlour_engine::Item;
use serde::{Deserialize, Serialize};

use crate::{
    limits::FEWEST_TO_JUDGE,
    stats::{ALPHA, Interval, Proportion, benjamini_hochberg, ratio},
    tally::{ItemTally, entry},
};

/// A strong or weak item's whole interval lies further than this from its group's win rate.
pub const MARGIN: f64 = 0.03;
/// A dead item's whole interval lies under this fraction of its group's taken rate.
pub const DEAD_FRACTION: f64 = 0.25;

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
}

/// One item's figures.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ItemRow {
    /// Its id in the game.
    pub id: String,
    /// What the game calls it.
    pub noun: String,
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
    /// What the figures suggest. They show correlation, not cause.
    pub verdict: Verdict,
    /// In a tournament, the test of a suspicious item that a variant key can change.
    pub test: Option<ItemTest>,
}

/// A small change to one item, and the comparison that tests it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ItemTest {
    /// The whole variant to try: the experiment's own, with the one change.
    pub variant: String,
    /// The `parlour compare` command.
    pub command: String,
}

/// How an item stands within its group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// Its owners win clearly more often.
    Strong,
    /// Its owners win clearly less often.
    Weak,
    /// It is hardly ever taken, however its owners do.
    Dead,
    /// The matches show none of these.
    Fine,
}

impl Verdict {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Strong => "strong",
            Self::Weak => "weak",
            Self::Dead => "dead",
            Self::Fine => "fine",
        }
    }
}

impl ItemRow {
    /// Its noun and id, such as `card 77`.
    pub fn name(&self) -> String {
        format!("{} {}", self.noun, self.id)
    }

    pub(crate) fn owners_wins(&self) -> Proportion {
        Proportion { rate: self.win_rate.unwrap_or_default(), trials: self.trials }
    }

    fn unjudged(item: &Item, tally: &ItemTally, finished: u64) -> Self {
        let (taken, wins) = (Proportion::of(tally.matches, finished), tally.win_rate());
        Self {
            id: item.id.clone(),
            noun: item.noun.to_owned(),
            group: item.group.clone(),
            taken: tally.matches,
            taken_rate: taken.rate,
            taken_interval: taken.interval(),
            win_rate: (tally.matches > 0).then_some(wins.rate),
            interval: wins.interval(),
            trials: wins.trials,
            verdict: Verdict::Fine,
            test: None,
        }
    }
}

pub(super) fn judge(
    items: &[Item],
    tally: &[ItemTally],
    finished: u64,
) -> (Vec<Group>, Vec<ItemRow>) {
    let tally: Vec<ItemTally> = (0..items.len()).map(|index| entry(tally, index)).collect();
    let own_groups: Vec<Group> =
        items.iter().map(|item| group(item, items.iter().zip(&tally), finished)).collect();
    let mut rows: Vec<ItemRow> = (items.iter().zip(&tally))
        .map(|(item, tally)| ItemRow::unjudged(item, tally, finished))
        .collect();

    let each = || rows.iter().zip(&own_groups);
    let dead = discoveries(each().map(|(row, group)| p_value_for_dead(row, group, finished)));
    let outlying = discoveries(each().map(|(row, group)| p_value_for_outlier(row, group)));
    let mut groups: Vec<Group> = Vec::new();
    for (index, (row, group)) in rows.iter_mut().zip(own_groups).enumerate() {
        row.verdict = match (dead[index], outlying[index]) {
            (true, _) => Verdict::Dead,
            (false, true) if row.win_rate > group.win_rate => Verdict::Strong,
            (false, true) => Verdict::Weak,
            (false, false) => Verdict::Fine,
        };
        if !groups.iter().any(|known| known.name == group.name) {
            groups.push(group);
        }
    }
    (groups, rows)
}

fn group<'a>(
    member: &Item,
    all: impl Iterator<Item = (&'a Item, &'a ItemTally)>,
    finished: u64,
) -> Group {
    let members: Vec<&ItemTally> =
        all.filter(|(item, _)| item.group == member.group).map(|(_, tally)| tally).collect();
    let sum = |count: fn(&ItemTally) -> u64| members.iter().map(|m| count(m)).sum::<u64>() as f64;
    let times_taken = sum(|member| member.times_taken);
    Group {
        name: member.group.clone(),
        noun: member.noun.to_owned(),
        taken_rate: ratio(sum(|member| member.matches), finished as f64 * members.len() as f64),
        win_rate: (times_taken > 0.0).then(|| sum(|member| member.wins) / times_taken),
    }
}

fn discoveries(p_values: impl Iterator<Item = f64>) -> Vec<bool> {
    benjamini_hochberg(&p_values.collect::<Vec<_>>()).into_iter().map(|p| p <= ALPHA).collect()
}

/// The p-value for the item being taken often enough to be alive.
fn p_value_for_dead(row: &ItemRow, group: &Group, finished: u64) -> f64 {
    let least = DEAD_FRACTION * group.taken_rate;
    if row.taken_rate < least { Proportion::of(row.taken, finished).p_value(least) } else { 1.0 }
}

/// The p-value for the item's win rate being within the margin of its group's.
fn p_value_for_outlier(row: &ItemRow, group: &Group) -> f64 {
    let (wins, usual) = (row.owners_wins(), group.win_rate.unwrap_or_default());
    let nearest = wins.rate.clamp(usual - MARGIN, usual + MARGIN);
    if row.taken < FEWEST_TO_JUDGE || nearest == wins.rate { 1.0 } else { wins.p_value(nearest) }
}
