//! What `up` and `serve` share.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use anyhow::{Context as _, anyhow};
use clap::Args;
use parlour_platform::telemetry::{Monitor, MonitorError};
use parlour_platform::{Bus, Faults, Secret, Shutdown};
use tokio::net::TcpListener;

use crate::failure::Failure;
use crate::game_folders::GameFolders;
use crate::storage::DataFolder;

/// How long a stopping process waits for its rooms to finish the writes that they have begun.
pub(crate) const DRAIN: Duration = Duration::from_secs(10);

/// The settings of every service. Each reads only its own.
#[derive(Args)]
pub(crate) struct ServiceArgs {
    /// The address and port to listen on
    #[arg(long, env = "PARLOUR_LISTEN", value_name = "ADDRESS:PORT")]
    #[arg(default_value = "127.0.0.1:8080", value_parser = socket_address)]
    pub listen: SocketAddr,
    /// An internal port for /metrics, /health, /started and /ready [default: none]
    #[arg(long, env = "PARLOUR_MONITOR_LISTEN", value_name = "ADDRESS:PORT")]
    #[arg(value_parser = socket_address)]
    monitor_listen: Option<SocketAddr>,
    /// The Redis that carries events and rates between processes, as redis://HOST:PORT
    #[arg(long, env = "PARLOUR_REDIS_URL", value_name = "URL", hide_env_values = true)]
    pub redis_url: Option<Secret>,
    /// How long to keep serving, while unready, after SIGINT or SIGTERM, so that callers notice
    #[arg(long, env = "PARLOUR_DRAIN_DELAY", value_name = "TIME")]
    #[arg(default_value = "0s", value_parser = humantime::parse_duration)]
    drain_delay: Duration,
    #[command(flatten)]
    pub games: GameFolders,
    #[command(flatten, next_help_heading = "Gateway")]
    pub gateway: parlour_gateway::Settings,
    #[command(flatten)]
    site: parlour_site::Settings,
}

impl ServiceArgs {
    /// Notes what is wrong with the services' settings.
    pub fn check(&self, faults: &mut Faults) {
        faults.check(self.site.accounts.check());
        faults.check(self.site.verification.check());
    }

    /// The services' settings. Without a public URL, mailed links lead to `address`.
    pub fn settings(&self, folder: &DataFolder, mut address: SocketAddr) -> parlour_site::Settings {
        if address.ip().is_unspecified() {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        let mut settings = self.site.clone();
        settings.verification.mail_folder = folder.mail();
        settings.verification.public_url = (self.gateway.public_url.as_ref())
            .map_or_else(|| format!("http://{address}"), |url| url.as_str().to_owned());
        settings
    }

    /// The gateway's settings, with the Redis in which it counts rates.
    pub fn gateway_settings(&self) -> parlour_gateway::Settings {
        let mut settings = self.gateway.clone();
        settings.rates.redis_url.clone_from(&self.redis_url);
        settings
    }

    pub fn shutdown(&self) -> anyhow::Result<Shutdown> {
        Shutdown::on_signals(self.drain_delay).context("can't listen for signals")
    }

    /// Starts telemetry for the process called `name`, and opens its monitor port.
    pub async fn monitor(&self, name: &str, shutdown: &Shutdown) -> Result<Monitor, Failure> {
        Monitor::start(name, self.monitor_listen, shutdown).await.map_err(|error| match error {
            MonitorError::Settings(_) => Failure::usage(error),
            MonitorError::Listen(..) => Failure::Work(error.into()),
        })
    }

    pub async fn listen(&self) -> anyhow::Result<TcpListener> {
        let address = self.listen;
        TcpListener::bind(address).await.map_err(|cause| match cause.kind() {
            ErrorKind::AddrInUse => anyhow!(
                "can't listen on {address}: another program has that port, perhaps a Parlour that \
                 is already running. Stop it, or choose another --listen"
            ),
            _ => anyhow!("can't listen on {address}: {cause}. Choose another --listen"),
        })
    }

    pub async fn bus(&self) -> anyhow::Result<Bus> {
        match &self.redis_url {
            Some(url) => Ok(Bus::redis(url.expose()).await?),
            None => Ok(Bus::local()),
        }
    }
}

fn socket_address(text: &str) -> Result<SocketAddr, String> {
    let numeric = text.trim().to_lowercase().replace("localhost:", "127.0.0.1:");
    numeric.parse().map_err(|_| "it must be an address and a port, such as 127.0.0.1:8080".into())
}
