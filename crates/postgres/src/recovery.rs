//! Clears away what a killed run has left.
//!
//! A pid file proves nothing: its process may be dead, and its number someone else's by now. So
//! the server gets a locked file as its standard input. All its processes inherit it, and the
//! kernel frees the lock when the last of them ends. Only while it is held is the pid believed.

use std::fs::{self, File};
use std::time::{Duration, Instant};
use std::{io, thread};

use nix::sys::signal::{Signal, kill};

use crate::error::{Context, Error};
use crate::folder::Folder;
use crate::pid_file::PidFile;
use crate::socket::Socket;

/// Long enough for crash recovery or a last checkpoint on a slow disk.
const TIMEOUT: Duration = Duration::from_secs(300);
const POLL_INTERVAL: Duration = Duration::from_millis(10);

/// Postgres's "fast" shutdown: it ends the sessions and writes a checkpoint.
pub(crate) const SHUT_DOWN: Signal = Signal::SIGINT;

/// Stops the folder's orphaned server, if there is one, and returns the lock for the next.
/// What it removes includes the dead server's socket folder, unless that is `kept`.
pub(crate) fn clear(folder: &Folder, kept: &Socket) -> Result<File, Error> {
    let mut orphan = None;
    let lock = wait(folder, "stop the server that an earlier run left behind", || {
        let lock = folder.try_server_lock()?;
        if lock.is_none() && orphan.is_none() {
            orphan = PidFile::read(&folder.data()).inspect(|orphan| {
                // It may be dead already, with its children about to follow.
                let _ = kill(orphan.pid, SHUT_DOWN);
            });
        }
        Ok(lock)
    })?;
    if let Some(orphan) = orphan.filter(|orphan| orphan.socket != *kept) {
        orphan.socket.remove_if_dead();
    }
    remove_stale_pid_file(folder, kept)?;
    Ok(lock)
}

fn remove_stale_pid_file(folder: &Folder, kept: &Socket) -> Result<(), Error> {
    let data = folder.data();
    if let Some(found) = PidFile::read(&data).filter(|found| found.socket != *kept) {
        let started_by_hand = if found.socket.is_ours() {
            found.socket.answers()
        } else {
            kill(found.pid, None).is_ok()
        };
        if started_by_hand && found.is_about(&data) {
            return Err(Error::InUse(folder.path().to_owned()));
        }
        found.socket.remove_if_dead();
    }
    let path = PidFile::path(&data);
    match fs::remove_file(&path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        removed => removed.cannot("remove", &path),
    }
}

/// Polls until `check` has an answer.
pub(crate) fn wait<T>(
    folder: &Folder,
    action: &'static str,
    mut check: impl FnMut() -> Result<Option<T>, Error>,
) -> Result<T, Error> {
    let deadline = Instant::now() + TIMEOUT;
    while Instant::now() < deadline {
        if let Some(answer) = check()? {
            return Ok(answer);
        }
        thread::sleep(POLL_INTERVAL);
    }
    Err(folder.failure(action))
}
