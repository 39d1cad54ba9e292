//! How long bots take over some rules. It is counted and not timed, so that whatever is sized by it is
//! the same on every machine.
//!
//! Work is in nanoseconds of an ordinary core. The costs below were fitted to the built-in games and the
//! script examples, in most of which an estimate is within a factor of two.

use parlour_engine::{Facts, Game, Information, Inspector, Pcg32, Turn};

use super::{judge::redeals_and_tries, model::describe};

const TRIAL_MATCHES: u64 = 8;
/// Listing the moves of compiled rules or making one, and what each step of interpreted ones adds.
const MOVE: u64 = 400;
const STEP: u64 = 100;
/// A move that is only tried works on a copy, and its steps find less in the caches.
const TRIED_STEP: u64 = 150;
/// Judging a position by a model, and what each fact of either kind of rules adds.
const JUDGEMENT: u64 = 300;
const FACT: u64 = 2;
const INTERPRETED_FACT: u64 = 4;
const LEARNING_FROM_A_MOVE: u64 = 15_000;
/// An iteration of a plain search, without its playout.
const ITERATION: u64 = 2000;
/// The bounds on the matches of a training whose length follows from its work.
const USUAL_MATCHES: (u64, u64) = (200, 50_000);

/// The work of a match under some rules, as a few random ones show it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Workload {
    moves: u64,
    /// The moves at which there is a choice.
    choices: u64,
    /// Listing and making the moves.
    playing: u64,
    /// Trying each move of each choice once.
    trying: u64,
    /// Looking ahead with a model at each choice.
    judging: u64,
    has_secrets: bool,
}

impl Workload {
    /// The work of a minute.
    pub const MINUTE: u64 = 60_000_000_000;

    /// For rules of which a model is told so many facts.
    pub(super) fn of<G: Game>(game: &G, facts: usize) -> Self {
        let mut counts = Counts::default();
        (0..TRIAL_MATCHES).for_each(|seed| counts.add_match(game, seed));
        let Counts { choices, options, redeals, tries, .. } = counts;
        let moves = counts.moves.max(1);
        let made = MOVE + STEP * (counts.listing_steps + counts.moving_steps) / moves;
        let tried = MOVE + TRIED_STEP * counts.moving_steps / moves;
        let fact = if counts.moving_steps > 0 { INTERPRETED_FACT } else { FACT };
        let judged = tried + JUDGEMENT + fact * facts as u64;
        let redealt = tried + made * counts.waiting_seats / choices.max(1);
        let mean = |sum: u64| sum.div_ceil(TRIAL_MATCHES);
        Self {
            moves: mean(moves),
            choices: mean(choices),
            playing: mean(moves * made),
            trying: mean(choices * redealt + options * tried),
            judging: mean(redeals * redealt + tries * judged),
            has_secrets: game.info().information == Information::Private,
        }
    }

    /// The moves of a random match, which the work of every other method is for.
    pub fn moves(self) -> u64 {
        self.moves
    }

    /// The work of a match at random.
    pub fn random(self) -> u64 {
        self.playing
    }

    /// The work of a match with one move of look-ahead.
    pub fn greedy(self) -> u64 {
        self.playing + self.trying
    }

    /// The work of a match by a search whose playouts run through half a match, on average.
    pub fn searching(self, iterations: u64) -> u64 {
        let each = self.choices * (ITERATION + self.playing / 2);
        iterations.saturating_mul(each).saturating_add(self.playing)
    }

    /// The work of a match by a model, with so many iterations beyond its look ahead.
    pub fn learned(self, iterations: u64) -> u64 {
        let each = self.judging * if self.has_secrets { 3 } else { 13 } / 10;
        iterations.saturating_mul(each).saturating_add(self.playing + self.judging)
    }

    /// The round number of matches that a training of so much work has.
    pub fn training(self, work: u64) -> u64 {
        let each = self.learned(0) + self.moves * LEARNING_FROM_A_MOVE;
        let matches = (work / each).clamp(USUAL_MATCHES.0, USUAL_MATCHES.1);
        matches - matches % 10_u64.pow(matches.ilog10() - 1)
    }
}

/// Sums over random matches.
#[derive(Default)]
struct Counts {
    moves: u64,
    listing_steps: u64,
    moving_steps: u64,
    choices: u64,
    /// The rest are sums over the choices. These are their legal moves.
    options: u64,
    /// The others who owe a move in a simultaneous step.
    waiting_seats: u64,
    redeals: u64,
    tries: u64,
}

impl Counts {
    fn add_match<G: Game>(&mut self, game: &G, seed: u64) {
        let (mut state, mut rng, mut legal) = (game.setup(seed), Pcg32::seeded(seed), Vec::new());
        let steps = || game.inspector().steps_taken();
        for _ in 0..game.info().move_limit {
            let began = steps();
            let Some(turn) = Turn::new(game, &state, 0, &mut legal) else { break };
            self.listing_steps += steps() - began;
            let (choice, options) = (rng.pick(turn.moves), turn.moves.len());
            if options > 1 {
                let [redeals, tries] =
                    redeals_and_tries(game.info().information, options, varies(&turn, choice));
                self.choices += 1;
                self.options += options as u64;
                self.waiting_seats += game.to_act(&state).len() as u64 - 1;
                self.redeals += redeals as u64;
                self.tries += tries as u64;
            }
            let began = steps();
            game.apply(&mut state, choice);
            self.moving_steps += steps() - began;
            self.moves += 1;
        }
    }
}

/// Whether a move comes out differently for its seat in two redeals.
fn varies<G: Game>(turn: &Turn<'_, G>, choice: G::Move) -> bool {
    let seen = |seed| {
        let (mut state, mut facts) = (turn.determinize(seed).ok()?, Facts::default());
        turn.game.apply_for(&mut state, turn.seat, choice);
        turn.game.to_move(&state)?;
        describe(turn.game, &state, turn.seat, &mut facts);
        Some(facts.values().to_vec())
    };
    seen(0) != seen(1)
}
