use parlour_engine::variant::{Kind, MAX_LENGTH, Value};
use parlour_engine::{Key, Variant, VariantError};
use proptest::prelude::*;

fn keys() -> Vec<Key> {
    vec![
        Key::integer("win", "points to win", 1..=30, 15),
        Key::choice("mode", "how it ends", &["stock", "draw"]),
        Key::new(
            "floor",
            "penalties",
            Kind::List { longest: 3, max: 20 },
            vec![Value::Numbers(vec![1, 2])],
        ),
        Key::new(
            "card#.cost",
            "a card's cost",
            Kind::Counts { letters: "WUG", max: 9 },
            vec![Value::Numbers(vec![1, 0, 0]); 12],
        ),
        Key::new("width", "cells", Kind::Integer { min: 2, max: 9 }, vec![]),
    ]
}

fn read(text: &str) -> String {
    match Variant::parse(text, &keys()) {
        Ok(variant) => variant.to_string(),
        Err(error) => format!("refused: {error}"),
    }
}

#[test]
fn every_spelling_gives_the_one_canonical_form() {
    for text in [
        "win=13;mode=draw;card2.cost=W6U3;card10.cost=G1",
        "card10.cost=g1; CARD2.COST = u3 w6 g0 ; Mode=Draw;win=013;",
        "\u{feff}wín\u{a0}=\u{a0}13\r\nmo\u{301}de=draw\r\ncard2.cost=W6U3\r\ncard10.cost=G1\r\n",
    ] {
        assert_eq!(read(text), "win=13;mode=draw;card2.cost=W6U3;card10.cost=G1");
    }
}

#[test]
fn values_at_the_ends_of_their_ranges_are_accepted() {
    for text in ["win=1;width=9", "win=30;floor=0,20,0", "card11.cost=W9U9G9"] {
        assert_eq!(read(text), text);
    }
}

#[test]
fn standard_values_are_left_out() {
    assert_eq!(read("win=15;floor=1, 2;card3.cost=w1"), "");
    assert_eq!(read(" ; "), "");
}

#[test]
fn values_are_read_by_type() {
    let variant = Variant::parse("floor=3,0,20;card1.cost=G2", &keys()).unwrap();
    assert_eq!(variant.integer::<u8>("win"), Ok(15));
    assert_eq!(variant.choice("mode"), Ok("stock"));
    assert_eq!(variant.numbers::<u8>("floor"), Ok(vec![3, 0, 20]));
    assert_eq!(variant.numbers::<u8>("card1.cost"), Ok(vec![0, 0, 2]));
    assert_eq!(variant.get("width"), None);
    assert_eq!(variant.choice("win"), Err(VariantError::Undescribed("win".into())));
}

#[test]
fn a_refusal_names_the_key_and_what_is_allowed() {
    for (text, message) in [
        (
            "wim=3",
            r#"unknown variant key "wim" (did you mean win?); allowed: win, mode, floor, card0.cost to card11.cost, width"#,
        ),
        ("win=15;WIN=15", "the variant sets win twice; each key may be set once"),
        ("win=31", r#"win can't be "31"; it must be a whole number from 1 to 30"#),
        ("win=0", r#"win can't be "0"; it must be a whole number from 1 to 30"#),
        ("mode=", r#"mode can't be ""; it must be one of stock, draw"#),
        ("win", r#""win" in the variant is not key=value"#),
    ] {
        assert_eq!(read(text), format!("refused: {message}"));
    }
}

#[test]
fn malformed_lists_and_counts_are_refused() {
    for text in ["floor=1,2,3,4", "floor=1,,2", "floor=1 2", "floor=21"] {
        assert!(read(text).starts_with("refused: floor can't be"), "{text}");
    }
    for cost in ["W1W2", "X1", "W", "W0", "W10", "", "é1"] {
        assert!(read(&format!("card1.cost={cost}")).starts_with("refused: card1.cost"), "{cost}");
    }
    assert_eq!(read(&" ".repeat(MAX_LENGTH)), "");
    assert_eq!(Variant::parse(&" ".repeat(MAX_LENGTH + 1), &keys()), Err(VariantError::TooLong));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn whatever_is_accepted_reads_back_from_its_canonical_form(
        text in "((win|mode|floor|card[0-9]{1,2}\\.cost|\\PC{0,3})=([0-9wug, ]{0,4}|draw|\\PC{0,3});){0,3}"
    ) {
        if let Ok(variant) = Variant::parse(&text, &keys()) {
            prop_assert_eq!(Variant::parse(&variant.to_string(), &keys()), Ok(variant));
        }
    }

    #[test]
    fn any_text_is_answered_on_one_line(text in "(win=|floor=|card1\\.cost=)?(?s:.){0,60}") {
        prop_assert!(!read(&text).contains(char::is_control));
    }
}
