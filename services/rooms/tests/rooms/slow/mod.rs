//! Matches that last for days, on a clock that the tests move.

mod deadlines;
mod lists;
mod mail;
mod rollback;

use std::time::Duration;

use parlour_api::rooms::*;
use parlour_testsite::{Person, TestSite, eventually};

use crate::fixture::Seated;

const MINUTE: Duration = Duration::from_mins(1);
const HOUR: Duration = Duration::from_hours(1);
const DAY: Duration = Duration::from_hours(24);
const NO_CLOCK: u32 = 0;

/// A Connect Four match with these days for each move, in which nobody has moved.
async fn open(site: &TestSite, people: [&Person; 2], move_days: u32) -> [Seated; 2] {
    let settings = Some(RoomSettings { move_days, ..Default::default() });
    let request = CreateRoomRequest { game: "connectfour".into(), settings, ..Default::default() };
    let host = Seated::create(site, people[0], request).await;
    let other = Seated::join(site, people[1], &host.code).await.unwrap();
    host.start().await;
    [host, other]
}

/// The same once each has moved, so that it is the first seat's turn, and both have gone.
async fn under_way(site: &TestSite, people: [&Person; 2], move_days: u32) -> [Seated; 2] {
    let seats = open(site, people, move_days).await;
    crate::fixture::play(&seats, "4 4").await;
    leave(site, &seats).await;
    seats
}

/// Closes each player's tab, and waits until no process runs their room.
async fn leave(site: &TestSite, seats: &[Seated]) {
    for seated in seats {
        drop(seated.watch().await);
    }
    until_waiting(site, &seats[0]).await;
}

/// Gives how often the room has been loaded.
async fn until_waiting(site: &TestSite, seated: &Seated) -> i32 {
    let select =
        "select loads from rooms.rooms where code = $1 and wake_at is not null and owner is null";
    let loads = async || {
        sqlx::query_scalar(select).bind(&seated.code).fetch_optional(site.database()).await.unwrap()
    };
    eventually("the room waits", loads).await
}

/// Moves the clock on, which outlasts the players' access tokens.
async fn pass(site: &TestSite, time: Duration, seats: &mut [Seated]) {
    site.clock().advance(time);
    for seated in seats {
        seated.person = site.refreshed(&seated.person).await;
    }
}
