//! `parlour serve`

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use clap::Args;
use parlour_catalog::Catalog;
use parlour_platform::telemetry::Monitor;
use parlour_platform::{
    Bus, Context, DatabaseSettings, Faults, PeerSettings, Peers, Service, database, grpc,
    parse_origin,
};
use parlour_site::Site;
use sqlx::PgPool;

use crate::services::{DRAIN, ServiceArgs};
use crate::storage::DataFolder;
use crate::waiting::wait_for;
use crate::{failure::Failure, runtime};

const EXAMPLES: &str = "\
Examples:
  parlour serve accounts --listen 127.0.0.1:8081

A service needs the address of each service that it calls, and says which are missing.
It waits for Postgres, Redis and `parlour migrate`.";

/// Where a gateway listens unless it is told otherwise.
const DEFAULT_GATEWAY: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 8080);

/// Run one service, which reaches the others over the network
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Serve {
    /// The service to run
    #[arg(ignore_case = true)]
    service: Service,
    #[command(flatten)]
    database: DatabaseSettings,
    #[command(flatten)]
    folder: DataFolder,
    #[command(flatten)]
    peers: PeerSettings,
    /// Where other replicas of rooms reach this one [default: its listening address]
    #[arg(long, env = "PARLOUR_ADVERTISE_URL", value_name = "URL", value_parser = advertised)]
    advertise_url: Option<String>,
    #[command(flatten)]
    services: ServiceArgs,
}

impl Serve {
    pub fn run(self, catalog: &Catalog) -> Result<(), Failure> {
        runtime::block_on(async {
            let peers = self.check().map_err(Failure::usage)?;
            let shutdown = self.services.shutdown()?;
            let name = format!("parlour-{}", self.service);
            let monitor = self.services.monitor(&name, &shutdown).await?;
            if self.plays_games() {
                self.services.games.serve(catalog, &shutdown).await?;
            }
            let (bus, database) = tokio::select! {
                connected = self.connect() => connected?,
                () = shutdown.leaving() => return Ok(()),
            };
            let context = Context::new(peers, bus, shutdown);
            let result = self.serve(&context, &monitor, database, catalog).await;
            context.shutdown.drain(DRAIN).await;
            Ok(result?)
        })
    }

    fn check(&self) -> Result<Peers, Faults> {
        let mut faults = Faults::default();
        let peers = faults.check(self.peers.peers(self.service));
        self.services.check(&mut faults);
        if self.plays_games() {
            self.services.games.check(&mut faults);
        }
        if self.service != Service::Gateway {
            faults.check(self.database.url());
            faults.check(self.services.redis_url.as_ref().ok_or("PARLOUR_REDIS_URL is not set"));
        }
        peers.filter(|_| faults.is_empty()).ok_or(faults)
    }

    fn plays_games(&self) -> bool {
        matches!(self.service, Service::Rooms | Service::Experiments)
    }

    /// Waits for Redis and a migrated database. The gateway hears no events, and needs neither.
    async fn connect(&self) -> anyhow::Result<(Bus, Option<PgPool>)> {
        if self.service == Service::Gateway {
            return Ok((Bus::local(), None));
        }
        let bus = wait_for(async || self.services.bus().await).await?;
        let url = self.database.url()?;
        let pool = wait_for(async || Ok(self.database.connect(url).await?)).await?;
        wait_for(async || Ok(database::check_schema(&pool, self.service).await?)).await?;
        Ok((bus, Some(pool)))
    }

    async fn serve(
        &self,
        context: &Context,
        monitor: &Monitor,
        database: Option<PgPool>,
        catalog: &Catalog,
    ) -> anyhow::Result<()> {
        let listener = self.services.listen().await?;
        let watched = database.clone();
        let announce = || {
            monitor.serving(watched);
            let address = listener.local_addr()?;
            tracing::info!(service = %self.service, %address, "serving");
            anyhow::Ok(())
        };
        let Some(database) = database else {
            announce()?;
            return parlour_gateway::serve(context, listener, self.services.gateway_settings())
                .await;
        };
        if self.service == Service::Verification && self.services.gateway.public_url.is_none() {
            tracing::warn!("PARLOUR_PUBLIC_URL is not set, so links lead to {DEFAULT_GATEWAY}");
        }
        let mut settings = self.services.settings(&self.folder, DEFAULT_GATEWAY);
        let usual_url = format!("http://{}", reachable(listener.local_addr()?));
        settings.rooms.advertise_url = Some(self.advertise_url.clone().unwrap_or(usual_url));
        let site = Site { context: context.clone(), database, catalog: catalog.clone(), settings };
        let routes = site.start_alone(self.service).await?;
        // Accounts checks tokens as any service does, by asking accounts.
        context.peers.attach(self.service, routes.clone());
        announce()?;
        Ok(grpc::serve(listener, routes, &context.shutdown).await?)
    }
}

fn advertised(text: &str) -> Result<String, &'static str> {
    parse_origin(text).map(|_| text.trim().trim_end_matches('/').to_owned())
}

/// A listener on every interface is reached through the first that leads out of this machine.
fn reachable(mut address: SocketAddr) -> SocketAddr {
    if address.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let outward = interfaces.iter().filter(|one| !one.is_loopback() && !one.is_link_local());
        let ip = outward.map(|one| one.ip()).find(|ip| ip.is_ipv4() || address.is_ipv6());
        address.set_ip(ip.unwrap_or(Ipv4Addr::LOCALHOST.into()));
    }
    address
}
