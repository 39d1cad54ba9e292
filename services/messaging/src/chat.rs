//! Table chat: the handlers of `ChatService`.

use std::collections::HashSet;
use std::time::Duration;

use parlour_api::messaging::chat_service_server::ChatService;
use parlour_api::messaging::{
    ChatLine, ListLinesRequest, ListLinesResponse, SendLineRequest, SendLineResponse,
    WatchChatRequest, WatchChatResponse,
};
use parlour_api::rooms::room_internal_service_client::RoomInternalServiceClient;
use parlour_api::rooms::{GetTableRequest, Seat};
use parlour_platform::paging::Page;
use parlour_platform::{RequestId, Service, secret};
use sqlx::FromRow;
use time::OffsetDateTime;
use tonic::{Request, Response};
use uuid::Uuid;

use crate::error::{Error, Reply, Result};
use crate::limits::{Limit, Rows};
use crate::live::{self, Topic, Updates, Watcher};
use crate::{Messaging, input, store};

const MAX_TEXT: usize = 500;
const LINES_SHOWN: i64 = 100;
const PACED_OVER: Duration = Duration::from_secs(30);

#[tonic::async_trait]
impl ChatService for Messaging {
    type WatchChatStream = Updates<WatchChatResponse>;

    async fn send_line(&self, request: Request<SendLineRequest>) -> Reply<SendLineResponse> {
        let caller = self.context.auth.caller(&request).await?;
        self.say(caller.id, request.get_ref()).await?;
        Ok(Response::new(SendLineResponse {}))
    }

    async fn list_lines(&self, request: Request<ListLinesRequest>) -> Reply<ListLinesResponse> {
        let (reader, room) = self.admit_reader(&request, &request.get_ref().room_id).await?;
        let page = Page::read(request.get_ref().page_size, &request.get_ref().page_token)?;
        let reported = input::optional_id("reported_id", &request.get_ref().reported_id)?;
        let mut lines = self.lines(room, reader, reported, page.below(), page.limit()).await?;
        let next_page_token = page.cut(&mut lines, |line| line.number);
        // A block must not hide what a report is about, whichever of the two made it.
        if reported.is_none() {
            lines = self.unblocked(reader, lines).await?;
        }
        let lines = lines.into_iter().map(Into::into).collect();
        Ok(Response::new(ListLinesResponse { lines, next_page_token }))
    }

    async fn watch_chat(&self, request: Request<WatchChatRequest>) -> Reply<Self::WatchChatStream> {
        let (reader, room) = self.admit_reader(&request, &request.get_ref().room_id).await?;
        let watcher = ChatWatcher { service: self.clone(), room, reader, shown: None };
        Ok(Response::new(live::watch(&self.context.bus, Topic::Chat(room), watcher)))
    }
}

impl Messaging {
    /// The caller and the room. A closed room's chat is not shown, though it is stored a while longer.
    async fn admit_reader<T>(&self, request: &Request<T>, room_id: &str) -> Result<(Uuid, Uuid)> {
        let reader = self.context.auth.caller(request).await?.id;
        let room = input::id("room_id", room_id)?;
        self.seated(room).await.map(|_| (reader, room))
    }

    /// The newest lines with a number `below` this one, less those that were hidden from the reader.
    /// With `other`, only that player's and the reader's.
    async fn lines(
        &self,
        room: Uuid,
        reader: Uuid,
        other: Option<Uuid>,
        below: i64,
        limit: i64,
    ) -> Result<Vec<Line>> {
        let query = sqlx::query_as(
            "SELECT id, number, sender_id, sender_name, sender_guest, text, sent_at
             FROM messaging.chat_lines
             WHERE room_id = $1 AND ($2 = ANY(hidden_from)) IS NOT TRUE AND number < $4
                 AND ($3::uuid IS NULL OR sender_id IN ($2, $3))
             ORDER BY number DESC LIMIT $5",
        );
        let query = query.bind(room).bind(reader).bind(other);
        Ok(query.bind(below).bind(limit).fetch_all(&self.pool).await?)
    }

