//! Opening, refreshing and ending sessions.

use std::time::Duration;

use parlour_platform::auth::REVOCATION_MEMORY;
use parlour_platform::{Caller, Standing, secret};
use sqlx::{PgConnection, PgTransaction};
use uuid::Uuid;

use crate::player::Player;
use crate::refresh_token::RefreshToken;
use crate::store::sessions::{self, Session};
use crate::store::sign_ups::{self, Step};
use crate::store::{players, revocations, site};
use crate::{Accounts, Error, Result, guest_names, naming};

pub const ACCESS_TOKEN_LIFETIME: Duration = Duration::from_mins(15);
const _: () = assert!(ACCESS_TOKEN_LIFETIME.as_secs() < REVOCATION_MEMORY.as_secs());

/// An account's session ends when it has not been used for this long.
pub const SESSION_LIFETIME: Duration = Duration::from_hours(90 * 24);

/// A guest is lost with their last session. With no clock, a match waits 90 days for their
/// opponent's move and then 90 days for theirs.
pub const GUEST_SESSION_LIFETIME: Duration = Duration::from_hours(200 * 24);

/// How long a replaced refresh token still works, for a second tab or after a lost reply.
const GRACE: Duration = Duration::from_mins(1);

/// Logging in once more ends the session that has gone unused for longest.
const MAX_SESSIONS: usize = 50;

/// What the holder of a session is given.
pub struct SessionTokens {
    pub player: Player,
    pub access_token: String,
    pub refresh_token: String,
}

impl Accounts {
    pub async fn add_guest(&self, name: &str) -> Result<SessionTokens> {
        let wanted = if name.trim().is_empty() { guest_names::random() } else { name.to_owned() };
        let mut guest = Player::guest(wanted, self.now());
        let mut tx = self.database.begin().await?;
        guest.name = naming::free_name(&mut tx, guest.id, &guest.name, self.now()).await?;
        players::save(&mut tx, &guest).await?;
        sign_ups::note(&mut tx, Step::Guest, self.now()).await?;
        let tokens = self.open_session(&mut tx, guest).await?;
        tx.commit().await?;
        Ok(tokens)
    }

    pub async fn open_session(
        &self,
        tx: &mut PgConnection,
        player: Player,
    ) -> Result<SessionTokens> {
        check_may_log_in(tx, &player).await?;
        for old in sessions::of_player(&mut *tx, player.id).await?.iter().skip(MAX_SESSIONS - 1) {
            revocations::end_session(tx, player.id, old.id).await?;
        }
        let token = RefreshToken::random();
        let session = Session {
            id: secret::random_id(),
            player_id: player.id,
            family_digest: token.family_digest(),
            token_digest: token.digest(),
            previous_digest: None,
            salt: Uuid::nil(),
            created_at: self.now(),
            rotated_at: self.now(),
        };
        sessions::save(tx, &session).await?;
        Ok(self.tokens(player, session.id, token))
    }

    pub async fn refresh(&self, mut token: RefreshToken) -> Result<SessionTokens> {
        let (mut tx, mut player, mut session) = self.lock_session(&token).await?;
        check_may_log_in(&mut tx, &player).await?;
        // During the grace nothing rotates, so that every tab ends up with the same token.
        if !self.is_in_grace(&session) {
            // A guest's token stays. Safari installs an app with a copy of its cookie, and a guest
            // whose copy went stale would have no password to come back with.
            session.previous_digest = player.has_account().then_some(session.token_digest);
            if player.has_account() {
                session.salt = secret::random_id();
                session.token_digest = token.successor(session.salt).digest();
            }
            session.rotated_at = self.now();
            sessions::save(&mut tx, &session).await?;
        }
        if naming::give_way(&mut tx, &mut player, self.now()).await? {
            self.commit(tx).await?;
        } else {
            tx.commit().await?;
        }
        if token.digest() != session.token_digest {
            token = token.successor(session.salt);
        }
        Ok(self.tokens(player, session.id, token))
    }

