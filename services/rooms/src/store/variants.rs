//! The variants that a studio game has been played with.

use parlour_engine::GameInfo;

use super::Store;

impl Store {
    /// Whether a room or a finished match of this version has exactly this variant.
    pub(crate) async fn has_variant(&self, game: &GameInfo, variant: &str) -> sqlx::Result<bool> {
        if variant.contains('\0') {
            return Ok(false);
        }
        let select = "select exists (select from rooms.summaries
                                     where game = $1 and rules_version = $2::bigint
                                       and md5(variant) = md5($3))
                          or exists (select from rooms.rooms
                                     where record->>'game' = $1 and record->>'variant' = $3
                                       and (record->'studio'->>'rules_version')::bigint = $2)";
        let select = sqlx::query_scalar(select).bind(game.id).bind(i64::from(game.rules_version));
        select.bind(variant).fetch_one(&self.pool).await
    }
}
