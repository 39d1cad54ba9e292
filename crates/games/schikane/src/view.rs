//! What a seat or a spectator sees.

use parlour_engine::Seat;
use schemars::JsonSchema;
use serde::Serialize;

use crate::{Card, State, layout::Pile, rules::Rules};

/// The table as one viewer sees it. Piles list their bottom card first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct View {
    /// Whose move it is, until the match is over.
    pub to_move: Option<Seat>,
    /// How many cards the draw pile holds.
    pub draw: usize,
    /// The build piles. A joker stands for the rank of its place, the bottom one being the ace.
    pub builds: Vec<Vec<Card>>,
    /// Each seat's cards.
    pub seats: Vec<SeatView>,
    /// The turns in a row that were nothing but a pass.
    pub idle_turns: u8,
    /// How the match ended.
    pub ending: Option<Ending>,
}

/// One seat's cards, as far as the viewer sees them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct SeatView {
    /// The hand, sorted, if it is the viewer's own.
    pub hand: Option<Vec<Card>>,
    /// How many cards the hand holds.
    pub hand_size: usize,
    /// How many cards the stock holds, the open one included.
    pub stock: usize,
    /// The stock's open card.
    pub stock_top: Option<Card>,
    /// The discard piles.
    pub discards: Vec<Vec<Card>>,
    /// How many jokers the joker pile holds.
    pub jokers: usize,
}

/// The result of a match that was played out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Ending {
    /// Whether it ended because all passed, and not with an empty stock.
    pub stalemate: bool,
    /// The seats that share the win.
    pub winners: Vec<Seat>,
}

impl View {
    pub(crate) fn of(rules: &Rules, state: &State, viewer: Option<Seat>) -> Self {
        let layout = &state.layout;
        let cards = |pile| layout.cards(pile).to_vec();
        let seat_view = |seat| SeatView {
            hand: (viewer == Some(seat)).then(|| cards(Pile::Hand(seat))),
            hand_size: layout.count(Pile::Hand(seat)),
            stock: layout.count(Pile::Stock(seat)),
            stock_top: layout.top(Pile::Stock(seat)),
            discards: (0..rules.discards).map(|pile| cards(Pile::Discard(seat, pile))).collect(),
            jokers: layout.count(Pile::Jokers(seat)),
        };
        let ending = state.outcome(rules).map(|outcome| Ending {
            stalemate: !state.mover_has_won(),
            winners: (0..rules.seats).filter(|&seat| outcome.includes(seat)).collect(),
        });
        Self {
            to_move: ending.is_none().then(|| state.mover()),
            draw: layout.count(Pile::Draw),
            builds: (0..rules.piles).map(|pile| cards(Pile::Build(pile))).collect(),
            seats: (0..rules.seats).map(seat_view).collect(),
            idle_turns: state.idle_turns,
            ending,
        }
    }
}
