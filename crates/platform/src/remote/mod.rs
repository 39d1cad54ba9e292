//! Calls to a service in other processes: which replica gets one, and when another gets it too.

mod discovery;
mod replica;
mod retry;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use axum::BoxError;
use http::{Request, Response, Uri};
use tokio::sync::watch;
use tokio_util::task::AbortOnDropHandle;
use tonic::body::Body;
use tonic::{Code, TimeoutExpired};

use self::replica::Replica;
use self::retry::Repeatable;
use crate::status;

/// The most replicas that one call is offered to.
const TRIES: usize = 3;

/// `None` until the hosts have been looked up once.
type Replicas = Option<Vec<Arc<Replica>>>;

/// The replicas of one service.
#[derive(Debug)]
pub(crate) struct Remote {
    replicas: watch::Receiver<Replicas>,
    turn: AtomicUsize,
    _discovery: AbortOnDropHandle<()>,
}

impl Remote {
    /// Follows every address of these hosts, for as long as it lives.
    pub(crate) fn new(urls: Vec<Uri>) -> Self {
        Self::with_resolver(urls, discovery::resolve)
    }

    fn with_resolver<F>(urls: Vec<Uri>, resolve: impl Fn(Uri) -> F + Send + Sync + 'static) -> Self
    where
        F: Future<Output = io::Result<Vec<SocketAddr>>> + Send + 'static,
    {
        let (found, replicas) = watch::channel(None);
        let discovery = tokio::spawn(discovery::follow(urls, resolve, found));
        Self { replicas, turn: AtomicUsize::new(0), _discovery: AbortOnDropHandle::new(discovery) }
    }

    /// Gives the head of a replica's answer, or the last cause why there is none.
    pub(crate) async fn call(&self, request: Request<Body>) -> Result<Response<Body>, BoxError> {
        let request = Repeatable::read(request).await?;
        if self.replicas.borrow().is_none() {
            self.replicas.clone().wait_for(Option::is_some).await?;
        }
        let mut failed = Vec::new();
        let mut last_cause = None;
        while failed.len() < TRIES
            && let Some(replica) = self.choose(&failed)
        {
            let (copy, delivery) = request.copy();
            match replica.call(copy).await {
                Ok(response) => return Ok(response),
                Err(cause) if is_past_deadline(&cause) => {
                    let message = "the call's own deadline has passed";
                    return Ok(
                        status::refusal(Code::DeadlineExceeded, "TIMED_OUT", message).into_http()
                    );
                }
                Err(cause) if request.may_repeat(&delivery) => last_cause = Some(cause),
                Err(cause) => return Err(cause.into()),
            }
            failed.push(replica.address);
        }
        Err(last_cause.map_or_else(|| "its host has no address".into(), Into::into))
    }

    /// The next in turn among the healthiest. With none healthy, one may have just come back.
    fn choose(&self, except: &[SocketAddr]) -> Option<Arc<Replica>> {
        let replicas = self.replicas.borrow();
        let untried = replicas.iter().flatten().filter(|one| !except.contains(&one.address));
        let mut candidates: Vec<_> = untried.map(|replica| (replica.health(), replica)).collect();
        let best = candidates.iter().map(|&(health, _)| health).max()?;
        candidates.retain(|&(health, _)| health == best);
        let turn = self.turn.fetch_add(1, Ordering::Relaxed);
        Some(candidates[turn % candidates.len()].1.clone())
    }
}

/// tonic enforces a caller's `grpc-timeout` itself, and reports that like a lost connection.
fn is_past_deadline(error: &(dyn std::error::Error + 'static)) -> bool {
    std::iter::successors(Some(error), |error| error.source()).any(|it| it.is::<TimeoutExpired>())
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tokio::net::TcpListener;

    use super::replica::Health;
    use super::*;
    use crate::{Context, Routes, grpc};

    async fn serve() -> SocketAddr {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let context = Context::in_process();
        let routes = grpc::stack(Routes::default(), &context);
        tokio::spawn(async move { grpc::serve(listener, routes, &context.shutdown).await });
        address
    }

    async fn until_it_knows(remote: &Remote, expected: &[(SocketAddr, Health)]) {
        let known = || -> Vec<_> {
            let replicas = remote.replicas.borrow();
            replicas.iter().flatten().map(|one| (one.address, one.health())).collect()
        };
        let waiting = async {
            while known() != expected {
                tokio::time::sleep(Duration::from_millis(10)).await;
            }
        };
        let waited = tokio::time::timeout(Duration::from_secs(25), waiting).await;
        waited.unwrap_or_else(|_| panic!("it knows {:?}", known()));
    }

    #[tokio::test]
    async fn it_follows_a_hosts_addresses_and_keeps_the_live_ones_when_the_lookup_fails() {
        use Health::{Serving, Unreachable};
        let (first, second) = (serve().await, serve().await);
        let silent = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let dead = silent.local_addr().unwrap();
        let (dns, records) = watch::channel(Some(vec![first]));
        let resolve = move |_| {
            std::future::ready(records.borrow().clone().ok_or(io::ErrorKind::NotFound.into()))
        };
        let remote = Remote::with_resolver(vec![Uri::from_static("http://rooms:1")], resolve);
        until_it_knows(&remote, &[(first, Serving)]).await;

        dns.send_replace(Some(vec![second, dead]));
        until_it_knows(&remote, &[(second, Serving), (dead, Unreachable)]).await;
        dns.send_replace(None);
        until_it_knows(&remote, &[(second, Serving)]).await;
    }
}
