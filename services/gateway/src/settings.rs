//! What an operator may set.

use std::time::Duration;

use clap::value_parser;
use parlour_platform::Secret;

use crate::{CorsOrigin, PublicUrl, Rate, TrustedProxies};

/// The gateway's flags and `PARLOUR_*` variables.
#[derive(Debug, Clone, clap::Args)]
#[group(id = "gateway")]
pub struct Settings {
    /// The address that people type, such as https://play.example.org, when a proxy is in front
    #[arg(long, env = "PARLOUR_PUBLIC_URL", value_name = "URL")]
    pub public_url: Option<PublicUrl>,

    /// Other sites whose pages may call the API with a token, between commas, or * for all
    #[arg(long, env = "PARLOUR_CORS_ORIGINS", value_name = "URLS", value_delimiter = ',')]
    pub cors_origins: Vec<CorsOrigin>,

    /// The proxies whose X-Forwarded-For is believed: addresses or networks, such as 10.0.0.0/8,
    /// between commas [default: none]
    #[arg(long, env = "PARLOUR_TRUSTED_PROXIES", value_name = "NETWORKS")]
    #[arg(default_value = "", hide_default_value = true)]
    pub trusted_proxies: TrustedProxies,

    /// How long a service may take to answer a call or to open a stream
    #[arg(long, env = "PARLOUR_CALL_TIMEOUT", value_name = "TIME")]
    #[arg(default_value = "15s", value_parser = period)]
    pub call_timeout: Duration,

    /// How often clients are pinged; one that is silent until the next ping is dropped
    #[arg(long, env = "PARLOUR_PING_INTERVAL", value_name = "TIME")]
    #[arg(default_value = "10s", value_parser = period)]
    pub ping_interval: Duration,

    /// How long a connection may go without a request; keep it above a proxy's own
    #[arg(long, env = "PARLOUR_IDLE_TIMEOUT", value_name = "TIME")]
    #[arg(default_value = "620s", value_parser = period)]
    pub idle_timeout: Duration,

    /// The most calls and streams that may be open on one WebSocket or HTTP/2 connection
    #[arg(long, env = "PARLOUR_CALLS_PER_SOCKET", value_name = "N", default_value_t = 100)]
    #[arg(value_parser = value_parser!(u32).range(1..=10_000))]
    pub calls_per_socket: u32,

    /// The most WebSockets of one address, and the most HTTP connections
    #[arg(long, env = "PARLOUR_SOCKETS_PER_ADDRESS", value_name = "N", default_value_t = 2000)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub sockets_per_address: u32,

    /// The most streams of one address, over all its sockets
    #[arg(long, env = "PARLOUR_STREAMS_PER_ADDRESS", value_name = "N", default_value_t = 10_000)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub streams_per_address: u32,

    /// The most WebSockets and gRPC streams of one player
    #[arg(long, env = "PARLOUR_SOCKETS_PER_ACCOUNT", value_name = "N", default_value_t = 256)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub sockets_per_account: u32,

    /// How often one address may do what.
    #[command(flatten)]
    pub rates: RateSettings,
}

/// The rates of one address.
#[derive(Debug, Clone, clap::Args)]
pub struct RateSettings {
    /// Calls from one address, apart from moves: so many at once, which come back over that time;
    /// or off
    #[arg(long, env = "PARLOUR_CALL_RATE", value_name = "RATE", default_value = "60000/1m")]
    pub call_rate: Rate,

    /// Moves from one address
    #[arg(long, env = "PARLOUR_MOVE_RATE", value_name = "RATE", default_value = "600000/1m")]
    pub move_rate: Rate,

    /// Requests under /api from one address
    #[arg(long, env = "PARLOUR_REST_RATE", value_name = "RATE", default_value = "6000/1m")]
    pub rest_rate: Rate,

    /// Log-ins from one address
    #[arg(long, env = "PARLOUR_LOGIN_RATE", value_name = "RATE", default_value = "300/10m")]
    pub login_rate: Rate,

    /// Registrations from one address
    #[arg(long, env = "PARLOUR_REGISTRATION_RATE", value_name = "RATE", default_value = "300/1h")]
    pub registration_rate: Rate,

    /// New guests from one address
    #[arg(long, env = "PARLOUR_GUEST_RATE", value_name = "RATE", default_value = "1000/30m")]
    pub guest_rate: Rate,

    /// Requests from one address for a mailed link
    #[arg(long, env = "PARLOUR_MAIL_RATE", value_name = "RATE", default_value = "100/1h")]
    pub mail_rate: Rate,

    /// New rooms from one address
    #[arg(long, env = "PARLOUR_ROOM_RATE", value_name = "RATE", default_value = "3000/1h")]
    pub room_rate: Rate,

    /// New runs from one address
    #[arg(long, env = "PARLOUR_RUN_RATE", value_name = "RATE", default_value = "6000/10m")]
    pub run_rate: Rate,

    /// New experiments and reviews from one address
    #[arg(long, env = "PARLOUR_EXPERIMENT_RATE", value_name = "RATE", default_value = "1000/1h")]
    pub experiment_rate: Rate,

    /// Room codes from one address that no room has
    #[arg(long, env = "PARLOUR_ROOM_CODE_RATE", value_name = "RATE", default_value = "300/30m")]
    pub room_code_rate: Rate,

    /// The Redis in which gateways count together. It shares the services' flag.
    #[arg(skip)]
    pub redis_url: Option<Secret>,
}

fn period(text: &str) -> Result<Duration, String> {
    let period = humantime::parse_duration(text.trim()).map_err(|error| error.to_string())?;
    if (Duration::from_millis(1)..=Duration::from_hours(1)).contains(&period) {
        Ok(period)
    } else {
        Err("it must be from 1ms to 1h".to_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_period_is_neither_zero_nor_endless() {
        assert_eq!(period(" 2s "), Ok(Duration::from_secs(2)));
        for text in ["0s", "2h", "soon", ""] {
            assert!(period(text).is_err(), "{text}");
        }
    }
}
