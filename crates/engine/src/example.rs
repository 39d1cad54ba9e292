//! A whole game in a few lines, which the examples in these pages play.

use serde::{Deserialize, Serialize};

use crate::{Game, GameInfo, Information, Invalid, Key, Outcome, Seat, Variant, VariantError};

/// Two players take one or two sticks in turn, and whoever takes the last one wins.
///
/// ```
/// use parlour_engine::{Game, example::Sticks};
///
/// assert_eq!(Sticks::default().setup(0).sticks, 7);
/// ```
pub struct Sticks {
    at_first: u8,
}

/// A position of [`Sticks`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heap {
    /// How many are left.
    pub sticks: u8,
    /// Who takes next.
    pub turn: Seat,
}

impl Default for Sticks {
    fn default() -> Self {
        Self { at_first: 7 }
    }
}

impl Game for Sticks {
    type State = Heap;
    type Move = u8;
    type View = Heap;
    type Event = ();
    type Snapshot = Heap;

    const INFO: GameInfo = GameInfo {
        id: "sticks",
        name: "Sticks",
        rules_version: 1,
        seats: 2..=2,
        information: Information::Perfect,
        move_limit: 100,
    };

    fn variant_keys() -> Vec<Key> {
        vec![Key::integer("sticks", "how many there are", 1..=99, Self::default().at_first.into())]
    }

    fn new(_seats: usize, variant: &Variant) -> Result<Self, VariantError> {
        Ok(Self { at_first: variant.integer("sticks")? })
    }

    fn seats(&self) -> usize {
        2
    }

    fn setup(&self, _seed: u64) -> Heap {
        Heap { sticks: self.at_first, turn: 0 }
    }

    fn to_move(&self, heap: &Heap) -> Option<Seat> {
        (heap.sticks > 0).then_some(heap.turn)
    }

    fn legal_moves(&self, heap: &Heap, moves: &mut Vec<u8>) {
        moves.extend(1..=heap.sticks.min(2));
    }

    fn play(&self, heap: &mut Heap, take: u8) {
        *heap = Heap { sticks: heap.sticks - take, turn: 1 - heap.turn };
    }

    fn outcome(&self, heap: &Heap) -> Option<Outcome> {
        (heap.sticks == 0).then(|| Outcome::win(1 - heap.turn))
    }

    fn view(&self, heap: &Heap, _viewer: Option<Seat>) -> Heap {
        *heap
    }

    fn format_move(&self, take: u8) -> String {
        take.to_string()
    }

    fn parse_move(&self, text: &str) -> Result<u8, Invalid> {
        text.trim().parse().map_err(|_| Invalid::new("a move is a number of sticks"))
    }

    fn snapshot(&self, heap: &Heap) -> Heap {
        *heap
    }

    fn restore(&self, heap: Heap) -> Result<Heap, Invalid> {
        (heap.turn < 2).then_some(heap).ok_or(Invalid::new("there are only two seats"))
    }
}
