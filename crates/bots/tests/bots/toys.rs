//! The test games.

use parlour_engine::{Information, Outcome, Pcg32, Seat};

use crate::toy::{Played, State, Toy};

/// Nim for two: take any number from one of three heaps, and whoever takes the last wins.
/// A move is ten times the heap plus the number taken.
pub struct Nim(pub [u8; 3]);

impl Nim {
    /// Every position with heaps of up to four from which the mover can win, by Bouton's theorem.
    pub fn won_positions() -> impl Iterator<Item = Played<Self>> {
        let heaps = (0..125).map(|n| [n % 5, n / 5 % 5, n / 25]);
        heaps.filter(|[a, b, c]| a ^ b ^ c != 0).map(|heaps| Played(Self(heaps)))
    }

    pub fn is_winning(&self, choice: u8) -> bool {
        let [a, b, c, _] = self.after(self.start(), choice);
        a ^ b ^ c == 0
    }
}

impl Toy for Nim {
    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> State {
        [self.0[0], self.0[1], self.0[2], 0]
    }

    fn status(&self, [a, b, c, mover]: State) -> Result<Seat, Outcome> {
        if a + b + c == 0 { Err(Outcome::win((1 - mover).into())) } else { Ok(mover.into()) }
    }

    fn moves(&self, state: State) -> impl Iterator<Item = u8> {
        (0..3).flat_map(move |heap| (1..=state[usize::from(heap)]).map(move |n| 10 * heap + n))
    }

    fn after(&self, mut state: State, choice: u8) -> State {
        state[usize::from(choice / 10)] -= choice % 10;
        state[3] ^= 1;
        state
    }
}

/// A game written out position by position. A move is the index of the position it leads to.
pub struct Map {
    seats: usize,
    positions: Vec<Position>,
}

pub enum Position {
    /// A seat chooses among these positions.
    Choice(Seat, &'static [u8]),
    /// The seats have these strengths, and seat 0 can only stay here for ever.
    Standing(&'static [i32]),
    Win(Seat),
    Draw,
}

pub fn map(seats: usize, positions: impl Into<Vec<Position>>) -> Played<Map> {
    Played(Map { seats, positions: positions.into() })
}

impl Map {
    fn at(&self, state: State) -> &Position {
        &self.positions[usize::from(state[0])]
    }
}

impl Toy for Map {
    fn seats(&self) -> usize {
        self.seats
    }

    fn start(&self) -> State {
        [0; 4]
    }

    fn status(&self, state: State) -> Result<Seat, Outcome> {
        match *self.at(state) {
            Position::Choice(seat, _) => Ok(seat),
            Position::Standing(_) => Ok(0),
            Position::Win(seat) => Err(Outcome::win(seat)),
            Position::Draw => Err(Outcome::draw(self.seats)),
        }
    }

    fn moves(&self, state: State) -> impl Iterator<Item = u8> {
        let (onward, stay) = match *self.at(state) {
            Position::Choice(_, onward) => (onward, None),
            _ => (&[][..], Some(state[0])),
        };
        onward.iter().copied().chain(stay)
    }

    fn after(&self, _: State, choice: u8) -> State {
        [choice, 0, 0, 0]
    }

    fn strength(&self, state: State, seat: Seat) -> Option<i32> {
        let is_judged = self.positions.iter().any(|at| matches!(at, Position::Standing(_)));
        is_judged.then(|| match self.at(state) {
            Position::Standing(strengths) => strengths[seat],
            _ => 0,
        })
    }
}

/// Seat 1 holds one hidden card of four. Seat 0 settles for a draw with move 0, or bets on a card
/// with 1 to 4; seat 1 must then show its card, and loses if the bet was right.
pub struct HiddenCard(pub u8);

impl Toy for HiddenCard {
    const INFORMATION: Information = Information::Private;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> State {
        [self.0, 0, 0, 0]
    }

    fn status(&self, [card, moves_made, bet, _]: State) -> Result<Seat, Outcome> {
        match moves_made {
            0 => Ok(0),
            _ if bet == 0 => Err(Outcome::draw(2)),
            1 => Ok(1),
            _ => Err(Outcome::win(usize::from(bet != card))),
        }
    }

    fn moves(&self, [card, moves_made, ..]: State) -> impl Iterator<Item = u8> {
        if moves_made == 0 { 0..=4 } else { card..=card }
    }

    fn after(&self, [card, moves_made, bet, _]: State, choice: u8) -> State {
        [card, moves_made + 1, if moves_made == 0 { choice } else { bet }, 0]
    }

    fn redeal(&self, [_, moves_made, bet, _]: State, seed: u64) -> State {
        [Pcg32::seeded(seed).pick(&[1, 2, 3, 4]), moves_made, bet, 0]
    }
}
