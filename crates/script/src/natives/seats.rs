//! What a script knows of the seats: who is still in, their roles and their teams.

use super::arguments::{seat, seats};
use crate::{
    audience::Audience,
    design::Role,
    error::{Allowed, mistake},
    play::{Host, Reader},
    value::{Reply, Value},
    vm::Values,
};

pub fn next_seat(host: &mut Host, values: &Values) -> Allowed<Reply> {
    let Reader { design, state, .. } = host.read()?;
    Ok(Value::seat(state.next_seat(design, seat(design, values.get(0))?)).into())
}

pub fn drop_out(host: &mut Host, values: &Values) -> Allowed<Reply> {
    let play = host.write()?;
    play.state.out = play.state.out.with(seat(play.design, values.get(0))?);
    Ok(Reply::NOTHING)
}

pub fn rejoin(host: &mut Host, values: &Values) -> Allowed<Reply> {
    let play = host.write()?;
    let seats = seats(play.design, values, 0)?;
    play.state.out = play.state.out.filter(|seat| !seats.contains(seat));
    Ok(Reply::NOTHING)
}

pub fn is_in(host: &mut Host, values: &Values) -> Allowed<Reply> {
    let reader = host.read()?;
    Ok(Value::Flag(!reader.state.out.contains(seat(reader.design, values.get(0))?)).into())
}

pub fn role(host: &mut Host, values: &Values) -> Allowed<Reply> {
    host.note_role_read();
    let role =
        role_of(host.read()?, values)?.ok_or_else(|| mistake!("this game declares no roles"))?;
    Ok(Value::Word(role.name).into())
}

pub fn show_role(host: &mut Host, values: &Values) -> Allowed<Reply> {
    let play = host.write()?;
    let audience = match values.len() {
        ..=1 => Audience::EVERYONE,
        _ => Audience::of(seats(play.design, values, 1)?),
    };
    let shown_to = &mut play.state.role_shown_to[seat(play.design, values.get(0))?];
    *shown_to = *shown_to | audience;
    Ok(Reply::NOTHING)
}

/// The team that its role names, or else the lowest seat of its team.
pub fn team(host: &mut Host, values: &Values) -> Allowed<Reply> {
    host.note_role_read();
    let reader = host.read()?;
    let lowest = reader.design.fixed_team(seat(reader.design, values.get(0))?).first();
    let has_teams = reader.design.roles.iter().any(|role| role.team.is_some());
    let named = if has_teams { role_of(reader, values)?.and_then(|role| role.team) } else { None };
    Ok(named.map(Value::Word).or(lowest.map(Value::seat)).into())
}

fn role_of<'a>(reader: Reader<'a>, values: &Values) -> Allowed<Option<&'a Role>> {
    let (design, state) = (reader.design, reader.state);
    let seat = seat(design, values.get(0))?;
    reader
        .check_sees(|| state.role_audience(design, seat), || format!("seat {}'s role", seat + 1))?;
    Ok(design.roles.get(usize::from(state.roles[seat])))
}
