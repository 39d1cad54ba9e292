//! No bytes cause a panic, and whatever is read keeps the promises of `Sheet`.

use std::io::{Cursor, read_to_string};

use parlour_sheets::{Cell, ColumnKind, EXTENSIONS, MAX_CARDS, Sheet, read};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use zip::ZipArchive;

use crate::workbook::{FIXTURE, Parts, zipped};
use crate::{CLEAN, column, csv};

#[rustfmt::skip]
const CSV_PIECES: &[&str] = &[
    ",", ",", ";", "\t", "\n", "\n", "\r", "\"", " ", "name", "count", "(text)", "(number)", "sep=",
    "total", "yes", "J", "Q", "0", "1", "250", ".", "-", "e", "%", "$", "é", "\u{301}", "\u{FEFF}",
];

#[rustfmt::skip]
const XML_PIECES: &[&str] = &[
    "", "<", ">", "\"", "/", "&", "é", "0", "-1", "4294967295", "1e999", "NaN", "XFD", ":", "<c>",
    "</row>", "<f/>", " t=\"e\"", " t=\"s\"", "_xD800_",
];

fn check(name: &str, bytes: &[u8]) {
    let sheet = match read(name, bytes) {
        Ok(sheet) => sheet,
        Err(error) => return assert!(error.to_string().starts_with(name)),
    };
    assert!(column(&sheet, "name").iter().all(|name| matches!(name, Cell::Text(_))));
    assert!(sheet.rows.iter().map(|row| row.count).sum::<u32>() <= MAX_CARDS);
    for row in &sheet.rows {
        assert_eq!(row.cells.len(), sheet.columns.len());
        for (cell, column) in row.cells.iter().zip(&sheet.columns) {
            assert!(match cell {
                Cell::Empty => true,
                Cell::Flag(_) => column.kind == ColumnKind::Flag,
                Cell::Number(number) => column.kind == ColumnKind::Number && number.is_finite(),
                Cell::Text(text) => column.kind == ColumnKind::Text && !text.is_empty(),
            });
        }
    }
    let stored = serde_json::to_string(&sheet).unwrap();
    assert_eq!(serde_json::from_str::<Sheet>(&stored).unwrap(), sheet);
}

fn unzipped(bytes: &[u8]) -> Parts {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).unwrap();
    let parts = archive.len();
    let part = |index| {
        let part = archive.by_index(index).unwrap();
        (String::from_utf8_lossy(part.name_raw()).into_owned(), read_to_string(part).unwrap())
    };
    // The theme is most of the file, and has nothing of the cards.
    (0..parts).map(part).filter(|(path, _)| !path.contains("theme")).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_bytes(bytes in vec(any::<u8>(), 0..200), extension in select(&EXTENSIONS[..])) {
        check(&format!("cards.{extension}"), &bytes);
    }

    #[test]
    fn any_text(pieces in vec(select(CSV_PIECES), 0..20)) {
        for header in ["", "name\n", "name,cost\nA,", "name;count;cost\nA;1;", "name\ttext\n"] {
            check("cards.csv", format!("{header}{}", pieces.concat()).as_bytes());
        }
    }

    #[test]
    fn damaged_files(changes in vec(any::<(Index, u8)>(), 1..4)) {
        for (name, bytes) in [("cards.csv", CLEAN.as_bytes()), ("cards.xlsx", FIXTURE)] {
            let mut bytes = bytes.to_vec();
            for (index, byte) in &changes {
                *index.get_mut(&mut bytes) = *byte;
            }
            check(name, &bytes);
        }
    }

    /// Damage to the archive rarely gets past its checksums, so this changes what is inside.
    #[test]
    fn damaged_xml(changes in vec((any::<[Index; 2]>(), 0..4_usize, select(XML_PIECES)), 1..4)) {
        let mut parts = unzipped(FIXTURE);
        for ([part, start], length, piece) in changes {
            let (_, xml) = part.get_mut(&mut parts);
            let start = xml.floor_char_boundary(start.index(xml.len()));
            xml.replace_range(start..xml.floor_char_boundary(start + length), piece);
        }
        check("cards.xlsx", &zipped(&parts));
    }

    #[test]
    fn quoted_names_come_back(middle in "[a-c龍é ,;|\t\n\"]{0,20}", separator in "[,;\t]") {
        let name = format!("<{middle}>");
        let quoted = name.replace('"', "\"\"");
        let sheet = csv(&format!("name{separator}cost\n\"{quoted}\"{separator}1"));
        prop_assert_eq!(column(&sheet, "name"), [Cell::Text(name)]);
    }
}
