//! The files in a server's folder.

use std::fs::{self, File, Permissions, TryLockError};
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};

use nix::sys::statvfs::statvfs;

use crate::error::{Context, Error};

const LOG_LINES_IN_AN_ERROR: usize = 12;
const WAL_FILE_BYTES: u128 = 16 << 20;

/// A server's folder, locked for this process.
#[derive(Debug)]
pub(crate) struct Folder {
    path: PathBuf,
    owner_lock: File,
}

impl Folder {
    /// Makes the folder if need be, and locks it until this value or this process is gone.
    pub fn claim(path: &Path) -> Result<Self, Error> {
        if !path.is_dir() {
            fs::create_dir_all(path).cannot("create", path)?;
            // Postgres may run as another user. What lies inside is private by itself.
            fs::set_permissions(path, Permissions::from_mode(0o711)).cannot("create", path)?;
        }
        let path = path.canonicalize().cannot("open", path)?;
        match try_lock(&path.join("owner.lock"))? {
            Some(owner_lock) => Ok(Self { path, owner_lock }),
            None => Err(Error::InUse(path)),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn data(&self) -> PathBuf {
        data_in(&self.path)
    }

    /// The lock to hand to the server, or `None` while any process of an earlier one is alive.
    pub fn try_server_lock(&self) -> Result<Option<File>, Error> {
        try_lock(&self.path.join("server.lock"))
    }

    /// Sets the last run's log aside.
    pub fn rotate_log(&self) -> Result<(), Error> {
        let log = self.log();
        if log.exists() {
            fs::rename(&log, log.with_extension("previous.log")).cannot("rename", &log)?;
        }
        Ok(())
    }

    pub fn open_log(&self) -> Result<File, Error> {
        open_private(&self.log())
    }

    /// An error that quotes the end of the server's log.
    pub fn failure(&self, action: &'static str) -> Error {
        let log = fs::read(self.log()).unwrap_or_default();
        let log = String::from_utf8_lossy(&log);
        let lines: Vec<_> = log.lines().collect();
        let tail = lines[lines.len().saturating_sub(LOG_LINES_IN_AN_ERROR)..].join("\n");
        // On a full disk the log can't say so.
        let is_full = statvfs(&self.path).is_ok_and(|disk| {
            u128::from(disk.blocks_available()) * u128::from(disk.fragment_size()) < WAL_FILE_BYTES
        });
        let note = if is_full { "\nThe disk is full." } else { "" };
        Error::Failed { action, output: format!("{tail}\n(from {:?}){note}", self.log()) }
    }

    fn log(&self) -> PathBuf {
        self.path.join("postgres.log")
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        // Closing is not enough: a child that another thread has just forked shares the lock.
        let _ = self.owner_lock.unlock();
    }
}

pub(crate) fn data_in(folder: &Path) -> PathBuf {
    folder.join("data")
}

fn try_lock(path: &Path) -> Result<Option<File>, Error> {
    let file = open_private(path)?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error).cannot("lock", path),
    }
}

fn open_private(path: &Path) -> Result<File, Error> {
    File::options().read(true).append(true).create(true).mode(0o600).open(path).cannot("open", path)
}
