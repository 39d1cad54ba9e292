//! Logging in, and checking passwords.
//!
//! Attempts are checked and counted while the permit to hash is held, so sending many guesses at
//! once gains only as many as can be hashed at once.

use parlour_platform::{Caller, Merge, names};
use sqlx::{PgConnection, PgTransaction};
use uuid::Uuid;

use crate::fields::{self, Password, username};
use crate::player::Player;
use crate::sessions::SessionTokens;
use crate::store::attempts::Attempt;
use crate::store::updates::{self, Update};
use crate::store::{players, revocations, sessions};
use crate::{Accounts, Error, Result};

impl Accounts {
    /// If `visitor` is a guest, all that they have becomes the account's.
    pub async fn log_in(
        &self,
        login: &str,
        password: &str,
        visitor: Option<Uuid>,
    ) -> Result<SessionTokens> {
        let checked = self.identify(login, &Password::offered(password)).await?;
        let mut tx = self.database.begin().await?;
        let player = players::lock(&mut tx, checked.id).await?;
        let player = player.filter(|player| player.password_hash == checked.password_hash);
        self.admit(tx, player.ok_or(Error::WrongLogin)?, visitor).await
    }

    /// Opens a session for a locked player and commits. If `visitor` is a guest, all that they
    /// have becomes that player's.
    pub async fn admit(
        &self,
        mut tx: PgTransaction<'_>,
        player: Player,
        visitor: Option<Uuid>,
    ) -> Result<SessionTokens> {
        let merges = match visitor {
            Some(guest) => merge_guest(&mut tx, Merge { guest, account: player.id }).await?,
            None => Vec::new(),
        };
        let tokens = self.open_session(&mut tx, player).await?;
        self.commit(tx).await?;
        self.updates.deliver_now(merges).await;
        Ok(tokens)
    }

    /// The account with this username or address, and this password.
    ///
    /// An address may have an owner and a claimant. Both are always tried, there or not, so that
    /// neither the answer nor its delay tells a claimant whether there is an owner.
    pub async fn identify(&self, login: &str, password: &Password) -> Result<Player> {
        let db = &self.database;
        let permit = self.hasher.permit().await?;
        let (key, candidates) = match (fields::email(login), names::clean(login)) {
            (Ok(email), _) => {
                let owner = players::owner_of(db, &email).await?;
                let claimant = players::claimant_of(db, &email).await?;
                (email, vec![owner, claimant])
            }
            (_, Ok(name)) => (username::fold(&name), vec![players::by_username(db, &name).await?]),
            _ => return Err(Error::WrongLogin),
        };
        let attempt = Attempt::Login(&key);
        attempt.check(db, self.now()).await?;

        let mut found = None;
        for (rank, candidate) in candidates.into_iter().enumerate() {
            let hash = candidate.as_ref().and_then(|player| player.password_hash.as_deref());
            if permit.verify(password, hash).await? && found.is_none() {
                found = candidate.map(|player| (rank, player));
            }
        }
        // A claimant's own password is a guess at the owner's too, so it counts as a wrong one.
        match found {
            Some((0, _)) => attempt.forget(db).await?,
            _ => attempt.count(db, self.now()).await?,
        }
        found.map(|(_, player)| player).ok_or(Error::WrongLogin)
    }

    /// The caller's row, if they are a guest or `password` is theirs.
    pub async fn confirm_password(&self, caller: &Caller, password: &str) -> Result<Player> {
        let db = &self.database;
        let player = players::get(db, caller.id).await?.ok_or(Error::NoSession)?;
        let Some(hash) = &player.password_hash else { return Ok(player) };
        let (permit, attempt) = (self.hasher.permit().await?, Attempt::Password(caller.id));
        attempt.check(db, self.now()).await?;
        if !permit.verify(&Password::offered(password), Some(hash)).await? {
            attempt.count(db, self.now()).await?;
            return Err(Error::WrongPassword);
        }
        attempt.forget(db).await?;
        Ok(player)
    }

    /// Begins a change to the caller. A token that this replica does not yet know to be revoked
    /// gets no further than here.
    pub async fn lock_caller(&self, caller: &Caller) -> Result<(PgTransaction<'static>, Player)> {
        let mut tx = self.database.begin().await?;
        let player = players::lock(&mut tx, caller.id).await?.ok_or(Error::NoSession)?;
        let open = sessions::of_player(&mut *tx, caller.id).await?;
        if !open.iter().any(|session| session.id == caller.session) {
            return Err(Error::NoSession);
        }
        if player.suspended_at.is_some() {
            return Err(Error::Suspended);
        }
        Ok((tx, player))
    }

    /// Begins a change that the password of `confirmed` allows, if it is still the password.
    pub async fn lock_confirmed(
        &self,
        caller: &Caller,
        confirmed: &Player,
    ) -> Result<(PgTransaction<'static>, Player)> {
        let (tx, player) = self.lock_caller(caller).await?;
        let is_same = player.password_hash == confirmed.password_hash;
        is_same.then_some((tx, player)).ok_or(Error::WrongPassword)
    }
}

/// Ends a guest, and gives the updates that move their things. Anybody else is left as they are.
async fn merge_guest(tx: &mut PgConnection, merge: Merge) -> sqlx::Result<Vec<Update>> {
    let Some(mut guest) = players::lock_guest(tx, merge.guest).await? else {
        return Ok(Vec::new());
    };
    // Revoking would close the guest's socket, on which the answer may have to go.
    revocations::save_and_outdate(tx, &mut guest).await?;
    players::delete(tx, guest.id).await?;
    updates::add_merge(tx, merge).await
}