    /// Whose session a refresh token is good for, if anybody's.
    pub async fn holder_of(&self, token: &RefreshToken) -> Result<Option<Uuid>> {
        match self.lock_session(token).await {
            Ok((_, player, _)) => Ok(Some(player.id)),
            Err(Error::NoSession) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Ends the session of a refresh token. One that has ended already is no fault.
    pub async fn log_out_token(&self, token: RefreshToken, everywhere: bool) -> Result<()> {
        match self.lock_session(&token).await {
            Ok((tx, player, session)) => self.log_out(tx, player, session.id, everywhere).await,
            Err(Error::NoSession) if !everywhere => Ok(()),
            Err(error) => Err(error),
        }
    }

    pub async fn log_out_caller(&self, caller: &Caller, everywhere: bool) -> Result<()> {
        let (tx, player) = self.lock(caller.id).await?;
        self.log_out(tx, player, caller.session, everywhere).await
    }

    async fn log_out(
        &self,
        mut tx: PgTransaction<'_>,
        mut player: Player,
        session: Uuid,
        everywhere: bool,
    ) -> Result<()> {
        if everywhere {
            sessions::delete_all(&mut tx, player.id).await?;
            revocations::end_api_tokens(&mut tx, player.id).await?;
            revocations::save_and_revoke(&mut tx, &mut player).await?;
        } else {
            revocations::end_session(&mut tx, player.id, session).await?;
        }
        self.commit(tx).await
    }

    /// Locks the session that a token is good for. If it was replaced before the grace, two
    /// parties hold the session and one is a thief, so it ends. A guest's goes on, since ending it
    /// would erase the guest.
    async fn lock_session(
        &self,
        token: &RefreshToken,
    ) -> Result<(PgTransaction<'static>, Player, Session)> {
        let mut tx = self.database.begin().await?;
        let family = token.family_digest();
        let id = sessions::by_family(&mut tx, family).await?.ok_or(Error::NoSession)?.player_id;
        let player = players::lock(&mut tx, id).await?.ok_or(Error::NoSession)?;
        // It may have changed while this call waited for the lock.
        let session = sessions::by_family(&mut tx, family).await?.ok_or(Error::NoSession)?;

        let is_current = session.token_digest == token.digest();
        let is_previous = session.previous_digest == Some(token.digest());
        let lifetime = if player.has_account() { SESSION_LIFETIME } else { GUEST_SESSION_LIFETIME };
        let is_alive = self.now() < session.rotated_at + lifetime;
        if is_alive && (is_current || is_previous && self.is_in_grace(&session)) {
            return Ok((tx, player, session));
        }
        if !is_alive || player.has_account() {
            self.log_out(tx, player, session.id, false).await?;
        }
        Err(Error::NoSession)
    }

    fn is_in_grace(&self, session: &Session) -> bool {
        session.previous_digest.is_some() && self.now() < session.rotated_at + GRACE
    }

    fn tokens(&self, player: Player, session: Uuid, token: RefreshToken) -> SessionTokens {
        SessionTokens {
            access_token: self.access_token(&player, session),
            refresh_token: token.0,
            player,
        }
    }

    pub fn access_token(&self, player: &Player, session: Uuid) -> String {
        self.signer.sign(&player.caller(session), ACCESS_TOKEN_LIFETIME)
    }
}

/// Refuses a player who may have no token at present. Their sessions wait for better times.
async fn check_may_log_in(tx: &mut PgConnection, player: &Player) -> Result<()> {
    if player.suspended_at.is_some() {
        return Err(Error::Suspended);
    }
    if player.standing() == Standing::Guest && !site::get(tx).await?.guests_allowed {
        return Err(if player.has_account() { Error::NotVerified } else { Error::GuestsOff });
    }
    Ok(())
}
