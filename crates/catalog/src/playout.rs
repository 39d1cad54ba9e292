//! A whole match, on the game's own types.

use parlour_engine::{Game, Inspector, Outcome, Seat, checkpoint, sides};

use crate::{
    BotSpec, DecideError, MoveError, MoveRecord,
    driver::{Driver, Position},
    moves::legal_move,
};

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
    /// Who was dealt what by chance, likewise.
    pub dealt: Vec<(Seat, usize)>,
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
    let (mut driver, mut trace) = (Driver::new(game, specs, bot_seed)?, Trace::new(game, deal));
    while let Some(made) = driver.decide(&trace.at, |_, _, _| ())? {
        trace.apply(made);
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
        if trace.is_at_limit() || game.to_move(&trace.at.state).is_none() {
            return Err(MoveError::Over);
        }
        let choice = legal_move(game, &trace.at.state, seat, text)?;
        if let Some(record) = chance {
            (G::PUZZLE.fix_chance)(game, &mut trace.at.state, record)
                .map_err(MoveError::Unreadable)?;
        }
        trace.apply((seat, choice));
    }
    Ok(trace.finish())
}

/// A match so far, with its moves and the items taken and dealt.
pub(crate) struct Trace<'a, G: Game> {
    game: &'a G,
    pub at: Position<G>,
    roles: Vec<usize>,
    moves: Vec<String>,
    items: Vec<(Seat, usize)>,
    dealt: Vec<(Seat, usize)>,
}

impl<'a, G: Game> Trace<'a, G> {
    pub fn new(game: &'a G, Deal { seed, roles }: Deal) -> Self {
        checkpoint();
        let mut dealt = Vec::new();
        let at = Position::new(game.inspector().setup(game, seed, &roles, &mut dealt));
        Self { game, at, roles, moves: Vec::new(), items: Vec::new(), dealt }
    }

    pub fn apply(&mut self, (seat, choice): (Seat, G::Move)) {
        let (game, before) = (self.game, self.at.state.clone());
        self.at.advance(game, (seat, choice), |state| {
            game.inspector().apply(game, state, seat, choice, &mut self.dealt);
        });
        game.items_taken(&before, choice, &self.at.state, &mut self.items);
        self.moves.push(game.format_move(choice));
    }

    fn is_at_limit(&self) -> bool {
        self.at.made >= self.game.info().move_limit
    }

    pub fn finish(self) -> Playout {
        let (game, state) = (self.game, &self.at.state);
        let has_ended = game.outcome(state).is_some();
        let hit_move_limit = !has_ended && self.is_at_limit();
        Playout {
            outcome: self.at.outcome(game),
            sides: sides(game, state).len(),
            roles: self.roles,
            hit_move_limit,
            points: points(game, state).filter(|_| has_ended || hit_move_limit),
            items: self.items,
            dealt: self.dealt,
            moves: self.moves,
        }
    }
}

pub(crate) fn points<G: Game>(game: &G, state: &G::State) -> Option<Vec<i32>> {
    (0..game.seats()).map(|seat| game.points(state, seat)).collect()
}
