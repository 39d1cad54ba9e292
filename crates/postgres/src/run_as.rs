//! Chooses the user that Postgres runs as, since it refuses to be root.

use std::os::unix::fs::{MetadataExt, lchown};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use nix::unistd::{User, geteuid};

use crate::error::{Context, Error};
use crate::folder::Folder;

#[derive(Debug, Clone, Copy)]
pub(crate) enum RunAs {
    /// This process's own, which is not root.
    Own,
    /// Root without its capabilities, in a user namespace where it has an ordinary id. It still
    /// owns root's files, so it can enter `/root` with no permission changed.
    Namespace,
    /// Another user, whom root becomes.
    Other { uid: u32, gid: u32 },
}

impl RunAs {
    pub fn choose(folder: &Folder) -> Result<Self, Error> {
        if !geteuid().is_root() {
            return Ok(Self::Own);
        }
        // Root must not take an ordinary user's data away from them.
        if let Some(data) = fs::metadata(folder.data()).ok().filter(|data| data.uid() != 0) {
            let owner = Self::Other { uid: data.uid(), gid: data.gid() };
            return owner.if_it_can_enter(folder, "the data's owner");
        }
        if Self::Namespace.can_enter(folder) {
            return Ok(Self::Namespace);
        }
        let user = User::from_name("postgres").ok().flatten().ok_or_else(|| Error::Root {
            reason: "there is neither a user namespace nor a `postgres` user".to_owned(),
        })?;
        let postgres = Self::Other { uid: user.uid.as_raw(), gid: user.gid.as_raw() };
        postgres.if_it_can_enter(folder, "there is no user namespace, and the `postgres` user")
    }

    /// A command that runs as this user, out of reach of the terminal's Ctrl-C and of the
    /// caller's `PG*` settings.
    pub fn command(self, program: &Path) -> Command {
        let mut command = Command::new(program);
        match self {
            Self::Own => {}
            Self::Namespace => {
                command = Command::new("unshare");
                command.args(["--user", "--map-user=1000", "--map-group=1000", "--"]).arg(program);
            }
            Self::Other { uid, gid } => {
                command.uid(uid).gid(gid);
            }
        }
        for (name, _) in env::vars_os() {
            if name.as_encoded_bytes().starts_with(b"PG") {
                command.env_remove(name);
            }
        }
        command.env("LC_ALL", "C").current_dir("/").stdin(Stdio::null()).process_group(0);
        command
    }

    /// Makes this user the owner of `path` and everything in it.
    pub fn take(self, path: &Path) -> Result<(), Error> {
        let Self::Other { uid, gid } = self else { return Ok(()) };
        let found = fs::symlink_metadata(path).cannot("read", path)?;
        if found.uid() == uid {
            return Ok(());
        }
        if found.is_dir() {
            for entry in fs::read_dir(path).cannot("list", path)? {
                self.take(&entry.cannot("list", path)?.path())?;
            }
        }
        // The folder comes last, so work that was cut off is taken up again.
        lchown(path, Some(uid), Some(gid)).cannot("change the owner of", path)
    }

    fn if_it_can_enter(self, folder: &Folder, who: &str) -> Result<Self, Error> {
        if self.can_enter(folder) {
            return Ok(self);
        }
        Err(Error::Root { reason: format!("{who} cannot enter {:?}", folder.path()) })
    }

    fn can_enter(self, folder: &Folder) -> bool {
        let mut probe = self.command(Path::new("/bin/sh"));
        probe.args(["-c", r#"cd "$0""#]).arg(folder.path());
        probe.output().is_ok_and(|output| output.status.success())
    }
}
