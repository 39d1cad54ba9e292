//! A designer's files as they come and go. Nothing here touches the database.

pub(crate) mod archive;
pub(crate) mod path;
mod picture;
pub(crate) mod upload;
pub(crate) mod variant;
