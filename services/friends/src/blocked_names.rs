//! Fills in the names of players who were blocked before blocks kept a name.

use std::time::Duration;

use parlour_platform::Schedule;

use crate::Friends;
use crate::store::blocks;

const INTERVAL: Duration = Duration::from_mins(1);

pub(crate) fn start(friends: &Friends) {
    let schedule = Schedule::every(INTERVAL, "name the players in older blocks");
    schedule.spawn(&friends.context.shutdown, friends.clone(), fill_in);
}

async fn fill_in(Friends { context, database, .. }: Friends) -> anyhow::Result<()> {
    for (id, player) in context.players.find(blocks::unnamed(&database).await?).await? {
        blocks::set_name(&database, id, &player.name).await?;
    }
    Ok(())
}
