//! The services' database roles, on a Postgres that gives its customer no superuser.

use std::process::Output;

use parlour_platform::Service;
use parlour_testkit::Database;
use sqlx::{AssertSqlSafe, PgPool};

use crate::binary::{assert_refused, parlour};

/// A database whose owner has these attributes, and is called as the database is.
async fn managed(attributes: &str) -> Database {
    let database = Database::start().await;
    let name = database.name();
    let hand_over = format!(
        "CREATE ROLE {name} LOGIN {attributes};
         ALTER DATABASE {name} OWNER TO {name};
         REVOKE CONNECT ON DATABASE {name} FROM PUBLIC"
    );
    run(database.url(), &hand_over).await.unwrap();
    database
}

fn migrate(database: &Database) -> Output {
    let mut command = parlour(&["migrate", "--wait", "--roles", database.name()]);
    for service in Service::behind_gateway() {
        let variable = format!("PARLOUR_{}_DATABASE_PASSWORD", service.name().to_uppercase());
        command.env(variable, "it's a $$ secret\\");
    }
    command.env("PARLOUR_DATABASE_URL", database.url_as(database.name())).output().unwrap()
}

fn url_of(database: &Database, service: Service) -> String {
    database.url_as(&format!("{}_{service}", database.name()))
}

async fn run(url: &str, sql: &str) -> sqlx::Result<()> {
    let pool = PgPool::connect(url).await?;
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&pool).await.map(drop)
}

async fn is_forbidden(url: &str, sql: &str) -> bool {
    let refusal = run(url, sql).await.err().and_then(sqlx::Error::into_database_error);
    refusal.is_some_and(|refusal| refusal.code().as_deref() == Some("42501"))
}

#[tokio::test]
async fn a_role_reaches_only_its_own_schema_and_leaves_the_journal_guarded() {
    let database = managed("CREATEROLE").await;
    for _ in 0..2 {
        let output = migrate(&database);
        assert!(output.status.success(), "{output:?}");
    }

    for service in Service::behind_gateway() {
        let url = url_of(&database, service);
        for schema in Service::behind_gateway() {
            let read = format!("SELECT FROM {schema}.migrations");
            assert_eq!(is_forbidden(&url, &read).await, schema != service, "{service}: {read}");
        }
        assert!(is_forbidden(&url, &format!("DELETE FROM {service}.migrations")).await);
        assert!(is_forbidden(&url, &format!("CREATE TABLE {service}.mine ()")).await);
    }
    let rooms = url_of(&database, Service::Rooms);
    for sql in [
        "ALTER TABLE rooms.entries DISABLE TRIGGER append_only",
        "DROP TRIGGER append_only ON rooms.matches",
        "DROP FUNCTION rooms.refuse_change CASCADE",
        "SET session_replication_role = replica",
        "TRUNCATE rooms.entries",
    ] {
        assert!(is_forbidden(&rooms, sql).await, "{sql}");
    }

    let later_migration = "CREATE TABLE rooms.later (id serial)";
    run(&database.url_as(database.name()), later_migration).await.unwrap();
    run(&rooms, "INSERT INTO rooms.later DEFAULT VALUES").await.unwrap();

    let admin = ["admin", "create", "--username=Ada", "--email=ada@example.org"];
    let play = ["play", "--game=connectfour", "--bots", "random", "random"];
    for (service, args) in [(Service::Accounts, &admin[..]), (Service::Rooms, &play[..])] {
        let output = parlour(args).env("PARLOUR_DATABASE_URL", url_of(&database, service)).output();
        assert!(output.as_ref().unwrap().status.success(), "{output:?}");
    }
}

/// As after an upgrade from Postgres 15, where the roles' maker got no admin option on them.
#[tokio::test]
async fn roles_that_the_owner_did_not_make_get_their_rights() {
    let database = managed("CREATEROLE").await;
    for service in Service::behind_gateway() {
        let create = format!("CREATE ROLE {}_{service} LOGIN", database.name());
        run(database.url(), &create).await.unwrap();
    }
    let output = migrate(&database);
    assert!(output.status.success(), "{output:?}");
    run(&url_of(&database, Service::Rooms), "SELECT FROM rooms.entries").await.unwrap();
}

#[tokio::test]
async fn roles_that_cannot_be_made_safely_are_refused_with_the_cause() {
    let powerless = managed("").await;
    let taken = managed("CREATEROLE").await;
    let squatter = format!("CREATE ROLE {0}_rooms IN ROLE {0}", taken.name());
    run(taken.url(), &squatter).await.unwrap();

    for (database, words) in [(powerless, "CREATEROLE"), (taken, "_rooms exists already")] {
        let output = migrate(&database);
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(1));
        assert!(message.contains(words) && !message.contains("secret"), "{message}");
    }
    assert_refused(&["migrate", "--roles=site"], "PARLOUR_LOBBY_DATABASE_PASSWORD is not set");
    assert_refused(&["migrate", "--roles=My Site"], "a-z, 0-9 and _");
}
