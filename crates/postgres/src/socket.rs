//! The only way to reach the server: a Unix socket in a private folder.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::error::{Context, Error};

pub(crate) const ROLE: &str = "parlour";
/// Only a part of the socket's name: no TCP port is opened.
pub(crate) const PORT: u16 = 5432;

const FOLDER_PREFIX: &str = "parlour-socket-";
/// A socket's whole path may have 103 bytes on macOS, and we add 36.
const LONGEST_PARENT: usize = 64;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Socket {
    folder: PathBuf,
}

impl Socket {
    pub fn in_folder(folder: &Path) -> Self {
        Self { folder: folder.to_owned() }
    }

    /// Makes a private folder for a socket: in `preferred` if that path is short and needs no
    /// escaping in a URL or a setting, and otherwise in `/tmp`.
    pub fn new_folder(preferred: &Path) -> Result<TempDir, Error> {
        let path = preferred.as_os_str().as_encoded_bytes();
        let plain = path.iter().all(|byte| byte.is_ascii_alphanumeric() || b"/._-".contains(byte));
        let parent =
            if plain && path.len() <= LONGEST_PARENT { preferred } else { "/tmp".as_ref() };
        tempfile::Builder::new()
            .prefix(FOLDER_PREFIX)
            .permissions(Permissions::from_mode(0o700))
            .tempdir_in(parent)
            .cannot("write in", parent)
    }

    pub fn url(&self, database: &str) -> String {
        let host = self.folder.display();
        format!("postgres://{ROLE}@localhost:{PORT}/{database}?host={host}&sslmode=disable")
    }

    pub fn answers(&self) -> bool {
        UnixStream::connect(self.file("")).is_ok()
    }

    /// Whether its folder came from [`Self::new_folder`].
    pub fn is_ours(&self) -> bool {
        let name = self.folder.file_name().unwrap_or_default();
        name.to_string_lossy().starts_with(FOLDER_PREFIX)
    }

    /// Tidies up after a dead server. What can't be removed is in nobody's way.
    pub fn remove_if_dead(&self) {
        if self.is_ours() && !self.answers() {
            let _ = fs::remove_file(self.file(""));
            let _ = fs::remove_file(self.file(".lock"));
            let _ = fs::remove_dir(&self.folder);
        }
    }

    fn file(&self, suffix: &str) -> PathBuf {
        self.folder.join(format!(".s.PGSQL.{PORT}{suffix}"))
    }
}
