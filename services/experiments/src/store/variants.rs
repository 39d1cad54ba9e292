//! Saved variants.

use parlour_api::experiments::SavedVariant;
use parlour_platform::{Merge, names};
use parlour_wire::lab;
use sqlx::PgConnection;
use uuid::Uuid;

use super::Store;
use crate::error::Error;

impl Store {
    pub(crate) async fn save_variant(
        &self,
        owner: Uuid,
        saved: &SavedVariant,
    ) -> Result<(), Error> {
        let mut transaction = self.pool.begin().await?;
        lock(&mut transaction, owner).await?;
        let upsert = "insert into experiments.variants select $1, $2, $3, $4
                      from experiments.variants where owner = $1
                      having count(*) < $5 or bool_or((game, name) = ($2, $3))
                      on conflict (owner, game, name) do update set variant = $4";
        let query = sqlx::query(upsert).bind(owner).bind(&saved.game).bind(&saved.name);
        let query = query.bind(&saved.variant).bind(lab::MOST_VARIANTS as i64);
        if query.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Err(lab::too_many_variants().into());
        }
        Ok(transaction.commit().await?)
    }

    pub(crate) async fn variants(&self, owner: Uuid) -> Result<Vec<SavedVariant>, Error> {
        let select =
            "select game, name, variant from experiments.variants where owner = $1 order by 1, 2";
        let rows = sqlx::query_as(select).bind(owner).fetch_all(&self.pool).await?;
        let saved = |(game, name, variant)| SavedVariant { game, name, variant };
        Ok(rows.into_iter().map(saved).collect())
    }

    pub(crate) async fn delete_variant(
        &self,
        owner: Uuid,
        saved: &SavedVariant,
    ) -> Result<(), Error> {
        let delete = "delete from experiments.variants where (owner, game, name) = ($1, $2, $3)";
        let query = sqlx::query(delete).bind(owner).bind(&saved.game).bind(&saved.name);
        Ok(query.execute(&self.pool).await.map(drop)?)
    }
}

/// Moves a guest's variants. One whose name the account has for other rules gets a number.
pub(super) async fn merge(transaction: &mut PgConnection, merge: Merge) -> sqlx::Result<()> {
    lock(transaction, merge.account).await?;
    let take = "delete from experiments.variants where owner = $1 returning game, name, variant";
    let taken: Vec<(String, String, String)> =
        sqlx::query_as(take).bind(merge.guest).fetch_all(&mut *transaction).await?;
    let give = "insert into experiments.variants as own values ($1, $2, $3, $4)
                on conflict (owner, game, name) do update set variant = $4 where own.variant = $4";
    for (game, wanted, variant) in taken {
        for name in names::with_numbers(&wanted) {
            let give = sqlx::query(give).bind(merge.account).bind(&game).bind(name).bind(&variant);
            if give.execute(&mut *transaction).await?.rows_affected() == 1 {
                break;
            }
        }
    }
    Ok(())
}

/// An owner's changes take turns, so that none slips past the count.
async fn lock(transaction: &mut PgConnection, owner: Uuid) -> sqlx::Result<()> {
    let lock = "select pg_advisory_xact_lock(hashtext('experiments.variants'), hashtext($1::text))";
    sqlx::query(lock).bind(owner).execute(transaction).await.map(drop)
}
