//! Separators and quotation marks.

use parlour_sheets::read;

use crate::{CLEAN, column, csv, refused, resaved, texts};

fn with_decimal_comma(cell: &str) -> String {
    if cell.parse::<f64>().is_ok() { cell.replace('.', ",") } else { cell.to_owned() }
}

#[test]
fn every_separator_is_read_under_either_extension() {
    for separator in *b",;\t|" {
        for name in ["cards.csv", "cards.tsv"] {
            let text = resaved(separator, str::to_owned);
            assert_eq!(read(name, text.as_bytes()).unwrap(), csv(CLEAN));
        }
    }
}

#[test]
fn semicolons_go_with_decimal_commas() {
    let text = resaved(b';', with_decimal_comma);
    for above in ["", "sep=;\n", "Cards, tokens, and more, again\n"] {
        assert_eq!(csv(&format!("{above}{text}")), csv(CLEAN));
    }
}

#[test]
fn spaces_around_cells_change_nothing() {
    let spaced = csv("name, count , text\n \"Smith, the Elder\" , 2, \"Draw,\nthen pass\"");
    assert_eq!(spaced, csv("name,count,text\n\"Smith, the Elder\",2,\"Draw,\nthen pass\""));
    assert_eq!(csv(&resaved(b',', |cell| format!("\u{A0}{cell} "))), csv(CLEAN));
}

#[test]
fn quotation_marks_that_quote_no_cell_are_text() {
    assert_eq!(column(&csv("name\nA 5\" nail\nB"), "name"), texts(&["A 5\" nail", "B"]));
    let sheet = read("cards.tsv", b"name\tcost\n\"Big\" Joe\t1").unwrap();
    assert_eq!(column(&sheet, "name"), texts(&["\"Big\" Joe"]));
}

#[test]
fn a_stray_quotation_mark_swallows_nothing() {
    refused("name,text\nA,\"Draw\nB,Pass", "row 2, column B: a quotation mark opens this cell");
    refused("name,text\nA,\"Draw\nB,\"Pass\"", "row 2, column B: this cell goes on after");
}

#[test]
fn a_stray_separator_shifts_nothing() {
    refused("name,type,text\nTin,coin,\nSmith, John,man,", "row 3, column D: this row has more");
    refused("name,weight\nTin,0,5", "row 2, column C: \"5\" is in a column with no heading");
}
