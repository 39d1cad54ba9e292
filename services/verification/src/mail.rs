//! A mail as the outbox keeps it: worded, but not yet laid out.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

#[derive(Clone, sqlx::FromRow)]
pub struct Mail {
    pub id: Uuid,
    pub player_id: Uuid,
    pub author_id: Option<Uuid>,
    pub address: String,
    pub subject: String,
    #[sqlx(json)]
    pub body: Body,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Body {
    pub language: String,
    pub paragraphs: Vec<String>,
    pub action: Option<Link>,
    /// If present, a fresh token for it is added to the action's path as the mail leaves.
    pub proof: Option<Proof>,
    pub unsubscribe: Option<Link>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Link {
    pub label: String,
    /// What follows the site's address.
    pub path: String,
}

/// What using a link shows: that the reader got this account's mail while it had this stamp.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Proof {
    pub purpose: Purpose,
    pub stamp: u32,
}

#[derive(Clone, Copy, Serialize, Deserialize, sqlx::Type)]
#[serde(rename_all = "snake_case")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum Purpose {
    Verify,
    Reset,
}

impl Purpose {
    /// The page that takes the token.
    pub fn path(self) -> &'static str {
        match self {
            Self::Verify => "/verify",
            Self::Reset => "/reset",
        }
    }

    /// The mails' wording repeats these.
    pub fn lifetime(self) -> Duration {
        match self {
            Self::Verify => Duration::from_hours(24),
            Self::Reset => Duration::from_hours(1),
        }
    }
}
