//! The bounds on what one client can cost. `docs/reference/limits.md` lists them for users.

use std::time::Duration;

/// One request: a bridge frame, or the body of a gRPC or REST call.
pub const REQUEST_BYTES: usize = 64 * 1024;

/// All the studio's uploads under way, and apart from those all its downloads.
pub const TRANSFER_BYTES: usize = 2 * parlour_api::uploads::ARCHIVE_BYTES;

/// An upload that waits for no other, so that saving a script is always quick.
pub const SMALL_UPLOAD_BYTES: usize = 256 * 1024;

/// How long one of the studio's routes may take, with its upload.
pub const TRANSFER_TIMEOUT: Duration = Duration::from_mins(10);

/// A request's address and headers.
pub const HEAD_BYTES: u32 = 16 * 1024;

/// Connections past an address's limit that may be open to hear why. Any more are just closed.
pub const SURPLUS_CONNECTIONS: u32 = 64;

/// One message from a service. This is also the default of most gRPC clients.
pub const RESPONSE_BYTES: usize = 4 * 1024 * 1024;

/// Frames waiting for a WebSocket client to read them. Beyond this, the client is dropped.
pub const BACKLOG_BYTES: usize = 1024 * 1024;

/// How long a socket that is being closed may take to finish.
pub const CLOSE_TIMEOUT: Duration = Duration::from_secs(3);

/// How long a service may take to say whether it is healthy.
pub const HEALTH_CHECK: Duration = Duration::from_secs(2);
