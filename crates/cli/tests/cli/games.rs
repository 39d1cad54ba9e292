use serde_json::json;

use crate::binary;

#[test]
fn every_game_is_listed_with_its_keys_bots_and_profiles() {
    let text = binary::text(&["games"]);
    let sections: Vec<&str> = text.split("\n\n").collect();
    let catalog = parlour_catalog::standard();
    assert_eq!(sections.len(), catalog.games().count());
    for (section, listing) in sections.iter().zip(catalog.games()) {
        assert!(section.starts_with(listing.info().id), "{section}");
        let keys = listing.keys().iter().map(|key| key.label());
        let bots = listing.bots().iter().map(|bot| bot.usage.clone());
        let profiles = listing.profiles().iter().map(|profile| profile.name.to_owned());
        for name in keys.chain(bots).chain(profiles) {
            assert!(section.contains(&name), "{name} is not in {section}");
        }
    }
}

#[test]
fn the_json_describes_a_game() {
    let list = binary::json(&["games", "--json"]);
    let lawine = list["games"].as_array().unwrap().iter().find(|game| game["id"] == "lawine");
    let lawine = lawine.unwrap();
    assert_eq!(lawine["seats"], json!({"min": 2, "max": 2}));
    assert_eq!(lawine["keys"][0]["name"], "size");
    assert_eq!(lawine["keys"][0]["defaults"], json!(["4"]));
    assert_eq!(lawine["bots"][0]["name"], "random");
    assert_eq!(lawine["levels"]["hard"], "negamax:3");
}

#[test]
fn help_describes_the_variant_keys_and_gives_examples() {
    for command in ["analyze", "perft"] {
        let help = binary::text(&[command, "--help"]);
        assert!(help.contains("lawine: size"), "{help}");
        assert!(help.contains(&format!("Examples:\n  parlour {command} ")), "{help}");
    }
}
