//! Judges a position by points, discounts, tokens, the best card in reach and the patrons.

use parlour_engine::{Evaluator, Profile, Seat};

use crate::{
    Gem, Gems, Klejnoty, State,
    figures::{Figures, TOKEN_LIMIT},
    gems::ALL_COLOURS,
    player::Player,
};

pub(crate) const PROFILES: &[Profile] = &[
    Profile { name: "balanced", aliases: &["wyrownany"] },
    Profile { name: "points", aliases: &["punkty"] },
    Profile { name: "engine", aliases: &["silnik"] },
    Profile { name: "patrons", aliases: &["patroni"] },
    Profile { name: "tokens", aliases: &["zetony"] },
    Profile { name: "casual", aliases: &[] },
];

/// The weights of each of [`PROFILES`].
const WEIGHTS: [Weights; PROFILES.len()] = [
    BALANCED,
    Weights { discount: 60, token: 12, gold: 18, patron: 30, ..BALANCED },
    Weights { discount: 150, ..BALANCED },
    Weights { patron: 130, ..BALANCED },
    Weights { token: 22, gold: 34, ..BALANCED },
    // Buys what it happens to afford, and never saves up.
    Weights { token: 0, reach: 0, breadth: 0, patron: 0, ..BALANCED },
];

const BALANCED: Weights =
    Weights { discount: 96, token: 16, gold: 19, reach: 48, breadth: 2, patron: 50 };

/// The unit of all weights.
const POINT: i32 = 100;
/// A full reserve bars the way to gold and to blocking a rival.
const RESERVED_CARD: i32 = -12;
/// The percentage of a card's worth that counts, by the distance to it.
const CARD_NEARNESS: [i32; 10] = [100, 74, 60, 48, 36, 27, 20, 14, 9, 5];
/// The percentage of a patron's points that counts, by the cards still missing for it.
const PATRON_NEARNESS: [i32; 9] = [100, 66, 48, 34, 23, 15, 9, 5, 2];

#[derive(Clone, Copy)]
struct Weights {
    /// A card's discount at the start. It fades as the end comes near.
    discount: i32,
    token: i32,
    gold: i32,
    /// A percentage on the best card in reach.
    reach: i32,
    /// A percentage on every card in reach, which favours tokens that serve several plans.
    breadth: i32,
    /// A percentage on the progress towards patrons.
    patron: i32,
}

pub(crate) struct WeightedEvaluator<'a> {
    figures: &'a Figures,
    weights: Weights,
}

impl<'a> WeightedEvaluator<'a> {
    #[inline]
    pub fn new(figures: &'a Figures, profile: usize) -> Option<Self> {
        WEIGHTS.get(profile).map(|&weights| Self { figures, weights })
    }

    /// What one discount is worth to `player`: half as much at the goal as at the start.
    #[inline]
    fn discount(&self, player: &Player) -> i32 {
        let win = i32::from(self.figures.win);
        self.weights.discount * (2 * win - i32::from(player.points).min(win)) / (2 * win)
    }

    #[inline]
    fn tokens(&self, player: &Player) -> i32 {
        let gold = player.tokens.count(Gem::Gold);
        let coloured = player.tokens.total().min(TOKEN_LIMIT) - gold;
        self.weights.token * i32::from(coloured) + self.weights.gold * i32::from(gold)
    }

    #[inline]
    fn cards_in_reach(&self, state: &State, player: &Player, discount: i32) -> i32 {
        // Tokens over the limit are about to go back.
        let excess = player.tokens.total().saturating_sub(TOKEN_LIMIT);
        let promise = |card| {
            let face = self.figures.card(card);
            let missing = player.shortfall(face.cost);
            // A turn usually brings one token of a colour, so further ones count double.
            let distance = missing.total() + missing.beyond(Gems::one_each(ALL_COLOURS)).total();
            let distance = (distance + excess).saturating_sub(player.tokens.count(Gem::Gold));
            (POINT * i32::from(face.points) + discount) * nearness(&CARD_NEARNESS, distance)
        };
        let promises = state.on_offer(player).map(promise);
        let (best, all) = promises.fold((0, 0), |(best, all), one| (one.max(best), all + one));
        (best * self.weights.reach + all * self.weights.breadth) / (100 * 100)
    }

    #[inline]
    fn patrons(&self, state: &State, player: &Player) -> i32 {
        let promise = |patron| {
            let face = self.figures.patron(patron);
            let missing = face.needs.beyond(player.discounts).total();
            POINT * i32::from(face.points) * nearness(&PATRON_NEARNESS, missing)
        };
        state.patrons.iter().map(promise).sum::<i32>() / 100 * self.weights.patron / 100
    }
}

impl Evaluator<Klejnoty> for WeightedEvaluator<'_> {
    #[inline]
    fn strength(&self, state: &State, seat: Seat) -> i32 {
        let player = &state.players[seat];
        let discount = self.discount(player);
        POINT * i32::from(player.points)
            + discount * i32::from(player.discounts.total())
            + self.tokens(player)
            + self.cards_in_reach(state, player, discount)
            + self.patrons(state, player)
            + RESERVED_CARD * player.reserved.iter().flatten().count() as i32
    }

    fn clear_lead(&self) -> i32 {
        2 * POINT
    }

    fn playout_moves(&self) -> Option<u32> {
        Some(2)
    }
}

#[inline]
fn nearness(percentages: &[i32], distance: u8) -> i32 {
    percentages.get(usize::from(distance)).copied().unwrap_or(0)
}
