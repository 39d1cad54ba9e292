//! Usernames, which are names that no other account's can be taken for.

use parlour_platform::names;
pub use parlour_platform::names::{fold, skeletons};

use crate::{Error, Result};

/// Whoever runs the site, and what the web app calls someone who has left, in each language.
const RESERVED: [&str; 7] = [
    "admin",
    "administrator",
    "Deleted player",
    "Gelöschte Person",
    "Gelöschtes Konto",
    "Usunięty gracz",
    "Usunięte konto",
];

/// Whether it looks like a name that only an operator or an admin may give.
pub fn is_reserved(name: &str) -> bool {
    RESERVED.iter().any(|reserved| names::look_alike(reserved, name))
}

pub fn refuse_reserved(name: &str) -> Result<()> {
    if is_reserved(name) { Err(Error::UsernameTaken) } else { Ok(()) }
}

/// A name that can't be mistaken for an email address.
pub fn clean(text: &str) -> Result<String> {
    let name = names::clean(text)?;
    if fold(&name).contains('@') { Err(Error::AtInUsername) } else { Ok(name) }
}
