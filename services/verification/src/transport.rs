//! Where mail goes: to a mail server, or else into files.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use lettre::transport::smtp::response::{Category, Severity};
use lettre::{AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};
use parlour_platform::secret;
use time::OffsetDateTime;
use tokio::fs;

const MAX_CAUSE_LENGTH: usize = 500;

pub enum Transport {
    Smtp(AsyncSmtpTransport<Tokio1Executor>),
    Folder(PathBuf),
}

/// Why a mail did not go out.
pub struct Failure {
    pub cause: String,
    /// Whether the fault is the mail's own, so that trying again is no use.
    pub is_final: bool,
}

impl Failure {
    pub fn new(cause: impl ToString, is_final: bool) -> Self {
        // A server's reply may be any length and hold anything.
        let printable = |c: char| if c.is_control() { ' ' } else { c };
        let cause = cause.to_string().chars().map(printable).take(MAX_CAUSE_LENGTH).collect();
        Self { cause, is_final }
    }
}

impl Transport {
    pub async fn send(&self, message: Message, patience: Duration) -> Result<(), Failure> {
        match self {
            Self::Smtp(server) => {
                match tokio::time::timeout(patience, server.send(message)).await {
                    Ok(Ok(_)) => Ok(()),
                    Ok(Err(error)) => {
                        // 55x refuses this mail. Other 5xx, such as a wrong password, can be mended.
                        let is_final = error.status().is_some_and(|code| {
                            code.severity == Severity::PermanentNegativeCompletion
                                && code.category == Category::MailSystem
                        });
                        Err(Failure::new(error, is_final))
                    }
                    Err(_) => Err(Failure::new("the mail server did not answer in time", false)),
                }
            }
            Self::Folder(folder) => write(folder, &message).await.map_err(|error| {
                Failure::new(format!("can't write to {}: {error}", folder.display()), false)
            }),
        }
    }
}

/// The files sort by time, appear whole, and are for their owner only, since links open accounts.
async fn write(folder: &Path, message: &Message) -> io::Result<()> {
    fs::create_dir_all(folder.parent().unwrap_or(folder)).await?;
    fs::DirBuilder::new().recursive(true).mode(0o700).create(folder).await?;
    let time = OffsetDateTime::now_utc().unix_timestamp_nanos();
    let draft = folder.join(format!("{time}-{:016x}.part", secret::random_u64()));
    fs::write(&draft, message.formatted()).await?;
    fs::rename(&draft, draft.with_extension("eml")).await
}
