//! Where mail goes: to a mail server, or else into files.

use std::error::Error as _;
use std::time::Duration;

use lettre::{AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};

use crate::folder::Folder;
use crate::mail::Mail;

const MAX_CAUSE_LENGTH: usize = 500;

pub enum Transport {
    Smtp(AsyncSmtpTransport<Tokio1Executor>),
    Folder(Folder),
}

/// Why a mail did not go out.
pub struct SendError {
    pub cause: String,
    /// Whether the fault is the mail's own, so that trying again is no use.
    pub is_final: bool,
    /// The server did not say, so a link in the mail must go on working.
    pub may_have_arrived: bool,
}

impl SendError {
    pub fn new(cause: impl ToString, is_final: bool) -> Self {
        // A server's reply may be any length and hold anything.
        let printable = |c: char| if c.is_control() { ' ' } else { c };
        let cause = cause.to_string().chars().map(printable).take(MAX_CAUSE_LENGTH).collect();
        Self { cause, is_final, may_have_arrived: false }
    }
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
                let is_ascii = message.envelope().to().iter().all(|to| to.user().is_ascii());
                match tokio::time::timeout(timeout, server.send(message)).await {
                    Ok(Ok(_)) => Ok(()),
                    Ok(Err(error)) => {
                        let reply = error.source().map(ToString::to_string).unwrap_or_default();
                        let is_final = match error.status() {
                            Some(code) => refuses_the_recipient(code.into(), &reply),
                            // lettre sends such an address only to a server with SMTPUTF8.
                            None => error.is_client() && !is_ascii && reply.contains("SMTPUTF8"),
                        };
                        Err(SendError::new(error, is_final))
                    }
                    Err(_) => Err(SendError {
                        may_have_arrived: true,
                        ..SendError::new("the mail server did not answer in time", false)
                    }),
                }
            }
            Self::Folder(folder) => folder.write(mail, &message).await.map_err(|error| {
                SendError::new(format!("can't write to {}: {error}", folder.0.display()), false)
            }),
        }
    }
}

/// Other permanent replies, such as for a wrong password or the sender's quota, can be mended. The
/// text may begin with an enhanced status code (RFC 3463), which tells them apart.
fn refuses_the_recipient(code: u16, text: &str) -> bool {
    let enhanced = text.split_whitespace().next().and_then(|word| word.strip_prefix("5."));
    (550..=553).contains(&code)
        && match enhanced.and_then(|rest| rest.split_once('.')) {
            Some(("1", "7" | "8")) => false,
            Some((subject, _)) => matches!(subject, "1" | "2"),
            None => true,
        }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_refusal_of_the_recipient_is_final() {
        for (code, text, is_final) in [
            (550, "5.1.1 No such user", true),
            (552, "5.2.2 Mailbox full", true),
            (550, "No such user", true),
            (550, "5.4.5 Daily sending quota exceeded", false),
            (553, "5.1.8 Sender's domain does not exist", false),
            (550, "5.7.1 Relaying denied", false),
            (554, "No SMTP service here", false),
            (535, "5.7.8 Wrong password", false),
            (450, "4.2.1 Try later", false),
        ] {
            assert_eq!(refuses_the_recipient(code, text), is_final, "{code} {text}");
        }
    }
}
