//! Mail about a match that waits. The rooms service decides when one is due, and tries again.

use parlour_api::messaging::{MatchMailKind, SendMatchMailRequest};
use parlour_platform::players::parse_id;
use time::OffsetDateTime;

use super::preferences;
use super::reader::{Reader, is_unreachable};
use crate::Messaging;
use crate::error::Result;

/// Says whether the player wants this mail and can be written to.
pub(crate) async fn send(service: &Messaging, request: &SendMatchMailRequest) -> Result<bool> {
    let (id, player) = (parse_id(&request.mail_id)?, parse_id(&request.player_id)?);
    let copies = preferences::get(&service.pool, player).await?;
    let is_wanted = match request.kind() {
        MatchMailKind::Turn => copies.turns,
        MatchMailKind::Reminder => copies.reminders,
        MatchMailKind::Closing => copies.closing_warnings,
        MatchMailKind::Unspecified => false,
    };
    if !is_wanted {
        return Ok(false);
    }
    let deadline =
        request.deadline.and_then(|it| OffsetDateTime::from_unix_timestamp(it.seconds).ok());
    let sending = async {
        let reader = Reader::find(service, player).await?;
        let words = reader.wording.about_match(request, deadline);
        reader.send(id, words).await
    };
    match sending.await {
        Err(error) if is_unreachable(&error) => Ok(false),
        sent => sent.map(|()| true),
    }
}
