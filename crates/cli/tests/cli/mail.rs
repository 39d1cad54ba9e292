//! Mail from a real process, which reads the authorities that it trusts from its environment.

use std::fs;
use std::path::Path;
use std::process::Command;

use parlour_api::accounts::account_service_client::AccountServiceClient;
use parlour_api::accounts::{RegisterRequest, RequestPasswordResetRequest};
use parlour_testkit::Mailpit;
use parlour_testsite::{Mail, PASSWORD, PUBLIC_URL, eventually};
use tempfile::TempDir;

use crate::telemetry::process::{Process, Servers, Settings};

const EMAIL: &str = "ada@example.org";

/// A private authority, a certificate from it for 127.0.0.1, and the mail server's one account.
struct Secrets(TempDir);

impl Secrets {
    fn make() -> Self {
        let secrets = Self(TempDir::new().unwrap());
        secrets.certify("-subj /CN=authority -keyout authority.key -out authority.pem");
        secrets.certify(
            "-subj /CN=mail -keyout mail.key -out mail.pem -CA authority.pem -CAkey authority.key
             -addext basicConstraints=CA:FALSE -addext subjectAltName=IP:127.0.0.1",
        );
        fs::write(secrets.path("accounts"), "club:p@ss").unwrap();
        secrets
    }

    fn certify(&self, flags: &str) {
        let common = "req -x509 -nodes -days 1 -newkey ec -pkeyopt ec_paramgen_curve:P-256";
        let mut openssl = Command::new("openssl");
        openssl.args(common.split(' ')).args(flags.split_whitespace()).current_dir(&self.0);
        let output = openssl.output().expect("this test needs OpenSSL 3");
        assert!(output.status.success(), "{output:?}");
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).display().to_string()
    }
}

/// Starts a site, at which somebody registers.
async fn sign_up(servers: &Servers, settings: Settings<'_>) -> Process {
    let up = servers.run(&["up"], &[settings, &[("PARLOUR_PUBLIC_URL", PUBLIC_URL)]].concat());
    let (username, email, password) = ("Ada".into(), EMAIL.into(), PASSWORD.into());
    let form = RegisterRequest { username, email, password, ..Default::default() };
    AccountServiceClient::new(up.channel().await).register(form).await.unwrap();
    up
}

/// Mailpit takes mail only over TLS and with the password.
async fn mail_arrives_only_if_the_authority_is_trusted(requirement: &str, url: &str) {
    let (servers, secrets) = (Servers::start().await, Secrets::make());
    let mut mailpit = Mailpit::down().await;
    let [certificate, key, accounts, authority] =
        ["mail.pem", "mail.key", "accounts", "authority.pem"].map(|name| secrets.path(name));
    let tls = ["--smtp-tls-cert", &certificate, "--smtp-tls-key", &key];
    mailpit.bring_up(&[&tls[..], &[requirement, "--smtp-auth-file", &accounts]].concat()).await;
    let url = url.replace("HOST", mailpit.url().trim_start_matches("smtp://"));

    let mut wary = sign_up(&servers, &[("PARLOUR_SMTP_URL", &url)]).await;
    eventually("it is refused", async || wary.log().contains("UnknownIssuer").then_some(())).await;
    wary.stop().await;
    assert!(mailpit.mails().await.is_empty());

    let _up = sign_up(&servers, &[("PARLOUR_SMTP_URL", &url), ("SSL_CERT_FILE", &authority)]).await;
    let mail = eventually("the mail is there", async || mailpit.mails().await.pop()).await;
    assert!(Mail::parse(&mail).token("/verify").is_some());
}

#[tokio::test]
async fn mail_goes_out_with_starttls() {
    let url = "smtp://club:p%40ss@HOST?tls=required";
    mail_arrives_only_if_the_authority_is_trusted("--smtp-require-starttls", url).await;
}

#[tokio::test]
async fn mail_goes_out_with_implicit_tls() {
    let url = "smtps://club:p%40ss@HOST";
    mail_arrives_only_if_the_authority_is_trusted("--smtp-require-tls", url).await;
}

#[tokio::test]
async fn without_a_mail_server_the_log_has_each_files_path_and_no_link() {
    let servers = Servers::start().await;
    let up = sign_up(&servers, &[("PARLOUR_LOG", "debug")]).await;
    let reset = RequestPasswordResetRequest { email: EMAIL.into() };
    AccountServiceClient::new(up.channel().await).request_password_reset(reset).await.unwrap();

    let mails = eventually("both mails are logged", async || {
        let lines = up.lines();
        let files = lines.iter().filter_map(|line| line["file"].as_str()).map(Path::new);
        let mails: Vec<_> = files.map(|file| Mail::parse(&fs::read(file).unwrap())).collect();
        (mails.len() == 2).then_some(mails)
    })
    .await;
    for page in ["/verify", "/reset"] {
        let token = mails.iter().find_map(|mail| mail.token(page)).unwrap();
        assert!(!up.log().contains(&token), "{page}");
    }
    assert!(!up.log().contains("token=") && !up.log().contains(EMAIL));
}
