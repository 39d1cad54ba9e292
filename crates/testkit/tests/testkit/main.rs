//! The test servers are real, separate, and leave nothing behind.
#![allow(clippy::unwrap_used)]

use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use parlour_testkit::{Database, Redis};
use redis::TypedCommands;
use sqlx::{Connection, PgConnection};
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::Command;

#[tokio::test]
async fn databases_made_at_once_are_separate() {
    let tests = (0..4).map(|_| {
        tokio::spawn(async {
            let pool = Database::start().await.pool().await;
            sqlx::raw_sql("create table only_mine as select 1").execute(&pool).await.unwrap();
            let rows = sqlx::query("select from only_mine").fetch_all(&pool).await;
            rows.unwrap().len()
        })
    });
    for test in tests.collect::<Vec<_>>() {
        assert_eq!(test.await.unwrap(), 1);
    }
}

#[tokio::test]
async fn redis_restarts_empty_at_the_same_address() {
    let mut server = Redis::start().await;
    let mut client = redis::Client::open(server.url()).unwrap();
    client.set("key", "value").unwrap();
    assert_eq!(client.get("key").unwrap().as_deref(), Some("value"));

    server.restart().await;
    assert_eq!(client.get("key").unwrap(), None);

    server.stop();
    assert!(client.get("key").is_err());
}

#[tokio::test]
async fn a_missing_redis_fails_the_test_with_what_to_install() {
    let empty = tempfile::tempdir().unwrap();
    let output = holder().env("PATH", empty.path()).output().await.unwrap();
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("apt install redis-server"));
}

#[tokio::test]
async fn servers_and_folders_go_when_the_test_process_is_killed() {
    let mut holder = holder().stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(holder.stderr.take().unwrap()).lines();
    let redis_url = lines.next_line().await.unwrap().unwrap();
    let postgres_url = lines.next_line().await.unwrap().unwrap();
    let mut redis = redis::Client::open(redis_url.as_str()).unwrap().get_connection().unwrap();
    let mut postgres = PgConnection::connect(&postgres_url).await.unwrap();
    let folders = [&redis_url, &postgres_url].map(|url| scratch_folder(url));
    assert!(folders.iter().all(|folder| folder.exists()));

    holder.kill().await.unwrap();

    let all_gone = async {
        while folders.iter().any(|folder| folder.exists()) {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(60), all_gone).await.unwrap();
    assert!(redis.get("key").is_err());
    assert!(postgres.ping().await.is_err());
}

fn scratch_folder(url: &str) -> PathBuf {
    let (_, inside_tmp) = url.split_once("/tmp/").unwrap();
    Path::new("/tmp").join(inside_tmp.split('/').next().unwrap())
}

fn holder() -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(["hold_servers", "--exact", "--ignored", "--nocapture"]).stdout(Stdio::null());
    command
}

#[tokio::test]
#[ignore = "the child process of other tests"]
async fn hold_servers() {
    let redis = Redis::start().await;
    let database = Database::start().await;
    eprintln!("{}\n{}", redis.url(), database.url());
    std::io::stdin().read_line(&mut String::new()).unwrap();
}
