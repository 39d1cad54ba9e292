//! Seats, roles, bots, length and points.

use parlour_lab::{
    Distribution, RoleRow, ScoreRow, Summary, Team,
    words::{count, matches, percent, range},
};

use super::items;
use crate::document::{
    Block, DataTable, Estimate, ForestPlot, Histogram, NumberFormat, Section, Tone, row, starred,
};

pub(super) fn sections(summary: &Summary) -> Vec<Section> {
    let Some(length) = &summary.length else { return Vec::new() };
    let seats = format!(
        "Of {} that finished, {} had no sole winner. A win is a sole win, and the score gives tied \
         players equal shares. A star marks a score that differs from the fair {}.",
        matches(summary.finished),
        count(summary.draws),
        percent(summary.fair_share)
    );
    let has_teams = summary.fair_share > 1.0 / summary.seats.len() as f64;
    let seats = if has_teams { seats + " A team counts as one player." } else { seats };
    let bots = "Each bot had each seat equally often.";
    let mut sections = match summary.team {
        Some(team) => vec![wins(team, summary.finished)],
        None => vec![
            Section::new("Seats", seats, standings("seat", &summary.seats, summary.fair_share)),
            Section::new("Bots", bots, standings("bot", &summary.bots, summary.fair_share)),
        ],
    };
    sections.extend(roles(&summary.roles));
    sections.push(spread(summary, length));
    sections.extend(items::section(summary, true));
    sections
}

fn wins(Team { wins, win_rate, interval }: Team, finished: u64) -> Section {
    let cells = [count(finished), count(wins), percent(win_rate), range(interval, percent)];
    let columns = ["matches", "wins", "win rate", "95% interval"];
    let table = DataTable::new(&columns, [row(Tone::Plain, cells)]);
    Section::new(
        "Wins",
        "There are no rivals: all win or lose together.",
        vec![Block::Table(table)],
    )
}

fn roles(roles: &[RoleRow]) -> Option<Section> {
    let reference = roles.first()?.fair_share;
    let score = |role: &RoleRow| starred(percent(role.mean_score), role.significant);
    let estimate = |role: &RoleRow| Estimate {
        label: role.name.clone(),
        text: score(role),
        value: role.mean_score,
        interval: role.score_interval,
        tone: Tone::of_change(role.mean_score - reference, role.significant),
    };
    let line = |role: &RoleRow| {
        let interval = range(role.score_interval, percent);
        row(Tone::Plain, [role.name.clone(), count(role.matches), score(role), interval])
    };
    let lead = format!(
        "Roles moved round the table apart from the bots. A star marks a score that differs from \
         the fair {}.",
        percent(reference)
    );
    let columns = ["role", "matches", "score", "95% interval"];
    let table = Block::Table(DataTable::new(&columns, roles.iter().map(line)));
    Some(Section::new("Roles", lead, vec![plot(reference, roles.iter().map(estimate)), table]))
}

fn plot(fair_share: f64, estimates: impl Iterator<Item = Estimate>) -> Block {
    Block::ForestPlot(ForestPlot {
        title: "Mean score with its 95% interval; the line is the fair share".to_owned(),
        reference: fair_share,
        format: NumberFormat::Percent,
        estimates: estimates.collect(),
    })
}

fn standings(noun: &str, standings: &[ScoreRow], fair_share: f64) -> Vec<Block> {
    let score = |one: &ScoreRow| starred(percent(one.mean_score), one.significant);
    let estimate = |one: &ScoreRow| Estimate {
        label: one.name.clone(),
        text: score(one),
        value: one.mean_score,
        interval: one.score_interval,
        tone: Tone::of_change(one.mean_score - fair_share, one.significant),
    };
    let line = |one: &ScoreRow| {
        let (rate, interval) = (percent(one.win_rate), range(one.interval, percent));
        row(Tone::Plain, [one.name.clone(), count(one.wins), rate, interval, score(one)])
    };
    let columns = [noun, "wins", "win rate", "95% interval", "score"];
    vec![
        plot(fair_share, standings.iter().map(estimate)),
        Block::Table(DataTable::new(&columns, standings.iter().map(line))),
    ]
}

pub(super) fn spread(summary: &Summary, length: &Distribution) -> Section {
    let points = summary.points.as_ref();
    let all = [
        ("moves", Some(length)),
        ("final points", points.map(|points| &points.all)),
        ("winner's points", points.and_then(|points| points.winner.as_ref())),
        ("winning margin", points.and_then(|points| points.margin.as_ref())),
    ];
    let known = || all.into_iter().filter_map(|(name, figures)| Some((name.to_owned(), figures?)));
    let lines = known().map(|(name, Distribution { mean, median, p90, min, max, .. })| {
        let range = format!("{min} to {max}");
        row(Tone::Plain, [name, format!("{mean:.1}"), median.to_string(), p90.to_string(), range])
    });
    let charts = known().map(|(title, of)| Histogram { title, bins: of.histogram.clone() });
    Section::new(
        if points.is_some() { "Length and points" } else { "Length" },
        "Nine in ten values are no greater than the 90th percentile.",
        vec![
            Block::Histograms(charts.collect()),
            Block::Table(DataTable::new(&["of", "mean", "median", "90th", "range"], lines)),
        ],
    )
}
