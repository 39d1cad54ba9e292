//! The game contract, and the contracts of what a game may bring along.

pub(crate) mod bot;
pub(crate) mod definition;
pub(crate) mod evaluator;
pub(crate) mod facts;
pub(crate) mod inspector;
pub(crate) mod puzzle;
pub(crate) mod sides;
pub(crate) mod telling;

use std::fmt::Debug;

use serde::{Serialize, de::DeserializeOwned};

use crate::{
    Benchmark, Daily, Evaluator, Facts, Fnv1a, GameInfo, Information, Inspector, Item, Key, Levels,
    NoEvaluator, Outcome, OwnBot, Pcg32, Private, Profile, Puzzle, Ranked, Roles, Schemas, Seat,
    Seats, Variant, VariantError,
};

/// Text or data that a game can't accept, with the reason in words for people.
///
/// ```
/// use parlour_engine::{Game, Invalid, example::Sticks};
///
/// let refusal = Invalid::new("a move is a number of sticks");
/// assert_eq!(Sticks::default().parse_move("all"), Err(refusal));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Invalid(pub String);

impl Invalid {
    /// Wraps a reason.
    pub fn new(reason: impl Into<String>) -> Self {
        Self(reason.into())
    }
}

/// The rules of a game for one number of seats and one variant.
///
/// A value of this type never changes; all that does is in [`Game::State`]. The same seed and moves
/// always give the same state. A turn may be several moves: the seat to move just stays the same.
///
/// The items with a default are optional. With the defaults, seats take turns, each plays for
/// itself, and moves and events are public. Any method may [`fail`](crate::fail).
///
/// | for | implement |
/// | --- | --- |
/// | seats that move at once | [`to_act`](Game::to_act), [`legal_moves_for`](Game::legal_moves_for), [`play_for`](Game::play_for) |
/// | private moves and events | [`private_move`](Game::private_move), [`redact_event`](Game::redact_event) |
/// | partners | [`team`](Game::team), or [`is_cooperative`](Game::is_cooperative) |
/// | roles | [`roles`](Game::roles), [`setup_with_roles`](Game::setup_with_roles), [`role`](Game::role) |
/// | a [`Puzzle`] | the last three items |
///
/// ```
/// use parlour_engine::{Game, Outcome, example::Sticks};
///
/// let game = Sticks::default();
/// let mut state = game.setup(1);
/// for text in ["1", "2", "1", "1", "2"] {
///     let choice = game.parse_move(text)?;
///     assert!(game.is_legal(&state, choice));
///     game.play(&mut state, choice);
/// }
/// assert_eq!((game.to_move(&state), game.outcome(&state)), (None, Some(Outcome::win(0))));
/// assert_eq!(game.restore(game.snapshot(&state))?, state);
/// # Ok::<(), parlour_engine::Invalid>(())
/// ```
pub trait Game: Sized + Send + Sync + 'static {
    /// A position, with its secrets and its generator. Search clones it for every playout, so make
    /// it small and `Copy` where the game allows.
    type State: Clone + PartialEq + Debug + Send + Sync;
    /// One step by one seat. It means the same whichever way the hidden cards lie, so it names a
    /// card and not a place in a hand.
    type Move: Copy + Eq + Debug + Send + Sync;
    /// What a seat or a spectator sees.
    type View: Serialize;
    /// What is told about a move, for screens to animate.
    type Event: Serialize;
    /// A whole state in a form that a person can read.
    type Snapshot: Serialize + DeserializeOwned;

    /// The game's name, seats and limits.
    const INFO: GameInfo;
    /// The bots behind the named levels. Without them, levels are search budgets.
    const LEVELS: Option<Levels> = None;
    /// The profiles of [`Game::evaluator`], the default first.
    const PROFILES: &'static [Profile] = &[];

    /// The keys that a variant may set.
    fn variant_keys() -> Vec<Key> {
        Vec::new()
    }

    /// The rules for `seats`, which is within [`GameInfo::seats`]. Each of the variant's values is
    /// in its key's range; a combination that can't be played is refused here.
    fn new(seats: usize, variant: &Variant) -> Result<Self, VariantError>;

    /// [`Game::INFO`], unless a [`Definition`](crate::Definition) made these rules.
    #[inline]
    fn info(&self) -> GameInfo {
        Self::INFO
    }

    /// The number of seats.
    fn seats(&self) -> usize;

    /// The position before the first move.
    fn setup(&self, seed: u64) -> Self::State;

    /// Whose move it is, or `None` when the match is over. Of several seats, it is the lowest.
    fn to_move(&self, state: &Self::State) -> Option<Seat>;

    /// Appends each legal move once: at least one, or none when the match is over.
    fn legal_moves(&self, state: &Self::State, moves: &mut Vec<Self::Move>);

    /// Whether [`Game::legal_moves`] lists `choice`.
    fn is_legal(&self, state: &Self::State, choice: Self::Move) -> bool {
        let mut moves = Vec::new();
        self.legal_moves(state, &mut moves);
        moves.contains(&choice)
    }

    /// Draws uniformly from the legal moves of an unfinished match. `buffer` is scratch space.
    #[inline]
    fn random_move(
        &self,
        state: &Self::State,
        rng: &mut Pcg32,
        buffer: &mut Vec<Self::Move>,
    ) -> Self::Move {
        buffer.clear();
        self.legal_moves(state, buffer);
        rng.pick(buffer)
    }

    /// Makes a legal move and says what happened. Tables use this.
    fn play(&self, state: &mut Self::State, choice: Self::Move) -> Self::Event;

    /// Makes a legal move as [`Game::play`] does. Search uses this, so override it where building
    /// the event costs time or allocates.
    #[inline]
    fn apply(&self, state: &mut Self::State, choice: Self::Move) {
        self.play(state, choice);
    }

    /// Who won, or `None` while the match goes on.
    fn outcome(&self, state: &Self::State) -> Option<Outcome>;

    /// What a seat sees, or with `None` a spectator.
    fn view(&self, state: &Self::State, viewer: Option<Seat>) -> Self::View;

    /// A move's one stored spelling.
    fn format_move(&self, choice: Self::Move) -> String;

    /// Reads a move in any letter case, whether or not it is legal now.
    fn parse_move(&self, text: &str) -> Result<Self::Move, Invalid>;

    /// Writes a state down.
    fn snapshot(&self, state: &Self::State) -> Self::Snapshot;

    /// Reads a state back, refusing one that these rules could not play on from.
    fn restore(&self, snapshot: Self::Snapshot) -> Result<Self::State, Invalid>;

    /// A hash of the whole state that is the same on every machine: by default, FNV-1a over the
    /// snapshot's JSON.
    fn hash(&self, state: &Self::State) -> u64 {
        let mut hash = Fnv1a::default();
        serde_json::to_writer(&mut hash, &self.snapshot(state))
            .expect("a snapshot is plain data that JSON can hold");
        hash.finish()
    }

    /// A state that `viewer` can't tell from `state`, or `None` if the game can't make one.
    ///
    /// Sort what the viewer can't see, deal it again from `seed`, and replace the state's
    /// generator: two states that look alike must give the same result. Search bots need this.
    ///
    /// ```
    /// use parlour_engine::{Game, example::Sticks};
    ///
    /// // With nothing hidden, the default is right.
    /// let game = Sticks::default();
    /// assert_eq!(game.determinize(&game.setup(1), Some(0), 99), Some(game.setup(1)));
    /// ```
    #[inline]
    fn determinize(
        &self,
        state: &Self::State,
        viewer: Option<Seat>,
        seed: u64,
    ) -> Option<Self::State> {
        let _ = (viewer, seed);
        (self.info().information == Information::Perfect).then(|| state.clone())
    }

    /// As [`Game::determinize`], for a state that is played on but never dealt again. A game that
    /// tracks who knows what may leave that out.
    #[inline]
    fn determinize_for_search(
        &self,
        state: &Self::State,
        viewer: Option<Seat>,
        seed: u64,
    ) -> Option<Self::State> {
        self.determinize(state, viewer, seed)
    }

    /// A state for a table to play on from, with what a spectator can't see dealt afresh. Override
    /// it if [`Game::determinize`] may guess at a state that the rules never reach.
    fn deal_afresh(&self, state: &Self::State, seed: u64) -> Option<Self::State> {
        self.determinize(state, None, seed)
    }

    /// Every seat that may move now.
    ///
    /// Several seats make a simultaneous step. Their moves are secret, and lead to the same state in
    /// any order. The last of them resolves the step.
    #[inline]
    fn to_act(&self, state: &Self::State) -> Seats {
        self.to_move(state).map_or(Seats::NONE, Seats::only)
    }

    /// As [`Game::legal_moves`], for any seat of [`Game::to_act`].
    #[inline]
    fn legal_moves_for(&self, state: &Self::State, seat: Seat, moves: &mut Vec<Self::Move>) {
        let _ = seat;
        self.legal_moves(state, moves);
    }

    /// As [`Game::play`], for any seat of [`Game::to_act`].
    #[inline]
    fn play_for(&self, state: &mut Self::State, seat: Seat, choice: Self::Move) -> Self::Event {
        let _ = seat;
        self.play(state, choice)
    }

    /// As [`Game::apply`], for any seat of [`Game::to_act`].
    #[inline]
    fn apply_for(&self, state: &mut Self::State, seat: Seat, choice: Self::Move) {
        if self.to_move(state) == Some(seat) {
            self.apply(state, choice);
        } else {
            self.play_for(state, seat, choice);
        }
    }

    /// Who may know a move that `seat` is about to make, or `None` if everyone may. By default it
    /// is the seat's own secret as long as another seat has yet to move.
    #[inline]
    fn private_move(&self, state: &Self::State, seat: Seat, choice: Self::Move) -> Option<Private> {
        let _ = choice;
        (self.to_act(state).len() > 1).then(|| Private::to(seat, "chooses"))
    }

    /// The part of an event that `viewer` may know, or `None` to change nothing. Then it gets the
    /// whole event of a move that it may know, and no event of any other.
    fn redact_event(&self, event: &Self::Event, viewer: Option<Seat>) -> Option<Self::Event> {
        let _ = (event, viewer);
        None
    }

    /// Whether all seats win or lose together.
    #[inline]
    fn is_cooperative(&self) -> bool {
        false
    }

    /// `seat` and its partners, who win or lose together.
    #[inline]
    fn team(&self, state: &Self::State, seat: Seat) -> Seats {
        let _ = state;
        if self.is_cooperative() { Seats::all(self.seats()) } else { Seats::only(seat) }
    }

    /// The roles that seats may have.
    fn roles(&self) -> Roles {
        Roles::default()
    }

    /// As [`Game::setup`], with each seat's role as an index in [`Roles::names`]. Tables and the lab
    /// start every match with this. [`Roles::deal`] lets `setup` do the same.
    fn setup_with_roles(&self, seed: u64, roles: &[usize]) -> Self::State {
        let _ = roles;
        self.setup(seed)
    }

    /// A seat's role, as an index in [`Roles::names`].
    #[inline]
    fn role(&self, state: &Self::State, seat: Seat) -> Option<usize> {
        let _ = (state, seat);
        None
    }

    /// The evaluator for an index in [`Game::PROFILES`].
    fn evaluator(&self, profile: usize) -> Option<impl Evaluator<Self>> {
        let _ = profile;
        None::<NoEvaluator>
    }

    /// What a learned bot is told of an unfinished position: only what `seat` sees. The default reads
    /// the view. Facts that are chosen for the game make a bot far quicker and stronger.
    fn facts(&self, state: &Self::State, seat: Seat, facts: &mut Facts) {
        facts.view(&self.view(state, Some(seat)));
    }

    /// Bots that play only this game.
    fn own_bots() -> Vec<OwnBot<Self>> {
        Vec::new()
    }

    /// Work of the game's own whose speed is worth knowing.
    fn benchmarks() -> Vec<Benchmark> {
        Vec::new()
    }

    /// A seat's points, in a game that counts them.
    fn points(&self, state: &Self::State, seat: Seat) -> Option<i32> {
        let _ = (state, seat);
        None
    }

    /// The things whose worth a designer wants to know.
    fn items(&self) -> Vec<Item> {
        Vec::new()
    }

    /// Appends who took what between two successive states, as indices in [`Game::items`]. In a
    /// simultaneous step, the move may have been any acting seat's.
    fn items_taken(
        &self,
        before: &Self::State,
        choice: Self::Move,
        after: &Self::State,
        taken: &mut Vec<(Seat, usize)>,
    ) {
        let _ = (before, choice, after, taken);
    }

    /// What else the lab may know: the items' names, the sorts of move, and counters.
    fn inspector(&self) -> impl Inspector<Self> {}

    /// The variant's cards and numbers, for the screen.
    fn rules_sheet(&self) -> impl Serialize {}

    /// The JSON Schemas of the view, the event and the rules sheet, from [`Schemas::of`]. Clients,
    /// the web app among them, generate their types from these.
    fn schemas() -> Option<Schemas> {
        None
    }

    /// For a puzzle: its hints, tools and generated boards.
    const PUZZLE: Puzzle<Self> = Puzzle::NONE;
    /// For a puzzle: the variants that have a leaderboard.
    const RANKED: &'static [Ranked] = &[];
    /// For a puzzle: the one that everyone gets each day.
    const DAILY: Option<Daily> = None;
}
