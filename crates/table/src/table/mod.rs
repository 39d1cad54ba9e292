//! The state machine. Each submodule is one kind of input to it, or its output.

mod commands;
mod connections;
mod endings;
mod hints;
mod moves;
mod runs;
mod schedule;
mod showing;
mod starting;
mod storing;
mod takebacks;
mod waiting;

use parlour_catalog::{Catalog, Rules};
use parlour_engine::{Seat, Seats};
use parlour_journal::{Error, Resumed};
use time::OffsetDateTime;

use self::starting::{Forecast, Hold};
use self::storing::Pending;
use crate::clock::MoveClock;
use crate::current_match::CurrentMatch;
use crate::presence::Presence;
use crate::unix_time::Calendar;
use crate::{CasualReason, ComputedMove, Deal, Policy, Room, Stage, Time, UnixTime};

/// Gives each new match its id and seed.
pub type Dealer = Box<dyn FnMut() -> Deal + Send + Sync>;

/// One room, with its match and the people connected to it.
///
/// After every call that takes `&mut self`, the driver shows the new views if [`Table::version`] has
/// risen, and calls [`Table::poll`] until that has no more work. It calls `poll` again at
/// [`Table::wake_at`].
pub struct Table {
    catalog: Catalog,
    /// Those of the next match.
    rules: Rules,
    /// The game's latest version that has been tried for `rules`.
    latest_version: u32,
    policy: Policy,
    dealer: Dealer,
    room: Room,
    current: Option<CurrentMatch>,
    /// The change that is waiting to be stored. There is at most one.
    pending: Option<Pending>,
    /// The match is shown as abandoned, though that could not be stored yet.
    given_up: bool,
    presence: Presence,
    /// One for each seat.
    turns: Vec<Turn>,
    computed: Option<Box<ComputedMove>>,
    hold: Option<Hold>,
    forecast: Option<Forecast>,
    /// When the match's first move was stored, if this table saw that.
    first_move_at: Option<Time>,
    calendar: Calendar,
    /// As in [`crate::Waiting`], which follows this.
    closes_at: Option<UnixTime>,
    version: u64,
}

/// What is under way for a seat's next move.
#[derive(Clone, Copy, Debug, Default)]
struct Turn {
    /// Stands still only while the site can't take a move.
    clock: MoveClock,
    /// Also stands still while nobody is there, so that nobody is kept waiting.
    waited: MoveClock,
    /// When the turn that this move is part of began.
    since: Option<UnixTime>,
    /// When the days for this move run out.
    deadline: Option<UnixTime>,
    thinking: bool,
    /// A stand-in made this seat's last move, and goes on to the end of the turn.
    stand_in_began: bool,
}

impl Table {
    /// A table for a stored room and its match.
    ///
    /// Versions start from `epoch`, which must rise each time that the room is loaded. Every live
    /// clock starts from `now`, so the time that no table existed is charged to nobody. Days for a
    /// move and other long waits are stored, and have run on.
    #[allow(clippy::too_many_arguments, reason = "each comes from another source")]
    pub fn load(
        catalog: &Catalog,
        room: Room,
        stored_match: Option<Resumed>,
        epoch: u32,
        policy: Policy,
        dealer: Dealer,
        now: Time,
        time_of_day: OffsetDateTime,
    ) -> Result<Self, Error> {
        let current = stored_match.map(CurrentMatch::resume);
        let rules = next_rules(catalog, &room, current.as_ref())?;
        let mut table = Self {
            presence: Presence::new(&room, now),
            turns: vec![Turn::default(); room.seats.len()],
            computed: None,
            catalog: catalog.clone(),
            latest_version: rules.info().rules_version,
            rules,
            policy,
            dealer,
            room,
            current,
            pending: None,
            given_up: false,
            hold: None,
            forecast: None,
            first_move_at: None,
            calendar: Calendar { time: now, unix: time_of_day.into() },
            closes_at: None,
            version: u64::from(epoch) << 32,
        };
        table.resume_waiting();
        table.stage_consequence(now);
        table.changed(now);
        Ok(table)
    }

    /// The room's stored record.
    pub fn room(&self) -> &Room {
        &self.room
    }

    /// Rises whenever some viewer's view has changed.
    pub fn version(&self) -> u64 {
        self.version
    }

    /// Whether nothing more will happen, so that the driver can let go of the table.
    pub fn is_closed(&self) -> bool {
        self.room.stage == Stage::Closed
    }

    /// The match, unless it has ended or been given up.
    fn running(&self) -> Option<&CurrentMatch> {
        self.current.as_ref().filter(|current| current.ending.is_none() && !self.given_up)
    }

    fn to_act(&self) -> Seats {
        self.running().map_or(Seats::NONE, |current| current.position.to_act())
    }

    /// Since when the running match has had players to wait for, but none of them connected.
    fn deserted_since(&self) -> Option<Time> {
        self.presence.deserted_since(self.room.contenders())
    }

    /// Since when none of the room's players has been connected.
    fn idle_since(&self) -> Option<Time> {
        self.presence.deserted_since(self.room.parties.iter().map(|party| party.id))
    }

    /// Whether the match surely counts for no rating. One that began under 0.1.0 has stored no
    /// reason, and is judged by its players. A seat that somebody has left since says nothing.
    fn is_casual(&self) -> bool {
        let judged = || {
            self.room.next_casual_reason(&self.rules).filter(|&it| it != CasualReason::EmptySeat)
        };
        let reason = self.room.casual_reason.or_else(judged);
        !self.room.rated && self.room.run.is_none() && reason.is_some()
    }

    /// Whether a seat's player may still be finding their way back after a restart.
    fn awaits_return(&self, seat: Seat) -> bool {
        self.room.party_at(seat).is_some_and(|party| self.presence.expects(party))
    }

    fn changed(&mut self, now: Time) {
        self.version += 1;
        let (to_act, is_deserted) = (self.to_act(), self.deserted_since().is_some());
        for seat in 0..self.turns.len() {
            let time_counts =
                to_act.contains(seat) && !self.is_paused() && !self.awaits_return(seat);
            let is_waited_for = time_counts && (!is_deserted || self.is_claimed(seat));
            self.turns[seat].clock.set_running(time_counts, now);
            self.turns[seat].waited.set_running(is_waited_for, now);
        }
        self.update_waits(now);
    }

    /// Follows a game that the catalog has replaced, and says whether there is a new version.
    fn renew_rules(&mut self) -> bool {
        let Ok(game) = self.catalog.game(&self.room.game) else { return false };
        let version = game.info().rules_version;
        let is_new = std::mem::replace(&mut self.latest_version, version) != version;
        if is_new && let Ok(rules) = game.rules(self.room.seats.len(), &self.room.variant) {
            self.rules = rules;
        }
        is_new
    }
}

/// The rules of a room's next match: today's, unless only those of its current match know its
/// variant, or its game is no longer listed. A studio game's room keeps its version.
fn next_rules(
    catalog: &Catalog,
    room: &Room,
    current: Option<&CurrentMatch>,
) -> Result<Rules, Error> {
    let kept =
        room.studio.as_ref().and_then(|it| catalog.game_at_version(&room.game, it.rules_version));
    let listing = kept.map_or_else(|| catalog.game(&room.game), Ok);
    let rules = listing.clone().and_then(|game| game.rules(room.seats.len(), &room.variant));
    match (rules, current, listing) {
        (Err(_), Some(current), _) => Ok(current.position.rules().clone()),
        (Err(_), None, Ok(game)) if game.is_prototype() => Err(Error::Outdated(game.info().name)),
        (rules, ..) => Ok(rules?),
    }
}
