//! The benchmarks that any game for two or more gets, if it can be searched.

use std::hint::black_box;

use parlour_bots::play_randomly;
use parlour_engine::{Benchmark, Definition, Game, Information, Laps, Pcg32, derive_seed};

use crate::{BotSpec, Listing, Rules};

const PLAYOUTS_PER_LAP: u64 = 1000;

pub(crate) fn of<D: Definition>(definition: &D, listing: &Listing) -> Vec<Benchmark> {
    let general = general(definition, listing).into_iter().flatten();
    general.chain(D::Game::benchmarks()).collect()
}

fn general(definition: &impl Definition, listing: &Listing) -> Option<[Benchmark; 2]> {
    let seats = (*listing.info().seats.start()).max(2);
    let rules = listing.rules(seats, "").ok()?;
    let spec = match listing.info().information {
        Information::Perfect => "mcts:10000",
        Information::Chance | Information::Private => "ismcts:1000",
    };
    let bot = rules.bot(spec).ok()?;
    let game = definition.standard_rules(seats).ok()?;
    Some([
        Benchmark {
            name: spec.to_owned(),
            laps: 31,
            run: Box::new(move |laps| search(&rules, &bot, laps)),
        },
        Benchmark {
            name: "playouts".to_owned(),
            laps: 31,
            run: Box::new(move |laps| playouts(&game, laps)),
        },
    ])
}

/// Asks a new bot for the first move, as a table does, and counts the root's visits.
fn search(rules: &Rules, bot: &BotSpec, laps: &mut Laps<'_>) {
    for seed in 0.. {
        if !laps.wants_more() {
            break;
        }
        let opening = rules.start(seed);
        laps.time_batch(|| {
            let decision = opening.decide(bot, derive_seed(seed, 0), None);
            let stats = decision.expect("these rules read this bot, and it needs no clock").stats;
            stats.iter().map(|stats| u64::from(stats.visits)).sum()
        });
    }
}

/// Deals matches and plays each at random to its outcome, as a search does.
fn playouts<G: Game>(game: &G, laps: &mut Laps<'_>) {
    let (mut seeds, mut buffer) = (Pcg32::seeded(1), Vec::new());
    while laps.wants_more() {
        laps.time_batch(|| {
            let mut rng = Pcg32::seeded(seeds.next_u64());
            for _ in 0..PLAYOUTS_PER_LAP {
                let mut state = game.setup(rng.next_u64());
                play_randomly(game, &mut state, &mut rng, &mut buffer);
                black_box(game.outcome(&state));
            }
            PLAYOUTS_PER_LAP
        });
    }
}
