//! Running an experiment's stages on several threads.
//!
//! The work goes in waves of a few chunks for each thread. A wave's chunks are taken in the order
//! of their indices, which keeps `--games-out` in order and makes the first failure the lowest.
//! Only one wave is ever in memory.

use std::{
    ops::{ControlFlow, Range},
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use indicatif::ProgressBar;
use parlour_lab::{Failure, Record, Stage, StageTally};
use rayon::prelude::*;

use super::files::GamesFile;
use crate::threads::{Threads, progress_bar};

const CHUNKS_PER_THREAD: u64 = 64;
const MAX_CHUNK: u64 = 64;

pub(crate) struct Runner {
    threads: Threads,
    progress: ProgressBar,
    games_file: Option<GamesFile>,
}

/// What came of a stretch of the work.
struct Chunk {
    /// For `--games-out`: its matches, up to a failure if there was one.
    lines: Vec<u8>,
    tally: Result<StageTally, Failure>,
}

impl Runner {
    /// `total` is what the stages' progress counts up to.
    pub fn new(
        threads: Option<u16>,
        total: u64,
        games_file: Option<GamesFile>,
    ) -> anyhow::Result<Self> {
        Ok(Self { threads: Threads::new(threads)?, progress: progress_bar(total)?, games_file })
    }

    /// Does what [`Stage::prepare`] and [`Stage::run`] do, for all of its work.
    pub fn run(&mut self, stage: &Stage) -> anyhow::Result<StageTally> {
        stage.prepare(&mut |recipe| self.progress.suspend(|| self.threads.obtain(recipe)))?;
        let wave_length = self.threads.0.current_num_threads() as u64 * CHUNKS_PER_THREAD;
        let size = (stage.total() / wave_length).clamp(1, MAX_CHUNK);
        let (mut tally, done) = (StageTally::default(), AtomicU64::new(0));
        for wave in split(0..stage.total(), size * wave_length) {
            for chunk in self.play_wave(stage, split(wave, size).collect(), &done) {
                if let Some(file) = &mut self.games_file {
                    file.append(&chunk.lines)?;
                }
                tally.merge(&chunk.tally?);
            }
        }
        Ok(tally)
    }

    fn play_wave(&self, stage: &Stage, chunks: Vec<Range<u64>>, done: &AtomicU64) -> Vec<Chunk> {
        let lowest_failure = AtomicU64::new(u64::MAX);
        let play = |range| self.play_chunk(stage, range, done, &lowest_failure);
        self.threads.0.install(|| chunks.into_par_iter().with_max_len(1).map(play).collect())
    }

    /// Gives up once a lower match has failed, since nothing after that one will be read.
    fn play_chunk(
        &self,
        stage: &Stage,
        range: Range<u64>,
        done: &AtomicU64,
        lowest_failure: &AtomicU64,
    ) -> Chunk {
        let (mut lines, first) = (Vec::new(), range.start);
        let tally = stage.run_with(range, |records| {
            self.progress.set_position(stage.progress(done.fetch_add(1, Relaxed) + 1));
            if self.games_file.is_some() {
                records.iter().for_each(|record| write_line(&mut lines, record));
            }
            let is_moot = first > lowest_failure.load(Relaxed);
            if is_moot { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        if let Err(failure) = &tally {
            lowest_failure.fetch_min(failure.unit, Relaxed);
        }
        Chunk { lines, tally }
    }
}

fn split(range: Range<u64>, size: u64) -> impl Iterator<Item = Range<u64>> {
    let end = range.end;
    range.step_by(size as usize).map(move |start| start..end.min(start + size))
}

fn write_line(lines: &mut Vec<u8>, record: &Record) {
    serde_json::to_writer(&mut *lines, record).expect("a record is plain data");
    lines.push(b'\n');
}

#[cfg(test)]
mod tests {
    use parlour_catalog::Catalog;
    use parlour_lab::{Kind, Plan, Spec};

    use super::{super::draft::Draft, *};

    #[test]
    fn any_number_of_threads_names_the_lowest_failure_and_keeps_the_matches_before_it() {
        let spec = Spec::new("draft", Kind::Tournament, ["random", "random"], 600);
        let spec = Spec { variant: "crash=2".to_owned(), ..spec };
        let plan = Plan::new(&Catalog::new().with::<Draft>(), spec).unwrap();
        let lowest = plan.run(0..600).unwrap_err();
        assert!(lowest.index > 0);
        let file = tempfile::NamedTempFile::new().unwrap();
        for threads in [1, 2, 7] {
            let games_file = GamesFile::create(file.path()).unwrap();
            let mut runner = Runner::new(Some(threads), 600, Some(games_file)).unwrap();
            assert_eq!(
                runner.run(&Stage::of(plan.clone())).unwrap_err().downcast_ref(),
                Some(&lowest)
            );
            let written = std::fs::read_to_string(file.path()).unwrap();
            assert_eq!(written.lines().count() as u64, lowest.index);
        }
    }
}
