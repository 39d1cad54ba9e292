//! `parlour backup` and `parlour restore`, on the oldest and the newest Postgres that we name.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::Output;

use parlour_api::accounts::LoginRequest;
use parlour_api::accounts::account_service_client::AccountServiceClient;
use parlour_api::studio::CreateGameRequest;
use parlour_api::studio::studio_service_client::StudioServiceClient;
use parlour_testkit::Database;
use parlour_testsite::{PASSWORD, Person};
use serde_json::Value;
use sqlx::AssertSqlSafe;

use crate::binary::{assert_refused, parlour};
use crate::running::{Up, http};

const PLAY: [&str; 6] = ["play", "--game=lawine", "--json", "--bots", "easy", "easy"];

/// Runs a command on the site in `data`, with the Postgres that `scripts/install` calls `postgres`.
fn run_with(postgres: &str, data: &Path, args: &[&str]) -> Output {
    let programs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../.tools").join(postgres);
    let mut command = parlour(args);
    command.env("PARLOUR_POSTGRES_BIN", programs.join("bin")).arg("--data").arg(data);
    command.output().unwrap()
}

fn run_at(place: &str, args: &[&str]) -> Output {
    parlour(args).arg(place).output().unwrap()
}

#[track_caller]
fn succeeded(output: Output) -> Vec<u8> {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

#[track_caller]
fn assert_fails(output: Output, words: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && message.contains(words), "{message}");
}

fn match_id(played: Output) -> String {
    let played: Value = serde_json::from_slice(&succeeded(played)).unwrap();
    played["id"].as_str().unwrap().to_owned()
}

#[test]
fn a_site_moves_from_the_oldest_postgres_to_the_newest() {
    let folder = tempfile::tempdir().unwrap();
    let [old, new, file] = ["old", "new", "my site.dump"].map(|name| folder.path().join(name));
    let file = file.to_str().unwrap();
    let id = match_id(run_with("postgres-oldest", &old, &PLAY));
    assert_fails(run_with("postgres-newest", &old, &["migrate"]), "run `parlour backup`");

    succeeded(run_with("postgres-oldest", &old, &["backup", file]));
    succeeded(run_with("postgres-newest", &new, &["restore", file]));
    let version = |site: &Path| fs::read_to_string(site.join("postgres/data/PG_VERSION")).unwrap();
    assert_eq!([version(&old), version(&new)], ["14\n", "18\n"]);
    succeeded(run_with("postgres-newest", &new, &["replay", "--match", &id]));
    succeeded(run_with("postgres-newest", &new, &PLAY));
}

#[tokio::test]
async fn a_running_site_is_saved_whole_and_nothing_is_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name).to_str().unwrap().to_owned();
    let (data, file, notes) =
        (format!("--data={}", path("site")), path("site.dump"), path("notes"));
    let up = Up::start(path("site").as_ref());
    let (guest, id) = (up.guest().await, match_id(run_at(&data, &PLAY)));
    for _ in 0..2 {
        succeeded(run_at(&data, &["backup", &file]));
    }
    assert_eq!(fs::metadata(&file).unwrap().mode() & 0o777, 0o600);
    let piped = succeeded(run_at(&data, &["backup", "-"]));
    assert!(piped.starts_with(b"PGDMP"));
    fs::write(&notes, "my notes").unwrap();
    assert_fails(run_at(&data, &["backup", &notes]), "nothing was written");
    assert_eq!(fs::read_to_string(&notes).unwrap(), "my notes");
    assert_fails(run_at(&data, &["restore", &file]), "in use by another");

    let database = Database::start().await;
    let url = format!("--database-url={}", database.url());
    assert_fails(run_at(&url, &["backup", &file]), "holds no Parlour site");
    // A piped backup ends with its data. In a file, Postgres 18 adds a copy of the contents list.
    fs::write(path("cut.dump"), &piped[..piped.len() - 500]).unwrap();
    assert_fails(run_at(&url, &["restore", &path("cut.dump")]), "could not restore");

    succeeded(run_at(&url, &["restore", &file]));
    succeeded(run_at(&url, &["replay", "--match", &id]));
    let pool = database.pool().await;
    let name = sqlx::query_scalar::<_, String>("select name from accounts.players where id = $1");
    assert_eq!(name.bind(guest.id).fetch_one(&pool).await.unwrap(), guest.name);
    sqlx::query("delete from rooms.entries").execute(&pool).await.unwrap_err();
    assert_fails(run_at(&url, &["restore", &file]), "there is a site here already");

    let nowhere = format!("--data={}", path("nowhere"));
    assert_refused(&["backup", &file, &nowhere], "there is no site in");
    assert_refused(&["restore", &notes, &nowhere], "is not a backup");
    assert!(!Path::new(&path("nowhere")).exists());
}

#[tokio::test]
async fn a_backup_from_before_the_studio_restores_and_the_next_one_holds_its_games() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("site.dump");
    let copy = async |from: &Database| {
        let to = Database::start().await;
        for (command, database) in [("backup", from), ("restore", &to)] {
            let url = format!("--database-url={}", database.url());
            succeeded(run_at(&url, &[command, file.to_str().unwrap()]));
        }
        to
    };
    let old = Database::start().await;
    let dump = fs::read_to_string("../../tests/stored/0.1.0.sql").unwrap();
    sqlx::raw_sql(AssertSqlSafe(dump)).execute(&old.pool().await).await.unwrap();

    let restored = copy(&old).await;
    let url = format!("--database-url={}", restored.url());
    succeeded(run_at(&url, &["admin", "grant", "Ann", "--role=designer"]));
    let up = Up::start_with(folder.path(), &[&url]);
    let login =
        LoginRequest { login: "Ann".into(), password: PASSWORD.into(), ..Default::default() };
    let session = AccountServiceClient::new(up.channel()).login(login).await.unwrap().into_inner();
    let ann = Person { token: session.access_token, ..up.guest().await };
    let request = ann.asks(CreateGameRequest::default());
    let made = StudioServiceClient::new(up.channel()).create_game(request).await.unwrap();
    let game = made.into_inner().game.unwrap().id;
    let download = async |up: &Up| {
        let address = format!("{}/api/studio/games/{game}/files/game.luau?version=1", up.url);
        let response = http().get(address).bearer_auth(&ann.token).send().await.unwrap();
        response.error_for_status().unwrap().text().await.unwrap()
    };

    let again = copy(&restored).await;
    let second = Up::start_with(folder.path(), &[&format!("--database-url={}", again.url())]);
    assert_eq!(download(&second).await, download(&up).await);
}
