//! Names, copies, and what the clean file says.

use parlour_sheets::{Sheet, read};
use serde_json::json;

use crate::{CLEAN, column, counts, csv, refused, texts};

#[test]
fn the_clean_file_has_this_stored_form() {
    let kinds = [
        ("name", "text"),
        ("cost", "number"),
        ("weight", "number"),
        ("victory_points", "number"),
        ("attack", "flag"),
        ("text", "text"),
    ];
    let draw = "Draw 3 cards.\nThen discard one; or don't.";
    let stored = json!({
        "columns": kinds.map(|(name, kind)| json!({"name": name, "kind": kind})),
        "rows": [
            {"count": 60, "cells": ["Copper", 0.0, 0.5, null, false, "+1 coin"]},
            {"count": 10, "cells": ["Smith, the Elder", 4.0, 1.25, -1.0, false, draw]},
            {"count": 2, "cells": ["\"Big\" Joe", 12.0, 2.0, 3.0, true, "He says \"boo\", twice."]},
            {"count": 8, "cells": ["Café crème", 3.0, 10.75, 1.0, false, "Coûte 3 € – déjà payé"]},
            {"count": 1, "cells": ["Königin", 1500.0, 0.1, 6.0, true, "Größer als der König"]},
        ],
    });
    assert_eq!(serde_json::to_value(csv(CLEAN)).unwrap(), stored);
    assert_eq!(serde_json::from_value::<Sheet>(stored).unwrap(), csv(CLEAN));
}

#[test]
fn names_are_text_in_any_script() {
    let names = ["龍", "Дракон", "تنين", "ड्रैगन", "🐉", "007", "yes"];
    let sheet = csv(&format!("name\n{}", names.join("\n")));
    assert_eq!(column(&sheet, "name"), texts(&names));
    assert_eq!(counts(&sheet), [1; 7]);
    assert_eq!(column(&csv("name\n1\n2"), "name"), texts(&["1", "2"]));
}

#[test]
fn a_card_on_two_rows_has_the_copies_of_both() {
    let split = csv("name,count,cost\nCafé,2,1\nGold,1,6\nCafe\u{301} ,3,1.0");
    assert_eq!(split, csv("name,count,cost\nCafé,5,1\nGold,1,6"));
    assert_eq!(counts(&csv("name\nA\nB\nA")), [2, 1]);
}

#[test]
fn rows_that_share_only_a_name_are_different_cards() {
    assert_eq!(counts(&csv("name,suit\nAce,hearts\nAce,clubs")), [1, 1]);
}

#[test]
fn the_copies_have_four_headings_in_any_letter_case() {
    for heading in ["qty", "Quantity", "COPIES", "Qty."] {
        assert_eq!(csv(&CLEAN.replacen("count", heading, 1)), csv(CLEAN));
    }
    refused("name,count,qty\nA,1,2", "row 1, column C: this heading means the same as that of");
}

#[test]
fn a_heading_that_may_mean_copies_is_asked_about() {
    refused("name,Amount\nA,3", "row 1, column B (amount): this may be the number of copies");
    refused("name,Copies in deck\nA,3", "this may be the number of copies");
    refused("name,cuont\nA,3", "this may be the number of copies");
    assert_eq!(counts(&csv("name,amount (number)\nA,3")), [1]);
    assert_eq!(counts(&csv("name,amount,count\nA,3,2")), [2]);
    assert_eq!(counts(&csv("name,amount\nA,lots")), [1]);
}

#[test]
fn a_count_is_a_whole_number() {
    assert_eq!(counts(&csv("name,count\nA,0\nB,2.0")), [0, 2]);
    for count in ["-1", "1.5", "two", "1O", "3x"] {
        let message = format!("row 2, column B (count): \"{count}\" is not a count");
        refused(&format!("name,count\nA,{count}"), &message);
    }
    refused("name,count\nA,1\nB,", "row 3, column B (count): the count is empty");
    refused("name,count\nA,1\n,5", "row 3, column A (name): this card has no name");
}

#[test]
fn rows_are_numbered_as_a_spreadsheet_shows_them() {
    let text = "Title\n\nname,count,text\nA,1,\"two\nlines\"\n\nB,2,\n";
    assert_eq!(csv(text).rows.iter().map(|row| row.line).collect::<Vec<_>>(), [4, 6]);
    let error = read("cards.csv", format!("{text}C,x,").as_bytes()).unwrap_err();
    assert_eq!(error.line(), Some(7));
}
