//! Gives what a guest has written to the account that they have logged in to.

use parlour_platform::Merge;

use crate::error::Result;
use crate::live::Topic;
use crate::{Messaging, store};

const CHAT: [&str; 2] = [
    "UPDATE messaging.chat_lines SET sender_id = $2 WHERE sender_id = $1",
    "UPDATE messaging.chat_lines SET hidden_from = array_replace(hidden_from, $1, $2)
     WHERE hidden_from <> '{}' AND hidden_from @> ARRAY[$1::uuid]",
];

/// A report by one of the two about the other stays with the guest.
const SUBMISSIONS: [&str; 1] = ["
    WITH moved AS (
        UPDATE messaging.submissions
        SET sender_id = CASE sender_id WHEN $1 THEN $2 ELSE sender_id END,
            reported_id = CASE reported_id WHEN $1 THEN $2 ELSE reported_id END
        WHERE $1 IN (sender_id, reported_id) AND ($2 IN (sender_id, reported_id)) IS NOT TRUE
        RETURNING id)
    UPDATE messaging.quotes SET sender_id = $2
    WHERE sender_id = $1 AND report_id IN (SELECT id FROM moved)"];

/// A guest's only messages are the invitations that they sent. One to the account stays with them.
const INVITATIONS: [&str; 5] = [
    "UPDATE messaging.messages SET sender_id = $2 WHERE sender_id = $1 AND recipient_id <> $2",
    "UPDATE messaging.mails SET sender_id = $2 WHERE sender_id = $1 AND recipient_id <> $2",
    "UPDATE messaging.copies SET partner_id = $2 WHERE partner_id = $1 AND owner_id <> $2
     AND owner_id IN (SELECT owner_id FROM messaging.conversations WHERE partner_id = $1)",
    // The guest's copies follow the account's own.
    "WITH moved AS (
         UPDATE messaging.copies SET owner_id = $2, position = position + coalesce(
             (SELECT last_position FROM messaging.mailboxes WHERE player_id = $2), 0)
         WHERE owner_id = $1 AND partner_id <> $2 RETURNING position)
     INSERT INTO messaging.mailboxes (player_id, last_position)
     SELECT $2, max(position) FROM moved HAVING count(*) > 0
     ON CONFLICT (player_id) DO UPDATE SET last_position = excluded.last_position",
    "WITH moved AS (
         DELETE FROM messaging.conversations
         WHERE $1 IN (owner_id, partner_id) AND $2 NOT IN (owner_id, partner_id)
         RETURNING coalesce(nullif(owner_id, $1), $2) AS owner_id,
                   coalesce(nullif(partner_id, $1), $2) AS partner_id)
     INSERT INTO messaging.conversations (owner_id, partner_id, last_position)
     SELECT owner_id, partner_id, max(position)
     FROM moved JOIN messaging.copies USING (owner_id, partner_id) GROUP BY owner_id, partner_id
     ON CONFLICT (owner_id, partner_id) DO UPDATE SET last_position = excluded.last_position",
];

impl Messaging {
    pub(crate) async fn merge(&self, merge: Merge) -> Result<()> {
        let mut transaction = store::lock(&self.pool, &[merge.guest, merge.account]).await?;
        merge.run(&mut transaction, &[&CHAT[..], &SUBMISSIONS, &INVITATIONS].concat()).await?;
        transaction.commit().await?;
        Topic::Inbox(merge.account).announce(&self.context.bus).await;
        Ok(())
    }
}
