//! A room's match.

use std::collections::VecDeque;

use parlour_catalog::{Match, Played};
use parlour_engine::Seat;
use parlour_journal::{Ending, MadeMove, Move, Mover, RECENT_MOVES, Resumed, Stored};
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

/// A match as far as it is stored.
#[derive(Clone)]
pub(crate) struct CurrentMatch {
    /// Its id and seed.
    pub deal: Deal,
    /// The latest position.
    pub position: Match,
    /// The move that led there.
    pub last: Option<MadeMove>,
    /// The latest moves, the newest last.
    pub recent: VecDeque<RememberedMove>,
    /// The seats that have made no move.
    pub yet_to_move: Vec<Seat>,
    /// Present once it has ended.
    pub ending: Option<Ending>,
}

impl CurrentMatch {
    /// A match before its first move.
    pub(crate) fn begin(deal: Deal, position: Match) -> Self {
        let yet_to_move = (0..position.rules().seats()).collect();
        Self { deal, position, last: None, recent: VecDeque::new(), yet_to_move, ending: None }
    }

    /// A stored match, to carry on with.
    pub(crate) fn resume(Resumed { header, frame, recent, yet_to_move, ending }: Resumed) -> Self {
        let (mut follows_private, has_partners) = (false, !frame.position.teams().is_empty());
        let remember = |stored: Stored<Move>| {
            let Move { seat, text, by, public_form, .. } = stored.content;
            // A step's last move may be public, but then it follows a private one or a partner's.
            let was_private = std::mem::replace(&mut follows_private, public_form.is_some());
            let may_be_simultaneous = was_private || public_form.is_some() || has_partners;
            RememberedMove { seat, text, mover: by, may_be_simultaneous }
        };
        Self {
            deal: Deal { match_id: header.id, seed: header.seed },
            position: frame.position,
            last: frame.last,
            recent: recent.into_iter().map(remember).collect(),
            yet_to_move,
            ending: ending.map(|stored| stored.content.ending),
        }
    }

    pub(crate) fn advance(&mut self, after: Match, made: MadeMove) {
        if self.recent.len() >= MOVES_REMEMBERED {
            self.recent.pop_front();
        }
        let Played { seat, text, .. } = &made.played;
        self.recent.push_back(RememberedMove {
            seat: *seat,
            text: text.clone(),
            mover: made.mover,
            may_be_simultaneous: self.position.offered_at(*seat) != Some(self.position.position()),
        });
        self.yet_to_move.retain(|other| other != seat);
        self.position = after;
        self.last = Some(made);
    }

    /// The recent moves that were made at `position` or later, each with the position that it led to.
    pub(crate) fn moves_since(
        &self,
        position: u32,
    ) -> impl Iterator<Item = (u32, &RememberedMove)> {
        let oldest = self.position.position() + 1 - self.recent.len() as u32;
        (oldest..).zip(&self.recent).filter(move |&(led_to, _)| led_to > position)
    }
}
