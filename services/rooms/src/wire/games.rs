use parlour_api::rooms::variant_key::{self, Choice, Counts, Integer, List};
use parlour_api::rooms::{Game, VariantKey};
use parlour_catalog::{Catalog, LEVEL_NAMES, Listing, Rules};
use parlour_engine::variant::Kind;
use parlour_engine::{Information, Key};

use crate::error::Error;

/// The rules that a request names, with 0 seats for the game's fewest.
pub(crate) fn rules(
    catalog: &Catalog,
    game: &str,
    seats: u32,
    variant: &str,
) -> Result<Rules, Error> {
    let listing = catalog.game(game)?;
    let seats = if seats == 0 { *listing.info().seats.start() } else { seats as usize };
    Ok(listing.rules(seats, variant)?)
}

pub(crate) fn game(listing: &Listing) -> Game {
    let info = listing.info();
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
    };
    VariantKey {
        name: key.name.to_owned(),
        help: key.help.to_owned(),
        defaults: key.defaults.iter().map(|value| key.kind.format(value)).collect(),
        kind: Some(kind),
    }
}
