//! Changes to what holds between two players.

use sqlx::{PgPool, Postgres, Transaction};
use time::OffsetDateTime;
use uuid::Uuid;

use super::relations::Relation;
use super::{Result, lock_players};
use crate::error::Error;

const MAX_FRIENDS: i64 = 500;
const MAX_REQUESTS: i64 = 100;
const MAX_BLOCKS: i64 = 1000;

const YOU: &str = "you have";
const THEY: &str = "that player has";

/// What a player does about another.
#[derive(Debug)]
pub(crate) enum Change {
    Request,
    Accept,
    /// Ends the relation if it is of this kind.
    End(Relation),
    /// Blocks the player, who has this name.
    Block(String),
    Unblock,
}

/// Makes a change, or finds it made already.
pub(crate) async fn apply(
    database: &PgPool,
    me: Uuid,
    other: Uuid,
    change: Change,
    now: OffsetDateTime,
) -> Result<()> {
    let mut pair = Pair::lock(database, me, other, now).await?;
    match (change, pair.relation().await?) {
        (Change::Request, None) => pair.request().await?,
        (Change::Request | Change::Accept, Some(Relation::Incoming)) => pair.befriend().await?,
        (Change::Request, Some(_)) | (Change::Accept, Some(Relation::Friend)) => {}
        (Change::Accept, _) => return Err(Error::RequestNotFound),
        (Change::End(kind), relation) if relation == Some(kind) => pair.unlink().await?,
        (Change::End(_), _) => {}
        (Change::Block(name), _) => pair.block(&name).await?,
        (Change::Unblock, _) => pair.unblock().await?,
    }
    Ok(pair.transaction.commit().await?)
}

/// A transaction that has two players to itself, so that crossing calls take turns.
struct Pair {
    transaction: Transaction<'static, Postgres>,
    me: Uuid,
    other: Uuid,
    now: OffsetDateTime,
}

impl Pair {
    async fn lock(database: &PgPool, me: Uuid, other: Uuid, now: OffsetDateTime) -> Result<Self> {
        let mut transaction = database.begin().await?;
        lock_players(&mut transaction, me, other).await?;
        Ok(Self { transaction, me, other, now })
    }

    async fn relation(&mut self) -> Result<Option<Relation>> {
        let query = "select kind from friends.ties where player_id = $1 and other_id = $2";
        let query = sqlx::query_scalar(query).bind(self.me).bind(self.other);
        Ok(query.fetch_optional(&mut *self.transaction).await?)
    }

    async fn request(&mut self) -> Result<()> {
        let blocked_pairs =
            super::blocks::blocked_pairs(&mut *self.transaction, vec![(self.me, self.other)])
                .await?;
        if !blocked_pairs.is_empty() {
            return Err(Error::Blocked);
        }
        self.check_limit(self.me, Relation::Friend).await?;
        self.check_limit(self.me, Relation::Outgoing).await?;
        self.check_limit(self.other, Relation::Incoming).await?;
        self.run("insert into friends.links values ($1, $2, $3)").await
    }

    async fn befriend(&mut self) -> Result<()> {
        self.check_limit(self.me, Relation::Friend).await?;
        self.check_limit(self.other, Relation::Friend).await?;
        self.run("update friends.links set accepted_at = $3 where asked_id = $1 and asker_id = $2")
            .await
    }

    async fn unlink(&mut self) -> Result<()> {
        self.run("delete from friends.links where (asker_id, asked_id) in (($1, $2), ($2, $1))")
            .await
    }

    async fn block(&mut self, name: &str) -> Result<()> {
        let others: i64 = sqlx::query_scalar(
            "select count(*) from friends.blocks
             where blocker_id = $1 and blocked_id <> $2 and lifted_at is null",
        )
        .bind(self.me)
        .bind(self.other)
        .fetch_one(&mut *self.transaction)
        .await?;
        if others >= MAX_BLOCKS {
            return Err(Error::TooMany { who: YOU, what: "blocks", limit: MAX_BLOCKS });
        }
        self.unlink().await?;
        // Blocking and unblocking in turn leaves one row a day, and no more.
        self.run(
            "delete from friends.blocks where blocker_id = $1 and blocked_id = $2
             and lifted_at is not null and blocked_at >= date_trunc('day', $3, 'UTC')",
        )
        .await?;
        let insert = "insert into friends.blocks (blocker_id, blocked_id, blocked_at, blocked_name)
                      values ($1, $2, $3, $4) on conflict do nothing";
        let insert = sqlx::query(insert).bind(self.me).bind(self.other).bind(self.now).bind(name);
        insert.execute(&mut *self.transaction).await?;
        Ok(())
    }

    async fn unblock(&mut self) -> Result<()> {
        self.run(
            "update friends.blocks set lifted_at = $3, blocked_name = null
             where blocker_id = $1 and blocked_id = $2 and lifted_at is null",
        )
        .await
    }

    async fn check_limit(&mut self, player: Uuid, kind: Relation) -> Result<()> {
        let (what, limit) = match kind {
            Relation::Friend => ("friends", MAX_FRIENDS),
            Relation::Incoming | Relation::Outgoing => ("open requests", MAX_REQUESTS),
        };
        let query = "select count(*) from friends.ties where player_id = $1 and kind = $2";
        let query = sqlx::query_scalar::<_, i64>(query).bind(player).bind(kind);
        if query.fetch_one(&mut *self.transaction).await? < limit {
            return Ok(());
        }
        Err(Error::TooMany { who: if player == self.me { YOU } else { THEY }, what, limit })
    }

    /// Runs a statement in which `$1` is the caller, `$2` the other player and `$3` the time.
    async fn run(&mut self, statement: &'static str) -> Result<()> {
        let statement = sqlx::query(statement).bind(self.me).bind(self.other).bind(self.now);
        statement.execute(&mut *self.transaction).await?;
        Ok(())
    }
}
