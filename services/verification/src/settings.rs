//! What an operator may set.

use std::path::PathBuf;

use lettre::message::Mailbox;
use parlour_platform::Secret;

use crate::folder::Folder;
use crate::smtp::Server;
use crate::transport::Transport;

/// The service's flags and `PARLOUR_*` variables.
#[derive(Clone, Debug, clap::Args)]
#[group(id = "verification")]
pub struct Settings {
    /// The mail server, as smtps://USER:PASSWORD@HOST, smtp://USER:PASSWORD@HOST?tls=required or,
    /// without TLS, smtp://HOST:PORT [default: write mail to files in the data folder]
    #[arg(long, env = "PARLOUR_SMTP_URL", value_name = "URL", hide_env_values = true)]
    pub smtp_url: Option<Secret>,

    /// The sender of all mail
    #[arg(long, env = "PARLOUR_MAIL_FROM", value_name = "MAILBOX")]
    #[arg(default_value = "Parlour <parlour@localhost>")]
    pub mail_from: Mailbox,

    /// The site's address, with no slash at its end. It shares the gateway's flag.
    #[arg(skip)]
    pub public_url: String,

    /// Where mail goes when there is no mail server.
    #[arg(skip)]
    pub mail_folder: PathBuf,
}

impl Settings {
    /// Says what is wrong with these settings, without starting anything.
    pub fn check(&self) -> Result<(), String> {
        self.smtp().map(drop)
    }

    pub(crate) fn transport(&self) -> Result<Transport, String> {
        if let Some(smtp) = self.smtp()? {
            return Ok(Transport::Smtp(smtp.into()));
        }
        let folder = self.mail_folder.display();
        tracing::warn!(%folder, "PARLOUR_SMTP_URL is not set, so mail is written to files");
        Ok(Transport::Folder(Folder(self.mail_folder.clone())))
    }

    fn smtp(&self) -> Result<Option<Server>, String> {
        let url = self.smtp_url.as_ref().map(|url| url.expose().trim());
        let Some(url) = url.filter(|url| !url.is_empty()) else { return Ok(None) };
        Server::from_url(url).map(Some).ok_or_else(|| {
            "PARLOUR_SMTP_URL must have the form smtps://USER:PASSWORD@HOST, \
             smtp://USER:PASSWORD@HOST?tls=required or smtp://HOST:PORT"
                .into()
        })
    }
}
