use std::collections::HashSet;
use std::fs;
use std::time::Duration;

use parlour_platform::database::{DatabaseError, check_schema, connect, migrate};
use parlour_platform::{Service, status};
use parlour_testkit::Database;
use sqlx::{AssertSqlSafe, PgPool};
use tonic::Code;

use crate::{assert_refused, eventually};

async fn run(pool: &PgPool, sql: &'static str) -> sqlx::Result<()> {
    sqlx::raw_sql(sql).execute(pool).await.map(drop)
}

#[tokio::test]
async fn several_processes_migrate_at_once_and_each_script_runs_once() {
    let database = Database::start().await;
    let mut processes = tokio::task::JoinSet::new();
    for _ in 0..4 {
        let pool = connect(database.url(), 1).await.unwrap();
        processes.spawn(async move { migrate(&pool).await });
    }
    processes.join_all().await.into_iter().for_each(Result::unwrap);
    let pool = database.pool().await;
    migrate(&pool).await.unwrap();

    let folders = fs::read_dir("../../migrations").unwrap().map(|entry| entry.unwrap().path());
    for folder in folders.filter(|path| path.is_dir()) {
        let schema = folder.file_name().unwrap().display();
        let history = sqlx::query(AssertSqlSafe(format!("SELECT FROM {schema}.migrations")));
        let applied = history.fetch_all(&pool).await.unwrap().len();
        assert_eq!(applied, folder.read_dir().unwrap().count(), "in {schema}");
    }
    for service in Service::ALL {
        check_schema(&pool, service).await.unwrap();
    }
}

#[tokio::test]
async fn a_schema_may_be_ahead_but_neither_behind_nor_broken_for_this_program() {
    let database = Database::start().await;
    let pool = database.pool().await;
    let complaint = async || check_schema(&pool, Service::Accounts).await.unwrap_err().to_string();
    assert!(complaint().await.contains("run `parlour migrate`"));

    migrate(&pool).await.unwrap();
    run(&pool, "INSERT INTO accounts.migrations VALUES (9999, 'newer', now(), true, '', 0)")
        .await
        .unwrap();
    check_schema(&pool, Service::Accounts).await.unwrap();
    migrate(&pool).await.unwrap();

    let rename = "UPDATE accounts.migrations SET description = 'breaking_x' WHERE version = 9999";
    run(&pool, rename).await.unwrap();
    assert!(complaint().await.contains("too new for this version of Parlour"));
    assert!(migrate(&pool).await.unwrap_err().to_string().contains("9999_breaking_x"));

    run(&pool, "DELETE FROM accounts.migrations WHERE version IN (1, 9999)").await.unwrap();
    assert!(complaint().await.contains("run `parlour migrate`"));
}

#[tokio::test]
async fn an_edited_migration_is_refused_and_leaves_no_lock_behind() {
    let database = Database::start().await;
    let pool = database.pool().await;
    migrate(&pool).await.unwrap();
    run(&pool, "UPDATE accounts.migrations SET checksum = ''").await.unwrap();

    for _ in 0..2 {
        let error = eventually(migrate(&pool)).await.unwrap_err();
        assert!(matches!(error, DatabaseError::Migrate { schema: "accounts", .. }), "{error}");
    }
}

#[tokio::test]
async fn a_migration_that_meets_a_lock_gives_way_and_tries_again() {
    let database = Database::start().await;
    let pool = database.pool().await;
    migrate(&pool).await.unwrap();
    let mut holder = pool.begin().await.unwrap();
    sqlx::query("LOCK TABLE rooms.migrations").execute(&mut *holder).await.unwrap();

    let release_after_two_tries = async {
        let waiters = "SELECT pid FROM pg_locks JOIN pg_database ON oid = database
                       WHERE NOT granted AND datname = current_database()";
        let mut tries = HashSet::<i32>::new();
        while tries.len() < 2 {
            tries.extend(sqlx::query_scalar::<_, i32>(waiters).fetch_all(&pool).await.unwrap());
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        holder.rollback().await.unwrap();
    };
    eventually(async { tokio::join!(migrate(&pool), release_after_two_tries) }).await.0.unwrap();
}

#[tokio::test]
async fn a_failure_to_connect_names_the_cause_but_not_the_password() {
    let database = Database::start().await;
    for (url, words) in [
        (format!("{}&password=hunter2&dbname=absent", database.url()), "\"absent\" does not exist"),
        (format!("{}&password=hunter2&port=1", database.url()), "can't connect to Postgres at"),
        ("mysql://ada:hunter2@localhost/db".to_owned(), "must have the form"),
        ("postgres://ada:hunter2/x@localhost/db".to_owned(), "must have the form"),
        ("hunter2".to_owned(), "must have the form"),
    ] {
        let error = connect(&url, 1).await.unwrap_err();
        let told = format!("{error} {error:?}");
        assert!(told.contains(words) && !told.contains("hunter2"), "{told}");
    }
}

#[tokio::test]
async fn a_passing_failure_says_to_try_again_and_a_bug_says_nothing() {
    let database = Database::start().await;
    let pool = connect(database.url(), 1).await.unwrap();
    let outcome = async |sql| run(&pool, sql).await.map_err(status::from_database);
    let limit = sqlx::query_scalar::<_, String>("SHOW statement_timeout").fetch_one(&pool);
    assert_eq!(limit.await.unwrap(), "10s");
    let idle = sqlx::query_scalar::<_, String>("SHOW idle_in_transaction_session_timeout");
    assert_eq!(idle.fetch_one(&pool).await.unwrap(), "15s");

    let bug = outcome("SELECT FROM secret_table").await;
    assert!(!bug.as_ref().unwrap_err().message().contains("secret_table"));
    assert_refused(bug, Code::Internal, "INTERNAL");
    for sql in [
        "SET LOCAL statement_timeout = 50; SELECT pg_sleep(20)",
        "SET TRANSACTION READ ONLY; CREATE TABLE t ()",
        "SELECT pg_terminate_backend(pg_backend_pid())",
    ] {
        assert_refused(outcome(sql).await, Code::Unavailable, "DATABASE_UNAVAILABLE");
    }
    outcome("SELECT 1").await.unwrap();
}

#[tokio::test]
async fn a_connection_that_turned_read_only_or_silent_is_replaced() {
    let database = Database::start().await;
    let pool = connect(database.url(), 1).await.unwrap();
    run(&pool, "SET default_transaction_read_only = on").await.unwrap();
    run(&pool, "CREATE TABLE after_read_only ()").await.unwrap();

    let mut connection = pool.acquire().await.unwrap();
    let endless = sqlx::raw_sql("SET statement_timeout = 0; SELECT pg_sleep(60)");
    let given_up = tokio::time::timeout(Duration::from_secs(1), endless.execute(&mut *connection));
    given_up.await.unwrap_err();
    drop(connection);
    run(&pool, "CREATE TABLE after_silence ()").await.unwrap();
}

#[tokio::test]
async fn commits_wait_for_the_disk_whatever_the_default_is() {
    for (default, expected) in [("off", "on"), ("remote_apply", "remote_apply")] {
        let database = Database::start().await;
        let set = format!("ALTER DATABASE {} SET synchronous_commit = {default}", database.name());
        sqlx::raw_sql(AssertSqlSafe(set)).execute(&database.pool().await).await.unwrap();
        let pool = connect(database.url(), 1).await.unwrap();
        let setting = sqlx::query_scalar::<_, String>("SHOW synchronous_commit").fetch_one(&pool);
        assert_eq!(setting.await.unwrap(), expected);
    }
}
