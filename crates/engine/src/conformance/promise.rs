//! What a game promises, and how a check says that it broke its word.

use std::fmt;

use crate::{Panic, catch_panic};

/// A part of the game contract. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Promise {
    /// The game can be set up as it describes itself.
    Description,
    /// Each profile has an evaluator.
    Evaluators,
    /// Items are distinct, and only listed ones are taken.
    Items,
    /// Only seats at the table move or win.
    Seats,
    /// The moves of a simultaneous step commute.
    Simultaneous,
    /// Partners win and lose together.
    Teams,
    /// Seats have the roles that they were given.
    Roles,
    /// An unfinished match has legal moves, each listed once.
    LegalMoves,
    /// A match has an outcome exactly when nobody is to move.
    Ending,
    /// Matches end within the move limit.
    MoveLimit,
    /// `is_legal` agrees with `legal_moves`.
    Legality,
    /// `random_move` is legal and uniform.
    RandomMove,
    /// `apply` does what `play` does.
    Apply,
    /// Moves survive being written as text.
    MoveText,
    /// States survive being stored as JSON.
    Snapshot,
    /// The same seed and moves give the same state.
    Replay,
    /// A hash depends on the state and nothing else.
    Hash,
    /// A chance record reproduces its move.
    ChanceRecord,
    /// Views, events and rules sheets are JSON.
    Json,
    /// Views hold no secrets.
    SecretView,
    /// Facts hold no secrets, and are always of the same kinds.
    Facts,
    /// Events hold no secrets.
    SecretEvent,
    /// The turn and a seat's own moves don't depend on secrets.
    SecretMoves,
    /// Private moves stay private.
    PrivateMove,
    /// A game with secrets can be checked for leaks.
    SecretsChecked,
    /// `determinize` forgets all that the viewer can't see.
    Determinize,
    /// The game doesn't panic.
    NoPanic,
}

impl fmt::Display for Promise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Description => "A game can be set up as its INFO and variant keys describe it.",
            Self::Evaluators => "Each profile has an evaluator, whose clear lead is above 0.",
            Self::Items => "Items have distinct ids, and seats take only items that are listed.",
            Self::Seats => "Somebody moves first, and only seats at the table move or win.",
            Self::Simultaneous => "Seats that act at once can move in any order, with one result.",
            Self::Teams => "Teams divide the seats among them, and partners have one result.",
            Self::Roles => "Each seat starts with the role that it was given.",
            Self::PrivateMove => "A private or simultaneous move reaches only its audience.",
            Self::SecretsChecked => "A game with secrets has a determinize to check them with.",
            Self::LegalMoves => "An unfinished match has a legal move, and lists none twice.",
            Self::Ending => "A match has an outcome and no moves exactly when nobody is to move.",
            Self::MoveLimit => "A match ends within the game's move limit.",
            Self::Legality => "is_legal accepts exactly the moves that legal_moves lists.",
            Self::RandomMove => "random_move draws uniformly from the legal moves.",
            Self::Apply => "apply leads to the same state as play.",
            Self::MoveText => "parse_move reads what format_move writes, in any letter case.",
            Self::Snapshot => "restore reads a snapshot back, whatever the order of its JSON keys.",
            Self::Replay => "The same seed and moves always give the same state.",
            Self::Hash => "A hash depends on the whole state and on nothing else.",
            Self::ChanceRecord => "fix_chance makes a move come out as its chance record says.",
            Self::Json => "Views, events, snapshots and the rules sheet can be written as JSON.",
            Self::SecretView => "A view stays the same when what its viewer can't see changes.",
            Self::Facts => "Facts are only what their seat sees, and always of the same kinds.",
            Self::SecretEvent => "An event tells a viewer nothing that its views keep from it.",
            Self::SecretMoves => "The turn and a seat's own moves depend only on what it sees.",
            Self::Determinize => {
                "determinize sorts all that the viewer can't see and deals it again from the seed."
            }
            Self::NoPanic => "A game never panics or fails in legal play.",
        })
    }
}

/// A broken promise, and what showed it.
pub(super) struct Violation {
    pub promise: Promise,
    pub evidence: String,
}

pub(super) type Checked<T = ()> = Result<T, Violation>;

impl Promise {
    pub(super) fn broken(self, evidence: impl Into<String>) -> Violation {
        Violation { promise: self, evidence: evidence.into() }
    }
}

/// Returns a [`Violation`] of the named promise, with formatted evidence, unless the condition holds.
macro_rules! require {
    ($holds:expr, $promise:ident, $($evidence:tt)+) => {
        if !$holds {
            return Err($crate::conformance::Promise::$promise.broken(format!($($evidence)+)));
        }
    };
}
pub(super) use require;

/// Runs a check, and turns a panic in the game into a violation like any other.
pub(super) fn guarded<T>(check: impl FnOnce() -> Checked<T>) -> Checked<T> {
    catch_panic(check).unwrap_or_else(|panic| {
        Err(Promise::NoPanic.broken(match panic {
            Panic::Bug(message) => format!("it panicked: {message}"),
            Panic::Reported(message) => message,
        }))
    })
}
