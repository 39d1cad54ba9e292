//! Every SQL statement in the workspace fits the migrated schema.
//!
//! sqlx takes only static text, unless it is given one of [`RUN_TIME_SQL`]. With those forbidden,
//! every statement is a string in the source. Postgres prepares each string that begins like a
//! statement or names something in a service's schema, which no statement on a table can avoid.
//!
//! So put statements together with `concat!`, and give a parameter a cast where Postgres can't
//! infer its type. The types of bound values and of results are left to the services' own tests.

mod strings;

use std::fs;

use parlour_platform::{Service, database};
use parlour_testkit::Database;
use sqlx::{AssertSqlSafe, Executor, PgPool, SqlSafeStr};

use self::strings::Macros;
use crate::workspace;

/// The ways to hand sqlx text that was built at run time.
const RUN_TIME_SQL: [&str; 4] = ["AssertSqlSafe", "QueryBuilder", "SqlSafeStr", "leak"];
const VERBS: [&str; 5] = ["select", "insert", "update", "delete", "with"];
/// They make databases and restore dumps.
const TEST_HELPERS: [&str; 2] = ["crates/testkit", "crates/testsite"];

fn is_statement(text: &str) -> bool {
    let text = text.to_lowercase();
    let words: Vec<_> = text
        .split(|c: char| c.is_whitespace() || "(,:\"".contains(c))
        .filter(|word| !word.is_empty())
        .collect();
    let is_in_a_schema = |word: &&str| {
        let schema = word.split_once('.').map(|(schema, _)| schema);
        Service::behind_gateway().any(|service| Some(service.name()) == schema)
    };
    words.len() > 1 && (VERBS.contains(&words[0]) || words.iter().any(is_in_a_schema))
}

fn builds_sql_at_run_time(source: &str) -> bool {
    let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    let mut words = code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
    words.any(|word| RUN_TIME_SQL.contains(&word))
}

async fn migrated_database() -> PgPool {
    let pool = Database::start().await.pool().await;
    database::migrate(&pool).await.unwrap();
    pool
}

async fn prepare(pool: &PgPool, statement: &str) -> sqlx::Result<()> {
    pool.prepare(AssertSqlSafe(statement).into_sql_str()).await.map(drop)
}

#[tokio::test]
async fn postgres_prepares_every_statement() {
    let mut crates = workspace::crates();
    crates.retain(|folder, package| {
        let uses_sqlx = package.dependencies.iter().any(|dependency| dependency.name == "sqlx");
        uses_sqlx && !TEST_HELPERS.contains(&folder.as_str())
    });
    let files = crates.keys().flat_map(|folder| workspace::sources(folder));
    let sources: Vec<_> = files.map(|file| (fs::read_to_string(&file).unwrap(), file)).collect();
    let macros = Macros::defined_in(sources.iter().map(|(source, _)| source.as_str()));

    let pool = migrated_database().await;
    let (mut count, mut faults) = (0, Vec::new());
    for (source, file) in &sources {
        if builds_sql_at_run_time(source) {
            faults.push(format!("{}: it uses one of {RUN_TIME_SQL:?}", file.display()));
        }
        for statement in macros.strings(source, file).iter().filter(|text| is_statement(text)) {
            count += 1;
            if let Err(error) = prepare(&pool, statement).await {
                faults.push(format!("{}: {error}\n{statement}", file.display()));
            }
        }
    }
    println!("{count} statements");
    assert!(count > 200, "only {count} statements were found");
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[tokio::test]
async fn a_wrong_statement_is_caught_however_it_is_written() {
    let pool = migrated_database().await;
    for source in [
        r#"const A: &str = "select nothing from rooms.rooms";"#,
        r#"fn a() { try_join!(run("selcet id from rooms.rooms")); }"#,
        r#"fn a() { format!("select id from rooms.{table}"); }"#,
        r#"macro_rules! of { ($table:literal) => { concat!("select id from rooms.", $table) }; }
           const A: [&str; 2] = [of!("rooms"), of!("nothing")];"#,
    ] {
        let mut faults = 0;
        for text in Macros::defined_in([source]).strings(source, "lib.rs".as_ref()) {
            faults += usize::from(is_statement(&text) && prepare(&pool, &text).await.is_err());
        }
        assert_eq!(faults, 1, "{source}");
    }
    assert!(builds_sql_at_run_time("sqlx::query(AssertSqlSafe(text))"));
}
