use parlour_engine::{Game, Variant};
use parlour_klejnoty::Klejnoty;
use serde_json::{Value, json};

use crate::position::{Setup, gems, rules};

fn sheet(variant: &str) -> Value {
    json!(rules(2, variant).rules_sheet())
}

#[test]
fn cards_are_numbered_by_level_then_colour_then_pattern() {
    let cards = &sheet("")["cards"];
    assert_eq!(cards.as_array().unwrap().len(), 90);
    assert_eq!(cards[7], json!({"level": 1, "colour": "W", "points": 1, "cost": {"K": 4}}));
    assert_eq!(cards[51], json!({"level": 2, "colour": "U", "points": 3, "cost": {"U": 6}}));
    assert_eq!(
        cards[77],
        json!({"level": 3, "colour": "U", "points": 5, "cost": {"W": 7, "U": 3}})
    );
}

#[test]
fn no_colour_is_favoured() {
    let sheet = sheet("");
    let cards = sheet["cards"].as_array().unwrap();
    for colour in ["W", "U", "G", "R", "K"] {
        let demand: u64 = cards.iter().filter_map(|card| card["cost"][colour].as_u64()).sum();
        let own = cards.iter().filter(|card| card["colour"] == colour);
        let points: u64 = own.clone().filter_map(|card| card["points"].as_u64()).sum();
        assert_eq!((own.count(), points, demand), (18, 28, 117), "{colour}");
    }
}

#[test]
fn patrons_ask_for_neighbouring_colours() {
    let patrons = &sheet("")["patrons"];
    assert_eq!(patrons[2], json!({"needs": {"G": 4, "R": 4}, "points": 3}));
    assert_eq!(patrons[4]["needs"], json!({"K": 4, "W": 4}));
    assert_eq!(patrons[9]["needs"], json!({"K": 3, "W": 3, "U": 3}));
}

#[test]
fn the_bank_and_the_patrons_grow_with_the_table() {
    for (seats, each) in [(2, 4), (3, 5), (4, 7)] {
        let game = rules(seats, "");
        let view = game.view(&game.setup(1), None);
        assert_eq!(view.bank, gems(&("WUGRK".repeat(each) + "YYYYY")));
        assert_eq!((view.patrons.len(), view.decks), (seats + 1, [36, 26, 16]));
    }
}

#[test]
fn a_variant_changes_the_sheet() {
    let sheet =
        sheet("win=13;card77.points=4;card77.cost=W6U3;patron2.needs=G3R3;patron2.points=4");
    assert_eq!(sheet["win"], 13);
    assert_eq!(sheet["cards"][77]["points"], 4);
    assert_eq!(sheet["cards"][77]["cost"], json!({"W": 6, "U": 3}));
    assert_eq!(sheet["patrons"][2], json!({"needs": {"G": 3, "R": 3}, "points": 4}));
}

#[test]
fn a_variant_cannot_price_a_card_in_gold_or_name_a_missing_one() {
    for text in ["card0.cost=Y1", "card0.cost=W21", "card90.points=1", "patron10.points=1", "win=0"]
    {
        assert!(Variant::parse(text, &Klejnoty::variant_keys()).is_err(), "{text}");
    }
}

#[test]
fn bought_cards_and_welcomed_patrons_are_the_tracked_items() {
    let mut position = Setup::new(2, "card40.cost=K1;patron1.needs=W1").tokens(1, "K").start();
    position.play("reserve:0");
    let before = position.state;
    position.play("buy:40");

    let (game, mut taken) = (&position.game, Vec::new());
    game.items_taken(&before, "buy:40".parse().unwrap(), &position.state, &mut taken);
    let items = game.items();
    let named: Vec<_> =
        taken.iter().map(|&(seat, n)| (seat, &*items[n].id, &*items[n].group)).collect();
    assert_eq!(named, [(1, "40", "2"), (1, "P1", "patrons")]);
    assert_eq!(game.points(&position.state, 1), Some(4));
}
