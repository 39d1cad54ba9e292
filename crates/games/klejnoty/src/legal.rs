//! The legal moves as one bit mask, so that a playout draws a move without listing them all.

use parlour_engine::Pcg32;

use crate::{
    Card, Colours, Gem, Level, Move, Patron, Phase, State,
    bits::{mask_of, ones, random_one},
    cards::LEVELS,
    figures::{Figures, PAIR_NEEDS, RESERVE_LIMIT, ROW, TAKE},
    gems::ALL_COLOURS,
};

// Where each kind of action starts in the mask.
const BUY_OPEN: usize = 0;
const BUY_RESERVED: usize = BUY_OPEN + LEVELS * ROW;
const RESERVE_OPEN: usize = BUY_RESERVED + RESERVE_LIMIT;
const RESERVE_BLIND: usize = RESERVE_OPEN + LEVELS * ROW;
const TAKE_PAIR: usize = RESERVE_BLIND + LEVELS;
/// A set of colours is its own offset from here. The largest, green, red and black, is bit 63.
const TAKE_COLOURS: usize = TAKE_PAIR + Gem::COLOURS.len();
/// Passing has the place of the empty set.
const PASS: usize = TAKE_COLOURS;

/// For each set of colours left in the bank, a bit for each set that may be taken.
const TAKES: [u32; 32] = {
    let mut takes = [0; 32];
    let mut pair = 0;
    while pair < 32 * 32_u32 {
        let (left, taken) = (pair / 32, pair % 32);
        let due = if left.count_ones() < TAKE as u32 { left.count_ones() } else { TAKE as u32 };
        if taken != 0 && taken & !left == 0 && taken.count_ones() == due {
            takes[left as usize] |= 1 << taken;
        }
        pair += 1;
    }
    takes
};

/// The legal moves of a position. What a bit stands for depends on the phase.
pub(crate) struct Legal<'a> {
    state: &'a State,
    mask: u64,
}

impl<'a> Legal<'a> {
    #[inline]
    pub fn of(figures: &Figures, state: &'a State) -> Self {
        let mask = match state.phase {
            Phase::Act => actions(figures, state),
            Phase::Return => state.mover().tokens.kinds_with(1).into(),
            Phase::Patron => state.willing_patrons(figures).mask(),
            Phase::Over => 0,
        };
        Self { state, mask }
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Move> {
        ones(self.mask).map(|bit| self.move_at(bit))
    }

    #[inline]
    pub fn random(&self, rng: &mut Pcg32) -> Move {
        self.move_at(random_one(self.mask, rng))
    }

    #[inline]
    fn move_at(&self, bit: usize) -> Move {
        let open = self.state.market.as_flattened();
        let with = |place: Option<Card>, action: fn(Card) -> Move| place.map_or(Move::Pass, action);
        match (self.state.phase, bit) {
            (Phase::Return, _) => Move::Return(Gem::ALL[bit]),
            (Phase::Patron, _) => Move::Welcome(Patron::at(bit)),
            (_, ..BUY_RESERVED) => with(open[bit - BUY_OPEN], Move::Buy),
            (_, BUY_RESERVED..RESERVE_OPEN) => {
                with(self.state.mover().reserved_cards()[bit - BUY_RESERVED], Move::Buy)
            }
            (_, RESERVE_OPEN..RESERVE_BLIND) => with(open[bit - RESERVE_OPEN], Move::Reserve),
            (_, RESERVE_BLIND..TAKE_PAIR) => Move::ReserveBlind(Level::at(bit - RESERVE_BLIND)),
            (_, TAKE_PAIR..TAKE_COLOURS) => Move::TakePair(Gem::ALL[bit - TAKE_PAIR]),
            (_, PASS) => Move::Pass,
            _ => Move::Take(Colours((bit - TAKE_COLOURS) as u8)),
        }
    }
}

#[inline]
fn actions(figures: &Figures, state: &State) -> u64 {
    let (player, open) = (state.mover(), state.market.as_flattened());
    let shortfalls = figures.shortfalls.with(player.discounts + player.tokens);
    let affordable = |&place: &Option<Card>| shortfalls.at(place) <= player.tokens.count(Gem::Gold);
    let colours_with = |least| state.bank.kinds_with(least) & ALL_COLOURS;
    let mut mask = mask_of(open.iter().map(affordable)) << BUY_OPEN
        | mask_of(player.reserved_cards().iter().map(affordable)) << BUY_RESERVED
        | u64::from(colours_with(PAIR_NEEDS)) << TAKE_PAIR
        | u64::from(TAKES[usize::from(colours_with(1))]) << TAKE_COLOURS;
    if player.can_reserve() {
        mask |= mask_of(open.iter().map(Option::is_some)) << RESERVE_OPEN
            | mask_of(Level::all().map(|level| state.decks.size(level) > 0)) << RESERVE_BLIND;
    }
    if mask == 0 { 1 << PASS } else { mask }
}
