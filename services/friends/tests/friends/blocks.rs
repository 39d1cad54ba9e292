use parlour_api::accounts::GetPlayersRequest;
use parlour_api::accounts::account_service_client::AccountServiceClient;

use crate::*;

async fn find_blocked(site: &TestSite, a: &Person, b: &Person) -> bool {
    site.context().players.blocked(a.id, [b.id]).await.unwrap().contains(&b.id)
}

#[tokio::test]
async fn a_block_ends_the_friendship_and_holds_both_ways_until_it_is_lifted() {
    let site = site().await;
    let (ada, bob) = (site.member("Ada").await, site.member("Bob").await);
    let _pages = (open_page(&site, &ada).await, open_page(&site, &bob).await);
    befriend(&site, &ada, &bob).await;

    for _ in 0..2 {
        block_player(&site, &ada, &bob).await.unwrap();
    }
    unblock_player(&site, &bob, &ada).await.unwrap();
    assert_eq!([list_names(&site, &ada).await, list_names(&site, &bob).await], ["blocked Bob", ""]);
    for (a, b) in [(&ada, &bob), (&bob, &ada)] {
        assert!(find_blocked(&site, a, b).await);
        assert!(seen_online(&site, a).await.is_empty());
        assert_refused(request_friend(&site, a, b).await, Code::PermissionDenied, "BLOCKED");
    }

    unblock_player(&site, &ada, &bob).await.unwrap();
    assert!(!find_blocked(&site, &bob, &ada).await);
    assert_eq!(seen_online(&site, &bob).await, ["Ada"]);
    assert_eq!(list_names(&site, &ada).await, "");
}

#[tokio::test]
async fn no_request_outlives_a_block_made_at_the_same_moment() {
    let site = site().await;
    let (ada, bob) = (site.member("Ada").await, site.member("Bob").await);
    for _ in 0..10 {
        let (_, blocked) =
            tokio::join!(request_friend(&site, &bob, &ada), block_player(&site, &ada, &bob));
        blocked.unwrap();
        assert_eq!(list_names(&site, &ada).await, "blocked Bob");
        unblock_player(&site, &ada, &bob).await.unwrap();
    }
}

#[tokio::test]
async fn a_guest_can_block_and_be_blocked() {
    let site = site().await;
    let (ada, guest) = (site.member("Ada").await, site.guest("Gil").await);
    for (blocker, other) in [(&ada, &guest), (&guest, &ada)] {
        block_player(&site, blocker, other).await.unwrap();
        assert!(find_blocked(&site, other, blocker).await);
        assert_eq!(list_names(&site, blocker).await, format!("blocked {}", other.name));
        unblock_player(&site, blocker, other).await.unwrap();
        assert!(!find_blocked(&site, other, blocker).await);
    }
}

#[tokio::test]
async fn a_blocked_player_keeps_their_name_for_the_blocker_only() {
    let site = site().await;
    let (ada, bob, cyd) = tokio::join!(site.member("Ada"), site.member("Bob"), site.guest("Cyd"));
    let seen_by = async |viewer: &Person| {
        let mut accounts = AccountServiceClient::new(site.channel(Service::Accounts));
        let request = viewer.asks(GetPlayersRequest { player_ids: vec![bob.id.into()] });
        names(&accounts.get_players(request).await.unwrap().into_inner().players)
    };
    block_player(&site, &ada, &bob).await.unwrap();
    site.rename(&bob, "Ada smells").await.unwrap();
    block_player(&site, &ada, &bob).await.unwrap();

    assert_eq!(list_names(&site, &ada).await, "blocked Bob");
    assert_eq!([seen_by(&ada).await, seen_by(&cyd).await], [["Bob"], ["Ada smells"]]);
    unblock_player(&site, &ada, &bob).await.unwrap();
    assert_eq!(seen_by(&ada).await, ["Ada smells"]);
}

#[tokio::test]
async fn a_block_from_before_names_were_kept_gets_todays() {
    let mut site = site().await;
    let (ada, bob) = (site.member("Ada").await, site.member("Bob").await);
    let old = sqlx::query("insert into friends.blocks values ($1, $2, now())");
    old.bind(ada.id).bind(bob.id).execute(site.database()).await.unwrap();
    site.restart(Service::Friends).await;
    let named = || sqlx::query("select from friends.blocks where blocked_name = 'Bob'");
    eventually("it is named", async || named().fetch_optional(site.database()).await.unwrap())
        .await;
}

#[tokio::test]
async fn blocks_follow_a_guest_who_logs_in() {
    let site = site().await;
    let (ada, bob, cyd) = tokio::join!(site.member("Ada"), site.member("Bob"), site.member("Cyd"));
    let guest = site.guest("Gil").await;
    befriend(&site, &ada, &bob).await;
    for (blocker, other) in [(&bob, &guest), (&guest, &cyd), (&ada, &cyd), (&ada, &guest)] {
        block_player(&site, blocker, other).await.unwrap();
    }
    site.log_in_guest(&guest, &ada).await;

    assert!(find_blocked(&site, &ada, &bob).await);
    assert_eq!(list_names(&site, &ada).await, "blocked Cyd");
    assert_eq!(list_names(&site, &bob).await, "blocked Gil");
}
