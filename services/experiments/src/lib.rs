//! The experiments service: the lab's queue and its workers.
//!
//! An experiment runs in stages, and each is cut into shards by match index. Workers in any number of
//! processes claim them under a lease, and what they tally merges in any order, so the result is the
//! command line's. Reviews of matches wait in the same queue.

mod error;
mod files;
mod message;
mod people;
mod poller;
mod progress;
mod queue;
mod reviewing;
mod rpc;
mod status;
mod store;
mod worker;

use std::sync::Arc;

use parlour_api::common::player_data_internal_service_server::PlayerDataInternalServiceServer;
use parlour_api::experiments::experiment_service_server::ExperimentServiceServer;
use parlour_api::experiments::review_service_server::ReviewServiceServer;
use parlour_api::experiments::variant_service_server::VariantServiceServer;
use parlour_catalog::Catalog;
use parlour_platform::Routes;
use parlour_platform::telemetry::metrics;
use parlour_platform::{Context, Service, database};
use parlour_studio_client::Studio;
use parlour_wire::lab::LabLimits;
use sqlx::PgPool;

use crate::poller::Poller;
use crate::queue::Queue;
use crate::store::Store;
use crate::worker::Worker;

/// The service's flags and `PARLOUR_*` variables.
#[derive(Clone, Debug, clap::Args)]
#[group(id = "experiments")]
pub struct Settings {
    /// How many cores this process gives the lab [default: half of them under `up`, else all]
    #[arg(long, env = "PARLOUR_LAB_THREADS", value_name = "N")]
    pub lab_threads: Option<u8>,

    /// How many experiments and reviews may be queued or running on the whole site
    #[arg(long, env = "PARLOUR_LAB_QUEUE", value_name = "N", default_value_t = 200)]
    pub lab_queue: u32,

    /// How many matches one experiment may have. A guest's has at most 10000
    #[arg(long, env = "PARLOUR_LAB_MATCHES", value_name = "N")]
    #[arg(default_value_t = LabLimits::MEMBER.limits.matches)]
    pub lab_matches: u64,

    /// The most that its matches times its bots' iterations may be. For a guest at most 1000000
    #[arg(long, env = "PARLOUR_LAB_WORK", value_name = "N")]
    #[arg(default_value_t = LabLimits::MEMBER.limits.work)]
    pub lab_work: u64,
}

/// Starts the service and its workers on a migrated database. Its routes still need
/// [`grpc::stack`](parlour_platform::grpc::stack).
pub async fn start(
    context: &Context,
    database: PgPool,
    catalog: Catalog,
    spare_cores: usize,
    settings: Settings,
) -> anyhow::Result<Routes> {
    database::check_schema(&database, Service::Experiments).await?;
    for _ in 0..settings.lab_threads.map_or(spare_cores, usize::from) {
        let worker = Worker::new(context, Queue::new(database.clone()), catalog.clone());
        context.shutdown.spawn(worker.run());
    }
    metrics::database_gauge(
        "parlour.lab.queue.depth",
        "Experiments that are queued or running",
        "select count(*) from experiments.orders where status in ('queued', 'running')",
        database.clone(),
        &context.shutdown,
    );
    let store = Store::new(database, settings.lab_queue);
    let (poller, review_poller) = (Poller::new(store.clone()), Poller::new(store.clone()));
    let [guests, members] = LabLimits::on_site(settings.lab_matches, settings.lab_work);
    let (context, studio) = (context.clone(), Studio::new(context, catalog.clone()));
    let lab = Arc::new(rpc::Lab {
        context,
        catalog,
        studio,
        store,
        poller,
        review_poller,
        guests,
        members,
    });
    Ok(Routes::new(ExperimentServiceServer::from_arc(lab.clone()))
        .add_service(ReviewServiceServer::from_arc(lab.clone()))
        .add_service(VariantServiceServer::from_arc(lab.clone()))
        .add_service(PlayerDataInternalServiceServer::from_arc(lab)))
}
