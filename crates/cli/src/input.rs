//! Reading the text files that people bring.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use crate::failure::Failure;

const LONGEST_TEXT: u64 = 1 << 20;

/// The text of a file, or of standard input for `-`: UTF-8, or what a byte-order mark says.
pub(crate) fn read_text(path: &Path) -> Result<String, Failure> {
    let (name, bytes) = if path == Path::new("-") {
        ("standard input".to_owned(), read_bounded(io::stdin()))
    } else {
        (path.display().to_string(), File::open(path).and_then(read_bounded))
    };
    let bytes = bytes.map_err(|cause| Failure::Usage(format!("can't read {name}: {cause}")))?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

fn read_bounded(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if source.take(LONGEST_TEXT + 1).read_to_end(&mut bytes)? as u64 > LONGEST_TEXT {
        return Err(io::Error::other(format!("it is longer than {LONGEST_TEXT} bytes")));
    }
    Ok(bytes)
}
