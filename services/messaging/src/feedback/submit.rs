//! The handlers of `FeedbackService`.

use std::collections::BTreeSet;
use std::time::Duration;

use parlour_api::messaging::feedback_service_server::FeedbackService;
use parlour_api::messaging::{
    ReportPlayerRequest, ReportPlayerResponse, ReportReason, SendFeedbackRequest,
    SendFeedbackResponse,
};
use parlour_platform::status::renaming;
use parlour_platform::{RequestId, players, secret};
use sqlx::PgConnection;
use tonic::{Request, Response};
use uuid::Uuid;

use crate::error::{Error, Reply, Result};
use crate::limits::{Limit, Rows};
use crate::{Messaging, input, store};

const MAX_FEEDBACK: usize = 4000;
const MAX_COMMENT: usize = 2000;
const MAX_PAGE: usize = 200;
const MAX_QUOTES: usize = 20;
const LIMIT: Limit = Limit { rows: Rows::Submissions, most: 10, within: Duration::from_hours(1) };

#[tonic::async_trait]
impl FeedbackService for Messaging {
    async fn send_feedback(
        &self,
        request: Request<SendFeedbackRequest>,
    ) -> Reply<SendFeedbackResponse> {
        let caller = self.context.auth.caller(&request).await?;
        self.submit(Submission::feedback(caller.id, request.get_ref())?).await?;
        Ok(Response::new(SendFeedbackResponse {}))
    }

    async fn report_player(
        &self,
        request: Request<ReportPlayerRequest>,
    ) -> Reply<ReportPlayerResponse> {
        let caller = self.context.auth.caller(&request).await?;
        let report = Submission::report(caller.id, request.get_ref());
        self.submit(report.map_err(renaming("text", "comment"))?).await?;
        Ok(Response::new(ReportPlayerResponse {}))
    }
}

#[derive(Default)]
struct Submission {
    id: Uuid,
    sender: Uuid,
    text: String,
    page: String,
    reported: Option<Uuid>,
    reason: Option<ReportReason>,
    room: Option<Uuid>,
    quotes: BTreeSet<Uuid>,
}

impl Submission {
    fn feedback(sender: Uuid, request: &SendFeedbackRequest) -> Result<Self> {
        let page = &request.page;
        let is_path = page.starts_with('/') && !page.contains(char::is_control);
        if !(page.is_empty() || is_path) || page.chars().count() > MAX_PAGE {
            let expected = "empty or a path of at most 200 characters";
            return Err(Error::BadField { field: "page", expected });
        }
        let (id, text) = (
            RequestId::read(&request.request_id, secret::random_id)?.id_for(sender),
            input::text(&request.text, MAX_FEEDBACK)?,
        );
        Ok(Self { id, sender, text, page: page.clone(), ..Self::default() })
    }

    fn report(sender: Uuid, request: &ReportPlayerRequest) -> Result<Self> {
        let text = match request.reason() {
            ReportReason::Unspecified => {
                return Err(Error::BadField { field: "reason", expected: "a ReportReason" });
            }
            ReportReason::Other => input::text(&request.comment, MAX_COMMENT)?,
            _ => input::optional_text(&request.comment, MAX_COMMENT)?,
        };
        if request.quote_ids.len() > MAX_QUOTES {
            return Err(Error::BadField { field: "quote_ids", expected: "at most 20 ids" });
        }
        let quotes = request.quote_ids.iter().map(|id| input::id("quote_ids", id));
        Ok(Self {
            id: RequestId::read(&request.request_id, secret::random_id)?.id_for(sender),
            sender,
            text,
            page: String::new(),
            reported: Some(players::parse_id(&request.player_id)?),
            reason: Some(request.reason()),
            room: input::optional_id("room_id", &request.room_id)?,
            quotes: quotes.collect::<Result<_>>()?,
        })
    }

    /// Copies what the reporter chose. It must all be between the two, and the reporter's to read.
    async fn copy_quotes(&self, connection: &mut PgConnection) -> Result<()> {
        let copied = sqlx::query(
            "INSERT INTO messaging.quotes (report_id, place, sender_id, text, sent_at)
             SELECT $1, row_number() OVER (ORDER BY sent_at, number), sender_id, text, sent_at
             FROM (SELECT position AS number, sender_id, text, sent_at
                   FROM messaging.messages JOIN messaging.copies ON message_id = id
                   WHERE id = ANY($2) AND owner_id = $3 AND partner_id = $4
                   UNION ALL
                   SELECT number, sender_id, text, sent_at FROM messaging.chat_lines
                   WHERE id = ANY($2) AND sender_id IN ($3, $4) AND room_id = $5) AS chosen",
        )
        .bind(self.id)
        .bind(Vec::from_iter(&self.quotes))
        .bind(self.sender)
        .bind(self.reported)
        .bind(self.room)
        .execute(connection)
        .await?;
        if copied.rows_affected() < self.quotes.len() as u64 {
            Err(Error::BadQuote)
        } else {
            Ok(())
        }
    }
}

impl Messaging {
    async fn submit(&self, submission: Submission) -> Result<()> {
        let Submission { id, sender, reported, ref text, .. } = submission;
        let (mut players, mut reported_name) = (vec![sender], String::new());
        if let Some(reported) = reported {
            reported_name = self.other_player(sender, reported).await?.name;
            players.push(reported);
        }

        let mut transaction = store::begin(&self.pool, &players).await?;
        let now = self.context.clock.now();
        let reason = submission.reason.map(|reason| reason.as_str_name());
        let about =
            |query| sqlx::query(query).bind(id).bind(sender).bind(text).bind(reported).bind(reason);
        let insert = about(
            "INSERT INTO messaging.submissions
                 (id, sender_id, text, reported_id, reason, page, room_id, sent_at, reported_name)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING",
        );
        let insert =
            insert.bind(&submission.page).bind(submission.room).bind(now).bind(reported_name);
        let same = about(
            "SELECT FROM messaging.submissions
             WHERE id = $1 AND (sender_id, text, reported_id, reason)
                 IS NOT DISTINCT FROM ($2, $3, $4, $5)",
        );
        if store::insert_once(&mut transaction, insert, same).await? {
            LIMIT.check(&mut transaction, sender, now).await?;
            submission.copy_quotes(&mut transaction).await?;
        }
        Ok(transaction.commit().await?)
    }
}
