//! What a learned bot is told: each player's holdings, and how near they are to cards and patrons.

use parlour_engine::{Facts, Seat, seats_from};

use crate::{Card, Gem, Gems, Phase, State, figures::Figures, gems::ALL_COLOURS, player::Player};

/// Cards are counted by their points, and by the tokens that a player lacks for them.
const POINTS: usize = 6;
const DISTANCES: usize = 10;
/// Cards that lack fewer tokens than this are counted by their colour too.
const NEAR: usize = 3;
const COLOURS: usize = Gem::COLOURS.len();

#[inline]
pub(crate) fn list(figures: &Figures, state: &State, seat: Seat, facts: &mut Facts) {
    facts.flag(state.phase != Phase::Act);
    let bank = facts.counts(Gem::ALL.len(), 7);
    bank.iter_mut().zip(Gem::ALL).for_each(|(count, gem)| *count = state.bank.count(gem));
    for other in seats_from(seat, state.seats.into()) {
        let player = &state.players[other];
        facts.count(figures.win.saturating_sub(player.points), 20);
        facts.count(player.points.saturating_sub(figures.win), 5);
        facts.count(player.tokens.total(), 13);
        facts.count(player.discounts.total(), 20);
        facts.count(player.reserved.iter().flatten().count(), 3);
        let holdings = facts.counts(2 * COLOURS + 1, 7);
        for (nth, colour) in Gem::COLOURS.into_iter().enumerate() {
            holdings[nth] = player.discounts.count(colour);
            holdings[COLOURS + nth] = player.tokens.count(colour);
        }
        holdings[2 * COLOURS] = player.tokens.count(Gem::Gold);
        let known = player.reserved.iter().flatten().filter(|it| other == seat || !it.blind);
        cards(figures, player, state.market.as_flattened().iter().flatten().copied(), facts);
        cards(figures, player, known.map(|reserved| reserved.card), facts);
        let patrons = facts.counts(DISTANCES, 3);
        for patron in state.patrons.iter() {
            let lacking = figures.patron(patron).needs.beyond(player.discounts);
            patrons[usize::from(lacking.total()).min(DISTANCES - 1)] += 1;
        }
    }
}

#[inline]
fn cards(figures: &Figures, player: &Player, cards: impl Iterator<Item = Card>, facts: &mut Facts) {
    let counts = facts.counts(POINTS * DISTANCES + NEAR * COLOURS, 3);
    let gold = player.tokens.count(Gem::Gold);
    for face in cards.map(|card| figures.card(card)) {
        let missing = player.shortfall(face.cost);
        // A turn usually brings one token of a colour, so further ones count double.
        let further = missing.beyond(Gems::one_each(ALL_COLOURS));
        let distance = usize::from((missing.total() + further.total()).saturating_sub(gold));
        let points = usize::from(face.points).min(POINTS - 1);
        counts[points * DISTANCES + distance.min(DISTANCES - 1)] += u8::from(distance < DISTANCES);
        counts[POINTS * DISTANCES + face.colour as usize * NEAR + distance.min(NEAR - 1)] +=
            u8::from(distance < NEAR);
    }
}
