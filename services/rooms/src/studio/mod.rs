//! Games from the studio: this service's copies of their versions, and who may see and play them.

mod access;
mod copies;
pub(crate) mod unlisting;

pub(crate) use self::access::StudioAccess;
pub(crate) use self::copies::Copies;
