use parlour_engine::{Game, conformance};
use parlour_mozaika::{Mozaika, State};
use serde_json::json;

use crate::position::{Position, rules};

#[test]
fn the_standard_rules_conform() {
    conformance::check::<Mozaika>("");
}

#[test]
fn the_extremes_of_every_key_conform() {
    conformance::check::<Mozaika>(
        "tiles=9; floor=0,1,2,3,4,5,6,7,8,20; row=50; column=50; color=50",
    );
    conformance::check::<Mozaika>("tiles=1; floor=0; row=0; column=0; color=0");
}

#[test]
fn a_seeded_match_never_changes() {
    insta::assert_snapshot!(conformance::transcript::<Mozaika>(2, "", 1));
}

#[test]
fn a_state_fits_in_four_cache_lines() {
    assert!(size_of::<State>() <= 4 * 64, "it has {} bytes", size_of::<State>());
}

#[test]
fn a_redealt_state_looks_the_same_and_deals_another_round() {
    let mut real = Position::of(json!({"workshops": ["G"]}));
    let state = real.game.determinize(&real.state, Some(0), 2).unwrap();
    let mut redealt = Position { game: real.game.clone(), state };
    assert_eq!(real.view(), redealt.view());
    assert_eq!(real.play("1G1"), redealt.play("1G1"));
    assert_ne!(real.view().workshops, redealt.view().workshops);
}

#[test]
fn tiled_cells_are_tracked_for_every_seat() {
    let mut table =
        Position::of(json!({"workshops": ["G"], "players": [{}, {"rows": ["", "VV"]}]}));
    let (before, mut taken) = (table.state, Vec::new());
    table.play("1G1");
    table.game.items_taken(&before, "1G1".parse().unwrap(), &table.state, &mut taken);
    let items = table.game.items();
    let named = taken.iter().map(|&(seat, item)| (seat, &*items[item].id, &*items[item].group));
    assert_eq!(named.collect::<Vec<_>>(), [(0, "G1", "green"), (1, "V2", "violet")]);
}

#[test]
fn the_rules_sheet_shows_the_variant() {
    assert_eq!(
        serde_json::to_value(rules(3, "floor=2,4; color=12").rules_sheet()).unwrap(),
        json!({
            "workshops": 7, "tiles": 4, "floor": [2, 4], "row": 2, "column": 7, "colour": 12,
            "wall": ["BYRGV", "VBYRG", "GVBYR", "RGVBY", "YRGVB"],
        })
    );
}

#[test]
fn a_misspelt_move_is_refused_with_the_reason() {
    let game = rules(2, "");
    assert_eq!(game.format_move(game.parse_move(" C r F ").unwrap()), "cRf");
    for (typed, reason) in [
        ("", "moves look like"),
        ("10R1", "moves look like"),
        ("0R1", "from a workshop"),
        ("1ż1", "the colours are"),
        ("1R6", "to a row"),
    ] {
        let refusal = game.parse_move(typed).unwrap_err().to_string();
        assert!(refusal.contains(reason), "{typed}: {refusal}");
    }
}

/// Short enough to run on every mutant.
#[test]
fn one_match_at_three_seats_keeps_the_contract() {
    assert_eq!(conformance::Kit::<Mozaika>::new().seats(3).matches(1).seed(1).run().err(), None);
}

#[test]
fn the_easy_level_is_the_games_own_bot() {
    let names: Vec<_> = Mozaika::own_bots().iter().map(|bot| bot.name).collect();
    assert_eq!(names, [Mozaika::LEVELS.unwrap().easy]);
}

#[test]
fn the_schema_of_a_view_names_its_fields() {
    let schema = Mozaika::schemas().unwrap().view;
    let view = json!(Position::of(json!({"centre": "G"})).view());
    assert!(schema["properties"].as_object().unwrap().keys().eq(view.as_object().unwrap().keys()));
}
