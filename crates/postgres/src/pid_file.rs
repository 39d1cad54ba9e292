//! `postmaster.pid`, in which a server says who and where it is.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use nix::unistd::Pid;

use crate::socket::Socket;

#[derive(Debug)]
pub(crate) struct PidFile {
    pub pid: Pid,
    pub socket: Socket,
    pub ready: bool,
    data: PathBuf,
}

impl PidFile {
    pub fn path(data: &Path) -> PathBuf {
        data.join("postmaster.pid")
    }

    /// `None` if the file is missing, or names no process.
    pub fn read(data: &Path) -> Option<Self> {
        let bytes = fs::read(Self::path(data)).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        let line = |number: usize| text.lines().nth(number - 1).unwrap_or_default();
        // A server in single-user mode writes its id negated.
        let pid = line(1).trim_start_matches('-').parse().ok().filter(|&pid| pid > 0)?;
        Some(Self {
            pid: Pid::from_raw(pid),
            data: line(2).into(),
            socket: Socket::in_folder(Path::new(line(5))),
            ready: line(8).trim() == "ready",
        })
    }

    /// False in a copy of a running server's folder, where the file speaks of the original.
    pub fn is_about(&self, data: &Path) -> bool {
        let identity = |path| fs::metadata(path).ok().map(|found| (found.dev(), found.ino()));
        identity(self.data.as_path()) == identity(data)
    }
}
