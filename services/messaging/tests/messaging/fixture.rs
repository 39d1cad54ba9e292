//! Short ways to do what many tests do.

use std::fmt::Debug;
use std::time::Duration;

use parlour_api::common::ErasePlayerRequest;
use parlour_api::common::player_data_internal_service_client::PlayerDataInternalServiceClient;
use parlour_api::friends::friend_service_client::FriendServiceClient;
use parlour_api::friends::{BlockPlayerRequest, UnblockPlayerRequest};
use parlour_api::messaging::chat_service_client::ChatServiceClient;
use parlour_api::messaging::feedback_service_client::FeedbackServiceClient;
use parlour_api::messaging::message_admin_service_client::MessageAdminServiceClient;
use parlour_api::messaging::message_internal_service_client::MessageInternalServiceClient;
use parlour_api::messaging::message_service_client::MessageServiceClient;
use parlour_api::messaging::*;
use parlour_api::rooms::room_service_client::RoomServiceClient;
use parlour_api::rooms::{CreateRoomRequest, JoinRoomRequest};
use parlour_platform::{Channel, Service, secret, status};
use parlour_testsite::{Person, TestSite};
use tonic::{Code, Status, Streaming};

pub fn messages(site: &TestSite) -> MessageServiceClient<Channel> {
    MessageServiceClient::new(site.channel(Service::Messaging))
}

pub fn chat(site: &TestSite) -> ChatServiceClient<Channel> {
    ChatServiceClient::new(site.channel(Service::Messaging))
}

pub fn feedback(site: &TestSite) -> FeedbackServiceClient<Channel> {
    FeedbackServiceClient::new(site.channel(Service::Messaging))
}

pub fn admins(site: &TestSite) -> MessageAdminServiceClient<Channel> {
    MessageAdminServiceClient::new(site.channel(Service::Messaging))
}

pub fn rooms(site: &TestSite) -> RoomServiceClient<Channel> {
    RoomServiceClient::new(site.channel(Service::Rooms))
}

pub fn new_id() -> String {
    secret::random_id().to_string()
}

/// Checks a failed call's code and reason, and gives its message.
#[track_caller]
pub fn refused<T: Debug>(result: Result<T, Status>, code: Code, reason: &str) -> String {
    let status = result.unwrap_err();
    assert_eq!((status.code(), status::reason(&status).as_deref()), (code, Some(reason)));
    status.message().to_owned()
}

pub async fn next<T>(stream: &mut Streaming<T>) -> T {
    let message = tokio::time::timeout(Duration::from_secs(30), stream.message());
    message.await.expect("the stream says something").unwrap().unwrap()
}

pub fn message(to: &Person, text: &str) -> SendMessageRequest {
    SendMessageRequest {
        player_id: to.id.to_string(),
        text: text.into(),
        request_id: String::new(),
    }
}

pub async fn send(site: &TestSite, from: &Person, to: &Person, text: &str) -> Result<(), Status> {
    messages(site).send_message(from.asks(message(to, text))).await.map(drop)
}

pub fn invitation(from: &Person, to: &Person) -> DeliverInvitationRequest {
    DeliverInvitationRequest {
        invitation_id: new_id(),
        sender_id: from.id.to_string(),
        recipient_id: to.id.to_string(),
        game: "lawine".into(),
        game_name: "Lawine".into(),
        room_code: "K7SA".into(),
    }
}

pub async fn invite(site: &TestSite, invitation: DeliverInvitationRequest) -> Result<(), Status> {
    let mut internal = MessageInternalServiceClient::new(site.internal(Service::Messaging));
    internal.deliver_invitation(invitation).await.map(drop)
}

pub async fn inbox(site: &TestSite, owner: &Person) -> Vec<DirectMessage> {
    let request = owner.asks(ListInboxRequest::default());
    messages(site).list_inbox(request).await.unwrap().into_inner().messages
}

pub async fn conversations(site: &TestSite, owner: &Person) -> Vec<Conversation> {
    let request = owner.asks(ListConversationsRequest::default());
    messages(site).list_conversations(request).await.unwrap().into_inner().conversations
}

pub async fn conversation(site: &TestSite, owner: &Person, with: &Person) -> Vec<DirectMessage> {
    let request = ListMessagesRequest { player_id: with.id.to_string(), ..Default::default() };
    messages(site).list_messages(owner.asks(request)).await.unwrap().into_inner().messages
}

pub async fn mark_read(site: &TestSite, owner: &Person, with: &Person, position: Option<u64>) {
    let request = MarkReadRequest { player_id: with.id.to_string(), position };
    messages(site).mark_read(owner.asks(request)).await.unwrap();
}

