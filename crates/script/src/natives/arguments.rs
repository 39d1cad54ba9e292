//! Reading what a script passes to the kit.

use std::ops::Range;

use parlour_engine::{Seat, Seats};

use crate::{
    design::Design,
    error::{Allowed, Mistake, mistake, unknown},
    play::Target,
    value::{Id, Value, Word},
    vm::Values,
};

#[cold]
pub fn expected(design: &Design, what: &str, found: Value) -> Mistake {
    match found {
        Value::HiddenCard => hidden_card(),
        _ => mistake!("expected {what}, but got {}", design.describe(found)),
    }
}

#[cold]
fn hidden_card() -> Mistake {
    mistake!("the seat can't see this card, so a test or a prompt that reads it gives it away")
}

/// The first argument of a method is missing when it is called with a dot.
#[cold]
fn bad_receiver(design: &Design, what: &str, found: Value) -> Mistake {
    let Mistake(message) = expected(design, what, found);
    match found {
        Value::HiddenCard => Mistake(message),
        _ => mistake!("{message}; a method is called with a colon, as in deck:shuffle()"),
    }
}

#[inline]
pub fn seat(design: &Design, value: Value) -> Allowed<Seat> {
    let wrong = || expected(design, &format!("a seat from 1 to {}", design.seats), value);
    value.index_below(design.seats).ok_or_else(wrong)
}

/// One seat, or a list of them.
pub fn seats(design: &Design, values: &Values, index: usize) -> Allowed<Seats> {
    if values.get(index) == Value::Nil {
        return Err(expected(design, "a seat or a list of seats", Value::Nil));
    }
    values.items(index).map(|value| seat(design, value)).collect()
}

#[inline]
pub fn whole(design: &Design, value: Value) -> Allowed<i32> {
    value.whole().ok_or_else(|| expected(design, "a whole number", value))
}

/// A number of cards, where less than none is none.
#[inline]
pub fn amount(design: &Design, value: Value) -> Allowed<usize> {
    Ok(whole(design, value)?.max(0) as usize)
}

#[inline]
pub fn card(design: &Design, value: Value) -> Allowed<Id> {
    match value {
        Value::Card(card) => Ok(card),
        _ => Err(expected(design, "a card", value)),
    }
}

#[inline]
pub fn this_card(design: &Design, values: &Values) -> Allowed<Id> {
    card(design, values.get(0)).map_err(|_| bad_receiver(design, "a card", values.get(0)))
}

#[inline]
pub fn zone(design: &Design, value: Value) -> Allowed<Id> {
    match value {
        Value::Zone(zone) => Ok(zone),
        _ => Err(expected(design, "a zone", value)),
    }
}

#[inline]
pub fn this_zone(design: &Design, values: &Values) -> Allowed<Id> {
    match values.get(0) {
        Value::Zone(zone) => Ok(zone),
        group @ Value::Zones(_) => Err(expected(design, "one zone", group)),
        other => Err(bad_receiver(design, "a zone", other)),
    }
}

/// One zone, or all of a group.
#[inline]
pub fn zones(design: &Design, value: Value) -> Allowed<Range<Id>> {
    match value {
        Value::Zones(part) => {
            let members = design.zone_group(part.group).shape.members_of(part);
            Ok(members.start as Id..members.end as Id)
        }
        _ => zone(design, value).map(|zone| zone..zone + 1),
    }
}

#[inline]
pub fn these_zones(design: &Design, values: &Values) -> Allowed<Range<Id>> {
    zones(design, values.get(0)).map_err(|_| bad_receiver(design, "a zone", values.get(0)))
}

/// Puts a card on top of `zone`, unless the arguments from `first` on say otherwise.
#[inline]
pub fn target(design: &Design, zone: Id, values: &Values, first: usize) -> Allowed<Target> {
    let mut target = Target::top_of(zone);
    for index in first..values.len() {
        match values.get(index) {
            Value::Nil => {}
            Value::Word(Word::FACE_DOWN) => target.is_face_down = true,
            Value::Word(Word::BOTTOM) => target.place = Some(0),
            place @ Value::Number(_) => {
                target.place = Some(amount(design, place)?.saturating_sub(1))
            }
            other => return Err(expected(design, r#""face_down", "bottom" or a place"#, other)),
        }
    }
    Ok(target)
}

#[inline]
pub fn phase(design: &Design, values: &Values, index: usize) -> Allowed<Id> {
    let name = values.get(index);
    let found = design.phases.iter().position(|phase| Value::Word(phase.name) == name);
    found.map(|phase| phase as Id).ok_or_else(|| match values.text(index) {
        Some(typed) => {
            unknown("phase", &typed, design.phases.iter().map(|it| design.word(it.name)))
        }
        None if name == Value::Table => {
            mistake!(
                "expected a phase's name; call game's functions with a dot, as in game.next_turn()"
            )
        }
        None => expected(design, "a phase's name", name),
    })
}
