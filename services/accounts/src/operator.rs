//! What an operator does straight in the database, whether or not the service runs.

use parlour_platform::names;
use sqlx::PgPool;
use time::OffsetDateTime;

use crate::hasher::Hasher;
use crate::player::Player;
use crate::registration::{self, NewRegistration};
use crate::store::{players, revocations, updates};
use crate::{Error, Result};

/// An account that has been checked, but not yet made.
pub struct NewAccount(NewRegistration);

impl NewAccount {
    /// Checks the fields as `Register` does.
    pub fn check(username: &str, email: &str, password: &str) -> Result<Self> {
        NewRegistration::read(username, email, password, "").map(Self)
    }

    /// Makes the account, verified, whatever the site's settings. It sends no mail.
    pub async fn create(&self, db: &PgPool, is_admin: bool, now: OffsetDateTime) -> Result<()> {
        let hash = Hasher::new().hash(&self.0.password).await?;
        let mut player = Player::guest(String::new(), now);
        let mut tx = db.begin().await?;
        self.0.register(&mut tx, &mut player, hash, now).await?;
        player.is_admin = is_admin;
        registration::verify(&mut tx, &mut player, now).await?;
        updates::discard(&mut tx, player.id).await?;
        Ok(tx.commit().await?)
    }
}

/// Gives a verified account the admin's role or takes it away, and returns its username.
pub async fn set_admin(db: &PgPool, username: &str, is_admin: bool) -> Result<String> {
    let found = players::by_username(db, &names::clean(username)?).await?;
    let id = found.ok_or(Error::PlayerNotFound)?.id;
    let mut tx = db.begin().await?;
    let mut player = players::lock(&mut tx, id).await?.ok_or(Error::PlayerNotFound)?;
    if is_admin && player.email.is_none() {
        return Err(Error::NotVerified);
    }
    player.is_admin = is_admin;
    revocations::save_and_outdate(&mut tx, &mut player).await?;
    tx.commit().await?;
    Ok(player.name)
}
