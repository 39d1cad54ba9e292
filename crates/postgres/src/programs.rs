//! Finds the installed Postgres that suits the data.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io, path};

use crate::error::{Context, Error};

const OLDEST: u32 = 14;

/// Debian's, Homebrew's and the RPM packages' places, where each major version has a folder that
/// is not on `PATH`: the parent, and how the folder's name begins.
const VERSIONED_FOLDERS: [(&str, &str); 5] = [
    ("/usr/lib/postgresql", ""),
    ("/opt/homebrew/opt", "postgresql"),
    ("/usr/local/opt", "postgresql"),
    ("/home/linuxbrew/.linuxbrew/opt", "postgresql"),
    ("/usr", "pgsql-"),
];

/// One installation of Postgres's server.
#[derive(Debug)]
pub(crate) struct Programs {
    pub initdb: PathBuf,
    pub postgres: PathBuf,
}

impl Programs {
    /// The version that made `data`. For new data: the first on `PATH`, or else the newest.
    pub fn for_data(data: &Path) -> Result<Self, Error> {
        let mut installed = installed("postgres");
        installed.retain(|postgres| postgres.path.with_file_name("initdb").is_file());
        let found = installed.first().ok_or_else(|| match chosen_folder() {
            Some(folder) => Error::WrongPrograms { folder, oldest: OLDEST },
            None => Error::NotInstalled { oldest: OLDEST },
        })?;
        let found = found.major;
        let made_by = version_of(data)?.unwrap_or(found.to_string());
        let suitable = installed.into_iter().find(|one| one.major.to_string() == made_by);
        let Program { path: postgres, .. } = suitable.ok_or_else(|| Error::OtherVersion {
            data: data.to_owned(),
            made_by,
            found,
        })?;
        Ok(Self { initdb: postgres.with_file_name("initdb"), postgres })
    }
}

/// The oldest installed `pg_dump` or `pg_restore` that can work with a server of this version. A
/// newer one may write what that server can't read.
pub(crate) fn client(name: &'static str, server: u32) -> Result<PathBuf, Error> {
    let suitable = installed(name).into_iter().filter(|program| program.major >= server);
    let oldest = suitable.min_by_key(|program| program.major);
    Ok(oldest.ok_or(Error::NoClient { name, server })?.path)
}

struct Program {
    path: PathBuf,
    major: u32,
}

impl Program {
    fn find(folder: &Path, name: &str) -> Option<Self> {
        let path = path::absolute(folder).ok()?.join(name);
        let output = Command::new(&path).arg("--version").output().ok()?;
        let major = major_version(&String::from_utf8_lossy(&output.stdout))?;
        (major >= OLDEST).then_some(Self { path, major })
    }
}

fn chosen_folder() -> Option<PathBuf> {
    env::var_os("PARLOUR_POSTGRES_BIN").filter(|value| !value.is_empty()).map(PathBuf::from)
}

/// Those on `PATH` first, and then the others from the newest.
fn installed(name: &str) -> Vec<Program> {
    let find = |folder: PathBuf| Program::find(&folder, name);
    if let Some(folder) = chosen_folder() {
        return find(folder).into_iter().collect();
    }
    let mut off_path: Vec<_> = versioned_folders().filter_map(find).collect();
    off_path.sort_by_key(|program| Reverse(program.major));
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path).filter_map(find).chain(off_path).collect()
}

fn versioned_folders() -> impl Iterator<Item = PathBuf> {
    VERSIONED_FOLDERS.into_iter().flat_map(|(parent, prefix)| {
        let entries = fs::read_dir(parent).into_iter().flatten().flatten();
        entries
            .filter(move |entry| entry.file_name().to_string_lossy().starts_with(prefix))
            .map(|entry| entry.path().join("bin"))
    })
}

fn version_of(data: &Path) -> Result<Option<String>, Error> {
    let file = data.join("PG_VERSION");
    match fs::read_to_string(&file) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        text => Ok(Some(text.cannot("read", &file)?.trim().to_owned())),
    }
}

fn major_version(banner: &str) -> Option<u32> {
    banner.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty())?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::major_version;

    #[test]
    fn reads_the_major_version_from_a_banner() {
        assert_eq!(major_version("postgres (PostgreSQL) 15.8 (Debian 15.8-0+deb12u1)"), Some(15));
        assert_eq!(major_version("postgres (PostgreSQL) 19beta1\n"), Some(19));
        assert_eq!(major_version("no such option"), None);
    }
}
