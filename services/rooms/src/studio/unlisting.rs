//! Taking a studio game's rooms off the list of open rooms once the game has left Home.

use std::time::Duration;

use parlour_api::studio::Visibility;
use parlour_platform::{Schedule, Shutdown};
use parlour_studio_client::Studio;
use parlour_table::AdminCommand;

use crate::cluster::Router;
use crate::store::Store;

const INTERVAL: Duration = Duration::from_secs(5);

pub(crate) fn spawn(shutdown: &Shutdown, store: Store, studio: Studio, router: Router) {
    let schedule = Schedule::every(INTERVAL, "unlist the rooms of withdrawn games").delayed();
    schedule.spawn(shutdown, (store, studio, router), unlist);
}

async fn unlist((store, studio, router): (Store, Studio, Router)) -> anyhow::Result<()> {
    for room in store.listed().await?.iter().filter(|room| room.studio.is_some()) {
        // While the studio is down, nobody can change what it lists.
        let Ok(access) = studio.access(&room.game).await else { break };
        if access.is_none_or(|it| it.taken_down || it.visibility() != Visibility::Listed) {
            router.administer(room.id, AdminCommand::Unlist).await?;
        }
    }
    Ok(())
}
