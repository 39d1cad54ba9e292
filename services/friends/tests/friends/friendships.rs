use crate::*;

#[tokio::test]
async fn a_request_is_accepted_and_the_friendship_removed() {
    let site = site().await;
    let (ada, bob) = (site.member("Ada").await, site.member("Bob").await);
    for _ in 0..2 {
        request_friend(&site, &ada, &bob).await.unwrap();
        assert_eq!(list_names(&site, &ada).await, "asked Bob");
        assert_eq!(list_names(&site, &bob).await, "asked by Ada");
    }
    assert_refused(accept_friend(&site, &ada, &bob).await, Code::NotFound, "REQUEST_NOT_FOUND");
    for _ in 0..2 {
        accept_friend(&site, &bob, &ada).await.unwrap();
        assert_eq!(list_names(&site, &ada).await, "friend Bob");
    }

    // A click on a button that is out of date ends no friendship.
    decline_friend(&site, &bob, &ada).await.unwrap();
    cancel_friend_request(&site, &ada, &bob).await.unwrap();
    assert_eq!(list_names(&site, &bob).await, "friend Ada");

    remove_friend(&site, &bob, &ada).await.unwrap();
    assert_eq!([list_names(&site, &ada).await, list_names(&site, &bob).await], ["", ""]);
}

#[tokio::test]
async fn a_request_is_declined_or_taken_back() {
    let site = site().await;
    let (ada, bob) = (site.member("Ada").await, site.member("Bob").await);
    request_friend(&site, &ada, &bob).await.unwrap();
    decline_friend(&site, &bob, &ada).await.unwrap();
    assert_eq!(list_names(&site, &ada).await, "");

    request_friend(&site, &ada, &bob).await.unwrap();
    cancel_friend_request(&site, &ada, &bob).await.unwrap();
    assert_refused(accept_friend(&site, &bob, &ada).await, Code::NotFound, "REQUEST_NOT_FOUND");
}

#[tokio::test]
async fn crossing_requests_make_one_friendship() {
    let site = site().await;
    let (ada, bob) = (site.member("Ada").await, site.member("Bob").await);
    for _ in 0..10 {
        tokio::try_join!(request_friend(&site, &ada, &bob), request_friend(&site, &bob, &ada))
            .unwrap();
        assert_eq!(list_names(&site, &ada).await, "friend Bob");
        assert_eq!(list_names(&site, &bob).await, "friend Ada");
        remove_friend(&site, &ada, &bob).await.unwrap();
    }
}

#[tokio::test]
async fn only_another_registered_player_can_be_a_friend() {
    let site = site().await;
    let (ada, guest) = (site.member("Ada").await, site.guest("Gil").await);
    let nobody = Person { id: uuid::Uuid::nil(), ..guest.clone() };
    assert_refused(
        request_friend(&site, &guest, &ada).await,
        Code::PermissionDenied,
        "ACCOUNT_NEEDED",
    );
    assert_refused(
        request_friend(&site, &ada, &guest).await,
        Code::FailedPrecondition,
        "NOT_REGISTERED",
    );
    assert_refused(request_friend(&site, &ada, &ada).await, Code::InvalidArgument, "YOURSELF");
    assert_refused(request_friend(&site, &ada, &nobody).await, Code::NotFound, "PLAYER_NOT_FOUND");
    let garbled = ada.asks(RequestFriendRequest { player_id: "\0".into() });
    assert_refused(
        friends(&site).request_friend(garbled).await,
        Code::InvalidArgument,
        "BAD_PLAYER_ID",
    );
}

#[tokio::test]
async fn every_list_has_a_bound() {
    let site = site().await;
    let (ada, bob) = (site.member("Ada").await, site.member("Bob").await);
    let fill = async |statement: &'static str| {
        sqlx::query("truncate friends.links").execute(site.database()).await.unwrap();
        sqlx::query(statement).bind(ada.id).execute(site.database()).await.unwrap();
    };
    let too_many = |outcome| assert_refused(outcome, Code::ResourceExhausted, "TOO_MANY");

    fill("insert into friends.links select $1, gen_random_uuid(), now() from generate_series(1, 100)").await;
    too_many(request_friend(&site, &ada, &bob).await);
    fill("insert into friends.links select gen_random_uuid(), $1, now() from generate_series(1, 100)").await;
    too_many(request_friend(&site, &bob, &ada).await);
    fill("insert into friends.links select $1, gen_random_uuid(), now(), now() from generate_series(1, 500)").await;
    request_friend(&site, &bob, &ada).await.unwrap();
    too_many(accept_friend(&site, &ada, &bob).await);
    fill("insert into friends.blocks select $1, gen_random_uuid(), now() from generate_series(1, 1000)").await;
    too_many(block_player(&site, &ada, &bob).await);
}
