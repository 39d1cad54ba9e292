//! What the statements of 0.1.0 find in this schema, and leave in it.

use parlour_api::rooms::*;
use parlour_testsite::TestSite;

use super::under_way;
use crate::fixture::{Seated, rooms};

#[tokio::test]
async fn a_room_that_it_loads_no_longer_waits() {
    let site = TestSite::start().await;
    under_way(&site, [&site.guest("Ann").await, &site.guest("Ben").await], super::NO_CLOCK).await;
    let load = "update rooms.rooms set loads = loads + 1 returning wake_at is null";
    assert!(sqlx::query_scalar::<_, bool>(load).fetch_one(site.database()).await.unwrap());
}

#[tokio::test]
async fn its_list_of_open_rooms_lacks_those_that_it_cannot_read() {
    let site = TestSite::start().await;
    let (ann, ben) = (site.guest("Ann").await, site.guest("Ben").await);
    let open = async |move_seconds, bank_seconds, move_days| {
        let settings = RoomSettings {
            public: true,
            move_seconds,
            bank_seconds,
            move_days,
            ..Default::default()
        };
        let (game, settings) = ("connectfour".into(), Some(settings));
        Seated::create(&site, &ann, CreateRoomRequest { game, settings, ..Default::default() })
            .await
    };
    let count = async || {
        let list = rooms(&site).list_open_rooms(ben.asks(ListOpenRoomsRequest::default())).await;
        list.unwrap().into_inner().rooms.len()
    };
    let (live, _bank, days) = (open(30, 0, 0).await, open(0, 300, 0).await, open(0, 0, 3).await);
    let listed = sqlx::query_scalar::<_, String>("select code from rooms.rooms where listed");
    assert_eq!(listed.fetch_all(site.database()).await.unwrap(), [live.code]);
    assert_eq!(count().await, 3);

    Seated::join(&site, &ben, &days.code).await.unwrap();
    assert_eq!(count().await, 2);
}
