//! The service's SQL.

pub(crate) mod challenges;
pub(crate) mod invitations;
pub(crate) mod lock;
mod merge;
pub(crate) mod places;
mod reconcile;
pub(crate) mod records;

/// What became of a question to one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub(crate) enum Answer {
    Pending,
    Accepted,
    Declined,
    Unanswered,
    Withdrawn,
}
