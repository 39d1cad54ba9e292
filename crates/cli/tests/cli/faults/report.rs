//! How long play took to resume. These are measurements, and fail no test.

use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use super::Fault;

const AFTER_A_KILL: Duration = Duration::from_secs(10);
const AFTER_A_STOP: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Report(BTreeMap<Fault, Vec<Duration>>);

impl Report {
    pub fn note(&mut self, fault: Fault, resumed_after: Duration) {
        let times = self.0.entry(fault).or_default();
        times.push(resumed_after);
        times.sort();
    }

    pub fn faults(&self) -> usize {
        self.0
            .iter()
            .filter(|(fault, _)| **fault != Fault::None)
            .map(|(_, times)| times.len())
            .sum()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:<20} times  median  slowest  target", "fault")?;
        for (fault, times) in &self.0 {
            let (name, count) = (format!("{fault:?}"), times.len());
            let [median, slowest] = [count / 2, count - 1].map(|rank| times[rank].as_secs_f64());
            write!(f, "{name:<20} {count:>5} {median:>6.2}s {slowest:>7.2}s")?;
            let target = match fault {
                Fault::KillRooms | Fault::KillGateway => Some(AFTER_A_KILL),
                Fault::StopRooms | Fault::StopGateway | Fault::StopOther => Some(AFTER_A_STOP),
                _ => None,
            };
            if let Some(target) = target {
                let met = times.iter().filter(|&&time| time <= target).count();
                write!(f, "  {met} within {target:?}")?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
