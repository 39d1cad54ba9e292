//! The standard health service.

use std::sync::Arc;

use parlour_api::rpc::Routes;
use sqlx::PgPool;
use tonic_health::ServingStatus;
use tonic_health::pb::health_server::Health;
use tonic_health::pb::{HealthCheckResponse, health_check_response};
use tonic_health::server::{HealthReporter, HealthService};

use crate::{Shutdown, database};

/// A watch follows the process alone, since all replicas share the database and callers gain
/// nothing by changing between them. A check asks the database too.
pub(super) fn add_to(routes: Routes, shutdown: &Shutdown, database: Option<PgPool>) -> Routes {
    let (reporter, watched) = (HealthReporter::new(), shutdown.clone());
    let process = Arc::new(HealthService::from_health_reporter(reporter.clone()));
    shutdown.spawn(async move {
        watched.leaving().await;
        reporter.set_service_status("", ServingStatus::NotServing).await;
    });
    let checked = process.clone();
    let check = move |request| {
        let (process, database) = (checked.clone(), database.clone());
        async move {
            let mut answer = process.check(request).await?;
            if let Some(pool) = &database
                && !database::answers(pool).await
            {
                answer.get_mut().set_status(health_check_response::ServingStatus::NotServing);
            }
            Ok(answer)
        }
    };
    let watch = move |request| {
        let process = process.clone();
        async move { process.watch(request).await }
    };
    routes
        .unary("/grpc.health.v1.Health/Check", check)
        .streaming::<_, HealthCheckResponse, _, _>("/grpc.health.v1.Health/Watch", watch)
}
