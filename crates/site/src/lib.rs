//! Starts the services behind the gateway, alike in one process and in many.

use anyhow::bail;
use parlour_catalog::Catalog;
use parlour_cpu::cores;
use parlour_platform::Routes;
use parlour_platform::{Context, Service, grpc, telemetry};
use sqlx::PgPool;

/// The settings of every service behind the gateway. Each reads only its own.
#[derive(Clone, Debug, clap::Args)]
#[group(id = "site")]
#[allow(missing_docs, reason = "clap would show a field's comment as help")]
pub struct Settings {
    #[command(flatten, next_help_heading = "Accounts")]
    pub accounts: parlour_accounts::Settings,
    #[command(flatten, next_help_heading = "Mail")]
    pub verification: parlour_verification::Settings,
    #[command(flatten, next_help_heading = "Rooms")]
    pub rooms: parlour_rooms::Settings,
    #[command(flatten, next_help_heading = "Friends")]
    pub friends: parlour_friends::Settings,
    #[command(flatten, next_help_heading = "Messaging")]
    pub messaging: parlour_messaging::Settings,
    #[command(flatten, next_help_heading = "Lobby")]
    pub lobby: parlour_lobby::Settings,
    #[command(flatten, next_help_heading = "Lab")]
    pub experiments: parlour_experiments::Settings,
}

/// What services are started from.
#[derive(Clone)]
pub struct Site {
    /// The way to the other services.
    pub context: Context,
    /// A migrated database.
    pub database: PgPool,
    /// The games.
    pub catalog: Catalog,
    /// The operator's choices.
    pub settings: Settings,
}

impl Site {
    /// Starts every service in this process, where they reach each other without sockets.
    pub async fn start_all(&self) -> anyhow::Result<()> {
        for service in Service::behind_gateway() {
            // The lab shares this process with the tables, which must stay quick.
            let routes = self.start(service, (cores() / 2).max(1)).await?;
            self.context.peers.attach(service, routes);
        }
        Ok(())
    }

    /// Starts one service that has this process to itself.
    pub async fn start_alone(&self, service: Service) -> anyhow::Result<Routes> {
        self.start(service, cores()).await
    }

    async fn start(&self, service: Service, spare_cores: usize) -> anyhow::Result<Routes> {
        let Self { context, database, catalog, settings } = self.clone();
        let context = &context;
        let routes = match service {
            Service::Accounts => {
                parlour_accounts::start(context, database, settings.accounts).await
            }
            Service::Verification => {
                parlour_verification::start(context, database, settings.verification).await
            }
            Service::Rooms => {
                parlour_rooms::start(context, database, catalog, settings.rooms).await
            }
            Service::Friends => parlour_friends::start(context, database, settings.friends).await,
            Service::Messaging => {
                parlour_messaging::start(context, database, settings.messaging).await
            }
            Service::Lobby => parlour_lobby::start(context, database, settings.lobby).await,
            Service::Experiments => {
                let settings = settings.experiments;
                parlour_experiments::start(context, database, catalog, spare_cores, settings).await
            }
            Service::Studio => parlour_studio::start(context, database).await,
            Service::Gateway => bail!("the gateway has no gRPC routes of its own"),
        };
        Ok(telemetry::observe_calls(grpc::stack_with(
            routes?,
            context,
            Some(self.database.clone()),
        )))
    }
}
