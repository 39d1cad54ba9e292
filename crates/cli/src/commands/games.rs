//! `parlour games`

use clap::Args;
use parlour_catalog::{Catalog, Listing};
use parlour_engine::{Information, Key, Profile};
use serde_json::{Map, Value, json};

use crate::{args::describe_key, failure::Failure, output};

const EXAMPLES: &str = "\
Examples:
  parlour games
  parlour games --json";

/// List the games with their seats, variant keys, bots and profiles
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Games {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Games {
    pub fn run(self, catalog: &Catalog) -> Result<(), Failure> {
        if self.json {
            let games: Vec<Value> = catalog.games().map(|game| game_json(&game)).collect();
            output::print_json(&json!({"games": games}))
        } else {
            output::print(
                catalog.games().map(|game| game_text(&game)).collect::<Vec<_>>().join("\n\n"),
            )
        }
    }
}

fn game_text(listing: &Listing) -> String {
    let info = listing.info();
    let seats = match (info.seats.start(), info.seats.end()) {
        (fewest, most) if fewest == most => most.to_string(),
        (fewest, most) => format!("{fewest} to {most}"),
    };
    let levels = listing.named_levels().map(|(level, spec)| format!("{level} = {spec}"));
    let mut lines = vec![format!("{} ({})", info.id, info.name)];
    lines.extend(rows("seats", [seats]));
    lines.extend(rows("variant", listing.keys().iter().map(describe_key)));
    lines.extend(rows("bots", listing.bots().iter().map(|bot| bot.usage.clone())));
    lines.extend(rows("levels", levels));
    lines.extend(rows("profiles", listing.profiles().iter().map(profile_text)));
    lines.join("\n")
}

/// One line for each value, the first of them under `heading`.
fn rows(heading: &str, values: impl IntoIterator<Item = String>) -> impl Iterator<Item = String> {
    values.into_iter().enumerate().map(move |(index, value)| {
        format!("  {:<10}{value}", if index == 0 { heading } else { "" })
    })
}

fn profile_text(profile: &Profile) -> String {
    match profile.aliases {
        [] => profile.name.to_owned(),
        aliases => format!("{} (or {})", profile.name, aliases.join(", ")),
    }
}

fn game_json(listing: &Listing) -> Value {
    let info = listing.info();
    let information = match info.information {
        Information::Perfect => "perfect",
        Information::Chance => "chance",
        Information::Private => "private",
    };
    let bots = (listing.bots().iter())
        .map(|bot| json!({"name": bot.name, "usage": bot.usage, "options": bot.options}));
    let levels = listing.named_levels().map(|(level, spec)| (level.to_owned(), spec.into()));
    let profiles = (listing.profiles().iter())
        .map(|profile| json!({"name": profile.name, "aliases": profile.aliases}));
    json!({
        "id": info.id,
        "name": info.name,
        "rules_version": info.rules_version,
        "seats": {"min": info.seats.start(), "max": info.seats.end()},
        "information": information,
        "keys": listing.keys().iter().map(key_json).collect::<Value>(),
        "bots": bots.collect::<Value>(),
        "levels": levels.collect::<Map<_, _>>(),
        "profiles": profiles.collect::<Value>(),
    })
}

fn key_json(key: &Key) -> Value {
    let defaults: Vec<String> = key.defaults.iter().map(|value| key.kind.format(value)).collect();
    json!({"name": key.name, "help": key.help, "allowed": key.kind.to_string(), "defaults": defaults})
}
