//! The committed JSON Schemas. `tests/clients` checks the server's real JSON against them.

use std::{collections::BTreeSet, fs, path::Path};

use parlour_catalog::standard;
use serde_json::Value;

use crate::dice;

#[test]
fn the_committed_schemas_are_those_of_the_standard_games() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../schemas/games");
    let mut folders = BTreeSet::new();
    for listing in standard().games() {
        let Some(schemas) = listing.schemas() else { continue };
        let folder = root.join(listing.info().id);
        for (name, derived) in schemas.named() {
            let text = fs::read_to_string(folder.join(format!("{name}.json"))).unwrap_or_default();
            let is_current = serde_json::from_str::<Value>(&text).is_ok_and(|it| it == *derived);
            assert!(is_current, "the {name} schema of {listing:?} is stale: run `make schemas`");
        }
        folders.insert(folder);
    }
    let committed = fs::read_dir(&root).unwrap().map(|entry| entry.unwrap().path());
    assert_eq!(committed.collect::<BTreeSet<_>>(), folders);
}

#[test]
fn a_game_need_not_supply_schemas() {
    assert_eq!(dice::open(2).listing().schemas(), None);
}
