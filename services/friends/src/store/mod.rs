//! The service's SQL.

pub(crate) mod blocks;
pub(crate) mod pair;
pub(crate) mod presence;
pub(crate) mod relations;

pub(crate) type Result<T> = std::result::Result<T, crate::error::Error>;
