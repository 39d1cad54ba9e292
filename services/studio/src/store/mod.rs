//! The service's SQL, one module for each kind of row.

pub(crate) mod files;
pub(crate) mod games;
pub(crate) mod notes;
pub(crate) mod players;
pub(crate) mod reports;
pub(crate) mod versions;
