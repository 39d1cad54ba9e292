//! A position, and how turns and rounds change it.

use parlour_engine::{Outcome, Pcg32, Seat};

use crate::{
    Move, Pick, board::Board, figures::Figures, floor::Piece, market::Market, tiles::Tiles,
};

/// Room for more seats than the game has would make every copy of a state slower.
const MOST_SEATS: usize = 4;

/// A position. The match is over exactly when there is nothing to pick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct State {
    /// The only secret. Each round is dealt from its own stream of this seed.
    pub(crate) seed: u64,
    pub(crate) boards: [Board; MOST_SEATS],
    pub(crate) market: Market,
    pub(crate) bag: Tiles,
    /// The box.
    pub(crate) discarded: Tiles,
    /// Counted from 1.
    pub(crate) round: u16,
    pub(crate) seats: u8,
    pub(crate) turn: u8,
    /// Who began this round.
    pub(crate) starter: u8,
    /// Who took the first-player marker this round.
    pub(crate) marker: Option<u8>,
}

impl State {
    pub(crate) fn new(figures: &Figures, seats: usize, seed: u64) -> Self {
        let mut state = Self { seed, seats: seats as u8, bag: Tiles::all(), ..Self::default() };
        state.deal(figures);
        state
    }

    #[inline]
    pub(crate) fn boards(&self) -> &[Board] {
        &self.boards[..self.seats.into()]
    }

    #[inline]
    pub(crate) fn seat_to_move(&self) -> Option<Seat> {
        (!self.market.is_empty()).then_some(self.turn.into())
    }

    #[inline]
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        let rank = |seat: Seat| (self.boards[seat].score, self.boards[seat].wall.full_rows());
        self.market.is_empty().then(|| Outcome::best_by(self.seats.into(), rank))
    }

    /// Makes a legal move, short of ending the round.
    #[inline]
    pub(crate) fn pick(&mut self, figures: &Figures, choice: Move) -> Pick {
        let (seat, colour, places) = (self.turn.into(), choice.colour(), figures.floor_places());
        let (workshop, row) = (choice.workshop(), choice.row());
        let board: &mut Board = &mut self.boards[usize::from(self.turn)];
        let taken = self.market.take(choice.source(), colour);
        let marker = workshop.is_none() && self.marker.is_none();
        if marker {
            self.marker = Some(self.turn);
            board.floor.add(Piece::Marker, 1, places);
        }
        let placed = row.map_or(0, |row| board.fill(row, colour, taken));
        let dropped = board.floor.add(Piece::Tile(colour), taken - placed, places);
        let discarded = taken - placed - dropped;
        self.discarded += Tiles::of(colour, discarded);
        self.turn = if self.turn + 1 == self.seats { 0 } else { self.turn + 1 };
        Pick { seat, workshop, colour, row, placed, dropped, discarded, marker }
    }

    /// Scores the round, then deals the next one or pays the bonuses.
    pub(crate) fn end_round(&mut self, figures: &Figures) {
        let seats = usize::from(self.seats);
        for board in &mut self.boards[..seats] {
            self.discarded += board.score_round(figures, |_| ());
        }
        self.starter = self.marker.take().unwrap_or(self.starter);
        self.turn = self.starter;
        if self.has_full_row() || self.is_out_of_tiles() {
            for board in &mut self.boards[..seats] {
                board.score = board.score.saturating_add(figures.bonuses(board.wall).points());
            }
        } else {
            self.deal(figures);
        }
    }

    pub(crate) fn has_full_row(&self) -> bool {
        self.boards().iter().any(|board| board.wall.full_rows() > 0)
    }

    pub(crate) fn is_out_of_tiles(&self) -> bool {
        self.bag.is_empty() && self.discarded.is_empty()
    }

    fn deal(&mut self, figures: &Figures) {
        self.round = self.round.saturating_add(1);
        let mut rng = Pcg32::new(self.seed, self.round.into());
        for workshop in 0..figures.workshops {
            let tiles = self.draw(figures.tiles, &mut rng);
            self.market.put(workshop, tiles);
        }
    }

    /// Draws up to `count` tiles. When the bag runs out, the box refills it.
    #[inline]
    fn draw(&mut self, count: u8, rng: &mut Pcg32) -> Tiles {
        let in_bag = self.bag.total();
        let mut tiles = self.bag.draw(count.min(in_bag), rng);
        if in_bag < count {
            self.bag = std::mem::take(&mut self.discarded);
            tiles += self.bag.draw((count - in_bag).min(self.bag.total()), rng);
        }
        tiles
    }
}