    async fn unblocked(&self, reader: Uuid, mut lines: Vec<Line>) -> Result<Vec<Line>> {
        let senders: HashSet<Uuid> = lines.iter().map(|line| line.sender_id).collect();
        let blocked = self.context.players.blocked(reader, senders).await?;
        lines.retain(|line| !blocked.contains(&line.sender_id));
        Ok(lines)
    }

    /// The people at a table, with their seats.
    async fn seated(&self, room: Uuid) -> Result<Vec<(Uuid, Seat)>> {
        let mut rooms = RoomInternalServiceClient::new(self.context.peers.internal(Service::Rooms));
        let table = rooms.get_table(GetTableRequest { room_id: room.to_string() }).await?;
        let seats = table.into_inner().room.unwrap_or_default().seats.into_iter();
        let present = seats.filter(|seat| !seat.left);
        Ok(present.filter_map(|seat| Some((seat.player_id.parse().ok()?, seat))).collect())
    }

    async fn say(&self, sender: Uuid, request: &SendLineRequest) -> Result<()> {
        let id = RequestId::read(&request.request_id, secret::random_id)?.id_for(sender);
        let room = input::id("room_id", &request.room_id)?;
        let text = input::text(&request.text, MAX_TEXT)?;
        let seated = self.seated(room).await?;
        let (_, seat) = seated.iter().find(|(id, _)| *id == sender).ok_or(Error::NotSeated)?;
        let listeners: Vec<Uuid> = seated.iter().map(|(id, _)| *id).collect();
        let hidden_from = Vec::from_iter(self.context.players.blocked(sender, listeners).await?);

        let mut transaction = store::begin(&self.pool, &[sender]).await?;
        let now = self.context.clock.now();
        let about = |query| sqlx::query(query).bind(id).bind(room).bind(sender).bind(&text);
        let insert = about(
            "INSERT INTO messaging.chat_lines
                 (id, room_id, sender_id, text, sender_name, sent_at, hidden_from, sender_guest)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING",
        );
        let insert = insert.bind(&seat.name).bind(now).bind(hidden_from).bind(seat.guest);
        let same = about(
            "SELECT FROM messaging.chat_lines
             WHERE (id, room_id, sender_id, text) = ($1, $2, $3, $4)",
        );
        if store::insert_once(&mut transaction, insert, same).await? {
            let limit =
                Limit { rows: Rows::ChatLines, most: self.settings.chat_lines, within: PACED_OVER };
            limit.check(&mut transaction, sender, now).await?;
        }
        transaction.commit().await?;
        Topic::Chat(room).announce(&self.context.bus).await;
        Ok(())
    }
}

#[derive(FromRow)]
struct Line {
    id: Uuid,
    number: i64,
    sender_id: Uuid,
    sender_name: String,
    sender_guest: bool,
    text: String,
    sent_at: OffsetDateTime,
}

impl From<Line> for ChatLine {
    fn from(line: Line) -> Self {
        Self {
            id: line.id.to_string(),
            sender_id: line.sender_id.to_string(),
            sender_name: line.sender_name,
            text: line.text,
            sender_guest: line.sender_guest,
            send_time: Some(parlour_api::timestamp(line.sent_at)),
        }
    }
}

struct ChatWatcher {
    service: Messaging,
    room: Uuid,
    reader: Uuid,
    /// The ids and senders of the lines that the reader was last given.
    shown: Option<Vec<(Uuid, Uuid)>>,
}

impl Watcher for ChatWatcher {
    type Update = WatchChatResponse;

    async fn read(&mut self) -> Result<Option<WatchChatResponse>> {
        let lines = self.service.lines(self.room, self.reader, None, i64::MAX, LINES_SHOWN).await?;
        let lines = self.service.unblocked(self.reader, lines).await?;

        let shown = Some(lines.iter().map(|line| (line.id, line.sender_id)).collect());
        if shown == self.shown {
            return Ok(None);
        }
        self.shown = shown;
        Ok(Some(WatchChatResponse { lines: lines.into_iter().rev().map(Into::into).collect() }))
    }
}
