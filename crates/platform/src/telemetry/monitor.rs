//! The internal HTTP port for probes and `/metrics`.

use std::io;
use std::net::SocketAddr;
use std::sync::{Arc, OnceLock};

use axum::Router;
use axum::extract::State;
use axum::response::IntoResponse;
use axum::routing::get;
use http::StatusCode;
use http::header::CONTENT_TYPE;
use prometheus::{Registry, TEXT_FORMAT, TextEncoder};
use sqlx::PgPool;
use tokio::net::TcpListener;

use super::export;
use crate::Shutdown;
use crate::database::answers;

/// Why a process can't be monitored.
#[derive(Debug, thiserror::Error)]
pub enum MonitorError {
    /// An `OTEL_*` variable is wrong.
    #[error("{0}")]
    Settings(String),
    /// The port can't be opened.
    #[error("can't listen on {0}; choose another --monitor-listen")]
    Listen(SocketAddr, #[source] io::Error),
}

/// What a process tells its probes.
#[derive(Clone)]
pub struct Monitor {
    registry: Registry,
    shutdown: Shutdown,
    /// Set once the process serves, to its database if it has one.
    serving: Arc<OnceLock<Option<PgPool>>>,
}

impl Monitor {
    /// Starts the exporters and opens the port, which then answers until the process ends. Call it
    /// before any service starts, since an instrument that was made earlier stays silent.
    pub async fn start(
        name: &str,
        port: Option<SocketAddr>,
        shutdown: &Shutdown,
    ) -> Result<Self, MonitorError> {
        let monitor =
            Self { registry: Registry::new(), shutdown: shutdown.clone(), serving: Arc::default() };
        let registry = port.map(|_| &monitor.registry);
        export::install(name, registry).map_err(MonitorError::Settings)?;
        let runtime = tokio::runtime::Handle::current().metrics();
        super::metrics::gauge("parlour.tasks.alive", "Async tasks in this process", move || {
            runtime.num_alive_tasks()
        });
        if let Some(address) = port {
            monitor.listen(address).await.map_err(|cause| MonitorError::Listen(address, cause))?;
        }
        Ok(monitor)
    }

    /// Says that the process has begun to serve. It is ready only while `database` answers.
    pub fn serving(&self, database: Option<PgPool>) {
        self.serving.get_or_init(|| database);
    }

    async fn listen(&self, address: SocketAddr) -> io::Result<()> {
        let listener = TcpListener::bind(address).await?;
        let address = listener.local_addr()?;
        tracing::info!(%address, "the monitor port is open");
        let router = Router::new()
            .route("/metrics", get(metrics))
            .route("/health", get(async || "alive\n"))
            .route("/started", get(started))
            .route("/ready", get(ready));
        tokio::spawn(axum::serve(listener, router.with_state(self.clone())).into_future());
        Ok(())
    }
}

type Verdict = (StatusCode, &'static str);

const STARTING: Verdict = (StatusCode::SERVICE_UNAVAILABLE, "starting\n");

async fn started(State(monitor): State<Monitor>) -> Verdict {
    monitor.serving.get().map_or(STARTING, |_| (StatusCode::OK, "started\n"))
}

async fn ready(State(monitor): State<Monitor>) -> Verdict {
    if monitor.shutdown.is_leaving() {
        return (StatusCode::SERVICE_UNAVAILABLE, "stopping\n");
    }
    match monitor.serving.get() {
        None => STARTING,
        Some(Some(database)) if !answers(database).await => {
            (StatusCode::SERVICE_UNAVAILABLE, "the database does not answer\n")
        }
        Some(_) => (StatusCode::OK, "ready\n"),
    }
}

async fn metrics(State(monitor): State<Monitor>) -> impl IntoResponse {
    match TextEncoder::new().encode_to_string(&monitor.registry.gather()) {
        Ok(text) => Ok(([(CONTENT_TYPE, TEXT_FORMAT)], text)),
        Err(error) => Err((StatusCode::INTERNAL_SERVER_ERROR, error.to_string())),
    }
}
