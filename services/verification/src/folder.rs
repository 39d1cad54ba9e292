//! Mail as files, on a site with no mail server.

use std::io;
use std::path::{Path, PathBuf};

use lettre::Message;
use parlour_platform::secret;
use time::OffsetDateTime;
use tokio::fs;
use uuid::Uuid;

use crate::mail::Mail;

/// Its files are named `NANOSECONDS-RANDOM-PLAYER[-AUTHOR].eml`, so they sort by time and can be
/// erased with their players.
pub struct Folder(pub PathBuf);

impl Folder {
    /// A file appears whole, and is for its owner only, since links open accounts. For the same
    /// reason the log gets nothing but its path.
    pub async fn write(&self, mail: &Mail, message: &Message) -> io::Result<()> {
        fs::create_dir_all(self.0.parent().unwrap_or(&self.0)).await?;
        fs::DirBuilder::new().recursive(true).mode(0o700).create(&self.0).await?;
        let time = OffsetDateTime::now_utc().unix_timestamp_nanos();
        let mut name = vec![time.to_string(), format!("{:016x}", secret::random_u64())];
        name.extend(
            [mail.player_id].iter().chain(&mail.author_id).map(|id| id.simple().to_string()),
        );
        let file = self.0.join(name.join("-")).with_extension("eml");
        let draft = file.with_extension("part");
        fs::write(&draft, message.formatted()).await?;
        fs::rename(&draft, &file).await?;
        tracing::info!(file = %file.display(), "wrote a mail to a file");
        Ok(())
    }

    /// Deletes the mail that was written until `limit`.
    pub async fn sweep(&self, limit: OffsetDateTime) -> io::Result<()> {
        self.delete(|name| name.written_at <= limit).await
    }

    /// Deletes the mail to a player, and that which holds their name or words.
    pub async fn erase(&self, player: Uuid) -> io::Result<()> {
        self.delete(|name| name.players.contains(&player)).await
    }

    /// It touches no file that Parlour did not write.
    async fn delete(&self, is_unwanted: impl Fn(FileName) -> bool) -> io::Result<()> {
        let Some(mut files) = if_found(fs::read_dir(&self.0).await)? else { return Ok(()) };
        while let Some(file) = files.next_entry().await? {
            if FileName::read(&file.path()).is_some_and(&is_unwanted) {
                if_found(fs::remove_file(file.path()).await)?;
            }
        }
        Ok(())
    }
}

fn if_found<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

struct FileName {
    written_at: OffsetDateTime,
    /// None in a file from version 0.1.0.
    players: Vec<Uuid>,
}

impl FileName {
    fn read(file: &Path) -> Option<Self> {
        let name = file.file_name()?.to_str()?;
        let mut parts = name.strip_suffix(".eml").or(name.strip_suffix(".part"))?.split('-');
        let (time, random) = (parts.next()?.parse().ok()?, parts.next()?);
        u64::from_str_radix(random, 16).ok().filter(|_| random.len() == 16)?;
        Some(Self {
            written_at: OffsetDateTime::from_unix_timestamp_nanos(time).ok()?,
            players: parts.map(|id| id.parse().ok()).collect::<Option<_>>()?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_name_that_parlour_gave_has_a_time() {
        let time = |name| FileName::read(Path::new(name)).map(|it| it.written_at.unix_timestamp());
        assert_eq!(time("mail/7000000000-00000000000000ff.eml"), Some(7));
        assert_eq!(time("mail/7000000000-00000000000000ff.part"), Some(7));
        for other in [
            "2026-01.eml",
            "2026-00000000000000ff.txt",
            "kept-00000000000000ff.eml",
            "2026-00000000000000ff-kept.eml",
        ] {
            assert_eq!(time(other), None, "{other}");
        }
    }
}
