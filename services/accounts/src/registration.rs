//! Making accounts and verifying their addresses.
//!
//! No public call here looks at whether an address has an owner. The outbox does, later.

use parlour_api::accounts::{RegisterRequest, Registration};
use parlour_platform::Caller;
use sqlx::PgConnection;
use time::OffsetDateTime;
use uuid::Uuid;

use crate::fields::{self, Password, username};
use crate::player::Player;
use crate::store::attempts::Attempt;
use crate::store::outbox::{self, Kind};
use crate::store::sign_ups::{self, Step};
use crate::store::{invitation_codes, players, revocations, site};
use crate::{Accounts, Error, Result, naming};

/// A registration whose fields have been checked.
pub struct NewRegistration {
    pub username: String,
    pub email: String,
    pub password: Password,
    pub language: &'static str,
}

impl NewRegistration {
    pub fn read(username: &str, email: &str, password: &str, language: &str) -> Result<Self> {
        Ok(Self {
            username: username::clean(username)?,
            email: fields::email(email)?,
            password: Password::chosen(password)?,
            language: fields::language(language)?,
        })
    }

    /// Stores `player` as this registration's unverified account.
    pub async fn register(
        &self,
        tx: &mut PgConnection,
        player: &mut Player,
        password_hash: String,
        now: OffsetDateTime,
    ) -> Result<()> {
        player.name.clone_from(&self.username);
        player.language = self.language.into();
        player.register(password_hash, self.email.clone(), now);
        players::save(tx, player).await?;
        Ok(sign_ups::note(tx, Step::Registration, now).await?)
    }
}

impl Accounts {
    pub async fn add_account(&self, guest: Option<&Caller>, form: &RegisterRequest) -> Result<()> {
        let registration =
            NewRegistration::read(&form.username, &form.email, &form.password, &form.language)?;
        username::refuse_reserved(&registration.username)?;
        if let Some(account) = self.registered_before(guest, &registration).await? {
            return self.correct_address(&account, &registration.email).await;
        }
        let mode = site::get(&self.database).await?.registration();
        if mode == Registration::Closed {
            return Err(Error::RegistrationClosed);
        }
        let hash = self.hasher.hash(&registration.password).await?;

        let (mut tx, mut player) = match guest {
            Some(guest) => self.lock_caller(guest).await?,
            None => (self.database.begin().await?, Player::guest(String::new(), self.now())),
        };
        if player.has_account() {
            return Err(Error::AlreadyRegistered);
        }
        if mode == Registration::ByInvitation
            && !invitation_codes::spend(&mut tx, &form.invitation_code, self.now()).await?
        {
            return Err(Error::BadInvitation);
        }
        registration.register(&mut tx, &mut player, hash, self.now()).await?;
        naming::refuse_held(&mut tx, &player, self.now()).await?;
        // Whoever shares the guest through a link has not shown that they know the password.
        if let Some(guest) = guest {
            revocations::end_other_sessions(&mut tx, guest).await?;
        }
        outbox::add_mail(&mut *tx, Kind::MailVerifyLink, Some(player.id), &registration.email)
            .await?;
        self.commit(tx).await
    }

    /// The unverified account with this username and password, if the caller can be its holder.
    async fn registered_before(
        &self,
        guest: Option<&Caller>,
        registration: &NewRegistration,
    ) -> Result<Option<Player>> {
        let holder = players::by_username(&self.database, &registration.username).await?;
        let could_be = |holder: Player| {
            holder.email.is_none() && guest.is_none_or(|guest| guest.id == holder.id)
        };
        if !holder.is_some_and(could_be) {
            return Ok(None);
        }
        match self.identify(&registration.username, &registration.password).await {
            Ok(holder) => Ok(Some(holder)),
            Err(Error::WrongLogin | Error::TooManyAttempts { .. }) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Gives an unverified account the address that was meant. With guests off it can't log in to
    /// change that, and it has used its invitation. The same address only means a lost reply.
    async fn correct_address(&self, account: &Player, address: &str) -> Result<()> {
        if account.pending_email.as_deref() == Some(address) {
            return Ok(());
        }
        Attempt::MailFor(account.id).spend(&self.database, self.now()).await?;
        let (mut tx, mut player) = self.lock(account.id).await?;
        if player.suspended_at.is_some() {
            return Err(Error::Suspended);
        }
        // It has been verified, or has another password, since that was checked.
        if player.stamp != account.stamp {
            return Err(Error::UsernameTaken);
        }
        player.set_pending_email(Some(address.to_owned()));
        players::save(&mut tx, &player).await?;
        outbox::add_mail(&mut *tx, Kind::MailVerifyLink, Some(player.id), address).await?;
        self.commit(tx).await
    }

    pub async fn resend_link(&self, caller: &Caller) -> Result<()> {
        Attempt::MailFor(caller.id).spend(&self.database, self.now()).await?;
        let (mut tx, player) = self.lock_caller(caller).await?;
        let address = player.pending_email.ok_or(Error::NothingToVerify)?;
        outbox::add_mail(&mut *tx, Kind::MailVerifyLink, Some(player.id), &address).await?;
        self.commit(tx).await
    }

    /// Asks for a link to be mailed, if the address turns out to have an account.
    pub async fn request_link(&self, kind: Kind, address: &str) -> Result<()> {
        let address = fields::email(address)?;
        Attempt::MailTo(kind, &address).spend(&self.database, self.now()).await?;
        outbox::add_mail(&self.database, kind, None, &address).await?;
        self.outbox.wake();
        Ok(())
    }

    pub async fn use_verify_link(&self, id: Uuid, stamp: u32) -> Result<()> {
        let mut tx = self.database.begin().await?;
        let mut player = lock_link(&mut tx, id, stamp).await?;
        verify(&mut tx, &mut player, self.now()).await.map_err(as_dead_link)?;
        self.commit(tx).await
    }
}

/// Locks a link's player, if the link is still good.
pub async fn lock_link(tx: &mut PgConnection, id: Uuid, stamp: u32) -> Result<Player> {
    let player = players::lock(tx, id).await?;
    player.filter(|player| player.stamp.unsigned_abs() == stamp).ok_or(Error::BadLink)
}

/// A link dies when another account verifies its address first.
pub fn as_dead_link(error: Error) -> Error {
    match error {
        Error::EmailTaken | Error::NothingToVerify => Error::BadLink,
        other => other,
    }
}

/// Makes a locked player's pending address the verified one.
pub async fn verify(tx: &mut PgConnection, player: &mut Player, now: OffsetDateTime) -> Result<()> {
    let address = player.pending_email.take().ok_or(Error::NothingToVerify)?;
    player.set_pending_email(None);
    match player.email.replace(address) {
        Some(former) => {
            outbox::add_mail(&mut *tx, Kind::MailEmailChanged, Some(player.id), &former).await?;
        }
        None => sign_ups::note(tx, Step::Verification, now).await?,
    }
    Ok(revocations::save_and_outdate(tx, player).await?)
}
