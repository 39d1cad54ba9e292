use std::collections::HashMap;
use std::sync::Arc;

use http::Uri;

use crate::{Channel, Credential, Routes, Service};

/// The channels to every service. Clones share their connections.
#[derive(Clone, Debug)]
pub struct Peers {
    channels: Arc<HashMap<Service, Channel>>,
    /// The services that have no address.
    left_out: Vec<Service>,
    credential: Credential,
}

impl Peers {
    /// Peers in this process. Each answers `UNAVAILABLE` until it is [attached](Self::attach).
    pub fn in_process(credential: Credential) -> Self {
        let channels = Service::ALL.map(|service| (service, Channel::new(service)));
        Self { channels: Arc::new(channels.into()), left_out: Vec::new(), credential }
    }

    /// Peers at these URLs, which need not be up yet. A service may have several, and each host
    /// several addresses. Call it inside the async runtime.
    pub fn remote(urls: impl IntoIterator<Item = (Service, Uri)>, credential: Credential) -> Self {
        let mut by_service = HashMap::<_, Vec<_>>::new();
        for (service, url) in urls {
            by_service.entry(service).or_default().push(url);
        }
        let is_left_out = |it: &Service| !by_service.contains_key(it);
        let left_out = Service::ALL.into_iter().filter(is_left_out).collect();
        let peers = Self { left_out, ..Self::in_process(credential) };
        for (service, urls) in by_service {
            peers.channels[&service].dial(urls);
        }
        peers
    }

    /// Whether this process has a way to the service at all, be it up or down.
    pub fn has(&self, service: Service) -> bool {
        !self.left_out.contains(&service)
    }

    /// Sends calls for `service` to `routes` from now on, on channels already handed out too.
    pub fn attach(&self, service: Service, routes: Routes) {
        self.channels[&service].attach(routes);
    }

    /// Makes calls for `service` answer `UNAVAILABLE` again.
    pub fn detach(&self, service: Service) {
        self.channels[&service].detach();
    }

    /// A channel that adds nothing to a request, and so reaches public RPCs only.
    pub fn channel(&self, service: Service) -> Channel {
        self.channels[&service].clone()
    }

    /// A channel that adds the service credential. Never forward a stranger's request on it.
    pub fn internal(&self, service: Service) -> Channel {
        self.channel(service).with_credential(self.credential.clone())
    }

    /// Like [`internal`](Self::internal), but on a new connection to one replica.
    pub fn replica(&self, service: Service, url: Uri) -> Channel {
        let channel = Channel::new(service).with_credential(self.credential.clone());
        channel.dial(vec![url]);
        channel
    }

    pub(crate) fn credential(&self) -> &Credential {
        &self.credential
    }
}
