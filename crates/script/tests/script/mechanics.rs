//! What the reference promises of zones, picks, turns and endings. An unshuffled deck has four
//! apples on top, then four pears and a plum.

use std::collections::BTreeMap;

use parlour_engine::{Definition, Game, Pcg32};
use serde_json::json;

use crate::support::{Table, load, running, script, value_of};

#[test]
fn empty_cells_are_zero_or_nil() {
    assert_eq!(
        value_of(
            "return `{deck:bottom().cost} {deck:bottom().effect} {pile.owner} {hand[2].owner}`"
        ),
        "0 nil nil 2"
    );
}

#[test]
fn zones_are_read_and_changed() {
    let cases = [
        (
            "return deck:count('Pear') .. deck:count('cost', 1) .. deck:count(deck:bottom()) .. deck:sum('cost')",
            "44112",
        ),
        (
            "return deck:count(function(card) return card.cost < 2 end) .. #deck:cards('effect', 'draw')",
            "54",
        ),
        ("return deck:find('Plum') == deck:bottom() and pile:find('Plum') == nil", "true"),
        (
            "deck:deal(hand, 4) return `{hand[1]:top()} {hand[2]:top()} {#deck} {hand:count()}`",
            "Apple Pear 1 8",
        ),
        ("game.drop_out(1) deck:deal(hand, 2) return #hand[1] .. #hand[2]", "02"),
        ("return `{deck:deal(pile, 99)} {deck:deal(pile)} {#pile}`", "Plum nil 9"),
        ("deck:deal(pile) deck:fill(pile, 3) deck:fill(pile, 2) return #pile", "3"),
        ("deck:deal(pile, 2) deck:bottom():move(pile, 2) return pile:cards()[2]", "Plum"),
        ("deck:deal(pile, 5, 'bottom') return pile:bottom()", "Pear"),
        ("deck:deal(hand[1], 2) hand:pass(1) return #hand[2] .. hand[2]:top():owner()", "22"),
    ];
    for (code, expected) in cases {
        assert_eq!(value_of(code), expected, "{code}");
    }
}

#[test]
fn seats_go_round_in_both_forms_of_loop() {
    let code = "local text = '' for seat in game.others(2) do text ..= seat end
        for _, seat in game.seats_from(3) do text ..= seat end game.drop_out(2)
        for seat in game.remaining() do text ..= seat end game.log(text .. game.next_seat(1))";
    let event = Table::of(&script(&running(code)), 3, "").play("go");
    assert_eq!(event["happenings"][1]["text"], "31312133");
}

#[test]
fn counters_keep_their_bounds_and_values() {
    let mut table = Table::new(&format!(
        "local life, suit = game.counter('life', {{ per_seat = true, min = 0, max = 5, start = 3 }}), game.counter('suit', {{ values = {{'Red', 'Blue'}} }}) {}",
        running("life[1] += 9 life[2] -= 9 suit.value = 'Blue' n.value = life:sum()")
    ));
    assert_eq!(table.counter("suit"), json!(null));
    table.play("go");
    assert_eq!(
        table.view(None)["counters"],
        json!({"life.1": 5, "life.2": 0, "n": 5, "suit": "Blue"})
    );
}

#[test]
fn boards_know_their_neighbours_lines_and_distances() {
    let top = "local grid, hex = game.grid('g', 3, 3), game.hex('h', 3)
        local map = game.map('m', { { name = 'A', to = 'B', toll = 2 }, { name = 'B', to = {'C'} }, { name = 'C' }, { name = 'D' } })";
    let code = "for x = 1, 3 do grid[grid:at(x, x)] = 1 end
        game.log(`{#grid:at(2, 2).neighbours} {grid:line(grid:at(3, 3))} {grid:at(1, 1):distance(grid:at('c3'))} {grid:at(1, 1):step(-1, 0)}`
          .. ` {#hex.cells} {#hex:at(3, 3).neighbours} {hex:at(1, 5):distance(hex:at(5, 1))}`
          .. ` {map:at('C'):distance(map:at('A'))} {map:at('D'):distance(map:at('A'))} {map:at('A').toll} {map:at('B').toll}`)";
    let event = Table::new(&format!("{top} {}", running(code))).play("go");
    assert_eq!(event["happenings"][4]["text"], "4 3 4 nil 19 6 4 2 inf 2 nil");
}

