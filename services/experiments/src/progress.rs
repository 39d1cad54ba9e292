//! What an experiment's shards add up to.

use anyhow::anyhow;
use parlour_engine::catch_panic;
use parlour_lab::{Failure, PeopleTally, Plan, Results, Tally};
use serde::{Deserialize, Serialize};

/// The sum of some of an experiment's work. Parts merge in any order.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub(crate) tally: Tally,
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
    pub(crate) read: usize,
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
        self.failure = failures.min_by_key(|failure| failure.index);
    }

    /// The reports on all of the work, or why there are none.
    pub(crate) fn conclude(self, plan: &Plan) -> anyhow::Result<Reports> {
        if let Some(failure) = self.failure {
            return Err(failure.into());
        }
        catch_panic(|| self.report(plan)).map_err(|panic| anyhow!("the game panicked: {panic}"))?
    }

    fn report(self, plan: &Plan) -> anyhow::Result<Reports> {
        let report = plan.finish(self.tally)?;
        let bots = match &report.results {
            Results::Tournament(summary) => Some(summary.as_ref()),
            _ => None,
        };
        let people =
            self.people.map(|people| serde_json::to_string(&people.report(plan.rules(), bots)));
        Ok(Reports { result: report.to_json(), people: people.transpose()? })
    }
}
