use crate::{Authenticator, Bus, Credential, Peers, Shutdown};

/// What a service is given to reach the rest of Parlour. Clones share everything.
#[derive(Clone)]
pub struct Context {
    /// Channels to the other services.
    pub peers: Peers,
    /// Events between services and between replicas.
    pub bus: Bus,
    /// Says who a caller is.
    pub auth: Authenticator,
    /// Says when to stop, and tracks the tasks to wait for.
    pub shutdown: Shutdown,
}

impl Context {
    /// A context that checks tokens against the keys of the accounts service among `peers`.
    pub fn new(peers: Peers, bus: Bus, shutdown: Shutdown) -> Self {
        Self { auth: Authenticator::new(&peers), peers, bus, shutdown }
    }

    /// A context for services that share one process, with a random credential.
    pub fn in_process() -> Self {
        Self::new(Peers::in_process(Credential::random()), Bus::local(), Shutdown::new())
    }
}
