//! The variant keys that make one item more attractive, or less.
//!
//! A family of keys such as `card#.points` belongs to the items whose noun is `card`, if it has one
//! member for each. A family of named members belongs to the items with those ids. A set of counts,
//! or a number called a cost or a price, is taken for a price, and any other number for a reward.
//! That is a guess at the direction; an experiment shows what the change really does.

use parlour_catalog::Rules;
use parlour_engine::{
    Item, Key, Variant,
    variant::{self, Value},
};

use crate::{ItemTest, Kind, Spec, Verdict, command};

const PRICES: [&str; 5] = ["cost", "price", "kosten", "koszt", "cena"];
const REWARDS: [&str; 9] =
    ["point", "punkt", "score", "vp", "fame", "value", "power", "strength", "damage"];

/// One number on one item.
#[derive(Clone, Debug)]
pub(crate) struct Knob {
    key: String,
    kind: variant::Kind,
    start: Value,
    is_price: bool,
    is_reward: bool,
}

/// The knobs of some rules' items.
pub(crate) struct Knobs<'a> {
    rules: &'a Rules,
    items: Vec<Item>,
    variant: Variant,
}

impl<'a> Knobs<'a> {
    pub fn of(rules: &'a Rules) -> Self {
        let variant = Variant::parse(rules.variant(), rules.listing().keys()).unwrap_or_default();
        Self { rules, items: rules.items(), variant }
    }

    /// Those of a pooled item: its price first, then its reward, then any other number that it has.
    /// With a `column`, only those whose key ends so.
    pub fn of_item(&self, item: usize, column: Option<&str>) -> Vec<Knob> {
        let mut knobs: Vec<(u8, Knob)> = Vec::new();
        for (key, name) in self.keys(item) {
            let Some(start) = self.variant.get(&name).cloned() else { continue };
            let own_column = key.name.rsplit('.').next().unwrap_or_default();
            let is_named = |words: &[&str]| words.iter().any(|word| own_column.contains(word));
            let is_price = matches!(start, Value::Numbers(_)) || is_named(&PRICES);
            let rank = match &start {
                Value::Choice(_) | Value::Text(_) => continue,
                _ if column.is_some_and(|column| column != own_column) => continue,
                // Fewer copies make a card rarer, not weaker.
                _ if own_column == "count" => continue,
                // A card without a price is not for sale.
                Value::Number(0.0) if column.is_none() && !is_named(&REWARDS) => continue,
                _ if is_price => 0,
                _ if is_named(&REWARDS) => 1,
                _ => 2,
            };
            let (kind, is_reward) = (key.kind.clone(), rank == 1);
            knobs.push((rank, Knob { key: name, kind, start, is_price, is_reward }));
        }
        knobs.sort_by_key(|&(rank, _)| rank);
        knobs.into_iter().map(|(_, knob)| knob).collect()
    }

    /// Each key about a pooled item, with that item's name in it.
    fn keys(&self, item: usize) -> impl Iterator<Item = (&Key, String)> {
        let first = self.rules.subjects().pools.iter().position(|&pool| pool == item);
        let named = move |key| Some((key, member_for(key, &self.items, first?)?));
        self.rules.listing().keys().iter().filter_map(named)
    }

    fn settings(&self, item: usize) -> Vec<Option<&Value>> {
        self.keys(item).map(|(_, name)| self.variant.get(&name)).collect()
    }
}

impl Knob {
    /// `variant` with the item made more attractive by `steps`, or with a negative number, less.
    pub fn turn(&self, variant: &str, steps: i32) -> Option<String> {
        let change = if self.is_price { -steps } else { steps };
        let value = match &self.start {
            Value::Integer(number) => Value::Integer(number.checked_add_signed(change)?),
            Value::Number(number) => Some(number + f64::from(change))
                .filter(|&it| it >= 0.0 || !self.is_price)
                .map(Value::Number)?,
            Value::Numbers(counts) => Value::Numbers(changed_counts(counts.clone(), change)?),
            Value::Choice(_) | Value::Text(_) => return None,
        };
        Some(with_setting(variant, &self.key, &self.kind.format(&value)))
    }
}

/// The order in which to try an item's knobs for a `step`. A higher price makes a strong item rarer,
/// but hardly worth less to whoever can pay it, so there the reward comes first.
pub(crate) fn in_order(knobs: &[Knob], step: i32) -> impl Iterator<Item = &Knob> {
    let (first, rest): (Vec<_>, Vec<_>) = knobs.iter().partition(|it| it.is_reward && step < 0);
    first.into_iter().chain(rest)
}

/// Takes from the largest count, or adds to the smallest that is there.
fn changed_counts(mut counts: Vec<u32>, change: i32) -> Option<Vec<u32>> {
    for _ in 0..change.unsigned_abs() {
        let present = counts.iter_mut().filter(|count| **count > 0);
        let count = if change < 0 { present.max() } else { present.min() }?;
        *count = count.checked_add_signed(change.signum())?;
    }
    Some(counts)
}

/// The comparison that tests a change to a flagged item, if a variant key can make one.
pub(crate) fn test(spec: &Spec, knobs: &Knobs, item: usize, verdict: Verdict) -> Option<ItemTest> {
    let (rules, step) = (knobs.rules, if verdict == Verdict::Strong { -1 } else { 1 });
    let own = verdict.is_flag().then(|| knobs.of_item(item, None))?;
    let variant = in_order(&own, step).find_map(|knob| {
        let text = knob.turn(rules.variant(), step)?;
        Some(rules.listing().rules(rules.seats(), &text).ok()?.variant().to_owned())
    })?;
    // The deals that raised a suspicion would tend to bear it out.
    let (base, seed) = (rules.variant().to_owned(), spec.seed.wrapping_add(1));
    let test = Spec { kind: Kind::Compare, variant, base, seed, ..spec.clone() };
    Some(ItemTest { command: command::reproducing(&test), variant: test.variant, seed })
}

/// Those of the items that two sets of rules share which differ between them.
pub(crate) fn changed_items(sides: [&Rules; 2], shared: &[[usize; 2]]) -> Vec<[usize; 2]> {
    let knobs = sides.map(Knobs::of);
    let differs = |&[ours, theirs]: &[usize; 2]| {
        let text = |side: usize, item: usize| &sides[side].subjects().items[item].1.text;
        text(0, ours) != text(1, theirs) || knobs[0].settings(ours) != knobs[1].settings(theirs)
    };
    shared.iter().copied().filter(differs).collect()
}

/// `variant` with one key set, whether or not it was set before.
pub(crate) fn with_setting(variant: &str, name: &str, value: &str) -> String {
    let others = variant.split(';').filter(|pair| pair.split('=').next() != Some(name));
    others.chain([&*format!("{name}={value}")]).collect::<Vec<_>>().join(";")
}

fn member_for(key: &Key, items: &[Item], index: usize) -> Option<String> {
    if !key.members.is_empty() {
        let member = key.members.iter().position(|member| *member == items[index].id)?;
        return Some(key.member_name(member));
    }
    let noun = items[index].noun;
    let alike = |items: &[Item]| items.iter().filter(|item| item.noun == noun).count();
    let (family, _) = key.name.split_once('#')?;
    (noun.rsplit(' ').next() == Some(family) && key.defaults.len() == alike(items))
        .then(|| key.member_name(alike(&items[..index])))
}
