//! Where mail goes: to a mail server, or else into files.

use std::time::Duration;

use lettre::Message;

use crate::folder::Folder;
use crate::mail::Mail;
use crate::send_error::SendError;
use crate::smtp::Server;

pub enum Transport {
    Smtp(Box<Server>),
    Folder(Folder),
}

impl Transport {
    pub async fn send(
        &self,
        mail: &Mail,
        message: Message,
        timeout: Duration,
    ) -> Result<(), SendError> {
        match self {
            Self::Smtp(server) => {
                let late = || SendError {
                    may_have_arrived: true,
                    ..SendError::new("the mail server did not answer in time", false)
                };
                tokio::time::timeout(timeout, server.send(&message)).await.map_err(|_| late())?
            }
            Self::Folder(folder) => folder.write(mail, &message).await.map_err(|error| {
                SendError::new(format!("can't write to {}: {error}", folder.0.display()), false)
            }),
        }
    }
}
