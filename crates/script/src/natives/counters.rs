//! What a script does with counters.

use super::arguments::{expected, seat};
use crate::{
    design::{CounterGroup, Design, Domain, Holds},
    error::{Allowed, Mistake, mistake, require, unknown},
    play::{Host, Reader},
    value::{Part, Reply, Value, Word},
    vm::Values,
};

pub fn get(host: &mut Host, values: &Values) -> Allowed<Reply> {
    let reader = host.read()?;
    let (group, member) = member(reader.design, values)?;
    let stored = read(reader, group, member)?;
    Ok(Reply::One(match &group.holds {
        Holds::Number => Value::Number(stored.into()),
        Holds::Flag => Value::Flag(stored != 0),
        Holds::OneOf(_) if stored == 0 => Value::Nil,
        Holds::OneOf(values) => values.value(stored as usize - 1),
    }))
}

pub fn set(host: &mut Host, values: &Values) -> Allowed<Reply> {
    let play = host.write()?;
    let (design, value) = (play.design, values.get(2));
    let (group, member) = member(design, values)?;
    let stored = design.stored(&group.holds, value).ok_or_else(|| match &group.holds {
        Holds::Number if matches!(value, Value::Number(_)) => mistake!(
            "{} holds whole numbers up to two billion, not {}; round with // or math.floor",
            group.name,
            design.name_of(value)
        ),
        Holds::Number => expected(design, &format!("a number for {}", group.name), value),
        Holds::Flag => expected(design, &format!("true or false for {}", group.name), value),
        Holds::OneOf(domain) => {
            not_among(design, &format!("value of {}", group.name), domain, values, 2)
        }
    })?;
    play.set_counter(group, member, stored).map(|()| Reply::Counted(member..member + 1))
}

/// The sum of some numbers, or how many of other counters are set.
pub fn total(host: &mut Host, values: &Values) -> Allowed<Reply> {
    let reader = host.read()?;
    let (part, group) = these_counters(reader.design, values)?;
    let mut total = 0.0;
    for member in group.shape.members_of(part) {
        let stored = read(reader, group, member)?;
        total +=
            if group.holds == Holds::Number { f64::from(stored) } else { f64::from(stored != 0) };
    }
    Ok(Value::Number(total).into())
}

pub fn reset(host: &mut Host, values: &Values) -> Allowed<Reply> {
    let play = host.write()?;
    let (part, group) = these_counters(play.design, values)?;
    let members = group.shape.members_of(part);
    members.clone().try_for_each(|member| play.set_counter(group, member, group.start))?;
    Ok(Reply::Counted(members))
}

#[inline]
fn read(reader: Reader, group: &CounterGroup, member: usize) -> Allowed<i32> {
    let (design, shape) = (reader.design, &group.shape);
    let audience = || design.audience(shape, group.seen_by, member);
    reader.check_sees(audience, || design.member_id(&group.name, shape, member))?;
    Ok(reader.state.counters[member])
}

#[inline]
fn these_counters<'a>(design: &'a Design, values: &Values) -> Allowed<(Part, &'a CounterGroup)> {
    match values.get(0) {
        Value::Counters(part) => Ok((part, design.counter_group(part.group))),
        other => Err(expected(design, "a counter and a colon, as in bids:reset()", other)),
    }
}

/// The counter that the second argument picks among the first.
#[inline(always)]
fn member<'a>(design: &'a Design, values: &Values) -> Allowed<(&'a CounterGroup, usize)> {
    let ((part, group), key) = (these_counters(design, values)?, values.get(1));
    let (shape, name) = (&group.shape, &group.name);
    let member = match &shape.keys {
        _ if shape.owners.is_some() && part.seat.is_none() => {
            require!(
                matches!(key, Value::Number(_) | Value::Nil),
                "there is a {name} for each seat; write {name}[seat]"
            );
            let seat = seat(design, key)?;
            // Where each seat has several, the script gets its row without asking the kit.
            shape.row(seat).start
        }
        Some(keys) => {
            let wrong = || not_among(design, &format!("{name} for"), keys, values, 1);
            shape.members_of(part).start + keys.index_of(key, &design.kind_of).ok_or_else(wrong)?
        }
        None => {
            require!(
                key == Value::Word(Word::VALUE),
                "there is only one {name}; write {name}.value"
            );
            shape.first
        }
    };
    Ok((group, member))
}

#[cold]
fn not_among(
    design: &Design,
    what: &str,
    domain: &Domain,
    values: &Values,
    index: usize,
) -> Mistake {
    match (values.text(index), values.get(index)) {
        (Some(typed), _) if matches!(domain, Domain::List(_)) => {
            let names: Vec<String> = domain.values().map(|value| design.name_of(value)).collect();
            unknown(what, &typed, names.iter().map(String::as_str))
        }
        (_, hidden @ Value::HiddenCard) => expected(design, "a card", hidden),
        (_, other) => mistake!("there is no {what} {}", design.describe(other)),
    }
}
