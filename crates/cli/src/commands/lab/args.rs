//! The arguments that the lab's commands with bots of one's choice share.

use std::path::{Path, PathBuf};

use clap::Args;
use parlour_catalog::{Catalog, Listing};
use parlour_lab::{Experiment, Kind, Report, Spec};

use super::outputs::OutputArgs;
use crate::{args::GameArgs, failure::Failure, models::ModelArgs};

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
    #[command(flatten)]
    pub(super) outputs: OutputArgs,
    /// Write each match to this file as a line of JSON, for `parlour analyze --record`
    #[arg(long, value_name = "FILE")]
    games_out: Option<PathBuf>,
}

impl LabArgs {
    pub(super) fn spec(&self, catalog: &Catalog, kind: Kind) -> Result<Spec, Failure> {
        let fewest = *self.game(catalog)?.info().seats.start();
        let seats = if kind == Kind::League { 2 } else { self.bots.len() };
        Ok(Spec {
            bots: self.bots.clone(),
            games: self.games,
            players: Some(self.game.rules_for(catalog, seats.max(fewest))?.seats()),
            training: self.training,
            model: self.model.read()?,
            ..self.game.spec(catalog, kind)?
        })
    }

    pub(super) fn game(&self, catalog: &Catalog) -> Result<&Listing, Failure> {
        Ok(&self.game.named(catalog)?.listing)
    }

    /// Does the work, after checking the files to write and any `other` flag's.
    pub(super) fn run(
        &self,
        experiment: &Experiment,
        other: (&str, Option<&Path>),
    ) -> Result<Report, Failure> {
        self.outputs.run(experiment, self.games_out.as_deref(), other)
    }
}
