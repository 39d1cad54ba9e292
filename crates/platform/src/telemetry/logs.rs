//! Logs, on standard error.

use std::io::{self, IsTerminal};
use std::{fmt, panic};

use opentelemetry::Context;
use opentelemetry::trace::TraceContextExt;
use tracing::level_filters::LevelFilter;
use tracing::{Event, Subscriber};
use tracing_subscriber::EnvFilter;
use tracing_subscriber::fmt::format::Writer;
use tracing_subscriber::fmt::{FmtContext, FormatEvent, FormatFields};
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::registry::LookupSpan;
use tracing_subscriber::util::SubscriberInitExt;

use super::variable;
use crate::Faults;

/// Beyond this, libraries print what they read and write, tokens and messages included.
const MOST_DETAIL: LevelFilter = LevelFilter::DEBUG;
const DEFAULT_FILTER: &str = "info,sqlx::postgres::notice=warn,opentelemetry=warn";

/// Starts logging as `PARLOUR_LOG` (a filter such as `warn,parlour_rooms=debug`) and
/// `PARLOUR_LOG_FORMAT` (`text` or `json`) say. A logger that is already set stays.
pub fn init() -> Result<(), Faults> {
    let mut faults = Faults::default();
    let filter = faults.check(filter(variable("PARLOUR_LOG").as_deref()));
    let format = faults.check(format(variable("PARLOUR_LOG_FORMAT").as_deref()));
    let (Some(filter), Some(format)) = (filter, format) else { return Err(faults) };

    let logger = tracing_subscriber::registry().with(filter).with(MOST_DETAIL);
    let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr);
    let coloured = io::stderr().is_terminal() && variable("NO_COLOR").is_none();
    let _already_set = match format {
        Format::Text => logger.with(lines.with_ansi(coloured)).try_init(),
        Format::Json => {
            panic::set_hook(Box::new(|panic| tracing::error!("{panic}")));
            logger.with(lines.json().flatten_event(true).map_event_format(WithTraceIds)).try_init()
        }
    };
    Ok(())
}

/// Adds the ids of the current span, if there is one, to a line of JSON.
struct WithTraceIds<Json>(Json);

impl<S, N, Json> FormatEvent<S, N> for WithTraceIds<Json>
where
    S: Subscriber + for<'a> LookupSpan<'a>,
    N: for<'a> FormatFields<'a> + 'static,
    Json: FormatEvent<S, N>,
{
    fn format_event(
        &self,
        context: &FmtContext<'_, S, N>,
        mut writer: Writer<'_>,
        event: &Event<'_>,
    ) -> fmt::Result {
        let ids = Context::map_current(|current| current.span().span_context().clone());
        if !ids.is_valid() {
            return self.0.format_event(context, writer, event);
        }
        let mut line = String::new();
        self.0.format_event(context, Writer::new(&mut line), event)?;
        let fields = line.trim_end().strip_suffix('}').ok_or(fmt::Error)?;
        let (trace, span) = (ids.trace_id(), ids.span_id());
        writeln!(writer, r#"{fields},"trace_id":"{trace}","span_id":"{span}"}}"#)
    }
}

#[derive(Debug, PartialEq)]
enum Format {
    Text,
    Json,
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
