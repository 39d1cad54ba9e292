//! What a room runs on in a browser: rows, the page's clock and its frames.

use std::cell::Cell;

use parlour_api::Refused;
use parlour_api::rooms::{LastMove, WatchRoomResponse};
use parlour_engine::Panic;
use parlour_rooms_core::{EncodedView, Runtime, StoreError};
use parlour_table::{BotJob, Clearance, ComputedMove, Lineup, MoveJob, PositionId, Time, Write};
use prost::Message;
use time::OffsetDateTime;

use super::{journal, results, rooms, runs};
use crate::environment::{Environment, datetime};

pub(super) type BotAnswer = (PositionId, Result<ComputedMove, Panic>);

pub(super) struct Watcher {
    pub(super) call_id: u32,
    /// Sent with the first view.
    pub(super) missed_moves: Cell<Vec<LastMove>>,
}

pub(super) struct WorkerRuntime<'a> {
    pub(super) env: &'a mut Environment,
    /// Waits for the next step, whose time comes after the thinking.
    pub(super) bot_answer: &'a mut Option<BotAnswer>,
}

impl Runtime for WorkerRuntime<'_> {
    type Watcher = Watcher;

    fn now(&self) -> Time {
        self.env.now
    }

    fn time_of_day(&self) -> OffsetDateTime {
        datetime(self.env.now_ms())
    }

    /// The worker of a tab that has given way stores and shows nothing more.
    fn owns_room(&self) -> bool {
        true
    }

    async fn store(&mut self, write: Write) -> Result<(), StoreError> {
        match write {
            Write::Room(write) => {
                match (&write.room.run, write.ended_match()) {
                    (Some(run), _) => runs::save(self.env, write.room.id, run),
                    (None, Some(id)) => results::count(self.env, id),
                    (None, None) => {}
                }
                journal::save_seat_names(self.env, &write.room);
                write.new_match.into_iter().for_each(|header| journal::open(self.env, header));
                rooms::save(self.env, write.room);
            }
            Write::Entries(entries) => {
                entries.into_iter().for_each(|entry| journal::append(self.env, entry));
            }
        }
        Ok(())
    }

    /// There is no other player to ask about.
    async fn check(&mut self, _: Lineup) -> Clearance {
        Clearance::Clear
    }

    fn start_bot(&mut self, job: BotJob) {
        *self.bot_answer = Some((job.id, job.run()));
    }

    async fn compute(&mut self, job: MoveJob) -> Result<Option<ComputedMove>, Refused> {
        Ok(job.run())
    }

    fn send(&mut self, watcher: &Watcher, view: EncodedView) -> bool {
        // Protobuf reads messages that follow each other as one.
        let missed = WatchRoomResponse { room: None, missed_moves: watcher.missed_moves.take() };
        let response = [&view.response[..], &missed.encode_to_vec()].concat();
        self.env.frames.stream_encoded(watcher.call_id, response, view.is_last);
        true
    }
}
