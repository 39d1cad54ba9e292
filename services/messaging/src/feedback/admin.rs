//! The handlers of `MessageAdminService`.

use std::collections::HashMap;

use parlour_api::messaging::message_admin_service_server::MessageAdminService;
use parlour_api::messaging::report::Quote;
use parlour_api::messaging::{
    Feedback, ListFeedbackRequest, ListFeedbackResponse, ListReportsRequest, ListReportsResponse,
    MarkHandledRequest, MarkHandledResponse, Report, ReportReason,
};
use parlour_api::timestamp;
use parlour_platform::paging::Page;
use parlour_platform::players::Names;
use sqlx::FromRow;
use time::OffsetDateTime;
use tonic::{Request, Response};
use uuid::Uuid;

use crate::error::{Error, Reply, Result};
use crate::{Messaging, input};

#[tonic::async_trait]
impl MessageAdminService for Messaging {
    async fn list_feedback(
        &self,
        request: Request<ListFeedbackRequest>,
    ) -> Reply<ListFeedbackResponse> {
        self.context.auth.admin(&request).await?;
        let ListFeedbackRequest { handled, page_size, page_token } = request.into_inner();
        let Listing { rows, names, next_page_token, open_count } =
            self.list(Kind::Feedback, handled, Page::read(page_size, &page_token)?).await?;
        let feedback = rows.into_iter().map(|row| row.into_feedback(&names)).collect();
        Ok(Response::new(ListFeedbackResponse { feedback, next_page_token, open_count }))
    }

    async fn list_reports(
        &self,
        request: Request<ListReportsRequest>,
    ) -> Reply<ListReportsResponse> {
        self.context.auth.admin(&request).await?;
        let ListReportsRequest { handled, page_size, page_token } = request.into_inner();
        let Listing { rows, names, next_page_token, open_count } =
            self.list(Kind::Report, handled, Page::read(page_size, &page_token)?).await?;
        let mut quotes = self.quotes(rows.iter().map(|row| row.id).collect()).await?;
        let reports = rows.into_iter().map(|row| Report {
            quotes: quotes.remove(&row.id).unwrap_or_default(),
            ..row.into_report(&names)
        });
        let reports = reports.collect();
        Ok(Response::new(ListReportsResponse { reports, next_page_token, open_count }))
    }

    async fn mark_handled(
        &self,
        request: Request<MarkHandledRequest>,
    ) -> Reply<MarkHandledResponse> {
        self.context.auth.admin(&request).await?;
        let MarkHandledRequest { id, handled } = request.into_inner();
        self.set_handled(input::id("id", &id)?, handled).await?;
        Ok(Response::new(MarkHandledResponse {}))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Feedback,
    Report,
}

struct Listing {
    rows: Vec<Row>,
    names: Names,
    next_page_token: String,
    open_count: u32,
}

#[derive(FromRow)]
struct Row {
    id: Uuid,
    number: i64,
    sender_id: Uuid,
    text: String,
    page: String,
    reported_id: Option<Uuid>,
    reported_name: String,
    reason: Option<String>,
    room_id: Option<Uuid>,
    sent_at: OffsetDateTime,
    handled_at: Option<OffsetDateTime>,
    expires_at: Option<OffsetDateTime>,
}

impl Row {
    fn into_feedback(self, names: &Names) -> Feedback {
        Feedback {
            id: self.id.to_string(),
            sender: Some(names.player(self.sender_id)),
            text: self.text,
            page: self.page,
            send_time: Some(timestamp(self.sent_at)),
            handle_time: self.handled_at.map(timestamp),
        }
    }

    fn into_report(self, names: &Names) -> Report {
        let reason = self.reason.as_deref().and_then(ReportReason::from_str_name);
        Report {
            id: self.id.to_string(),
            reporter: Some(names.player(self.sender_id)),
            reported: self.reported_id.map(|id| names.player(id)),
            reason: reason.unwrap_or_default().into(),
            comment: self.text,
            room_id: self.room_id.map(String::from).unwrap_or_default(),
            quotes: Vec::new(),
            reported_name: self.reported_name,
            expire_time: self.expires_at.map(timestamp),
            send_time: Some(timestamp(self.sent_at)),
            handle_time: self.handled_at.map(timestamp),
        }
    }
}

impl Messaging {
    async fn list(&self, kind: Kind, handled: Option<bool>, page: Page<i64>) -> Result<Listing> {
        let reports = kind == Kind::Report;
        let query = sqlx::query_as(
            "SELECT id, number, sender_id, text, page, reported_id, reported_name, reason, room_id,
                    sent_at, handled_at, expires_at
             FROM messaging.submissions
             WHERE (reported_id IS NOT NULL) = $1 AND number < $3
                 AND ($2::boolean IS NULL OR (handled_at IS NOT NULL) = $2)
             ORDER BY number DESC LIMIT $4",
        );
        let query = query.bind(reports).bind(handled).bind(page.below()).bind(page.limit());
        let mut rows: Vec<Row> = query.fetch_all(&self.pool).await?;
        let next_page_token = page.cut(&mut rows, |row| row.number);

        let open = sqlx::query_scalar(
            "SELECT count(*) FROM messaging.submissions
             WHERE (reported_id IS NOT NULL) = $1 AND handled_at IS NULL",
        );
        let open: i64 = open.bind(reports).fetch_one(&self.pool).await?;
        let players = rows.iter().flat_map(|row| [Some(row.sender_id), row.reported_id]);
        let names = self.context.players.names(players.flatten().collect()).await?;
        Ok(Listing { rows, names, next_page_token, open_count: open as u32 })
    }

    async fn quotes(&self, reports: Vec<Uuid>) -> Result<HashMap<Uuid, Vec<Quote>>> {
        let query = sqlx::query_as(
            "SELECT report_id, sender_id::text, text, sent_at FROM messaging.quotes
             WHERE report_id = ANY($1) ORDER BY place",
        );
        let mut quotes: HashMap<Uuid, Vec<Quote>> = HashMap::new();
        for (report, sender_id, text, sent_at) in query.bind(reports).fetch_all(&self.pool).await? {
            let quote = Quote { sender_id, text, send_time: Some(timestamp(sent_at)) };
            quotes.entry(report).or_default().push(quote);
        }
        Ok(quotes)
    }

    async fn set_handled(&self, id: Uuid, handled: bool) -> Result<()> {
        let query = sqlx::query(
            "UPDATE messaging.submissions
             SET handled_at = CASE WHEN $2 THEN coalesce(handled_at, $3) END
             WHERE id = $1 RETURNING id",
        );
        let query = query.bind(id).bind(handled).bind(self.context.clock.now());
        query.fetch_optional(&self.pool).await?.map(drop).ok_or(Error::SubmissionNotFound)
    }
}
