//! Ratings, and who beats whom.

use parlour_lab::{
    League, Pair, Rating,
    words::{count, percent, range},
};

use super::or_nothing;
use crate::document::{
    Block, Cell, DataTable, Estimate, ForestPlot, NumberFormat, Section, Tone, row, starred,
};

pub(super) fn sections(league: &League) -> Vec<Section> {
    let ratings = "Bradley\u{2013}Terry ratings on the Elo scale. A lead of 100 means a mean score \
                   of 64%, and one of 400 a score of 91%.";
    let matrix = "The mean score of each row against each column. A star marks a pair in which one \
                  is significantly better, allowing for the number of pairs.";
    vec![
        Section::new("Ratings", ratings, ranking(&league.ratings)),
        Section::new("Who beats whom", matrix, vec![who_beats_whom(league), pairs(&league.pairs)]),
    ]
}

fn whole(elo: f64) -> String {
    format!("{elo:.0}")
}

fn ranking(ratings: &[Rating]) -> Vec<Block> {
    let estimate = |rating: &Rating| Estimate {
        label: rating.name.clone(),
        text: whole(rating.elo),
        value: rating.elo,
        interval: rating.interval,
        tone: Tone::Plain,
    };
    let line = |rating: &Rating| {
        row(Tone::Plain, [rating.name.clone(), whole(rating.elo), range(rating.interval, whole)])
    };
    vec![
        Block::ForestPlot(ForestPlot {
            title: "Rating with its 95% interval; the line is the league's mean".to_owned(),
            reference: ratings.iter().map(|rating| rating.elo).sum::<f64>() / ratings.len() as f64,
            format: NumberFormat::Number,
            estimates: ratings.iter().map(estimate).collect(),
        }),
        Block::Table(DataTable::new(&["bot", "Elo", "95% interval"], ratings.iter().map(line))),
    ]
}

fn who_beats_whom(league: &League) -> Block {
    let line = |(rank, (bot, scores)): (usize, (&Rating, &Vec<Option<f64>>))| {
        let cell = |(rival, &score): (&Rating, &Option<f64>)| {
            let decided =
                league.beats(&bot.name, &rival.name) || league.beats(&rival.name, &bot.name);
            Cell {
                text: starred(or_nothing(score, percent), decided),
                tone: Tone::of_change(score.unwrap_or_default() - 0.5, decided),
            }
        };
        let mut cells = row(Tone::Plain, [format!("{}. {}", rank + 1, bot.name)]);
        cells.extend(league.ratings.iter().zip(scores).map(cell));
        cells
    };
    let ranks = (1..=league.ratings.len()).map(|rank| format!("{rank}."));
    Block::Table(DataTable {
        columns: ["bot".to_owned()].into_iter().chain(ranks).collect(),
        rows: league.ratings.iter().zip(&league.matrix).enumerate().map(line).collect(),
    })
}

fn pairs(pairs: &[Pair]) -> Block {
    let line = |pair: &Pair| {
        let (names, score) = (format!("{} against {}", pair.a, pair.b), pair.score.to_string());
        let interval = range(pair.interval, percent);
        row(Tone::Plain, [names, count(pair.finished), count(pair.draws), score, interval])
    };
    let columns = ["pair", "finished", "draws", "first's score", "95% interval"];
    Block::Folded("Every pair".to_owned(), DataTable::new(&columns, pairs.iter().map(line)))
}
