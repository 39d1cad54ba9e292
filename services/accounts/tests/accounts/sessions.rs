use std::time::Duration;

use parlour_platform::secret;
use sqlx::PgPool;
use tonic::Code;

use crate::{Replica, migrated, refusal};

async fn let_days_pass(pool: &PgPool, days: i32) {
    sqlx::query("UPDATE accounts.sessions SET expires_at = expires_at - make_interval(days => $1)")
        .bind(days)
        .execute(pool)
        .await
        .unwrap();
}

async fn stored_tokens(pool: &PgPool) -> Vec<[u8; 32]> {
    sqlx::query_scalar("SELECT token_digest FROM accounts.sessions").fetch_all(pool).await.unwrap()
}

#[tokio::test]
async fn a_session_lasts_ninety_days_from_its_last_use() {
    let (_database, pool) = migrated().await;
    let accounts = Replica::start(&pool).await;
    let guest = accounts.guest("Ada").await.unwrap();

    for _ in 0..2 {
        let_days_pass(&pool, 89).await;
        let renewed = accounts.refresh(&guest.refresh_token).await.unwrap();
        assert_eq!(renewed.player, guest.player);
        assert_eq!(accounts.holder_of(&renewed.access_token).await.unwrap().name, "Ada");
    }
    let_days_pass(&pool, 91).await;
    let expired = accounts.refresh(&guest.refresh_token).await;
    assert_eq!(refusal(expired), (Code::Unauthenticated, "BAD_TOKEN".into()));
}

#[tokio::test]
async fn only_the_refresh_token_itself_opens_a_session_and_it_is_not_stored() {
    let (_database, pool) = migrated().await;
    let accounts = Replica::start(&pool).await;
    let guest = accounts.guest("Ada").await.unwrap();

    assert_eq!(stored_tokens(&pool).await, [secret::digest(&guest.refresh_token)]);
    for wrong in ["", "\0", &secret::random_token(), &guest.access_token] {
        assert_eq!(refusal(accounts.refresh(wrong).await).0, Code::Unauthenticated);
    }
    let token = &guest.refresh_token;
    let (one_tab, another) = tokio::join!(accounts.refresh(token), accounts.refresh(token));
    assert_eq!(one_tab.unwrap().refresh_token, another.unwrap().refresh_token);
}

#[tokio::test]
async fn expired_sessions_are_swept_and_live_ones_stay() {
    let (_database, pool) = migrated().await;
    let guest = Replica::start(&pool).await.guest("Ada").await.unwrap();
    sqlx::query(
        "INSERT INTO accounts.sessions (token_digest, player_id, expires_at)
         SELECT sha256(int4send(n)), id, now() FROM accounts.players, generate_series(1, 2500) n",
    )
    .execute(&pool)
    .await
    .unwrap();

    let sweeper = Replica::start(&pool).await;
    let swept = async {
        while stored_tokens(&pool).await.len() > 1 {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(30), swept).await.unwrap();
    assert_eq!(stored_tokens(&pool).await, [secret::digest(&guest.refresh_token)]);
    assert!(sweeper.0.shutdown.drain(Duration::from_secs(30)).await);
}

#[tokio::test]
async fn without_its_database_the_service_says_to_try_again_and_tokens_still_work() {
    let (_database, pool) = migrated().await;
    let accounts = Replica::start(&pool).await;
    let guest = accounts.guest("Ada").await.unwrap();

    pool.close().await;
    assert_eq!(refusal(accounts.refresh(&guest.refresh_token).await).0, Code::Unavailable);
    assert_eq!(refusal(accounts.guest("Bob").await).0, Code::Unavailable);
    assert_eq!(accounts.holder_of(&guest.access_token).await.unwrap().name, "Ada");
}
