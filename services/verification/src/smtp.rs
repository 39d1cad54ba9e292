//! Handing a mail to a server, one command at a time.
//!
//! lettre's own transport does not say which command failed, and that decides what a failure means:
//! the same 550 may refuse the sender or the recipient.

use std::error::Error as _;
use std::time::Duration;

use lettre::Message;
use lettre::transport::smtp::authentication::{Credentials, DEFAULT_MECHANISMS};
use lettre::transport::smtp::client::{AsyncSmtpConnection, TlsParameters};
use lettre::transport::smtp::commands::{Data, Mail, Rcpt};
use lettre::transport::smtp::extension::{ClientId, Extension, MailParameter};
use lettre::transport::smtp::{Error, SMTP_PORT, SUBMISSION_PORT, SUBMISSIONS_PORT};
use percent_encoding::percent_decode_str;
use url::Url;

use crate::send_error::SendError;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(60);
const QUIT_TIMEOUT: Duration = Duration::from_secs(1);

pub struct Server {
    host: String,
    port: u16,
    tls: Tls,
    hello_name: ClientId,
    credentials: Option<Credentials>,
}

enum Tls {
    None,
    /// From the first byte.
    Implicit(TlsParameters),
    /// By STARTTLS.
    Upgrade {
        parameters: TlsParameters,
        is_required: bool,
    },
}

impl Server {
    /// Reads a URL in one of the forms that lettre documents.
    pub fn from_url(url: &str) -> Option<Self> {
        let url = Url::parse(url).ok()?;
        let host = url.host_str()?.trim_matches(['[', ']']).to_owned();
        let parameters = || TlsParameters::new(host.clone()).ok();
        let mode = url.query_pairs().find(|(key, _)| key == "tls").map(|(_, mode)| mode);
        let (tls, usual_port) = match (url.scheme(), mode.as_deref()) {
            ("smtp", None) => (Tls::None, SMTP_PORT),
            ("smtp", Some(mode @ ("required" | "opportunistic"))) => {
                let is_required = mode == "required";
                (Tls::Upgrade { parameters: parameters()?, is_required }, SUBMISSION_PORT)
            }
            ("smtps", _) => (Tls::Implicit(parameters()?), SUBMISSIONS_PORT),
            _ => return None,
        };
        let decode = |text| Some(percent_decode_str(text).decode_utf8().ok()?.into_owned());
        let credentials = match url.password() {
            Some(password) => Some(Credentials::new(decode(url.username())?, decode(password)?)),
            None => None,
        };
        let hello_name = match url.path().trim_matches('/') {
            "" => ClientId::default(),
            name => ClientId::Domain(name.to_owned()),
        };
        Some(Self { host, port: url.port().unwrap_or(usual_port), tls, hello_name, credentials })
    }

    pub async fn send(&self, message: &Message) -> Result<(), SendError> {
        let mut connection = self.connect().await.map_err(may_pass)?;
        let sent = hand_over(&mut connection, message).await;
        let _ = tokio::time::timeout(QUIT_TIMEOUT, connection.abort()).await;
        sent
    }

    async fn connect(&self) -> Result<AsyncSmtpConnection, Error> {
        let Self { host, port, tls, hello_name, credentials } = self;
        let implicit = match tls {
            Tls::Implicit(parameters) => Some(parameters.clone()),
            _ => None,
        };
        let (address, timeout) = ((host.as_str(), *port), Some(CONNECT_TIMEOUT));
        let mut connection =
            AsyncSmtpConnection::connect_tokio1(address, timeout, hello_name, implicit, None)
                .await?;
        if let Tls::Upgrade { parameters, is_required } = tls
            && (*is_required || connection.can_starttls())
        {
            connection.starttls(parameters.clone(), hello_name).await?;
        }
        if let Some(credentials) = credentials {
            connection.auth(DEFAULT_MECHANISMS, credentials).await?;
        }
        Ok(connection)
    }
}

/// A message's own bytes are always ASCII, so only its addresses can need an extension.
async fn hand_over(
    connection: &mut AsyncSmtpConnection,
    message: &Message,
) -> Result<(), SendError> {
    let envelope = message.envelope();
    let is_ascii = |address: &lettre::Address| address.to_string().is_ascii();
    let (sender_is_ascii, recipients_are_ascii) =
        (envelope.from().is_none_or(is_ascii), envelope.to().iter().all(is_ascii));
    let mut parameters = Vec::new();
    if !(sender_is_ascii && recipients_are_ascii) {
        if !connection.server_info().supports_feature(Extension::SmtpUtfEight) {
            let cause = "an address is not ASCII, and the mail server lacks SMTPUTF8";
            return Err(SendError::new(cause, sender_is_ascii));
        }
        parameters.push(MailParameter::SmtpUtfEight);
    }
    let sender = connection.command(Mail::new(envelope.from().cloned(), parameters)).await;
    sender.map_err(|error| may_pass(format!("the sender was not accepted: {error}")))?;
    for recipient in envelope.to() {
        connection.command(Rcpt::new(recipient.clone(), Vec::new())).await.map_err(|error| {
            let reply = error.source().map(ToString::to_string).unwrap_or_default();
            let reply = reply.replace(&recipient.to_string(), "");
            let is_final =
                error.status().is_some_and(|code| refuses_the_recipient(code.into(), &reply));
            SendError::new(error, is_final)
        })?;
    }
    connection.command(Data).await.map_err(may_pass)?;
    match connection.message(&message.formatted()).await {
        Ok(_) => Ok(()),
        Err(error) => {
            Err(SendError { may_have_arrived: error.status().is_none(), ..may_pass(error) })
        }
    }
}

fn may_pass(cause: impl ToString) -> SendError {
    SendError::new(cause, false)
}

/// Reads a reply to `RCPT TO`. Many servers wait until then to refuse the sender, or to say that its
/// quota is used up, and both can be mended. An enhanced status code (RFC 3463) or the words tell.
fn refuses_the_recipient(code: u16, text: &str) -> bool {
    let enhanced = text.split_whitespace().next().and_then(|word| word.strip_prefix("5."));
    let text = text.to_lowercase();
    (550..=553).contains(&code)
        && !["sender", "relay", "authenticat"].iter().any(|word| text.contains(word))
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
            (550, "5.1.0 <club@example.org>: Sender address rejected", false),
            (550, "Sender verify failed", false),
            (550, "relay not permitted", false),
            (554, "No SMTP service here", false),
            (535, "5.7.8 Wrong password", false),
            (450, "4.2.1 Try later", false),
        ] {
            assert_eq!(refuses_the_recipient(code, text), is_final, "{code} {text}");
        }
    }
}
