use std::fs::{self, File};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinHandle;

use crate::scratch::Scratch;

/// Where `scripts/install` puts it.
const FETCHED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../.tools/bin/mailpit");
const PID_FILE: &str = "mailpit.pid";
const SOCKET: &str = "api.sock";
const LOG: &str = "mailpit.log";
const TIMEOUT: Duration = Duration::from_secs(60);

/// A mail server of one test's own, on a loopback port. It stops when it is dropped.
#[derive(Debug)]
pub struct Mailpit {
    server: Option<Child>,
    address: SocketAddr,
    /// Keeps the port ours until the server takes it, and meanwhile hangs up on every caller.
    placeholder: Option<JoinHandle<()>>,
    scratch: Scratch,
}

impl Mailpit {
    /// A server that takes no mail until it is [brought up](Self::bring_up).
    pub async fn down() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.expect("no port is free");
        let address = listener.local_addr().expect("the socket is bound");
        let placeholder = tokio::spawn(async move { while listener.accept().await.is_ok() {} });
        Self {
            server: None,
            address,
            placeholder: Some(placeholder),
            scratch: Scratch::new(PID_FILE),
        }
    }

    /// The value for `PARLOUR_SMTP_URL`.
    pub fn url(&self) -> String {
        format!("smtp://{}", self.address)
    }

    /// Starts the server with these further flags, and waits until it takes connections.
    pub async fn bring_up(&mut self, flags: &[&str]) {
        if let Some(placeholder) = self.placeholder.take() {
            placeholder.abort();
            let _cancelled = placeholder.await;
        }
        self.stop();
        let mut server = self.spawn(flags);
        fs::write(self.file(PID_FILE), format!("{}\n", server.id())).expect("cannot write a file");
        let deadline = Instant::now() + TIMEOUT;
        while TcpStream::connect(self.address).await.is_err() || self.get("info").await.is_err() {
            assert!(
                matches!(server.try_wait(), Ok(None)) && Instant::now() < deadline,
                "Mailpit did not start:\n{}",
                fs::read_to_string(self.file(LOG)).unwrap_or_default()
            );
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        self.server = Some(server);
    }

    /// Every mail that it holds, in its wire format, the newest first.
    pub async fn mails(&self) -> Vec<Vec<u8>> {
        let list = self.get("messages").await.expect("cannot list Mailpit's mail");
        let list: Value = serde_json::from_slice(&list).expect("Mailpit's list is not JSON");
        let mut mails = Vec::new();
        for mail in list["messages"].as_array().into_iter().flatten() {
            let route = format!("message/{}/raw", mail["ID"].as_str().unwrap_or_default());
            mails.push(self.get(&route).await.expect("cannot read a mail"));
        }
        mails
    }

    async fn get(&self, route: &str) -> reqwest::Result<Vec<u8>> {
        let client = reqwest::Client::builder().unix_socket(self.file(SOCKET)).build()?;
        let response = client.get(format!("http://localhost/api/v1/{route}")).send().await?;
        Ok(response.error_for_status()?.bytes().await?.into())
    }

    fn spawn(&self, flags: &[&str]) -> Child {
        let program = if Path::new(FETCHED).exists() { FETCHED } else { "mailpit" };
        let log = || File::options().create(true).append(true).open(self.file(LOG));
        Command::new(program)
            .args(["--smtp", &self.address.to_string(), "--database", "mail.db"])
            .args(["--listen", &format!("unix:{}:600", self.file(SOCKET).display())])
            .args(["--disable-version-check", "--smtp-disable-rdns"])
            .args(flags)
            .current_dir(self.scratch.path())
            .stdin(Stdio::null())
            .stdout(log().expect("cannot make Mailpit's log"))
            .stderr(log().expect("cannot make Mailpit's log"))
            .spawn()
            .unwrap_or_else(|error| {
                panic!("this test needs Mailpit: {error}. Run `scripts/install mailpit`")
            })
    }

    fn stop(&mut self) {
        if let Some(mut server) = self.server.take() {
            // Each of these fails only if there is nothing left to do.
            let _ = server.kill();
            let _ = server.wait();
            let _ = fs::remove_file(self.file(PID_FILE));
            let _ = fs::remove_file(self.file(SOCKET));
        }
    }

    fn file(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }
}

impl Drop for Mailpit {
    fn drop(&mut self) {
        self.stop();
    }
}
