//! Pages of lists that run from the highest key down, so that new rows never shift them.

use crate::error::{Error, Result};

const USUAL_SIZE: u32 = 50;
const LARGEST_SIZE: u32 = 100;

#[derive(Clone, Copy)]
pub(crate) struct Page {
    /// Its rows have keys below this.
    pub(crate) before: i64,
    size: u32,
}

impl Page {
    pub(crate) fn read(size: u32, token: &str) -> Result<Self> {
        let before = if token.is_empty() { Some(i64::MAX) } else { token.parse().ok() };
        let before = before.filter(|&key| key > 0).ok_or(Error::BadField {
            field: "page_token",
            expected: "empty or an earlier next_page_token",
        })?;
        Ok(Self { before, size: if size == 0 { USUAL_SIZE } else { size.min(LARGEST_SIZE) } })
    }

    /// How many rows to ask for. One more than fit shows that another page follows.
    pub(crate) fn limit(self) -> i64 {
        i64::from(self.size) + 1
    }

    /// Drops the row that does not fit, and gives the next page's token.
    pub(crate) fn cut<T>(self, rows: &mut Vec<T>, key: impl Fn(&T) -> i64) -> String {
        let more = rows.len() > self.size as usize;
        rows.truncate(self.size as usize);
        rows.last().filter(|_| more).map(|last| key(last).to_string()).unwrap_or_default()
    }
}
