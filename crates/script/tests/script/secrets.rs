//! Who sees what, and what bots may know.

use std::collections::{BTreeMap, BTreeSet};

use parlour_engine::{Definition, Game, Pcg32, Seat, event_instead};
use parlour_script::{EXAMPLES, Script, ScriptGame, State};
use serde_json::{Value, json};

use crate::{
    manual::recipes,
    support::{Table, failure, frozen, running, script},
};

#[test]
fn each_zone_is_seen_by_whom_it_says() {
    let rules = "local game = parlour.game { name = 'x', seats = 4, teams = 2 }
        local cards = game.cards { { name = 'a' } }
        for _, who in {'everyone', 'owner', 'team', 'others', 'nobody'} do game.zone(who, { per_seat = true, seen_by = who, cards = cards }) end";
    let table =
        Table::of(&crate::support::load(&format!("{rules} {}", running("")), "").unwrap(), 4, "");
    let seen = |zone: &str| {
        [Some(0), Some(1), Some(2), None]
            .map(|viewer| table.zone(viewer, &format!("{zone}.1")))
            .concat()
    };
    assert_eq!(
        ["everyone", "owner", "team", "others", "nobody"].map(seen),
        ["aaaa", "a???", "a?a?", "?aa?", "????"]
    );
}

#[test]
fn a_card_is_shown_until_it_moves_and_all_is_open_at_the_end() {
    let mut table = Table::new(
        "function game.setup() deck:deal(hand[1], 1) deck:bottom():move(hand[1]) end
         game.phase('p', { actions = { show = { from = hand, run = function(_, card) card:show_to(2) end },
           lay = { from = hand, to = pile, face_down = true }, stop = { run = game.draw } } })",
    );
    table.play("show:plum");
    assert_eq!([Some(1), None].map(|viewer| table.zone(viewer, "hand.1")), ["? plum", "? ?"]);
    let choice = table.game.parse_move("lay:apple").unwrap();
    assert_eq!(
        table.game.private_move(&table.state, 0, choice).unwrap().form_for(Some(1)),
        Some("Lay")
    );
    let event = table.game.play(&mut table.state, choice);
    assert!(!json!(table.game.redact_event(&event, Some(1))).to_string().contains("apple"));
    assert_eq!([Some(0), Some(1)].map(|viewer| table.zone(viewer, "pile")), ["apple", "?"]);
    table.play("stop");
    assert_eq!(table.zone(None, "pile"), "apple");
}

/// What seat 2 holds in many guesses of seat 1's.
fn guesses(table: &Table) -> BTreeSet<String> {
    let guess = |seed| {
        let view =
            json!(table.game.view(
                &table.game.determinize(&table.state, Some(0), seed).expect("a guess"),
                Some(1)
            ));
        let cards = view["zones"]["hand.2"]["cards"].as_array().cloned().unwrap_or_default();
        let mut ids: Vec<&str> = cards.iter().filter_map(|card| card["id"].as_str()).collect();
        ids.sort_unstable();
        ids.join(" ")
    };
    (0..200).map(guess).collect()
}

#[test]
fn a_bot_remembers_a_hand_that_it_has_passed_on() {
    let mut table = Table::new(&format!(
        "function game.setup() deck:shuffle() deck:deal(hand, 2) end {}",
        running("hand:pass(1)")
    ));
    assert!(guesses(&table).len() > 2);
    table.play("go");
    assert_eq!(guesses(&table).len(), 1);
}

#[test]
fn a_bot_knows_that_a_seat_which_did_not_follow_suit_has_none() {
    let mut table = Table::of(&script(
        "function game.setup() deck:shuffle() hand[2]:add({ deck:find('Plum'), deck:find('Apple') }) deck:find('Apple'):move(hand[2]) game.go('p', 2) end
         game.phase('p', { actions = { play = { from = hand, to = pile, if_able = function(_, card) return card.name == 'Pear' end } } })",
    ), 2, "");
    assert!(guesses(&table).iter().any(|hand| hand.contains("pear")));
    table.play("play:apple");
    assert_eq!(guesses(&table), ["apple apple", "apple plum"].map(String::from).into());
}

