//! Names that members have given up, which nobody else gets for a while.

use parlour_platform::secret;
use sqlx::{PgConnection, PgPool};
use time::{Duration, OffsetDateTime};
use uuid::Uuid;

use crate::fields::username;
use crate::player::Player;

const HELD_FOR: Duration = Duration::days(30);
/// So that nobody hoards names by renaming again and again.
const MAX_PER_PLAYER: i64 = 10;

/// Holds back the name that a player is about to give up, if they are a member.
pub async fn hold(tx: &mut PgConnection, player: &Player, now: OffsetDateTime) -> sqlx::Result<()> {
    if player.email.is_none() {
        return Ok(());
    }
    let [folded, written] = digests(&player.name);
    let query = "WITH oldest AS (DELETE FROM accounts.former_names WHERE id IN (
                     SELECT id FROM accounts.former_names WHERE player_id = $3
                     ORDER BY id DESC OFFSET $5))
                 INSERT INTO accounts.former_names
                     (folded_digest, written_digest, player_id, held_until)
                 VALUES ($1, $2, $3, $4)";
    let query = sqlx::query(query).bind(folded).bind(written).bind(player.id);
    query.bind(now + HELD_FOR).bind(MAX_PER_PLAYER - 1).execute(tx).await.map(drop)
}

/// Whether `name` looks like one that is held back from `player`.
pub async fn is_held_from(
    db: &mut PgConnection,
    player: Uuid,
    name: &str,
    now: OffsetDateTime,
) -> sqlx::Result<bool> {
    let [folded, written] = digests(name);
    let query = "SELECT EXISTS (SELECT FROM accounts.former_names
                                WHERE (folded_digest = $1 OR written_digest = $2)
                                  AND player_id IS DISTINCT FROM $3 AND held_until > $4)";
    sqlx::query_scalar(query).bind(folded).bind(written).bind(player).bind(now).fetch_one(db).await
}

/// When each of a player's former names comes free.
pub async fn held_until(db: &PgPool, player: Uuid) -> sqlx::Result<Vec<OffsetDateTime>> {
    let query = "SELECT held_until FROM accounts.former_names WHERE player_id = $1 ORDER BY id";
    sqlx::query_scalar(query).bind(player).fetch_all(db).await
}

pub async fn sweep(db: &PgPool, now: OffsetDateTime) -> sqlx::Result<()> {
    let query = "DELETE FROM accounts.former_names WHERE held_until <= $1";
    sqlx::query(query).bind(now).execute(db).await.map(drop)
}

fn digests(name: &str) -> [[u8; 32]; 2] {
    username::skeletons(name).map(|skeleton| secret::digest(&skeleton))
}
