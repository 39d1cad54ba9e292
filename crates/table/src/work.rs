//! What a table needs its driver to do.

use parlour_catalog::{BotSpec, Match, MoveError, Obtain, Played, Training};
use parlour_engine::{Panic, Seat, catch_panic};
use parlour_journal::{Entry, Header};
use uuid::Uuid;

use crate::{Lineup, Room, Stage};

/// The level that plays for a learned bot until its model is ready.
const WHILE_TRAINING: &str = "hard";
/// The level that gives hints.
const FOR_HINTS: &str = "expert";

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

/// Names the move that a job is about: a seat's, and the position at which it was offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PositionId {
    pub(crate) match_id: Uuid,
    pub(crate) seat: Seat,
    pub(crate) position: u32,
}

/// A bot's decision that has yet to be worked out.
#[derive(Clone)]
pub struct BotJob {
    /// What to pass to [`crate::Table::bot_answered`] with the result.
    pub id: PositionId,
    pub(crate) position: Match,
    pub(crate) bot: BotSpec,
    pub(crate) seed: u64,
}

impl BotJob {
    /// The search for a hint. Its seed has nothing of the match's, so that a hint depends only on
    /// what its seat can see.
    pub fn hint(match_id: Uuid, position: Match, seat: Seat) -> Option<Self> {
        let id = PositionId { match_id, seat, position: position.offered_at(seat)? };
        let bot = position.rules().bot(FOR_HINTS).ok()?;
        Some(Self { id, seed: position.position().into(), position, bot })
    }

    /// Gets the model of a learned bot that has none. Without one, the job uses plain search.
    pub fn obtain_model<E>(&mut self, obtain: &mut Obtain<E>) -> Result<(), E> {
        if self.bot.lacks_model() {
            let model = Training::default().model(self.position.rules(), obtain)?;
            self.bot = self.bot.clone().with_model(&model);
        }
        Ok(())
    }

    /// Lets the bot choose its move, which may take a second of CPU time.
    pub fn choose(&self) -> Result<String, Panic> {
        let Self { id, position, bot, seed } = self;
        let plain = bot.lacks_model().then(|| position.rules().bot(WHILE_TRAINING).ok()).flatten();
        let bot = plain.as_ref().unwrap_or(bot);
        let decision = catch_panic(|| position.decide_for(id.seat, bot, *seed, None))?;
        Ok(decision.map_err(|error| Panic::Bug(error.to_string()))?.best)
    }

    /// Lets the bot choose its move, and makes it.
    pub fn run(&self) -> Result<ComputedMove, Panic> {
        let job = MoveJob { id: self.id, position: self.position.clone(), text: self.choose()? };
        job.make().map_err(|error| match error {
            MoveError::Failed(message) => Panic::Reported(message),
            error => Panic::Bug(error.to_string()),
        })
    }
}

/// A person's move that has yet to be worked out. See [`crate::Table::costly_move`].
pub struct MoveJob {
    pub(crate) id: PositionId,
    pub(crate) position: Match,
    pub(crate) text: String,
}

/// A legal move with the position that it leads to.
#[derive(Clone)]
pub struct ComputedMove {
    pub(crate) id: PositionId,
    pub(crate) text: String,
    pub(crate) after: Match,
    pub(crate) played: Played,
}

impl MoveJob {
    /// Makes the move on a copy of the match. Gives nothing if it is not legal.
    pub fn run(self) -> Option<ComputedMove> {
        self.make().ok()
    }

    pub(crate) fn make(self) -> Result<ComputedMove, MoveError> {
        let Self { id, position: mut after, text } = self;
        let played = after.play_for(id.seat, &text)?;
        Ok(ComputedMove { id, text, after, played })
    }
}
