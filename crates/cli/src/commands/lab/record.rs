//! Reading a line of `--games-out` back, for `analyze`.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, bail, ensure};
use clap::{Args, value_parser};
use encoding_rs_io::DecodeReaderBytesBuilder;
use parlour_catalog::{Catalog, Listing, Match};
use parlour_lab::Record;

use crate::{failure::Failure, named_game::NamedGame, output};

/// In bytes: far more than any game's move limit can fill.
const LONGEST_LINE: u64 = 1 << 24;

/// A position in a match that the lab wrote down.
#[derive(Args)]
#[group(conflicts_with_all = ["game", "players", "variant", "seed", "roles", "moves"])]
pub(crate) struct RecordArgs {
    /// Instead of --game, replay a match from a file of --games-out; `-` is standard input
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// The record's line, counting from 1 [default: 1]
    #[arg(long, value_name = "N", requires = "record", value_parser = value_parser!(u64).range(1..))]
    line: Option<u64>,
    /// Stop after this many of the record's moves [default: all]
    #[arg(long, value_name = "N", requires = "record")]
    at: Option<usize>,
}

impl RecordArgs {
    /// The match after the moves, and its seed.
    pub fn reach(&self, catalog: &Catalog) -> Result<(Match, u64), Failure> {
        let path = self.record.as_deref().ok_or(Failure::usage("give --game or --record"))?;
        let line = self.line.unwrap_or(1);
        let place = format!("{}, line {line}", path.display());
        let unusable = |cause: anyhow::Error| Failure::Usage(format!("{place}: {cause:#}"));
        let record = read(path, line).map_err(unusable)?;
        let game = game_of(catalog, &record).map_err(|failure| match failure {
            Failure::Usage(cause) => Failure::Usage(format!("{place}: {cause}")),
            other => other,
        })?;
        Ok((replay(&game, &record, self.at).map_err(unusable)?, record.seed))
    }
}

fn read(path: &Path, line: u64) -> anyhow::Result<Record> {
    let bytes: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(path)?),
    };
    let text = DecodeReaderBytesBuilder::new().strip_bom(true).build(bytes);
    let mut input = BufReader::new(text);
    let mut text = String::new();
    for lines_read in 0..line {
        text.clear();
        match input.by_ref().take(LONGEST_LINE).read_line(&mut text)? as u64 {
            0 => bail!("the file ends after {lines_read} lines"),
            LONGEST_LINE => bail!("a line is too long to be a record"),
            _ => {}
        }
    }
    serde_json::from_str(&text).context("not a record of --games-out")
}

/// A script game is read from its folder again, as it is now.
fn game_of(catalog: &Catalog, record: &Record) -> Result<Listing, Failure> {
    let listing = match &record.folder {
        Some(folder) => NamedGame::read(catalog, folder)?.listing,
        None => catalog.game(&record.game)?,
    };
    if record.rules_version.is_some_and(|version| version != listing.info().rules_version) {
        let game = record.folder.as_ref().unwrap_or(&record.game);
        output::warn(format!("{game} has changed since this match was played"));
    }
    Ok(listing)
}

fn replay(game: &Listing, record: &Record, at: Option<usize>) -> anyhow::Result<Match> {
    let length = record.moves.len();
    let at = at.unwrap_or(length);
    ensure!(at <= length, "the match has {length} moves, not {at}");
    let rules = game.rules(record.players, &record.variant)?;
    let mut game = rules.with_roles(&record.roles)?.start(record.seed);
    for (number, text) in (1..).zip(&record.moves[..at]) {
        game.play(text).with_context(|| format!("move {number}"))?;
    }
    Ok(game)
}
