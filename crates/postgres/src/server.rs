use std::panic;
use std::path::Path;
use std::process::{Child, ExitStatus};

use nix::sys::signal::kill;
use nix::unistd::Pid;
use tempfile::TempDir;

use crate::error::{Context, Error};
use crate::folder::{self, Folder};
use crate::pid_file::PidFile;
use crate::programs::Programs;
use crate::run_as::RunAs;
use crate::socket::{PORT, Socket};
use crate::{initdb, recovery};

const DEFAULT_DATABASE: &str = "postgres";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Service,
    Tests,
}

impl Purpose {
    fn settings(self) -> &'static [&'static str] {
        match self {
            Self::Service => &[],
            Self::Tests => &["--fsync=off", "--full_page_writes=off", "--max_connections=500"],
        }
    }
}

/// A running private Postgres. Dropping it stops it too, but blocks the thread meanwhile.
#[derive(Debug)]
pub struct Server {
    postmaster: Child,
    url: String,
    socket_folder: TempDir,
    folder: Folder,
}

impl Server {
    /// Starts the server whose files are in `folder`, creating them the first time, and returns
    /// once it takes connections. While another live process has done so, the error is
    /// [`Error::InUse`].
    pub async fn start(folder: &Path) -> Result<Self, Error> {
        let folder = folder.to_owned();
        blocking(move || Self::launch(&folder, Purpose::Service)).await
    }

    /// Starts a server that never waits for the disk, so a power cut may ruin its data. This
    /// blocks and needs no runtime, so tests that each have their own can share the server.
    pub fn start_for_tests(folder: &Path) -> Result<Self, Error> {
        Self::launch(folder, Purpose::Tests)
    }

    /// The URL of the server that is running in `folder`, whichever process started it.
    pub fn running_url(folder: &Path) -> Option<String> {
        let data = folder::data_in(folder);
        let found = PidFile::read(&data)?;
        let usable = found.ready && found.is_about(&data) && found.socket.is_ours();
        (usable && found.socket.answers()).then(|| found.socket.url(DEFAULT_DATABASE))
    }

    /// Where to connect. It changes with every start.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// Where to connect to another database of this server, whose name needs no escaping.
    pub fn url_of(&self, database: &str) -> String {
        Socket::in_folder(self.socket_folder.path()).url(database)
    }

    /// Ends all sessions, and waits until the server has saved its data and gone.
    pub async fn stop(mut self) -> Result<(), Error> {
        blocking(move || self.shut_down()).await
    }

    fn launch(folder: &Path, purpose: Purpose) -> Result<Self, Error> {
        let folder = Folder::claim(folder)?;
        let data = folder.data();
        let programs = Programs::for_data(&data)?;
        let run_as = RunAs::choose(&folder)?;
        let server_lock = recovery::clear(&folder)?;
        initdb::remove_drafts(&folder);
        if !data.exists() {
            initdb::create(&folder, &programs, run_as, purpose == Purpose::Service)?;
        }
        let socket_folder = Socket::new_folder(folder.path())?;
        run_as.take(&data)?;
        run_as.take(socket_folder.path())?;

        let log = folder.new_log()?;
        let postmaster = run_as
            .command(&programs.postgres)
            .arg("-D")
            .arg(&data)
            .arg("-k")
            .arg(socket_folder.path())
            .args(["--listen_addresses=", &format!("--port={PORT}")])
            .args(purpose.settings())
            .stdin(server_lock)
            .stdout(log.try_clone().cannot("log in", folder.path())?)
            .stderr(log)
            .spawn()
            .cannot("run", &programs.postgres)?;

        let url = Socket::in_folder(socket_folder.path()).url(DEFAULT_DATABASE);
        let mut server = Self { postmaster, url, socket_folder, folder };
        server.wait_until_ready()?;
        Ok(server)
    }

    fn wait_until_ready(&mut self) -> Result<(), Error> {
        let Self { postmaster, folder, .. } = self;
        recovery::wait(folder, "start in time", || {
            if exit_status(postmaster, folder)?.is_some() {
                return Err(folder.failure("start"));
            }
            Ok(PidFile::read(&folder.data()).filter(|found| found.ready).map(drop))
        })
    }

    fn shut_down(&mut self) -> Result<(), Error> {
        let Self { postmaster, folder, .. } = self;
        if exit_status(postmaster, folder)?.is_none() {
            // Until we have seen a child's exit, its id cannot pass to another process.
            let sent = kill(Pid::from_raw(postmaster.id().cast_signed()), recovery::SHUT_DOWN);
            sent.map_err(Into::into).cannot("stop the server in", folder.path())?;
        }
        let status = recovery::wait(folder, "stop in time", || exit_status(postmaster, folder))?;
        if status.success() { Ok(()) } else { Err(folder.failure("stop cleanly")) }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // There is nobody to tell, and the next start recovers.
        let _ = self.shut_down();
    }
}

fn exit_status(postmaster: &mut Child, folder: &Folder) -> Result<Option<ExitStatus>, Error> {
    postmaster.try_wait().cannot("watch the server in", folder.path())
}

async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let finished = tokio::task::spawn_blocking(work).await;
    finished.unwrap_or_else(|error| panic::resume_unwind(error.into_panic()))
}
