use std::time::Duration;

use parlour_api::accounts::SetLanguageRequest;
use parlour_api::accounts::account_service_client::AccountServiceClient;
use parlour_api::messaging::message_service_client::MessageServiceClient;
use parlour_api::messaging::{SetEmailCopiesRequest, UnsubscribeRequest};
use parlour_platform::Service;
use parlour_testkit::Mailpit;
use parlour_testsite::{Mail, PUBLIC_URL, Person, TestSite, eventually};

use super::{DAY, HOUR, MINUTE, NO_CLOCK, leave, pass, under_way, until_waiting};
use crate::fixture::Seated;

/// A site with a mail server, and a match that waits for Ann.
struct Fixture {
    site: TestSite,
    mailpit: Mailpit,
    seats: [Seated; 2],
}

impl Fixture {
    async fn start(move_days: u32, turns: bool, reminders: bool) -> Self {
        Self::open(true, move_days, turns, reminders).await
    }

    /// Ben is a guest, so the match is not rated.
    async fn casual(move_days: u32, turns: bool) -> Self {
        Self::open(false, move_days, turns, false).await
    }

    async fn open(rated: bool, move_days: u32, turns: bool, reminders: bool) -> Self {
        let mut mailpit = Mailpit::down().await;
        mailpit.bring_up(&[]).await;
        let flags = ["--smtp-url", &mailpit.url(), "--mail-from", "club@example.org"];
        let site = TestSite::start_with(parlour_catalog::standard(), &flags).await;
        site.clock().set(site.clock().now());
        let ann = site.member("Ann").await;
        let ben = if rated { site.member("Ben").await } else { site.guest("Ben").await };
        let (turns, reminders) = (Some(turns), Some(reminders));
        let choice = ann.asks(SetEmailCopiesRequest { turns, reminders, ..Default::default() });
        let mut messaging = MessageServiceClient::new(site.channel(Service::Messaging));
        messaging.set_email_copies(choice).await.unwrap();
        if rated {
            let none = SetEmailCopiesRequest { reminders: Some(false), ..Default::default() };
            messaging.set_email_copies(ben.asks(none)).await.unwrap();
        }
        let seats = under_way(&site, [&ann, &ben], move_days).await;
        Self { site, mailpit, seats }
    }

    async fn set_language(&self, person: &Person, language: &str) {
        let request = person.asks(SetLanguageRequest { language: language.into() });
        let mut accounts = AccountServiceClient::new(self.site.channel(Service::Accounts));
        accounts.set_language(request).await.unwrap();
    }

    /// Ann and Ben each move, and go.
    async fn play_a_round(&self, position: u32) {
        for (seated, position) in self.seats.iter().zip(position..) {
            seated.answer(position, "3").await.unwrap();
        }
        leave(&self.site, &self.seats).await;
    }

    /// All the mail that the server has had, once that time has passed and what is due has gone out.
    async fn mail_after(&mut self, time: Duration) -> Vec<Mail> {
        pass(&self.site, time, &mut self.seats).await;
        let pending = "select from rooms.mails where was_sent is null and due_at <= $1
                       union all select from verification.outbox where sent_at is null";
        // A claimed mail is put off by a minute.
        let pending = || sqlx::query(pending).bind(self.site.clock().now() + MINUTE);
        let is_done = async || {
            pending().fetch_optional(self.site.database()).await.unwrap().is_none().then_some(())
        };
        eventually("the mail has gone out", is_done).await;
        self.mailpit.mails().await.iter().map(|raw| Mail::parse(raw)).collect()
    }
}

fn subjects(mails: &[Mail]) -> Vec<&str> {
    let mut subjects = Vec::from_iter(mails.iter().map(|mail| mail.subject.as_str()));
    subjects.sort_unstable();
    subjects
}

#[tokio::test]
async fn each_turn_brings_one_mail_until_its_reader_unsubscribes() {
    let mut fixture = Fixture::start(3, true, true).await;
    let day = (fixture.site.clock().now() + 3 * DAY).date();
    let [mail] = fixture.mail_after(MINUTE).await.try_into().unwrap();
    let ann = &fixture.seats[0];
    assert_eq!((&mail.to, &*mail.subject), (&ann.person.email, "It is your turn in Connect Four"));
    for part in [format!("{PUBLIC_URL}/r/{}", ann.code), format!("Make your move by {day}")] {
        assert!(mail.text.contains(&part), "{}", mail.text);
    }
    assert_eq!(mail.unsubscribe_post.as_deref(), Some("List-Unsubscribe=One-Click"));

    leave(&fixture.site, &fixture.seats).await;
    fixture.site.restart(Service::Rooms).await;
    assert_eq!(fixture.mail_after(3 * DAY - HOUR).await.len(), 1, "nor does a reminder follow");

    fixture.set_language(&fixture.seats[0].person, "pl").await;
    fixture.play_a_round(2).await;
    assert_eq!(
        subjects(&fixture.mail_after(MINUTE).await),
        ["It is your turn in Connect Four", "Twój ruch w grze Connect Four"]
    );

    let token = mail.token("/unsubscribe").unwrap();
    let mut messaging = MessageServiceClient::new(fixture.site.channel(Service::Messaging));
    messaging.unsubscribe(UnsubscribeRequest { token }).await.unwrap();
    fixture.play_a_round(4).await;
    assert_eq!(fixture.mail_after(3 * DAY - HOUR).await.len(), 2);
}