/// Puts all cards of a snapshot into one zone of a finished match, where they can be seen.
fn kinds_of_slots(game: &ScriptGame, mut state: Value) -> Vec<String> {
    let ends = state["ends"].as_array_mut().expect("a list");
    let last = ends[ends.len() - 1].clone();
    ends.fill(last);
    state["ending"] = json!({});
    let view = game.view(&serde_json::from_value(state).expect("a snapshot"), None);
    view.zones.into_values().flat_map(|zone| zone.cards).filter_map(|card| card.id).collect()
}

/// Its kinds and its places. In a hand, a place is the hand itself.
type Class = (Vec<String>, Vec<(usize, usize)>);

fn knowledge(game: &ScriptGame, state: &State, viewer: Seat) -> BTreeSet<Class> {
    let (sheet, state) = (json!(game.rules_sheet()), json!(state));
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
    let number = |value: &Value| value.as_u64().unwrap_or(1) as usize;
    let kinds = kinds_of_slots(game, state.clone());
    let members = |group: &Value| {
        vec![
            group["seen_by"] == "owner";
            number(&group["owners"]) * list(&group["keys"]).len().max(1)
        ]
    };
    let is_hand: Vec<bool> = list(&sheet["zones"]).iter().flat_map(members).collect();
    let ends: Vec<usize> = list(&state["ends"]).iter().map(number).collect();
    let mut classes: BTreeMap<_, (Vec<_>, Vec<_>)> = BTreeMap::new();
    for (at, slot) in list(&state["slots"]).iter().enumerate() {
        let (card, zone) = (number(&slot[0]), ends.partition_point(|&end| end <= at));
        let (class, place) = (
            number(&state["knowledge"]["classes"][viewer][card]),
            (zone, if is_hand[zone] { 0 } else { at }),
        );
        let class = classes.entry((class, (class == 0).then_some(place))).or_default();
        class.0.push(kinds[at].clone());
        class.0.sort_unstable();
        class.1.push(place);
    }
    classes.into_values().collect()
}

/// Comparing views doesn't catch this: a bot could learn from which of its classes a card came.
#[test]
fn a_move_that_looks_the_same_teaches_the_same() {
    let examples = ["draft", "deckbuilder", "tricks"]
        .map(|name| EXAMPLES.iter().find(|it| it.name == name).unwrap());
    let examples = examples.map(|example| Script::read(example.name, example.files()).unwrap());
    let mut compared = 0;
    for (script, seed) in examples
        .into_iter()
        .chain(recipes())
        .chain([frozen("everything")])
        .flat_map(|it| (0..3).map(move |seed| (it.clone(), seed)))
    {
        let game = script.standard_rules(3.max(*script.info().seats.start())).unwrap();
        let (mut state, mut rng) = (game.setup(seed), Pcg32::seeded(seed));
        for _ in 0..60 {
            let Some(seat) = game.to_move(&state) else { break };
            let viewer = rng.below(game.seats() as u32) as usize;
            let mut guess = game.determinize(&state, Some(viewer), rng.next_u64()).unwrap();
            let choices =
                [&state, &guess].map(|it| game.random_move(it, &mut rng.clone(), &mut Vec::new()));
            rng.next_u64();
            let told = |state: &mut State, choice| {
                let private = game.private_move(state, seat, choice);
                let text = private
                    .and_then(|it| it.form_for(Some(viewer)))
                    .map_or(game.format_move(choice), String::from);
                let event = game.play(state, choice);
                json!([
                    text,
                    event_instead(&game, &event, private, Some(viewer)),
                    game.view(state, Some(viewer))
                ])
            };
            if told(&mut state, choices[0]) == told(&mut guess, choices[1])
                && game.outcome(&state).is_none()
            {
                let moves = choices.map(|it| game.format_move(it));
                assert_eq!(
                    knowledge(&game, &state, viewer),
                    knowledge(&game, &guess, viewer),
                    "{} {seed} {viewer} {moves:?}",
                    script.info().name
                );
                compared += 1;
            }
        }
    }
    assert!(compared > 1000, "{compared}");
}

