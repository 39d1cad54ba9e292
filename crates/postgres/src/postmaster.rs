//! One run of the server's main process.

use std::path::Path;
use std::process::{Child, ExitStatus};

use nix::sys::signal::kill;
use nix::unistd::Pid;
use tempfile::TempDir;

use crate::error::{Context, Error};
use crate::folder::Folder;
use crate::pid_file::PidFile;
use crate::programs::Programs;
use crate::run_as::RunAs;
use crate::socket::{PORT, Socket};
use crate::{initdb, recovery};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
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

/// A folder's server, which can be started again at the same socket. All of its methods block.
#[derive(Debug)]
pub(crate) struct Postmaster {
    process: Option<Child>,
    programs: Programs,
    run_as: RunAs,
    purpose: Purpose,
    socket_folder: TempDir,
    folder: Folder,
}

impl Postmaster {
    pub fn launch(folder: &Path, purpose: Purpose) -> Result<Self, Error> {
        let folder = Folder::claim(folder)?;
        let programs = Programs::for_data(&folder.data())?;
        let run_as = RunAs::choose(&folder)?;
        let socket_folder = Socket::new_folder(folder.path())?;
        folder.rotate_log()?;
        let mut postmaster =
            Self { process: None, programs, run_as, purpose, socket_folder, folder };
        postmaster.start(true)?;
        Ok(postmaster)
    }

    pub fn socket(&self) -> Socket {
        Socket::in_folder(self.socket_folder.path())
    }

    /// Starts a server that has ended. Data that has gone meanwhile is not made anew.
    pub fn restart(&mut self) -> Result<(), Error> {
        self.start(false)
    }

    /// How the process has ended, if it has.
    pub fn exit_status(&mut self) -> Result<Option<ExitStatus>, Error> {
        exit_status(&mut self.process, &self.folder)
    }

    /// An error that quotes the end of the log.
    pub fn failure(&self, action: &'static str) -> Error {
        self.folder.failure(action)
    }

    /// Ends all sessions, and waits until the server has saved its data and gone.
    pub fn shut_down(&mut self) -> Result<(), Error> {
        let Self { process, folder, .. } = self;
        let Some(id) = process.as_ref().map(Child::id) else { return Ok(()) };
        if exit_status(process, folder)?.is_none() {
            // Until we have seen a child's exit, its id cannot pass to another process.
            let sent = kill(Pid::from_raw(id.cast_signed()), recovery::SHUT_DOWN);
            sent.map_err(Into::into).cannot("stop the server in", folder.path())?;
        }
        let status = recovery::wait(folder, "stop in time", || exit_status(process, folder))?;
        if status.success() { Ok(()) } else { Err(folder.failure("stop cleanly")) }
    }

    fn start(&mut self, may_create: bool) -> Result<(), Error> {
        let server_lock = recovery::clear(&self.folder, &self.socket())?;
        let Self { process, programs, run_as, purpose, socket_folder, folder } = self;
        let data = folder.data();
        initdb::remove_drafts(folder);
        if may_create && !data.exists() {
            initdb::create(folder, programs, *run_as, *purpose == Purpose::Service)?;
        }
        run_as.take(&data)?;
        run_as.take(socket_folder.path())?;

        let log = folder.open_log()?;
        let spawned = run_as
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
            .spawn();
        *process = Some(spawned.cannot("run", &programs.postgres)?);
        recovery::wait(folder, "start in time", || {
            if exit_status(process, folder)?.is_some() {
                return Err(folder.failure("start"));
            }
            Ok(PidFile::read(&data).filter(|found| found.ready).map(drop))
        })
    }
}

impl Drop for Postmaster {
    fn drop(&mut self) {
        // There is nobody to tell, and the next start recovers.
        let _ = self.shut_down();
    }
}

fn exit_status(process: &mut Option<Child>, folder: &Folder) -> Result<Option<ExitStatus>, Error> {
    let status = process.as_mut().map(Child::try_wait).transpose();
    Ok(status.cannot("watch the server in", folder.path())?.flatten())
}
