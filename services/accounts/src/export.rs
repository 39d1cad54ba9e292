//! "Download my data": one JSON object with a member for each service.

use futures_util::stream::{self, BoxStream};
use futures_util::{StreamExt, TryStreamExt};
use parlour_platform::{Peers, Service};
use serde_json::value::RawValue;
use serde_json::{Value, json};
use time::OffsetDateTime;
use time::format_description::well_known::Rfc3339;
use tonic::Status;
use uuid::Uuid;

use crate::store::attempts::Attempt;
use crate::store::{api_tokens, former_names, players, sessions};
use crate::{Accounts, Error, Result, player_data};

/// The 32 messages that the bridge lets a stream send ahead fit in a socket's backlog.
const CHUNK_BYTES: usize = 16 * 1024;

impl Accounts {
    /// The document in chunks. Only one service's part is in memory at a time.
    pub async fn export(&self, id: Uuid) -> Result<BoxStream<'static, Result<Vec<u8>, Status>>> {
        Attempt::Export(id).spend(&self.database, self.now()).await?;
        let opening = format!("{{\"accounts\": {:#}", self.own_part(id).await?);
        let peers = self.context.peers.clone();
        let parts = stream::iter(Service::Accounts.callees().to_vec())
            .then(move |service| part_of(peers.clone(), service, id));
        let texts =
            stream::iter([Ok(opening)]).chain(parts).chain(stream::iter([Ok("}\n".into())]));
        Ok(texts.map_ok(|text| stream::iter(chunks(text)).map(Ok)).try_flatten().boxed())
    }

    async fn own_part(&self, id: Uuid) -> Result<Value> {
        let player = players::get(&self.database, id).await?.ok_or(Error::NoSession)?;
        let sessions = sessions::of_player(&self.database, id).await?;
        let sessions: Vec<_> = (sessions.iter())
            .map(|it| json!({ "began": text(it.created_at), "last_used": text(it.rotated_at) }))
            .collect();
        let api_tokens = api_tokens::of_player(&self.database, id).await?;
        let api_tokens: Vec<_> = (api_tokens.iter())
            .map(|it| json!({ "name": it.name, "scopes": it.scopes, "made": text(it.created_at),
                              "expires": text(it.expires_at), "last_used": it.used_at.and_then(text) }))
            .collect();
        let held = former_names::held_until(&self.database, id).await?;
        Ok(json!({
            "id": player.id,
            "name": player.name,
            "former_names_held_until": held.into_iter().map(text).collect::<Vec<_>>(),
            "standing": player.standing(),
            "designer": player.is_designer,
            "email": player.email,
            "pending_email": player.pending_email,
            "language": player.language,
            "arrived": text(player.created_at),
            "registered": player.registered_at.and_then(text),
            "bot": player.is_bot,
            "sessions": sessions,
            "api_tokens": api_tokens,
        }))
    }
}

async fn part_of(peers: Peers, service: Service, id: Uuid) -> Result<String, Status> {
    let part = player_data::export(&peers, service, id).await?;
    let json: &RawValue = serde_json::from_str(&part)
        .map_err(|_| Status::internal(format!("the {service} service sent malformed JSON")))?;
    Ok(format!(",\n\"{service}\": {json}"))
}

fn chunks(text: String) -> impl Iterator<Item = Vec<u8>> {
    let end = text.len();
    let chunk = move |start: usize| text.as_bytes()[start..end.min(start + CHUNK_BYTES)].to_vec();
    (0..end).step_by(CHUNK_BYTES).map(chunk)
}

fn text(time: OffsetDateTime) -> Option<String> {
    time.format(&Rfc3339).ok()
}
