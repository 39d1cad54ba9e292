use std::fs::{self, File};

use parlour_api::accounts::CreateFirstAdminRequest;
use parlour_api::accounts::account_service_client::AccountServiceClient;
use parlour_testkit::Database;

use crate::binary::{assert_refused, parlour};
use crate::running::Up;

#[tokio::test]
async fn an_admin_is_made_and_loses_and_regains_the_role() {
    let database = Database::start().await;
    let run = |args: &[&str]| {
        let mut command = parlour(&["admin"]);
        let output = command.args(args).env("PARLOUR_DATABASE_URL", database.url()).output();
        let output = output.unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
    };
    let pool = database.pool().await;
    let admins = async || {
        let query = "SELECT email FROM accounts.players WHERE is_admin ORDER BY email";
        sqlx::query_scalar::<_, String>(query).fetch_all(&pool).await.unwrap()
    };

    let (code, output) = run(&["create", "--username", "Ada", "--email", " Ada@Example.org"]);
    assert_eq!(code, 0);
    assert!(output.starts_with("Ada is an admin.\nPassword: "), "{output}");
    let bob =
        ["create", "--username", "Bob", "--email", "bob@example.org", "--password", "12345678"];
    assert_eq!(run(&bob), (0, "Bob is an admin.\n".into()));
    assert_eq!(run(&bob).0, 1);

    assert_eq!(run(&["revoke", "ADA"]), (0, "Ada is not an admin.\n".into()));
    assert_eq!(admins().await, ["bob@example.org"]);
    assert_eq!(run(&["grant", "ada"]).0, 0);
    assert_eq!(admins().await, ["ada@example.org", "bob@example.org"]);
    assert_eq!(run(&["grant", "nobody"]).0, 1);

    let designers = async || {
        let query = "SELECT name FROM accounts.players WHERE is_designer";
        sqlx::query_scalar::<_, String>(query).fetch_all(&pool).await.unwrap()
    };
    assert_eq!(run(&["grant", "bob", "--role=designer"]), (0, "Bob is a designer.\n".into()));
    assert_eq!(designers().await, ["Bob"]);
    assert_eq!(run(&["revoke", "bob", "--role=designer"]), (0, "Bob is not a designer.\n".into()));
    assert_eq!((designers().await.len(), admins().await.len()), (0, 2));
}

#[tokio::test]
async fn the_first_admins_link_is_printed_and_never_logged_until_it_is_used() {
    let (folder, database) = (tempfile::tempdir().unwrap(), Database::start().await);
    let (log, url) = (folder.path().join("log"), format!("--database-url={}", database.url()));
    let start = |flags: &[&str]| {
        let log = File::options().create(true).append(true).open(&log).unwrap();
        Up::start_logging(folder.path(), &[&[url.as_str()], flags].concat(), log.into())
    };
    let up = start(&[]);
    let link = format!("{}/setup?token=", up.url);
    let printed = up.rest_of_output();
    let token = printed.split_once(&link).expect("a link").1.trim();

    let up = start(&["--public-url=https://example.org"]);
    let request = CreateFirstAdminRequest {
        token: token.into(),
        username: "Ada".into(),
        email: "ada@example.org".into(),
        password: "12345678".into(),
        language: String::new(),
    };
    AccountServiceClient::new(up.channel()).create_first_admin(request).await.unwrap();
    let hint = up.rest_of_output();
    assert!(hint.contains("--setup-link always") && !hint.contains("token="), "{hint}");
    assert_eq!(start(&[]).rest_of_output(), "");
    assert_eq!(start(&["--setup-link=always"]).rest_of_output(), "");
    assert!(!fs::read_to_string(log).unwrap().contains(token));
}

#[test]
fn bad_fields_and_a_bad_mail_server_are_wrong_arguments() {
    let create = ["admin", "create", "--username", "Ada", "--email"];
    assert_refused(&[&create[..], &["ada"]].concat(), "not an email address");
    assert_refused(&[&create[..], &["a@example.org", "--password", "x"]].concat(), "8 to 256");
    assert_refused(
        &["up", "--smtp-url", "mail.example.org"],
        "PARLOUR_SMTP_URL must have the form",
    );
}
