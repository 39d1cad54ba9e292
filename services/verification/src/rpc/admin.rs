//! `VerificationAdminService`

use std::time::Duration;

use parlour_api::accounts::GetContactRequest;
use parlour_api::accounts::contact_internal_service_client::ContactInternalServiceClient;
use parlour_api::verification::verification_admin_service_server::VerificationAdminService;
use parlour_api::verification::*;
use parlour_platform::paging::Page;
use parlour_platform::status::from_database;
use parlour_platform::{Service, secret};
use tonic::{Request, Response};

use super::{Reply, read_address};
use crate::error::Error;
use crate::mail::Mail;
use crate::store::outbox::{self, Failed};
use crate::store::quotas::Quota;
use crate::transport::Transport;
use crate::{Verification, wording};

/// Less than the gateway's, so that the admin learns the cause.
const TEST_TIMEOUT: Duration = Duration::from_secs(10);

#[tonic::async_trait]
impl VerificationAdminService for Verification {
    async fn list_failed_mail(
        &self,
        request: Request<ListFailedMailRequest>,
    ) -> Reply<ListFailedMailResponse> {
        self.context.auth.admin(&request).await?;
        let page = Page::read(request.get_ref().page_size, &request.get_ref().page_token)?;
        let mut found = outbox::failed(&self.database, page).await.map_err(from_database)?;
        Ok(Response::new(ListFailedMailResponse {
            next_page_token: page.cut(&mut found, |mail| (mail.created_at, mail.id)),
            mails: found.into_iter().map(to_message).collect(),
            smtp_configured: matches!(self.transport, Transport::Smtp(_)),
        }))
    }

    async fn retry_mail(&self, request: Request<RetryMailRequest>) -> Reply<RetryMailResponse> {
        self.context.auth.admin(&request).await?;
        let id = request.get_ref().mail_id.parse().map_err(|_| Error::MailNotFound)?;
        if !outbox::retry(&self.database, id).await.map_err(from_database)? {
            return Err(Error::MailNotFound.into());
        }
        self.new_mail.notify_one();
        Ok(Response::new(RetryMailResponse {}))
    }

    async fn send_test_mail(
        &self,
        request: Request<SendTestMailRequest>,
    ) -> Reply<SendTestMailResponse> {
        let admin = self.context.auth.admin(&request).await?;
        let accounts = self.context.peers.internal(Service::Accounts);
        let own = GetContactRequest { player_id: admin.id.to_string() };
        let own = ContactInternalServiceClient::new(accounts).get_contact(own).await?.into_inner();
        let to = &request.get_ref().to;
        let address = read_address(if to.trim().is_empty() { &own.email } else { to })?;

        let allowed = Quota::Tests.take(&self.database, &address, self.context.clock.now()).await;
        allowed.map_err(from_database)?.map_err(Error::TooMuchMail)?;
        let (subject, body) = wording::TEST.render(&own.language, &admin.name, 0);
        let mail = Mail {
            id: secret::random_id(),
            player_id: admin.id,
            author_id: None,
            address,
            subject,
            body,
        };
        self.send(&mail, TEST_TIMEOUT).await.map_err(|failure| Error::MailFailed(failure.cause))?;
        Ok(Response::new(SendTestMailResponse {}))
    }
}

fn to_message(mail: Failed) -> FailedMail {
    FailedMail {
        id: mail.id.to_string(),
        to: mail.address,
        subject: mail.subject,
        create_time: Some(parlour_api::timestamp(mail.created_at)),
        attempts: mail.attempts.unsigned_abs(),
        error: mail.error,
        given_up: mail.given_up,
    }
}
