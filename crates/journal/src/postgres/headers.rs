//! Storing headers.

use serde::Serialize;
use sqlx::PgConnection;
use sqlx::types::Json;
use uuid::Uuid;

use crate::{Header, Occupant, Origin, PlayerId};

/// A header as the JSON of its row of `rooms.matches`.
#[derive(Serialize)]
pub struct HeaderRow<'a> {
    id: Uuid,
    game: &'a str,
    rules_version: u32,
    variant: &'a str,
    seed: i64,
    seats: &'a [Occupant<PlayerId>],
    rated: Option<bool>,
    roles: Option<&'a [String]>,
    origin: Option<&'a Origin>,
    over_days: bool,
}

impl<'a> From<&'a Header> for HeaderRow<'a> {
    fn from(header: &'a Header) -> Self {
        Self {
            id: header.id,
            game: &header.game,
            rules_version: header.rules_version,
            variant: &header.variant,
            seed: header.seed.cast_signed(),
            seats: &header.seats,
            rated: header.rated,
            roles: Some(&header.roles[..]).filter(|roles| !roles.is_empty()),
            origin: header.origin.as_ref(),
            over_days: header.over_days,
        }
    }
}

/// Stores a header, and says whether its id was new.
pub(crate) async fn insert(connection: &mut PgConnection, header: &Header) -> sqlx::Result<bool> {
    let insert = "insert into rooms.matches (id, game, rules_version, variant, seed, seats, rated,
                                             roles, origin, over_days)
                  select id, game, rules_version, variant, seed, seats, rated, roles, origin, over_days
                  from jsonb_populate_record(null::rooms.matches, $1)
                  on conflict (id) do nothing";
    let done = sqlx::query(insert).bind(Json(HeaderRow::from(header))).execute(connection).await?;
    Ok(done.rows_affected() == 1)
}
