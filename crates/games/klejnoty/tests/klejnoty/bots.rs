//! How well the bots play. `--ignored --nocapture` prints the longer runs that the manual quotes.

use parlour_bots::{Budget, Greedy, Ismcts, Random};
use parlour_engine::{Bot, BotError, Decision, Game, Levels, Pcg32, Turn, derive_seed};
use parlour_klejnoty::{Klejnoty, Move, State};

use crate::position::{Position, Setup, rules};

const LEVELS: Levels = Klejnoty::LEVELS.unwrap();

type Player = Box<dyn Bot<Klejnoty>>;

/// Plays without a plan: buys any card that it can, and otherwise takes any three tokens.
struct Novice;

impl Bot<Klejnoty> for Novice {
    fn decide(&mut self, turn: &Turn<'_, Klejnoty>) -> Result<Decision<Move>, BotError> {
        let mut moves = turn.moves.to_vec();
        Pcg32::seeded(turn.seed).shuffle(&mut moves);
        moves.sort_by_key(|m| (!matches!(m, Move::Buy(_)), !matches!(m, Move::Take(_))));
        Ok(Decision::plain(moves[0]))
    }
}

fn bot(spec: &str) -> Player {
    match spec.split_once(':').unwrap_or((spec, "balanced")) {
        ("random", _) => Box::new(Random),
        ("novice", _) => Box::new(Novice),
        ("ismcts", count) => Box::new(Ismcts::new(Budget::Iterations(count.parse().unwrap()))),
        ("greedy", name) => {
            let profile = Klejnoty::PROFILES.iter().position(|profile| profile.name == name);
            Box::new(Greedy::new().with_profile(profile.unwrap()))
        }
        _ => panic!("no bot is called {spec}"),
    }
}

fn decide(game: &Klejnoty, state: &State, bot: &mut Player, seed: u64) -> Move {
    bot.decide(&Turn::new(game, state, seed, &mut Vec::new()).unwrap()).unwrap().best
}

/// The first bot's mean score. Each deal is played once from every seat.
fn mean_score(specs: &[&str], deals: u64, seed: u64) -> f64 {
    let (game, mut total) = (rules(specs.len(), ""), 0.0);
    let mut bots: Vec<Player> = specs.iter().map(|spec| bot(spec)).collect();
    for deal in (0..deals).map(|index| derive_seed(seed, index)) {
        for own_seat in 0..specs.len() {
            let mut state = game.setup(deal);
            for made in 0..Klejnoty::INFO.move_limit {
                let Some(seat) = game.to_move(&state) else { break };
                let choice = decide(&game, &state, &mut bots[seat], derive_seed(deal, made.into()));
                game.apply(&mut state, choice);
            }
            total += game.outcome(&state).expect("bots finish their match").score(own_seat);
            bots.rotate_right(1);
        }
    }
    total / (deals as f64 * specs.len() as f64)
}

#[track_caller]
fn beats(winner: &str, loser: &str, deals: u64, least: f64) {
    let score = mean_score(&[winner, loser], deals, 1);
    assert!(score >= least, "{winner} scores only {score} against {loser}");
}

#[test]
fn every_profile_beats_random() {
    for profile in Klejnoty::PROFILES {
        beats(&format!("greedy:{}", profile.name), "random", 50, 0.85);
    }
}

#[test]
fn search_beats_greedy() {
    beats("ismcts:300", "greedy", 10, 0.6);
}

#[test]
fn the_levels_rise() {
    beats(LEVELS.medium, LEVELS.easy, 50, 0.75);
    beats(LEVELS.hard, LEVELS.medium, 15, 0.6);
}

#[test]
fn a_novice_often_beats_the_easy_level() {
    beats("novice", LEVELS.easy, 100, 0.3);
}

#[test]
fn no_profile_stalls_at_any_table() {
    for seats in 2..=4 {
        for profile in Klejnoty::PROFILES {
            let spec = format!("greedy:{}", profile.name);
            let score = mean_score(&vec![spec.as_str(); seats], 10, 1);
            assert!((score * seats as f64 - 1.0).abs() < 1e-9, "equals score {score}");
        }
    }
}

#[test]
fn profiles_follow_their_names() {
    // Card 0 brings a point, and card 24 is a step towards a patron.
    let variant = "card0.points=1;card0.cost=K1;card24.cost=K1;patron0.points=9;\
                   patron0.needs=R2;patron1.needs=U9;patron2.needs=U9";
    let setup = Setup::new(2, variant).reserves(0, [24]).tokens(0, "K");
    let Position { game, state } = setup.start();
    let choice = |spec| decide(&game, &state, &mut bot(spec), 1).to_string();
    assert_eq!([choice("greedy:points"), choice("greedy:patrons")], ["buy:0", "buy:24"]);
}

fn measure(winner: &str, loser: &str, deals: u64) {
    let scores = [1, 2, 3].map(|seed| mean_score(&[winner, loser], deals, seed));
    println!("{winner} against {loser}, {} matches a seed: {scores:.3?}", 2 * deals);
    assert!(scores.iter().all(|&score| score > 0.5));
}

#[test]
#[ignore = "a measurement"]
fn measure_the_lower_levels() {
    measure(LEVELS.easy, "random", 500);
    measure(LEVELS.easy, "novice", 500);
    measure(LEVELS.medium, "random", 500);
    measure(LEVELS.medium, LEVELS.easy, 500);
    measure(LEVELS.hard, LEVELS.medium, 50);
}

#[test]
#[ignore = "a measurement"]
fn measure_search() {
    measure("ismcts:300", "greedy", 50);
}

#[test]
#[ignore = "a measurement"]
fn measure_the_expert() {
    measure(LEVELS.expert, LEVELS.hard, 10);
}
