//! Challenges and their parties.

use parlour_platform::secret;
use sqlx::types::Json;
use sqlx::{PgExecutor, PgPool};
use time::{Duration, OffsetDateTime};
use uuid::Uuid;

use super::Answer;
use super::lock::LobbyLock;
use super::places::{Place, Queue};
use crate::error::{Error, Result};

/// How long people have to answer.
pub(crate) const ANSWER_TIME: Duration = Duration::seconds(60);
/// How long its parties still see a challenge that is over.
const SHOWN_FOR: Duration = Duration::seconds(60);
const MAX_SHOWN: i64 = 50;
const MAX_PER_MINUTE: i64 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub(crate) enum State {
    Open,
    Agreed,
    Delayed,
    Seated,
    Declined,
    Cancelled,
    Expired,
    Failed,
}

impl State {
    pub(crate) fn awaits_room(self) -> bool {
        matches!(self, Self::Agreed | Self::Delayed)
    }
}

#[derive(Clone, Debug, sqlx::FromRow)]
pub(crate) struct Challenge {
    pub(crate) id: Uuid,
    pub(crate) challenger_id: Option<Uuid>,
    #[sqlx(flatten)]
    pub(crate) queue: Queue,
    pub(crate) state: State,
    pub(crate) expires_at: OffsetDateTime,
    pub(crate) room_code: Option<String>,
    /// By seat, as are the answers.
    pub(crate) players: Vec<Uuid>,
    pub(crate) answers: Vec<Answer>,
}

/// A query for whole challenges, which are `c` in the rest of it.
macro_rules! select_challenges {
    ($rest:literal) => {
        sqlx::query_as::<_, Challenge>(concat!(
            "select * from lobby.challenges c, lateral (
                 select array_agg(player_id order by seat) as players,
                        array_agg(answer::text order by seat) as answers
                 from lobby.parties where challenge_id = c.id) parties ",
            $rest
        ))
    };
}

/// A challenge in which `player` is a party.
pub(crate) async fn get(
    database: impl PgExecutor<'_>,
    id: Uuid,
    player: Uuid,
) -> Result<Challenge> {
    let query = select_challenges!("where c.id = $1 and $2 = any(players)").bind(id).bind(player);
    query.fetch_optional(database).await?.ok_or(Error::NotFound("challenge"))
}

/// Every challenge that is not over, the oldest first.
pub(crate) async fn live(database: &PgPool) -> Result<Vec<Challenge>> {
    Ok(select_challenges!("where ended_at is null order by created_at").fetch_all(database).await?)
}

/// What a player is shown, the newest first.
pub(crate) async fn of(
    database: impl PgExecutor<'_>,
    player: Uuid,
    now: OffsetDateTime,
) -> Result<Vec<Challenge>> {
    let query = select_challenges!(
        "where c.id in (select challenge_id from lobby.parties where player_id = $1)
           and (ended_at is null or ended_at > $2)
         order by created_at desc, c.id limit $3"
    );
    Ok(query.bind(player).bind(now - SHOWN_FOR).bind(MAX_SHOWN).fetch_all(database).await?)
}

impl LobbyLock {
    pub(crate) async fn challenge(&mut self, id: Uuid, player: Uuid) -> Result<Challenge> {
        get(self.connection(), id, player).await
    }

    pub(crate) async fn challenges_of(&mut self, player: Uuid) -> Result<Vec<Challenge>> {
        let now = self.now;
        of(self.connection(), player, now).await
    }

    /// Refuses a player who has a challenge open, or sends them too fast.
    pub(crate) async fn check_challenge_limits(&mut self, challenger: Uuid) -> Result<()> {
        let query = sqlx::query_as(
            "select count(*), count(*) filter (where state = 'open'), min(created_at)
             from lobby.challenges where challenger_id = $1 and created_at > $2",
        );
        let query = query.bind(challenger).bind(self.now - ANSWER_TIME);
        match query.fetch_one(self.connection()).await? {
            (_, 1_i64.., _) => Err(Error::AlreadyChallenging),
            (MAX_PER_MINUTE.., _, Some::<OffsetDateTime>(oldest)) => {
                let wait = oldest + ANSWER_TIME - self.now;
                Err(Error::TooMany { limit: MAX_PER_MINUTE, what: "challenges a minute", wait })
            }
            _ => Ok(()),
        }
    }

