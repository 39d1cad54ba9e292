use parlour_api::accounts::{GetPlayersRequest, Player, RenameRequest};
use parlour_platform::{names, secret};
use parlour_testsite::refusal;
use tonic::{Code, Request, Status};

use crate::replica::{Replica, migrated, with_token};

async fn players(accounts: &Replica, ids: &[&str]) -> Result<Vec<Player>, Status> {
    let player_ids = ids.iter().map(|&id| id.to_owned()).collect();
    Ok(accounts.client().get_players(GetPlayersRequest { player_ids }).await?.into_inner().players)
}

#[tokio::test]
async fn a_guest_gets_a_clean_name_and_a_token_that_other_services_accept() {
    let (_database, pool) = migrated().await;
    let accounts = Replica::start(&pool).await;

    let guest = accounts.guest("  Łucja  <b>'); -- ").await.unwrap();
    let player = guest.player.unwrap();
    assert_eq!(player.name, "Łucja <b>'); --");
    assert_eq!(guest.expires_in_seconds, 900);
    let caller = accounts.holder_of(&guest.access_token).await.unwrap();
    assert_eq!(
        Player { id: caller.id.to_string(), name: caller.name, registered: false, bot: false },
        player
    );

    for blank in ["", "   "] {
        let name = accounts.guest(blank).await.unwrap().player.unwrap().name;
        assert_eq!(names::clean(&name), Ok(name));
    }
}

#[tokio::test]
async fn a_bad_name_is_refused_and_changes_nothing() {
    let (_database, pool) = migrated().await;
    let accounts = Replica::start(&pool).await;
    let ada = accounts.guest("Ada").await.unwrap();

    let bad_name = (Code::InvalidArgument, "BAD_NAME".to_owned());
    for name in ["a\0b", "\u{200b}", &"x".repeat(33)] {
        assert_eq!(refusal(accounts.guest(name).await), bad_name);
    }
    for name in ["", "a\0b"] {
        let request = with_token(&ada.access_token, RenameRequest { name: name.into() });
        assert_eq!(refusal(accounts.client().rename(request).await), bad_name);
    }
    let stored = sqlx::query_scalar::<_, String>("SELECT name FROM accounts.players");
    assert_eq!(stored.fetch_all(&pool).await.unwrap(), ["Ada"]);
}

#[tokio::test]
async fn renaming_changes_the_caller_and_nobody_else() {
    let (_database, pool) = migrated().await;
    let accounts = Replica::start(&pool).await;
    let ada = accounts.guest("Ada").await.unwrap();
    let bob = accounts.guest("Bob").await.unwrap();
    let rename = || RenameRequest { name: " 明 ".into() };

    let nameless = accounts.client().rename(Request::new(rename())).await;
    assert_eq!(refusal(nameless), (Code::Unauthenticated, "BAD_TOKEN".into()));

    let renamed = accounts.client().rename(with_token(&ada.access_token, rename())).await;
    let renamed = renamed.unwrap().into_inner();
    assert_eq!(accounts.holder_of(&renamed.access_token).await.unwrap().name, "明");
    assert_eq!(accounts.refresh(&ada.refresh_token).await.unwrap().player, renamed.player);
    assert_eq!(accounts.refresh(&bob.refresh_token).await.unwrap().player, bob.player);

    sqlx::query("DELETE FROM accounts.players").execute(&pool).await.unwrap();
    let gone = accounts.client().rename(with_token(&renamed.access_token, rename())).await;
    assert_eq!(refusal(gone), (Code::Unauthenticated, "BAD_TOKEN".into()));
}

#[tokio::test]
async fn players_are_found_once_each_in_the_order_asked() {
    let (_database, pool) = migrated().await;
    let accounts = Replica::start(&pool).await;
    let ada = accounts.guest("Ada").await.unwrap().player.unwrap();
    let bob = accounts.guest("Bob").await.unwrap().player.unwrap();
    let nobody = secret::random_id().to_string();

    let found = players(&accounts, &[&bob.id, &nobody, &ada.id, &bob.id]).await.unwrap();
    assert_eq!(found, [bob, ada]);
    assert_eq!(players(&accounts, &[]).await.unwrap(), []);
    assert_eq!(players(&accounts, &[nobody.as_str(); 100]).await.unwrap(), []);

    let too_many = players(&accounts, &[nobody.as_str(); 101]).await;
    assert_eq!(refusal(too_many), (Code::InvalidArgument, "TOO_MANY_PLAYERS".into()));
    let malformed = players(&accounts, &[&nobody, "Ada"]).await;
    assert_eq!(refusal(malformed), (Code::InvalidArgument, "BAD_PLAYER_ID".into()));
}
