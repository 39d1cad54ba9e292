//! Files at the limits and past them.

use parlour_sheets::{MAX_BYTES, MAX_CARDS, read};

use crate::workbook::{parts, rows, with_part, zipped};
use crate::{counts, csv, refused, refused_file};

fn one_card() -> String {
    rows(&[&["name"], &["Gold"]])
}

#[test]
fn a_file_has_a_largest_size() {
    for name in ["cards.csv", "cards.xlsx"] {
        refused_file(name, &vec![b'a'; MAX_BYTES + 1], "at most 8 MB");
    }
}

#[test]
fn copies_count_towards_the_most_cards() {
    let most = format!("name,count\nA,{}\nB,1\n", MAX_CARDS - 1);
    assert_eq!(counts(&csv(&most)), [MAX_CARDS - 1, 1]);
    refused(&format!("{most}C,1"), "row 4, column B (count): this row takes the sheet past");
    refused("name,count\nA,99999999999", "limit of 100000 cards");
}

#[test]
fn rows_and_columns_are_limited_unless_they_are_empty() {
    let cards: String = (1..10_000).map(|index| format!("Card {index},{index}\n")).collect();
    assert_eq!(csv(&format!("name,cost\n{cards}{}", ",\n".repeat(20_000))).rows.len(), 9_999);
    refused(&format!("name,cost\n{cards}More,1"), "row 10001, column A: a sheet has at most");

    let headings: String = (1..100).map(|index| format!(",c{index}")).collect();
    assert_eq!(csv(&format!("name{headings},,,\nA")).columns.len(), 100);
    refused(&format!("name{headings},more\nA"), "row 1, column CW: a sheet has at most");
}

#[test]
fn even_empty_cells_have_a_limit() {
    let widest = format!("name\nA{}", ",".repeat(19_999));
    assert_eq!(csv(&widest), csv("name\nA"));
    refused(&format!("{widest},"), "a row can have at most 20000 cells");
}

#[test]
fn a_cell_has_a_longest_text() {
    let longest = format!("name\n{}", "ż".repeat(10_000));
    assert_eq!(csv(&longest).rows.len(), 1);
    refused(&format!("{longest}ż"), "row 2, column A: a cell can have at most 10000");
}

#[test]
fn a_sparse_worksheet_costs_only_its_cells() {
    let with_last = |cell| {
        let cells = rows(&[&["name"], &["Gold"], &[cell]]);
        zipped(&parts(&[&format!(r#"<dimension ref="A1:XFD1048576"/>{cells}"#)]))
    };
    let formatted = with_last(r#"<c r="XFD1048576" s="1"/>"#);
    assert_eq!(read("cards.xlsx", &formatted).unwrap(), csv("name\nGold"));
    let filled = with_last(r#"<c r="XFD1048576"><v>1</v></c>"#);
    refused_file("cards.xlsx", &filled, "row 1048576, column XFD: a sheet has at most");
}

#[test]
fn a_zip_bomb_is_refused() {
    let bomb = with_part(&one_card(), "xl/sharedStrings.xml", " ".repeat(33 << 20));
    refused_file("cards.xlsx", &bomb, "too large once unpacked");
}

#[test]
fn a_shared_text_counts_each_time_that_it_shows_in_any_worksheet() {
    let cell = r#"<c t="s"><v>0</v></c>"#;
    let notes = rows(&[&[cell; 100][..]; 10]);
    let mut parts = parts(&[&notes, &notes]);
    let text = format!(r#"<t xml:space="preserve">{}</t>"#, " ".repeat(10_000));
    parts.push(("xl/sharedStrings.xml".into(), format!("<sst><si>{text}</si></sst>")));
    refused_file("cards.xlsx", &zipped(&parts), "limit of 16 MB of text");
}

#[test]
fn styles_and_paths_cannot_multiply() {
    let font = format!("<fonts><font><name val = '{}'/></font></fonts>", "a".repeat(2000));
    for styles in [font, "<xf/>".repeat(500_000)] {
        let styles = format!("<styleSheet>{styles}</styleSheet>");
        let bytes = with_part(&one_card(), "xl/styles.xml", styles);
        refused_file("cards.xlsx", &bytes, "too much formatting");
    }
    let link = format!(r#"<Relationship Target="{}"/>"#, "a".repeat(20_000));
    let bytes = with_part(&one_card(), "xl/_rels/sheet0.xml.rels", link);
    refused_file("cards.xlsx", &bytes, "a link that is too long");
}

#[test]
fn worksheets_are_limited() {
    let empty = rows(&[]);
    let visible = zipped(&parts(&[empty.as_str(); 51]));
    refused_file("cards.xlsx", &visible, "at most 50 visible worksheets");

    let listed = with_part(&empty, "xl/list.xml", r#"<x:sheet state="hidden"/>"#.repeat(1001));
    refused_file("cards.xlsx", &listed, "1000 in all");

    let mut large = parts(&[empty.as_str(); 50]);
    large[0].1 += &" ".repeat(3 << 20);
    refused_file("cards.xlsx", &zipped(&large), "less with many worksheets");
}
