//! A game with no optional ability, which can describe itself wrongly in one way at a time.
//!
//! Seats take one or two of seven sticks in turn, and whoever takes the last one wins.

use parlour_engine::{
    Daily, Game, GameInfo, Information, Invalid, Key, Outcome, Ranked, Seat, Variant, VariantError,
};
use serde::{Deserialize, Serialize};

pub const SOUND: u8 = 0;
pub const CAPITAL_IN_ID: u8 = 1;
pub const EMPTY_ID: u8 = 2;
pub const NINE_SEATS: u8 = 3;
pub const LOOSE_RANKING: u8 = 4;
pub const ILLEGAL_OPENING: u8 = 5;

pub struct Sticks<const FLAW: u8 = SOUND> {
    pub seats: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Heap {
    pub sticks: u8,
    pub turn: Seat,
}

impl<const FLAW: u8> Game for Sticks<FLAW> {
    type State = Heap;
    type Move = u8;
    type View = (u8, Option<Seat>);
    type Event = u8;
    type Snapshot = Heap;

    const INFO: GameInfo = GameInfo {
        id: match FLAW {
            CAPITAL_IN_ID => "Sticks",
            EMPTY_ID => "",
            _ => "sticks7",
        },
        name: "Sticks",
        rules_version: 1,
        seats: 1..=if FLAW == NINE_SEATS { 9 } else { 4 },
        information: Information::Perfect,
        move_limit: 10,
    };
    const RANKED: &'static [Ranked] =
        &[Ranked { name: "plain", variant: if FLAW == LOOSE_RANKING { "wood=oak" } else { "" } }];
    const DAILY: Option<Daily> =
        Some(Daily { variant: "", opening: if FLAW == ILLEGAL_OPENING { "3" } else { "2" } });

    fn variant_keys() -> Vec<Key> {
        vec![Key::choice("wood", "what the sticks are made of", &["oak", "ash"])]
    }

    fn new(seats: usize, _variant: &Variant) -> Result<Self, VariantError> {
        Ok(Self { seats })
    }

    fn seats(&self) -> usize {
        self.seats
    }

    fn setup(&self, _seed: u64) -> Heap {
        Heap { sticks: 7, turn: 0 }
    }

    fn to_move(&self, heap: &Heap) -> Option<Seat> {
        (heap.sticks > 0).then_some(heap.turn)
    }

    fn legal_moves(&self, heap: &Heap, moves: &mut Vec<u8>) {
        moves.extend(1..=heap.sticks.min(2));
    }

    fn play(&self, heap: &mut Heap, take: u8) -> u8 {
        heap.sticks -= take;
        heap.turn = (heap.turn + usize::from(heap.sticks > 0)) % self.seats;
        heap.sticks
    }

    fn outcome(&self, heap: &Heap) -> Option<Outcome> {
        (heap.sticks == 0).then(|| Outcome::win(heap.turn))
    }

    fn view(&self, heap: &Heap, viewer: Option<Seat>) -> Self::View {
        (heap.sticks, viewer)
    }

    fn format_move(&self, take: u8) -> String {
        take.to_string()
    }

    fn parse_move(&self, text: &str) -> Result<u8, Invalid> {
        text.parse().map_err(|_| Invalid::new("a move is a number of sticks"))
    }

    fn snapshot(&self, heap: &Heap) -> Heap {
        *heap
    }

    fn restore(&self, heap: Heap) -> Result<Heap, Invalid> {
        Ok(heap)
    }
}
