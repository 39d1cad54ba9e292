//! Every query on the `accounts` schema.
//!
//! Rows are stamped and expire by the service's clock. Revocations and the outbox go by Postgres's,
//! since they race with tokens and outages, which take real time.

pub mod api_tokens;
pub mod attempts;
pub mod device_links;
pub mod former_names;
pub mod invitation_codes;
pub mod keys;
pub mod outbox;
pub mod players;
pub mod revocations;
pub mod sessions;
pub mod setup_link;
pub mod sign_ups;
pub mod site;
pub mod updates;
