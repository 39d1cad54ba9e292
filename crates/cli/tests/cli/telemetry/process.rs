//! A `parlour` with a monitor port and a JSON log, on ports that the system chooses.

use std::fs;
use std::net::TcpListener;
use std::process::Child;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use parlour_platform::{Service, secret};
use parlour_testkit::{Database, Redis};
use parlour_testsite::eventually;
use serde_json::Value;
use tempfile::TempDir;
use tonic::transport::{Channel, Endpoint};

use crate::binary::parlour;
use crate::running::http;

pub type Settings<'a> = &'a [(&'a str, &'a str)];

/// What the processes of one site share.
pub struct Servers {
    pub database: Database,
    redis: Redis,
    secret: String,
    /// Stands for the peers that a test does not need.
    silent: TcpListener,
}

impl Servers {
    pub async fn start() -> Self {
        let (database, redis) = (Database::start().await, Redis::start().await);
        let silent = TcpListener::bind("127.0.0.1:0").unwrap();
        Self { database, redis, secret: secret::random_token(), silent }
    }

    pub async fn migrate(&self) {
        parlour_platform::database::migrate(&self.database.pool().await).await.unwrap();
    }

    pub fn secret(&self) -> &str {
        &self.secret
    }

    pub fn run(&self, args: &[&str], settings: Settings<'_>) -> Process {
        let folder = tempfile::tempdir().unwrap();
        let mut command = parlour(args);
        command.args(["--listen=127.0.0.1:0", "--monitor-listen=127.0.0.1:0", "--bot-pause=0s"]);
        command.env_clear().env("PARLOUR_DATA", folder.path()).envs([
            ("PARLOUR_TEST_DATABASE", "true"),
            ("PARLOUR_DATABASE_URL", self.database.url()),
            ("PARLOUR_REDIS_URL", self.redis.url()),
            ("PARLOUR_SERVICE_SECRET", &self.secret),
            ("PARLOUR_LOG_FORMAT", "json"),
        ]);
        for peer in Service::behind_gateway() {
            let variable = format!("PARLOUR_{}_URL", peer.name().to_uppercase());
            command.env(variable, format!("http://{}", self.silent.local_addr().unwrap()));
        }
        let file = |name| fs::File::create(folder.path().join(name)).unwrap();
        command.envs(settings.iter().copied()).stdout(file("output")).stderr(file("log"));
        Process { child: command.spawn().unwrap(), folder }
    }
}

pub struct Process {
    child: Child,
    folder: TempDir,
}

impl Process {
    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    /// The log's whole lines, each of which must be JSON.
    pub fn lines(&self) -> Vec<Value> {
        let log = self.log();
        let whole = log.split_inclusive('\n').filter(|line| line.ends_with('\n'));
        whole.map(|line| serde_json::from_str(line).expect(line)).collect()
    }

    /// Waits until it serves. `up` prints its address, and a service logs it.
    pub async fn url(&self) -> String {
        eventually("it serves", async || {
            let output = fs::read_to_string(self.folder.path().join("output")).unwrap();
            let printed = output.split_once('\n').and_then(|(line, _)| line.split(' ').next_back());
            printed.map(str::to_owned).or_else(|| self.logged_url("serving"))
        })
        .await
    }

    pub async fn channel(&self) -> Channel {
        Endpoint::new(self.url().await).unwrap().connect_lazy()
    }

    /// The status and text of a page of the monitor port.
    pub async fn monitor(&self, path: &str) -> (u16, String) {
        let opened = "the monitor port is open";
        let url = eventually(opened, async || self.logged_url(opened)).await;
        let response = http().get(url + path).send().await.unwrap();
        (response.status().as_u16(), response.text().await.unwrap())
    }

    pub fn terminate(&self) {
        kill(Pid::from_raw(self.child.id().cast_signed()), Signal::SIGTERM).unwrap();
    }

    /// Stops it cleanly, so that all its spans and metrics have been exported.
    pub async fn stop(&mut self) {
        self.terminate();
        let status = eventually("it has stopped", async || self.child.try_wait().unwrap()).await;
        assert!(status.success(), "{}", self.log());
    }

    fn logged_url(&self, message: &str) -> Option<String> {
        let line = self.lines().into_iter().find(|line| line["message"] == message)?;
        Some(format!("http://{}", line["address"].as_str().unwrap()))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}
