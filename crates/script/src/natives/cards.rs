//! What a script does with a card.

use super::arguments::{card, seats, target, these_zones, this_card, this_zone, zone};
use crate::{
    audience::Audience,
    error::Allowed,
    play::{Host, Play, Reader},
    value::{Id, Reply, Value},
    vm::Values,
};

pub fn move_card(host: &mut Host, values: &Values) -> Allowed<Reply> {
    let play = host.write()?;
    let (card, to) = (this_card(play.design, values)?, zone(play.design, values.get(1))?);
    play.move_card(card, target(play.design, to, values, 2)?).map(Reply::from)
}

/// Takes one card, or a list of them.
pub fn add(host: &mut Host, values: &Values) -> Allowed<Reply> {
    let play = host.write()?;
    let target = target(play.design, this_zone(play.design, values)?, values, 2)?;
    for value in values.items(1) {
        play.move_card(card(play.design, value)?, target)?;
    }
    Ok(Reply::NOTHING)
}

pub fn zone_of(host: &mut Host, values: &Values) -> Allowed<Reply> {
    let (zone, _) = locate(host.read()?, values)?;
    Ok(Value::Zone(zone).into())
}

pub fn is_face_down(host: &mut Host, values: &Values) -> Allowed<Reply> {
    let reader = host.read()?;
    let (_, at) = locate(reader, values)?;
    Ok(Value::Flag(reader.state.slots[at].is_face_down).into())
}

pub fn turn_up(host: &mut Host, values: &Values) -> Allowed<Reply> {
    with_each(host.write()?, values, Play::turn_up)
}

pub fn turn_down(host: &mut Host, values: &Values) -> Allowed<Reply> {
    with_each(host.write()?, values, Play::turn_down)
}

pub fn reveal(host: &mut Host, values: &Values) -> Allowed<Reply> {
    with_each(host.write()?, values, |play, card| play.show(card, Audience::EVERYONE))
}

pub fn show_to(host: &mut Host, values: &Values) -> Allowed<Reply> {
    let play = host.write()?;
    let audience = Audience::of(seats(play.design, values, 1)?);
    with_each(play, values, |play, card| play.show(card, audience))
}

fn locate(reader: Reader, values: &Values) -> Allowed<(Id, usize)> {
    let (Reader { design, state, .. }, card) = (reader, this_card(reader.design, values)?);
    let what = || format!("where {} lies", design.kind(card).name);
    reader.check_sees(|| state.audience_of(design, card), what)?;
    Ok(state.locate(card))
}

/// Does something that moves no card to the first argument: a card, or each card of some zones.
fn with_each<'p>(
    play: &mut Play<'p>,
    values: &Values,
    change: impl Fn(&mut Play<'p>, Id) -> Allowed,
) -> Allowed<Reply> {
    if let Value::Card(card) = values.get(0) {
        return change(play, card).map(Reply::from);
    }
    for zone in these_zones(play.design, values)? {
        for at in play.state.range(zone) {
            change(play, play.state.slots[at].card)?;
        }
    }
    Ok(Reply::NOTHING)
}
