//! Changing an account's password or address.

use parlour_platform::Caller;
use sqlx::PgConnection;
use uuid::Uuid;

use crate::fields::{self, Password, username};
use crate::player::Player;
use crate::registration::{as_dead_link, lock_link, verify};
use crate::store::attempts::Attempt;
use crate::store::outbox::{self, Kind};
use crate::store::{players, revocations, sessions};
use crate::{Accounts, Error, Result};

impl Accounts {
    pub async fn set_password(&self, caller: &Caller, old: &str, new: &str) -> Result<()> {
        let new = Password::chosen(new)?;
        let confirmed = self.confirm_account(caller, old).await?;
        let hash = self.hasher.hash(&new).await?;

        let (mut tx, mut player) = self.lock_confirmed(caller, &confirmed).await?;
        player.set_password(hash);
        players::save(&mut tx, &player).await?;
        revocations::end_other_sessions(&mut tx, caller).await?;
        revocations::end_api_tokens(&mut tx, player.id).await?;
        notify_of_new_password(&mut tx, &player).await?;
        self.commit(tx).await
    }

    /// The link proves the address too, so whoever owns it can take over an account that someone
    /// else registered with it.
    pub async fn use_reset_link(&self, id: Uuid, stamp: u32, password: &str) -> Result<()> {
        let hash = self.hasher.hash(&Password::chosen(password)?).await?;
        let mut tx = self.database.begin().await?;
        let mut player = lock_link(&mut tx, id, stamp).await?;
        player.set_password(hash);
        if player.email.is_none() {
            verify(&mut tx, &mut player, self.now()).await.map_err(as_dead_link)?;
        }
        sessions::delete_all(&mut tx, id).await?;
        revocations::end_api_tokens(&mut tx, id).await?;
        revocations::save_and_revoke(&mut tx, &mut player).await?;
        for login in player.email.iter().chain([&username::fold(&player.name)]) {
            Attempt::Login(login).forget(&mut *tx).await?;
        }
        notify_of_new_password(&mut tx, &player).await?;
        self.commit(tx).await
    }

    pub async fn request_email(&self, caller: &Caller, password: &str, email: &str) -> Result<()> {
        let email = fields::email(email)?;
        let confirmed = self.confirm_account(caller, password).await?;
        Attempt::MailFor(caller.id).spend(&self.database, self.now()).await?;

        let (mut tx, mut player) = self.lock_confirmed(caller, &confirmed).await?;
        player.set_pending_email(Some(email).filter(|email| player.email.as_ref() != Some(email)));
        players::save(&mut tx, &player).await?;
        if let Some(email) = &player.pending_email {
            outbox::add_mail(&mut *tx, Kind::MailVerifyLink, Some(player.id), email).await?;
        }
        self.commit(tx).await
    }

    async fn confirm_account(&self, caller: &Caller, password: &str) -> Result<Player> {
        let player = self.confirm_password(caller, password).await?;
        Some(player).filter(Player::has_account).ok_or(Error::NotRegistered)
    }
}

/// An unverified account gets a fresh link instead, since the new password has ended the last.
async fn notify_of_new_password(tx: &mut PgConnection, player: &Player) -> sqlx::Result<()> {
    let (kind, address) = match (&player.email, &player.pending_email) {
        (Some(verified), _) => (Kind::MailPasswordChanged, verified),
        (None, Some(pending)) => (Kind::MailVerifyLink, pending),
        (None, None) => return Ok(()),
    };
    outbox::add_mail(tx, kind, Some(player.id), address).await
}
