//! A position as the journal stores it, and the checks on reading one back.

use parlour_engine::{Invalid, text::quote};
use serde::{Deserialize, Serialize};

use crate::{
    Colour, Player, State, View,
    board::Board,
    figures::Figures,
    floor::{Floor, MARKER, Piece},
    market::CENTRE,
    tiles::{PER_COLOUR, SIDE, Tiles},
    wall::{GAP, Wall},
};

/// A stored position. Tiles are written as in a [`View`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    /// The seed of the deals to come, as text, since not every reader of JSON keeps 64 bits.
    pub seed: String,
    /// The round, counted from 1.
    pub round: u16,
    /// The seat to move, or that would begin another round if the match went on.
    pub turn: u8,
    /// The seat that began the round.
    pub starter: u8,
    /// The seat that took the first-player marker.
    pub marker: Option<u8>,
    /// The tiles on each workshop.
    pub workshops: Vec<String>,
    /// The tiles in the centre.
    pub centre: String,
    /// The tiles in the bag.
    pub bag: String,
    /// The tiles in the box.
    #[serde(rename = "box")]
    pub discarded: String,
    /// Each seat's board.
    pub players: Vec<Player>,
}

impl Snapshot {
    pub(crate) fn of(figures: &Figures, state: &State) -> Self {
        let View { round, marker, workshops, centre, bag, discarded, players, .. } =
            View::of(figures, state);
        let (seed, turn, starter) = (state.seed.to_string(), state.turn, state.starter);
        Self { seed, round, turn, starter, marker, workshops, centre, bag, discarded, players }
    }

    pub(crate) fn read(&self, figures: &Figures, seats: usize) -> Result<State, Invalid> {
        self.check_size(figures, seats)?;
        self.check_census()?;
        let bad_seed = |_| Invalid(format!("the seed {} is no 64-bit number", quote(&self.seed)));
        let mut state = State {
            seed: self.seed.parse().map_err(bad_seed)?,
            bag: heap(&self.bag)?,
            discarded: heap(&self.discarded)?,
            round: self.round,
            seats: seats as u8,
            turn: self.turn,
            starter: self.starter,
            marker: self.marker,
            ..State::default()
        };
        for (source, letters) in self.workshops.iter().enumerate().chain([(CENTRE, &self.centre)]) {
            state.market.put(source, heap(letters)?);
        }
        for (seat, player) in self.players.iter().enumerate() {
            state.boards[seat] = read_board(figures, player, self.marker == Some(seat as u8))
                .map_err(|reason| Invalid(format!("at seat {seat}, {reason}")))?;
        }
        check_ending(&state).map(|()| state)
    }

    fn check_size(&self, figures: &Figures, seats: usize) -> Result<(), Invalid> {
        let Figures { workshops, tiles, .. } = *figures;
        ensure(self.players.len() == seats, format_args!("this match has {seats} players"))?;
        for seat in [self.turn, self.starter].into_iter().chain(self.marker) {
            ensure(usize::from(seat) < seats, format_args!("there is no seat {seat}"))?;
        }
        ensure(self.round > 0, "rounds are counted from 1")?;
        ensure(self.workshops.len() == workshops, format_args!("there are {workshops} workshops"))?;
        let fit = self.workshops.iter().all(|letters| letters.chars().count() <= tiles.into());
        ensure(fit, format_args!("a workshop holds {tiles} tiles at most"))
    }

    /// Comes before any heap is packed, since a heap has room for no more than all the tiles.
    fn check_census(&self) -> Result<(), Invalid> {
        let held = self.players.iter().flat_map(|p| p.rows.iter().chain(&p.wall).chain([&p.floor]));
        let lying = self.workshops.iter().chain([&self.centre, &self.bag, &self.discarded]);
        let tiles = held.chain(lying).flat_map(|text| text.chars()).filter_map(Colour::from_letter);
        Colour::ALL.into_iter().try_for_each(|colour| {
            let (found, name) =
                (tiles.clone().filter(|&tile| tile == colour).count(), colour.name());
            let reason = format_args!("there are {found} {name} tiles, not {PER_COLOUR}");
            ensure(found == usize::from(PER_COLOUR), reason)
        })
    }
}

fn read_board(figures: &Figures, player: &Player, has_marker: bool) -> Result<Board, Invalid> {
    let mut board = Board::with_wall(read_wall(&player.wall)?);
    for (row, letters) in player.rows.iter().enumerate() {
        for letter in letters.chars() {
            let colour = tile(letter)?;
            let fits = board.rows_for(colour) & (1 << row) != 0;
            ensure(fits, format_args!("row {} can't hold {}", row + 1, quote(letters)))?;
            board.fill(row, colour, 1);
        }
    }
    board.floor = read_floor(&player.floor, figures.floor_places(), has_marker)?;
    board.score = player.score;
    Ok(board)
}

fn read_wall(picture: &[String; SIDE]) -> Result<Wall, Invalid> {
    let mut wall = Wall::default();
    for (row, letters) in picture.iter().enumerate() {
        for letter in letters.chars().filter(|&letter| letter != GAP) {
            wall.place(row, tile(letter)?);
        }
        let in_place = wall.picture()[row] == *letters;
        ensure(in_place, format_args!("wall row {} can't be {}", row + 1, quote(letters)))?;
    }
    Ok(wall)
}

fn read_floor(letters: &str, places: u8, has_marker: bool) -> Result<Floor, Invalid> {
    let mut floor = Floor::default();
    for letter in letters.chars() {
        let piece = if letter == MARKER { Piece::Marker } else { Piece::Tile(tile(letter)?) };
        ensure(floor.add(piece, 1, places) == 1, format_args!("the floor has {places} places"))?;
    }
    let shown = letters.matches(MARKER).count();
    let in_order = shown == usize::from(has_marker) || (shown == 0 && floor.len() == places);
    ensure(in_order, "the marker must lie on its holder's floor, unless that is full")?;
    Ok(floor)
}

fn check_ending(state: &State) -> Result<(), Invalid> {
    if !state.market.is_empty() {
        return ensure(!state.has_full_row(), "a wall row is full, so the match should be over");
    }
    let scored = |board: &Board| board.floor.len() == 0 && (0..SIDE).all(|row| board.room(row) > 0);
    ensure(state.boards().iter().all(scored), "the table is empty, but the round is not scored")?;
    ensure(state.has_full_row() || state.is_out_of_tiles(), "nothing has ended this match")
}

fn heap(letters: &str) -> Result<Tiles, Invalid> {
    letters.chars().map(|letter| Ok(Tiles::of(tile(letter)?, 1))).sum()
}

fn tile(letter: char) -> Result<Colour, Invalid> {
    Colour::from_letter(letter)
        .ok_or_else(|| Invalid(format!("{letter:?} is no tile; the colours are B, Y, R, G and V")))
}

fn ensure(holds: bool, reason: impl std::fmt::Display) -> Result<(), Invalid> {
    if holds { Ok(()) } else { Err(Invalid(reason.to_string())) }
}
