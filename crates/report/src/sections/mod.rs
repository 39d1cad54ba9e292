//! Which sections each kind of report has.

mod audit;
mod differences;
mod items;
mod league;
mod summary;
mod tuning;

use parlour_lab::{
    Fact, Finding, Report, Results,
    words::{count, matches, players, rules},
};

use crate::document::Document;

pub(crate) fn lay_out(report: &Report) -> Document {
    let played_by = rules(&report.variant);
    let (kind, rules, size, sections) = match &report.results {
        Results::Tournament(figures) => {
            ("tournament", played_by.to_owned(), matches(figures.games), summary::sections(figures))
        }
        Results::League(figures) => (
            "league",
            played_by.to_owned(),
            format!("{} a pair", matches(figures.games)),
            league::sections(figures),
        ),
        Results::Compare(figures) => (
            "comparison",
            differences::sides(figures, &report.variant).join(" against "),
            format!("{} deals", count(figures.games)),
            differences::sections(figures, &report.variant, "Differences"),
        ),
        Results::Tune(figures) => (
            "tuning",
            format!("starting from {played_by}"),
            format!("{} a finalist", matches(figures.games)),
            tuning::sections(figures),
        ),
        Results::Audit(figures) => return audit::document(report, figures),
    };
    let (players, seed) = (players(report.players), format!("seed {}", report.seed));
    let model =
        report.model.iter().map(|it| format!("model {} of {}", it.hash, matches(it.matches)));
    Document {
        title: format!("{}: {kind}", report.game_name),
        setting: [rules, players, size, seed].into_iter().chain(model).collect(),
        findings: report.findings.iter().map(finding).collect(),
        sections,
        command: report.command.clone(),
    }
}

fn finding(Finding { fact, text }: &Finding) -> (String, Option<String>) {
    (text.clone(), if let Fact::Problem(problem) = fact { problem.command.clone() } else { None })
}

/// What a table shows where there is no figure.
const NOTHING: &str = "\u{2013}";

fn or_nothing<T>(figure: Option<T>, write: impl FnOnce(T) -> String) -> String {
    figure.map_or_else(|| NOTHING.to_owned(), write)
}
