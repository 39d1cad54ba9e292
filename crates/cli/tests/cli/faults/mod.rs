//! The fault test of docs/internals/cluster.md: 200 tables play on while real processes are killed,
//! frozen, cut off and replaced, and afterwards the journal must hold just what players remember.

mod cluster;
mod crowd;
mod history;
mod player;
mod proxy;
mod report;
mod socket;

use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use nix::sys::signal::Signal;
use parlour_engine::Pcg32;
use parlour_platform::Service;
use tokio::time::sleep;

use self::cluster::Cluster;
use self::crowd::Crowd;
use self::report::Report;

/// Longer than a lease.
const LONG_OUTAGE: Duration = Duration::from_secs(6);
/// A fault strikes up to this long after some tables were told to move.
const AIM_MILLIS: u32 = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fault {
    /// What a round takes by itself.
    None,
    KillRooms,
    KillGateway,
    StopRooms,
    StopGateway,
    StopOther,
    FreezeOwner,
    CutEverySocket,
    RestartRedis,
    RestartPostgres,
    LongPostgresOutage,
}

#[tokio::test(flavor = "multi_thread")]
async fn no_fault_loses_a_move() {
    run(1, 1).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "takes some minutes; `make faults` runs it"]
async fn no_fault_of_a_hundred_loses_a_move() {
    let seed = std::env::var("SEED").map_or(1, |seed| seed.parse().expect("SEED is a number"));
    run(seed, 100).await;
}

/// Goes through every kind of fault, again and again until there have been `faults`.
async fn run(seed: u64, faults: usize) {
    // They outlast the test, for whoever has to find out why it failed.
    let logs = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("faults-{faults}"));
    println!("the processes' logs are in {}", logs.display());
    let cluster = Cluster::start(logs).await;
    let crowd = Crowd::seat(&cluster.addresses_of(Service::Gateway), seed).await;
    let mut trial = Trial { cluster, crowd, dice: Pcg32::new(seed, 0), report: Report::default() };
    trial.crowd.play_round().await;
    while trial.report.faults() < faults {
        trial.every_fault().await;
        trial.crowd.refresh_tokens().await;
    }

    let Trial { cluster, mut crowd, report, .. } = trial;
    crowd.finish_every_match().await;
    let (matches, moves) = crowd.audit(&mut cluster.database().await).await;
    let faults = report.faults();
    let summary = format!("seed {seed}: {faults} faults, {matches} matches, {moves} moves");
    // Past the harness, which would show it only on a failure.
    std::io::stderr().write_all(format!("\n{summary}\n{report}\n").as_bytes()).unwrap();
}

struct Trial {
    cluster: Cluster,
    crowd: Crowd,
    dice: Pcg32,
    report: Report,
}

impl Trial {
    async fn every_fault(&mut self) {
        use Fault::*;
        let mut faults = [
            None,
            KillRooms,
            KillGateway,
            FreezeOwner,
            CutEverySocket,
            RestartRedis,
            RestartPostgres,
            LongPostgresOutage,
        ];
        self.dice.shuffle(&mut faults);
        for fault in faults {
            let node = match fault {
                KillGateway => *pick(&mut self.dice, &self.cluster.replicas_of(Service::Gateway)),
                _ => self.cluster.busiest_owner().await,
            };
            self.inject(fault, node).await;
        }
        for node in 0..self.cluster.nodes.len() {
            let fault = match self.cluster.nodes[node].service {
                Service::Rooms => StopRooms,
                Service::Gateway => StopGateway,
                _ => StopOther,
            };
            self.inject(fault, node).await;
        }
    }

    /// A process that is struck comes back only once play has resumed without it.
    async fn inject(&mut self, fault: Fault, node: usize) {
        use Fault::*;
        let Self { cluster, crowd, dice, report } = self;
        crowd.stir();
        sleep(millis_below(dice, AIM_MILLIS)).await;
        let mut since = Instant::now();
        match fault {
            None => {}
            KillRooms | KillGateway => cluster.end(node, Signal::SIGKILL).await,
            StopRooms | StopGateway | StopOther => cluster.end(node, Signal::SIGTERM).await,
            FreezeOwner => cluster.signal(node, Signal::SIGSTOP),
            CutEverySocket => cluster.cut_every_socket(),
            RestartRedis => cluster.redis.restart().await,
            RestartPostgres | LongPostgresOutage => {
                cluster.stop_postgres().await;
                sleep(if fault == LongPostgresOutage { LONG_OUTAGE } else { Duration::ZERO }).await;
                cluster.start_postgres().await;
                since = Instant::now();
            }
        }
        crowd.play_round().await;
        report.note(fault, since.elapsed());
        println!("{fault:?}: resumed after {:.2?}", since.elapsed());

        match fault {
            KillRooms | KillGateway | StopRooms | StopGateway | StopOther => {
                cluster.start_node(node).await;
            }
            // Its rooms have moved, so its lease has run out.
            FreezeOwner => {
                cluster.signal(node, Signal::SIGCONT);
                crowd.play_round().await;
            }
            _ => {}
        }
    }
}

fn pick<'a, T>(dice: &mut Pcg32, choices: &'a [T]) -> &'a T {
    &choices[dice.below(choices.len() as u32) as usize]
}

fn millis_below(dice: &mut Pcg32, bound: u32) -> Duration {
    Duration::from_millis(dice.below(bound).into())
}
