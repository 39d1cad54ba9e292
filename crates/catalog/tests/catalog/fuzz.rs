//! Every game's parsers, on arbitrary text and on valid text that has been damaged.
//!
//! The seeds are fixed. `FUZZ_FACTOR=100` tries a hundred times as many inputs.

use std::panic::{AssertUnwindSafe, catch_unwind};

use parlour_catalog::{Listing, Match, Rules};
use parlour_engine::{
    Key, Pcg32,
    variant::{Kind, Value},
};

use crate::damage::{self, index, one_of};

/// Feeds `count` inputs to `is_accepted`. Some must pass and some must not, or they test little.
fn fuzz(
    subject: &dyn std::fmt::Debug,
    count: usize,
    mut input: impl FnMut(&mut Pcg32) -> String,
    is_accepted: impl Fn(&str, &mut Pcg32) -> bool,
) {
    let count = count * std::env::var("FUZZ_FACTOR").map_or(1, |factor| factor.parse().unwrap());
    let mut rng = Pcg32::seeded(1);
    let attempt = |_: &usize| {
        let text = input(&mut rng);
        catch_unwind(AssertUnwindSafe(|| is_accepted(&text, &mut rng)))
            .unwrap_or_else(|_| panic!("{subject:?} failed on {text:?}"))
    };
    let accepted = (0..count).filter(attempt).count();
    println!("{subject:?} accepted {accepted} of {count}");
    assert!((1..count).contains(&accepted));
}

/// Each game's standard rules, for its fewest and its most seats.
fn standard_rules() -> Vec<Rules> {
    let catalog = parlour_catalog::standard();
    let tables = |listing: Listing| {
        let mut seats = vec![*listing.info().seats.start(), *listing.info().seats.end()];
        seats.dedup();
        Vec::from_iter(seats.into_iter().map(|seats| listing.rules(seats, "").unwrap()))
    };
    catalog.games().flat_map(tables).collect()
}

/// Makes a random move, unless the match is over.
fn step(game: &mut Match, rng: &mut Pcg32) -> bool {
    let moves = game.legal_moves();
    assert_eq!(moves.is_empty(), game.outcome().is_some());
    !moves.is_empty() && game.play(one_of::<String>(&moves, rng)).map(|_| true).unwrap()
}

/// The positions of a few random matches, the finished ones among them.
fn positions(rules: &Rules) -> Vec<Match> {
    let mut positions = Vec::new();
    for seed in 0..3 {
        let (mut game, mut rng) = (rules.start(seed), Pcg32::seeded(seed));
        positions.push(game.clone());
        while step(&mut game, &mut rng) {
            positions.push(game.clone());
        }
    }
    positions
}

/// Does all that a table would: shows the match, asks a bot, plays on, and stores it again.
fn play_on(mut game: Match, rng: &mut Pcg32) {
    let rules = game.rules().clone();
    for viewer in (0..rules.seats()).map(Some).chain([None]) {
        assert!(game.view_json(viewer).starts_with('{'));
    }
    if let (Ok(bot), Some(_)) = (rules.bot("easy"), game.to_move()) {
        game.play(&game.decide(&bot, 1, None).unwrap().best).unwrap();
    }
    for _ in 0..20 {
        step(&mut game, rng);
    }
    let stored = rules.restore(&game.snapshot_json(), game.position()).unwrap();
    assert_eq!((stored.hash(), stored.outcome()), (game.hash(), game.outcome()));
}

/// A setting of `key` within its range, often at an end of it.
fn setting(key: &Key, rng: &mut Pcg32) -> String {
    let member = index(key.defaults.len().max(1), rng);
    let length = rng.next_u32() as usize;
    let mut within = |min: u32, max: u32| {
        let between = min + rng.below(max - min + 1);
        rng.pick(&[min, between, between, max])
    };
    let value = match key.kind {
        Kind::Integer { min, max } => Value::Integer(within(min, max)),
        Kind::Choice(options) => Value::Choice(options[length % options.len()]),
        Kind::List { longest, max } => {
            Value::Numbers((0..=length % longest).map(|_| within(0, max)).collect())
        }
        Kind::Counts { letters, max } => {
            Value::Numbers(letters.chars().map(|_| within(0, max)).collect())
        }
        Kind::Number { min, max, .. } => {
            Value::Number(f64::from(min) + f64::from(within(0, max.abs_diff(min))))
        }
        Kind::Text => Value::Text(length.to_string()),
    };
    format!("{}={}", key.member_name(member), key.kind.format(&value))
}

