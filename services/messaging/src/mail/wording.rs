//! Mail in English, German and Polish.

use parlour_api::accounts::Player;
use parlour_api::messaging::{MatchMailKind, SendMatchMailRequest, TableInvitation};
use parlour_api::verification::{Link, SendMailRequest};
use time::OffsetDateTime;

use crate::inbox::Entry;

const MAX_QUOTED: usize = 10;

pub(super) struct Wording {
    pub(super) language: &'static str,
    guest: &'static str,
    wrote: fn(sender: &str) -> String,
    further: fn(count: usize) -> String,
    reply: &'static str,
    invites: fn(sender: &str, game: &str) -> String,
    table_code: fn(code: &str) -> String,
    join: &'static str,
    your_turn: fn(game: &str) -> String,
    running_out: fn(game: &str) -> String,
    move_by: fn(time: &str) -> String,
    closing: fn(game: &str) -> String,
    visit_by: fn(time: &str) -> String,
    unsubscribe: &'static str,
}

const ENGLISH: Wording = Wording {
    language: "en",
    guest: "guest",
    wrote: |sender| format!("{sender} wrote to you"),
    further: |count| format!("Further messages in your inbox: {count}"),
    reply: "Read and reply",
    invites: |sender, game| format!("{sender} invites you to play {game}"),
    table_code: |code| format!("The table's code is {code}."),
    join: "Go to the table",
    your_turn: |game| format!("It is your turn in {game}"),
    running_out: |game| format!("Your time in {game} is running out"),
    move_by: |time| format!("Make your move by {time}."),
    closing: |game| format!("Your match of {game} will soon be closed"),
    visit_by: |time| format!("Nobody has been at the table lately. Open it by {time} to keep it."),
    unsubscribe: "Stop these emails",
};

const GERMAN: Wording = Wording {
    language: "de",
    guest: "Gast",
    wrote: |sender| format!("{sender} hat dir geschrieben"),
    further: |count| format!("Weitere Nachrichten in deinem Postfach: {count}"),
    reply: "Lesen und antworten",
    invites: |sender, game| format!("{sender} lädt dich zu einer Partie {game} ein"),
    table_code: |code| format!("Der Tisch hat den Code {code}."),
    join: "Zum Tisch",
    your_turn: |game| format!("Du bist in {game} am Zug"),
    running_out: |game| format!("Deine Zeit in {game} läuft ab"),
    move_by: |time| format!("Mach deinen Zug bis {time}."),
    closing: |game| format!("Deine Partie {game} wird bald geschlossen"),
    visit_by: |time| format!("Lange war niemand am Tisch. Öffne ihn bis {time}, dann bleibt er."),
    unsubscribe: "Diese E-Mails abbestellen",
};

const POLISH: Wording = Wording {
    language: "pl",
    guest: "gość",
    wrote: |sender| format!("{sender} pisze do ciebie"),
    further: |count| format!("Pozostałe wiadomości w twojej skrzynce: {count}"),
    reply: "Przeczytaj i odpowiedz",
    invites: |sender, game| format!("{sender} zaprasza cię do gry {game}"),
    table_code: |code| format!("Kod stołu to {code}."),
    join: "Przejdź do stołu",
    your_turn: |game| format!("Twój ruch w grze {game}"),
    running_out: |game| format!("Kończy się twój czas w grze {game}"),
    move_by: |time| format!("Wykonaj ruch do {time}."),
    closing: |game| format!("Twoja partia gry {game} wkrótce zostanie zamknięta"),
    visit_by: |time| format!("Dawno nikogo nie było przy stole. Otwórz go do {time}, aby został."),
    unsubscribe: "Zrezygnuj z tych e-maili",
};

impl Wording {
    pub(super) fn of(language: &str) -> Self {
        [GERMAN, POLISH].into_iter().find(|known| known.language == language).unwrap_or(ENGLISH)
    }

    /// The words of a mail about some messages, or about the newest of some invitations.
    pub(super) fn mail(&self, sender: &Player, entries: &[Entry]) -> SendMailRequest {
        match entries.last().and_then(Entry::invitation) {
            Some(invitation) => self.invitation(sender, &invitation),
            None => self.messages(sender, entries),
        }
    }

    /// The words of a mail about a match. They name no other player and show nothing of the match.
    pub(super) fn about_match(
        &self,
        request: &SendMatchMailRequest,
        deadline: Option<OffsetDateTime>,
    ) -> SendMailRequest {
        let (subject, act_by) = match request.kind() {
            MatchMailKind::Turn | MatchMailKind::Unspecified => (self.your_turn, self.move_by),
            MatchMailKind::Reminder => (self.running_out, self.move_by),
            MatchMailKind::Closing => (self.closing, self.visit_by),
        };
        let in_utc =
            |at: OffsetDateTime| format!("{}, {:02}:{:02} UTC", at.date(), at.hour(), at.minute());
        let detail = deadline.map(|at| act_by(&in_utc(at)));
        self.about_table(subject(&request.game_name), detail, &request.room_code)
    }

    pub(super) fn unsubscribe(&self, token: &str) -> Link {
        Link { label: self.unsubscribe.into(), path: format!("/unsubscribe?token={token}") }
    }

    fn messages(&self, sender: &Player, entries: &[Entry]) -> SendMailRequest {
        let subject = (self.wrote)(&sender.name);
        let (quoted, rest) = entries.split_at(entries.len().min(MAX_QUOTED));
        let mut paragraphs = vec![format!("{subject}:")];
        paragraphs.extend(quoted.iter().map(|entry| entry.text.clone()));
        paragraphs.extend((!rest.is_empty()).then(|| (self.further)(rest.len())));
        let action =
            Link { label: self.reply.into(), path: format!("/dashboard/inbox/{}", sender.id) };
        SendMailRequest { subject, paragraphs, action: Some(action), ..Default::default() }
    }

    fn invitation(&self, sender: &Player, invitation: &TableInvitation) -> SendMailRequest {
        let Player { name, registered, .. } = sender;
        let name = if *registered { name } else { &format!("{name} ({})", self.guest) };
        let subject = (self.invites)(name, &invitation.game_name);
        self.about_table(subject, None, &invitation.room_code)
    }

    fn about_table(&self, subject: String, detail: Option<String>, code: &str) -> SendMailRequest {
        let paragraphs = [Some(format!("{subject}.")), detail, Some((self.table_code)(code))];
        let paragraphs = paragraphs.into_iter().flatten().collect();
        let action = Link { label: self.join.into(), path: format!("/r/{code}") };
        SendMailRequest { subject, paragraphs, action: Some(action), ..Default::default() }
    }
}
