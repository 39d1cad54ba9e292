//! Where stored rows and the rules disagree.

/// The first entry that a replay disagrees with. Its words are safe to show during a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number}: {kind}")]
pub struct Fault {
    /// The entry's number. An ending's is one more than the last position, and a header's is 0.
    pub number: u32,
    /// How it differs.
    pub kind: FaultKind,
}

/// How an entry differs from the replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FaultKind {
    /// No entry has this number, though later ones exist.
    #[error("it is missing, which leaves a gap")]
    Gap,
    /// It was not that seat's turn.
    #[error("it is stored for the wrong seat")]
    WrongSeat,
    /// The rules refuse the move.
    #[error("it is not a legal move")]
    IllegalMove,
    /// The move is legal, but the hash is that of another legal move.
    #[error("it is legal, but its hash belongs to another move")]
    OtherMove,
    /// The hash is that of no legal move.
    #[error("its hash differs from the replay's")]
    Hash,
    /// The record of what chance decided is missing or is not this move's.
    #[error("its record of chance differs from the replay's")]
    Chance,
    /// It is stored as private and is not, or the other way round.
    #[error("its audience differs from the replay's")]
    Privacy,
    /// A snapshot is due here.
    #[error("its snapshot is missing")]
    SnapshotMissing,
    /// The snapshot is of another position, or of none.
    #[error("its snapshot shows another position")]
    SnapshotSwapped,
    /// It does not bring back the state before one of that seat's moves, or the match is rated.
    #[error("it is a takeback that the match does not allow")]
    Takeback,
    /// The ending's reason, scores or resignations don't follow from the last position.
    #[error("the result does not follow from the moves")]
    WrongResult,
    /// The last move ended the game, but no ending follows it.
    #[error("the game is over, but its ending is missing")]
    EndingMissing,
    /// Something follows the ending.
    #[error("it follows the ending")]
    AfterEnding,
}

impl FaultKind {
    pub(crate) fn at(self, number: u32) -> Fault {
        Fault { number, kind: self }
    }
}
