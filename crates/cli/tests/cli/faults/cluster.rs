//! Real processes, with a [`Proxy`] in front of each, so that every socket among them can be cut.

use std::fs::{self, File};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use parlour_platform::{Service, secret};
use parlour_postgres::Server;
use parlour_testkit::Redis;
use parlour_testsite::eventually;
use serde_json::Value;
use sqlx::postgres::PgConnectOptions;
use sqlx::{Connection, PgConnection};
use tempfile::TempDir;
use tokio::process::{Child, Command};

use super::proxy::{Proxy, Target};
use crate::binary::parlour;

/// Play needs accounts, and a new match friends. The other four services are down throughout.
const REPLICAS: [(Service, usize); 4] =
    [(Service::Accounts, 2), (Service::Friends, 2), (Service::Rooms, 3), (Service::Gateway, 2)];
const POSTGRES_SOCKET: &str = ".s.PGSQL.5432";
const REDIS_SOCKET: &str = "redis.sock";
/// As long as a process may take to drain.
const EXIT_WITHIN: Duration = Duration::from_secs(20);

pub struct Node {
    pub service: Service,
    pub address: SocketAddr,
    proxy: Proxy,
    process: Option<Child>,
}

pub struct Cluster {
    pub nodes: Vec<Node>,
    /// Where the services that are down would be.
    nowhere: (Proxy, SocketAddr),
    pub redis: Redis,
    redis_wire: Proxy,
    postgres: Option<Server>,
    postgres_wire: Proxy,
    secret: String,
    logs: PathBuf,
    starts: usize,
    data: TempDir,
    sockets: TempDir,
}

impl Cluster {
    /// Starts the services first, so that they have to wait for Redis, Postgres and the migrations.
    pub async fn start(logs: PathBuf) -> Self {
        let _ = fs::remove_dir_all(&logs);
        fs::create_dir_all(&logs).unwrap();
        let mut nodes = Vec::new();
        for service in REPLICAS.into_iter().flat_map(|(service, count)| vec![service; count]) {
            let (proxy, address) = Proxy::on_loopback().await;
            nodes.push(Node { service, address, proxy, process: None });
        }
        let sockets = TempDir::new().unwrap();
        let mut cluster = Self {
            nodes,
            nowhere: Proxy::on_loopback().await,
            redis: Redis::start().await,
            redis_wire: Proxy::at_path(&sockets.path().join(REDIS_SOCKET)),
            postgres: None,
            postgres_wire: Proxy::at_path(&sockets.path().join(POSTGRES_SOCKET)),
            secret: secret::random_token(),
            logs,
            starts: 0,
            data: TempDir::new().unwrap(),
            sockets,
        };
        let logs: Vec<_> = (0..cluster.nodes.len()).map(|node| cluster.spawn(node)).collect();
        let redis = cluster.redis.url().trim_start_matches("redis+unix://");
        logged(&logs[0], "waiting to start").await;
        cluster.redis_wire.forward_to(Target::Unix(redis.into()));
        cluster.start_postgres().await;
        let migrated = cluster.command(&["migrate"]).output().await.unwrap();
        assert!(migrated.status.success(), "{migrated:?}");
        for (node, log) in logs.iter().enumerate() {
            cluster.connect(node, log).await;
        }
        cluster
    }

    pub fn replicas_of(&self, service: Service) -> Vec<usize> {
        (0..self.nodes.len()).filter(|&node| self.nodes[node].service == service).collect()
    }

    pub fn addresses_of(&self, service: Service) -> Vec<SocketAddr> {
        self.replicas_of(service).into_iter().map(|node| self.nodes[node].address).collect()
    }

    pub async fn start_node(&mut self, node: usize) {
        let log = self.spawn(node);
        self.connect(node, &log).await;
    }

    pub fn signal(&self, node: usize, signal: Signal) {
        let id = self.nodes[node].process.as_ref().and_then(Child::id).unwrap();
        kill(Pid::from_raw(id.cast_signed()), signal).unwrap();
    }

