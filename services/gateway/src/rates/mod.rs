//! How often one address may call, and do what is costly or worth guessing at.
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
    /// Any call that is not a move.
    Call,
    Move,
    Rest,
    Login,
    Registration,
    Guest,
    Mail,
    Room,
    Run,
    Experiment,
    /// Only a code that no room has counts.
    RoomCode,
}

const METHODS: [(&str, Activity); 12] = [
    ("/parlour.accounts.v1.AccountService/Login", Activity::Login),
    ("/parlour.accounts.v1.AccountService/Register", Activity::Registration),
    ("/parlour.accounts.v1.AccountService/StartGuest", Activity::Guest),
    ("/parlour.accounts.v1.AccountService/RequestPasswordReset", Activity::Mail),
    ("/parlour.accounts.v1.AccountService/ResendVerification", Activity::Mail),
    ("/parlour.accounts.v1.AccountService/ChangeEmail", Activity::Mail),
    ("/parlour.rooms.v1.RoomService/CreateRoom", Activity::Room),
    ("/parlour.rooms.v1.RunService/StartRun", Activity::Run),
    ("/parlour.experiments.v1.ExperimentService/CreateExperiment", Activity::Experiment),
    ("/parlour.experiments.v1.ReviewService/StartReview", Activity::Experiment),
    ("/parlour.rooms.v1.RoomService/FindRoom", Activity::RoomCode),
    ("/parlour.rooms.v1.RoomService/JoinRoom", Activity::RoomCode),
];

const MOVES: [&str; 2] =
    ["/parlour.rooms.v1.RoomService/MakeMove", "/parlour.rooms.v1.RunService/MakeRunMoves"];

impl Activity {
    const ALL: [Self; 11] = [
        Self::Call,
        Self::Move,
        Self::Rest,
        Self::Login,
        Self::Registration,
        Self::Guest,
        Self::Mail,
        Self::Room,
        Self::Run,
        Self::Experiment,
        Self::RoomCode,
    ];

    /// What a call of the method at this path counts as, besides being a call.
    pub fn of_method(path: &str) -> Option<Self> {
        METHODS.iter().find(|(method, _)| *method == path).map(|&(_, activity)| activity)
    }

    /// In Redis's keys and in the metrics.
    fn name(self) -> &'static str {
        match self {
            Self::Call => "call",
            Self::Move => "move",
            Self::Rest => "rest",
            Self::Login => "login",
            Self::Registration => "registration",
            Self::Guest => "guest",
            Self::Mail => "mail",
            Self::Room => "room",
            Self::Run => "run",
            Self::Experiment => "experiment",
            Self::RoomCode => "room_code",
        }
    }

    fn plural(self) -> &'static str {
        match self {
            Self::Call => "calls",
            Self::Move => "moves",
            Self::Rest => "REST requests",
            Self::Login => "log-ins",
            Self::Registration => "registrations",
            Self::Guest => "new guests",
            Self::Mail => "requests for mail",
            Self::Room => "new rooms",
            Self::Run => "new runs",
            Self::Experiment => "new experiments and reviews",
            Self::RoomCode => "wrong room codes",
        }
    }

    fn rate(self, settings: &RateSettings) -> Rate {
        match self {
            Self::Call => settings.call_rate,
            Self::Move => settings.move_rate,
            Self::Rest => settings.rest_rate,
            Self::Login => settings.login_rate,
            Self::Registration => settings.registration_rate,
            Self::Guest => settings.guest_rate,
            Self::Mail => settings.mail_rate,
            Self::Room => settings.room_rate,
            Self::Run => settings.run_rate,
            Self::Experiment => settings.experiment_rate,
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

    /// Counts any call of the method at `path`, or refuses it. This rate guards the gateway's own
    /// time, so it is not worth a trip to Redis.
    pub fn charge_call(&self, path: &str, address: Address) -> Result<(), Status> {
        let activity = if MOVES.contains(&path) { Activity::Move } else { Activity::Call };
        let Some(bucket) = self.bucket(activity, address) else { return Ok(()) };
        self.local.charge(bucket, Instant::now()).map_err(|wait| self.refuse(bucket, wait))
    }

    /// Counts an activity, or refuses it. A refused one is not counted.
    pub async fn charge(&self, activity: Activity, address: Address) -> Result<(), Status> {
        let Some(bucket) = self.bucket(activity, address) else { return Ok(()) };
        self.charge_everywhere(bucket).await.map_err(|wait| self.refuse(bucket, wait))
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

    fn refuse(&self, Bucket { activity, address, allowance }: Bucket, wait: Duration) -> Status {
        self.refused.count(activity.name());
        let message = format!(
            "too many {} from {address}, which may have {allowance}; try again in {} s",
            activity.plural(),
            wait.as_secs_f64().ceil(),
        );
        refusal(Code::ResourceExhausted, "RATE_LIMITED", message).retry_after(wait)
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
        for path in METHODS.map(|(path, _)| path).into_iter().chain(MOVES) {
            assert!(!contracts.method(path).unwrap().streams, "{path}");
        }
    }
}
