//! What a seat or a spectator sees.

use parlour_engine::Seat;
use schemars::JsonSchema;
use serde::Serialize;

use crate::{
    Card, Gems, Level, Market, Patron, Phase, Reserved, State, cards::LEVELS, figures::Figures,
    player::Player,
};

/// The table without the order of the decks and the others' blind cards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct View {
    /// Whose move it is, unless the match is over.
    pub to_move: Option<Seat>,
    /// What that seat must do.
    pub phase: Phase,
    /// Whether someone has the points that end the match with this round.
    pub last_round: bool,
    /// The tokens that nobody holds.
    pub bank: Gems,
    /// The open cards, level 1 first. A place is empty once its deck has run out.
    pub market: Market,
    /// How many cards each deck holds.
    pub decks: [usize; LEVELS],
    /// The patrons who have joined nobody yet.
    pub patrons: Vec<Patron>,
    /// Each seat's belongings.
    pub players: Vec<PlayerView>,
    /// The cards that the viewer could pay for, in turn or not.
    pub affordable: Vec<Offer>,
    /// Who won. Empty until the end.
    pub winners: Vec<Seat>,
}

/// One seat's belongings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[schemars(rename = "Player")]
pub struct PlayerView {
    /// From cards and patrons together.
    pub points: u16,
    /// The tokens in hand.
    pub tokens: Gems,
    /// The cards bought, counted by colour.
    pub discounts: Gems,
    /// The cards bought.
    pub cards: Vec<Card>,
    /// The cards put aside, oldest first.
    pub reserved: Vec<ReservedView>,
    /// The patrons who joined.
    pub patrons: Vec<Patron>,
}

/// A reserved card, as far as the viewer knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct ReservedView {
    /// The level, which the card's back shows.
    pub level: Level,
    /// The card, unless another player reserved it blind.
    pub card: Option<Card>,
    /// Whether it came from a deck.
    pub blind: bool,
}

/// A card that the viewer could pay for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Offer {
    /// The card.
    pub card: Card,
    /// The tokens that it would take.
    pub payment: Gems,
}

impl View {
    pub(crate) fn of(figures: &Figures, state: &State, viewer: Option<Seat>) -> Self {
        let players = state.players();
        let own = viewer.and_then(|seat| players.get(seat));
        let won = |&seat: &Seat| state.outcome().is_some_and(|outcome| outcome.includes(seat));
        Self {
            to_move: state.seat_to_move(),
            phase: state.phase,
            last_round: state.goal_reached(figures),
            bank: state.bank,
            market: state.market,
            decks: std::array::from_fn(|level| state.decks.size(Level::at(level))),
            patrons: state.patrons.iter().collect(),
            players: (players.iter().enumerate())
                .map(|(seat, player)| PlayerView::of(player, Some(seat) == viewer))
                .collect(),
            affordable: own.map(|player| offers(figures, state, player)).unwrap_or_default(),
            winners: (0..players.len()).filter(won).collect(),
        }
    }
}

impl PlayerView {
    fn of(player: &Player, is_viewer: bool) -> Self {
        let shown = |&Reserved { card, blind }| ReservedView {
            level: card.level(),
            card: (is_viewer || !blind).then_some(card),
            blind,
        };
        Self {
            points: player.points,
            tokens: player.tokens,
            discounts: player.discounts,
            cards: player.cards.iter().collect(),
            reserved: player.reserved.iter().flatten().map(shown).collect(),
            patrons: player.patrons.iter().collect(),
        }
    }
}

fn offers(figures: &Figures, state: &State, player: &Player) -> Vec<Offer> {
    let offer = |card| {
        let cost = figures.card(card).cost;
        player.can_afford(cost).then(|| Offer { card, payment: player.payment(cost) })
    };
    state.on_offer(player).filter_map(offer).collect()
}
