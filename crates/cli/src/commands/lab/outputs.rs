//! Running an experiment, and handing out its report.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use clap::{Args, value_parser};
use parlour_engine::text::unknown;
use parlour_lab::{Experiment, Report};
use parlour_report::Tables;

use super::{
    files::{self, GamesFile},
    runner::Runner,
};
use crate::{failure::Failure, output};

#[derive(Args)]
pub(crate) struct OutputArgs {
    /// How many matches to play at once; the report is the same [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Print the report as JSON instead of text
    #[arg(long)]
    json: bool,
    /// Write the report to this file: its tables if the name ends in .csv, and otherwise its JSON
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Write only this table to the CSV file, such as `items` or `findings`
    #[arg(long, value_name = "NAME", requires = "out")]
    table: Option<String>,
    /// Write the report to this file as one self-contained page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

impl OutputArgs {
    /// Checks the files to write, with `games_out` and any `other`, and does the experiment's work.
    pub(super) fn run(
        &self,
        experiment: &Experiment,
        games_out: Option<&Path>,
        other: (&str, Option<&Path>),
    ) -> Result<Report, Failure> {
        if self.table.is_some() && !self.wants_csv() {
            return Err(Failure::usage("--table needs an --out file whose name ends in .csv"));
        }
        files::check([
            ("--out", self.out.as_deref()),
            ("--html", self.html.as_deref()),
            ("--games-out", games_out),
            other,
        ])?;
        let games_file = games_out.map(GamesFile::create).transpose()?;
        let mut runner = Runner::new(self.threads, experiment.total(), games_file)?;
        Ok(experiment.conduct(&mut |stage| runner.run(stage))?)
    }

    /// Tries every output even when one fails, so that a long run is not lost.
    pub(super) fn deliver(&self, report: &Report) -> Result<(), Failure> {
        let out = self.out.as_ref().map(|path| self.write_out(path, report));
        let html =
            self.html.as_ref().map(|path| files::write(path, parlour_report::html(report) + "\n"));
        let printed =
            output::print(if self.json { report.to_json() } else { parlour_report::text(report) });
        out.into_iter().chain(html).collect::<anyhow::Result<()>>()?;
        printed
    }

    fn write_out(&self, path: &Path, report: &Report) -> anyhow::Result<()> {
        if !self.wants_csv() {
            return files::write(path, report.to_json() + "\n");
        }
        let tables = Tables::of(&report.to_json()).context("can't read the report's tables")?;
        let Some(name) = &self.table else { return files::write(path, tables.to_csv()) };
        let Some(csv) = tables.table_to_csv(name) else {
            files::write(path, tables.to_csv())?;
            return Err(anyhow!(
                "{}; {} has them all",
                unknown("table", name, &tables.names()),
                path.display()
            ));
        };
        files::write(path, csv)
    }

    fn wants_csv(&self) -> bool {
        self.out
            .as_deref()
            .and_then(Path::extension)
            .is_some_and(|it| it.eq_ignore_ascii_case("csv"))
    }
}
