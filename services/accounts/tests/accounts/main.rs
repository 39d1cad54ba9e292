//! The accounts service on a real Postgres, through its generated clients.
#![allow(clippy::unwrap_used)]

mod admin;
mod api_tokens;
mod calls;
mod credentials;
mod designers;
mod device_links;
mod first_admin;
mod guests;
mod keys;
mod leaving;
mod login;
mod merging;
mod names;
mod registration;
mod replica;
mod revocation;
mod sessions;
mod site_settings;
mod table;
mod updates;
mod usernames;
