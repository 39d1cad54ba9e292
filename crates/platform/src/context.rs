use crate::{Authenticator, Bus, Clock, Credential, Peers, Players, Shutdown};

/// What a service is given to reach the rest of Parlour. Clones share everything.
#[derive(Clone)]
pub struct Context {
    /// Channels to the other services.
    pub peers: Peers,
    /// Events between services and between replicas.
    pub bus: Bus,
    /// Says who a caller is.
    pub auth: Authenticator,
    /// Names and blocks.
    pub players: Players,
    /// The time of day.
    pub clock: Clock,
    /// Says when to stop, and tracks the tasks to wait for.
    pub shutdown: Shutdown,
}

impl Context {
    /// A context that checks tokens against the keys of the accounts service among `peers`.
    pub fn new(peers: Peers, bus: Bus, shutdown: Shutdown) -> Self {
        let (auth, players) = (Authenticator::new(&peers), Players::new(&peers));
        Self { peers, bus, auth, players, clock: Clock::default(), shutdown }
    }

    /// A context for services that share one process, with a random credential.
    pub fn in_process() -> Self {
        Self::new(Peers::in_process(Credential::random()), Bus::local(), Shutdown::new())
    }
}
