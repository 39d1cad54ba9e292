//! A move as text: its action, and after a colon each step's picks, as in `swap:pearl+kelp:seat2`.

use parlour_engine::{Invalid, text::quote};

use super::token::{Move, NUMBER_BOUND, Pick, Token};
use crate::{
    design::{Design, Source, Step},
    error::{Allowed, mistake, require, unknown},
    slug::{caseless, slug},
    value::Id,
};

/// No action's id has this sign.
const STUCK: &str = "!";

pub fn format(design: &Design, choice: &Move) -> String {
    let Some(action) = design.actions.get(usize::from(choice.action)) else {
        return STUCK.to_owned();
    };
    let (mut text, mut picks) = (action.id.clone(), choice.picks());
    for step in &action.steps {
        text.push(':');
        let count = if step.many.is_some() { usize::MAX } else { 1 };
        for (nth, pick) in
            picks.by_ref().take(count).take_while(|pick| pick.token != Token::End).enumerate()
        {
            if nth > 0 {
                text.push('+');
            }
            write_pick(design, step, pick, &mut text);
        }
    }
    text
}

fn write_pick(design: &Design, step: &Step, pick: Pick, text: &mut String) {
    match (pick.token, &step.source) {
        (Token::Kind(kind), _) => text.push_str(&design.kinds[usize::from(kind)].id),
        (Token::Cell(cell), _) => text.push_str(&design.cells[usize::from(cell)].id),
        (Token::Zone(zone), _) => text.push_str(&design.zone(zone).id),
        (Token::Place(place), _) => text.push_str(&format!("#{}", place + 1)),
        (Token::Index(index), Source::Choices { values, .. }) => {
            text.push_str(&design.id_of(values[usize::from(index)]))
        }
        (Token::Index(seat), _) => text.push_str(&format!("seat{}", seat + 1)),
        (Token::Number(number), _) => text.push_str(&number.to_string()),
        (Token::Unseen | Token::End | Token::In(_), _) => text.push('?'),
    }
    if let Some(zone) = pick.zone {
        text.push('@');
        text.push_str(&design.zone(zone).id);
    }
}

pub fn parse(design: &Design, text: &str) -> Result<Move, Invalid> {
    read(design, &caseless(text)).map_err(|mistake| Invalid(mistake.0))
}

fn read(design: &Design, text: &str) -> Allowed<Move> {
    let mut parts = text.split(':');
    let ids = design.actions.iter().map(|action| action.id.as_str());
    let mut choice = Move::of(find("action", parts.next().unwrap_or_default(), ids)?);
    let action = design.action(choice.action);
    let (id, steps) = (&action.id, action.steps.len());
    require!(parts.clone().count() == steps, "{id} takes {steps} choices, each after a colon");
    for (step, part) in action.steps.iter().zip(parts) {
        let mut picks = Vec::new();
        if step.many.is_none() {
            picks.push(read_pick(design, step, part)?);
        } else {
            for typed in
                part.split('+').filter(|typed| !typed.is_empty()).take(usize::from(u8::MAX))
            {
                picks.push(read_pick(design, step, typed)?);
            }
            picks.sort();
            picks.push(Token::End.into());
        }
        choice = picks
            .into_iter()
            .try_fold(choice, Move::with)
            .ok_or_else(|| mistake!("that is too many picks"))?;
    }
    Ok(choice)
}

fn read_pick(design: &Design, step: &Step, typed: &str) -> Allowed<Pick> {
    let zones = design.zones.iter().map(|zone| zone.id.as_str());
    let cells = design.cells.iter().map(|cell| cell.id.as_str());
    let token = match &step.source {
        Source::Cards(_) if step.is_top => Token::Zone(find("zone", typed, zones)?),
        Source::Cards(_) => {
            let (card, zone) =
                typed.split_once('@').map_or((typed, None), |(card, zone)| (card, Some(zone)));
            let zone = zone.map(|zone| find("zone", zone, zones)).transpose()?;
            return Ok(Pick { token: read_card(design, card)?, zone });
        }
        Source::Places(_) => match usize::from(find("cell or zone", typed, cells.chain(zones))?) {
            cell if cell < design.cells.len() => Token::Cell(cell as Id),
            zone => Token::Zone((zone - design.cells.len()) as Id),
        },
        Source::Choices { values, .. } => {
            let ids: Vec<String> = values.iter().map(|&value| design.id_of(value)).collect();
            Token::Index(find("choice", typed, ids.iter().map(String::as_str))?)
        }
        Source::Number(_) => {
            let number = typed
                .parse()
                .ok()
                .filter(|&it: &i16| (-NUMBER_BOUND..NUMBER_BOUND).contains(&it.into()));
            Token::Number(
                number.ok_or_else(|| {
                    mistake!("{} is not a number that a move can have", quote(typed))
                })?,
            )
        }
        Source::Seat { .. } => {
            let seat = counted(typed.strip_prefix("seat").unwrap_or(typed), design.seats);
            Token::Index(
                seat.ok_or_else(|| mistake!("a seat is written seat1 to seat{}", design.seats))?,
            )
        }
    };
    Ok(token.into())
}

fn read_card(design: &Design, typed: &str) -> Allowed<Token> {
    match typed.strip_prefix('#').and_then(|place| counted(place, design.kind_of.len())) {
        Some(place) => Ok(Token::Place(place)),
        None if typed == "?" => Ok(Token::Unseen),
        None => {
            find("card", typed, design.kinds.iter().map(|kind| kind.id.as_str())).map(Token::Kind)
        }
    }
}

/// The index that a number from 1 to `count` stands for.
fn counted(typed: &str, count: usize) -> Option<Id> {
    typed.parse::<Id>().ok()?.checked_sub(1).filter(|&index| usize::from(index) < count)
}

/// Takes an id, or the name that it was made from.
fn find<'a>(what: &str, typed: &str, ids: impl Iterator<Item = &'a str> + Clone) -> Allowed<Id> {
    let position = |wanted: &str| ids.clone().position(|id| id == wanted);
    let found = position(typed).or_else(|| position(&slug(typed)).filter(|_| !typed.is_empty()));
    found.map(|index| index as Id).ok_or_else(|| unknown(what, typed, ids))
}