#[tokio::test]
async fn a_reminder_comes_when_a_quarter_of_the_time_is_left() {
    let mut fixture = Fixture::start(1, false, true).await;
    fixture.set_language(&fixture.seats[0].person, "de").await;
    assert!(fixture.mail_after(17 * HOUR).await.is_empty());
    let mails = fixture.mail_after(2 * HOUR).await;
    assert_eq!(subjects(&mails), ["Deine Zeit in Connect Four läuft ab"]);
}

#[tokio::test]
async fn no_mail_comes_at_the_table_or_after_the_move() {
    for move_days in [NO_CLOCK, 1] {
        let mut fixture = Fixture::start(move_days, true, true).await;
        let ann = fixture.seats[0].clone();
        let mut views = ann.watch().await;
        views.message().await.unwrap();
        // The room has stored her arrival before it takes another call.
        ann.look().await;
        assert!(fixture.mail_after(2 * MINUTE).await.is_empty());

        drop(views);
        until_waiting(&fixture.site, &ann).await;
        fixture.seats[0].answer(2, "3").await.unwrap();
        assert!(fixture.mail_after(20 * HOUR).await.is_empty());
    }
}

#[tokio::test]
async fn a_mail_waits_while_messaging_is_down() {
    let mut fixture = Fixture::start(NO_CLOCK, true, false).await;
    fixture.site.stop(Service::Messaging).await;
    fixture.site.clock().advance(MINUTE);
    let tried = "select from rooms.mails where kind = 'turn' and due_at > $1";
    let tried = || sqlx::query(tried).bind(fixture.site.clock().now());
    let was_tried = async || tried().fetch_optional(fixture.site.database()).await.unwrap();
    eventually("the mail is tried", was_tried).await;

    fixture.site.restart(Service::Messaging).await;
    assert_eq!(subjects(&fixture.mail_after(HOUR).await), ["It is your turn in Connect Four"]);
}

#[tokio::test]
async fn both_players_are_warned_a_week_before_their_match_is_closed() {
    let mut fixture = Fixture::start(NO_CLOCK, false, false).await;
    let day = (fixture.site.clock().now() + 90 * DAY).date();
    for _ in 0..3 {
        assert!(fixture.mail_after(27 * DAY).await.is_empty());
    }
    let mails = fixture.mail_after(3 * DAY).await;
    assert_eq!(subjects(&mails), ["Your match of Connect Four will soon be closed"; 2]);
    assert_ne!(mails[0].to, mails[1].to);
    assert!(mails[0].text.contains(&format!("Open it by {day}")), "{}", mails[0].text);
}

#[tokio::test]
async fn a_casual_match_over_days_warns_before_it_is_closed() {
    let mut fixture = Fixture::casual(14, false).await;
    let day = (fixture.site.clock().now() + 42 * DAY).date();
    for position in [3, 4] {
        // The stand-in's move plans further mail, which is due only once the clock moves again.
        pass(&fixture.site, 14 * DAY + MINUTE, &mut fixture.seats).await;
        let made = || sqlx::query("select from rooms.entries where number = $1").bind(position);
        let has_moved = async || made().fetch_optional(fixture.site.database()).await.unwrap();
        eventually("a stand-in has moved", has_moved).await;
        until_waiting(&fixture.site, &fixture.seats[0]).await;
        assert!(fixture.mail_after(MINUTE).await.is_empty());
    }
    let [mail] = fixture.mail_after(8 * DAY).await.try_into().unwrap();
    assert_eq!(mail.subject, "Your match of Connect Four will soon be closed");
    assert!(mail.text.contains(&format!("Open it by {day}")), "{}", mail.text);
}

#[tokio::test]
async fn whoever_must_answer_a_takeback_is_mailed_as_for_a_turn() {
    let mut fixture = Fixture::casual(3, true).await;
    fixture.seats[0].answer(2, "3").await.unwrap();
    fixture.seats[1].ask_takeback(3).await.unwrap();
    leave(&fixture.site, &fixture.seats).await;
    assert_eq!(subjects(&fixture.mail_after(MINUTE).await), ["It is your turn in Connect Four"]);
}
