//! A change to a table that takes effect once it is stored.

use parlour_catalog::Match;
use parlour_journal::{Ending, Entry, Header, MadeMove};
use uuid::Uuid;

use crate::{Deal, Room, RoomWrite, Write};

pub(crate) enum Change {
    /// The room's new record.
    Room(Room),
    /// A new match, with the record that points to it. Until its players are cleared, it holds the
    /// record to store instead if they are not.
    Opening { room: Room, deal: Deal, start: Match, unless_cleared: Option<Box<Room>> },
    /// A move, with the ending if it is the last.
    Move { match_id: Uuid, after: Match, made: MadeMove, ending: Option<Ending> },
    /// An ending that no move brought about.
    Ending { match_id: Uuid, last: Match, ending: Ending },
}

impl Change {
    pub(crate) fn write(&self) -> Write {
        let record = |room: &Room, new_match| {
            Write::Room(RoomWrite { room: room.clone(), new_match }.into())
        };
        match self {
            Self::Room(room) => record(room, None),
            Self::Opening { room, deal, start, .. } => {
                let seats = room.seats.iter().map(|seat| seat.map(|it| it.player)).collect();
                let header = Header::new(deal.match_id, start.rules(), deal.seed, seats);
                record(room, Some(Header { rated: Some(room.rated), ..header }))
            }
            Self::Move { match_id, after, made, ending } => {
                let played = Entry::played(*match_id, after, &made.played, made.mover);
                let ending = ending.as_ref().map(|ending| ending_entry(*match_id, after, ending));
                Write::Entries([played].into_iter().chain(ending).collect())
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
