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
async fn a_member_can_block_a_guest() {
    let site = site().await;
    let (ada, guest) = (site.member("Ada").await, site.guest("Gil").await);
    block_player(&site, &ada, &guest).await.unwrap();
    assert!(find_blocked(&site, &guest, &ada).await);
    assert_refused(
        block_player(&site, &guest, &ada).await,
        Code::PermissionDenied,
        "ACCOUNT_NEEDED",
    );
}