    /// Returns once the process has gone.
    pub async fn end(&mut self, node: usize, signal: Signal) {
        self.signal(node, signal);
        let Node { service, process, proxy, .. } = &mut self.nodes[node];
        let mut process = process.take().unwrap();
        let exit = tokio::time::timeout(EXIT_WITHIN, process.wait()).await;
        let status = exit.unwrap_or_else(|_| panic!("{service} did not stop")).unwrap();
        assert_eq!(status.success(), signal == Signal::SIGTERM, "{service}: {status}");
        proxy.forward_to(Target::Nothing);
    }

    pub fn cut_every_socket(&self) {
        let services = self.nodes.iter().map(|node| &node.proxy);
        services.chain([&self.postgres_wire, &self.redis_wire]).for_each(Proxy::cut);
    }

    pub async fn stop_postgres(&mut self) {
        self.postgres.take().unwrap().stop().await.unwrap();
    }

    pub async fn start_postgres(&mut self) {
        let folder = self.data.path().to_owned();
        let starting = tokio::task::spawn_blocking(move || Server::start_for_tests(&folder));
        let server = starting.await.unwrap().unwrap();
        let options: PgConnectOptions = server.url().parse().unwrap();
        let socket = options.get_socket().unwrap().join(POSTGRES_SOCKET);
        self.postgres_wire.forward_to(Target::Unix(socket));
        self.postgres = Some(server);
    }

    /// A connection of the test's own.
    pub async fn database(&self) -> PgConnection {
        PgConnection::connect(self.postgres.as_ref().unwrap().url()).await.unwrap()
    }

    /// The `rooms` process that owns the most rooms.
    pub async fn busiest_owner(&self) -> usize {
        let busiest = "select url from rooms.rooms join rooms.replicas on replicas.id = owner
                       group by url order by count(*) desc limit 1";
        let url: String =
            sqlx::query_scalar(busiest).fetch_one(&mut self.database().await).await.unwrap();
        self.nodes.iter().position(|node| url_of(node.address) == url).unwrap()
    }

    /// Gives the path of its log.
    fn spawn(&mut self, node: usize) -> PathBuf {
        let Node { service, address, .. } = self.nodes[node];
        self.starts += 1;
        let log = self.logs.join(format!("{:03}-{service}-{node}.log", self.starts));
        let mut command = self.command(&["serve", service.name(), "--listen=127.0.0.1:0"]);
        command.env("PARLOUR_ADVERTISE_URL", url_of(address)).stderr(File::create(&log).unwrap());
        self.nodes[node].process = Some(command.kill_on_drop(true).spawn().unwrap());
        log
    }

    async fn connect(&self, node: usize, log: &Path) {
        let address = logged(log, "serving").await["address"].as_str().unwrap().parse().unwrap();
        self.nodes[node].proxy.forward_to(Target::Tcp(address));
    }

    fn command(&self, args: &[&str]) -> Command {
        let sockets = self.sockets.path().display();
        let database =
            format!("postgres://parlour@localhost/postgres?host={sockets}&sslmode=disable");
        let mut command = Command::from(parlour(args));
        command.envs([
            ("PARLOUR_DATABASE_URL", database),
            ("PARLOUR_REDIS_URL", format!("redis+unix://{sockets}/{REDIS_SOCKET}")),
            ("PARLOUR_SERVICE_SECRET", self.secret.clone()),
            ("PARLOUR_LOG", "info".into()),
            ("PARLOUR_LOG_FORMAT", "json".into()),
        ]);
        for service in Service::behind_gateway() {
            let mut urls: Vec<_> = self.addresses_of(service).into_iter().map(url_of).collect();
            if urls.is_empty() {
                urls.push(url_of(self.nowhere.1));
            }
            command.env(format!("PARLOUR_{}_URL", service.name().to_uppercase()), urls.join(","));
        }
        command
    }
}

pub fn url_of(address: SocketAddr) -> String {
    format!("http://{address}")
}

async fn logged(log: &Path, message: &str) -> Value {
    let find = async || {
        let text = fs::read_to_string(log).unwrap();
        let mut lines = text.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
        lines.find(|line| line["message"] == message)
    };
    eventually(&format!("{} says {message:?}", log.display()), find).await
}
