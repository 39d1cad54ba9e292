//! The lab's commands.

mod args;
#[cfg(test)]
#[path = "../../../../lab/tests/lab/draft.rs"]
mod draft;
pub(super) mod files;
pub(super) mod record;
pub(super) mod runner;

use clap::{ArgGroup, Args, Subcommand};
use parlour_catalog::Catalog;
use parlour_lab::{Kind, Plan, Spec, TuneSpec, Tuning};

use self::args::LabArgs;
use crate::failure::Failure;

const SIMULATE_EXAMPLES: &str = "\
Examples:
  parlour simulate --game connectfour --bots random random --games 20000
  parlour simulate --game klejnoty --bots greedy greedy greedy --games 6000 --html report.html";

const LEAGUE_EXAMPLES: &str = "\
Examples:
  parlour league --game lawine --bots random greedy negamax:2 mcts:100 --games 200";

const COMPARE_EXAMPLES: &str = "\
Examples:
  parlour compare --game klejnoty --bots greedy greedy --games 4000 --variant card77.points=4
  parlour compare --game lawine --bots easy easy --games 1000 --variant size=8 --base size=6";

const TUNE_EXAMPLES: &str = "\
Examples:
  parlour tune --game klejnoty --bots greedy greedy --games 1000 --range win=9..16 --aim length=50
  parlour tune --game lawine --bots easy easy --games 1000 --range 'size=4|6|8' --aim seats";

#[derive(Subcommand)]
pub(crate) enum Lab {
    /// Let bots play many matches, and report on seats, bots, length and items
    #[command(after_help = SIMULATE_EXAMPLES)]
    Simulate(LabArgs),
    /// Rate bots by letting every pair play --games matches
    #[command(after_help = LEAGUE_EXAMPLES)]
    League(LabArgs),
    /// Play the same deals under two sets of rules, and report --variant minus --base
    #[command(after_help = COMPARE_EXAMPLES)]
    Compare(Compare),
    /// Search variants for one that meets an aim, starting from --variant
    #[command(after_help = TUNE_EXAMPLES)]
    Tune(Tune),
}

#[derive(Args)]
#[command(group(ArgGroup::new("change").args(["variant", "base"]).required(true).multiple(true)))]
pub(crate) struct Compare {
    #[command(flatten)]
    lab: LabArgs,
    /// The variant to subtract [default: the standard rules]
    #[arg(long, value_name = "TEXT")]
    base: Option<String>,
    /// Share only the deals, and let the bots draw other chance on each side
    #[arg(long)]
    independent_bots: bool,
}

#[derive(Args)]
pub(crate) struct Tune {
    #[command(flatten)]
    lab: LabArgs,
    /// The values to try for a key: KEY=LOW..HIGH or KEY=A|B|C
    #[arg(long = "range", value_name = "RANGE", num_args = 1.., required = true)]
    ranges: Vec<String>,
    /// `seats` for equal seats, `length=MOVES`, or `item=ID` to have it taken as often as its group
    #[arg(long, value_name = "AIM")]
    aim: String,
}

impl Lab {
    pub fn run(self, catalog: &Catalog) -> Result<(), Failure> {
        match self {
            Self::Simulate(lab) => experiment(catalog, &lab, lab.spec(catalog, Kind::Tournament)?),
            Self::League(lab) => experiment(catalog, &lab, lab.spec(catalog, Kind::League)?),
            Self::Compare(Compare { lab, base, independent_bots }) => {
                let base = base.unwrap_or_default();
                let spec = Spec { base, independent_bots, ..lab.spec(catalog, Kind::Compare)? };
                experiment(catalog, &lab, spec)
            }
            Self::Tune(Tune { lab, ranges, aim }) => {
                let start = lab.spec(catalog, Kind::Tournament)?;
                let tuning = Tuning::new(catalog, TuneSpec { start, ranges, aim })?;
                lab.run(tuning.matches(), |runner| {
                    tuning.run(|plan, range| runner.run(plan, range))
                })
            }
        }
    }
}

fn experiment(catalog: &Catalog, lab: &LabArgs, spec: Spec) -> Result<(), Failure> {
    let plan = Plan::new(catalog, spec)?;
    lab.run(plan.matches(), |runner| Ok(plan.finish(runner.run(&plan, 0..plan.total())?)?))
}
