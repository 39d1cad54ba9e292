//! One set of rules against another, on the same deals.

use parlour_catalog::Rules;
use serde::{Deserialize, Serialize};

use super::{Difference, Differences, Measure, Summary};
use crate::{
    Tally, knob,
    limits::FEWEST_TO_JUDGE,
    stats::{Contrast, Level},
    tally::{Paired, entry},
    values::Values,
    words,
};

/// Rules with a longer text go by their role, so that sentences about them stay readable.
const LONGEST_NAME: usize = 32;

/// The figures of a comparison.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    /// The rules that are subtracted. Empty text is the standard ones.
    pub base: String,
    /// The version of a script game that is subtracted, if it is another one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub base_version: Option<u32>,
    /// The deals, each played under both sets of rules.
    pub games: u64,
    /// The deals whose matches both finished. All rows but `cut off` are over these.
    pub finished: u64,
    /// The variant minus the base.
    pub differences: Vec<Difference>,
    /// The matches under the variant.
    pub variant_summary: Summary,
    /// The matches under the base.
    pub base_summary: Summary,
}

impl Comparison {
    pub(crate) fn of(
        [variant, base]: [&Rules; 2],
        bots: &[String],
        shared_items: &[[usize; 2]],
        tally: &Tally,
        level: Level,
    ) -> Self {
        let paired = &tally.paired;
        let variant_summary = Summary::of(variant, bots, &tally.samples[0], level);
        let base_summary = Summary::of(base, bots, &tally.samples[1], level);
        let is_cooperative = variant.is_cooperative() && base.is_cooperative();
        let mut rows = whole_match_rows(bots, paired, tally.units, is_cooperative);
        rows.push_roles([&variant_summary.roles, &base_summary.roles]);
        let values = [Values::of(variant, &tally.samples[0]), Values::of(base, &tally.samples[1])];
        let changed = knob::changed_items([variant, base], shared_items);
        for (row, indices) in shared_items.iter().enumerate() {
            let counts = entry(&paired.items, row);
            let rates = [counts.taken.contrast(paired.finished), counts.win_rates()];
            let [ours, theirs] = [0, 1].map(|side| values[side].items[indices[side]].value);
            // Taking the sides for independent errs on the safe side.
            let value =
                ours.zip(theirs).filter(|_| changed.contains(indices)).map(|(ours, theirs)| {
                    Contrast::Means {
                        means: [ours.value(), theirs.value()],
                        error: ours.widened(theirs.error()).error(),
                        freedom: ours.matches().min(theirs.matches()) as f64,
                    }
                });
            rows.push_item(&variant_summary.items[indices[0]], counts.taken.each, rates, value);
        }
        let is_other_version = variant.info().rules_version != base.info().rules_version;
        let [first, second] = if is_other_version {
            ["in this version", "in the base version"].map(str::to_owned)
        } else {
            [under(variant, "the variant"), under(base, "the base")]
        };
        Self {
            base: base.variant().to_owned(),
            base_version: is_other_version.then_some(base.info().rules_version),
            games: tally.units,
            finished: paired.finished,
            differences: rows.judge(&first, &second, level),
            variant_summary,
            base_summary,
        }
    }
}

fn under(rules: &Rules, role: &str) -> String {
    let name = words::rules(rules.variant());
    format!("under {}", if name.len() <= LONGEST_NAME { name } else { role })
}

fn whole_match_rows(
    bots: &[String],
    paired: &Paired,
    deals: u64,
    is_cooperative: bool,
) -> Differences {
    let (mut rows, finished) = (Differences::default(), paired.finished);
    if is_cooperative {
        rows.push(Measure::Team, entry(&paired.seats, 0).contrast(finished));
    } else {
        for seat in 0..bots.len() {
            rows.push(Measure::Seat { seat }, entry(&paired.seats, seat).contrast(finished));
        }
        for (bot, name) in bots.iter().cloned().enumerate() {
            rows.push(Measure::Bot { name }, entry(&paired.bots, bot).contrast(finished));
        }
        rows.push(Measure::Draws, paired.draws.contrast(finished));
    }
    if finished < deals {
        rows.push(Measure::CutOff, paired.cut_off.contrast(deals));
    }
    if finished >= FEWEST_TO_JUDGE {
        rows.push(Measure::Length, paired.lengths());
    }
    rows
}
