//! The handlers of `MessageService` and `MessageInternalService`.

use parlour_api::messaging::message_internal_service_server::MessageInternalService;
use parlour_api::messaging::message_service_server::MessageService;
use parlour_api::messaging::*;
use parlour_platform::paging::Page;
use parlour_platform::players::parse_id;
use tonic::{Request, Response};

use super::deliver::Draft;
use super::watch::InboxWatcher;
use crate::error::Reply;
use crate::live::{self, Topic, Updates};
use crate::mail::{matches, preferences};
use crate::{Messaging, input};

#[tonic::async_trait]
impl MessageService for Messaging {
    type WatchInboxStream = Updates<WatchInboxResponse>;

    async fn send_message(
        &self,
        request: Request<SendMessageRequest>,
    ) -> Reply<SendMessageResponse> {
        let caller = self.context.auth.member(&request).await?;
        self.deliver(Draft::message(caller.id, request.get_ref())?).await?;
        Ok(Response::new(SendMessageResponse {}))
    }

    async fn list_inbox(&self, request: Request<ListInboxRequest>) -> Reply<ListInboxResponse> {
        let caller = self.context.auth.member(&request).await?;
        let asked = request.get_ref();
        let page = Page::read(asked.page_size, &asked.page_token)?;
        Ok(Response::new(self.received(caller.id, page).await?))
    }

    async fn list_conversations(
        &self,
        request: Request<ListConversationsRequest>,
    ) -> Reply<ListConversationsResponse> {
        let caller = self.context.auth.member(&request).await?;
        let asked = request.get_ref();
        let page = Page::read(asked.page_size, &asked.page_token)?;
        Ok(Response::new(self.conversations(caller.id, page).await?))
    }

    async fn list_messages(
        &self,
        request: Request<ListMessagesRequest>,
    ) -> Reply<ListMessagesResponse> {
        let caller = self.context.auth.member(&request).await?;
        let asked = request.get_ref();
        let page = Page::read(asked.page_size, &asked.page_token)?;
        Ok(Response::new(self.conversation(caller.id, parse_id(&asked.player_id)?, page).await?))
    }

    async fn mark_read(&self, request: Request<MarkReadRequest>) -> Reply<MarkReadResponse> {
        let caller = self.context.auth.member(&request).await?;
        let asked = request.get_ref();
        let position = input::position(asked.position);
        self.read_up_to(caller.id, parse_id(&asked.player_id)?, position).await?;
        Ok(Response::new(MarkReadResponse {}))
    }

    async fn watch_inbox(
        &self,
        request: Request<WatchInboxRequest>,
    ) -> Reply<Self::WatchInboxStream> {
        let caller = self.context.auth.member(&request).await?;
        let position = input::position(request.get_ref().after_position);
        let watcher = InboxWatcher::new(self.clone(), caller.id, position);
        Ok(Response::new(live::watch(&self.context.bus, Topic::Inbox(caller.id), watcher)))
    }

    async fn get_email_copies(
        &self,
        request: Request<GetEmailCopiesRequest>,
    ) -> Reply<GetEmailCopiesResponse> {
        let caller = self.context.auth.member(&request).await?;
        let copies = preferences::get(&self.pool, caller.id).await?;
        Ok(Response::new(GetEmailCopiesResponse { copies: Some(copies) }))
    }

    async fn set_email_copies(
        &self,
        request: Request<SetEmailCopiesRequest>,
    ) -> Reply<SetEmailCopiesResponse> {
        let caller = self.context.auth.member(&request).await?;
        let copies = preferences::set(&self.pool, caller.id, request.into_inner()).await?;
        Ok(Response::new(SetEmailCopiesResponse { copies: Some(copies) }))
    }

    async fn unsubscribe(
        &self,
        request: Request<UnsubscribeRequest>,
    ) -> Reply<UnsubscribeResponse> {
        preferences::unsubscribe(&self.pool, &request.get_ref().token, self.context.clock.now())
            .await?;
        Ok(Response::new(UnsubscribeResponse {}))
    }
}

#[tonic::async_trait]
impl MessageInternalService for Messaging {
    async fn deliver_invitation(
        &self,
        request: Request<DeliverInvitationRequest>,
    ) -> Reply<DeliverInvitationResponse> {
        self.deliver(Draft::invitation(request.get_ref())?).await?;
        Ok(Response::new(DeliverInvitationResponse {}))
    }

    async fn send_match_mail(
        &self,
        request: Request<SendMatchMailRequest>,
    ) -> Reply<SendMatchMailResponse> {
        let sent = matches::send(self, request.get_ref()).await?;
        Ok(Response::new(SendMatchMailResponse { sent }))
    }
}
