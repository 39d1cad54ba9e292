//! Logs, on standard error.

use std::env;
use std::io::{self, IsTerminal};

use tracing_subscriber::EnvFilter;

use crate::Faults;

const DEFAULT_FILTER: &str = "info,sqlx::postgres::notice=warn";

/// Starts logging as `PARLOUR_LOG` (a filter such as `warn,parlour_rooms=debug`) and
/// `PARLOUR_LOG_FORMAT` (`text` or `json`) say. A logger that is already set stays.
pub fn init() -> Result<(), Faults> {
    let mut faults = Faults::default();
    let filter = faults.check(filter(variable("PARLOUR_LOG").as_deref()));
    let format = faults.check(format(variable("PARLOUR_LOG_FORMAT").as_deref()));
    let (Some(filter), Some(format)) = (filter, format) else { return Err(faults) };

    let logger = tracing_subscriber::fmt().with_env_filter(filter).with_writer(io::stderr);
    let coloured = io::stderr().is_terminal() && variable("NO_COLOR").is_none();
    let _already_set = match format {
        Format::Text => logger.with_ansi(coloured).try_init(),
        Format::Json => logger.json().flatten_event(true).try_init(),
    };
    Ok(())
}

#[derive(Debug, PartialEq)]
enum Format {
    Text,
    Json,
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

fn filter(setting: Option<&str>) -> Result<EnvFilter, String> {
    EnvFilter::try_new(setting.unwrap_or(DEFAULT_FILTER))
        .map_err(|error| format!("PARLOUR_LOG is not a log filter: {error}"))
}

fn format(setting: Option<&str>) -> Result<Format, String> {
    match setting {
        None | Some("text") => Ok(Format::Text),
        Some("json") => Ok(Format::Json),
        Some(other) => Err(format!("PARLOUR_LOG_FORMAT must be text or json, not {other:?}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_setting_is_named() {
        assert!(filter(Some("rooms=loud")).unwrap_err().starts_with("PARLOUR_LOG "));
        assert!(format(Some("xml")).unwrap_err().starts_with("PARLOUR_LOG_FORMAT "));
    }

    #[test]
    fn the_default_is_text_at_info() {
        assert_eq!(filter(None).unwrap().max_level_hint(), Some(tracing::Level::INFO.into()));
        assert_eq!(format(None), Ok(Format::Text));
    }
}
