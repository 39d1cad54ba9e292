//! The one place where a game's types turn into text and JSON.

use std::sync::Arc;

use parlour_bots::{Budget, Forecast, Model, SelfPlay};
use parlour_engine::{
    Decision, Game, Invalid, Item, MoveStats, Outcome, Roles, Seat, Seats, Stopwatch, Turn,
    event_instead, sides,
};
use serde::Serialize;

use crate::{
    BotSpec, Chances, Continuation, DecideError, MoveError, MoveRecord, Played, Playout,
    models::CAN_LEARN,
    moves::{legal_move, parse_move},
    observe::{self, Observation, Questions, SharedChance, Subjects},
    playout::{self, Deal},
    step::Step,
};

/// A [`Game`] of any type.
pub(crate) trait AnyGame: Send + Sync {
    fn setup(&self, deal: &Deal) -> Box<dyn AnyState>;
    fn roles(&self) -> Roles;
    fn is_cooperative(&self) -> bool;
    fn restore(&self, snapshot_json: &str) -> Result<Box<dyn AnyState>, Invalid>;
    fn canonical_move(&self, text: &str) -> Result<String, Invalid>;
    fn rules_sheet_json(&self) -> String;
    fn items(&self) -> Vec<Item>;
    fn self_play(&self) -> SelfPlay;
    fn play_out(&self, bots: &[BotSpec], deal: Deal, seed: u64) -> Result<Playout, DecideError>;
    fn replay(&self, deal: Deal, moves: &[MoveRecord<'_>]) -> Result<Playout, MoveError>;
    fn subjects(&self) -> Subjects;
    fn observe(
        &self,
        subjects: &Subjects,
        bots: &[BotSpec],
        chance: (Deal, u64),
        questions: Questions<'_>,
    ) -> Result<Observation, DecideError>;
    fn explore(
        &self,
        bots: &[BotSpec],
        chance: (Deal, u64),
        sharing: SharedChance,
    ) -> Result<Outcome, DecideError>;
}

/// A [`Game::State`] of any type, with its rules. It knows nothing of the move limit.
pub(crate) trait AnyState: Send + Sync {
    fn boxed_clone(&self) -> Box<dyn AnyState>;
    fn redealt(&self, viewer: Option<Seat>, seed: u64) -> Option<Box<dyn AnyState>>;
    fn dealt_afresh(&self, seed: u64) -> Option<Box<dyn AnyState>>;
    fn to_act(&self) -> Seats;
    fn legal_moves(&self, seat: Seat) -> Vec<String>;
    fn sides(&self) -> Vec<Seats>;
    fn role(&self, seat: Seat) -> Option<usize>;
    fn play(&mut self, seat: Seat, text: &str, chance: Option<&str>) -> Result<Played, MoveError>;
    fn outcome(&self) -> Option<Outcome>;
    fn view_json(&self, viewer: Option<Seat>) -> String;
    fn query(&self, viewer: Option<Seat>, name: &str) -> Result<String, Invalid>;
    fn hash(&self) -> u64;
    fn snapshot_json(&self) -> String;
    fn points(&self) -> Option<Vec<i32>>;
    fn difficulty(&self) -> Option<u32>;
    fn decide(
        &self,
        seat: Seat,
        bot: &BotSpec,
        seed: u64,
        stopwatch: Option<&dyn Stopwatch>,
    ) -> Result<Decision<String>, DecideError>;
    fn perft(&self, depth: u32) -> u64;
    fn is_simultaneous_for(&self, seat: Seat) -> bool;
    fn forecast(&self, model: &Arc<Model>) -> Chances;
    fn search(
        &self,
        seat: Seat,
        model: &Arc<Model>,
        iterations: u32,
        seed: u64,
    ) -> Result<(String, f32), DecideError>;
    fn play_on(&self, made: u32, continuation: &Continuation<'_>) -> Result<Chances, DecideError>;
}

pub(crate) fn erase<G: Game>(game: G) -> Box<dyn AnyGame> {
    Box::new(TypedGame(Arc::new(game)))
}

struct TypedGame<G>(Arc<G>);

impl<G: Game> TypedGame<G> {
    fn at(&self, state: G::State) -> Box<dyn AnyState> {
        Box::new(TypedState { game: Arc::clone(&self.0), state, step: Step::default() })
    }
}

impl<G: Game> AnyGame for TypedGame<G> {
    fn setup(&self, deal: &Deal) -> Box<dyn AnyState> {
        self.at(self.0.setup_with_roles(deal.seed, &deal.roles))
    }

    fn roles(&self) -> Roles {
        self.0.roles()
    }

    fn is_cooperative(&self) -> bool {
        self.0.is_cooperative()
    }

    fn restore(&self, snapshot_json: &str) -> Result<Box<dyn AnyState>, Invalid> {
        let name = self.0.info().name;
        let snapshot = serde_json::from_str(snapshot_json)
            .map_err(|cause| Invalid(format!("not a snapshot of {name}: {cause}")))?;
        Ok(self.at(self.0.restore(snapshot)?))
    }

    fn canonical_move(&self, text: &str) -> Result<String, Invalid> {
        Ok(self.0.format_move(parse_move(&*self.0, text)?))
    }

    fn rules_sheet_json(&self) -> String {
        json(&self.0.rules_sheet())
    }

    fn items(&self) -> Vec<Item> {
        self.0.items()
    }

    fn self_play(&self) -> SelfPlay {
        CAN_LEARN.then(|| SelfPlay::of(Arc::clone(&self.0))).expect("only learned bots ask")
    }

    fn play_out(&self, bots: &[BotSpec], deal: Deal, seed: u64) -> Result<Playout, DecideError> {
        playout::play_out(&*self.0, bots, deal, seed)
    }

    fn replay(&self, deal: Deal, moves: &[MoveRecord<'_>]) -> Result<Playout, MoveError> {
        playout::replay(&*self.0, deal, moves)
    }

    fn subjects(&self) -> Subjects {
        Subjects::of(&*self.0)
    }

    fn observe(
        &self,
        subjects: &Subjects,
        bots: &[BotSpec],
        chance: (Deal, u64),
        questions: Questions<'_>,
    ) -> Result<Observation, DecideError> {
        observe::observe(&*self.0, subjects, bots, chance, questions)
    }

    fn explore(
        &self,
        bots: &[BotSpec],
        chance: (Deal, u64),
        sharing: SharedChance,
    ) -> Result<Outcome, DecideError> {
        CAN_LEARN
            .then(|| observe::explore(&*self.0, bots, chance, sharing))
            .expect("only audits ask")
    }
}

struct TypedState<G: Game> {
    game: Arc<G>,
    state: G::State,
    step: Step<G>,
}

impl<G: Game> AnyState for TypedState<G> {
    fn boxed_clone(&self) -> Box<dyn AnyState> {
        let Self { game, state, step } = self;
        Box::new(Self { game: Arc::clone(game), state: state.clone(), step: step.clone() })
    }

    fn redealt(&self, viewer: Option<Seat>, seed: u64) -> Option<Box<dyn AnyState>> {
        let state = self.game.determinize(&self.state, viewer, seed)?;
        Some(TypedGame(Arc::clone(&self.game)).at(state))
    }

    fn dealt_afresh(&self, seed: u64) -> Option<Box<dyn AnyState>> {
        let state = self.game.deal_afresh(&self.state, seed)?;
        Some(TypedGame(Arc::clone(&self.game)).at(state))
    }

    fn to_act(&self) -> Seats {
        self.game.to_act(&self.state)
    }

    fn sides(&self) -> Vec<Seats> {
        sides(&*self.game, &self.state)
    }

    fn role(&self, seat: Seat) -> Option<usize> {
        self.game.role(&self.state, seat)
    }

    fn legal_moves(&self, seat: Seat) -> Vec<String> {
        let mut moves = Vec::new();
        self.game.legal_moves_for(&self.state, seat, &mut moves);
        moves.into_iter().map(|choice| self.game.format_move(choice)).collect()
    }

    fn play(&mut self, seat: Seat, text: &str, chance: Option<&str>) -> Result<Played, MoveError> {
        let game = &*self.game;
        let choice = legal_move(game, &self.state, seat, text)?;
        let (text, private) =
            (game.format_move(choice), game.private_move(&self.state, seat, choice));
        let mut next = self.state.clone();
        if let Some(record) = chance {
            (G::PUZZLE.fix_chance)(game, &mut next, record).map_err(MoveError::Unreadable)?;
        }
        let event = game.play_for(&mut next, seat, choice);
        let redacted =
            |viewer| Some((viewer, json(&event_instead(game, &event, private, viewer)?)));
        let viewers = (0..game.seats()).map(Some).chain([None]);
        let redacted_events = viewers.filter_map(redacted).collect();
        let chance = (G::PUZZLE.chance_record)(game, &self.state, &next);
        self.step.note(game, &self.state, seat, choice);
        self.state = next;
        Ok(Played { seat, text, private, event_json: json(&event), chance, redacted_events })
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome(&self.state)
    }

    fn view_json(&self, viewer: Option<Seat>) -> String {
        json(&self.game.view(&self.state, viewer))
    }

    fn query(&self, viewer: Option<Seat>, name: &str) -> Result<String, Invalid> {
        Ok(json(&(G::PUZZLE.query)(&self.game, &self.game.view(&self.state, viewer), name)?))
    }

    fn hash(&self) -> u64 {
        self.game.hash(&self.state)
    }

    fn snapshot_json(&self) -> String {
        json(&self.game.snapshot(&self.state))
    }

    fn points(&self) -> Option<Vec<i32>> {
        playout::points(&*self.game, &self.state)
    }

    fn difficulty(&self) -> Option<u32> {
        (G::PUZZLE.difficulty)(&self.game, &self.state)
    }

    fn decide(
        &self,
        seat: Seat,
        bot: &BotSpec,
        seed: u64,
        stopwatch: Option<&dyn Stopwatch>,
    ) -> Result<Decision<String>, DecideError> {
        let game = &*self.game;
        let (state, mut moves) = (self.step.own_line(game, &self.state, seat), Vec::new());
        let mut turn = Turn::of_seat(game, &state, seat, seed, &mut moves);
        turn.stopwatch = stopwatch;
        let Decision { best, stats } = bot.build()?.decide(&turn)?;
        let spell = |MoveStats { choice, visits, mean_score, proven }| MoveStats {
            choice: game.format_move(choice),
            visits,
            mean_score,
            proven,
        };
        Ok(Decision { best: game.format_move(best), stats: stats.into_iter().map(spell).collect() })
    }

    fn perft(&self, depth: u32) -> u64 {
        perft(&*self.game, &self.state, &mut vec![Vec::new(); depth as usize])
    }

    fn is_simultaneous_for(&self, seat: Seat) -> bool {
        self.game.to_act(&self.step.own_line(&self.game, &self.state, seat)).len() > 1
    }

    fn forecast(&self, model: &Arc<Model>) -> Chances {
        forecast(model).chances(&*self.game, &self.state)
    }

    fn search(
        &self,
        seat: Seat,
        model: &Arc<Model>,
        iterations: u32,
        seed: u64,
    ) -> Result<(String, f32), DecideError> {
        let (game, mut moves) = (&*self.game, Vec::new());
        let turn = Turn::of_seat(game, &self.state, seat, seed, &mut moves);
        let (best, chance) = forecast(model).search(&turn, Budget::Iterations(iterations))?;
        Ok((game.format_move(best), chance))
    }

    fn play_on(&self, made: u32, continuation: &Continuation<'_>) -> Result<Chances, DecideError> {
        let game = &*self.game;
        let Some((seat, text)) = continuation.first else {
            return continuation.play(game, &self.state, made, None);
        };
        let state = self.step.own_line(game, &self.state, seat);
        let choice = legal_move(game, &state, seat, text);
        let choice = choice.map_err(|_| DecideError::IllegalFirstMove)?;
        continuation.play(game, &state, made, Some((seat, choice)))
    }
}

fn forecast<G: Game>(model: &Arc<Model>) -> Forecast<G> {
    CAN_LEARN
        .then(|| Forecast::new(Arc::clone(model)))
        .expect("there are models only if bots learn")
}

/// Counts the sequences of one move for each of `buffers`.
fn perft<G: Game>(game: &G, state: &G::State, buffers: &mut [Vec<G::Move>]) -> u64 {
    let Some((moves, deeper)) = buffers.split_first_mut() else { return 1 };
    moves.clear();
    game.legal_moves(state, moves);
    if deeper.is_empty() {
        return moves.len() as u64;
    }
    let count = |&choice: &G::Move| {
        let mut next = state.clone();
        game.apply(&mut next, choice);
        perft(game, &next, deeper)
    };
    moves.iter().map(count).sum()
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a game's views, events and snapshots are plain data")
}
