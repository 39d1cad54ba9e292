//! The standard health service.

use sqlx::PgPool;
use tonic::{Request, Response, Status};
use tonic_health::ServingStatus;
use tonic_health::pb::health_server::{Health, HealthServer};
use tonic_health::pb::{HealthCheckRequest, HealthCheckResponse, health_check_response};
use tonic_health::server::{HealthReporter, HealthService};

use crate::{Shutdown, database};

/// A watch follows the process alone, since all replicas share the database and callers gain
/// nothing by changing between them. A check asks the database too.
pub(super) struct ServiceHealth {
    process: HealthService,
    database: Option<PgPool>,
}

pub(super) fn service(
    shutdown: &Shutdown,
    database: Option<PgPool>,
) -> HealthServer<ServiceHealth> {
    let (reporter, watched) = (HealthReporter::new(), shutdown.clone());
    let process = HealthService::from_health_reporter(reporter.clone());
    shutdown.spawn(async move {
        watched.leaving().await;
        reporter.set_service_status("", ServingStatus::NotServing).await;
    });
    HealthServer::new(ServiceHealth { process, database })
}

#[tonic::async_trait]
impl Health for ServiceHealth {
    type WatchStream = <HealthService as Health>::WatchStream;

    async fn check(
        &self,
        request: Request<HealthCheckRequest>,
    ) -> Result<Response<HealthCheckResponse>, Status> {
        let mut answer = self.process.check(request).await?;
        if let Some(pool) = &self.database
            && !database::answers(pool).await
        {
            answer.get_mut().set_status(health_check_response::ServingStatus::NotServing);
        }
        Ok(answer)
    }

    async fn watch(
        &self,
        request: Request<HealthCheckRequest>,
    ) -> Result<Response<Self::WatchStream>, Status> {
        self.process.watch(request).await
    }
}
