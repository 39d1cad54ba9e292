//! The test servers are real, separate, and leave nothing behind.
#![allow(clippy::unwrap_used)]

use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use parlour_testkit::{Database, Redis};
use redis::TypedCommands;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, BufReader};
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
    let sockets = [lines.next_line().await, lines.next_line().await].map(|l| l.unwrap().unwrap());
    let connections = sockets.each_ref().map(|socket| UnixStream::connect(socket).unwrap());

    holder.kill().await.unwrap();

    let all_gone = async {
        for (socket, connection) in sockets.iter().zip(connections) {
            connection.set_nonblocking(true).unwrap();
            let mut connection = tokio::net::UnixStream::from_std(connection).unwrap();
            // A hang-up and a reset both show that the server has ended.
            let _ = connection.read_to_end(&mut Vec::new()).await;
            let folder: std::path::PathBuf = Path::new(socket).components().take(3).collect();
            while folder.exists() {
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
        }
    };
    tokio::time::timeout(Duration::from_secs(50), all_gone).await.unwrap();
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
    let options: sqlx::postgres::PgConnectOptions = database.url().parse().unwrap();
    eprintln!("{}", redis.url().trim_start_matches("redis+unix://"));
    eprintln!("{}/.s.PGSQL.5432", options.get_socket().unwrap().display());
    std::io::stdin().read_line(&mut String::new()).unwrap();
}
