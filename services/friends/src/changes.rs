//! Passing other services' news of a player on to those who list them, so that no stream has to poll.

use std::collections::HashSet;
use std::time::Duration;

use futures_util::FutureExt;
use parlour_platform::{Notice, Subscription, players};
use uuid::Uuid;

use crate::Friends;
use crate::lists::EVERYONE;
use crate::store::relations;

/// Changes that come faster than this share one query.
const SPACING: Duration = Duration::from_millis(100);

pub(crate) fn start(friends: &Friends) {
    let changes = friends.context.bus.subscribe(players::CHANGES);
    friends.context.shutdown.spawn_until_stopped(pass_on(friends.clone(), changes));
}

async fn pass_on(friends: Friends, mut changes: Subscription) {
    loop {
        let first = changes.next().await;
        let others = std::iter::from_fn(|| changes.next().now_or_never());
        let changed: Option<HashSet<Uuid>> =
            [first].into_iter().chain(others).map(player).collect();
        let listing = match changed {
            Some(ids) => relations::listing(&friends.database, &Vec::from_iter(ids)).await.ok(),
            None => None,
        };
        match listing {
            Some(players) => friends.announce(players).await,
            // It is not known whose lists have changed.
            None => friends.context.bus.publish(EVERYONE, "").await,
        }
        tokio::time::sleep(SPACING).await;
    }
}

fn player(notice: Notice) -> Option<Uuid> {
    let Notice::Message(id) = notice else { return None };
    Uuid::try_parse_ascii(&id).ok()
}
