//! Follows a service's addresses as its replicas come and go.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use http::Uri;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::Replicas;
use super::replica::{Health, Replica};

const LOOK_UP_EVERY: Duration = Duration::from_secs(2);
const LOOKUP_TIMEOUT: Duration = Duration::from_secs(5);
const HTTP_PORT: u16 = 80;

pub(super) async fn resolve(url: Uri) -> io::Result<Vec<SocketAddr>> {
    let host = url.host().unwrap_or_default();
    let lookup = tokio::net::lookup_host(format!("{host}:{}", url.port_u16().unwrap_or(HTTP_PORT)));
    Ok(timeout(LOOKUP_TIMEOUT, lookup).await??.collect())
}

pub(super) async fn follow<F>(
    urls: Vec<Uri>,
    resolve: impl Fn(Uri) -> F,
    found: watch::Sender<Replicas>,
) where
    F: Future<Output = io::Result<Vec<SocketAddr>>>,
{
    let mut by_url = vec![Vec::new(); urls.len()];
    loop {
        let answers = join_all(urls.iter().cloned().map(&resolve)).await;
        for ((url, replicas), answer) in urls.iter().zip(&mut by_url).zip(answers) {
            match answer {
                Ok(addresses) => update(replicas, addresses),
                Err(error) => {
                    tracing::debug!(%url, %error, "can't look up a service");
                    // The address of one that has gone may be given to another service.
                    replicas.retain(|replica| replica.health() != Health::Unreachable);
                }
            }
        }
        found.send_replace(Some(by_url.concat()));
        sleep(LOOK_UP_EVERY).await;
    }
}

/// Keeps the connections to addresses that stay. Calls under way to the others run to their end.
fn update(replicas: &mut Vec<Arc<Replica>>, addresses: Vec<SocketAddr>) {
    replicas.retain(|replica| addresses.contains(&replica.address));
    for address in addresses {
        if replicas.iter().all(|replica| replica.address != address) {
            replicas.push(Arc::new(Replica::new(address)));
        }
    }
}
