//! Names that are known only at run time, for the descriptions that hold `&'static str`.
//!
//! Each distinct value is kept once and for good, so intern a game's few names, never its data.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

/// The one lasting copy of `text`.
///
/// ```
/// use parlour_engine::intern;
///
/// assert!(std::ptr::eq(intern(&"race".to_uppercase()), intern("RACE")));
/// ```
pub fn intern(text: &str) -> &'static str {
    static TEXTS: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    keep(&TEXTS, text)
}

/// The one lasting copy of a list of names, such as a key's choices.
pub fn intern_all(texts: impl IntoIterator<Item = impl AsRef<str>>) -> &'static [&'static str] {
    static LISTS: Mutex<BTreeSet<&[&str]>> = Mutex::new(BTreeSet::new());
    keep(&LISTS, &texts.into_iter().map(|text| intern(text.as_ref())).collect::<Vec<_>>())
}

fn keep<T: Ord + ?Sized>(kept: &Mutex<BTreeSet<&'static T>>, value: &T) -> &'static T
where
    Box<T>: for<'a> From<&'a T>,
{
    let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
    kept.get(value).copied().unwrap_or_else(|| {
        let lasting: &T = Box::leak(value.into());
        kept.insert(lasting);
        lasting
    })
}
