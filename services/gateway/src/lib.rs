//! The only public port: web app, WebSocket bridge, gRPC and REST.
//!
//! The gateway holds connections and no rules. It learns what to route from the contracts, so a
//! new RPC needs no code here.

mod address;
mod api_tokens;
mod bridge;
mod connections;
mod contracts;
mod cors;
mod grpc;
mod headers;
mod limits;
mod origin;
mod public_channel;
mod rates;
mod readiness;
mod rest;
mod routes;
mod settings;
mod slots;
mod telemetry;
mod transfers;
mod upstream;
mod web;

use std::sync::Arc;

use parlour_platform::Context;
use tokio::net::TcpListener;
use tokio_util::task::TaskTracker;

pub use crate::address::TrustedProxies;
use crate::api_tokens::TokenCache;
use crate::contracts::Contracts;
pub use crate::cors::CorsOrigin;
pub use crate::origin::PublicUrl;
pub use crate::rates::Rate;
use crate::rates::Rates;
use crate::routes::Routes;
pub use crate::settings::{RateSettings, Settings};
use crate::slots::Slots;
use crate::telemetry::SocketMetrics;
use crate::transfers::Transfers;

/// What every handler shares.
struct Gateway {
    context: Context,
    settings: Settings,
    contracts: Contracts,
    token_cache: TokenCache,
    rates: Rates,
    slots: Arc<Slots>,
    transfers: Transfers,
    /// One task for each open connection or WebSocket.
    sockets: TaskTracker,
    web_sockets: SocketMetrics,
}

/// Serves the public port. Returns once shutdown has begun and every socket is closed.
pub async fn serve(
    context: &Context,
    listener: TcpListener,
    settings: Settings,
) -> anyhow::Result<()> {
    let gateway = Arc::new(Gateway {
        context: context.clone(),
        rates: Rates::start(&settings.rates).await?,
        slots: Slots::new(&settings),
        transfers: Transfers::new(),
        settings,
        contracts: Contracts::read(parlour_api::DESCRIPTORS)?,
        token_cache: TokenCache::default(),
        sockets: TaskTracker::new(),
        web_sockets: SocketMetrics::new(&bridge::CloseReason::OUTCOMES),
    });
    connections::accept(&gateway, listener, Arc::new(Routes::new(&gateway)?)).await;
    gateway.sockets.close();
    gateway.sockets.wait().await;
    Ok(())
}