/// Also checks that a random move is any of them, with equal chances.
fn legal(action: &str) -> String {
    let setup =
        "function game.setup() deck:deal(pile, 3) deck:deal(hand[1], 3) deck:deal(hand[2], 2) end";
    let table = Table::new(&format!(
        "{setup} game.phase('p', {{ actions = {{ a = {{ {action} }}, z = {{ otherwise = true }} }} }})"
    ));
    let (legal, mut rng, mut counts) = (table.legal(), Pcg32::seeded(1), BTreeMap::new());
    for _ in 0..1000 * legal.len() {
        let drawn = table.game.random_move(&table.state, &mut rng, &mut Vec::new());
        *counts.entry(table.game.format_move(drawn)).or_insert(0) += 1;
    }
    let is_fair = |text| counts.get(text).is_some_and(|count| (880..1120).contains(count));
    assert!(counts.len() == legal.len() && legal.iter().all(is_fair), "{action}: {counts:?}");
    legal.join(" ")
}

#[test]
fn each_way_to_pick_lists_each_move_once() {
    let cases = [
        ("from = hand", "a:apple a:pear"),
        ("from = {hand, pile, pile}", "a:apple@hand.1 a:apple@pile a:pear@hand.1"),
        ("from = pile, by_place = true", "a:#1 a:#2 a:#3"),
        ("from = deck", "a:#1"),
        ("from = hand[2]", "a:?"),
        ("from = hand[2], many = {0, 3}", "a: a:? a:?+?"),
        ("from = {deck, pile}, top = true", "a:deck a:pile"),
        ("from = hand, many = 2", "a:apple+pear a:pear+pear"),
        ("from = hand, many = 4", "z"),
        ("steps = { { from = hand }, { from = hand } }", "a:apple:pear a:pear:apple a:pear:pear"),
        ("from = hand, if_able = function(_, card) return card.cost == 2 end", "a:pear"),
        ("from = hand, if_able = function(_, card) return card.cost == 9 end", "a:apple a:pear"),
        ("choices = {'X', 'Y'}, many = 2, repeats = true", "a:x+x a:x+y a:y+y"),
        ("number = {-1, 1}, check = function(_, number) return number ~= 0 end", "a:-1 a:1"),
        (
            "steps = { { seat = 'any' }, { number = function(_, seat) return seat, 2 end } }",
            "a:seat1:1 a:seat1:2 a:seat2:2",
        ),
        (
            "choices = 3, many = {0, 2}, allow = function(_, it) return it ~= 2 end",
            "a: a:1 a:1+3 a:3",
        ),
        (
            "steps = { { from = hand[2] }, { from = {hand[2], pile} } }",
            "a:?:?@hand.2 a:?:apple@pile",
        ),
        ("on = {pile, hand, pile}", "a:hand.1 a:pile"),
        ("when = function() return false end", "z"),
    ];
    for (action, expected) in cases {
        assert_eq!(legal(action), expected, "{action}");
    }
}

#[test]
fn a_move_is_read_as_people_type_it() {
    let cards = "name,count\n\"Ol' Smokey, Jr.\",2\nStraße,2\nЯблоко,2\n";
    let script = format!(
        "{}game.phase('p', {{ actions = {{ Take_two = {{ from = deck, many = 2 }} }} }})",
        crate::support::START
    );
    let game = load(&script, cards).unwrap().standard_rules(2).unwrap();
    let read = |text| game.parse_move(text).map(|it| game.format_move(it)).map_err(|it| it.0);
    assert_eq!(read("TAKE_TWO: ЯБЛОКО + Ol' Smokey, Jr.").unwrap(), "take_two:olsmokeyjr+яблоко");
    assert_eq!(read("take_two:straße+STRASSE").unwrap(), "take_two:strasse+strasse");
    assert!(read("take_two:strase").unwrap_err().contains("did you mean strasse?"));
    assert!(read("take_two").unwrap_err().contains("takes 1"));
}

#[test]
fn asks_are_answered_in_order_and_the_newest_interrupt() {
    let rules = "game.phase('turn', { actions = { call = { run = function() game.ask('answer', {2, 3}) game.ask('mute', 2) end } }, after = game.next_turn })
        game.phase('answer', { actions = { fine = {}, back = { run = function() game.ask('answer', 1) end }, stop = { run = game.cancel } } })
        game.phase('mute', { actions = { never = { from = hand } } })";
    let mut table = Table::of(&script(rules), 3, "");
    let mut order = String::new();
    for text in ["call", "back", "fine", "fine", "call", "stop"] {
        table.play(text);
        order +=
            &format!("{}{} ", table.view(None)["phase"].as_str().unwrap(), table.acting()[0] + 1);
    }
    assert_eq!(order, "answer2 answer1 answer3 turn2 answer2 turn3 ");
}

