//! What an operator may set.

use std::time::Duration;

use crate::{CorsOrigin, PublicUrl};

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

    /// How long a service may take to answer a call or to open a stream
    #[arg(long, env = "PARLOUR_CALL_TIMEOUT", value_name = "TIME")]
    #[arg(default_value = "15s", value_parser = period)]
    pub call_timeout: Duration,

    /// How often clients are pinged; one that is silent until the next ping is dropped
    #[arg(long, env = "PARLOUR_PING_INTERVAL", value_name = "TIME")]
    #[arg(default_value = "10s", value_parser = period)]
    pub ping_interval: Duration,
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
