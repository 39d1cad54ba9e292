//! Stored matches replay only as long as the kit plays as it did. Never change these games or their
//! transcripts: add new ones for new features.

use parlour_engine::{Definition, conformance::transcript_of};

use crate::support::frozen;

#[test]
fn the_kit_plays_as_it_did_when_matches_were_stored() {
    let games = [
        ("draft", 3, "hand=4;pearl.count=9"),
        ("deckbuilder", 2, "weeks=6"),
        ("tricks", 4, "deals=1"),
        ("factions", 5, "rounds=4"),
        ("klejnoty", 2, "win=3"),
        ("everything", 3, ""),
    ];
    for (name, seats, variant) in games {
        let script = frozen(name);
        assert_eq!(script.info().id, name);
        let transcript = transcript_of(&script, seats, variant, 1);
        // Views and events may gain fields, and a snapshot may say more about who knows what.
        let is_stored = |line: &&str| !line.contains('{');
        insta::assert_snapshot!(
            name,
            transcript.lines().filter(is_stored).collect::<Vec<_>>().join("\n")
        );
    }
}
