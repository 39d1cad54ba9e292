//! A change to a table that takes effect once it is stored.

use std::time::Duration;

use parlour_catalog::Match;
use parlour_engine::Seats;
use parlour_journal::{Ending, Entry, Header, MadeMove, Origin, Takeback};
use uuid::Uuid;

use crate::{Deal, Room, RoomWrite, Write};

pub(crate) enum Change {
    /// The room's new record.
    Room(Room),
    /// A record that differs only in whom the room waits for, which no view shows.
    Waiting(Room),
    /// A new match, with the record that points to it. Until its players are cleared, it holds the
    /// record to store instead if they are not.
    Opening {
        room: Room,
        deal: Deal,
        start: Match,
        origin: Option<Box<Origin>>,
        unless_cleared: Option<Box<Room>>,
    },
    /// A move, with its seat's time bank after it, and the ending if it is the last.
    Move {
        match_id: Uuid,
        after: Match,
        made: MadeMove,
        bank: Option<Duration>,
        ending: Option<Ending>,
    },
    /// A turn taken back, with the seats that still have a move that stands.
    Takeback { match_id: Uuid, after: Match, takeback: Takeback, movers: Seats },
    /// An ending that no move brought about.
    Ending { match_id: Uuid, last: Match, ending: Ending },
}

impl Change {
    pub(crate) fn write(&self) -> Write {
        let record = |room: &Room, new_match| {
            Write::Room(RoomWrite { room: room.clone(), new_match }.into())
        };
        match self {
            Self::Room(room) | Self::Waiting(room) => record(room, None),
            Self::Opening { room, deal, start, origin, .. } => {
                let seats = room.seats.iter().map(|seat| seat.map(|it| it.player)).collect();
                let header = Header {
                    rated: Some(room.rated),
                    origin: origin.as_deref().cloned(),
                    over_days: room.settings.pace.has_days(),
                    ..Header::new(deal.match_id, start.rules(), deal.seed, seats)
                };
                record(room, Some(header))
            }
            Self::Move { match_id, after, made, bank, ending } => {
                let played = Entry::played(*match_id, after, &made.played, made.mover)
                    .with_bank(bank.map(|bank| bank.as_millis() as u32));
                let ending = ending.as_ref().map(|ending| ending_entry(*match_id, after, ending));
                Write::Entries([played].into_iter().chain(ending).collect())
            }
            Self::Takeback { match_id, after, takeback, .. } => {
                Write::Entries(vec![Entry::takeback(*match_id, after, *takeback)])
            }
            Self::Ending { match_id, last, ending } => {
                Write::Entries(vec![ending_entry(*match_id, last, ending)])
            }
        }
    }
}

/// The journal never forgets, so an ending that could not be verified must not reach it.
fn ending_entry(match_id: Uuid, last: &Match, ending: &Ending) -> Entry {
    assert!(ending.is_possible(last), "a match can't end as {ending:?}");
    Entry::ending(match_id, last, ending.clone())
}
