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

/// One installation of Postgres.
#[derive(Debug)]
pub(crate) struct Programs {
    pub initdb: PathBuf,
    pub postgres: PathBuf,
    major: u32,
}

impl Programs {
    /// The version that made `data`. For new data: the first on `PATH`, or else the newest.
    pub fn for_data(data: &Path) -> Result<Self, Error> {
        let mut installed = installed()?;
        let found = installed.first().ok_or(Error::NotInstalled { oldest: OLDEST })?.major;
        let Some(made_by) = version_of(data)? else {
            return Ok(installed.swap_remove(0));
        };
        let suitable = installed.into_iter().find(|one| one.major.to_string() == made_by);
        suitable.ok_or_else(|| Error::OtherVersion { data: data.to_owned(), made_by, found })
    }

    fn in_folder(folder: &Path) -> Option<Self> {
        let folder = path::absolute(folder).ok()?;
        let (initdb, postgres) = (folder.join("initdb"), folder.join("postgres"));
        if !initdb.is_file() {
            return None;
        }
        let output = Command::new(&postgres).arg("--version").output().ok()?;
        let major = major_version(&String::from_utf8_lossy(&output.stdout))?;
        (major >= OLDEST).then_some(Self { initdb, postgres, major })
    }
}

fn installed() -> Result<Vec<Programs>, Error> {
    if let Some(folder) = env::var_os("PARLOUR_POSTGRES_BIN").filter(|value| !value.is_empty()) {
        let folder = PathBuf::from(folder);
        let chosen = Programs::in_folder(&folder);
        return Ok(vec![chosen.ok_or(Error::WrongPrograms { folder, oldest: OLDEST })?]);
    }
    let mut off_path: Vec<_> =
        versioned_folders().filter_map(|folder| Programs::in_folder(&folder)).collect();
    off_path.sort_by_key(|programs| Reverse(programs.major));
    let path = env::var_os("PATH").unwrap_or_default();
    let on_path = env::split_paths(&path).filter_map(|folder| Programs::in_folder(&folder));
    Ok(on_path.chain(off_path).collect())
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
