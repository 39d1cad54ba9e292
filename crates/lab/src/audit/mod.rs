//! All that the lab can find out about a game, within a budget of work.
//!
//! For each number of seats, several styles of bot survey the game. Whatever looks wrong is then
//! measured again on fresh deals, and only that second measurement decides.

mod effort;
mod luck;
mod plans;
mod question;
mod results;
mod run;
mod skill;
mod so_far;
mod table;
mod verdicts;
mod wording;

use parlour_catalog::{Listing, Workload};

pub use self::effort::Effort;
use self::table::Table;
use crate::{
    AuditResults, Fact, Finding, Plan, Report, Results, Spec, SpecError, WrongTally,
    stage::Conductor,
};

/// The progress that one number of seats stands for.
const TABLE_PROGRESS: u64 = 1000;
/// A core plays about this many matches times iterations in a minute.
const WORK_A_MINUTE: u64 = 50_000;

#[derive(Clone, Debug)]
pub(crate) struct Audit {
    pub spec: Spec,
    tables: Vec<Table>,
}

impl Audit {
    pub fn new(game: &Listing, spec: Spec) -> Result<Self, SpecError> {
        let effort = spec.effort.unwrap_or_default();
        let seats = spec.players.map_or(game.info().seats.clone(), |seats| seats..=seats);
        let (playable, refusals): (Vec<_>, Vec<_>) =
            seats.map(|seats| game.rules(seats, &spec.variant)).partition(Result::is_ok);
        // A variant may rule some numbers of seats out, but not all.
        if let (true, Some(Err(refusal))) = (playable.is_empty(), refusals.into_iter().next()) {
            return Err(refusal.into());
        }
        let mut playable = Vec::from_iter(playable.into_iter().flatten());
        if effort == Effort::Quick && playable.len() > 2 {
            playable.drain(1..playable.len() - 1);
        }
        let (game, variant) = (game.info().id.to_owned(), playable[0].variant().to_owned());
        let spec = Spec { game, variant, effort: Some(effort), ..spec };
        let tables = playable.iter().map(|rules| Table::new(rules, &spec, effort));
        Ok(Self { tables: tables.collect::<Result<_, _>>()?, spec })
    }

    pub fn first_plan(&self) -> &Plan {
        self.tables[0].main_plan()
    }

    pub fn total(&self) -> u64 {
        TABLE_PROGRESS * self.tables.len() as u64
    }

    pub fn work(&self) -> u64 {
        self.tables.len() as u64 * self.effort().work() * WORK_A_MINUTE / Workload::MINUTE
    }

    pub fn report<E: From<WrongTally>>(&self, conductor: &mut Conductor<E>) -> Result<Report, E> {
        let (mut tables, mut suspects) = (Vec::new(), Vec::new());
        for table in &self.tables {
            let (results, found) = table.examine(conductor)?;
            tables.push(results);
            suspects.extend(found);
        }
        // Luck among rivals says more than luck alone.
        let measured = tables.iter().filter_map(|it| Some((it.players == 1, it.luck?.value)));
        let luck = measured.min_by_key(|&(is_alone, _)| is_alone).map(|(_, luck)| luck);
        let model = tables[0].model.clone();
        let results = Results::Audit(AuditResults { effort: self.effort(), luck, tables });
        let findings = verdicts::worst_first(suspects)
            .into_iter()
            .map(|it| Finding::from(Fact::Problem(it.into())));
        Ok(Report {
            findings: findings.collect(),
            ..Report::new(&self.spec, self.first_plan().rules(), results, model)
        })
    }

    fn effort(&self) -> Effort {
        self.spec.effort.unwrap_or_default()
    }
}
