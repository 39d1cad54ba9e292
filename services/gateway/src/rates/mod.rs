//! How often one address may do what is costly, or worth guessing at.
//!
//! Every gateway counts for itself and, if there is a Redis, there as well. So the loss of Redis
//! only loosens a rate, to one allowance for each gateway.

mod local;
mod rate;
mod shared;

use std::time::{Duration, Instant};

use parlour_platform::status::{Details, refusal};
use parlour_platform::telemetry::metrics::Outcomes;
use tonic::{Code, Status};

use self::local::LocalLimiter;
use self::rate::Allowance;
pub use self::rate::Rate;
use self::shared::SharedLimiter;
use crate::address::Address;
use crate::settings::RateSettings;

/// What has a rate of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Activity {
    Rest,
    Login,
    Registration,
    Guest,
    Mail,
    Room,
    /// Only a code that no room has counts.
    RoomCode,
}

const METHODS: [(&str, Activity); 9] = [
    ("/parlour.accounts.v1.AccountService/Login", Activity::Login),
    ("/parlour.accounts.v1.AccountService/Register", Activity::Registration),
    ("/parlour.accounts.v1.AccountService/StartGuest", Activity::Guest),
    ("/parlour.accounts.v1.AccountService/RequestPasswordReset", Activity::Mail),
    ("/parlour.accounts.v1.AccountService/ResendVerification", Activity::Mail),
    ("/parlour.accounts.v1.AccountService/ChangeEmail", Activity::Mail),
    ("/parlour.rooms.v1.RoomService/CreateRoom", Activity::Room),
    ("/parlour.rooms.v1.RoomService/FindRoom", Activity::RoomCode),
    ("/parlour.rooms.v1.RoomService/JoinRoom", Activity::RoomCode),
];

impl Activity {
    const ALL: [Self; 7] = [
        Self::Rest,
        Self::Login,
        Self::Registration,
        Self::Guest,
        Self::Mail,
        Self::Room,
        Self::RoomCode,
    ];

    /// What a call of the method at this path counts as, if anything.
    pub fn of_method(path: &str) -> Option<Self> {
        METHODS.iter().find(|(method, _)| *method == path).map(|&(_, activity)| activity)
    }

    /// In Redis's keys and in the metrics.
    fn name(self) -> &'static str {
        match self {
            Self::Rest => "rest",
            Self::Login => "login",
            Self::Registration => "registration",
            Self::Guest => "guest",
            Self::Mail => "mail",
            Self::Room => "room",
            Self::RoomCode => "room_code",
        }
    }

    fn plural(self) -> &'static str {
        match self {
            Self::Rest => "REST requests",
            Self::Login => "log-ins",
            Self::Registration => "registrations",
            Self::Guest => "new guests",
            Self::Mail => "requests for mail",
            Self::Room => "new rooms",
            Self::RoomCode => "wrong room codes",
        }
    }

    fn rate(self, settings: &RateSettings) -> Rate {
        match self {
            Self::Rest => settings.rest_rate,
            Self::Login => settings.login_rate,
            Self::Registration => settings.registration_rate,
            Self::Guest => settings.guest_rate,
            Self::Mail => settings.mail_rate,
            Self::Room => settings.room_rate,
            Self::RoomCode => settings.room_code_rate,
        }
    }
}

/// One address's token bucket for one activity.
#[derive(Clone, Copy)]
struct Bucket {
    activity: Activity,
    address: Address,
    allowance: Allowance,
}

pub struct Rates {
    settings: RateSettings,
    local: LocalLimiter,
    shared: Option<SharedLimiter>,
    refused: Outcomes,
}

impl Rates {
    pub async fn start(settings: &RateSettings) -> anyhow::Result<Self> {
        let shared = match &settings.redis_url {
            Some(url) => Some(SharedLimiter::open(url).await?),
            None => None,
        };
        let names = Activity::ALL.map(Activity::name);
        let refused = Outcomes::new("parlour.rates.refused", "Calls past a rate", &names);
        Ok(Self { settings: settings.clone(), local: LocalLimiter::new(), shared, refused })
    }

    /// Counts a call, or refuses it. A refused call is not counted.
    pub async fn charge(&self, activity: Activity, address: Address) -> Result<(), Status> {
        let Some(bucket) = self.bucket(activity, address) else { return Ok(()) };
        self.charge_everywhere(bucket).await.map_err(|wait| {
            self.refused.count(activity.name());
            let message = format!(
                "too many {} from {address}, which may have {}; try again in {} s",
                activity.plural(),
                bucket.allowance,
                wait.as_secs_f64().ceil(),
            );
            refusal(Code::ResourceExhausted, "RATE_LIMITED", message).retry_after(wait)
        })
    }

    /// Takes back the charge for a call that turned out not to count.
    pub async fn refund(&self, activity: Activity, address: Address) {
        let Some(bucket) = self.bucket(activity, address) else { return };
        self.local.refund(bucket);
        if let Some(shared) = &self.shared {
            shared.refund(bucket).await;
        }
    }

    async fn charge_everywhere(&self, bucket: Bucket) -> Result<(), Duration> {
        self.local.charge(bucket, Instant::now())?;
        let Some(shared) = &self.shared else { return Ok(()) };
        shared.charge(bucket).await.inspect_err(|_| self.local.refund(bucket))
    }

    fn bucket(&self, activity: Activity, address: Address) -> Option<Bucket> {
        activity.rate(&self.settings).0.map(|allowance| Bucket { activity, address, allowance })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contracts::Contracts;

    #[test]
    fn every_counted_method_is_in_the_contracts() {
        let contracts = Contracts::read(parlour_api::DESCRIPTORS).unwrap();
        for (path, _) in METHODS {
            assert!(!contracts.method(path).unwrap().streams, "{path}");
        }
    }
}
