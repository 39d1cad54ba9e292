//! The bounds on what one client can cost. `docs/gateway.md` lists them for users.

use std::time::Duration;

/// One request: a bridge frame, or the body of a gRPC or REST call.
pub const REQUEST_BYTES: usize = 64 * 1024;

/// One message from a service. This is also the default of most gRPC clients.
pub const RESPONSE_BYTES: usize = 4 * 1024 * 1024;

/// Open calls on one WebSocket or HTTP/2 connection.
pub const OPEN_CALLS: u32 = 100;

/// Frames waiting for a WebSocket client to read them. Beyond this, the client is dropped.
pub const BACKLOG_BYTES: usize = 1024 * 1024;

/// How long an HTTP/1 connection may go without a whole request head. It is longer than the minute
/// for which proxies commonly keep idle connections, so that they are the ones to close them.
pub const IDLE: Duration = Duration::from_secs(75);

/// How long a socket that is being closed may take to finish.
pub const FAREWELL: Duration = Duration::from_secs(3);

/// How long a service may take to say whether it is healthy.
pub const HEALTH_CHECK: Duration = Duration::from_secs(2);
