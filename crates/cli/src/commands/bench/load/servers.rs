//! The servers of one run: this very program, as `up` or as a process for each service.

use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;
use std::{env, iter};

use anyhow::{Context, bail, ensure};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use parlour_platform::{Service, secret};
use parlour_postgres::Server;
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::net::{TcpStream, UnixStream};
use tokio::process::{Child, Command};
use tokio::time::{Instant, sleep};

use super::meter::Meter;

const START_WITHIN: Duration = Duration::from_secs(60);

/// Every player comes from this machine. Sockets are still counted, as they would be on a real site.
const ONE_ADDRESS_FOR_ALL: [(&str, &str); 8] = [
    ("PARLOUR_SOCKETS_PER_ADDRESS", "1000000"),
    ("PARLOUR_STREAMS_PER_ADDRESS", "1000000"),
    ("PARLOUR_CALL_RATE", "off"),
    ("PARLOUR_MOVE_RATE", "off"),
    ("PARLOUR_JOURNAL_QUOTA", "1000000"),
    ("PARLOUR_GUEST_RATE", "off"),
    ("PARLOUR_ROOM_RATE", "off"),
    ("PARLOUR_ROOM_CODE_RATE", "off"),
];

pub struct Servers {
    parlour: Vec<Child>,
    redis: Option<Child>,
    postgres: Option<Server>,
    scratch: TempDir,
    /// The folder of a script game to serve.
    games: Option<String>,
}

impl Servers {
    pub fn new(games: Option<String>) -> anyhow::Result<Self> {
        let scratch = TempDir::new().context("can't make a temporary folder")?;
        Ok(Self { parlour: Vec::new(), redis: None, postgres: None, scratch, games })
    }

    /// Gives the gateway's address.
    pub async fn start(&mut self, data: Option<&Path>, apart: bool) -> anyhow::Result<SocketAddr> {
        let data = data.unwrap_or(self.scratch.path()).to_owned();
        if apart { self.start_apart(&data).await } else { self.start_together(&data).await }
    }

    pub fn meter(&self) -> Meter {
        Meter { parlour: self.parlour.iter().filter_map(Child::id).collect() }
    }

    pub async fn stop(mut self) -> anyhow::Result<()> {
        for mut process in self.parlour.drain(..).rev().chain(self.redis.take()) {
            if let Some(id) = process.id() {
                kill(Pid::from_raw(id.cast_signed()), Signal::SIGTERM)?;
            }
            process.wait().await?;
        }
        if let Some(postgres) = self.postgres.take() {
            postgres.stop().await?;
        }
        Ok(())
    }

    async fn start_together(&mut self, data: &Path) -> anyhow::Result<SocketAddr> {
        let mut up = parlour(&["up", "--listen=127.0.0.1:0", "--data"])?;
        let mut up = up.arg(data).args(self.games_flag()).stdout(Stdio::piped()).spawn()?;
        let output = BufReader::new(up.stdout.take().context("it has no output")?);
        self.parlour.push(up);
        let greeting = output.lines().next_line().await?.context("`parlour up` did not start")?;
        Ok(greeting.rsplit("//").next().unwrap_or_default().parse()?)
    }

    async fn start_apart(&mut self, data: &Path) -> anyhow::Result<SocketAddr> {
        let redis_url = self.start_redis().await?;
        let database_url = self.postgres.insert(Server::start(&data.join("postgres")).await?).url();
        let mut migrate = parlour(&["migrate", "--database-url", database_url])?;
        ensure!(migrate.status().await?.success(), "`parlour migrate` failed");

        let services: Vec<_> = Service::behind_gateway().chain([Service::Gateway]).collect();
        let addresses = free_addresses(services.len())?;
        let gateway = addresses[services.len() - 1];
        let mut settings = vec![
            ("PARLOUR_DATABASE_URL".to_owned(), database_url.to_owned()),
            ("PARLOUR_REDIS_URL".to_owned(), redis_url),
            ("PARLOUR_SERVICE_SECRET".to_owned(), secret::random_token()),
            ("PARLOUR_PUBLIC_URL".to_owned(), format!("http://{gateway}")),
        ];
        settings.extend(iter::zip(&services, &addresses).map(|(service, address)| {
            (format!("PARLOUR_{}_URL", service.name().to_uppercase()), format!("http://{address}"))
        }));
        for (service, address) in iter::zip(services, addresses) {
            let mut serve = parlour(&["serve", service.name(), "--listen", &address.to_string()])?;
            self.parlour.push(
                serve
                    .arg("--data")
                    .arg(data)
                    .args(self.games_flag())
                    .envs(settings.clone())
                    .spawn()?,
            );
            until_it_listens(service.name(), async || TcpStream::connect(address).await.is_ok())
                .await?;
        }
        Ok(gateway)
    }

    fn games_flag(&self) -> Option<String> {
        self.games.as_ref().map(|folder| format!("--games={folder}"))
    }

    async fn start_redis(&mut self) -> anyhow::Result<String> {
        let socket = self.scratch.path().join("redis.sock");
        let mut redis = Command::new("redis-server");
        redis.args(["--port", "0", "--save", "", "--unixsocketperm", "700", "--unixsocket"]);
        redis.arg(&socket).current_dir(self.scratch.path()).stdout(Stdio::null());
        self.redis = Some(redis.spawn().context("can't run redis-server; is it installed?")?);
        until_it_listens("Redis", async || UnixStream::connect(&socket).await.is_ok()).await?;
        Ok(format!("redis+unix://{}", socket.display()))
    }
}

/// This program without the user's settings, which might name a real database or a collector.
fn parlour(args: &[&str]) -> anyhow::Result<Command> {
    let mut command = Command::new(env::current_exe().context("can't find this program's file")?);
    for (name, _) in env::vars_os() {
        if ["PARLOUR_", "OTEL_"].iter().any(|ours| name.to_string_lossy().starts_with(ours)) {
            command.env_remove(name);
        }
    }
    command.args(args).env("PARLOUR_LOG", "error").stdin(Stdio::null()).stdout(Stdio::null());
    command.envs(ONE_ADDRESS_FOR_ALL);
    Ok(command)
}

/// Services must know each other's ports before any has started.
fn free_addresses(count: usize) -> std::io::Result<Vec<SocketAddr>> {
    let bind = |_| TcpListener::bind((Ipv4Addr::LOCALHOST, 0));
    let listeners = (0..count).map(bind).collect::<Result<Vec<_>, _>>()?;
    listeners.iter().map(TcpListener::local_addr).collect()
}

async fn until_it_listens(name: &str, listens: impl AsyncFn() -> bool) -> anyhow::Result<()> {
    let deadline = Instant::now() + START_WITHIN;
    while !listens().await {
        if Instant::now() > deadline {
            bail!("{name} did not start");
        }
        sleep(Duration::from_millis(20)).await;
    }
    Ok(())
}
