use std::panic;
use std::path::Path;
use std::process::ExitStatus;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use tokio::time::sleep;

use crate::error::Error;
use crate::folder;
use crate::pid_file::PidFile;
use crate::postmaster::{Postmaster, Purpose};
use crate::socket::Socket;

const DEFAULT_DATABASE: &str = "postgres";

const WATCH_INTERVAL: Duration = Duration::from_millis(250);
/// The waits before each try to start again, after which the server is given up.
const BACK_OFF_MILLIS: [u64; 8] = [0, 100, 200, 400, 800, 1600, 3200, 6400];
/// A server that ends sooner than this after its start has not come back.
const SETTLED_AFTER: Duration = Duration::from_secs(10);

/// A running private Postgres. Dropping it stops it too, but blocks the thread meanwhile.
#[derive(Debug)]
pub struct Server {
    postmaster: Arc<Mutex<Postmaster>>,
    socket: Socket,
    url: String,
}

impl Server {
    /// Starts the server whose files are in `folder`, creating them the first time, and returns
    /// once it takes connections. While another live process has done so, the error is
    /// [`Error::InUse`].
    pub async fn start(folder: &Path) -> Result<Self, Error> {
        let folder = folder.to_owned();
        blocking(move || Postmaster::launch(&folder, Purpose::Service)).await.map(Self::new)
    }

    /// Starts a server that never waits for the disk, so a power cut may ruin its data. This
    /// blocks and needs no runtime, so tests that each have their own can share the server.
    pub fn start_for_tests(folder: &Path) -> Result<Self, Error> {
        Postmaster::launch(folder, Purpose::Tests).map(Self::new)
    }

    fn new(postmaster: Postmaster) -> Self {
        let socket = postmaster.socket();
        let url = socket.url(DEFAULT_DATABASE);
        Self { postmaster: Arc::new(Mutex::new(postmaster)), socket, url }
    }

    /// Whether a server has ever been started in `folder`.
    pub fn has_data(folder: &Path) -> bool {
        folder::data_in(folder).exists()
    }

    /// The URL of the server that is running in `folder`, whichever process started it.
    pub fn running_url(folder: &Path) -> Option<String> {
        let data = folder::data_in(folder);
        let found = PidFile::read(&data)?;
        let usable = found.ready && found.is_about(&data) && found.socket.is_ours();
        (usable && found.socket.answers()).then(|| found.socket.url(DEFAULT_DATABASE))
    }

    /// Where to connect. It is another for each `Server`.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// Where to connect to another database of this server, whose name needs no escaping.
    pub fn url_of(&self, database: &str) -> String {
        self.socket.url(database)
    }

    /// Starts the server again, at the same URL, whenever it ends. Returns only when that is no use.
    pub async fn supervise(&self) -> Error {
        let mut delays = BACK_OFF_MILLIS.iter();
        loop {
            let started = Instant::now();
            match self.ended().await {
                Ok(status) => tracing::error!(%status, "Postgres has ended; starting it again"),
                Err(error) => return error,
            }
            if started.elapsed() >= SETTLED_AFTER {
                delays = BACK_OFF_MILLIS.iter();
            }
            let mut cause = self.with(|postmaster| postmaster.failure("keep running")).await;
            loop {
                let Some(&millis) = delays.next() else { return cause };
                sleep(Duration::from_millis(millis)).await;
                match self.with(Postmaster::restart).await {
                    Ok(()) => break tracing::info!("Postgres is running again"),
                    Err(error) => cause = error,
                }
            }
        }
    }

    /// Ends all sessions, and waits until the server has saved its data and gone.
    pub async fn stop(self) -> Result<(), Error> {
        self.with(Postmaster::shut_down).await
    }

    async fn ended(&self) -> Result<ExitStatus, Error> {
        loop {
            if let Some(status) = self.with(Postmaster::exit_status).await? {
                return Ok(status);
            }
            sleep(WATCH_INTERVAL).await;
        }
    }

    async fn with<T: Send + 'static>(&self, work: fn(&mut Postmaster) -> T) -> T {
        let postmaster = self.postmaster.clone();
        blocking(move || work(&mut postmaster.lock().unwrap_or_else(PoisonError::into_inner))).await
    }
}

async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let finished = tokio::task::spawn_blocking(work).await;
    finished.unwrap_or_else(|error| panic::resume_unwind(error.into_panic()))
}
