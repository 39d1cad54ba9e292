//! What a script does with a zone, or with all zones of a group.

use std::ops::Range;

use parlour_engine::text::quote;

use super::arguments::{amount, expected, target, these_zones, this_zone, whole, zone, zones};
use crate::{
    design::{Design, Property},
    error::{Allowed, mistake, require, unknown},
    play::{Host, Play, Reader},
    state::Slot,
    value::{Id, Reply, Value, Word},
    vm::Values,
};

pub fn size(host: &mut Host, values: &Values) -> Allowed<Reply> {
    let reader = host.read()?;
    Ok(Value::count(reader.state.range(this_zone(reader.design, values)?).len()).into())
}

pub fn top(host: &mut Host, values: &Values) -> Allowed<Reply> {
    let reader = host.read()?;
    let zone = this_zone(reader.design, values)?;
    Ok(reader.state.cards(zone).last().map(|&slot| as_seen(reader, zone, slot)).into())
}

pub fn bottom(host: &mut Host, values: &Values) -> Allowed<Reply> {
    let reader = host.read()?;
    let zone = this_zone(reader.design, values)?;
    Ok(reader.state.cards(zone).first().map(|&slot| as_seen(reader, zone, slot)).into())
}

pub fn cards(host: &mut Host, values: &Values) -> Allowed<Reply> {
    let reader = host.read()?;
    let zones = these_zones(reader.design, values)?;
    if values.len() > 1 {
        return Ok(Reply::List(matching(reader, zones, values)?.map(Value::Card).collect()));
    }
    let mut cards = Vec::with_capacity(reader.state.cards_in(zones.clone()).len());
    for zone in zones {
        cards.extend(reader.state.cards(zone).iter().map(|&slot| as_seen(reader, zone, slot)));
    }
    Ok(Reply::List(cards))
}

pub fn count(host: &mut Host, values: &Values) -> Allowed<Reply> {
    let reader = host.read()?;
    let zones = these_zones(reader.design, values)?;
    Ok(Reply::One(Value::count(match values.len() {
        1 => reader.state.cards_in(zones).len(),
        _ => matching(reader, zones, values)?.count(),
    })))
}

pub fn find(host: &mut Host, values: &Values) -> Allowed<Reply> {
    let reader = host.read()?;
    let zones = these_zones(reader.design, values)?;
    Ok(matching(reader, zones, values)?.next_back().map(Value::Card).into())
}

pub fn sum(host: &mut Host, values: &Values) -> Allowed<Reply> {
    let reader = host.read()?;
    let (design, zones) = (reader.design, these_zones(reader.design, values)?);
    let property = column(design, values, 1)?;
    let mut sum = 0.0;
    for slot in in_plain_sight(reader, zones)? {
        sum += match property.values[usize::from(design.kind_id(slot.card))] {
            Value::Number(number) => number,
            Value::Flag(flag) => flag.into(),
            Value::Nil => 0.0,
            _ => {
                return Err(mistake!(
                    "the column {} holds text, not numbers",
                    design.word(property.name)
                ));
            }
        };
    }
    Ok(Value::Number(sum).into())
}

pub fn any_card(host: &mut Host, values: &Values) -> Allowed<Reply> {
    let play = host.write()?;
    let range = play.state.range(this_zone(play.design, values)?);
    let at = (!range.is_empty()).then(|| range.start + play.draw(range.len() as u32) as usize);
    Ok(at.map(|at| Value::Card(play.state.slots[at].card)).into())
}

pub fn shuffle(host: &mut Host, values: &Values) -> Allowed<Reply> {
    let play = host.write()?;
    these_zones(play.design, values)?.try_for_each(|zone| play.shuffle(zone)).map(Reply::from)
}

pub fn deal(host: &mut Host, values: &Values) -> Allowed<Reply> {
    let play = host.write()?;
    let (count, first_option) = match values.get(2) {
        Value::Nil | Value::Word(_) => (1, 2),
        count => (amount(play.design, count)?, 3),
    };
    deal_to_each(play, values, first_option, |_| count)
}

pub fn fill(host: &mut Host, values: &Values) -> Allowed<Reply> {
    let play = host.write()?;
    let size = amount(play.design, values.get(2))?;
    deal_to_each(play, values, 3, |held| size.saturating_sub(held))
}

pub fn move_all(host: &mut Host, values: &Values) -> Allowed<Reply> {
    let play = host.write()?;
    let from = these_zones(play.design, values)?;
    let to = zones(play.design, values.get(1))?;
    if to.len() != from.len() {
        zone(play.design, values.get(1))?;
    }
    for (from, to) in from.zip(to.cycle()) {
        play.move_all(from, target(play.design, to, values, 2)?)?;
    }
    Ok(Reply::NOTHING)
}

