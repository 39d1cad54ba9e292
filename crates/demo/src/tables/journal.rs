//! The journal, with a row for each header and each entry.

use std::collections::BTreeMap;

use parlour_api::Refused;
use parlour_api::rooms::{GetFrameRequest, GetFrameResponse, GetMatchRequest, GetMatchResponse};
use parlour_journal::{
    Ending, Entry, Error, Header, Mover, Occupant, Record, Resumed, Stored, StoredHeader,
};
use parlour_table::Room;
use parlour_wire::{self as wire, refuse};
use uuid::Uuid;

use crate::environment::{Environment, datetime};
use crate::showcase::BotMatch;

pub(super) fn open(env: &mut Environment, header: Header) {
    let started_at = datetime(env.now_ms());
    env.rows.put(header_key(header.id), &StoredHeader { header, started_at });
}

pub(super) fn append(env: &mut Environment, Entry { match_id, number, kind }: Entry) {
    let stored = Stored { number, at: datetime(env.now_ms()), content: kind };
    env.rows.put(format!("entry/{match_id}/{number:06}"), &stored);
}

pub(super) fn save_seat_names(env: &mut Environment, room: &Room) {
    let names: BTreeMap<_, _> = room.shared_seats().map(|(seat, it)| (seat, &it.name)).collect();
    if let Some(id) = room.match_id.filter(|_| !names.is_empty()) {
        env.rows.put(names_key(id), &names);
    }
}

pub(crate) fn record(env: &Environment, id: Uuid) -> Result<Record, Refused> {
    let header = env.rows.get(&header_key(id))?.ok_or_else(|| refuse(Error::NotFound(id)))?;
    Ok(Record::new(header, env.rows.list(&format!("entry/{id}/"))))
}

pub(super) fn resume(env: &Environment, id: Uuid) -> Result<Resumed, Refused> {
    record(env, id)?.resume(&env.catalog).map_err(refuse)
}

pub(super) fn get_match(
    env: &mut Environment,
    showcase: &[BotMatch],
    request: GetMatchRequest,
) -> Result<GetMatchResponse, Refused> {
    let id = wire::match_id(&request.match_id)?;
    if let Some(shown) = showcase.iter().find(|shown| shown.id == id)
        && !env.rows.has(&header_key(id))
    {
        let unplayable = |cause: String| wire::game_failed(Some(&cause));
        play_out(env, shown).map_err(|cause| unplayable(cause.to_string()))?;
    }
    let record = record(env, id)?;
    let verification = record.verify(&env.catalog);
    let names = env.rows.get(&names_key(id))?.unwrap_or_default();
    let game = env.catalog.game(&record.header.game).ok();
    Ok(GetMatchResponse {
        r#match: Some(wire::stored_match(record, game.as_ref(), verification, names)),
    })
}

pub(super) fn get_frame(
    env: &Environment,
    request: GetFrameRequest,
) -> Result<GetFrameResponse, Refused> {
    let record = record(env, wire::match_id(&request.match_id)?)?;
    let frame = record.frame(&env.catalog, request.position).map_err(refuse)?;
    wire::frame(frame, request.seat, record.ending.is_some())
}

fn play_out(env: &mut Environment, shown: &BotMatch) -> Result<(), Box<dyn std::error::Error>> {
    let rules = env.catalog.game(&shown.game)?.rules(shown.bots.len(), "")?;
    let bots: Vec<_> = shown.bots.iter().map(|spec| rules.bot(spec)).collect::<Result<_, _>>()?;
    let (mut game, mut entries) = (rules.start(shown.seed), Vec::new());
    for choice in rules.play_out(&bots, shown.seed)?.moves {
        let played = game.play(&choice)?;
        entries.push(Entry::played(shown.id, &game, &played, Mover::Bot));
    }
    let ending = Ending::due(&game, Vec::new()).ok_or("the match has no outcome")?;
    entries.push(Entry::ending(shown.id, &game, ending));
    let seats = shown.bots.iter().cloned().map(Occupant::Bot).collect();
    open(env, Header::new(shown.id, &rules, shown.seed, seats));
    entries.into_iter().for_each(|entry| append(env, entry));
    Ok(())
}

fn names_key(id: Uuid) -> String {
    format!("names/{id}")
}

fn header_key(id: Uuid) -> String {
    format!("match/{id}")
}
