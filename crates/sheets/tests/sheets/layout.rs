//! What surrounds the cards: titles, gaps, notes and totals.

use crate::{CLEAN, counts, csv, refused};

const SMALL: &str = "name,count,cost\nCopper,60,0\nGold,30,6\n";

#[test]
fn a_title_is_skipped() {
    for title in ["My game\n", "My game,,,\n,,,\n", "Cards; third draft\nThe name may change\n\n"] {
        assert_eq!(csv(&format!("{title}{CLEAN}")), csv(CLEAN));
    }
}

#[test]
fn empty_rows_and_columns_are_skipped() {
    assert_eq!(csv("\n,name,,count,cost,\n\n,Copper,,60,0,\n,, ,,,\n,Gold,,30,6,\n\n"), csv(SMALL));
    assert_eq!(csv("name,count,cost\nCopper,60,0,\nGold,30,6,"), csv(SMALL));
}

#[test]
fn headings_may_be_in_any_letter_case() {
    let (header, cards) = CLEAN.split_once('\n').unwrap();
    assert_eq!(csv(&format!("{}\n{cards}", header.to_uppercase())), csv(CLEAN));
    refused("name,Cost,cost\nA,1,2", "column C: this heading means the same as that of column B");
}

#[test]
fn a_repeated_header_is_skipped_and_a_different_one_refused() {
    assert_eq!(csv("name,count,cost\nCopper,60,0\n\nName,Count,Cost\nGold,30,6"), csv(SMALL));
    refused(&format!("{SMALL}name,cost,count\nTin,1,2"), "row 4, column A (name): this looks like");
}

#[test]
fn a_header_that_was_sorted_among_the_cards_is_refused() {
    refused("Gold,30\nname,count\nSilver,40", "row 1, column A (name): this looks like a card");
}

#[test]
fn a_total_is_skipped_only_if_it_adds_up() {
    assert_eq!(csv(&format!("{SMALL}Total,90,")), csv(SMALL));
    assert_eq!(csv(&format!("{SMALL},90,")), csv(SMALL));
    refused(&format!("{SMALL}Total,91,"), "row 4, column A (name): this looks like a total");
    assert_eq!(counts(&csv(&format!("{SMALL}Villager,90,1"))), [60, 30, 90]);
    assert_eq!(counts(&csv("name (text),count\nA,1\nTotal,1")), [1, 1]);
}

#[test]
fn a_note_never_becomes_a_card_or_is_lost() {
    refused(&format!("{SMALL}\nCosts are in coins"), "row 5, column B (count): the count is empty");
    refused("name,cost\nGold,6\n\nCosts are in coins", "\"Costs are in coins\" stands alone");
    refused("```\nname,cost\nGold,6\n```", "row 4, column A (name): \"```\" stands alone");
    refused("name,cost,\nGold,6,too dear", "column C: \"too dear\" is in a column with no heading");
}

#[test]
fn a_card_may_have_only_a_name() {
    assert_eq!(counts(&csv("name,cost\nGold,6\nJoker")), [1, 1]);
    assert_eq!(counts(&csv("name (text),cost\nGold,6\n\nJoker")), [1, 1]);
    assert_eq!(counts(&csv("name\nGold\n\nJoker")), [1, 1]);
}
