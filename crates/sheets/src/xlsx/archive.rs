//! Refuses a workbook that is small as a file, but would be huge once calamine had read it.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::damaged;
use crate::error::Problem;
use crate::limits::{
    MAX_ALL_WORKSHEETS, MAX_LINK_BYTES, MAX_STYLE_BYTES, MAX_STYLE_VALUE_BYTES, MAX_UNPACKED_BYTES,
};

/// Returns the size of the largest part. It unpacks them all, because the sizes that an archive
/// states may be false.
pub(super) fn check(bytes: &[u8]) -> Result<usize, Problem> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut left, mut largest) = (MAX_UNPACKED_BYTES, 0);
    let mut content = Vec::new();
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let name = part.name_raw().to_ascii_lowercase();
        content.clear();
        let size = part.take(left as u64 + 1).read_to_end(&mut content).map_err(damaged)?;
        left = left.checked_sub(size).ok_or(Problem::TooLargeUnpacked)?;
        largest = largest.max(size);
        check_part(&name, &content)?;
    }
    Ok(largest)
}

/// calamine copies a number format or a font's name into every style that uses it, and a path into
/// every worksheet, so their lengths multiply.
fn check_part(name: &[u8], xml: &[u8]) -> Result<(), Problem> {
    if name.ends_with(b"styles.xml")
        && (xml.len() > MAX_STYLE_BYTES || has_longer_value(xml, MAX_STYLE_VALUE_BYTES))
    {
        Err(Problem::TooManyStyles)
    } else if name.ends_with(b".rels") && has_longer_value(xml, MAX_LINK_BYTES) {
        Err(Problem::LongLink)
    } else if listed_worksheets(xml) > MAX_ALL_WORKSHEETS {
        Err(Problem::TooManyWorksheets)
    } else {
        Ok(())
    }
}

/// Whether an attribute's value has more than `most` bytes.
fn has_longer_value(xml: &[u8], most: usize) -> bool {
    let mut after_equals = (0..xml.len()).filter(|&at| xml[at] == b'=').map(|at| &xml[at + 1..]);
    after_equals.any(|rest| match rest.trim_ascii_start() {
        [quote @ (b'"' | b'\''), value @ ..] => {
            value.get(..=most).is_some_and(|start| !start.contains(quote))
        }
        _ => false,
    })
}

/// Counts `<sheet …>` tags. The part that has them can go by any name.
fn listed_worksheets(xml: &[u8]) -> usize {
    let is_tag = |bytes: &&[u8]| match bytes {
        [b'<' | b':', b's', b'h', b'e', b'e', b't', next] => next.is_ascii_whitespace(),
        _ => false,
    };
    xml.windows("<sheet ".len()).filter(is_tag).count()
}
