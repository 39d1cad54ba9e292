//! The arguments that the lab's commands share, and the course that they all take.

use std::path::PathBuf;

use clap::{Args, value_parser};
use parlour_catalog::Catalog;
use parlour_lab::{Kind, Report, Spec};

use super::{
    files::{self, GamesFile},
    runner::Runner,
};
use crate::{args::GameArgs, failure::Failure, models::ModelArgs, output};

#[derive(Args)]
pub(crate) struct LabArgs {
    #[command(flatten)]
    game: GameArgs,
    /// The participants, such as `random`, `greedy` or `mcts:200`: one a seat, except in a league
    #[arg(long, value_name = "SPEC", num_args = 1.., required = true)]
    bots: Vec<String>,
    /// The number of matches, a multiple of the number of players
    #[arg(long, value_name = "N")]
    games: u64,
    #[command(flatten)]
    model: ModelArgs,
    /// The matches of a learned bot's training [default: as many as take about a minute of one core]
    #[arg(long, value_name = "N")]
    training: Option<u64>,
    /// How many matches to play at once; the report is the same [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Print the report as JSON instead of text
    #[arg(long)]
    json: bool,
    /// Write the report to this file as JSON
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Write the report to this file as one self-contained page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Write each match to this file as a line of JSON, for `parlour analyze --record`
    #[arg(long, value_name = "FILE")]
    games_out: Option<PathBuf>,
}

impl LabArgs {
    pub(super) fn spec(&self, catalog: &Catalog, kind: Kind) -> Result<Spec, Failure> {
        let named = self.game.named(catalog)?;
        let fewest = *named.listing.info().seats.start();
        let seats = if kind == Kind::League { 2 } else { self.bots.len().max(fewest) };
        let rules = self.game.rules_for(catalog, seats)?;
        Ok(Spec {
            folder: named.folder.clone(),
            players: Some(rules.seats()),
            seed: self.game.seed,
            variant: rules.variant().to_owned(),
            training: self.training,
            model: self.model.read()?,
            ..Spec::new(rules.info().id, kind, &self.bots, self.games)
        })
    }

    /// Checks the output files, lets `work` play its `matches`, and hands out the report.
    pub(super) fn run(
        &self,
        matches: u64,
        work: impl FnOnce(&mut Runner) -> anyhow::Result<Report>,
    ) -> Result<(), Failure> {
        files::check([
            ("--out", self.out.as_deref()),
            ("--html", self.html.as_deref()),
            ("--games-out", self.games_out.as_deref()),
        ])?;
        let games_file = self.games_out.as_deref().map(GamesFile::create).transpose()?;
        let report = work(&mut Runner::new(self.threads, matches, games_file)?)?;
        self.deliver(&report)
    }

    /// Tries every output even when one fails, so that a long run is not lost.
    fn deliver(&self, report: &Report) -> Result<(), Failure> {
        let json = self.out.as_ref().map(|path| files::write(path, report.to_json()));
        let html = self.html.as_ref().map(|path| files::write(path, parlour_report::html(report)));
        let printed =
            output::print(if self.json { report.to_json() } else { parlour_report::text(report) });
        json.into_iter().chain(html).collect::<anyhow::Result<()>>()?;
        printed
    }
}
