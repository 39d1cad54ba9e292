//! The same text in other bytes.

use encoding_rs::{SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use parlour_sheets::read;

use crate::{CLEAN, csv, refused_file, resaved};

#[test]
fn a_byte_order_mark_changes_nothing() {
    assert_eq!(csv(&format!("\u{FEFF}{CLEAN}")), csv(CLEAN));
    assert_eq!(csv("\u{FEFF}\"name\"\nA"), csv("name\nA"));
}

#[test]
fn utf_16_is_read_in_both_byte_orders() {
    let text = format!("\u{FEFF}{}", resaved(b'\t', str::to_owned));
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<_> = text.encode_utf16().flat_map(to_bytes).collect();
        assert_eq!(read("cards.csv", &bytes).unwrap(), csv(CLEAN));
        refused_file("cards.csv", &bytes[2..], "save it as \"CSV UTF-8\"");
        refused_file("cards.csv", &bytes[..bytes.len() - 1], "save it as \"CSV UTF-8\"");
    }
}

#[test]
fn the_encodings_of_excel_are_read() {
    for (encoding, text) in [
        (WINDOWS_1252, CLEAN),
        (WINDOWS_1252, "name\nPiñata"),
        (WINDOWS_1252, "name\nDon’t"),
        (WINDOWS_1251, "name\nКрасный дракон\nЗолотая монета"),
        (SHIFT_JIS, "name\n赤いドラゴン\n金のコイン"),
    ] {
        assert_eq!(read("cards.csv", &encoding.encode(text).0).unwrap(), csv(text));
    }
}

#[test]
fn latin_letters_with_two_readings_get_a_message() {
    let polish = WINDOWS_1250.encode("name\nZłota gęś\nKsiężniczka").0;
    refused_file("cards.csv", &polish, "or \"Złota\"; save it as \"CSV UTF-8\"");
    refused_file("cards.csv", b"name\nThe na\xEFve knight", "may be \"naïve\" or \"naīve\"");
    refused_file("cards.csv", b"name\n\xA35 note", "may be \"£5\" or \"Ł5\"");
}

#[test]
fn line_ends_change_nothing_even_inside_a_text() {
    for end in ["\r\n", "\r"] {
        assert_eq!(csv(&CLEAN.replace('\n', end)), csv(CLEAN));
    }
    assert_eq!(csv(CLEAN.trim_end()), csv(CLEAN));
}
