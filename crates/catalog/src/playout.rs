//! A whole match, on the game's own types.

use parlour_engine::{Game, Outcome, Seat, Turn, checkpoint, cut_off_outcome, derive_seed, sides};

use crate::{BotSpec, DecideError, MoveError, MoveRecord, moves::legal_move, step::Step};

/// All that decides how a match starts.
pub(crate) struct Deal {
    pub seed: u64,
    /// Each seat's role, in a game that has them.
    pub roles: Vec<usize>,
}

/// A match that was played to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playout {
    /// Who won.
    pub outcome: Outcome,
    /// The number of teams and of seats that played alone.
    pub sides: usize,
    /// The role that each seat began with, as an index in [`crate::Rules::roles`], if there are any.
    pub roles: Vec<usize>,
    /// Whether the match ended only because it reached the game's move limit.
    pub hit_move_limit: bool,
    /// Each seat's final points, in a game that counts them.
    pub points: Option<Vec<i32>>,
    /// Who took what, in order, as indices in [`crate::Rules::items`].
    pub items: Vec<(Seat, usize)>,
    /// The moves, in their canonical spelling.
    pub moves: Vec<String>,
}

impl Playout {
    /// The number of moves made.
    pub fn length(&self) -> u32 {
        self.moves.len() as u32
    }
}

pub(crate) fn play_out<G: Game>(
    game: &G,
    specs: &[BotSpec],
    deal: Deal,
    bot_seed: u64,
) -> Result<Playout, DecideError> {
    let mut bots = specs.iter().map(BotSpec::build::<G>).collect::<Result<Vec<_>, _>>()?;
    let (mut trace, mut legal) = (Trace::new(game, deal), Vec::new());
    let mut step = Step::default();
    for position in 0..game.info().move_limit {
        let Some(seat) = game.to_move(&trace.state) else { break };
        let state = step.own_line(game, &trace.state, seat);
        let turn_seed = derive_seed(bot_seed, position.into());
        let turn = Turn::of_seat(game, &state, seat, turn_seed, &mut legal);
        let choice = bots[seat].decide(&turn)?.best;
        step.note(game, &trace.state, seat, choice);
        trace.apply(seat, choice);
    }
    Ok(trace.finish())
}

pub(crate) fn replay<G: Game>(
    game: &G,
    deal: Deal,
    moves: &[MoveRecord<'_>],
) -> Result<Playout, MoveError> {
    let mut trace = Trace::new(game, deal);
    for &MoveRecord { seat, text, chance } in moves {
        if trace.is_at_limit() || game.to_move(&trace.state).is_none() {
            return Err(MoveError::Over);
        }
        let choice = legal_move(game, &trace.state, seat, text)?;
        if let Some(record) = chance {
            (G::PUZZLE.fix_chance)(game, &mut trace.state, record)
                .map_err(MoveError::Unreadable)?;
        }
        trace.apply(seat, choice);
    }
    Ok(trace.finish())
}

/// A match so far, with its moves and the items taken.
struct Trace<'a, G: Game> {
    game: &'a G,
    state: G::State,
    roles: Vec<usize>,
    moves: Vec<String>,
    items: Vec<(Seat, usize)>,
}

impl<'a, G: Game> Trace<'a, G> {
    fn new(game: &'a G, Deal { seed, roles }: Deal) -> Self {
        checkpoint();
        let state = game.setup_with_roles(seed, &roles);
        Self { game, state, roles, moves: Vec::new(), items: Vec::new() }
    }

    fn apply(&mut self, seat: Seat, choice: G::Move) {
        let before = self.state.clone();
        self.game.apply_for(&mut self.state, seat, choice);
        self.game.items_taken(&before, choice, &self.state, &mut self.items);
        self.moves.push(self.game.format_move(choice));
    }

    fn is_at_limit(&self) -> bool {
        self.moves.len() >= self.game.info().move_limit as usize
    }

    fn finish(self) -> Playout {
        let outcome = self.game.outcome(&self.state);
        let hit_move_limit = outcome.is_none() && self.is_at_limit();
        let is_over = outcome.is_some() || hit_move_limit;
        let sides = sides(self.game, &self.state).len();
        Playout {
            outcome: outcome.unwrap_or(cut_off_outcome(self.game.seats(), sides)),
            sides,
            roles: self.roles,
            hit_move_limit,
            points: points(self.game, &self.state).filter(|_| is_over),
            items: self.items,
            moves: self.moves,
        }
    }
}

pub(crate) fn points<G: Game>(game: &G, state: &G::State) -> Option<Vec<i32>> {
    (0..game.seats()).map(|seat| game.points(state, seat)).collect()
}
