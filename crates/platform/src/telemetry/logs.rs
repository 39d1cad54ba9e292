//! Logs, on standard error.

use std::io::{self, IsTerminal};
use std::{fmt, panic};

use opentelemetry::Context;
use opentelemetry::trace::TraceContextExt;
use tracing::level_filters::LevelFilter;
use tracing::{Event, Subscriber};
use tracing_subscriber::EnvFilter;
use tracing_subscriber::field::RecordFields;
use tracing_subscriber::fmt::format::{DefaultFields, Writer};
use tracing_subscriber::fmt::{FmtContext, FormatEvent, FormatFields};
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::registry::LookupSpan;
use tracing_subscriber::util::SubscriberInitExt;

use super::variable;
use crate::Faults;

/// Beyond this, libraries print what they read and write, tokens and messages included.
const MAX_DETAIL: LevelFilter = LevelFilter::DEBUG;
const DEFAULT_FILTER: &str = "info,sqlx::postgres::notice=warn,opentelemetry=warn";

/// Starts logging as `PARLOUR_LOG` (a filter such as `warn,parlour_rooms=debug`) and
/// `PARLOUR_LOG_FORMAT` (`text` or `json`) say. A logger that is already set stays.
pub fn init() -> Result<(), Faults> {
    let mut faults = Faults::default();
    let filter = faults.check(filter(variable("PARLOUR_LOG").as_deref()));
    let format = faults.check(format(variable("PARLOUR_LOG_FORMAT").as_deref()));
    let (Some(filter), Some(format)) = (filter, format) else { return Err(faults) };

    let logger = tracing_subscriber::registry().with(filter).with(MAX_DETAIL);
    let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr);
    let coloured = io::stderr().is_terminal() && variable("NO_COLOR").is_none();
    let _already_set = match format {
        Format::Text => logger.with(lines.with_ansi(coloured).fmt_fields(OnOneLine)).try_init(),
        Format::Json => {
            panic::set_hook(Box::new(|panic| tracing::error!("{panic}")));
            logger.with(lines.json().flatten_event(true).map_event_format(WithTraceIds)).try_init()
        }
    };
    Ok(())
}

/// Escapes control characters, so that a user's text can neither forge a line nor drive a terminal.
struct OnOneLine;

impl<'a> FormatFields<'a> for OnOneLine {
    fn format_fields<R: RecordFields>(&self, mut writer: Writer<'a>, fields: R) -> fmt::Result {
        let mut text = String::new();
        DefaultFields::new().format_fields(Writer::new(&mut text), fields)?;
        text.chars().try_for_each(|c| {
            if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') {
                write!(writer, "{}", c.escape_default())
            } else {
                writer.write_char(c)
            }
        })
    }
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
    match setting.map(str::to_lowercase).as_deref() {
        None | Some("text") => Ok(Format::Text),
        Some("json") => Ok(Format::Json),
        Some(other) => Err(format!("PARLOUR_LOG_FORMAT must be text or json, not {other:?}")),
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::*;

    #[test]
    fn a_bad_setting_is_named() {
        assert!(filter(Some("rooms=loud")).unwrap_err().starts_with("PARLOUR_LOG "));
        assert!(format(Some("xml")).unwrap_err().starts_with("PARLOUR_LOG_FORMAT "));
    }

    #[test]
    fn text_in_a_message_or_a_field_stays_on_its_line() {
        let (mut log, writer) = io::pipe().unwrap();
        let lines = tracing_subscriber::fmt().with_ansi(false).fmt_fields(OnOneLine);
        let forged = "Zoë\r\n ERROR \u{1b}[2J\u{2028}";
        tracing::subscriber::with_default(lines.with_writer(Mutex::new(writer)).finish(), || {
            tracing::warn!(name = %forged, "met {forged}");
        });
        let log = io::read_to_string(&mut log).unwrap();
        assert!(log.ends_with(" name=Zoë\\r\\n ERROR \\u{1b}[2J\\u{2028}\n"), "{log}");
        assert!(!log.trim_end().contains(char::is_control), "{log}");
    }

    #[test]
    fn the_default_is_text_at_info() {
        assert_eq!(filter(None).unwrap().max_level_hint(), Some(tracing::Level::INFO.into()));
        assert_eq!(format(None), Ok(Format::Text));
    }

    #[test]
    fn a_format_may_be_in_capitals() {
        assert_eq!(format(Some("JSON")), Ok(Format::Json));
    }
}
