use parlour_api::accounts::{RenameRequest, SearchPlayersRequest};
use parlour_api::friends::BlockPlayerRequest;
use parlour_api::friends::friend_service_client::FriendServiceClient;
use parlour_platform::Service;
use parlour_testsite::{PASSWORD, Person, TestSite};

use crate::calls::*;

#[tokio::test]
async fn a_username_in_any_script_has_no_doubles() {
    let site = TestSite::start().await;
    let other = site.member("Other").await;
    let doubles: [(&str, &[&str]); 5] = [
        (
            "Alice",
            &["ALICE", "\u{410}lice", "AIice", "A1ice", "Ａｌｉｃｅ", "Al\u{200d}ice", " alice "],
        ),
        ("Zoë Strauß", &["Zoe\u{308}  Strauß", "ZOË STRAUSS"]),
        ("Οδυσσέας", &["ΟΔΥΣΣΈΑΣ"]),
        ("modern", &["rnodern", "m\u{43e}dern"]),
        ("李明", &["李\u{fe00}明"]),
    ];
    for (name, doubles) in doubles {
        let holder = site.member(name).await;
        assert_eq!(site.log_in(&name.to_uppercase(), PASSWORD).await.unwrap().id, holder.id);
        for &double in doubles {
            let renamed =
                accounts(&site).rename(other.asks(RenameRequest { name: double.into() })).await;
            assert_eq!(reason(renamed), "USERNAME_TAKEN", "{double}");
        }
    }
    for distinct in ["Alicia", "Zoe Strauß", "李朋"] {
        site.member(distinct).await;
    }
}

#[tokio::test]
async fn of_two_who_want_one_username_at_once_one_gets_it() {
    let site = TestSite::start().await;
    let register = async |email| accounts(&site).register(form("Ada", email)).await.is_ok();
    let (one, other) = tokio::join!(register("a@example.org"), register("b@example.org"));
    assert_ne!(one, other);
}

#[tokio::test]
async fn members_find_members_with_whom_they_have_no_block() {
    let site = TestSite::start().await;
    let (anna, blocker) = (site.member("Anna").await, site.member("Annabel").await);
    for name in ["Hannah", "Annika", "Ann"] {
        site.member(name).await;
    }
    let guest = site.guest("Anne").await;
    register(&site, "Annie", "annie@example.org").await;
    let block = blocker.asks(BlockPlayerRequest { player_id: anna.id.to_string() });
    FriendServiceClient::new(site.channel(Service::Friends)).block_player(block).await.unwrap();

    let search = async |person: &Person, query: &str| {
        let request =
            person.asks(SearchPlayersRequest { query: query.into(), ..Default::default() });
        let found = accounts(&site).search_players(request).await?.into_inner().players;
        Ok(found.into_iter().map(|player| player.name).collect::<Vec<_>>())
    };
    assert_eq!(search(&anna, " ANN").await.unwrap(), ["Ann", "Annika", "Hannah"]);
    assert!(search(&anna, "%").await.unwrap().is_empty());
    assert!(search(&anna, "example.org").await.unwrap().is_empty());
    for query in ["", " ", "\0"] {
        assert_eq!(reason(search(&anna, query).await), "BAD_QUERY");
    }
    assert_eq!(reason(search(&guest, "ann").await), "ACCOUNT_NEEDED");
}

#[tokio::test]
async fn a_reserved_name_is_only_for_an_operator_to_give() {
    let site = TestSite::start().await;
    let ada = site.member("Ada").await;
    for name in ["admin", " ADMIN", "\u{430}dmin", "Deleted  player", "DeIeted player"] {
        let registered = accounts(&site).register(form(name, "eve@example.org")).await;
        assert_eq!(reason(registered), "USERNAME_TAKEN", "{name}");
        let renamed = accounts(&site).rename(ada.asks(RenameRequest { name: name.into() })).await;
        assert_eq!(reason(renamed), "USERNAME_TAKEN", "{name}");
    }
    assert_eq!(site.admin("admin").await.name, "admin");
    assert_eq!(register(&site, "Badminton", "b@example.org").await.name, "Badminton");
}
