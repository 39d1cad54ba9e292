//! How a script steers a match: turns, chance, the log and the end.

use parlour_engine::{Seat, Seats};

use super::arguments::{expected, phase, seat, seats, whole};
use crate::{
    audience::Audience,
    error::{Allowed, require},
    play::{Host, Play},
    printing,
    shown::event::Happening,
    state::{Ending, Frame},
    value::{Reply, Value},
    vm::Values,
};

pub fn go(host: &mut Host, values: &Values) -> Allowed<Reply> {
    let play = host.write()?;
    play.state.turn = Frame::new(phase(play.design, values, 0)?, seat_or_turn(play, values)?);
    Ok(Reply::NOTHING)
}

/// It ignores a seat as its argument, so that it can be given as a `run` or an `after`.
pub fn next_turn(host: &mut Host, values: &Values) -> Allowed<Reply> {
    let play = host.write()?;
    let turn = play.state.turn;
    let phase = match values.get(0) {
        Value::Nil | Value::Number(_) => turn.phase,
        _ => phase(play.design, values, 0)?,
    };
    play.state.turn = Frame::new(phase, play.state.next_seat(play.design, turn.seat.into()));
    Ok(Reply::NOTHING)
}

pub fn ask(host: &mut Host, values: &Values) -> Allowed<Reply> {
    let play = host.write()?;
    let phase = phase(play.design, values, 0)?;
    if values.get(1) != Value::Table {
        return play.ask(phase, seat_or_turn(play, values)?).map(Reply::from);
    }
    for asked in values.items(1) {
        play.ask(phase, seat(play.design, asked)?)?;
    }
    Ok(Reply::NOTHING)
}

pub fn cancel(host: &mut Host, values: &Values) -> Allowed<Reply> {
    let play = host.write()?;
    let is_named = !matches!(values.get(0), Value::Nil | Value::Number(_));
    play.cancel_asks(is_named.then(|| phase(play.design, values, 0)).transpose()?);
    Ok(Reply::NOTHING)
}

pub fn turn(host: &mut Host, _: &Values) -> Allowed<Reply> {
    Ok(Value::seat(host.read()?.state.turn.seat.into()).into())
}

pub fn roll(host: &mut Host, values: &Values) -> Allowed<Reply> {
    let play = host.write()?;
    let sides = if values.len() == 0 { 6 } else { positive(play, values)? };
    let value = play.draw(sides) + 1;
    play.note(|_| Happening::Rolled { sides, value })?;
    Ok(Value::Number(value.into()).into())
}

pub fn random(host: &mut Host, values: &Values) -> Allowed<Reply> {
    let play = host.write()?;
    let most = positive(play, values)?;
    Ok(Value::Number((play.draw(most) + 1).into()).into())
}

pub fn log(host: &mut Host, values: &Values) -> Allowed<Reply> {
    say(host.write()?, values, 0, Audience::EVERYONE)
}

pub fn tell(host: &mut Host, values: &Values) -> Allowed<Reply> {
    let play = host.write()?;
    let audience = Audience::of(seats(play.design, values, 0)?);
    say(play, values, 1, audience)
}

pub fn print(_: &mut Host, values: &Values) -> Allowed<Reply> {
    printing::print(&values.text(0).unwrap_or_default());
    Ok(Reply::NOTHING)
}

/// Takes one list: each seat's points, and then each tie-break in the same way.
pub fn finish(host: &mut Host, values: &Values) -> Allowed<Reply> {
    let play = host.write()?;
    require!(
        !play.design.header.is_cooperative,
        "a cooperative game ends with game.win() or game.lose(); for points, give a counter score = true"
    );
    let score = |value| match value {
        Value::Number(number) if number.is_finite() => Ok(number),
        Value::Flag(flag) => Ok(flag.into()),
        _ => Err(expected(play.design, "a number as each seat's score", value)),
    };
    let scores: Vec<f64> = values.items(0).map(score).collect::<Allowed<_>>()?;
    require!(scores.len() >= play.design.seats, "game.finish needs each seat's points");
    play.finish(&scores);
    Ok(Reply::NOTHING)
}

pub fn win(host: &mut Host, values: &Values) -> Allowed<Reply> {
    let play = host.write()?;
    let winners = match values.len() {
        0 if play.design.has_one_side() => Seats::all(play.design.seats),
        _ => seats(play.design, values, 0)?,
    };
    play.win(winners);
    Ok(Reply::NOTHING)
}

pub fn lose(host: &mut Host, values: &Values) -> Allowed<Reply> {
    let play = host.write()?;
    if values.len() == 0 {
        play.end(Ending::LOSS);
        return Ok(Reply::NOTHING);
    }
    let losers = seats(play.design, values, 0)?;
    let has_lost =
        |seat| play.state.team(play.design, seat).into_iter().any(|it| losers.contains(it));
    play.win(Seats::all(play.design.seats).filter(|seat| !has_lost(seat)));
    Ok(Reply::NOTHING)
}

pub fn draw(host: &mut Host, _: &Values) -> Allowed<Reply> {
    host.write()?.end_in_draw();
    Ok(Reply::NOTHING)
}

#[inline]
fn seat_or_turn(play: &Play, values: &Values) -> Allowed<Seat> {
    if values.len() < 2 {
        Ok(play.state.turn.seat.into())
    } else {
        seat(play.design, values.get(1))
    }
}

fn positive(play: &Play, values: &Values) -> Allowed<u32> {
    let number = whole(play.design, values.get(0))?;
    require!(number > 0, "chance needs at least one thing to choose from, not {number}");
    Ok(number as u32)
}

fn say(play: &mut Play, values: &Values, index: usize, audience: Audience) -> Allowed<Reply> {
    let text =
        values.text(index).ok_or_else(|| expected(play.design, "a text", values.get(index)))?;
    play.say(&text, audience).map(Reply::from)
}
