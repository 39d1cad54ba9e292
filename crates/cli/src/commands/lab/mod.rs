//! The lab's commands.

mod args;
#[cfg(test)]
#[path = "../../../../lab/tests/lab/draft.rs"]
mod draft;
pub(super) mod files;
mod outputs;
pub(super) mod record;
pub(super) mod runner;
mod sheets;

use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args, Subcommand};
use parlour_catalog::{Catalog, Listing};
use parlour_lab::{Effort, Experiment, Kind, Results, Spec};

use self::{args::LabArgs, outputs::OutputArgs};
use crate::{args::GameArgs, failure::Failure, named_game::NamedGame};

/// For a command that writes no file of its own.
const NO_FILE: (&str, Option<&Path>) = ("", None);

const AUDIT_EXAMPLES: &str = "\
Examples:
  parlour audit --game my-game --effort quick
  parlour audit --game klejnoty --players 2 --html audit.html";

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
  parlour compare --game lawine --bots easy easy --games 1000 --variant size=8 --base size=6
  parlour compare --game my-game --base-game my-game-old --bots easy easy --games 2000";

const TUNE_EXAMPLES: &str = "\
Examples:
  parlour tune --game klejnoty --bots greedy greedy --games 1000 --range win=9..16 --aim length=50
  parlour tune --game lawine --bots easy easy --games 1000 --range 'size=4|6|8' --aim seats
  parlour tune --game my-game --bots learned learned --games 2000 --aim items";

#[derive(Subcommand)]
pub(crate) enum Lab {
    /// Find what is wrong with a game: its seats, roles, items, strategies, luck and course
    #[command(after_help = AUDIT_EXAMPLES)]
    Audit(Audit),
    /// Let bots play many matches, and report on seats, bots, length and items
    #[command(after_help = SIMULATE_EXAMPLES)]
    Simulate(Plain),
    /// Rate bots by letting every pair play --games matches
    #[command(after_help = LEAGUE_EXAMPLES)]
    League(Plain),
    /// Play the same deals under two sets of rules, and report --variant minus --base
    #[command(after_help = COMPARE_EXAMPLES)]
    Compare(Compare),
    /// Search variants for one that meets an aim, starting from --variant
    #[command(after_help = TUNE_EXAMPLES)]
    Tune(Tune),
}

#[derive(Args)]
#[command(mut_arg("players", |it| it.help("Audit only this number of players [default: see --effort]")))]
pub(crate) struct Audit {
    #[command(flatten)]
    game: GameArgs,
    /// `quick` tries the fewest and the most players for a minute of one core each, `normal` every
    /// number for four minutes each, and `deep` for sixteen
    #[arg(long, value_name = "SIZE", default_value = "normal")]
    effort: Effort,
    #[command(flatten)]
    outputs: OutputArgs,
}

#[derive(Args)]
pub(crate) struct Plain {
    #[command(flatten)]
    lab: LabArgs,
    /// Stop before --games once it is sure who wins more, or that nobody does by 2 points
    #[arg(long)]
    until_sure: bool,
}

#[derive(Args)]
#[command(group(ArgGroup::new("change").args(["variant", "base", "base_game"]).required(true).multiple(true)))]
pub(crate) struct Compare {
    #[command(flatten)]
    plain: Plain,
    /// The variant to subtract [default: the standard rules]
    #[arg(long, value_name = "TEXT")]
    base: Option<String>,
    /// The folder of another version of the script game, to subtract [default: the same version]
    #[arg(long, value_name = "DIR")]
    base_game: Option<String>,
    /// Share only the deals, and let the bots draw other chance on each side
    #[arg(long)]
    independent_bots: bool,
}

#[derive(Args)]
pub(crate) struct Tune {
    #[command(flatten)]
    lab: LabArgs,
    /// The values to try for a key or a sheet's cell: KEY=LOW..HIGH or KEY=A|B|C
    #[arg(long = "range", value_name = "RANGE", num_args = 1..)]
    ranges: Vec<String>,
    /// `seats` for equal seats, `length=MOVES`, `wins=PERCENT` in a co-operative game, `item=ID` to have
    /// it taken as often as its group, or `items` to even out all costs or points, without a --range
    #[arg(long, value_name = "AIM")]
    aim: String,
    /// How near is near enough, in percentage points or moves [default: 2 for seats, 5 for a rate, and
    /// a twentieth of a length]
    #[arg(long, value_name = "N")]
    margin: Option<f64>,
    /// Where to write the sheet with the winner's changes [default: beside it, as NAME.tuned.csv]
    #[arg(long, value_name = "FILE")]
    sheet_out: Option<PathBuf>,
}

impl Lab {
    pub fn run(self, catalog: &Catalog) -> Result<(), Failure> {
        match self {
            Self::Audit(audit) => audit.run(catalog),
            Self::Simulate(plain) => {
                plain.run(catalog, plain.lab.spec(catalog, Kind::Tournament)?, None)
            }
            Self::League(plain) => plain.run(catalog, plain.lab.spec(catalog, Kind::League)?, None),
            Self::Compare(Compare { plain, base, base_game, independent_bots }) => {
                let (base, usual) =
                    (base.unwrap_or_default(), plain.lab.spec(catalog, Kind::Compare)?);
                // The two versions' folders may have one name, so the other gets a catalog of its own.
                let other = base_game
                    .as_ref()
                    .map(|folder| NamedGame::read(&Catalog::new(), folder))
                    .transpose()?;
                let spec = Spec { base, base_game, independent_bots, ..usual };
                plain.run(catalog, spec, other.map(|other| other.listing))
            }
            Self::Tune(tune) => tune.run(catalog),
        }
    }
}

impl Audit {
    fn run(self, catalog: &Catalog) -> Result<(), Failure> {
        let spec = Spec { effort: Some(self.effort), ..self.game.spec(catalog, Kind::Audit)? };
        let experiment = Experiment::of(&self.game.named(catalog)?.listing, None, spec)?;
        self.outputs.deliver(&self.outputs.run(&experiment, None, NO_FILE)?)
    }
}

impl Plain {
    fn run(&self, catalog: &Catalog, spec: Spec, base: Option<Listing>) -> Result<(), Failure> {
        let spec = Spec { until_sure: self.until_sure, ..spec };
        let experiment = Experiment::of(self.lab.game(catalog)?, base.as_ref(), spec)?;
        self.lab.outputs.deliver(&self.lab.run(&experiment, NO_FILE)?)
    }
}

impl Tune {
    fn run(self, catalog: &Catalog) -> Result<(), Failure> {
        let Self { lab, ranges, aim, margin, sheet_out } = self;
        let spec = Spec { ranges, aim, margin, ..lab.spec(catalog, Kind::Tune)? };
        if sheet_out.is_some() && spec.folder.is_none() {
            return Err(Failure::usage(
                "--sheet-out is only for a script game, since no other has a sheet",
            ));
        }
        let (game, folder) =
            (lab.game(catalog)?, PathBuf::from(spec.folder.clone().unwrap_or_default()));
        let report =
            lab.run(&Experiment::of(game, None, spec)?, ("--sheet-out", sheet_out.as_deref()))?;
        let Results::Tune(tuned) = &report.results else { unreachable!("it was a search") };
        let written = sheets::write_changed(game, &folder, &tuned.winner, sheet_out.as_deref());
        lab.outputs.deliver(&report)?;
        Ok(written?)
    }
}
