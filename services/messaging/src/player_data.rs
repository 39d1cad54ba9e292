//! Exports, moves and erases what the service holds about a player.

use parlour_api::common::player_data_internal_service_server::PlayerDataInternalService;
use parlour_api::common::{
    ErasePlayerRequest, ErasePlayerResponse, ExportPlayerRequest, ExportPlayerResponse,
    MergeGuestRequest, MergeGuestResponse,
};
use parlour_platform::Merge;
use parlour_platform::players::parse_id;
use serde_json::{Value, json};
use time::Duration;
use tonic::{Request, Response};
use uuid::Uuid;

use crate::Messaging;
use crate::error::{Reply, Result};
use crate::live::Topic;
use crate::mail::preferences;
use crate::store::{self, delete_batch};

const MIB: i64 = 1 << 20;
/// How long an open report outlives one of its players.
const REPORTS_KEPT_FOR: Duration = Duration::days(90);

/// Selects the newest of some rows that fit in `$2` bytes, as JSON, and how many older ones don't.
macro_rules! select_newest {
    ($rows:literal) => {
        concat!(
            "SELECT coalesce(json_agg(item ORDER BY used DESC) FILTER (WHERE used <= $2), '[]'),
                    count(*) FILTER (WHERE used > $2)
             FROM (SELECT to_json(found) AS item, sum(octet_length(to_json(found)::text) + 1)
                       OVER (ORDER BY sent_at DESC ROWS UNBOUNDED PRECEDING) AS used
                   FROM (",
            $rows,
            ") AS found) AS sized"
        )
    };
}

/// The lists of an export: a name, a share of its 32 MiB, and a query in which `$1` is the player.
/// Reports about the player are not among them, since those would give the reporter away.
const LISTS: [(&str, i64, &str); 4] = [
    (
        "messages",
        21 * MIB,
        select_newest!(
            "SELECT position, sender_id, recipient_id, text, sent_at, unread, game, room_code
             FROM messaging.copies JOIN messaging.messages ON id = message_id WHERE owner_id = $1"
        ),
    ),
    (
        "chat_lines",
        3 * MIB,
        select_newest!(
            "SELECT room_id, sender_name, text, sent_at FROM messaging.chat_lines
             WHERE sender_id = $1"
        ),
    ),
    (
        "feedback",
        3 * MIB,
        select_newest!(
            "SELECT text, page, sent_at FROM messaging.submissions
             WHERE sender_id = $1 AND reported_id IS NULL"
        ),
    ),
    (
        "reports",
        3 * MIB,
        select_newest!(
            "SELECT reported_id, reported_name, reason, text AS comment, room_id, sent_at,
                    ARRAY(SELECT text FROM messaging.quotes
                          WHERE report_id = id ORDER BY place) AS quotes
             FROM messaging.submissions WHERE sender_id = $1 AND reported_id IS NOT NULL"
        ),
    ),
];

/// The rows that go with a player, who is `$1`. A message takes both of its copies with it. An open
/// report stays, or deleting an account would be a way to be rid of one.
const ERASURES: [&str; 8] = [
    delete_batch!("messages", "sender_id = $1"),
    delete_batch!("copies", "owner_id = $1"),
    delete_batch!("conversations", "owner_id = $1"),
    delete_batch!("mails", "$1 IN (sender_id, recipient_id)"),
    delete_batch!("unsubscribe_links", "player_id = $1"),
    delete_batch!("chat_lines", "sender_id = $1"),
    delete_batch!(
        "submissions",
        "$1 IN (sender_id, reported_id) AND (reported_id IS NULL OR handled_at IS NOT NULL)"
    ),
    delete_batch!("mailboxes", "player_id = $1"),
];

#[tonic::async_trait]
impl PlayerDataInternalService for Messaging {
    async fn export_player(
        &self,
        request: Request<ExportPlayerRequest>,
    ) -> Reply<ExportPlayerResponse> {
        let data = self.export(parse_id(&request.get_ref().player_id)?).await?;
        Ok(Response::new(ExportPlayerResponse { json: data.to_string() }))
    }

    async fn merge_guest(&self, request: Request<MergeGuestRequest>) -> Reply<MergeGuestResponse> {
        self.merge(Merge::read(request.get_ref())?).await?;
        Ok(MergeGuestResponse {}.into())
    }

    async fn erase_player(
        &self,
        request: Request<ErasePlayerRequest>,
    ) -> Reply<ErasePlayerResponse> {
        self.erase(parse_id(&request.get_ref().player_id)?).await?;
        Ok(Response::new(ErasePlayerResponse {}))
    }
}

impl Messaging {
    async fn export(&self, player: Uuid) -> Result<Value> {
        let copies = preferences::get(&self.pool, player).await?;
        let mut data = json!({
            "email_copies": {
                "messages": copies.messages,
                "invitations": copies.invitations,
                "turns": copies.turns,
                "reminders": copies.reminders,
                "closing_warnings": copies.closing_warnings,
            },
        });
        for (name, bytes, select) in LISTS {
            let query = sqlx::query_as(select).bind(player).bind(bytes);
            let (items, left_out): (Value, i64) = query.fetch_one(&self.pool).await?;
            data[name] = items;
            if left_out > 0 {
                data["left_out"][name] = left_out.into();
            }
        }
        Ok(data)
    }

    /// Each step is safe to repeat, so an erasure that fails half way is finished by the next call.
    async fn erase(&self, player: Uuid) -> Result<()> {
        self.refuse_further_writes(player).await?;
        for delete in ERASURES {
            store::delete_all(&self.pool, delete, player).await?;
        }
        self.limit_open_reports(player).await?;
        for partner in self.repair_conversations(player).await? {
            Topic::Inbox(partner).announce(&self.context.bus).await;
        }
        Ok(())
    }

    async fn refuse_further_writes(&self, player: Uuid) -> sqlx::Result<()> {
        let mut transaction = store::lock(&self.pool, &[player]).await?;
        let query = sqlx::query(
            "INSERT INTO messaging.erased_players (player_id, erased_at) VALUES ($1, $2)
             ON CONFLICT DO NOTHING",
        );
        query.bind(player).bind(self.context.clock.now()).execute(&mut *transaction).await?;
        transaction.commit().await
    }

    async fn limit_open_reports(&self, erased: Uuid) -> sqlx::Result<()> {
        let query = sqlx::query(
            "UPDATE messaging.submissions SET expires_at = $2
             WHERE $1 IN (sender_id, reported_id) AND expires_at IS NULL",
        );
        let expires_at = self.context.clock.now() + REPORTS_KEPT_FOR;
        query.bind(erased).bind(expires_at).execute(&self.pool).await.map(drop)
    }

    /// Ends each partner's conversation with what they wrote last, or removes it if they never
    /// wrote. Gives the partners.
    async fn repair_conversations(&self, erased: Uuid) -> sqlx::Result<Vec<Uuid>> {
        let query = sqlx::query_scalar(
            "WITH kept AS (
                 SELECT owner_id, (SELECT max(position) FROM messaging.copies
                                   WHERE owner_id = old.owner_id AND partner_id = $1) AS position
                 FROM messaging.conversations AS old WHERE partner_id = $1
             ), removed AS (
                 DELETE FROM messaging.conversations USING kept
                 WHERE conversations.owner_id = kept.owner_id AND partner_id = $1
                     AND position IS NULL
             ), shortened AS (
                 UPDATE messaging.conversations SET last_position = position FROM kept
                 WHERE conversations.owner_id = kept.owner_id AND partner_id = $1
                     AND position IS NOT NULL
             )
             SELECT owner_id FROM kept",
        );
        query.bind(erased).fetch_all(&self.pool).await
    }
}
