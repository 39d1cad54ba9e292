//! `parlour serve`

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use anyhow::Context as _;
use clap::Args;
use parlour_catalog::Catalog;
use parlour_platform::{
    Context, DatabaseSettings, Faults, PeerSettings, Peers, Service, Shutdown, database, grpc,
};
use parlour_site::Site;

use crate::services::{DRAIN, ServiceArgs};
use crate::storage::DataFolder;
use crate::{failure::Failure, runtime};

const EXAMPLES: &str = "\
Examples:
  parlour serve accounts --listen 127.0.0.1:8081

A service needs the address of each service that it calls, and says which are missing.";

/// Where a gateway listens unless it is told otherwise.
const USUAL_GATEWAY: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 8080);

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
    #[command(flatten)]
    services: ServiceArgs,
}

impl Serve {
    pub fn run(self, catalog: &Catalog) -> Result<(), Failure> {
        runtime::block_on(async {
            let peers = self.check().map_err(Failure::usage)?;
            let shutdown = Shutdown::on_signals().context("can't listen for signals")?;
            let context = Context::new(peers, self.services.bus().await?, shutdown);
            let result = self.serve(&context, catalog).await;
            context.shutdown.drain(DRAIN).await;
            Ok(result?)
        })
    }

    fn check(&self) -> Result<Peers, Faults> {
        let mut faults = Faults::default();
        let peers = faults.check(self.peers.peers(self.service));
        self.services.check(&mut faults);
        if self.service != Service::Gateway {
            faults.check(self.database.url());
            faults.check(self.services.redis_url.as_ref().ok_or("PARLOUR_REDIS_URL is not set"));
        }
        peers.filter(|_| faults.is_empty()).ok_or(faults)
    }

    async fn serve(&self, context: &Context, catalog: &Catalog) -> anyhow::Result<()> {
        let listener = self.services.listen().await?;
        let announce = || {
            let address = listener.local_addr()?;
            tracing::info!(service = %self.service, %address, "serving");
            anyhow::Ok(())
        };
        if self.service == Service::Gateway {
            announce()?;
            return parlour_gateway::serve(context, listener, self.services.gateway.clone()).await;
        }
        let pool =
            database::connect(self.database.url()?, self.database.database_pool_size).await?;
        if self.service == Service::Verification && self.services.gateway.public_url.is_none() {
            tracing::warn!("PARLOUR_PUBLIC_URL is not set, so links lead to {USUAL_GATEWAY}");
        }
        let settings = self.services.settings(&self.folder, USUAL_GATEWAY);
        let site =
            Site { context: context.clone(), database: pool, catalog: catalog.clone(), settings };
        let routes = site.start_alone(self.service).await?;
        // Accounts checks tokens as any service does, by asking accounts.
        context.peers.attach(self.service, routes.clone());
        announce()?;
        Ok(grpc::serve(listener, routes, &context.shutdown).await?)
    }
}
