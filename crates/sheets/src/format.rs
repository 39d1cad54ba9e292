//! Which format a file is in.

use crate::error::{Problem, SheetError};
use crate::grid::Grid;
use crate::limits::MAX_BYTES;
use crate::{delimited, xlsx};

/// The extensions of the files that can be read. Their letter case doesn't matter.
pub const EXTENSIONS: [&str; 3] = ["csv", "tsv", "xlsx"];

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const OLD_OFFICE_SIGNATURE: &[u8] = b"\xD0\xCF\x11\xE0";

pub(crate) enum Format {
    Csv,
    Tsv,
    Xlsx,
}

impl Format {
    /// The cells of a file in any format.
    pub fn read(file_name: &str, bytes: &[u8]) -> Result<Grid, SheetError> {
        match Self::of(file_name, bytes)? {
            Self::Csv => delimited::read(bytes, b','),
            Self::Tsv => delimited::read(bytes, b'\t'),
            Self::Xlsx => xlsx::read(bytes),
        }
    }

    /// Goes by the name, and looks at the content only to explain a name that is wrong.
    fn of(file_name: &str, bytes: &[u8]) -> Result<Self, SheetError> {
        let extension = file_name.rsplit_once('.').map_or("", |(_, extension)| extension);
        let format = match extension.to_ascii_lowercase().as_str() {
            "csv" => Ok(Self::Csv),
            "tsv" => Ok(Self::Tsv),
            "xlsx" => Ok(Self::Xlsx),
            "xls" => Err(Problem::OtherFormat("old Excel (.xls)")),
            "ods" => Err(Problem::OtherFormat("OpenDocument (.ods)")),
            "numbers" => Err(Problem::OtherFormat("Apple Numbers")),
            _ => Err(Problem::Extension),
        }?;
        match format {
            _ if bytes.len() > MAX_BYTES => Err(Problem::TooLarge.into()),
            _ if bytes.starts_with(OLD_OFFICE_SIGNATURE) => Err(Problem::OldWorkbook.into()),
            Self::Csv | Self::Tsv if bytes.starts_with(ZIP_SIGNATURE) => {
                Err(Problem::ZipNamedText.into())
            }
            _ => Ok(format),
        }
    }
}
