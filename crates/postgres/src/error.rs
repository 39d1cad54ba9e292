use std::io;
use std::path::{Path, PathBuf};

/// Why Postgres could not do what it was asked.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// No usable Postgres was found.
    #[error(
        "Postgres {oldest} or later is not installed. Install it (Debian and Ubuntu: \
         `apt install postgresql`; macOS: `brew install postgresql@18`), or set \
         PARLOUR_POSTGRES_BIN to the folder that holds `initdb` and `postgres`"
    )]
    NotInstalled {
        /// The oldest major version that will do.
        oldest: u32,
    },

    /// `PARLOUR_POSTGRES_BIN` names a folder without a usable Postgres.
    #[error(
        "PARLOUR_POSTGRES_BIN is {folder:?}, which holds no `initdb` and `postgres` of version \
         {oldest} or later"
    )]
    WrongPrograms {
        /// The variable's value.
        folder: PathBuf,
        /// The oldest major version that will do.
        oldest: u32,
    },

    /// The data needs a major version that is not installed.
    #[error(
        "the data in {data:?} was made by Postgres {made_by}, and Postgres {found} cannot read \
         it. Install Postgres {made_by} (set PARLOUR_POSTGRES_BIN if it is not found). To move \
         to Postgres {found}, run `parlour backup` with the old version, and `parlour restore` into \
         a new data folder with the new one"
    )]
    OtherVersion {
        /// The data folder.
        data: PathBuf,
        /// The major version that made the data.
        made_by: String,
        /// The major version that was found.
        found: u32,
    },

    /// A client program is missing, or older than the server.
    #[error(
        "the server is Postgres {server}, and no `{name}` of that version or a later one is \
         installed. Install it (Debian and Ubuntu: `apt install postgresql-client-{server}`), or \
         set PARLOUR_POSTGRES_BIN to the folder that holds it"
    )]
    NoClient {
        /// The program.
        name: &'static str,
        /// The server's major version.
        server: u32,
    },

    /// A file is not in the format of a backup.
    #[error("{0:?} is not a backup made by `parlour backup` or `pg_dump --format=custom`")]
    NotABackup(PathBuf),

    /// Another live process has started a server in this folder.
    #[error("{0:?} is in use by another process: stop that one, or choose another data folder")]
    InUse(PathBuf),

    /// This process is root, and no other user can run Postgres in the folder.
    #[error(
        "Postgres refuses to run as root, and {reason}. Run Parlour as an ordinary user, choose a \
         data folder that other users can reach (such as /var/lib/parlour) and have a `postgres` \
         user, or set PARLOUR_DATABASE_URL"
    )]
    Root {
        /// Why no other user will do.
        reason: String,
    },

    /// One of Postgres's programs failed or took too long.
    #[error("Postgres could not {action}:\n{output}")]
    Failed {
        /// What it was asked to do.
        action: &'static str,
        /// The end of what it printed.
        output: String,
    },

    /// The operating system refused something.
    #[error("cannot {action} {path:?}: {cause}")]
    Io {
        /// What was tried.
        action: &'static str,
        /// The file, folder or program.
        path: PathBuf,
        /// The system's answer.
        cause: io::Error,
    },
}

/// Adds what was being done, and to which path, to an I/O error.
pub(crate) trait Context<T> {
    fn cannot(self, action: &'static str, path: &Path) -> Result<T, Error>;
}

impl<T> Context<T> for io::Result<T> {
    fn cannot(self, action: &'static str, path: &Path) -> Result<T, Error> {
        self.map_err(|cause| Error::Io { action, path: path.to_owned(), cause })
    }
}
