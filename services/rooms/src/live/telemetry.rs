//! The metrics of the rooms that this process runs.

use std::sync::{Arc, LazyLock};

use parlour_platform::telemetry::metrics::{Timer, gauge};

use super::Shared;

pub(super) static MOVES: LazyLock<Timer> = LazyLock::new(|| {
    Timer::new("parlour.move.duration", "Time from a move's place in the queue to its commit")
});

pub(super) fn measure(shared: &Arc<Shared>) {
    let reading = |read: fn(&Shared) -> usize| {
        let shared = Arc::downgrade(shared);
        move || shared.upgrade().map_or(0, |shared| read(&shared))
    };
    gauge("parlour.rooms.live", "Rooms that run here", reading(|shared| shared.queues().len()));
    gauge("parlour.rooms.queue.depth", "Calls that wait for their room", reading(waiting_calls));
}

fn waiting_calls(shared: &Shared) -> usize {
    shared.queues().values().map(|queue| queue.max_capacity() - queue.capacity()).sum()
}
