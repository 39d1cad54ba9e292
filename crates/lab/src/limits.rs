//! The bounds on an experiment, and on what is concluded from it.

/// The most matches in one experiment. No sum in a tally can overflow below it.
pub const MAX_MATCHES: u64 = 1_000_000_000;
/// The most bots in a league.
pub const MAX_LEAGUE_BOTS: usize = 16;

/// With fewer finished matches than this, a report on people draws no conclusions.
pub const ENOUGH_MATCHES: u64 = 30;

/// The fewest matches from which an item's win rate or a change of length is judged.
pub(crate) const FEWEST_TO_JUDGE: u64 = 20;

/// A seat or a role is fair while its score is this near to the fair share.
pub const SEAT_MARGIN: f64 = 0.02;
