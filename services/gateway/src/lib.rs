//! The only public port: web app, WebSocket bridge, gRPC and REST.
//!
//! The gateway holds connections and no rules. It learns what to route from the contracts, so a
//! new RPC needs no code here.

mod api_tokens;
mod bridge;
mod connections;
mod contracts;
mod cors;
mod grpc;
mod limits;
mod origin;
mod readiness;
mod rest;
mod settings;
mod telemetry;
mod upstream;
mod web;

use std::sync::Arc;

use axum::Router;
use axum::extract::Request;
use axum::middleware::{from_fn, map_response};
use axum::routing::get;
use http::header::ORIGIN;
use parlour_platform::Context;
use tokio::net::TcpListener;
use tokio_util::task::TaskTracker;
use tower::ServiceExt;

use crate::api_tokens::Exchanged;
use crate::contracts::Contracts;
pub use crate::cors::CorsOrigin;
pub use crate::origin::PublicUrl;
pub use crate::settings::Settings;
use crate::telemetry::SocketCount;

/// What every handler shares.
struct Gateway {
    context: Context,
    settings: Settings,
    contracts: Contracts,
    exchanged: Exchanged,
    /// One task for each open connection or WebSocket.
    sockets: TaskTracker,
    web_sockets: SocketCount,
}

/// Serves the public port. Returns once shutdown has begun and every socket is closed.
pub async fn serve(
    context: &Context,
    listener: TcpListener,
    settings: Settings,
) -> anyhow::Result<()> {
    let gateway = Arc::new(Gateway {
        context: context.clone(),
        settings,
        contracts: Contracts::read(parlour_api::DESCRIPTORS)?,
        exchanged: Exchanged::default(),
        sockets: TaskTracker::new(),
        web_sockets: SocketCount::new(&bridge::Hangup::OUTCOMES),
    });
    connections::accept(&gateway, listener, router(&gateway)?).await;
    gateway.sockets.close();
    gateway.sockets.wait().await;
    Ok(())
}

fn router(gateway: &Arc<Gateway>) -> anyhow::Result<Router> {
    let grpc = grpc::router(gateway)?.layer(from_fn(telemetry::trace_call));
    let http = rest::router(gateway)
        .route_layer(from_fn(telemetry::trace_route))
        .route("/ws", get(bridge::upgrade))
        .fallback_service(get(web::serve::<web::Dist>))
        .layer(map_response(web::add_security_headers))
        .with_state(gateway.clone());
    let cors = cors::layer(&gateway.settings.cors_origins);
    let (grpc, open_to_others) = (grpc.layer(cors.clone()), http.clone().layer(cors));
    let by_protocol = tower::service_fn(move |request: Request| {
        let router = if grpc::is_grpc(request.headers()) {
            &grpc
        } else if request.headers().contains_key(ORIGIN) && !rest::uses_cookie(request.uri()) {
            &open_to_others
        } else {
            &http
        };
        router.clone().oneshot(request)
    });
    Ok(Router::new().fallback_service(by_protocol))
}
