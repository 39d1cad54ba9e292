//! A room's match.

use std::collections::VecDeque;
use std::time::Duration;

use parlour_catalog::{Match, Played};
use parlour_engine::{Seat, Seats};
use parlour_journal::{
    Action, Ending, LastOwn, MadeAction, MadeMove, Move, Mover, RECENT_MOVES, Resumed, Stored,
    Takeback, Undoable,
};
use uuid::Uuid;

/// How far back a repeated move is recognised, also by a table that has just been loaded.
pub const MOVES_REMEMBERED: usize = RECENT_MOVES as usize;

/// The identity and the chance of a new match.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Deal {
    /// The match's id.
    pub match_id: Uuid,
    /// The seed, which reveals every hidden card.
    pub seed: u64,
}

/// Enough of a move to recognise a repeat of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RememberedMove {
    /// The seat that moved.
    pub seat: Seat,
    /// The move's canonical text.
    pub text: String,
    /// Who really made it.
    pub mover: Mover,
    /// Whether it may have been made in a simultaneous step.
    pub may_be_simultaneous: bool,
}

/// What led to one of the latest positions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Remembered {
    Move(RememberedMove),
    Takeback(Takeback),
}

/// What a seat's moves have left behind. A takeback changes none of it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct SeatRecord {
    pub has_moved: bool,
    /// The position that its person's own last move led to, or 0.
    pub last_moved_at: u32,
    /// Its time bank after its last move.
    pub bank: Option<Duration>,
}

/// A match as far as it is stored.
#[derive(Clone)]
pub(crate) struct CurrentMatch {
    /// Its id and seed.
    pub deal: Deal,
    /// The latest position.
    pub position: Match,
    /// The move or takeback that led there.
    pub last: Option<MadeAction>,
    /// The latest moves and takebacks, the newest last.
    pub recent: VecDeque<Remembered>,
    /// One for each seat.
    pub seats: Vec<SeatRecord>,
    /// What is left to take back.
    pub undoable: Undoable,
    /// Present once it has ended.
    pub ending: Option<Ending>,
}

impl CurrentMatch {
    /// A match before its first move.
    pub(crate) fn begin(deal: Deal, position: Match) -> Self {
        let seats = vec![SeatRecord::default(); position.rules().seats()];
        let undoable = Undoable { movers: Seats::NONE, takebacks: 0 };
        Self { deal, position, last: None, recent: VecDeque::new(), seats, undoable, ending: None }
    }

    /// A stored match, to carry on with.
    pub(crate) fn resume(stored: Resumed) -> Self {
        let Resumed { header, frame, recent, last_moves, undoable, ending } = stored;
        let (mut follows_private, has_partners) = (false, !frame.position.teams().is_empty());
        let remember = |stored: Stored<Action>| match stored.content {
            Action::Takeback(entry) => Remembered::Takeback(*entry),
            Action::Move(Move { seat, text, by, public_form, .. }) => {
                // A step's last move may be public, but then it follows a private one or a partner's.
                let was_private = std::mem::replace(&mut follows_private, public_form.is_some());
                let may_be_simultaneous = was_private || public_form.is_some() || has_partners;
                Remembered::Move(RememberedMove { seat, text, mover: by, may_be_simultaneous })
            }
        };
        let seat = |last: LastOwn| SeatRecord {
            has_moved: true,
            last_moved_at: last.by_player,
            bank: last.bank_ms.map(|bank| Duration::from_millis(bank.into())),
        };
        Self {
            deal: Deal { match_id: header.id, seed: header.seed },
            position: frame.position,
            last: frame.last,
            recent: recent.into_iter().map(remember).collect(),
            seats: last_moves.into_iter().map(|last| last.map(seat).unwrap_or_default()).collect(),
            undoable,
            ending: ending.map(|stored| stored.content.ending),
        }
    }

    pub(crate) fn advance(&mut self, after: Match, made: MadeMove, bank: Option<Duration>) {
        let Played { seat, text, .. } = &made.played;
        self.undoable.movers = self.undoable.movers.with(*seat);
        let record = &mut self.seats[*seat];
        (record.has_moved, record.bank) = (true, bank);
        if made.mover == Mover::Player {
            record.last_moved_at = after.position();
        }
        self.remember(Remembered::Move(RememberedMove {
            seat: *seat,
            text: text.clone(),
            mover: made.mover,
            may_be_simultaneous: self.position.offered_at(*seat) != Some(self.position.position()),
        }));
        (self.position, self.last) = (after, Some(MadeAction::Move(made)));
    }

    pub(crate) fn take_back(&mut self, after: Match, takeback: Takeback, movers: Seats) {
        self.undoable = Undoable { movers, takebacks: self.undoable.takebacks + 1 };
        self.remember(Remembered::Takeback(takeback));
        (self.position, self.last) = (after, Some(MadeAction::Takeback(takeback)));
    }

    /// What has happened at `position` or later, as far as it is remembered, each with the position
    /// that it led to.
    pub(crate) fn since(&self, position: u32) -> impl Iterator<Item = (u32, &Remembered)> {
        let oldest = self.position.position() + 1 - self.recent.len() as u32;
        (oldest..).zip(&self.recent).filter(move |&(led_to, _)| led_to > position)
    }

    /// The moves among that.
    pub(crate) fn moves_since(
        &self,
        position: u32,
    ) -> impl Iterator<Item = (u32, &RememberedMove)> {
        self.since(position).filter_map(|(led_to, action)| match action {
            Remembered::Move(made) => Some((led_to, made)),
            Remembered::Takeback(_) => None,
        })
    }

    pub(crate) fn has_takeback_since(&self, position: u32) -> bool {
        self.since(position).any(|(_, action)| matches!(action, Remembered::Takeback(_)))
    }

    fn remember(&mut self, action: Remembered) {
        if self.recent.len() >= MOVES_REMEMBERED {
            self.recent.pop_front();
        }
        self.recent.push_back(action);
    }
}
