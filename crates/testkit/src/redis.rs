use std::fs;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tokio::net::UnixStream;

use crate::scratch::Scratch;

const PID_FILE: &str = "redis.pid";
const SOCKET: &str = "redis.sock";
const LOG: &str = "redis.log";
const TIMEOUT: Duration = Duration::from_secs(60);

/// An empty Redis server of one test's own, which stops when it is dropped.
#[derive(Debug)]
pub struct Redis {
    server: Child,
    url: String,
    scratch: Scratch,
}

impl Redis {
    /// Starts the server and waits until it takes connections.
    pub async fn start() -> Self {
        let scratch = Scratch::new(PID_FILE);
        let url = format!("redis+unix://{}", scratch.path().join(SOCKET).display());
        let mut redis = Self { server: spawn(&scratch), url, scratch };
        redis.wait_until_ready().await;
        redis
    }

    /// Where to connect. It stays the same across restarts.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// Kills the server, which stays away until [`Self::restart`].
    pub fn stop(&mut self) {
        // Each of these fails only if it has been done before.
        let _ = self.server.kill();
        let _ = self.server.wait();
        let _ = fs::remove_file(self.scratch.path().join(PID_FILE));
    }

    /// Kills the server and starts an empty one in its place.
    pub async fn restart(&mut self) {
        self.stop();
        self.server = spawn(&self.scratch);
        self.wait_until_ready().await;
    }

    async fn wait_until_ready(&mut self) {
        let folder = self.scratch.path();
        let deadline = Instant::now() + TIMEOUT;
        while !folder.join(PID_FILE).exists()
            || UnixStream::connect(folder.join(SOCKET)).await.is_err()
        {
            let running = matches!(self.server.try_wait(), Ok(None));
            assert!(
                running && Instant::now() < deadline,
                "Redis did not start:\n{}",
                fs::read_to_string(folder.join(LOG)).unwrap_or_default()
            );
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    }
}

impl Drop for Redis {
    fn drop(&mut self) {
        self.stop();
    }
}

fn spawn(scratch: &Scratch) -> Child {
    Command::new("redis-server")
        .args(["--port", "0", "--unixsocket", SOCKET, "--unixsocketperm", "700"])
        .args(["--save", "", "--pidfile", PID_FILE, "--logfile", LOG])
        .current_dir(scratch.path())
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .spawn()
        .unwrap_or_else(|error| {
            panic!(
                "this test needs Redis, but `redis-server` does not run: {error}. Install it \
                 (Debian and Ubuntu: `apt install redis-server`; macOS: `brew install redis`)"
            )
        })
}
