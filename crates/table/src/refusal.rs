//! Why a command changes nothing.

use std::ops::RangeInclusive;

use parlour_engine::Seat;

/// A command's refusal. Its words never depend on anything hidden from the caller.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum Refusal {
    #[error("this room is closed")]
    Closed,
    #[error("every seat is taken; you can watch")]
    RoomFull,
    #[error("the host has removed you from this room; you can watch")]
    Removed,
    #[error("that ticket holds no seat of yours in this room")]
    BadTicket,
    #[error("only the host may do that")]
    NotHost,
    #[error("seat {0} is taken")]
    SeatTaken(Seat),
    #[error("there is no seat {seat}; this room has seats 0 to {}", seats - 1)]
    NoSuchSeat { seat: Seat, seats: usize },
    #[error("your ticket does not hold seat {0}")]
    NotYourSeat(Seat),
    #[error("seat {0} is the host's last seat; leave the room instead")]
    HostsLastSeat(Seat),
    #[error("the match has begun")]
    AlreadyStarted,
    #[error("no match is running")]
    NotPlaying,
    #[error("the match has not ended")]
    NotFinished,
    #[error("it is seat {0}'s move")]
    NotYourTurn(Seat),
    #[error("you have resigned this match")]
    Resigned,
    #[error("the move answers position {answered}, but the match is at position {current}")]
    StalePosition { answered: u32, current: u32 },
    #[error("the move is for another match than this room's current one")]
    OtherMatch,
    #[error("{0}")]
    IllegalMove(String),
    /// A command whose own write has failed may yet take effect, when the write is tried again.
    #[error("the room is paused because it can't store anything; try again shortly")]
    Paused,
    #[error("seat {0} holds no absent person")]
    NotAbsent(Seat),
    #[error("in a rated match with a clock, only the clock makes a player lose")]
    ClockDecides,
    #[error("with days for a move, being away is no fault, and only the deadline counts")]
    DeadlineDecides,
    #[error("a rated match has no takebacks")]
    RatedTakeback,
    #[error("you have no turn to take back")]
    NothingToTakeBack,
    #[error("the match has moved on to position {current}; look at it, and ask again")]
    StaleTakeback { current: u32 },
    #[error("another player has asked for a takeback; answer that first")]
    TakebackOpen,
    #[error("your takeback was declined; you can ask again after your next move")]
    TakebackDeclined,
    #[error("you have asked for a takeback in vain {0} times in this match, which is the limit")]
    AskedTooOften(usize),
    #[error("this match has had {0} takebacks, which is the limit")]
    TooManyTakebacks(usize),
    #[error("no such request for a takeback is open")]
    TakebackNotOpen,
    #[error("you can't answer your own request for a takeback, only withdraw it")]
    OwnTakeback,
    #[error("a hint is only for your own move in a casual match against bots")]
    NoHint,
    #[error("{0}")]
    BadOrigin(String),
    #[error("the game's rules have changed since that match, so it can't be played on")]
    OutdatedOrigin,
    #[error("{0}")]
    BadBot(String),
    #[error("{0}")]
    BadRole(String),
    /// Unlike other refusals, it ends the match.
    #[error("{0}")]
    GameFailed(String),
    #[error("{what} can't be {seconds} seconds; it must be from {} to {}", range.start(), range.end())]
    OutOfRange {
        setting: &'static str,
        what: &'static str,
        seconds: u32,
        range: RangeInclusive<u32>,
    },
    #[error("a move can't have {days} days; it must have from {} to {}", range.start(), range.end())]
    DaysOutOfRange { days: u32, range: RangeInclusive<u32> },
    #[error("a room has one pace: set only one of move_seconds, bank_seconds and move_days")]
    MixedPaces,
    #[error("an increment needs a time bank: set bank_seconds too")]
    IncrementWithoutBank,
    #[error("the pace can't change during a match, nor the drop time during a rated one")]
    ClockIsFixed,
    #[error("the clock has changed since seat {0} sat down, and its player has yet to accept that")]
    ClockNotAccepted(Seat),
    #[error("two of the players can't play together, because one has blocked the other")]
    Blocked,
    #[error("this game has been taken down, deleted or made private, so no new match can start")]
    Withdrawn,
    #[error("the players can't be checked at the moment; try again shortly")]
    Unchecked,
    #[error("this room has too many {0}")]
    TooMany(&'static str),
}

pub(crate) fn within(
    setting: &'static str,
    what: &'static str,
    seconds: u32,
    range: RangeInclusive<u32>,
) -> Result<(), Refusal> {
    if range.contains(&seconds) {
        Ok(())
    } else {
        Err(Refusal::OutOfRange { setting, what, seconds, range })
    }
}
