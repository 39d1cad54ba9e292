//! A script reaches nothing but the kit, and harms nothing but its own match.

use parlour_engine::{Definition, Game, catch_panic, with_checkpoints};
use proptest::prelude::*;

use crate::support::{CARDS, START, Table, failure, load, running, script, value_of};

#[test]
fn no_function_of_luau_is_there_unless_the_reference_lists_it() {
    let reference =
        std::fs::read_to_string(crate::support::repository().join("docs/reference/kit.md"))
            .unwrap();
    let is_listed = |library: &str, name: &str| {
        let row =
            if library.is_empty() { "| globals |".to_owned() } else { format!("| `{library}` |") };
        reference.lines().any(|line| line.starts_with(&row) && line.contains(&format!("`{name}`")))
    };
    let (lua, mut calls) = (mlua::Lua::new(), Vec::new());
    for pair in lua.globals().pairs::<String, mlua::Value>() {
        match pair.unwrap() {
            (name, _) if ["_G", "bit32", "print"].contains(&name.as_str()) => {}
            (library, mlua::Value::Table(members)) => {
                let names = members
                    .pairs::<String, mlua::Value>()
                    .flatten()
                    .filter(|it| it.1.is_function())
                    .map(|it| it.0);
                calls.extend(
                    names
                        .filter(|name| !is_listed(&library, name))
                        .map(|name| format!("{library}.{name}")),
                );
            }
            (name, _) => calls.extend((!is_listed("", &name)).then_some(name)),
        }
    }
    assert!(calls.len() > 80 && calls.contains(&"math.sin".to_owned()), "{calls:?}");
    // The compiler may inline a call with fitting arguments, or work it out, without the global.
    for (call, arguments) in
        calls.iter().flat_map(|call| ["1", "1, 2", "seat", "{}, 1", "'a'"].map(|it| (call, it)))
    {
        let message = failure(&running(&format!("return {call}({arguments}) == 1")));
        assert!(message.contains("there is no"), "{call}({arguments}): {message}");
    }
}

#[test]
fn no_text_holds_an_address() {
    assert_eq!(
        value_of("return `{ {} } {print} {deck} {deck:top()} {n}`"),
        "table function deck Apple table"
    );
    assert_eq!(
        value_of("return ('%*'):format({}) .. string.format('%s', hand) .. tostring(game)"),
        "tabletabletable"
    );
}

#[test]
fn sorting_is_stable_and_powers_are_exact() {
    let sort =
        "local t = {31, 22, 13, 24, 15} table.sort(t, function(a, b) return a // 10 < b // 10 end)";
    assert_eq!(value_of(&format!("{sort} return table.concat(t, ' ')")), "13 15 22 24 31");
    assert_eq!(value_of("return math.pow(3, 4) + math.pow(2, -1) .. '^' --[[ ^ ]]"), "81.5^");
}

#[test]
fn a_script_that_never_stops_is_stopped_with_the_cause() {
    let cases = [
        ("while true do end", "does this loop ever end?"),
        ("local function f() return 1 + f() end f()", "call each other without end"),
        ("local s = 'x' while true do s ..= s end", "used up its 64 MiB"),
        (
            "local t = {} while true do table.insert(t, table.create(10000, 0)) end",
            "used up its 64 MiB",
        ),
        (
            "local t = {} while true do t[#t + 1] = { deck:cards(), string.rep('x', 1000 + #t) } end",
            "used up its 64 MiB",
        ),
        ("return string.rep('x', 1e9)", "used up its 64 MiB"),
        ("local s = string.rep('x', 4e6) while true do s:reverse() end", "after computing for 1s"),
        ("local s = string.rep('a', 9000) s:find('.-.-.-.-.-.-b')", "the script was stopped"),
        ("string.rep('x', 4e6):find('y')", "can be searched"),
        ("string.find('x', string.rep('y', 300))", "a pattern may be"),
        ("while true do n.value += 1 end", "20000 times at most"),
        ("while true do game.log('x') end", "100 lines"),
        ("game.log(string.rep('x', 2000))", "1000 bytes"),
        ("while true do game.ask('turn') end", "200 asks"),
    ];
    for (code, cause) in cases {
        let message = failure(&running(code));
        assert!(
            message.starts_with("game.luau:3: ") && message.contains(cause),
            "{code}: {message}"
        );
    }
    assert!(failure("while true do end").contains("does this loop ever end?"));
    assert!(failure("local t = {} while true do t = { t, string.rep('x', 1e6) .. #t, table.create(1e5, 0) } end").contains("64 MiB"));
    assert!(
        failure("for i = 1, 1e6 do game.counter(`c{i}`) end")
            .contains("500 zones and counters at most")
    );
    assert!(failure("game.grid('g', 100, 100)").contains("2500 cells at most"));
    assert!(
        failure("game.zone('z', { cards = game.cards { { name = 'x' } }, copies = 1e9 })")
            .contains("4000 cards at most")
    );
}

#[test]
fn too_many_moves_are_refused_before_they_are_all_listed() {
    let message = failure(
        "game.phase('p', { actions = { a = { steps = { { number = {1, 4000} }, { number = {1, 4000} }, { number = {1, 4000} } } } } })",
    );
    assert!(message.contains("more than 10000 moves"), "{message}");
    let fruitless = failure(
        "local z = game.zone('z', { per = 2500 })
         game.phase('p', { actions = { a = { steps = { { number = {1, 4000} }, { number = {1, 40} }, { from = z, top = true } } } } })",
    );
    assert!(fruitless.contains("more than 10000 moves"), "{fruitless}");
}

