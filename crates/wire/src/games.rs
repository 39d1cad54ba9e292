//! The catalog's calls, which need no room.

use parlour_api::Refused;
use parlour_api::paging::Page;
use parlour_api::rooms::variant_key::{self, Choice, Counts, Integer, List, Number, Text};
use parlour_api::rooms::*;
use parlour_catalog::{Catalog, LEVEL_NAMES, Listing, LoadError, Match, Played, Rules, Sight};
use parlour_engine::variant::Kind;
use parlour_engine::{GameInfo, Information, Key, Seat};
use parlour_journal::{Error as JournalError, MadeMove, Mover};
use parlour_table::Refusal;

use crate::{last_move, refuse, unknown_game};

const LONGEST_REHEARSAL: usize = 500;
/// Each position lists its moves, of which a large board has tens of thousands.
const MOST_REHEARSED_MOVES: usize = 200_000;

/// The rules that a request names, with 0 seats for the game's fewest.
pub fn rules(catalog: &Catalog, game: &str, seats: u32, variant: &str) -> Result<Rules, Refused> {
    rules_of(&catalog.game(game).map_err(refuse)?, seats, variant)
}

/// The same, under one version of the game.
pub fn rules_of(listing: &Listing, seats: u32, variant: &str) -> Result<Rules, Refused> {
    let seats = if seats == 0 { *listing.info().seats.start() } else { seats as usize };
    listing.rules(seats, variant).map_err(refuse)
}

/// Answers `ListGames`.
pub fn list_games(
    catalog: &Catalog,
    request: ListGamesRequest,
) -> Result<ListGamesResponse, Refused> {
    let errors = catalog.load_errors();
    let mut games = catalog.games().map(|listing| game(&listing, &errors)).collect();
    let next_page_token = Page::read(request.page_size, &request.page_token)?.take(&mut games);
    let unlisted = errors.into_iter().filter(|error| error.game.is_none());
    let refused_folders =
        unlisted.map(|it| RefusedFolder { name: it.folder, load_error: it.message }).collect();
    Ok(ListGamesResponse { games, next_page_token, refused_folders })
}

/// Answers `GetRules`.
pub fn get_rules(catalog: &Catalog, request: GetRulesRequest) -> Result<GetRulesResponse, Refused> {
    let GetRulesRequest { game, rules_version, .. } = &request;
    let listing = match catalog.game_at_version(&GameInfo::id_of(game), *rules_version) {
        Some(listing) => listing,
        None => match catalog.game(game).map_err(unknown_game)? {
            current if *rules_version == 0 => current,
            current => return Err(refuse(JournalError::Outdated(current.info().name))),
        },
    };
    Ok(describe_rules(&rules_of(&listing, request.seats, &request.variant)?))
}

/// What `GetRules` answers about some rules.
pub fn describe_rules(rules: &Rules) -> GetRulesResponse {
    GetRulesResponse {
        game: rules.info().id.to_owned(),
        seats: rules.seats() as u32,
        variant: rules.variant().to_owned(),
        sheet_json: rules.rules_sheet_json(),
        roles: rules.roles().names.iter().map(|&role| role.to_owned()).collect(),
        cooperative: rules.is_cooperative(),
        description: Some(game(rules.listing(), &[])),
    }
}

/// Answers `Rehearse`, which may take a while.
pub fn rehearse(catalog: &Catalog, request: RehearseRequest) -> Result<RehearseResponse, Refused> {
    let rules = rules(catalog, &request.game, request.seats, &request.variant)?;
    let bad_moves = |cause| refuse(Refusal::IllegalMove(cause)).in_field("moves");
    let (seat, seats) = (request.seat as usize, rules.seats());
    if seat >= seats {
        return Err(refuse(Refusal::NoSuchSeat { seat, seats }));
    }
    if request.moves.len() > LONGEST_REHEARSAL {
        return Err(bad_moves(format!("a rehearsal has {LONGEST_REHEARSAL} moves at most")));
    }
    let mut game = rules.start(request.seed);
    let mut positions = vec![rehearsed(&game, seat, None)];
    for (number, text) in (1..).zip(&request.moves) {
        if positions.iter().map(|one| one.legal_moves.len()).sum::<usize>() > MOST_REHEARSED_MOVES {
            return Err(bad_moves(format!(
                "move {number}: these positions have over {MOST_REHEARSED_MOVES} legal moves; rehearse fewer"
            )));
        }
        let played =
            game.play(text).map_err(|cause| bad_moves(format!("move {number}: {cause}")))?;
        positions.push(rehearsed(&game, seat, Some(&played)));
    }
    Ok(RehearseResponse { positions })
}

fn rehearsed(game: &Match, seat: Seat, last: Option<&Played>) -> rehearse_response::Position {
    rehearse_response::Position {
        to_move: game.to_move().map(|seat| seat as u32),
        legal_moves: game.legal_moves_for(seat),
        view_json: game.view_json(Some(seat)),
        last_move: last.map(|played| {
            let made = MadeMove { played: played.clone(), mover: Mover::Player };
            last_move(&made, Sight::Of(Some(seat)))
        }),
        scores: game
            .outcome()
            .map_or_else(Vec::new, |outcome| outcome.scores(game.rules().seats())),
    }
}

fn game(listing: &Listing, errors: &[LoadError]) -> Game {
    let info = listing.info();
    let error = errors.iter().find(|error| error.game.as_deref() == Some(info.id));
    Game {
        id: info.id.to_owned(),
        name: info.name.to_owned(),
        min_seats: *info.seats.start() as u32,
        max_seats: *info.seats.end() as u32,
        has_secrets: info.information == Information::Private,
        variant_keys: listing.keys().iter().map(key).collect(),
        levels: listing.levels().map_or_else(Vec::new, |_| LEVEL_NAMES.map(str::to_owned).into()),
        bots: listing.bots().iter().map(|bot| bot.name.to_owned()).collect(),
        profiles: listing.profiles().iter().map(|profile| profile.name.to_owned()).collect(),
        rules_version: info.rules_version,
        move_limit: info.move_limit,
        scripted: listing.is_scripted(),
        load_error: error.map(|error| error.message.clone()).unwrap_or_default(),
    }
}

fn key(key: &Key) -> VariantKey {
    let kind = match key.kind {
        Kind::Integer { min, max } => variant_key::Kind::Integer(Integer { min, max }),
        Kind::Choice(options) => variant_key::Kind::Choice(Choice {
            options: options.iter().map(|&o| o.into()).collect(),
        }),
        Kind::List { longest, max } => {
            variant_key::Kind::List(List { longest: longest as u32, max })
        }
        Kind::Counts { letters, max } => {
            variant_key::Kind::Counts(Counts { letters: letters.to_owned(), max })
        }
        Kind::Number { min, max, is_whole } => {
            variant_key::Kind::Number(Number { min, max, whole: is_whole })
        }
        Kind::Text => variant_key::Kind::Text(Text {}),
    };
    VariantKey {
        name: key.name.to_owned(),
        help: key.help.to_owned(),
        defaults: key.defaults.iter().map(|value| key.kind.format(value)).collect(),
        kind: Some(kind),
        members: key.members.clone(),
    }
}
