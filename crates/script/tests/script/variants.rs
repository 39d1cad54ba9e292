//! Options and cells as variant keys.

use parlour_engine::{Definition, Game, Variant};
use serde_json::json;

use crate::support::{Table, running, script};

#[test]
fn every_option_and_every_cell_can_be_changed() {
    let options = "local o = game.options { hand_size = 3, rate = 0.5, expert = false, map = {'Coast', choices = {'Coast', 'High Hills'}} }";
    let line = "local plum = deck:bottom() game.log(`{o.hand_size} {o.rate} {o.expert} {o.map} {#deck} {plum} {plum.cost} {plum.effect} {deck:count('effect', 'draw')}`)";
    let script = script(&format!("{options} {}", running(line)));
    let said = |variant| Table::of(&script, 2, variant).play("go")["happenings"][1]["text"].clone();
    assert_eq!(said(""), "3 0.5 false Coast 9 Plum 0 nil 4");
    let changed = "Hand_Size=5; rate=1.25; expert=yes; map=high hills; apple.count=0; plum.name=Sloe; plum.cost=-2; plum.effect=Draw two; pear.effect=";
    assert_eq!(said(changed), "5 1.25 true High Hills 5 Sloe -2 Draw two 0");

    let sheet = json!(Table::of(&script, 2, "plum.cost=7").game.rules_sheet());
    assert_eq!(
        sheet["cards"][2]["values"],
        json!([{"label": "Cost", "value": "7", "is_number": true}])
    );
    let error = Variant::parse("aple.cost=1", &script.variant_keys()).unwrap_err().to_string();
    assert!(error.contains("did you mean apple.cost?"), "{error}");
}

#[test]
fn cards_of_one_name_have_keys_of_their_own() {
    let script = crate::support::load(
        &format!("{}{}", crate::support::START, running("")),
        "name,cost\nOak,1\nOak,2\nOak-2,3\n",
    )
    .unwrap();
    assert_eq!(script.variant_keys()[0].members, ["oak", "oak-2", "oak-2-2"]);
}

#[test]
fn options_that_depend_on_the_seats_are_refused() {
    let script = script(&format!("game.options {{ hand = game.seat_count }} {}", running("")));
    assert!(script.standard_rules(3).err().unwrap().to_string().contains("the same options"));
}