#[test]
fn secret_roles_counters_and_picks_pass_the_engine_s_checks() {
    let kit = parlour_engine::conformance::Kit::of(frozen("everything"));
    assert_eq!(kit.matches(20).run().err(), None);
}

#[test]
fn playing_a_card_tells_nothing_about_a_copy_that_was_shown() {
    let after = |drawn| {
        let mut table = Table::new(&format!(
            "function game.setup() deck:deal(hand[1]):show_to(2) deck:find('{drawn}'):move(hand[1]) end
             game.phase('p', {{ actions = {{ play = {{ from = hand, to = pile }} }} }})"
        ));
        table.play("play:apple");
        table.zone(Some(1), "hand.1")
    };
    assert_eq!(["Apple", "Pear"].map(after), ["?", "?"]);
}

#[test]
fn a_bot_does_not_know_where_chance_has_put_a_card() {
    let dealt = Table::new(&format!(
        "function game.setup() deck:find('Plum'):move(hand[game.random({{2}})]) deck:deal(hand, 1) deck:deal(deck, 1) end {}",
        running("")
    ));
    let mut picked =
        Table::new(&running("deck:move_all(pile) pile:turn_down() pile:random():move(hand[2])"));
    picked.play("go");
    assert!(guesses(&dealt).iter().any(|hand| !hand.contains("plum")));
    assert_eq!(guesses(&picked).len(), 3);
}

#[test]
fn a_bot_heeds_a_clue() {
    let mut table = Table::new(&format!(
        "local rack, told = game.zone('rack', {{ per_seat = true, seen_by = 'others' }}), game.counter('told', {{ per = 'card', values = {{0, 1, 2}}, clue = 'cost' }})
         function game.setup() deck:shuffle() deck:deal(rack[1]) end {}",
        running("told[rack[1]:top()] = rack[1]:top().cost")
    ));
    let racks = |table: &Table| -> BTreeSet<String> {
        let guess = |seed| table.game.determinize(&table.state, Some(0), seed).unwrap();
        let card = |seed| {
            json!(table.game.view(&guess(seed), Some(1)))["zones"]["rack.1"]["cards"][0]["id"]
                .take()
        };
        (0..100).map(|seed| card(seed).as_str().unwrap().to_owned()).collect()
    };
    assert_eq!(racks(&table).len(), 3);
    table.play("go");
    assert_eq!(racks(&table), [table.zone(Some(1), "rack.1")].into());
}

#[test]
fn what_is_hidden_stays_so_when_it_is_passed_picked_or_told_at_the_start() {
    let mut table = Table::new(
        "local tray = game.zone('tray', { per_seat = true })
         function game.setup() deck:deal(tray, 1, 'face_down') game.tell(2, 'psst') end
         game.phase('p', { actions = { go = { steps = { { choices = {'a', 'b'}, many = {0, 2}, secret = true } },
           run = function() tray:pass(1) end } } })",
    );
    assert_eq!(
        [0, 1].map(|seat| table.view(Some(seat))["opening"].take()),
        [Value::Null, json!(["psst"])]
    );
    let event = table.game.play(&mut table.state, table.game.parse_move("go:a+b").unwrap());
    assert_eq!(
        json!(table.game.redact_event(&event, Some(1)))["happenings"][0]["picks"],
        json!([])
    );
    assert_eq!(table.zone(Some(0), "tray.1"), "?");
}

#[test]
fn who_and_tests_can_find_out_no_secret() {
    let who = "function game.setup() deck:deal(hand) end
        game.phase('p', { who = function(seat) return hand[seat]:find('Apple') end, actions = { a = {} } })";
    assert!(failure(who).contains("everyone learns who is to choose"));
    let when = "local under = game.zone('under', { per = 'card' })
        game.phase('p', { actions = { a = { when = function() for card in under do return card:owner() end end } } })";
    assert!(failure(when).contains("can't see where Apple lies"));
}
