//! How a finished match scores and places its seats.

use crate::{MAX_SEATS, Seat, Seats};

/// Each seat's score and place in a finished match.
///
/// A side is a team, or a seat that plays alone. The winning sides share a score of 1 equally, and
/// each seat gets its side's share.
///
/// ```
/// use parlour_engine::Outcome;
///
/// assert_eq!(Outcome::win(1).scores(3), [0.0, 1.0, 0.0]);
/// assert_eq!(Outcome::draw(2).scores(2), [0.5, 0.5]);
/// assert_eq!(Outcome::best_by(3, |seat| [15, 9, 15][seat]), Outcome::shared([0, 2]));
/// assert_eq!(Outcome::team_win([0, 2]).scores(4), [1.0, 0.0, 1.0, 0.0]);
/// assert_eq!(Outcome::ranked_by(4, |seat| [9, 15, 9, 3][seat]).places(4), [2, 1, 2, 4]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    winners: Seats,
    winning_sides: u8,
    /// For each seat, [`PLACE_BITS`] that count the losing sides ahead of it. Bytes, so that a node
    /// of a search tree needs no padding.
    losers_ahead: [u8; 3],
}

const PLACE_BITS: usize = 3;

impl Outcome {
    /// Nobody won, as when the only seat loses, or all who play together.
    pub const LOSS: Self = Self::of_sides(Seats::NONE, 0);

    /// A whole score in [`Outcome::share`]'s units, which one to eight winners all divide.
    pub const WHOLE: u32 = 840;

    /// One seat won.
    #[inline]
    pub const fn win(seat: Seat) -> Self {
        Self::of_sides(Seats::only(seat), 1)
    }

    /// All `seats` tied.
    #[inline]
    pub const fn draw(seats: usize) -> Self {
        Self::of_sides(Seats::all(seats), seats)
    }

    /// These rivals share the win.
    pub fn shared(winners: impl IntoIterator<Item = Seat>) -> Self {
        let winners = Seats::from_iter(winners);
        Self::of_sides(winners, winners.len())
    }

    /// These partners won together. In a co-operative game, they are all the seats.
    pub fn team_win(partners: impl IntoIterator<Item = Seat>) -> Self {
        let winners = Seats::from_iter(partners);
        Self::of_sides(winners, usize::from(!winners.is_empty()))
    }

    /// The `winners`, who make up so many `sides`, share the win.
    #[inline]
    pub const fn of_sides(winners: Seats, sides: usize) -> Self {
        assert!(sides <= MAX_SEATS, "a game has eight seats at most");
        Self { winners, winning_sides: sides as u8, losers_ahead: [0; 3] }
    }

    /// The seats with the greatest `rank` share the win, and all others come next. A tuple ranks by
    /// its tie-breaks.
    pub fn best_by<R: Ord>(seats: usize, rank: impl Fn(Seat) -> R) -> Self {
        let best = (0..seats).map(&rank).max();
        Self::shared((0..seats).filter(|&seat| Some(rank(seat)) == best))
    }

    /// As [`Outcome::best_by`], with a place for each of the others too.
    pub fn ranked_by<R: Ord>(seats: usize, rank: impl Fn(Seat) -> R) -> Self {
        Self::teams_ranked_by(seats, Seats::only, rank)
    }

    /// As [`Outcome::ranked_by`], for teams. `rank` is asked about each one's lowest seat.
    pub fn teams_ranked_by<R: Ord>(
        seats: usize,
        team: impl Fn(Seat) -> Seats,
        rank: impl Fn(Seat) -> R,
    ) -> Self {
        let leader = |seat| team(seat).first().unwrap_or(seat);
        let leaders = Seats::all(seats).filter(|seat| leader(seat) == seat);
        let ranks: [_; MAX_SEATS] = std::array::from_fn(|s| leaders.contains(s).then(|| rank(s)));
        let ahead = |seat| leaders.filter(|other| ranks[other] > ranks[leader(seat)]).len();
        let winners = Seats::all(seats).filter(|seat| ahead(seat) == 0);
        let sides = leaders.filter(|seat| winners.contains(seat)).len();
        let packed = |seat| (ahead(seat).saturating_sub(sides) as u32) << (PLACE_BITS * seat);
        let [low, middle, high, _] = (0..seats).map(packed).sum::<u32>().to_le_bytes();
        Self { losers_ahead: [low, middle, high], ..Self::of_sides(winners, sides) }
    }

