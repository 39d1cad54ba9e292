//! What is stored about a room, apart from its match.

use parlour_catalog::Rules;
use parlour_engine::Seat;
use parlour_journal::{Occupant, Origin, PlayerId, StoredPerson};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use uuid::Uuid;

use crate::takeback::Takebacks;
use crate::{
    Caller, CasualReason, Pace, PartyId, Refusal, RoomCode, Run, Settings, TicketHash, Waiting,
};

/// A room's lasting record. Its serialised form is stored, so it may only gain defaulted fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Room {
    /// The room's id.
    pub id: Uuid,
    /// The code that people join with.
    pub code: RoomCode,
    /// The game's id.
    pub game: String,
    /// The variant in its canonical form.
    pub variant: String,
    /// The host's choices.
    pub settings: Settings,
    /// How far the room has got.
    pub stage: Stage,
    /// The running or finished match.
    pub match_id: Option<Uuid>,
    /// Who sits where.
    pub seats: Vec<Occupant<Person>>,
    /// The role that is chosen for each seat, or nothing if all are dealt.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub roles: Vec<String>,
    /// Present if the room is a run's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run: Option<Run>,
    /// Present if the game is a studio's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub studio: Option<StudioVersion>,
    /// Present if its matches play on from a position of another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<Box<RoomOrigin>>,
    /// Whether that match is rated.
    #[serde(default)]
    pub rated: bool,
    /// Why it is not.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub casual_reason: Option<CasualReason>,
    /// Whom it waits for, and for how long.
    #[serde(default, skip_serializing_if = "Waiting::is_empty")]
    pub waiting: Waiting,
    #[serde(default, skip_serializing_if = "Takebacks::is_empty")]
    pub(crate) takebacks: Takebacks,
    /// In order of arrival.
    pub(crate) parties: Vec<Party>,
    pub(crate) parties_admitted: u32,
    pub(crate) removed: Vec<PlayerId>,
    /// The room is to close as soon as its match has been given an ending.
    #[serde(skip_serializing, alias = "played_on_closing")]
    pub(crate) closing: bool,
}

/// 0.1.0 would ignore an `origin`, and replay the match from the set-up. So such a record has
/// another name for a field that 0.1.0 can't do without.
impl Serialize for Room {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        #[serde(rename_all = "snake_case")]
        enum Field {
            Closing(bool),
            PlayedOnClosing(bool),
        }
        #[derive(Serialize)]
        struct Stored<'a> {
            #[serde(flatten, with = "Room")]
            room: &'a Room,
            #[serde(flatten)]
            closing: Field,
        }
        let field = if self.origin.is_some() { Field::PlayedOnClosing } else { Field::Closing };
        Stored { room: self, closing: field(self.closing) }.serialize(to)
    }
}

impl<'de> Deserialize<'de> for Room {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        // The derived function, which `remote` has made an inherent one.
        Self::deserialize(from)
    }
}

/// The version of a studio game that all of a room's matches are played by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StudioVersion {
    /// Its number in the studio.
    pub number: u32,
    /// Its version in the catalog.
    pub rules_version: u32,
    /// The game's name.
    pub name: String,
    /// Whether the game is listed for everyone, and was when the room was opened.
    pub is_listed: bool,
}

/// The position of a finished match that all of a room's matches start from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomOrigin {
    /// The position, as it was dealt in that match.
    pub position: Origin,
    /// The version of the rules, since no other can read the position.
    pub rules_version: u32,
}

/// How far a room has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// Seats are being filled.
    Waiting,
    /// A match has begun.
    Playing,
    /// The match has ended, and a rematch may follow.
    Finished,
    /// Nothing more will happen.
    Closed,
}

/// The person in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    /// The player who answers for the seat.
    pub player: PlayerId,
    /// The name at this table. Empty once the player has been erased.
    pub name: String,
    /// Who holds the seat, or `None` once the person has left a match that had begun.
    pub party: Option<PartyId>,
    /// Whether the person has given up this match.
    pub resigned: bool,
    /// Whether the person has asked for another match.
    pub wants_rematch: bool,
    /// Whether the player has declared that a program plays for the account.
    pub bot_account: bool,
    /// Whether the player has no verified account.
    #[serde(default)]
    pub guest: bool,
    /// Whether it is a further seat at a shared screen, whose name is not the player's.
    #[serde(default)]
    pub extra_seat: bool,
    /// Whether the person was made to resign, by running out of time or staying away.
    #[serde(default)]
    pub timed_out: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Party {
    pub(crate) id: PartyId,
    pub(crate) player: PlayerId,
    /// The oldest first.
    pub(crate) tickets: Vec<TicketHash>,
    /// It has been gone for the room's drop time, while no match is running.
    #[serde(default)]
    pub(crate) away: bool,
    /// A slow match has ended without it, and it has not been back since.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) missed_result: bool,
    /// The pace that it last agreed to, if the room has another now.
    #[serde(default, rename = "agreed_seconds", skip_serializing_if = "Option::is_none")]
    pub(crate) agreed_pace: Option<Pace>,
}

impl StoredPerson for Person {
    const KEY: &str = "person";
}

impl Room {
    /// An empty room. The first to join it is its host.
    pub fn new(
        id: Uuid,
        code: RoomCode,
        rules: &Rules,
        settings: Settings,
    ) -> Result<Self, Refusal> {
        Ok(Self {
            id,
            code,
            game: rules.info().id.to_owned(),
            variant: rules.variant().to_owned(),
            settings: settings.checked()?,
            stage: Stage::Waiting,
            match_id: None,
            seats: vec![Occupant::Empty; rules.seats()],
            roles: Vec::new(),
            run: None,
            studio: None,
            origin: None,
            rated: false,
            casual_reason: None,
            waiting: Waiting::default(),
            takebacks: Takebacks::default(),
            parties: Vec::new(),
            parties_admitted: 0,
            removed: Vec::new(),
            closing: false,
        })
    }

