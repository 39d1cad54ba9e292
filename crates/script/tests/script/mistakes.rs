//! What a designer is told about a slip.

use crate::support::{CARDS, START, failure, load, running};

#[track_caller]
fn assert_failures(cases: &[(&str, &str)], wrap: impl Fn(&str) -> String) {
    let wrong = cases.iter().map(|&(code, expected)| (code, expected, failure(&wrap(code))));
    let wrong: Vec<_> = wrong
        .filter(|(_, expected, found)| {
            !found.starts_with("game.luau:3: ") || !found.contains(expected)
        })
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_slip_in_play_names_its_line_and_the_nearest_name() {
    let cases = [
        ("return deck:top().cots", r#"there is no column "cots"; did you mean cost?"#),
        ("deck:sum('cots')", "did you mean cost?"),
        ("deck:count('Aple')", r#"no card with the name "Aple"; did you mean Apple?"#),
        ("deck:count('apple')", "did you mean Apple?"),
        ("deck:count('effect', 'drow')", "did you mean draw?"),
        ("deck:count('cost')", "is a column; give its value too"),
        ("deck:sum('effect')", "holds text"),
        ("deck:shufle()", "did you mean shuffle?"),
        ("deck.shuffle()", "a method is called with a colon"),
        ("game:go('turn')", "call game's functions with a dot"),
        ("game.go('trun')", "did you mean turn?"),
        ("game.nextturn()", "did you mean next_turn?"),
        ("game.win(3)", "expected a seat from 1 to 2, but got the number 3"),
        ("game.win()", "expected a seat or a list of seats, but got nil"),
        ("game.finish(n)", "write n.value"),
        ("return hnad", r#"there is no variable or function "hnad""#),
        ("return #hand", "choose one, as in hand[seat]"),
        ("return hand[0]", "no zone for 0"),
        ("deck:top():move(hand)", "choose one, as in hand[seat]"),
        ("deck:deal(pile, 1, 'facedown')", r#""face_down", "bottom" or a place"#),
        ("n.value = 1 / 2", "n holds whole numbers"),
        ("n.value = 0 / 0", "n holds whole numbers"),
        ("n.value = 3e9", "n holds whole numbers"),
        ("n.value = 'many'", "expected a number for n"),
        ("n[seat] = 1", "write n.value"),
        ("return n + 1", "a counter's number is name.value"),
        ("return n > 1", "a counter's number is name.value"),
        ("return pile:top().cost", "attempt to index nil"),
        ("game.zone('late')", "belongs at the top of the script"),
        ("error('my own words')", "my own words"),
        ("return math.random(6)", "use game.roll or game.random"),
        ("return 2 ^ seat", "^ may differ between machines"),
    ];
    assert_failures(&cases, running);
}

#[test]
fn a_slip_in_a_declaration_names_its_line_and_the_nearest_name() {
    let cases = [
        ("local x = = 1", "Expected identifier"),
        (
            "game.zone('a', { perseat = true })",
            r#"in the zone a, there is no setting "perseat"; did you mean per_seat?"#,
        ),
        ("game.zone('a', { per_seat = true, seen_by = 'ownr' })", "did you mean owner?"),
        ("game.zone('a', { seen_by = 'owner' })", "needs per_seat = true"),
        ("game.zone('Deck')", "declared twice"),
        ("game.zone { name = 'a' }", "needs a name first"),
        ("game.zone('a', { cards = 'cards.csv' })", "come from game.sheet"),
        (
            "game.zone('a', { cards = game.cards { { name = 'x' } }, where = { name = 'y' } })",
            "no card of the sheet",
        ),
        ("game.sheet 'crads.csv'", "did you mean cards.csv?"),
        ("game.counter('c', { per_seat = true, seen_by = 'owner' })", "needs min and max"),
        ("game.counter('c', { per = {'a', 'A'} })", "twice"),
        ("game.counter('c', { start = 5, max = 4 })", "start must be"),
        ("game.options { hand = {9, max = 8} }", "must lie from min to max"),
        ("return game.options { hand = 9 }.hnad", "did you mean hand?"),
        ("game.roles { 'Alone' }", "1 roles for 2 seats"),
        ("game.map('m', { { name = 'Mill', to = {'Mil'} } })", "did you mean Mill?"),
        ("game.phase('p', { action = {} })", "did you mean actions?"),
        ("game.phase('p', { actions = { a = { form = hand } } })", "did you mean from?"),
        (
            "game.phase('p', { actions = { a = { allow = print } } })",
            "a test without a pick is when",
        ),
        (
            "game.phase('p', { actions = { a = { from = hand, choices = {1} } } })",
            "put several into steps",
        ),
        ("game.phase('p', { actions = { a = { from = n } } })", "from must be a zone"),
        ("function game.steup() end", "did you mean setup?"),
        ("deck:shuffle()", "do this in game.setup"),
    ];
    assert_failures(&cases, str::to_owned);
}

#[test]
fn a_test_or_a_prompt_may_only_look_at_what_its_seat_sees() {
    let cases = [
        ("return hand[2]:count('Apple') > 0", "seat 1 can't see all of hand.2"),
        ("return hand:sum('cost') > 0", "seat 1 can't see all of hand.2"),
        ("return deck:top().cost > 0", "the seat can't see this card"),
        (
            "return deck:find(function(card) return card.cost > 0 end)",
            "the seat can't see this card",
        ),
        ("return `{deck:top()}`", "the seat can't see this card"),
        ("n.value += 1", "may only look"),
        ("return game.roll() > 0", "may only look"),
    ];
    let setup = "function game.setup() deck:deal(hand, 2) end";
    assert_failures(&cases, |code| {
        format!(
            "{setup} game.phase('p', {{ actions = {{ a = {{ when = function() {code} end }} }} }})"
        )
    });
    assert_failures(&cases, |code| {
        format!(
            "{setup} game.phase('p', {{ prompt = function() {code} end, actions = {{ a = {{}} }} }})"
        )
    });
}

#[test]
fn a_slip_in_a_sheet_names_its_row_and_column() {
    let error = load(START, &CARDS.replace("Pear,4,2", "Pear,4,2O")).err().unwrap().to_string();
    assert!(error.contains("cards.csv, row 3, column C (cost)"), "{error}");
}

#[test]
fn a_script_that_declares_no_game_is_told_how_to_start() {
    let error = |script| load(script, CARDS).err().unwrap().to_string();
    assert!(error("").contains("a script starts with local game = parlour.game"));
    assert!(error(START).contains("needs a game.phase"));
    assert!(error("parlour.game { name = 'x', seats = 9 }").contains("from 1 to 8"));
}
