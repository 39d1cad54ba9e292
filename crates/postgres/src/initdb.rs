//! Makes new data in one step: it is either whole or not there.

use std::fs::{self, File};

use crate::error::{Context, Error};
use crate::folder::Folder;
use crate::programs::Programs;
use crate::run_as::RunAs;
use crate::socket::ROLE;

const DRAFT_PREFIX: &str = "initdb-";

/// Runs `initdb` in a folder of a new name, and renames that when it is done.
pub(crate) fn create(
    folder: &Folder,
    programs: &Programs,
    run_as: RunAs,
    is_durable: bool,
) -> Result<(), Error> {
    let draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).tempdir_in(folder.path());
    let draft = draft.cannot("write in", folder.path())?;
    run_as.take(draft.path())?;

    let mut initdb = run_as.command(&programs.initdb);
    initdb.arg("--pgdata").arg(draft.path()).args(["--username", ROLE]);
    initdb.args(["--auth-local=trust", "--auth-host=reject", "--encoding=UTF8", "--locale=C"]);
    if !is_durable {
        initdb.arg("--no-sync");
    }
    let output = initdb.output().cannot("run", &programs.initdb)?;
    if !output.status.success() {
        let output = format!("{}({})", String::from_utf8_lossy(&output.stderr), output.status);
        return Err(Error::Failed { action: "create its data", output });
    }

    fs::rename(draft.path(), folder.data()).cannot("create", &folder.data())?;
    File::open(folder.path()).and_then(|folder| folder.sync_all()).cannot("sync", folder.path())
}

/// Removes what runs that were cut off have left. If an orphaned `initdb` is still writing, this
/// may fail; that does no harm, and the next start tries again.
pub(crate) fn remove_drafts(folder: &Folder) {
    for entry in fs::read_dir(folder.path()).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}