#[test]
fn of_two_who_choose_one_card_the_earlier_seat_gets_it() {
    let mut table = Table::of(&script(
        "function game.setup() deck:deal(pile, 2) deck:bottom():move(pile) end
         game.phase('p', { who = 'everyone', actions = { grab = { from = pile, to = hand } }, after = game.draw })",
    ), 3, "");
    let event = table.play("grab:apple grab:apple grab:apple");
    assert_eq!(
        event["happenings"].as_array().unwrap().last(),
        Some(&json!({"type": "missed", "seat": 2}))
    );
    assert_eq!(
        ["hand.1", "hand.2", "hand.3"].map(|id| table.zone(None, id)),
        ["apple", "apple", ""]
    );
}

#[test]
fn a_card_carries_counters_and_cards_and_is_then_picked_by_its_place() {
    let mut table = Table::new(
        "local hurt, under = game.counter('hurt', { per = 'card' }), game.zone('under', { per = 'card' })
         function game.setup() deck:deal(pile, 2) end
         game.phase('p', { actions = { hit = { from = pile, run = function(_, card) hurt[card] += 1 deck:bottom():move(under[card]) end } } })",
    );
    table.play("hit:apple");
    assert_eq!(table.legal(), ["hit:apple", "hit:#2"]);
    let card = &table.view(None)["zones"]["pile"]["cards"][1];
    assert_eq!(card["counters"], json!({"hurt": 1}));
    assert_eq!(table.zone(None, card["under"][0].as_str().unwrap()), "plum");
}

#[test]
fn each_ending_gives_its_places() {
    let places = |header: &str, code: &str| {
        let script = format!(
            "local game = parlour.game {{ name = 'x', seats = 4, {header} }} {}",
            running(code)
        );
        let mut table = Table::of(&load(&script, "").unwrap(), 4, "");
        table.play("go");
        let outcome = table.game.outcome(&table.state).unwrap();
        (outcome.places(4), outcome.winners().len())
    };
    assert_eq!(places("", "game.finish({5, 7, 7, 5}, {0, 0, 1, 0})"), (vec![3, 2, 1, 3], 1));
    assert_eq!(places("", "game.win({2, 3}) game.win(1)").1, 2);
    assert_eq!(places("", "game.lose(1)").1, 3);
    assert_eq!(places("", "game.draw()").1, 4);
    assert_eq!(places("teams = 2", "game.finish({9, 5, 0, 5})"), (vec![2, 1, 2, 1], 2));
    assert_eq!(places("teams = 2", "game.lose(2)").0, [1, 2, 1, 2]);
    assert_eq!(
        ["game.win()", "game.lose()", "game.draw()"]
            .map(|code| places("cooperative = true", code).1),
        [4, 0, 0]
    );
}

#[test]
fn the_lab_counts_what_is_bought_and_not_what_is_played() {
    let mut table = Table::new(
        "function game.setup() deck:deal(pile, 5) end
         game.phase('p', { actions = { buy = { from = pile, to = hand }, play = { from = hand, to = deck } } })",
    );
    let mut taken = Vec::new();
    for text in ["buy:pear", "play:pear"] {
        let before = table.state.clone();
        table.play(text);
        table.game.items_taken(
            &before,
            table.game.parse_move(text).unwrap(),
            &table.state,
            &mut taken,
        );
    }
    assert_eq!(taken, [(0, 1)]);
    assert_eq!(table.game.items()[1].id, "pear");
}

#[test]
fn lua_s_own_loops_go_over_zones_and_counters() {
    let count = |what: &str| {
        crate::support::value_of(&format!("local c = 0 for _ in {what} do c += 1 end return c"))
    };
    assert_eq!(
        ["ipairs(deck)", "pairs(deck)", "pairs(hand)", "ipairs(hand)", "pairs({a = 1})"].map(count),
        ["9", "9", "2", "2", "1"]
    );
    assert_eq!(crate::support::value_of("return deck:top().count"), "4");
    assert!(
        crate::support::failure(&crate::support::running("table.find(deck, 1)"))
            .contains("no plain table")
    );
}