    /// Whether `seat` won, alone or not.
    #[inline]
    pub const fn includes(self, seat: Seat) -> bool {
        self.winners.contains(seat)
    }

    /// The seats that won, alone or not.
    #[inline]
    pub const fn winners(self) -> Seats {
        self.winners
    }

    /// How many sides share the win.
    #[inline]
    pub const fn winning_sides(self) -> usize {
        self.winning_sides as usize
    }

    /// Whether `seat` won, and shares that with no rival.
    #[inline]
    pub const fn is_outright_winner(self, seat: Seat) -> bool {
        self.winning_sides == 1 && self.includes(seat)
    }

    /// The winner, if there is exactly one.
    #[inline]
    pub fn sole_winner(self) -> Option<Seat> {
        self.winners.first().filter(|_| self.winners.len() == 1)
    }

    /// A seat's score in parts of [`Outcome::WHOLE`], so that tallies stay integers.
    #[inline]
    pub const fn share(self, seat: Seat) -> u32 {
        self.share_of::<{ Self::WHOLE }>(seat)
    }

    /// A seat's score in parts of `WHOLE`, rounded down.
    #[inline]
    pub const fn share_of<const WHOLE: u32>(self, seat: Seat) -> u32 {
        // Search asks too often to divide.
        let shares = &const {
            let (mut shares, mut sides) = ([0; 2 * MAX_SEATS], 1);
            while sides <= MAX_SEATS {
                shares[sides] = WHOLE / sides as u32;
                sides += 1;
            }
            shares
        };
        shares[self.winning_sides as usize % shares.len()] * self.includes(seat) as u32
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

    /// The outcome with these [scores](Outcome::scores), which place all losers alike.
    pub fn from_scores(scores: &[f64]) -> Self {
        let scored = scores.iter().take(MAX_SEATS).enumerate().filter(|&(_, &score)| score > 0.0);
        let sides = scored.clone().next().map_or(0.0, |(_, score)| score.recip().round());
        Self::of_sides(scored.map(|(seat, _)| seat).collect(), (sides as usize).min(MAX_SEATS))
    }

    /// One more than the number of sides ahead of `seat`. If nobody won, the game itself is ahead.
    pub fn place(self, seat: Seat) -> u32 {
        if self.includes(seat) {
            return 1;
        }
        let [low, middle, high] = self.losers_ahead;
        let losers_ahead = u32::from_le_bytes([low, middle, high, 0]) >> (PLACE_BITS * seat);
        1 + u32::from(self.winning_sides.max(1)) + losers_ahead % (1 << PLACE_BITS)
    }

    /// The places of all `seats`.
    pub fn places(self, seats: usize) -> Vec<u32> {
        (0..seats).map(|seat| self.place(seat)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_number_of_winners_share_exactly() {
        for seats in 1..=MAX_SEATS {
            let draw = Outcome::draw(seats);
            assert_eq!((0..MAX_SEATS).map(|seat| draw.share(seat)).sum::<u32>(), Outcome::WHOLE);
            assert_eq!(Outcome::from_scores(&draw.scores(seats)), draw);
        }
    }

    #[test]
    fn eight_seats_get_eight_places() {
        assert_eq!(Outcome::ranked_by(8, |seat| seat).places(8), [8, 7, 6, 5, 4, 3, 2, 1]);
    }

    #[test]
    fn a_team_takes_one_place() {
        let team = |seat| Seats::from_iter([seat % 3, seat % 3 + 3]);
        let outcome = Outcome::teams_ranked_by(6, team, |seat| [7, 2, 7][seat]);
        assert_eq!(outcome.places(6), [1, 3, 1, 1, 3, 1]);
        assert_eq!(outcome.scores(6), [0.5, 0.0, 0.5, 0.5, 0.0, 0.5]);
    }
}
