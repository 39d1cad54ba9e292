//! A guest or an account, as a plain value.

use parlour_platform::{Caller, Standing, secret};
use time::OffsetDateTime;
use uuid::Uuid;

/// A row of `accounts.players`, which explains the fields.
#[derive(Clone, sqlx::FromRow)]
pub struct Player {
    pub id: Uuid,
    pub name: String,
    pub password_hash: Option<String>,
    pub email: Option<String>,
    pub pending_email: Option<String>,
    pub language: String,
    pub is_admin: bool,
    pub is_designer: bool,
    pub is_bot: bool,
    pub generation: i32,
    pub stamp: i32,
    pub created_at: OffsetDateTime,
    pub registered_at: Option<OffsetDateTime>,
    pub suspended_at: Option<OffsetDateTime>,
    pub suspension_reason: String,
}

impl Player {
    pub fn guest(name: String, now: OffsetDateTime) -> Self {
        Self {
            id: secret::random_id(),
            name,
            password_hash: None,
            email: None,
            pending_email: None,
            language: "en".into(),
            is_admin: false,
            is_designer: false,
            is_bot: false,
            generation: 0,
            stamp: 0,
            created_at: now,
            registered_at: None,
            suspended_at: None,
            suspension_reason: String::new(),
        }
    }

    pub fn has_account(&self) -> bool {
        self.password_hash.is_some()
    }

    pub fn standing(&self) -> Standing {
        match (&self.email, self.is_admin) {
            (None, _) => Standing::Guest,
            (Some(_), false) => Standing::Member,
            (Some(_), true) => Standing::Admin,
        }
    }

    /// What an access token of this session says of the player.
    pub fn caller(&self, session: Uuid) -> Caller {
        Caller {
            id: self.id,
            name: self.name.clone(),
            standing: self.standing(),
            session,
            generation: self.generation.unsigned_abs(),
            is_bot: self.is_bot,
            has_designer_role: self.is_designer || self.is_admin,
            scopes: None,
        }
    }

    /// Makes a guest an unverified account.
    pub fn register(&mut self, password_hash: String, email: String, now: OffsetDateTime) {
        self.password_hash = Some(password_hash);
        self.registered_at = Some(now);
        self.set_pending_email(Some(email));
    }

    /// Also ends the links mailed so far.
    pub fn set_pending_email(&mut self, email: Option<String>) {
        self.pending_email = email;
        self.stamp += 1;
    }

    /// Also ends the links mailed so far, and calls off a change of address, which whoever knew
    /// the old password may have begun.
    pub fn set_password(&mut self, hash: String) {
        self.password_hash = Some(hash);
        let first_address = self.pending_email.take().filter(|_| self.email.is_none());
        self.set_pending_email(first_address);
    }
}
