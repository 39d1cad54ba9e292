//! How other services put mail in the outbox.

use parlour_api::verification::account_mail_internal_service_server::AccountMailInternalService;
use parlour_api::verification::mail_internal_service_server::MailInternalService;
use parlour_api::verification::*;
use parlour_platform::players::parse_id;
use tonic::{Request, Response};
use uuid::Uuid;

use super::{Reply, read_address};
use crate::Verification;
use crate::error::Error;
use crate::mail::{self, Body, Mail};
use crate::store::outbox;
use crate::store::quotas::Quota;
use crate::wording::Template;

const MAX_LINE_LENGTH: usize = 200;
const MAX_PATH_BYTES: usize = 500;

impl Verification {
    /// Mail beyond the address's quota is dropped, since a refusal would only be retried.
    async fn enqueue(&self, mail: &Mail, quota: Quota) -> Result<(), Error> {
        let now = self.context.clock.now();
        let mut tx = self.database.begin().await?;
        if !outbox::add(&mut tx, mail, now).await? {
            return Ok(());
        }
        if quota.take(&mut *tx, &mail.address, now).await?.is_err() {
            tracing::warn!(id = %mail.id, ?quota, "dropped a mail to an address that has had too many");
            return Ok(());
        }
        tx.commit().await?;
        self.new_mail.notify_one();
        Ok(())
    }
}

#[tonic::async_trait]
impl MailInternalService for Verification {
    async fn send_mail(&self, request: Request<SendMailRequest>) -> Reply<SendMailResponse> {
        let request = request.into_inner();
        let mail = Mail {
            id: read_mail_id(&request.mail_id)?,
            player_id: parse_id(&request.player_id)?,
            author_id: (!request.author_id.is_empty())
                .then(|| parse_id(&request.author_id))
                .transpose()?,
            address: read_address(&request.to)?,
            subject: one_line(&request.subject),
            body: Body {
                language: one_line(&request.language),
                paragraphs: request.paragraphs.iter().map(|text| text.replace('\0', "")).collect(),
                action: request.action.map(read_link).transpose()?,
                proof: None,
                unsubscribe: request.unsubscribe.map(read_link).transpose()?,
            },
        };
        self.enqueue(&mail, Quota::OtherServices).await?;
        Ok(Response::new(SendMailResponse {}))
    }
}

#[tonic::async_trait]
impl AccountMailInternalService for Verification {
    async fn send_account_mail(
        &self,
        request: Request<SendAccountMailRequest>,
    ) -> Reply<SendAccountMailResponse> {
        let request = request.get_ref();
        let template = Template::for_occasion(request.occasion());
        let template = template.ok_or(Error::BadField("occasion", "the occasion is unknown"))?;
        let (subject, body) =
            template.render(&request.language, &one_line(&request.username), request.stamp);
        let (id, player_id) = (read_mail_id(&request.mail_id)?, parse_id(&request.player_id)?);
        let mail = Mail {
            id,
            player_id,
            author_id: None,
            address: read_address(&request.to)?,
            subject,
            body,
        };
        self.enqueue(&mail, Quota::Account(request.occasion())).await?;
        Ok(Response::new(SendAccountMailResponse {}))
    }
}

fn read_mail_id(text: &str) -> Result<Uuid, Error> {
    text.parse().map_err(|_| Error::BadField("mail_id", "mail_id must be a UUID"))
}

fn read_link(link: Link) -> Result<mail::Link, Error> {
    let is_url_byte = |byte: u8| byte.is_ascii_graphic() && !b"<>\"".contains(&byte);
    let path = link.path;
    if !path.starts_with('/') || path.len() > MAX_PATH_BYTES || !path.bytes().all(is_url_byte) {
        return Err(Error::BadField(
            "path",
            "a link's path must begin with / and be short and URL-encoded",
        ));
    }
    Ok(mail::Link { label: one_line(&link.label), path })
}

fn one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_control() || c.is_whitespace());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    words.join(" ").chars().take(MAX_LINE_LENGTH).collect()
}
