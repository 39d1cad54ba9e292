//! What an experiment's shards add up to.

use anyhow::anyhow;
use parlour_engine::catch_panic;
use parlour_lab::{Experiment, Failure, Next, PeopleTally, Report, Results, StageTally};
use serde::{Deserialize, Serialize};

/// The sum of some of a stage's work, and of people's matches. Parts merge in any order.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub(crate) tally: StageTally,
    pub(crate) people: Option<PeopleTally>,
    /// In a part that leaves some of people's matches unread. It is stored with their shard.
    #[serde(skip)]
    pub(crate) cursor: Option<Cursor>,
    /// The lowest match that has failed.
    pub(crate) failure: Option<Failure>,
}

/// Where the reading of people's matches goes on.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Cursor {
    pub(crate) page_token: String,
    /// The stored matches that have been gone through, and how many there are.
    pub(crate) read: u64,
    pub(crate) total: u64,
}

/// A finished experiment's JSON.
pub(crate) struct Reports {
    pub(crate) result: String,
    pub(crate) people: Option<String>,
}

impl Progress {
    pub(crate) fn merge(&mut self, part: Self) {
        self.tally.merge(&part.tally);
        if let Some(people) = part.people {
            self.people.get_or_insert_default().merge(&people);
        }
        let failures = self.failure.take().into_iter().chain(part.failure);
        self.failure = failures.min_by_key(|failure| failure.unit);
    }

    /// The reports of an experiment whose work is all done.
    pub(crate) fn conclude(
        self,
        experiment: &Experiment,
        report: &Report,
    ) -> anyhow::Result<Reports> {
        let bots = match &report.results {
            Results::Tournament(summary) => Some(summary.as_ref()),
            _ => None,
        };
        let people = catch_panic(|| self.people.map(|it| it.report(experiment.rules(), bots)))
            .map_err(|panic| anyhow!("the game panicked: {panic}"))?;
        let people = people.as_ref().map(serde_json::to_string);
        Ok(Reports { result: report.to_json(), people: people.transpose()? })
    }
}

/// What follows the stages that gave these tallies, or why nothing does.
pub(crate) fn next(experiment: &Experiment, tallies: &[StageTally]) -> anyhow::Result<Next> {
    Ok(catch_panic(|| experiment.next(tallies))
        .map_err(|panic| anyhow!("the game panicked: {panic}"))??)
}
