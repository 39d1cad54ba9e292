//! Asks the services whether they can serve.

use futures_util::future::join_all;
use parlour_platform::Service;
use tonic_health::pb::HealthCheckRequest;
use tonic_health::pb::health_check_response::ServingStatus;
use tonic_health::pb::health_client::HealthClient;

use crate::{Gateway, limits, upstream};

/// Whether a service answers its health check with `SERVING`.
pub async fn is_serving(gateway: &Gateway, service: Service) -> bool {
    let mut client = HealthClient::new(gateway.context.peers.channel(service));
    let check = client.check(HealthCheckRequest::default());
    let answer = upstream::within(limits::HEALTH_CHECK, check).await;
    answer.is_ok_and(|answer| answer.get_ref().status() == ServingStatus::Serving)
}

/// The names of the services that play needs and that are not serving. The loss of any other
/// must not take the gateway, and with it every table, out of service.
pub async fn missing(gateway: &Gateway) -> Vec<&'static str> {
    if gateway.context.shutdown.is_leaving() {
        return vec![Service::Gateway.name()];
    }
    let checks = [Service::Accounts, Service::Rooms].map(|service| async move {
        (!is_serving(gateway, service).await).then(|| service.name())
    });
    join_all(checks).await.into_iter().flatten().collect()
}
