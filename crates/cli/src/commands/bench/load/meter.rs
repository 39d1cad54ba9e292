//! The CPU time and memory of the servers, as Linux's `/proc` tells them.

use std::collections::HashMap;
use std::fs;
use std::time::Duration;

use anyhow::Context;
use nix::unistd::{SysconfVar, sysconf};

/// Reads all processes that this one has started, and theirs in turn.
pub struct Meter {
    /// Those of them that are Parlour's. The others are Postgres's and Redis's.
    pub parlour: Vec<u32>,
}

#[derive(Clone, Copy, Debug)]
pub struct Cpu {
    pub total: Duration,
    pub parlour: Duration,
}

#[derive(Debug, PartialEq)]
struct Stat {
    parent: u32,
    own_ticks: u32,
    /// Those of the children that have ended.
    reaped_ticks: u32,
}

impl Meter {
    pub fn cpu(&self) -> anyhow::Result<Cpu> {
        let per_second = sysconf(SysconfVar::CLK_TCK)?.context("the clock's tick is unknown")?;
        let tick = Duration::from_secs(1) / u32::try_from(per_second)?;
        let processes = processes()?;
        let (mut total, mut parlour) = (0, 0);
        let mut parents = vec![std::process::id()];
        while let Some(parent) = parents.pop() {
            for (id, stat) in processes.iter().filter(|(_, stat)| stat.parent == parent) {
                total += stat.own_ticks + stat.reaped_ticks;
                parlour += if self.parlour.contains(id) { stat.own_ticks } else { 0 };
                parents.push(*id);
            }
        }
        Ok(Cpu { total: tick * total, parlour: tick * parlour })
    }

    /// The resident memory of Parlour's processes.
    pub fn rss_kib(&self) -> anyhow::Result<f64> {
        let of = |id: &u32| {
            let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
            let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
            line.split_whitespace().next()?.parse::<f64>().ok()
        };
        self.parlour.iter().map(of).sum::<Option<f64>>().context("a server has ended")
    }
}

fn processes() -> anyhow::Result<HashMap<u32, Stat>> {
    let entries = fs::read_dir("/proc").context("can't read /proc; this benchmark needs Linux")?;
    // A process may end between the listing and the reading.
    let read = |entry: fs::DirEntry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        Some((id, Stat::parse(&fs::read_to_string(entry.path().join("stat")).ok()?)?))
    };
    Ok(entries.flatten().filter_map(read).collect())
}

impl Stat {
    fn parse(line: &str) -> Option<Self> {
        let (_, from_the_third) = line.rsplit_once(") ")?;
        let field = |number: usize| from_the_third.split(' ').nth(number - 3)?.parse::<u32>().ok();
        Some(Self {
            parent: field(4)?,
            own_ticks: field(14)? + field(15)?,
            reaped_ticks: field(16)? + field(17)?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_with_brackets_does_not_shift_the_fields() {
        let line = "9 (a) b) S 7 9 9 0 -1 4194304 80 0 0 0 100 20 3 4 20 0 1 0 55";
        assert_eq!(Stat::parse(line), Some(Stat { parent: 7, own_ticks: 120, reaped_ticks: 7 }));
    }
}
