//! `parlour up`

use anyhow::Context as _;
use clap::Args;
use parlour_catalog::Catalog;
use parlour_platform::{Context, Credential, Faults, Peers};
use parlour_site::Site;
use sqlx::PgPool;
use tokio::net::TcpListener;

use crate::services::{DRAIN, ServiceArgs};
use crate::storage::StorageArgs;
use crate::{failure::Failure, output, runtime};

const EXAMPLES: &str = "\
Examples:
  parlour up
  parlour up --listen 0.0.0.0:8080 --data /var/lib/parlour";

/// Run all of Parlour in this process, with a Postgres of its own
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Up {
    #[command(flatten)]
    storage: StorageArgs,
    #[command(flatten)]
    services: ServiceArgs,
}

impl Up {
    pub fn run(self, catalog: &Catalog) -> Result<(), Failure> {
        let storage = self.storage.check()?;
        let mut faults = Faults::default();
        self.services.check(&mut faults);
        if !faults.is_empty() {
            return Err(Failure::usage(faults));
        }
        runtime::block_on(async {
            let shutdown = self.services.shutdown()?;
            let listener = self.services.listen().await?;
            let peers = Peers::in_process(Credential::random());
            let context = Context::new(peers, self.services.bus().await?, shutdown);
            let serve = async |database| {
                let result = self.serve(&context, listener, database, catalog).await;
                context.shutdown.drain(DRAIN).await;
                result
            };
            storage.own(serve).await
        })
    }

    async fn serve(
        &self,
        context: &Context,
        listener: TcpListener,
        database: PgPool,
        catalog: &Catalog,
    ) -> Result<(), Failure> {
        let address = listener.local_addr().context("can't read the listening address")?;
        let settings = self.services.settings(&self.storage.folder, address);
        Site { context: context.clone(), database, catalog: catalog.clone(), settings }
            .start_all()
            .await?;
        output::print(format_args!("Parlour is ready at http://{address}"))?;
        Ok(parlour_gateway::serve(context, listener, self.services.gateway.clone()).await?)
    }
}
