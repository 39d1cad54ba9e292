//! Seats, and how a finished match scores them.

/// A place at the table, counted from 0. Seat 0 moves first.
pub type Seat = usize;

/// The most seats that a game may have.
pub const MAX_SEATS: usize = 4;

/// What each winner gets, for each set of winners. Search asks too often to count and divide.
const SHARES: [u32; 1 << MAX_SEATS] = {
    let (mut shares, mut winners) = ([0; 1 << MAX_SEATS], 1);
    while winners < shares.len() {
        shares[winners] = Outcome::WHOLE / winners.count_ones();
        winners += 1;
    }
    shares
};

/// Who won a finished match. The winners share a score of 1 equally.
///
/// ```
/// use parlour_engine::Outcome;
///
/// assert_eq!(Outcome::win(1).scores(3), [0.0, 1.0, 0.0]);
/// assert_eq!(Outcome::draw(2).scores(2), [0.5, 0.5]);
/// assert_eq!(Outcome::best_by(3, |seat| [15, 9, 15][seat]), Outcome::shared([0, 2]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    winners: u8,
}

impl Outcome {
    /// Nobody won, as when the only seat loses.
    pub const LOSS: Self = Self { winners: 0 };

    /// A whole score in [`Outcome::share`]'s units, which one to four winners all divide.
    pub const WHOLE: u32 = 12;

    /// One seat won.
    #[inline]
    pub const fn win(seat: Seat) -> Self {
        Self { winners: 1 << seat }
    }

    /// All `seats` tied.
    #[inline]
    pub const fn draw(seats: usize) -> Self {
        Self { winners: (1 << seats) - 1 }
    }

    /// These seats share the win.
    pub fn shared(winners: impl IntoIterator<Item = Seat>) -> Self {
        Self { winners: winners.into_iter().fold(0, |mask, seat| mask | (1 << seat)) }
    }

    /// The seats with the greatest `rank` share the win. A tuple ranks by its tie-breaks.
    pub fn best_by<R: Ord>(seats: usize, rank: impl Fn(Seat) -> R) -> Self {
        let best = (0..seats).map(&rank).max();
        Self::shared((0..seats).filter(|&seat| Some(rank(seat)) == best))
    }

    /// Whether `seat` won, alone or not.
    #[inline]
    pub const fn includes(self, seat: Seat) -> bool {
        self.winners & (1 << seat) != 0
    }

    /// The winner, if there is exactly one.
    #[inline]
    pub fn sole_winner(self) -> Option<Seat> {
        self.winners.is_power_of_two().then(|| self.winners.trailing_zeros() as Seat)
    }

    /// A seat's score in parts of [`Outcome::WHOLE`], so that tallies stay integers.
    #[inline]
    pub const fn share(self, seat: Seat) -> u32 {
        SHARES[self.winners as usize % SHARES.len()] * self.includes(seat) as u32
    }

    /// A seat's score, from 0 to 1.
    #[inline]
    pub fn score(self, seat: Seat) -> f64 {
        f64::from(self.share(seat)) / f64::from(Self::WHOLE)
    }

    /// The scores of all `seats`.
    pub fn scores(self, seats: usize) -> Vec<f64> {
        (0..seats).map(|seat| self.score(seat)).collect()
    }
}
