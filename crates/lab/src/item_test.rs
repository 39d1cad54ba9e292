//! From a suspicious item to the experiment that would test it.
//!
//! A family of keys such as `card#.points` belongs to the items whose noun is `card`, if it has one
//! member for each. A family of named members belongs to the items with those ids. A set of counts,
//! or a number called a cost or a price, is taken for a price, and any other number for a reward.
//! That is a guess at the direction; the comparison shows what the change really does.

use parlour_catalog::Rules;
use parlour_engine::{Item, Key, Variant, variant::Value};

use crate::{ItemTest, Kind, Spec, Verdict, command};

/// The test for the item at `index`, unless it is fine or no variant key touches it.
pub(crate) fn find(spec: &Spec, rules: &Rules, index: usize, verdict: Verdict) -> Option<ItemTest> {
    let step = match verdict {
        Verdict::Fine => return None,
        Verdict::Strong => -1,
        Verdict::Weak | Verdict::Dead => 1,
    };
    let (items, keys) = (rules.items(), rules.listing().keys());
    let current = Variant::parse(rules.variant(), keys).ok()?;
    let variant = keys.iter().find_map(|key| {
        let name = member_for(key, &items, index)?;
        let is_price = ["cost", "price"].iter().any(|word| key.name.contains(word));
        let step = if is_price && !key.members.is_empty() { -step } else { step };
        let value = key.kind.format(&nudged(current.get(&name)?, step)?);
        let text = with_setting(rules.variant(), &name, &value);
        Some(rules.listing().rules(rules.seats(), &text).ok()?.variant().to_owned())
    })?;
    let base = rules.variant().to_owned();
    let test = Spec { kind: Kind::Compare, variant, base, ..spec.clone() };
    Some(ItemTest { command: command::reproducing(&test), variant: test.variant })
}

/// `variant` with one key set, whether or not it was set before.
pub(crate) fn with_setting(variant: &str, name: &str, value: &str) -> String {
    let others = variant.split(';').filter(|pair| pair.split('=').next() != Some(name));
    others.chain([&*format!("{name}={value}")]).collect::<Vec<_>>().join(";")
}

fn member_for(key: &Key, items: &[Item], index: usize) -> Option<String> {
    if let Some(member) = key.members.iter().position(|member| *member == items[index].id) {
        // Fewer copies make a card rarer, not weaker.
        return (key.name != "#.count").then(|| key.member_name(member));
    }
    let noun = items[index].noun;
    let alike = |items: &[Item]| items.iter().filter(|item| item.noun == noun).count();
    let (family, _) = key.name.split_once('#')?;
    (noun.rsplit(' ').next() == Some(family) && key.defaults.len() == alike(items))
        .then(|| key.member_name(alike(&items[..index])))
}

/// The value that makes its item one step more attractive, or with a negative step, less.
fn nudged(value: &Value, step: i32) -> Option<Value> {
    match value {
        Value::Integer(reward) => reward.checked_add_signed(step).map(Value::Integer),
        Value::Numbers(price) => {
            let mut price = price.clone();
            let largest = price.iter_mut().max()?;
            *largest = largest.checked_add_signed(-step)?;
            Some(Value::Numbers(price))
        }
        Value::Number(amount) => (*amount != 0.0).then(|| Value::Number(amount + f64::from(step))),
        Value::Choice(_) | Value::Text(_) => None,
    }
}