#[test]
fn a_variant_is_refused_or_has_a_canonical_form_and_can_be_played() {
    for standard in standard_rules() {
        let (listing, seats) = (standard.listing(), standard.seats());
        let input = |rng: &mut Pcg32| {
            let settings = listing.keys().iter().map(|key| setting(key, rng));
            let mut settings = Vec::from_iter(settings);
            settings.retain(|_| rng.below(2) == 0);
            let valid = settings.join(";");
            if rng.below(4) == 0 { valid } else { damage::text(&valid, rng) }
        };
        fuzz(&standard, 100, input, |text, rng| {
            let Ok(rules) = listing.rules(seats, text) else { return false };
            let again = listing.rules(seats, rules.variant()).unwrap();
            assert_eq!(again.variant(), rules.variant());
            assert_eq!(again.rules_sheet_json(), rules.rules_sheet_json());
            play_on(rules.start(rng.next_u64()), rng);
            true
        });
    }
}

#[test]
fn a_bot_spec_is_refused_on_one_line_or_reads_back() {
    for rules in standard_rules() {
        let listing = rules.listing();
        let mut valid = Vec::from_iter(listing.named_levels().map(|(level, _)| level.to_owned()));
        for bot in listing.bots() {
            for name in ["", ":3", ":250ms"].map(|size| format!("{}{size}", bot.name)) {
                valid.extend(bot.options.iter().map(|option| format!("{name}:{option}")));
                valid.push(name);
            }
        }
        let input = |rng: &mut Pcg32| damage::text(one_of::<String>(&valid, rng), rng);
        fuzz(&rules, 1000, input, |text, _| match rules.bot(text) {
            Ok(bot) => {
                assert_eq!(rules.bot(&bot.to_string()), Ok(bot));
                true
            }
            Err(refusal) => {
                assert!(!refusal.to_string().contains(char::is_control), "{refusal}");
                false
            }
        });
    }
}

#[test]
fn a_move_is_made_only_if_it_is_listed_and_a_refusal_changes_nothing() {
    for rules in standard_rules() {
        let positions = positions(&rules);
        let valid: Vec<String> = positions.iter().flat_map(Match::legal_moves).collect();
        let input = |rng: &mut Pcg32| damage::text(one_of::<String>(&valid, rng), rng);
        fuzz(&rules, 1000, input, |text, rng| {
            let before = one_of(&positions, rng);
            let mut after = before.clone();
            let canonical = rules.canonical_move(text).ok();
            let listed = canonical.clone().filter(|name| before.legal_moves().contains(name));
            assert_eq!(after.play(text).ok().map(|played| played.text), listed);
            assert!(listed.is_some() || after.hash() == before.hash());
            canonical
                .inspect(|name| assert_eq!(&rules.canonical_move(name).unwrap(), name))
                .is_some()
        });
    }
}

#[test]
fn a_snapshot_is_refused_or_can_be_played_on() {
    for rules in standard_rules() {
        let positions = positions(&rules);
        let input = |rng: &mut Pcg32| {
            let valid = one_of(&positions, rng).snapshot_json();
            let mut snapshot = serde_json::from_str(&valid).unwrap();
            (0..=rng.below(3)).for_each(|_| damage::json(&mut snapshot, rng));
            if rng.below(4) == 0 { damage::text(&valid, rng) } else { snapshot.to_string() }
        };
        fuzz(&rules, 2000, input, |text, rng| {
            rules.restore(text, 0).map(|game| play_on(game, rng)).is_ok()
        });
    }
}

#[test]
fn a_record_of_chance_is_refused_or_can_be_played_on() {
    for rules in standard_rules() {
        let opening = rules.start(1).legal_moves().remove(0);
        let Some(valid) = rules.start(1).play(&opening).unwrap().chance else { continue };
        let input = |rng: &mut Pcg32| damage::text(&valid, rng);
        fuzz(&rules, 300, input, |text, rng| {
            let mut game = rules.start(1);
            let first = one_of(&game.legal_moves(), rng).clone();
            game.replay(parlour_catalog::MoveRecord { seat: 0, text: &first, chance: Some(text) })
                .map(|_| play_on(game, rng))
                .is_ok()
        });
    }
}
