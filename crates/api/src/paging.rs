//! Pages of lists. A page token holds where the page before ended.
//!
//! ```
//! use parlour_api::paging::{Page, Rank};
//!
//! let mut letters = vec!['a', 'b', 'c'];
//! let token = Page::<Rank>::read(2, "")?.take(&mut letters);
//! assert_eq!(letters, ['a', 'b']);
//!
//! let mut letters = vec!['a', 'b', 'c'];
//! assert_eq!(Page::<Rank>::read(2, &token)?.take(&mut letters), "");
//! assert_eq!(letters, ['c']);
//! # Ok::<(), parlour_api::Refused>(())
//! ```

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use time::OffsetDateTime;
use uuid::Uuid;

use crate::Refused;

const DEFAULT_SIZE: u32 = 50;
/// The most rows on a page.
pub const LARGEST_SIZE: u32 = 100;

/// What a list is ordered by.
pub trait Key: Copy {
    /// Its form in a token.
    fn to_bytes(self) -> Vec<u8>;
    /// The key that has this form, if any.
    fn from_bytes(bytes: &[u8]) -> Option<Self>;
}

/// A row's time and id. Rows that come or go never shift a list that is ordered by these.
pub type Stamp = (OffsetDateTime, Uuid);

/// How many rows came before, for a ranking or a short list, whose rows have no lasting order.
#[derive(Clone, Copy, Debug)]
pub struct Rank(u32);

/// The page that a request asks for.
#[derive(Clone, Copy, Debug)]
pub struct Page<K> {
    /// The key of the last row on the page before.
    pub after: Option<K>,
    size: u32,
}

impl<K: Key> Page<K> {
    /// Checks a request's `page_size` and `page_token`.
    pub fn read(size: u32, token: &str) -> Result<Self, Refused> {
        let key = || {
            let bytes = BASE64_URL_SAFE_NO_PAD.decode(token).ok();
            bytes.as_deref().and_then(K::from_bytes).ok_or_else(|| {
                let message = "that is not a page token that this list gave";
                Refused::bad_field("page_token", "BAD_PAGE_TOKEN", message)
            })
        };
        let after = (!token.is_empty()).then(key).transpose()?;
        Ok(Self { after, size: if size == 0 { DEFAULT_SIZE } else { size.min(LARGEST_SIZE) } })
    }

    /// How many rows to ask for. One more than fit shows that another page follows.
    pub fn limit(self) -> i64 {
        i64::from(self.size) + 1
    }

    /// Drops the rows that do not fit, and gives the next page's token.
    pub fn cut<T>(self, rows: &mut Vec<T>, key: impl FnOnce(&T) -> K) -> String {
        let has_more = rows.len() > self.size as usize;
        rows.truncate(self.size as usize);
        let last = rows.last().filter(|_| has_more);
        last.map(|last| BASE64_URL_SAFE_NO_PAD.encode(key(last).to_bytes())).unwrap_or_default()
    }
}

impl Page<i64> {
    /// In a list that runs from the highest number down, this page's rows are below this one.
    pub fn below(self) -> i64 {
        self.after.unwrap_or(i64::MAX)
    }
}

impl Page<Rank> {
    /// How many rows to skip.
    pub fn offset(self) -> i64 {
        self.skipped().into()
    }

    /// As [`cut`](Self::cut), for rows that begin at the [offset](Self::offset).
    pub fn cut_ranks<T>(self, rows: &mut Vec<T>) -> String {
        self.cut(rows, |_| Rank(self.skipped().saturating_add(self.size)))
    }

    /// Cuts a whole list down to this page, and gives the next page's token.
    pub fn take<T>(self, all: &mut Vec<T>) -> String {
        all.drain(..all.len().min(self.skipped() as usize));
        self.cut_ranks(all)
    }

    fn skipped(self) -> u32 {
        self.after.map_or(0, |Rank(rank)| rank)
    }
}

impl Key for i64 {
    fn to_bytes(self) -> Vec<u8> {
        self.to_be_bytes().into()
    }

    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        bytes.try_into().ok().map(Self::from_be_bytes)
    }
}

impl Key for Rank {
    fn to_bytes(self) -> Vec<u8> {
        self.0.to_be_bytes().into()
    }

    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        bytes.try_into().ok().map(u32::from_be_bytes).map(Self)
    }
}

// Nanoseconds in 64 bits reach from 1677 to 2262, so no token names a time that Postgres refuses.
impl Key for Stamp {
    fn to_bytes(self) -> Vec<u8> {
        let nanos = i64::try_from(self.0.unix_timestamp_nanos()).unwrap_or(i64::MAX);
        [self.1.as_bytes(), &nanos.to_bytes()[..]].concat()
    }

    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (id, nanos) = bytes.split_first_chunk()?;
        let time = OffsetDateTime::from_unix_timestamp_nanos(i64::from_bytes(nanos)?.into());
        Some((time.ok()?, Uuid::from_bytes(*id)))
    }
}
