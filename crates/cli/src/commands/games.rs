//! `parlour games`

use clap::Args;
use parlour_catalog::{Catalog, Listing};
use parlour_engine::{Information, Key, Profile};
use serde_json::{Map, Value, json};

use crate::{args::describe_key, failure::Failure, named_game, output};

const EXAMPLES: &str = "\
Examples:
  parlour games
  parlour games --game ./my-game --json";

/// List the games with their seats, variant keys, bots and profiles
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Games {
    /// Show only this game: an id, or the folder of a script game
    #[arg(long, value_name = "ID|DIR")]
    game: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Games {
    pub fn run(self, catalog: &Catalog) -> Result<(), Failure> {
        let games = named_game::one_or_all(catalog, self.game.as_deref())?;
        if self.json {
            output::print_json(&json!({"games": games.iter().map(game_json).collect::<Value>()}))
        } else {
            output::print(games.iter().map(game_text).collect::<Vec<_>>().join("\n\n"))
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
    lines.extend(rows("variant", listing.keys().iter().flat_map(key_text)));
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

/// A family of named keys has a second line, with what each member is set to.
fn key_text(key: &Key) -> impl Iterator<Item = String> {
    let settings = key.defaults.iter().enumerate();
    let setting = |(index, value)| format!("{}={}", key.member_name(index), key.kind.format(value));
    let members = (key.members.len() > 1)
        .then(|| format!("  {}", settings.map(setting).collect::<Vec<_>>().join("; ")));
    [describe_key(key)].into_iter().chain(members)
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
    let mut described = json!({"name": key.name, "help": key.help, "allowed": key.kind.to_string(), "defaults": defaults});
    if !key.members.is_empty() {
        described["members"] = json!(key.members);
    }
    described
}
