//! The games that ship with the program.

use std::fs;

use parlour_engine::{Definition, Game, conformance::Kit};
use parlour_script::{Check, EXAMPLES, Script, ScriptGame};

use crate::support::repository;

#[test]
fn every_example_passes_its_check_without_a_warning() {
    for example in EXAMPLES {
        let script = Script::read(example.name, example.files()).unwrap();
        let checked = Check { matches: Some(20), ..Check::default() }.run(&script).unwrap();
        assert_eq!(checked.warnings, [""; 0], "{}", example.name);
    }
}

/// `check` allows clues, so it leaves the events of private moves to this test.
#[test]
fn no_event_of_an_example_gives_a_secret_away() {
    for example in EXAMPLES {
        let script = Script::read(example.name, example.files()).unwrap();
        let seats = *script.info().seats.start();
        assert_eq!(Kit::of(script).seats(seats).matches(16).run().err(), None);
    }
}

#[test]
fn the_examples_are_short_and_those_of_their_folders() {
    for example in EXAMPLES {
        let on_disk = Script::open(repository().join("examples/games").join(example.name)).unwrap();
        assert_eq!(on_disk.source(), Script::read(example.name, example.files()).unwrap().source());
        let lines = example.files()["game.luau"].iter().filter(|&&byte| byte == b'\n').count();
        assert!(lines <= 120, "{} has {lines} lines", example.name);
    }
}

#[test]
fn the_committed_schemas_are_current() {
    for (name, derived) in ScriptGame::schemas().unwrap().named() {
        let text =
            fs::read_to_string(repository().join(format!("schemas/script/{name}.json"))).unwrap();
        assert!(
            serde_json::from_str::<serde_json::Value>(&text).unwrap() == *derived,
            "run `make schemas`"
        );
    }
}
