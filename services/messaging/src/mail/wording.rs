//! Email copies in English, German and Polish.

use parlour_api::accounts::Player;
use parlour_api::messaging::TableInvitation;
use parlour_api::verification::{Link, SendMailRequest};

use crate::inbox::Entry;

const MAX_QUOTED: usize = 10;

pub(super) struct Wording {
    language: &'static str,
    guest: &'static str,
    wrote: fn(sender: &str) -> String,
    further: fn(count: usize) -> String,
    reply: &'static str,
    invites: fn(sender: &str, game: &str) -> String,
    table_code: fn(code: &str) -> String,
    join: &'static str,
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
    unsubscribe: "Zrezygnuj z tych e-maili",
};

impl Wording {
    pub(super) fn of(language: &str) -> Self {
        [GERMAN, POLISH].into_iter().find(|known| known.language == language).unwrap_or(ENGLISH)
    }

    /// The words of a mail about some messages, or about the newest of some invitations.
    pub(super) fn mail(&self, sender: &Player, entries: &[Entry]) -> SendMailRequest {
        let mail = match entries.last().and_then(Entry::invitation) {
            Some(invitation) => self.invitation(sender, &invitation),
            None => self.messages(sender, entries),
        };
        SendMailRequest { language: self.language.into(), ..mail }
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
        let paragraphs = vec![format!("{subject}."), (self.table_code)(&invitation.room_code)];
        let action = Link { label: self.join.into(), path: format!("/r/{}", invitation.room_code) };
        SendMailRequest { subject, paragraphs, action: Some(action), ..Default::default() }
    }
}
