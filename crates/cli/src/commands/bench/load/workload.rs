//! The phases of one run. They are those of `bench/servers/measure-rooms.js`.

use std::net::SocketAddr;
use std::time::Duration;

use futures_util::stream::{self, FuturesUnordered};
use futures_util::{StreamExt, TryStreamExt};
use parlour_engine::Pcg32;
use tokio::time::{Instant, sleep, sleep_until};

use super::figures::{Figures, Phase};
use super::meter::{Cpu, Meter};
use super::room::BenchRoom;

const OPENED_AT_ONCE: usize = 20;
const WARM_MOVES: u32 = 10;
const PACED_MOVES: u32 = 8;
const FLAT_OUT_MOVES: u32 = 20;

/// The servers count as idle once they use under a tenth of a core for this long.
const IDLE_WINDOW: Duration = Duration::from_millis(200);
const MAX_IDLE_WINDOWS: u32 = 100;

pub struct Workload {
    pub game: &'static str,
    pub rooms: u32,
    pub period: Duration,
}

impl Workload {
    pub async fn run(&self, gateway: SocketAddr, meter: &Meter) -> anyhow::Result<Figures> {
        sleep(self.period / 2).await;
        let rss_empty = meter.rss_kib()?;
        let open = |room: u32| BenchRoom::open(gateway, self.game, room.into());
        let opening = stream::iter(0..self.rooms).map(open).buffer_unordered(OPENED_AT_ONCE);
        let rooms: &mut Vec<BenchRoom> = &mut opening.try_collect().await?;

        phase(rooms, WARM_MOVES, self.period / 4, meter).await?;
        let paced = phase(rooms, PACED_MOVES, self.period, meter).await?;
        let rss_playing = meter.rss_kib()?;
        let (idle_for, before) = (self.period * 3 / 2, meter.cpu()?.total);
        sleep(idle_for).await;
        let idle = meter.cpu()?.total.saturating_sub(before);
        Ok(Figures {
            paced,
            flat_out: phase(rooms, FLAT_OUT_MOVES, Duration::ZERO, meter).await?,
            idle_cpu_ms_per_s: 1e3 * idle.div_duration_f64(idle_for),
            rss_empty_mib: rss_empty / 1024.0,
            rss_kib_per_player: (rss_playing - rss_empty) / f64::from(2 * self.rooms),
        })
    }
}

/// Every room makes `moves` moves, one in each `period`, at a random offset of its own.
async fn phase(
    rooms: &mut [BenchRoom],
    moves: u32,
    period: Duration,
    meter: &Meter,
) -> anyhow::Result<Phase> {
    let ended = |rooms: &[BenchRoom]| rooms.iter().map(|room| room.matches_ended).sum::<u32>();
    let (ended_before, before, began) = (ended(rooms), meter.cpu()?, Instant::now());
    let mut rng = Pcg32::seeded(moves.into());
    let playing = rooms.iter_mut().map(|room| {
        let first = began + period * rng.below(1_000_000) / 1_000_000;
        play(room, (0..moves).map(move |number| first + period * number))
    });
    let mut round_trips = playing.collect::<FuturesUnordered<_>>().try_concat().await?;
    let took = began.elapsed();
    let after = cpu_once_idle(meter).await?;

    round_trips.sort_unstable();
    let count = round_trips.len();
    let percentile = |percent: usize| round_trips[count * percent / 100].as_secs_f64() * 1e3;
    let per_move = |cpu: Duration| cpu.as_secs_f64() * 1e6 / count as f64;
    let total = after.total.saturating_sub(before.total);
    Ok(Phase {
        moves_per_s: count as f64 / took.as_secs_f64(),
        matches_ended: (ended(rooms) - ended_before).into(),
        cpu_us_per_move: per_move(total),
        storage_cpu_us_per_move: per_move(total.saturating_sub(after.parlour - before.parlour)),
        rtt_p50_ms: percentile(50),
        rtt_p99_ms: percentile(99),
    })
}

async fn play(
    room: &mut BenchRoom,
    times: impl Iterator<Item = Instant>,
) -> anyhow::Result<Vec<Duration>> {
    let mut round_trips = Vec::new();
    for due in times {
        if Instant::now() < due {
            sleep_until(due).await;
        }
        round_trips.push(room.play().await?);
    }
    Ok(round_trips)
}

/// Matches are counted for the statistics after they have ended, and that is part of their cost.
async fn cpu_once_idle(meter: &Meter) -> anyhow::Result<Cpu> {
    let mut latest = meter.cpu()?;
    for _ in 0..MAX_IDLE_WINDOWS {
        sleep(IDLE_WINDOW).await;
        let earlier = std::mem::replace(&mut latest, meter.cpu()?);
        if latest.total.saturating_sub(earlier.total) < IDLE_WINDOW / 10 {
            break;
        }
    }
    Ok(latest)
}
