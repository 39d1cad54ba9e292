//! What training has made of one game for one number of seats.

use std::fmt;

use parlour_engine::{FactKind, Facts, Fnv1a, Game, Outcome, Seat, Seats};

use super::network::{Network, OUTPUTS, squash};

/// How much of a position's worth is the lead in points, and not the result.
const LEAD_SHARE: f32 = 0.3;

/// A trained network, with what it was trained for.
#[derive(Clone, PartialEq)]
pub struct Model {
    pub(super) game: String,
    pub(super) seats: usize,
    /// The [hash](items_hash) of the game's items.
    pub(super) items: u64,
    pub(super) matches: u64,
    pub(super) leads: Leads,
    pub(super) network: Network,
}

/// How large the final leads in points have lately been.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Leads {
    pub mean: f32,
    pub spread: f32,
}

/// How a match has ended for one seat.
#[derive(Clone, Copy)]
pub(super) struct Ending {
    pub score: f32,
    /// Its side's points less those of the best rival, in a game that counts them.
    pub lead: Option<f32>,
}

impl Model {
    /// The number of seats that it plays with.
    pub fn seats(&self) -> usize {
        self.seats
    }

    /// The matches that it has learnt from, with those of any model that it went on from.
    pub fn matches(&self) -> u64 {
        self.matches
    }

    /// About how many bytes it takes.
    pub fn size(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.network.rows) + size_of_val(&*self.network.inputs)
    }

    /// What the network should have said of a match that ends so.
    pub(super) fn targets(&self, Ending { score, lead }: Ending) -> [f32; OUTPUTS] {
        let squashed = |lead| squash((lead - self.leads.mean) / self.leads.spread);
        [score, lead.map_or(score, squashed)]
    }
}

/// Its numbers are never NaN.
impl Eq for Model {}

impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Model({} for {}, {} matches)", self.game, self.seats, self.matches)
    }
}

/// What a bot plays for. The lead keeps it trying where the result is all but settled.
#[inline]
pub(super) fn worth([score, lead]: [f32; OUTPUTS]) -> f32 {
    score + LEAD_SHARE * (lead - score)
}

impl Ending {
    pub fn of<G: Game>(game: &G, state: &G::State, outcome: Outcome, seat: Seat) -> Self {
        let of_side = |seat| {
            let team = game.team(state, seat);
            let points = team.into_iter().map(|one| Some(i64::from(game.points(state, one)?)));
            Some(points.sum::<Option<i64>>()? as f32 / team.len() as f32)
        };
        let own = game.team(state, seat);
        let rivals = Seats::all(game.seats()).filter(|rival| !own.contains(rival));
        let best_rival = rivals.into_iter().filter_map(of_side).reduce(f32::max);
        let lead = of_side(seat).map(|points| points - best_rival.unwrap_or(0.0));
        Self { score: outcome.score(seat) as f32, lead }
    }
}

/// Writes what a network is told about an unfinished position.
#[inline]
pub(super) fn describe<G: Game>(game: &G, state: &G::State, seat: Seat, facts: &mut Facts) {
    let seats = game.seats();
    let from_seat = |other| if other < seat { other + seats - seat } else { other - seat };
    facts.clear();
    facts.one_of(Some(seat), seats);
    let is_acting = game.to_act(state).contains(seat);
    facts.one_of(if is_acting { Some(0) } else { game.to_move(state).map(from_seat) }, seats);
    game.facts(state, seat, facts);
}

pub(super) fn fact_kinds<G: Game>(game: &G) -> Vec<FactKind> {
    let mut facts = Facts::default();
    describe(game, &game.setup(0), 0, &mut facts);
    facts.kinds().to_vec()
}

/// Facts may stand for items by their place in the list, so a model is bound to their order.
pub(super) fn items_hash(game: &impl Game) -> u64 {
    let mut hash = Fnv1a::default();
    for item in game.items() {
        hash.update(item.id.as_bytes());
        hash.update(b"\n");
    }
    hash.finish()
}
