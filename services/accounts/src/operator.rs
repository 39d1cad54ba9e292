//! What an operator does straight in the database, whether or not the service runs.

use parlour_platform::{names, secret};
use sqlx::PgPool;
use time::{Duration, OffsetDateTime};

use crate::hasher::Hasher;
use crate::player::Player;
use crate::registration::{self, NewRegistration};
pub use crate::roles::Role;
use crate::store::{players, setup_link, updates};
use crate::{Error, Result, roles};

const SETUP_LINK_LIFETIME: Duration = Duration::hours(24);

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
        if is_admin {
            setup_link::delete(&mut *tx).await?;
        }
        self.0.register(&mut tx, &mut player, hash, now).await?;
        player.is_admin = is_admin;
        registration::verify(&mut tx, &mut player, now).await?;
        updates::discard(&mut tx, player.id).await?;
        Ok(tx.commit().await?)
    }
}

/// Gives a verified account a role or takes it away, and returns its username.
pub async fn set_role(db: &PgPool, username: &str, role: Role, held: bool) -> Result<String> {
    let found = players::by_username(db, &names::clean(username)?).await?;
    let id = found.ok_or(Error::PlayerNotFound)?.id;
    let mut tx = db.begin().await?;
    if role == Role::Admin && held {
        setup_link::delete(&mut *tx).await?;
    }
    let mut player = players::lock(&mut tx, id).await?.ok_or(Error::PlayerNotFound)?;
    roles::set(&mut tx, &mut player, role, held).await?;
    tx.commit().await?;
    Ok(player.name)
}

/// While the site has no admin, the token of a link that makes one. Any earlier link stops working.
pub async fn new_setup_token(db: &PgPool, now: OffsetDateTime) -> Result<Option<String>> {
    let token = secret::random_token();
    Ok(setup_link::replace(db, &token, now + SETUP_LINK_LIFETIME).await?.then_some(token))
}
