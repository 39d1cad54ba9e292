//! Backups of any Postgres, through `pg_dump` and `pg_restore`.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::process::Stdio;

use percent_encoding::percent_decode_str;
use tokio::process::Command;
use url::Url;

use crate::error::{Context, Error};
use crate::programs;

/// What a file of `pg_dump --format=custom` begins with.
const MAGIC: &[u8] = b"PGDMP";

/// A database that can be backed up or restored.
#[derive(Clone, Copy)]
pub struct Database<'a> {
    /// Where it is.
    pub url: &'a str,
    /// Its server's major version.
    pub version: u32,
}

impl Database<'_> {
    /// Writes these schemas to `file`, whole or not at all, and for its owner's eyes only. The one
    /// kind of file that it replaces is a backup.
    pub async fn back_up(self, schemas: &[&str], file: &Path) -> Result<(), Error> {
        if file.metadata().is_ok_and(|found| !found.is_file() || found.len() > 0) {
            check_backup(file)?;
        }
        let folder = file.parent().filter(|it| *it != Path::new("")).unwrap_or(Path::new("."));
        let draft = tempfile::NamedTempFile::new_in(folder).cannot("write in", folder)?;
        self.dump(schemas, draft.reopen().cannot("write", file)?.into()).await?;
        draft.as_file().sync_all().cannot("write", file)?;
        draft.persist(file).map_err(Into::into).cannot("write", file)?;
        File::open(folder).and_then(|folder| folder.sync_all()).cannot("sync", folder)
    }

    /// Writes a backup of these schemas to `output`.
    pub async fn dump(self, schemas: &[&str], output: Stdio) -> Result<(), Error> {
        let mut command = self.command("pg_dump")?;
        command.args(["--format=custom", "--strict-names"]).stdout(output);
        command.args(schemas.iter().map(|schema| format!("--schema={schema}")));
        run(command.stdin(Stdio::null()), "make the backup").await
    }

    /// Adds all of a backup to the database, or nothing. It then belongs to the URL's role.
    pub async fn restore(self, backup: Stdio) -> Result<(), Error> {
        let mut command = self.command("pg_restore")?;
        command.args(["--format=custom", "--single-transaction", "--no-owner", "--no-privileges"]);
        run(command.stdin(backup), "restore the backup").await
    }

    fn command(self, name: &'static str) -> Result<Command, Error> {
        let mut command = Command::new(programs::client(name, self.version)?);
        let (url, password) = without_password(self.url);
        command.arg("--no-password").arg(format!("--dbname={url}")).kill_on_drop(true);
        // Every user of the machine can read a command's arguments.
        command.envs(password.map(|password| ("PGPASSWORD", password)));
        Ok(command)
    }
}

/// Refuses a file that is no backup.
pub fn check_backup(file: &Path) -> Result<(), Error> {
    let mut start = Vec::new();
    let read = File::open(file).and_then(|it| it.take(MAGIC.len() as u64).read_to_end(&mut start));
    read.cannot("read", file)?;
    if start == MAGIC { Ok(()) } else { Err(Error::NotABackup(file.to_owned())) }
}

async fn run(command: &mut Command, action: &'static str) -> Result<(), Error> {
    let program = Path::new(command.as_std().get_program()).to_owned();
    let child = command.stderr(Stdio::piped()).spawn().cannot("run", &program)?;
    let output = child.wait_with_output().await.cannot("run", &program)?;
    if output.status.success() {
        return Ok(());
    }
    let output = format!("{}({})", String::from_utf8_lossy(&output.stderr), output.status);
    Err(Error::Failed { action, output })
}

fn without_password(text: &str) -> (String, Option<String>) {
    let Ok(mut url) = Url::parse(text) else { return (text.to_owned(), None) };
    let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let mut password = url.password().map(decode);
    let _ = url.set_password(None);
    let mut pairs: Vec<&str> = url.query().into_iter().flat_map(|it| it.split('&')).collect();
    for pair in pairs.extract_if(.., |pair| pair.starts_with("password=")) {
        password = pair.strip_prefix("password=").map(decode);
    }
    let query = pairs.join("&");
    url.set_query(Some(query.as_str()).filter(|query| !query.is_empty()));
    (url.into(), password)
}

#[cfg(test)]
mod tests {
    use super::without_password;

    #[test]
    fn a_password_stays_off_the_command_line() {
        for (url, rest) in [
            ("postgres://ada:a%40b@db/club", "postgres://ada@db/club"),
            ("postgres:///club?host=/tmp&password=a%40b", "postgres:///club?host=/tmp"),
        ] {
            assert_eq!(without_password(url), (rest.into(), Some("a@b".into())));
        }
    }
}