pub fn texts(messages: &[DirectMessage]) -> Vec<&str> {
    messages.iter().map(|message| message.text.as_str()).collect()
}

pub async fn block(site: &TestSite, blocker: &Person, other: &Person) {
    let request = blocker.asks(BlockPlayerRequest { player_id: other.id.to_string() });
    FriendServiceClient::new(site.channel(Service::Friends)).block_player(request).await.unwrap();
}

pub async fn unblock(site: &TestSite, blocker: &Person, other: &Person) {
    let request = blocker.asks(UnblockPlayerRequest { player_id: other.id.to_string() });
    FriendServiceClient::new(site.channel(Service::Friends)).unblock_player(request).await.unwrap();
}

/// A room with some people in its seats.
pub struct TestRoom {
    pub id: String,
    pub tickets: Vec<String>,
}

impl TestRoom {
    pub async fn open(site: &TestSite, people: &[&Person]) -> Self {
        let request = CreateRoomRequest { game: "klejnoty".into(), seats: 4, ..Default::default() };
        let created = rooms(site).create_room(people[0].asks(request)).await.unwrap().into_inner();
        let room = created.room.unwrap();
        let mut tickets = vec![created.ticket];
        for person in &people[1..] {
            let request = JoinRoomRequest { code: room.code.clone(), ..Default::default() };
            let joined = rooms(site).join_room(person.asks(request)).await.unwrap();
            tickets.push(joined.into_inner().ticket);
        }
        Self { id: room.id, tickets }
    }

    pub fn line(&self, text: &str) -> SendLineRequest {
        SendLineRequest { room_id: self.id.clone(), text: text.into(), request_id: new_id() }
    }

    /// Gives the line's id.
    pub async fn say(&self, site: &TestSite, who: &Person, text: &str) -> Result<String, Status> {
        let line = self.line(text);
        let id =
            parlour_platform::RequestId::read(&line.request_id, secret::random_id)?.id_for(who.id);
        chat(site).send_line(who.asks(line)).await.map(|_| id.to_string())
    }

    pub async fn watch(
        &self,
        site: &TestSite,
        reader: &Person,
    ) -> Result<Streaming<WatchChatResponse>, Status> {
        let request = reader.asks(WatchChatRequest { room_id: self.id.clone() });
        chat(site).watch_chat(request).await.map(tonic::Response::into_inner)
    }

    /// The newest first, as for a report on `reported`, if there is one.
    pub async fn list(
        &self,
        site: &TestSite,
        reader: &Person,
        reported: Option<&Person>,
    ) -> Vec<ChatLine> {
        let reported_id = reported.map(|person| person.id.into()).unwrap_or_default();
        let request =
            ListLinesRequest { room_id: self.id.clone(), reported_id, ..Default::default() };
        chat(site).list_lines(reader.asks(request)).await.unwrap().into_inner().lines
    }

    /// The chat as someone who arrives now sees it.
    pub async fn read(&self, site: &TestSite, reader: &Person) -> Vec<String> {
        next_lines(&mut self.watch(site, reader).await.unwrap()).await
    }
}

pub async fn next_lines(stream: &mut Streaming<WatchChatResponse>) -> Vec<String> {
    let lines = next(stream).await.lines;
    lines.iter().map(|line| format!("{}: {}", line.sender_name, line.text)).collect()
}

pub fn report(about: &Person, reason: ReportReason) -> ReportPlayerRequest {
    let player_id = about.id.to_string();
    ReportPlayerRequest { player_id, reason: reason.into(), ..Default::default() }
}

/// The newest first.
pub async fn reports(site: &TestSite, admin: &Person) -> Vec<Report> {
    admins(site).list_reports(admin.asks(Default::default())).await.unwrap().into_inner().reports
}

pub fn feedback_request(text: &str) -> SendFeedbackRequest {
    SendFeedbackRequest { text: text.into(), ..Default::default() }
}

pub async fn rows(site: &TestSite, table: &str) -> i64 {
    let query = sqlx::AssertSqlSafe(format!("SELECT count(*) FROM messaging.{table}"));
    sqlx::query_scalar(query).fetch_one(site.database()).await.unwrap()
}

pub async fn erase(site: &TestSite, person: &Person) {
    let mut client = PlayerDataInternalServiceClient::new(site.internal(Service::Messaging));
    client.erase_player(ErasePlayerRequest { player_id: person.id.into() }).await.unwrap();
}
