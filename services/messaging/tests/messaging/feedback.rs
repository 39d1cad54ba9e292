use std::time::Duration;

use parlour_api::messaging::*;
use parlour_testsite::{Person, TestSite};
use tonic::Code;

use crate::fixture::*;

async fn reports(site: &TestSite, admin: &Person, handled: Option<bool>) -> ListReportsResponse {
    let request = admin.asks(ListReportsRequest { handled, ..Default::default() });
    admins(site).list_reports(request).await.unwrap().into_inner()
}

#[tokio::test]
async fn an_admin_pages_through_feedback_and_marks_it() {
    let site = TestSite::start().await;
    let (gus, admin) = tokio::join!(site.guest("Gus"), site.admin("Root"));
    let first =
        SendFeedbackRequest { request_id: new_id(), page: "/lab".into(), ..feedback_request("1") };
    for request in [first.clone(), first.clone(), feedback_request("2"), feedback_request("3")] {
        feedback(&site).send_feedback(gus.asks(request)).await.unwrap();
    }
    let list = async |handled, page_token: &str| {
        let request = ListFeedbackRequest { handled, page_size: 2, page_token: page_token.into() };
        admins(&site).list_feedback(admin.asks(request)).await.unwrap().into_inner()
    };
    let words = |page: &ListFeedbackResponse| -> Vec<String> {
        page.feedback.iter().map(|feedback| feedback.text.clone()).collect()
    };
    let newest = list(None, "").await;
    assert_eq!((words(&newest), newest.open_count), (vec!["3".into(), "2".into()], 3));
    let oldest = list(None, &newest.next_page_token).await;
    assert_eq!((words(&oldest), &*oldest.next_page_token), (vec!["1".into()], ""));
    let Feedback { sender, page, .. } = oldest.feedback[0].clone();
    assert_eq!((&*sender.unwrap().name, &*page), ("Gus", "/lab"));

    let mark = async |id: &str, handled| {
        admins(&site).mark_handled(admin.asks(MarkHandledRequest { id: id.into(), handled })).await
    };
    mark(&oldest.feedback[0].id, true).await.unwrap();
    let handled = list(Some(true), "").await;
    assert_eq!((words(&handled), handled.open_count), (vec!["1".into()], 2));
    assert_eq!(list(Some(false), "").await.next_page_token, "");
    site.clock().advance(Duration::from_secs(1));
    mark(&oldest.feedback[0].id, true).await.unwrap();
    assert_eq!(list(Some(true), "").await, handled, "marking again keeps the first time");
    mark(&oldest.feedback[0].id, false).await.unwrap();
    assert_eq!(list(Some(true), "").await.feedback, []);
    refused(mark(&new_id(), true).await, Code::NotFound, "SUBMISSION_NOT_FOUND");
    assert_eq!(reports(&site, &admin, None).await.reports, []);
}

#[tokio::test]
async fn a_report_shows_just_what_the_reporter_chose() {
    let site = TestSite::start().await;
    let (ada, bob, admin) =
        tokio::join!(site.member("Ada"), site.member("Bob"), site.admin("Root"));
    let table = TestRoom::open(&site, &[&ada, &bob]).await;
    send(&site, &bob, &ada, "Private").await.unwrap();
    send(&site, &bob, &ada, "Rude message").await.unwrap();
    let line = table.say(&site, &bob, "Rude line").await.unwrap();
    block(&site, &ada, &bob).await;

    let request = ReportPlayerRequest {
        request_id: new_id(),
        comment: "Twice today".into(),
        room_id: table.id.clone(),
        quote_ids: vec![line.clone(), inbox(&site, &ada).await.remove(0).id, line],
        ..report(&bob, ReportReason::Abuse)
    };
    for _ in 0..2 {
        feedback(&site).report_player(ada.asks(request.clone())).await.unwrap();
    }
    let [report] = &reports(&site, &admin, Some(false)).await.reports[..] else { panic!() };
    let names = [&report.reporter, &report.reported].map(|player| player.clone().unwrap().name);
    assert_eq!(names, ["Ada", "Bob"]);
    assert_eq!((report.reason(), &*report.comment), (ReportReason::Abuse, "Twice today"));
    assert_eq!(report.room_id, table.id);
    let quotes: Vec<_> = report.quotes.iter().map(|quote| &quote.text).collect();
    assert_eq!(quotes, ["Rude message", "Rude line"]);

    let handle = MarkHandledRequest { id: report.id.clone(), handled: true };
    admins(&site).mark_handled(admin.asks(handle)).await.unwrap();
    assert_eq!(reports(&site, &admin, Some(false)).await, ListReportsResponse::default());
}

#[tokio::test]
async fn nobody_can_quote_the_words_of_third_parties() {
    let site = TestSite::start().await;
    let (ada, bob, cy) = tokio::join!(site.member("Ada"), site.member("Bob"), site.member("Cyd"));
    let table = TestRoom::open(&site, &[&ada, &bob, &cy]).await;
    send(&site, &bob, &cy, "Not for Ada").await.unwrap();
    send(&site, &cy, &ada, "Not from Bob").await.unwrap();
    let quotes = [
        inbox(&site, &cy).await.remove(0).id,
        inbox(&site, &ada).await.remove(0).id,
        table.say(&site, &cy, "Not from Bob").await.unwrap(),
        new_id(),
    ];
    for quote in quotes {
        let (room_id, quote_ids) = (table.id.clone(), vec![quote]);
        let request =
            ReportPlayerRequest { room_id, quote_ids, ..report(&bob, ReportReason::Spam) };
        let answer = feedback(&site).report_player(ada.asks(request)).await;
        refused(answer, Code::InvalidArgument, "BAD_QUOTE");
    }
    assert_eq!(rows(&site, "submissions").await, 0);
}

#[tokio::test]
async fn submissions_are_checked_and_limited() {
    let site = TestSite::start().await;
    let (gus, hal) = tokio::join!(site.guest("Gus"), site.guest("Hal"));
    let name = || report(&hal, ReportReason::Name);
    let file = async |request| feedback(&site).report_player(gus.asks(request)).await;
    for request in [
        report(&hal, ReportReason::Unspecified),
        ReportPlayerRequest { reason: 99, ..name() },
        ReportPlayerRequest { room_id: "K7SA".into(), ..name() },
        ReportPlayerRequest { quote_ids: vec![new_id(); 21], ..name() },
    ] {
        refused(file(request).await, Code::InvalidArgument, "BAD_FIELD");
    }
    refused(file(report(&gus, ReportReason::Name)).await, Code::InvalidArgument, "YOURSELF");
    for page in ["lab".into(), "/\0".into(), "/".repeat(201)] {
        let request = gus.asks(SendFeedbackRequest { page, ..feedback_request("Hello") });
        refused(feedback(&site).send_feedback(request).await, Code::InvalidArgument, "BAD_FIELD");
    }

    for _ in 0..10 {
        file(name()).await.unwrap();
    }
    refused(file(name()).await, Code::ResourceExhausted, "TOO_FAST");
}

#[tokio::test]
async fn a_member_is_no_admin() {
    let site = TestSite::start().await;
    let ada = site.member("Ada").await;
    let mut admins = admins(&site);
    for answer in [
        admins.list_feedback(ada.asks(Default::default())).await.map(drop),
        admins.list_reports(ada.asks(Default::default())).await.map(drop),
        admins.mark_handled(ada.asks(Default::default())).await.map(drop),
    ] {
        refused(answer, Code::PermissionDenied, "NOT_ADMIN");
    }
}
