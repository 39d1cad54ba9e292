//! The one form that refusals take: a canonical code, a reason for programs, a message for people.

use std::collections::HashMap;

use tonic::{Code, Status};
use tonic_types::{ErrorDetails, StatusExt};

const DOMAIN: &str = "parlour";

/// A status whose `google.rpc.ErrorInfo` carries `reason`, such as `BAD_NAME`.
pub fn refusal(code: Code, reason: &str, message: impl Into<String>) -> Status {
    let details = ErrorDetails::with_error_info(reason, DOMAIN, HashMap::new());
    Status::with_error_details(code, message, details)
}

/// The reason that [`refusal`] put in a status.
pub fn reason(status: &Status) -> Option<String> {
    status.get_details_error_info().map(|info| info.reason)
}

/// Logs a database's error and tells the caller only whether to try again.
pub fn from_database(error: sqlx::Error) -> Status {
    if may_pass(&error) {
        tracing::warn!(%error, "the database is unavailable");
        refusal(Code::Unavailable, "DATABASE_UNAVAILABLE", "the database is unavailable; try again")
    } else {
        tracing::error!(%error, "a query failed");
        internal()
    }
}

/// A fault of the server's own, whose cause belongs in the log.
pub(crate) fn internal() -> Status {
    refusal(Code::Internal, "INTERNAL", "the server failed; its log has the cause")
}

fn may_pass(error: &sqlx::Error) -> bool {
    /// SQLSTATE prefixes: connection lost, read-only after a failover, deadlock or serialization,
    /// out of resources, not accepting connections, lock not available, cancelled or shut down,
    /// and I/O.
    const PASSING: [&str; 8] = ["08", "25006", "40", "53", "55000", "55P03", "57", "58"];
    use sqlx::Error::{Database, Io, PoolClosed, PoolTimedOut, Protocol, Tls};
    match error {
        Io(_) | Tls(_) | Protocol(_) | PoolTimedOut | PoolClosed => true,
        Database(error) => {
            error.code().is_some_and(|code| PASSING.iter().any(|prefix| code.starts_with(prefix)))
        }
        _ => false,
    }
}
