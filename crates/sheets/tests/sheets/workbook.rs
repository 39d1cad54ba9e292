//! Builds small workbooks, also such as no spreadsheet would write.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// The clean cards as openpyxl writes them, under a title, beside notes and a hidden worksheet.
pub const FIXTURE: &[u8] = include_bytes!("fixtures/cards.xlsx");

const RELATION: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/// Each part's path and content.
pub type Parts = Vec<(String, String)>;

/// A workbook whose worksheets, named `Sheet0` and so on, have this XML inside.
pub fn parts(worksheets: &[&str]) -> Parts {
    let relation = |id: &str, kind: &str, path: &str| {
        format!(r#"<Relationship Id="{id}" Type="{RELATION}/{kind}" Target="{path}"/>"#)
    };
    let (mut parts, mut list, mut links) = (Parts::new(), String::new(), String::new());
    for (index, xml) in worksheets.iter().enumerate() {
        list += &format!(r#"<sheet name="Sheet{index}" r:id="r{index}"/>"#);
        links += &relation(&format!("r{index}"), "worksheet", &format!("sheet{index}.xml"));
        parts.push((format!("xl/sheet{index}.xml"), format!("<worksheet>{xml}</worksheet>")));
    }
    let root = relation("r", "officeDocument", "xl/workbook.xml");
    for (path, xml) in [
        ("_rels/.rels", format!("<Relationships>{root}</Relationships>")),
        ("xl/_rels/workbook.xml.rels", format!("<Relationships>{links}</Relationships>")),
        ("xl/workbook.xml", format!("<workbook><sheets>{list}</sheets></workbook>")),
    ] {
        parts.push((path.into(), xml));
    }
    parts
}

pub fn zipped(parts: &Parts) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, xml) in parts {
        zip.start_file(path, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(xml.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A workbook with one worksheet and one more part.
pub fn with_part(worksheet: &str, path: &str, xml: String) -> Vec<u8> {
    let mut parts = parts(&[worksheet]);
    parts.push((path.into(), xml));
    zipped(&parts)
}

/// The inside of a worksheet. A cell is text, unless it is XML already.
pub fn rows(rows: &[&[&str]]) -> String {
    let cell = |cell: &&str| match *cell {
        xml if xml.starts_with("<c") => xml.to_owned(),
        text => format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#),
    };
    let row = |row: &&[&str]| format!("<row>{}</row>", row.iter().map(cell).collect::<String>());
    format!("<sheetData>{}</sheetData>", rows.iter().map(row).collect::<String>())
}
