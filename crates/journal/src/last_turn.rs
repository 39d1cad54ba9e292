//! What it would mean to take back a seat's last turn.

use parlour_catalog::Match;
use parlour_engine::{Seat, Seats};

use crate::reveal::reveals_secret;
use crate::{Error, Fault, Move, Stored, Takeback, replay};

/// Where a seat's last turn began. Going back there undoes all later moves too.
#[derive(Clone, Debug)]
pub struct LastTurn {
    /// The takeback that goes there.
    pub takeback: Takeback,
    /// The match as it was there.
    pub earlier: Match,
    /// Whether a move since has shown anyone a secret or what chance decided. Anyone may know this.
    pub reveals_secret: bool,
    /// The match's position when this was worked out.
    pub latest: u32,
    /// The seats with a move that still stands there.
    pub movers: Seats,
}

/// The moves that stand, from the first of a seat's last unbroken run of them.
pub(crate) struct Run {
    seat: Seat,
    /// The position before the first move.
    pub start: u32,
    moves: Vec<Stored<Move>>,
    latest: u32,
    /// The seats with a move before it.
    movers: Seats,
}

impl Run {
    /// The run of whichever of `seats` moved last. Alone at a table, each move is a turn.
    pub fn last_of(
        moves: &[Stored<&Move>],
        seats: Seats,
        is_alone: bool,
        latest: u32,
    ) -> Option<Self> {
        let last = moves.iter().rposition(|made| seats.contains(made.seat))?;
        let seat = moves[last].seat;
        let before = moves[..last].iter().rposition(|made| is_alone || made.seat != seat);
        let (earlier, moves) = moves.split_at(before.map_or(0, |index| index + 1));
        Some(Self {
            seat,
            start: moves[0].number - 1,
            moves: moves.iter().map(|made| made.clone().map(Move::clone)).collect(),
            latest,
            movers: earlier.iter().map(|made| made.seat).collect(),
        })
    }

    /// The last turn in the run, given the match at its `start`.
    pub fn last_turn(self, start: Match) -> Result<LastTurn, Error> {
        let rules = start.rules().clone();
        self.play(start).map_err(|fault| Error::explain(fault, &rules))
    }

    fn play(self, mut position: Match) -> Result<LastTurn, Fault> {
        let Self { seat, start, moves, latest, movers } = self;
        let (mut to, mut earlier, mut revealed) = (start, position.clone(), false);
        for made in &moves {
            position = position.at_position(made.number - 1);
            // The last to move in one simultaneous step may be the first in the next.
            if made.seat == seat && position.to_act().len() > 1 {
                (to, earlier, revealed) = (position.position(), position.clone(), false);
            }
            revealed = revealed || reveals_secret(&position, made);
            replay::make(&mut position, made).map_err(|kind| kind.at(made.number))?;
        }
        let takeback = Takeback { seat, to };
        let kept = moves.iter().filter(|made| made.number <= to).map(|made| made.seat);
        let movers = movers.into_iter().chain(kept).collect();
        Ok(LastTurn { takeback, earlier, reveals_secret: revealed, latest, movers })
    }
}