pub fn pass(host: &mut Host, values: &Values) -> Allowed<Reply> {
    let play = host.write()?;
    let design = play.design;
    let group = match values.get(0) {
        Value::Zones(part) => Some(design.zone_group(part.group)),
        _ => None,
    };
    let group = group.filter(|it| it.shape.owners == Some(design.seats) && it.shape.keys.is_none());
    let group = group
        .ok_or_else(|| mistake!("pass is for a zone that each seat has, as in hand:pass(1)"))?;
    let step = if values.get(1) == Value::Nil { 1 } else { whole(design, values.get(1))? };
    play.pass(group, step).map(Reply::from)
}

/// Deals to each of the zones in the second argument, from one zone or from each one's counterpart.
#[inline]
fn deal_to_each(
    play: &mut Play,
    values: &Values,
    first_option: usize,
    count: impl Fn(usize) -> usize,
) -> Allowed<Reply> {
    let design = play.design;
    let (from, to) = (these_zones(design, values)?, zones(design, values.get(1))?);
    if from.len() != to.len() {
        this_zone(design, values)?;
    }
    let (is_group, mut last) = (to.len() > 1, None);
    for (to, from) in to.zip(from.cycle()) {
        let is_out = |seat| {
            design.zone_group(design.zone(to).group).shape.owners == Some(design.seats)
                && play.state.out.contains(seat)
        };
        if !(is_group && design.zone(to).owner.is_some_and(is_out)) {
            let count = count(play.state.range(to).len());
            last = play.deal(from, target(design, to, values, first_option)?, count)?;
        }
    }
    Ok(last.map(Value::Card).into())
}

#[inline]
fn as_seen(reader: Reader, zone: Id, slot: Slot) -> Value {
    let is_seen = reader.may_see(|| slot.audience(reader.design.zone(zone)));
    if is_seen { Value::Card(slot.card) } else { Value::HiddenCard }
}

#[inline]
fn in_plain_sight(reader: Reader<'_>, zones: Range<Id>) -> Allowed<&[Slot]> {
    if reader.is_limited() {
        for id in zones.clone() {
            let zone = reader.design.zone(id);
            for slot in reader.state.cards(id) {
                reader.check_sees(|| slot.audience(zone), || format!("all of {}", zone.id))?;
            }
        }
    }
    Ok(reader.state.cards_in(zones))
}

#[inline]
fn column<'a>(design: &'a Design, values: &Values, index: usize) -> Allowed<&'a Property> {
    let found = match values.get(index) {
        Value::Word(name) => design.property(name),
        _ => None,
    };
    found.ok_or_else(|| match values.text(index) {
        Some(typed) => {
            unknown("column", &typed, design.properties.iter().map(|it| design.word(it.name)))
        }
        None => expected(design, "a column's name", values.get(index)),
    })
}

/// The cards that have a name, are like another card, or have a value in a column.
#[inline]
fn matching<'a>(
    reader: Reader<'a>,
    zones: Range<Id>,
    values: &Values,
) -> Allowed<impl DoubleEndedIterator<Item = Id> + use<'a>> {
    let design = reader.design;
    let names = || design.property(Word::NAME).ok_or_else(|| mistake!("this game has no cards"));
    let (property, index) =
        if values.len() > 2 { (column(design, values, 1)?, 2) } else { (names()?, 1) };
    let wanted = match (values.get(index), index) {
        (Value::Card(card), 1) => property.values[usize::from(design.kind_id(card))],
        (Value::Kind(kind), 1) => property.values[usize::from(kind)],
        (name @ Value::Word(word), 1) => {
            let is_name = design.property(word).is_none() || property.values.contains(&name);
            require!(is_name, "{} is a column; give its value too", quote(design.word(word)));
            name
        }
        (Value::Text, _) => {
            let texts = property.values.iter().filter_map(|value| match *value {
                Value::Word(word) => Some(design.word(word)),
                _ => None,
            });
            let what = format!("card with the {}", design.word(property.name));
            return Err(unknown(&what, &values.text(index).unwrap_or_default(), texts));
        }
        (other, 1) => {
            return Err(expected(design, "a card's name, or a column and a value", other));
        }
        (value, _) => value,
    };
    let has_it = move |card: &Id| property.values[usize::from(design.kind_id(*card))] == wanted;
    Ok(in_plain_sight(reader, zones)?.iter().map(|slot| slot.card).filter(has_it))
}
