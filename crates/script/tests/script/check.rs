//! What `parlour check` finds.

use parlour_script::{Check, Checked, Fault};

use crate::support::{START, load, running, script};

fn check(rest: &str) -> Result<Checked, Fault> {
    Check { matches: Some(30), ..Check::default() }.run(&script(rest))
}

#[test]
fn a_rare_fault_comes_with_its_seed_and_the_shortest_moves() {
    let fault = check(
        "game.phase('p', { actions = { idle = { number = {1, 5} }, add = { run = function()
           n.value += 1
           if n.value == 3 then print(n.value) return n.nope end end } } })",
    );
    let Fault { message, seed, moves, printed, .. } = fault.unwrap_err();
    assert!(message.starts_with("game.luau:5: there is only one n"), "{message}");
    assert_eq!(printed, ["3"]);
    assert!(seed.is_some());
    assert_eq!(moves, ["add"; 3]);
}

#[test]
fn a_fault_with_one_number_of_seats_names_it() {
    assert_eq!(check(&running("assert(game.seat_count == 2) game.draw()")).unwrap_err().seats, 3);
}

#[test]
fn dead_ends_are_found() {
    let stuck = check("function game.setup() deck:deal(hand) end\ngame.phase('p', { actions = { play = { from = hand, to = pile } } })").unwrap_err();
    assert!(
        stuck.message.starts_with("game.luau:4: dead end: seat 1 has no move in the phase p"),
        "{stuck}"
    );
    assert_eq!(stuck.moves, ["play:apple"]);
    let idle =
        check(&format!("{}\ngame.phase('limbo', {{}})", running("game.go('limbo')"))).unwrap_err();
    assert!(idle.message.starts_with("game.luau:4: dead end"), "{idle}");
    let alone = check(&running("game.drop_out(1) game.drop_out(2)")).unwrap_err();
    assert!(alone.message.contains("dead end"), "{alone}");
}

#[test]
fn endless_play_is_found() {
    let fault = check(&running("game.next_turn()")).unwrap_err();
    assert!(fault.message.starts_with("game.luau:3: endless play"), "{fault}");
    assert!(check(&running("")).unwrap_err().message.contains("game.next_turn()"));
}

#[test]
fn code_that_never_runs_is_named_and_its_slips_are_found_all_the_same() {
    let rules =
        |code| running(&format!("game.draw() if n.value > 0 then\n{code} -- game.over\nend"));
    assert_eq!(check(&rules("game.log('game.on')")).unwrap().unreached, [4]);
    for (slip, message) in [
        (
            "game.finsh(n)",
            r#"game.luau:4: there is no function of game called "finsh"; did you mean finish?"#,
        ),
        (
            "pil:shuffle()",
            r#"game.luau:4: there is no variable or function "pil"; did you mean pile?"#,
        ),
    ] {
        assert_eq!(crate::support::failure(&rules(slip)), message);
    }
}

#[test]
fn results_that_differ_between_vms_are_found() {
    let fault = check(&running(
        "local set = {} for _, card in deck do set[card] = true end for card in set do card:move(pile) end game.draw()",
    ));
    assert!(fault.unwrap_err().message.contains("different results in two runs"));
}

#[test]
fn what_never_comes_up_is_named() {
    let rules = "game.cards { { name = 'Data' } } game.zone('z', { cards = game.cards { { name = 'a' }, { name = 'Spare' } }, where = { name = 'a' } }) function game.setup() deck:deal(hand, 1) end
        game.phase('p', { actions = { stop = { run = game.draw }, never = { from = pile } } })";
    let expected = [
        "only one seat ever moved; game.next_turn() passes the turn on",
        "game.luau:4: the action never was never offered",
        "cards that start in no zone: Spare",
        "cards that never came up: Pear, Plum",
    ];
    assert_eq!(check(rules).unwrap().warnings, expected);
}

#[test]
fn a_log_line_that_names_a_hidden_card_is_reported() {
    let rules = |line| {
        format!(
            "game.phase('p', {{ actions = {{ go = {{ run = function(seat) local card = deck:deal(hand[seat]) game.next_turn() {line} if #deck == 0 then game.draw() end end }} }} }})"
        )
    };
    let warnings = check(&rules("game.log(`drew {card}`)")).unwrap().warnings;
    assert!(
        warnings.len() == 1 && warnings[0].contains("while not all can see Apple"),
        "{warnings:?}"
    );
    assert_eq!(check(&rules("game.tell(seat, `drew {card}`)")).unwrap().warnings, [""; 0]);
}

#[test]
fn a_thousand_different_cards_for_eight_seats_pass() {
    let cards: String = (0..1000).map(|nth| format!("Card {nth},{}\n", nth % 7)).collect();
    let rules = "function game.setup() deck:shuffle() deck:deal(hand, 10) end
        game.phase('p', { who = 'everyone', actions = { keep = { from = hand, to = pile } },
          after = function() hand:pass(1) if #hand[1] == 0 then game.draw() end end })";
    let script =
        load(&format!("{}{rules}", START.replace("{2, 3}", "8")), &format!("name,cost\n{cards}"))
            .unwrap();
    assert_eq!(Check { matches: Some(2), ..Check::default() }.run(&script).unwrap().moves, 8 * 80);
}