#[test]
fn a_fault_in_one_match_leaves_the_next_unharmed() {
    let mut table = Table::new(
        "game.phase('turn', { actions = { add = { run = function() n.value += 1 end },
           fill = { run = function() local s = 'x' while true do s ..= s end end },
           spin = { run = function() while true do end end }, slip = { run = function() return n.nope end } } })",
    );
    for (nth, fault) in (1..).zip(["fill", "spin", "slip"]) {
        let (mut other, fault) = (table.game.setup(2), table.game.parse_move(fault).unwrap());
        assert!(
            catch_panic(|| table.game.play(&mut other, fault)).unwrap_err().reported().is_some()
        );
        table.play("add");
        assert_eq!(table.counter("n"), nth);
    }
}

#[test]
fn a_server_can_stop_a_script_midway() {
    let game = script(&running("local s = string.rep('x', 4e6) while true do s:reverse() end"))
        .standard_rules(2)
        .unwrap();
    let (mut state, go) = (game.setup(1), game.parse_move("go").unwrap());
    assert!(with_checkpoints(|| false, || game.play(&mut state, go)).is_none());
    assert_eq!(game.to_move(&game.setup(1)), Some(0));
}

#[test]
fn nothing_can_be_kept_outside_the_kit() {
    let frozen = [
        ("local t = {}", "t.x = 1"),
        ("local t = { inner = { {} } }", "table.insert(t.inner[1], 1)"),
        ("total = 0", "total += 1"),
        ("", "fresh = 1"),
        ("", "deck:top().cost = 9"),
        ("", "table.clear(game.seats)"),
        ("", "table.sort(game.seats)"),
        ("", "math.abs = nil"),
        ("local t = {} local function add() t[1] = 1 end local all = { add }", "all[1]()"),
    ];
    for (top, code) in frozen {
        let message = failure(&format!("{top} {}", running(code)));
        assert!(message.contains("this can't be changed"), "{code}: {message}");
    }
    for code in ["count += 1", "bump()", "n = 5"] {
        let message = failure(&format!(
            "local count = 0 local function bump() count = {{}} end {}",
            running(code)
        ));
        assert!(message.starts_with("game.luau:3: the variable"), "{code}: {message}");
    }
}

/// Every function of the kit, with every sort of value.
const CALLS: &str = "deck.top deck.bottom deck.cards deck.count deck.find deck.sum deck.shuffle deck.deal deck.fill \
    deck.move_all deck.add deck.random deck.reveal deck.show_to deck.turn_up deck.turn_down deck.pass card.move \
    card.zone card.owner card.is_face_down n.sum n.reset board.at board.line cell.step cell.distance game.go \
    game.next_turn game.ask game.cancel game.roll game.random game.log game.tell game.finish game.win game.lose \
    game.next_seat game.drop_out game.rejoin game.is_in game.role game.show_role game.team game.name get set";
const VALUES: &str = "nil true 0 1 2 -1 3 1e99 0/0 0.5 'name' 'cost' 'turn' 'bottom' 'face_down' 'value' 'x' '\\255' {} \
    {1,2} {card,card} {{}} print deck hand hand[1] pile n marks under under[card] board cell card game";

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_call_makes_the_kit_panic_or_leaves_an_unsound_position(
        calls in prop::collection::vec((
            prop::sample::select(CALLS.split_whitespace().collect::<Vec<_>>()),
            prop::collection::vec(prop::sample::select(VALUES.split_whitespace().collect::<Vec<_>>()), 0..5),
        ), 40),
    ) {
        let top = "local board, marks, under = game.grid('b', 2, 2), game.counter('m', { per = 'card' }), game.zone('u', { per = 'card' })
            local function get(a, b) return a[b] end local function set(a, b, c) a[b] = c end
            function game.setup() deck:deal(pile, 2) deck:deal(hand, 2) end";
        let action = |(nth, (call, values)): (usize, &(&str, Vec<&str>))| {
            format!("a{nth} = {{ run = function() local card, cell = pile:top(), board:at(1, 1); {call}({}) end }},", values.join(", "))
        };
        let actions: String = calls.iter().enumerate().map(action).collect();
        let script = load(&format!("{START}{top} game.phase('turn', {{ actions = {{ {actions} }} }})"), CARDS).unwrap();
        let Table { game, state } = Table::of(&script, 2, "");
        for (nth, call) in calls.iter().enumerate() {
            let mut state = state.clone();
            match catch_panic(|| game.play(&mut state, game.parse_move(&format!("a{nth}")).unwrap())) {
                Ok(_) => prop_assert!(game.restore(state).is_ok(), "{call:?}"),
                Err(panic) => prop_assert!(panic.reported().is_some(), "{call:?}"),
            }
        }
    }
}

#[test]
fn a_script_leaves_only_so_many_names_in_memory() {
    let options = "local options = {}
        for option = 1, 400 do
          local choices = {}
          for choice = 1, 400 do choices[choice] = `{option}x{choice}` end
          options[`o{option}`] = { choices[1], choices = choices }
        end
        game.options(options)";
    assert!(failure(options).ends_with("may have 128 KiB in all"));
}