    /// Proposes a match among `places`, whose seats are drawn by lot.
    pub(crate) async fn propose(
        &mut self,
        challenger: Option<Uuid>,
        queue: &Queue,
        places: &[Place],
    ) -> Result<Uuid> {
        let id = secret::random_id();
        let query = sqlx::query(
            "with challenge as (
                 insert into lobby.challenges
                     (id, challenger_id, game, seats, variant, state, created_at, expires_at, pace)
                 values ($1, $2, $3, $4, $5, 'open', $6, $7, $9))
             insert into lobby.parties
             select $1, row_number() over (order by random()) - 1, player_id, id,
                    case when player_id = $2 then 'accepted' else 'pending' end
             from lobby.stays where id = any($8)",
        );
        let query = query.bind(id).bind(challenger);
        let query = query.bind(&queue.game).bind(queue.seats).bind(&queue.variant);
        let place_ids: Vec<i64> = places.iter().map(|place| place.id).collect();
        let query = query.bind(self.now).bind(self.now + ANSWER_TIME).bind(place_ids);
        query.bind(Json(queue.pace)).execute(self.connection()).await?;
        self.changed_challenges.insert(id);
        Ok(id)
    }

    pub(crate) async fn answer(&mut self, id: Uuid, player: Uuid, answer: Answer) -> Result<()> {
        let query =
            "update lobby.parties set answer = $3 where challenge_id = $1 and player_id = $2";
        sqlx::query(query).bind(id).bind(player).bind(answer).execute(self.connection()).await?;
        self.changed_challenges.insert(id);
        Ok(())
    }

    pub(crate) async fn delay_challenge(&mut self, id: Uuid) -> Result<()> {
        let query =
            "update lobby.challenges set state = 'delayed' where id = $1 and state = 'agreed'";
        if sqlx::query(query).bind(id).execute(self.connection()).await?.rows_affected() > 0 {
            self.changed_challenges.insert(id);
        }
        Ok(())
    }

    /// Ends a challenge unless it is over already, and says whether it did.
    pub(crate) async fn end_challenge(&mut self, id: Uuid, state: State) -> Result<bool> {
        let silence = if state == State::Expired { Answer::Unanswered } else { Answer::Withdrawn };
        let query = sqlx::query(
            "with silent as (update lobby.parties set answer = $4
                             where challenge_id = $1 and answer = 'pending')
             update lobby.challenges set state = $2, ended_at = least($3, expires_at)
             where id = $1 and ended_at is null",
        );
        let query = query.bind(id).bind(state).bind(self.now).bind(silence);
        let ended = query.execute(self.connection()).await?.rows_affected() > 0;
        if ended {
            self.changed_challenges.insert(id);
            self.places_changed = true;
        }
        Ok(ended)
    }

    /// Ends a challenge with its room, and its players' places as matched.
    pub(crate) async fn seat(&mut self, id: Uuid, room_code: &str) -> Result<()> {
        if self.end_challenge(id, State::Seated).await? {
            let query = sqlx::query(
                "with room as (update lobby.challenges set room_code = $2 where id = $1)
                 update lobby.stays set ended_at = $3, matched = true
                 where id in (select stay_id from lobby.parties where challenge_id = $1)",
            );
            query.bind(id).bind(room_code).bind(self.now).execute(self.connection()).await?;
        }
        Ok(())
    }

    /// Ends a challenge whose room was refused. Quick match would only bring the same people
    /// together again, so it is switched off for them.
    pub(crate) async fn fail(&mut self, id: Uuid) -> Result<()> {
        if self.end_challenge(id, State::Failed).await? {
            let query = "update lobby.stays set quick = false, kept_until = null
                         where id in (select stay_id from lobby.parties where challenge_id = $1)";
            sqlx::query(query).bind(id).execute(self.connection()).await?;
        }
        Ok(())
    }
}
