//! Whose share a piece of work comes out of.

use std::net::IpAddr;

use uuid::Uuid;

tokio::task_local! {
    static CURRENT: Payer;
}

/// Whom work is done for. The default is the site itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Payer {
    /// How soon it is needed.
    pub priority: Priority,
    /// Where it was asked for, if that is known.
    pub address: Option<IpAddr>,
    /// Who asked. Those at one address who don't say count as one player.
    pub player: Option<Uuid>,
}

/// How soon work is needed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Priority {
    /// Somebody is waiting for it, as at a table.
    #[default]
    Live,
    /// It gets what live work leaves, and a tenth of the time at least.
    Background,
}

impl Payer {
    /// The payer of the [scope](Self::scope) that this task is in, or else the site.
    pub fn current() -> Self {
        CURRENT.try_get().unwrap_or_default()
    }

    /// Makes this the current payer while `work` is polled.
    pub fn scope<F: Future>(self, work: F) -> impl Future<Output = F::Output> {
        CURRENT.scope(self, work)
    }
}

impl Priority {
    /// How many times its time counts when priorities are compared.
    pub(crate) fn cost(self) -> u32 {
        match self {
            Self::Live => 1,
            Self::Background => 9,
        }
    }
}