    /// Whether the room belongs in the list of open rooms.
    pub fn is_listed(&self) -> bool {
        self.settings.public
            && self.may_be_advertised()
            && self.stage == Stage::Waiting
            && self.first_empty_seat().is_some()
            && self.parties.iter().any(|party| !party.away)
    }

    /// Whether its game may be named to people who were not asked to the table.
    pub fn may_be_advertised(&self) -> bool {
        self.studio.as_ref().is_none_or(|studio| studio.is_listed)
    }

    /// The players who hold a ticket.
    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.parties.iter().map(|party| party.player)
    }

    /// The players who should be reminded of the room: it is unfinished, and no run's.
    pub fn awaited(&self) -> impl Iterator<Item = PlayerId> {
        let awaits = matches!(self.stage, Stage::Waiting | Stage::Playing) && self.run.is_none();
        self.players().filter(move |_| awaits)
    }

    /// The players who were away when its slow match ended, and have yet to see the result.
    pub fn yet_to_see_result(&self) -> impl Iterator<Item = PlayerId> {
        let parties = self.parties.iter().filter(|_| self.stage == Stage::Finished);
        parties.filter(|party| party.missed_result).map(|party| party.player)
    }

    /// The players who have a reason to come to the room: a match, or its result.
    pub fn concerned(&self) -> impl Iterator<Item = PlayerId> {
        self.awaited().chain(self.yet_to_see_result())
    }

    /// Whether the host holds `seat`.
    pub fn is_hosts(&self, seat: Seat) -> bool {
        self.host().is_some_and(|host| self.party_at(seat) == Some(host))
    }

    /// The names that a replay needs beside its players' own: those at a shared screen.
    pub fn shared_seats(&self) -> impl Iterator<Item = (Seat, &Person)> {
        self.people()
            .filter(|(_, person)| self.seats_held_by(person.player) > 1 && !person.name.is_empty())
    }

    /// The first to have arrived who is not away.
    pub(crate) fn host(&self) -> Option<PartyId> {
        self.parties.iter().find(|party| !party.away).or(self.parties.first()).map(|party| party.id)
    }

    /// A host who was away is the host again by calling.
    pub(crate) fn authorize_host(&self, caller: Caller) -> Result<PartyId, Refusal> {
        let found = self.parties.iter().find(|party| party.player == caller.player || !party.away);
        found
            .filter(|party| party.player == caller.player)
            .map(|party| party.id)
            .ok_or(Refusal::NotHost)
    }

    pub(crate) fn authorize_ticket(&self, caller: Caller) -> Result<PartyId, Refusal> {
        let ticket = caller.ticket.ok_or(Refusal::BadTicket)?;
        (self.parties.iter())
            .find(|party| party.player == caller.player && party.tickets.contains(&ticket))
            .map(|party| party.id)
            .ok_or(Refusal::BadTicket)
    }

    pub(crate) fn seat(&self, seat: Seat) -> Result<&Occupant<Person>, Refusal> {
        self.seats.get(seat).ok_or(Refusal::NoSuchSeat { seat, seats: self.seats.len() })
    }

    /// Who holds `seat`, if that is a person who has not left.
    pub(crate) fn party_at(&self, seat: Seat) -> Option<PartyId> {
        self.seats.get(seat)?.person()?.party
    }

    pub(crate) fn party(&self, id: PartyId) -> Option<&Party> {
        self.parties.iter().find(|party| party.id == id)
    }

    pub(crate) fn first_empty_seat(&self) -> Option<Seat> {
        self.seats.iter().position(|seat| *seat == Occupant::Empty)
    }

    pub(crate) fn people(&self) -> impl Iterator<Item = (Seat, &Person)> {
        self.seats.iter().enumerate().filter_map(|(seat, held)| Some((seat, held.person()?)))
    }

    pub(crate) fn seats_of(&self, party: PartyId) -> impl Iterator<Item = Seat> {
        self.people().filter(move |(_, person)| person.party == Some(party)).map(|(seat, _)| seat)
    }

    pub(crate) fn resigned_seats(&self) -> Vec<Seat> {
        self.people().filter(|(_, person)| person.resigned).map(|(seat, _)| seat).collect()
    }

    /// Why the next match would not be rated, as far as the room knows.
    pub(crate) fn next_casual_reason(&self, rules: &Rules) -> Option<CasualReason> {
        let is_unfit = |seat: &Occupant<Person>| match seat {
            Occupant::Empty | Occupant::Person(Person { party: None, .. }) => false,
            Occupant::Person(it) => it.guest || it.bot_account || self.seats_held_by(it.player) > 1,
            Occupant::Bot(_) => true,
        };
        if self.studio.is_some() {
            Some(CasualReason::StudioGame)
        } else if self.origin.is_some() {
            Some(CasualReason::PlayedOn)
        } else if self.seats.len() > 1 && rules.is_cooperative() {
            Some(CasualReason::Cooperative)
        } else if !self.variant.is_empty() {
            Some(CasualReason::Variant)
        } else if self.seats.len() < 2 || self.seats.iter().any(is_unfit) {
            Some(CasualReason::Players)
        } else {
            (self.parties.len() < self.seats.len()).then_some(CasualReason::EmptySeat)
        }
    }

    fn seats_held_by(&self, player: PlayerId) -> usize {
        self.people().filter(|(_, person)| person.player == player).count()
    }

    /// The parties that a running match waits for.
    pub(crate) fn contenders(&self) -> impl Iterator<Item = PartyId> {
        self.people().filter(|(_, person)| !person.resigned).filter_map(|(_, person)| person.party)
    }
}
