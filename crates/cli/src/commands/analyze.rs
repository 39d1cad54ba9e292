//! `parlour analyze`

use anyhow::Context;
use clap::Args;
use parlour_catalog::{BotSpec, Catalog, Match, Sight};
use parlour_engine::{MoveStats, Seat, derive_seed};
use serde::Serialize;
use serde_json::{Value, json};

use super::lab::record::RecordArgs;
use crate::{
    args::PositionArgs, failure::Failure, models::ModelArgs, output, stopwatch::WallClock,
};

const EXAMPLES: &str = "\
Examples:
  parlour analyze --game connectfour --moves \"4 4 3\" --bot mcts:250ms
  parlour analyze --game lawine --variant size=6 --moves \"a1 f6\" --seat 0
  parlour analyze --record matches.jsonl --line 7 --at 20 --bot hard";

/// Show a position as JSON, and what a bot would play in it
#[derive(Args)]
#[command(after_help = EXAMPLES)]
// Clap takes a position as given when its group is, and leaves a group empty that nests another.
#[command(mut_group("PositionArgs", |group| group.args(["game", "players", "variant", "seed", "roles", "moves"])))]
pub(crate) struct Analyze {
    #[command(flatten)]
    position: Option<PositionArgs>,
    #[command(flatten)]
    record: RecordArgs,
    /// Show this seat's view, counting from 0 [default: a spectator's]
    #[arg(long, value_name = "N")]
    seat: Option<Seat>,
    /// Ask this bot for the best move, such as `hard` or `mcts:5000`
    #[arg(long, value_name = "SPEC")]
    bot: Option<String>,
    #[command(flatten)]
    model: ModelArgs,
    /// Print JSON, as this command always does
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Analysis {
    to_move: Option<Seat>,
    to_act: Vec<Seat>,
    terminal: bool,
    scores: Option<Vec<f64>>,
    places: Option<Vec<u32>>,
    points: Option<Vec<i32>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    roles: Vec<String>,
    legal: Vec<String>,
    hash: String,
    view: Value,
    #[serde(flatten)]
    advice: Option<Advice>,
}

#[derive(Default, Serialize)]
struct Advice {
    best: Option<String>,
    stats: Vec<Value>,
}

impl Analyze {
    pub fn run(self, catalog: &Catalog) -> Result<(), Failure> {
        let (game, seed) = match &self.position {
            Some(position) => (position.reach(catalog)?, position.game.seed),
            None => self.record.reach(catalog)?,
        };
        let seats = game.rules().seats();
        if let Some(seat) = self.seat.filter(|&seat| seat >= seats) {
            let last = seats - 1;
            return Err(Failure::Usage(format!("there is no seat {seat}; seats are 0 to {last}")));
        }
        let bot = self.model.bots(game.rules(), self.bot.as_slice())?.pop();

        output::print_json(&Analysis {
            to_move: game.to_move(),
            to_act: game.to_act().into_iter().collect(),
            terminal: game.to_move().is_none(),
            scores: game.outcome().map(|outcome| outcome.scores(seats)),
            places: game.outcome().map(|outcome| outcome.places(seats)),
            points: game.points(),
            roles: Sight::new(self.seat, game.outcome().is_some()).roles(&game),
            legal: game.legal_moves(),
            hash: format!("{:016x}", game.hash()),
            view: serde_json::from_str(&game.view_json(self.seat)).context("unreadable view")?,
            advice: bot.map(|bot| advise(&game, &bot, seed)).transpose()?,
        })
    }
}

fn advise(game: &Match, bot: &BotSpec, match_seed: u64) -> anyhow::Result<Advice> {
    if game.to_move().is_none() {
        return Ok(Advice::default());
    }
    let seed = derive_seed(match_seed, game.position().into());
    let decision = game
        .decide(bot, seed, Some(&WallClock::start()))
        .with_context(|| format!("{bot} could not decide"))?;
    let row = |MoveStats { choice, visits, mean_score, proven }| json!({"move": choice, "visits": visits, "mean_score": mean_score, "proven": proven});
    Ok(Advice { best: Some(decision.best), stats: decision.stats.into_iter().map(row).collect() })
}
