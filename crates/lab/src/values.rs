//! What each item is worth, and what is usual in its group. `docs/reference/lab-methods.md` has the
//! reasons.

use std::collections::BTreeMap;

use parlour_catalog::{Restriction, Rules};
use parlour_engine::Outcome;
use serde::{Deserialize, Serialize};

use crate::{
    stats::{Estimate, Side, median, ratio},
    tally::{Sample, entry, slot},
};

/// An item's value may lie this far from its group's median, or [`MARGIN_SHARE`] of that median if
/// that is more.
pub const MARGIN: f64 = 0.04;
/// Where all of a group's items are worth much, they also differ by more.
pub const MARGIN_SHARE: f64 = 0.8;
/// A dead item is taken less than this fraction as often as its group: each copy in a match, or when
/// it is on offer.
pub const DEAD_FRACTION: f64 = 0.25;

/// Where seats were dealt more than this share of what they take, they only play their own cards.
const OWN_SHARE: f64 = 0.85;
/// An item gets no more trials once an interval of so many standard errors gives a verdict. That is
/// so strict that stopping hardly skews the figure.
const SETTLED_Z: f64 = 3.5;
/// How much larger the error of a median is than that of a mean.
const MEDIAN_ERROR: f64 = 1.25;

/// The experiment behind a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Basis {
    /// What a seat loses when the item is refused to it, for each time that it is on offer.
    Choice,
    /// How much more a seat scores when it is dealt this item than when it is dealt any of its group.
    Deal,
}

/// Each of some rules' [pooled items](parlour_catalog::Subjects::items), by some matches.
pub(crate) struct Values {
    pub items: Vec<Appraisal>,
    pub groups: Vec<Standard>,
}

pub(crate) struct Appraisal {
    /// An index in [`Values::groups`].
    pub group: usize,
    pub value: Option<Estimate>,
    /// How often each copy is taken in a match, and how often it is on offer.
    pub takings: Option<Estimate>,
    pub offers: f64,
    /// The share of its offers that are taken up.
    pub chosen: Option<Estimate>,
}

/// What is usual in one group.
pub(crate) struct Standard {
    pub members: Vec<usize>,
    pub basis: Option<Basis>,
    /// There is none unless two of its items have a value.
    pub median: Option<f64>,
    pub median_error: f64,
    pub margin: f64,
    /// These three are medians over its items, so that one which is always taken shames no other.
    pub takings: f64,
    pub offers: f64,
    pub chosen: f64,
}

impl Values {
    pub fn of(rules: &Rules, sample: &Sample) -> Self {
        let listed = &rules.subjects().items;
        let (mut indices, mut members) = (BTreeMap::new(), Vec::<Vec<usize>>::new());
        let mut items = Vec::new();
        for (index, (item, face)) in listed.iter().enumerate() {
            let group = *indices.entry(&item.group).or_insert(members.len());
            slot(&mut members, group).push(index);
            let takings = entry(&sample.items, index).takings(sample.finished, face.copies);
            let chances = sample.finished as f64 * f64::from(face.copies);
            let offers = ratio(entry(&sample.subjects, index).offered(), chances);
            items.push(Appraisal {
                group,
                value: None,
                takings,
                offers,
                chosen: entry(&sample.subjects, index).choices.ratio(1),
            });
        }
        let groups =
            members.into_iter().map(|members| appraise(members, sample, &mut items)).collect();
        Self { items, groups }
    }

    pub fn standard(&self, item: usize) -> &Standard {
        &self.groups[self.items[item].group]
    }

    /// The items that more trials could give a verdict.
    pub fn open_items(&self) -> impl Iterator<Item = usize> {
        (0..self.items.len()).filter(|&item| {
            let standard = self.standard(item);
            let side = self.items[item].value.map(|value| standard.side(value, SETTLED_Z));
            standard.basis == Some(Basis::Choice)
                && standard.members.len() > 1
                && side.is_none_or(|it| it == Side::Open)
        })
    }
}

impl Standard {
    /// Where a value lies. To stand out, it must also be clear of the median's own error.
    pub fn side(&self, value: Estimate, z: f64) -> Side {
        let Some(median) = self.median else { return Side::Open };
        match Side::of(value.interval(z), median, self.margin) {
            Side::Within => Side::Within,
            _ => Side::of(value.widened(self.median_error).interval(z), median, self.margin),
        }
    }
}

/// Gives the members of a group their values, and says what is usual among them.
fn appraise(members: Vec<usize>, sample: &Sample, items: &mut [Appraisal]) -> Standard {
    let sum = |of: &dyn Fn(usize) -> f64| members.iter().map(|&item| of(item)).sum::<f64>();
    let [scores, deals] =
        [0, 1].map(|nth| sum(&|item| entry(&sample.deals, item).scores.sums()[nth]));
    let taken = sum(&|item| entry(&sample.items, item).times_taken as f64);
    let is_own = sum(&|item| entry(&sample.deals, item).played as f64) > OWN_SHARE * taken;
    let basis = if sum(&|item| items[item].offers) > 0.0 && !is_own {
        Some(Basis::Choice)
    } else {
        (deals > 0.0).then_some(Basis::Deal)
    };
    let usual = |of: fn(&Appraisal) -> Option<f64>| {
        median(members.iter().filter_map(|&item| of(&items[item])).collect()).unwrap_or(0.0)
    };
    let takings = usual(|it| Some(it.takings?.value()));
    let offers = usual(|it| it.takings.map(|_| it.offers));
    let chosen = usual(|it| Some(it.chosen?.value()));
    let usual_score = ratio(scores, deals) / f64::from(Outcome::WHOLE);
    for &item in &members {
        items[item].value = basis.and_then(|basis| match basis {
            Basis::Choice => {
                entry(&sample.subjects, item).trial(Restriction::Forbid).gains.ratio(Outcome::WHOLE)
            }
            Basis::Deal => {
                entry(&sample.deals, item).scores.ratio(Outcome::WHOLE).map(|it| Estimate::Mean {
                    value: it.value() - usual_score,
                    error: it.error(),
                    matches: it.matches(),
                })
            }
        });
    }
    let values: Vec<Estimate> = members.iter().filter_map(|&item| items[item].value).collect();
    let middle = |of: fn(Estimate) -> f64| median(values.iter().copied().map(of).collect());
    let median = middle(Estimate::value).filter(|_| values.len() > 1);
    Standard {
        basis,
        median,
        median_error: MEDIAN_ERROR
            * ratio(middle(Estimate::error).unwrap_or(0.0), (values.len() as f64).sqrt()),
        margin: MARGIN.max(MARGIN_SHARE * median.unwrap_or(0.0)),
        takings,
        offers,
        chosen,
        members,
    }
}
