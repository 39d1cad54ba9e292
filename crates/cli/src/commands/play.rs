//! `parlour play`

use anyhow::Context;
use clap::Args;
use parlour_catalog::{BotSpec, Catalog, Match, Played, Rules};
use parlour_engine::{catch_panic, derive_seed};
use parlour_journal::{Ending, Entry, Fence, Header, Journal, Mover, Occupant};
use parlour_platform::secret;
use sqlx::PgPool;
use uuid::Uuid;

use crate::args::GameArgs;
use crate::models::ModelArgs;
use crate::stopwatch::WallClock;
use crate::storage::StorageArgs;
use crate::transcript::Transcript;
use crate::{failure::Failure, runtime};

const EXAMPLES: &str = "\
Examples:
  parlour play --game lawine --bots hard easy --seed 7";

/// Let bots play a match into the journal
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Play {
    #[command(flatten)]
    game: GameArgs,
    /// One bot for each seat, such as `hard` or `mcts:1000`
    #[arg(long, value_name = "SPEC", num_args = 1.., required = true)]
    bots: Vec<String>,
    #[command(flatten)]
    model: ModelArgs,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    storage: StorageArgs,
}

impl Play {
    pub fn run(self, catalog: &Catalog) -> Result<(), Failure> {
        let rules = self.game.rules_for(catalog, self.bots.len())?;
        if self.bots.len() != rules.seats() {
            let (seats, bots) = (rules.seats(), self.bots.len());
            return Err(Failure::usage(format!("{seats} players need {seats} bots, not {bots}")));
        }
        let storage = self.storage.check()?;
        let bots = self.model.bots(&rules, &self.bots)?;
        runtime::block_on(storage.with_shared_database(async |pool: PgPool| {
            let journal = Journal::new(pool.clone(), catalog.clone());
            let id = play(&pool, &journal, &rules, &bots, self.game.seed).await?;
            Transcript::read(&journal, id, None).await?.print(self.json)
        }))
    }
}

async fn play(
    pool: &PgPool,
    journal: &Journal,
    rules: &Rules,
    bots: &[BotSpec],
    seed: u64,
) -> anyhow::Result<Uuid> {
    let (id, mut game) = (secret::random_id(), catch_panic(|| rules.start(seed))?);
    let seats = bots.iter().map(|bot| Occupant::Bot(bot.to_string())).collect();
    journal.open(&mut *pool.acquire().await?, &Header::new(id, rules, seed, seats)).await?;
    let fence = Fence::raise(pool, id).await?;

    while let Some(seat) = game.to_move() {
        let played = match bot_move(&mut game, &bots[seat], seed) {
            Ok(played) => played,
            Err(cause) => {
                journal.abandon(fence, id, Some(cause.to_string())).await?;
                journal.release(pool, fence).await?;
                return Err(cause).context(format!("match {id}, move {}", game.position() + 1));
            }
        };
        let mut entries = vec![Entry::played(id, &game, &played, Mover::Bot)];
        entries.extend(Ending::due(&game, Vec::new()).map(|end| Entry::ending(id, &game, end)));
        journal.append(fence, entries).await?;
    }
    journal.release(pool, fence).await?;
    Ok(id)
}

fn bot_move(game: &mut Match, bot: &BotSpec, match_seed: u64) -> anyhow::Result<Played> {
    let seed = derive_seed(match_seed, game.position().into());
    let decision = catch_panic(|| game.decide(bot, seed, Some(&WallClock::start())))??;
    Ok(game.play(&decision.best)?)
}
