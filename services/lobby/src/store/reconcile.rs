//! Taking and releasing the lobby's lock. Whatever was done under it, releasing it brings the
//! challenges in line, so no caller has to think of the consequences.

use sqlx::PgPool;
use time::{Duration, OffsetDateTime};
use uuid::Uuid;

use super::challenges::State;
use super::lock::{Changes, LobbyLock};
use crate::error::Result;

/// How long the lobby tries to open a room that everyone has agreed to.
const SEATING_TIME: Duration = Duration::seconds(60);

impl LobbyLock {
    pub(crate) async fn acquire(database: &PgPool, now: OffsetDateTime) -> Result<Self> {
        let mut lock = Self::begin(database, now).await?;
        lock.expire_challenges().await?;
        Ok(lock)
    }

    pub(crate) async fn release(mut self) -> Result<Changes> {
        self.cancel_impossible().await?;
        self.accept_for_quick_players().await?;
        while self.agree_on_oldest().await? {
            self.cancel_impossible().await?;
        }
        self.commit().await
    }

    async fn expire_challenges(&mut self) -> Result<()> {
        let query = "select id, state from lobby.challenges
                     where ended_at is null and expires_at <= $1";
        let query = sqlx::query_as(query).bind(self.now);
        for (id, state) in query.fetch_all(self.connection()).await? {
            let state: State = state;
            let end = if state == State::Open { State::Expired } else { State::Failed };
            self.end_challenge(id, end).await?;
        }
        Ok(())
    }

    /// An agreed challenge is left alone, because its room may be opening at this moment.
    async fn cancel_impossible(&mut self) -> Result<()> {
        let query = sqlx::query_scalar(
            "select distinct c.id from lobby.challenges c
             join lobby.parties p on p.challenge_id = c.id join lobby.stays s on s.id = p.stay_id
             where c.ended_at is null and case c.state
                 when 'open' then s.id not in (select id from lobby.free_stays)
                 when 'delayed' then s.ended_at is not null end",
        );
        for id in query.fetch_all(self.connection()).await? {
            self.end_challenge(id, State::Cancelled).await?;
        }
        Ok(())
    }

    async fn accept_for_quick_players(&mut self) -> Result<()> {
        let query = sqlx::query_scalar::<_, Uuid>(
            "update lobby.parties p set answer = 'accepted' from lobby.stays s
             where s.id = p.stay_id and p.answer = 'pending'
               and s.ended_at is null and s.quick and (not s.away or s.kept_until is not null)
             returning challenge_id",
        );
        let accepted = query.fetch_all(self.connection()).await?;
        self.changed_challenges.extend(accepted);
        Ok(())
    }

    /// One at a time, since each agreement takes its players out of every other challenge.
    async fn agree_on_oldest(&mut self) -> Result<bool> {
        let query = sqlx::query_scalar::<_, Uuid>(
            "update lobby.challenges set state = 'agreed', expires_at = $1 where id = (
                 select id from lobby.challenges c
                 where ended_at is null and state = 'open' and seats = (
                     select count(*) from lobby.parties
                     where challenge_id = c.id and answer = 'accepted')
                 order by created_at limit 1)
             returning id",
        );
        let agreed = query.bind(self.now + SEATING_TIME).fetch_optional(self.connection()).await?;
        self.changed_challenges.extend(agreed);
        self.places_changed |= agreed.is_some();
        Ok(agreed.is_some())
    }
}
