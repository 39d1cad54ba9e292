//! What a table needs its driver to do.

use parlour_catalog::{BotSpec, Match, Played};
use parlour_journal::{Entry, Header};
use uuid::Uuid;

use crate::{Lineup, Room, Stage};

/// A job for the table's driver.
pub enum Work {
    /// Store this, then call [`crate::Table::stored`] or [`crate::Table::store_failed`] before
    /// anything else. After a failure the same write comes again, so storing must be safe to repeat.
    Store(Write),
    /// Ask the site, then call [`crate::Table::checked`] before anything else.
    Check(Lineup),
    /// Run this away from the table, then call [`crate::Table::bot_answered`]. The table carries on.
    RunBot(BotJob),
}

/// What is to be stored, whole or not at all.
pub enum Write {
    /// The room's new record.
    Room(Box<RoomWrite>),
    /// A move, an ending or both, for the journal.
    Entries(Vec<Entry>),
}

/// A room's new record.
pub struct RoomWrite {
    /// The record.
    pub room: Room,
    /// The match that begins with it.
    pub new_match: Option<Header>,
}

impl RoomWrite {
    /// The match that is now over. Every ending is followed by such a record, also when the table
    /// is loaded in between.
    pub fn ended_match(&self) -> Option<Uuid> {
        self.room.match_id.filter(|_| self.room.stage != Stage::Playing)
    }
}

/// Names the position that a job is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PositionId {
    pub(crate) match_id: Uuid,
    pub(crate) position: u32,
}

/// A bot's decision that has yet to be worked out.
pub struct BotJob {
    /// What to pass to [`crate::Table::bot_answered`] with the result.
    pub id: PositionId,
    pub(crate) position: Match,
    pub(crate) bot: BotSpec,
    pub(crate) seed: u64,
}

impl BotJob {
    /// Lets the bot choose its move and makes it, which may take a second of CPU time.
    pub fn run(&self) -> Result<ComputedMove, String> {
        let decision = self.position.decide(&self.bot, self.seed, None);
        let text = decision.map_err(|error| error.to_string())?.best;
        let job = MoveJob { id: self.id, position: self.position.clone(), text };
        job.run().ok_or_else(|| "the bot chose an illegal move".to_owned())
    }
}

/// A person's move that has yet to be worked out. See [`crate::Table::costly_move`].
pub struct MoveJob {
    pub(crate) id: PositionId,
    pub(crate) position: Match,
    pub(crate) text: String,
}

/// A legal move with the position that it leads to.
#[derive(Debug)]
pub struct ComputedMove {
    pub(crate) id: PositionId,
    pub(crate) text: String,
    pub(crate) after: Match,
    pub(crate) played: Played,
}

impl MoveJob {
    /// Makes the move on a copy of the match. Gives nothing if it is not legal.
    pub fn run(self) -> Option<ComputedMove> {
        let Self { id, position: mut after, text } = self;
        let played = after.play(&text).ok()?;
        Some(ComputedMove { id, text, after, played })
    }
}
