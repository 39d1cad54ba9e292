//! Storing headers.

use sqlx::PgConnection;
use sqlx::types::Json;
use uuid::Uuid;

use crate::Header;

/// Stores the headers whose ids are new, and gives those ids.
pub(crate) async fn insert(
    connection: &mut PgConnection,
    headers: &[&Header],
) -> sqlx::Result<Vec<Uuid>> {
    if headers.is_empty() {
        return Ok(Vec::new());
    }
    let insert = "insert into rooms.matches (id, game, rules_version, variant, seed, seats, rated,
                                             roles, origin, over_days)
                  select * from unnest($1::uuid[], $2::text[], $3::bigint[], $4::text[],
                                       $5::bigint[], $6::jsonb[], $7::boolean[], $8::jsonb[],
                                       $9::jsonb[], $10::boolean[])
                  on conflict (id) do nothing returning id";
    sqlx::query_scalar(insert)
        .bind(headers.iter().map(|it| it.id).collect::<Vec<_>>())
        .bind(headers.iter().map(|it| it.game.as_str()).collect::<Vec<_>>())
        .bind(headers.iter().map(|it| i64::from(it.rules_version)).collect::<Vec<_>>())
        .bind(headers.iter().map(|it| it.variant.as_str()).collect::<Vec<_>>())
        .bind(headers.iter().map(|it| it.seed.cast_signed()).collect::<Vec<_>>())
        .bind(headers.iter().map(|it| Json(&it.seats)).collect::<Vec<_>>())
        .bind(headers.iter().map(|it| it.rated).collect::<Vec<_>>())
        .bind(headers.iter().map(roles).collect::<Vec<_>>())
        .bind(headers.iter().map(|it| it.origin.as_ref().map(Json)).collect::<Vec<_>>())
        .bind(headers.iter().map(|it| it.over_days).collect::<Vec<_>>())
        .fetch_all(connection)
        .await
}

fn roles<'a>(header: &&'a Header) -> Option<Json<&'a [String]>> {
    (!header.roles.is_empty()).then_some(Json(&header.roles))
}
