//! A position, how it is dealt, and what a move does to it.

use std::cmp::Reverse;

use parlour_engine::{Outcome, Pcg32, Seat};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    Card, Gem, Gems, Level, Move, Patron, Reserved,
    cards::{CardSet, LEVELS, PATRONS, PatronSet},
    decks::Decks,
    figures::{Figures, ROW, TOKEN_LIMIT},
    player::Player,
};

/// Room for more seats than the game has would make every copy of a state slower.
pub(crate) const MOST_SEATS: usize = 4;

/// The open cards, level 1 first. A place is empty once its deck has run out.
pub type Market = [[Option<Card>; ROW]; LEVELS];

/// What the seat to move must do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// Take, reserve or buy.
    Act,
    /// Give back a token.
    Return,
    /// Choose between patrons.
    Patron,
    /// Nothing: the match has ended.
    Over,
}

/// A whole position. All chance lies in the order of the decks, so it needs no generator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) players: [Player; MOST_SEATS],
    pub(crate) bank: Gems,
    pub(crate) market: Market,
    pub(crate) decks: Decks,
    /// The patrons who have joined nobody yet.
    pub(crate) patrons: PatronSet,
    pub(crate) seats: u8,
    pub(crate) turn: u8,
    pub(crate) phase: Phase,
    /// How many turns in a row were passed.
    pub(crate) passes: u8,
}

impl State {
    pub(crate) fn deal(figures: &Figures, seats: usize, rng: &mut Pcg32) -> Self {
        let mut decks = Decks::stacked(Card::all());
        decks.shuffle(rng);
        let mut patrons: [Patron; PATRONS] = std::array::from_fn(Patron::at);
        rng.shuffle(&mut patrons);
        Self {
            players: Default::default(),
            bank: figures.bank,
            market: std::array::from_fn(|row| [(); ROW].map(|()| decks.draw(Level::at(row)))),
            decks,
            patrons: patrons.into_iter().take(seats + 1).collect(),
            seats: seats as u8,
            turn: 0,
            phase: Phase::Act,
            passes: 0,
        }
    }

    /// Deals again what `viewer` can't see: the decks, and the cards that others reserved blind.
    #[inline]
    pub(crate) fn redeal(&mut self, viewer: Option<Seat>, rng: &mut Pcg32) {
        // A set forgets where each card lay.
        let mut unseen = CardSet::default();
        Level::all().flat_map(|level| self.decks.cards(level)).for_each(|card| unseen.insert(card));
        secrets(&mut self.players, viewer).for_each(|card| unseen.insert(*card));
        self.decks = Decks::stacked(unseen.iter());
        self.decks.shuffle(rng);
        for card in secrets(&mut self.players, viewer) {
            *card = self.decks.draw(card.level()).unwrap_or(*card);
        }
    }

    #[inline]
    pub(crate) fn players(&self) -> &[Player] {
        &self.players[..self.seats.into()]
    }

    #[inline]
    pub(crate) fn mover(&self) -> &Player {
        &self.players[usize::from(self.turn)]
    }

    #[inline]
    fn mover_mut(&mut self) -> &mut Player {
        &mut self.players[usize::from(self.turn)]
    }

    #[inline]
    pub(crate) fn seat_to_move(&self) -> Option<Seat> {
        (self.phase != Phase::Over).then_some(self.turn.into())
    }

    /// The open cards, then those that `player` has reserved.
    #[inline]
    pub(crate) fn on_offer(&self, player: &Player) -> impl Iterator<Item = Card> {
        self.market.as_flattened().iter().copied().chain(player.reserved_cards()).flatten()
    }

    /// The waiting patrons whose demand the mover meets.
    #[inline]
    pub(crate) fn willing_patrons(&self, figures: &Figures) -> PatronSet {
        let owned = self.mover().discounts;
        if owned.total() < figures.least_needs {
            return PatronSet::default();
        }
        let willing = |&patron: &Patron| figures.patron(patron).needs.beyond(owned) == Gems::NONE;
        self.patrons.iter().filter(willing).collect()
    }

    /// Whether someone has the points that make this round the last.
    #[inline]
    pub(crate) fn goal_reached(&self, figures: &Figures) -> bool {
        self.players.iter().any(|player| player.points >= figures.win)
    }

    #[inline]
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        let rank = |player: &Player| (player.points, Reverse(player.discounts.total()));
        (self.phase == Phase::Over)
            .then(|| Outcome::best_by(self.seats.into(), |seat| rank(&self.players[seat])))
    }

    /// Makes a legal move, and whatever follows it without a choice.
    #[inline]
    pub(crate) fn apply(&mut self, figures: &Figures, choice: Move) {
        if self.phase == Phase::Act {
            self.passes = if choice == Move::Pass { self.passes + 1 } else { 0 };
        }
        match choice {
            Move::Take(_) | Move::TakePair(_) => self.take(choice.tokens_taken()),
            Move::Reserve(card) => {
                self.replace_open(card);
                self.reserve(Reserved { card, blind: false });
            }
            Move::ReserveBlind(level) => {
                if let Some(card) = self.decks.draw(level) {
                    self.reserve(Reserved { card, blind: true });
                }
            }
            Move::Buy(card) => self.buy(figures, card),
            Move::Pass => {}
            Move::Return(gem) => self.pay(Gems::of(gem, 1)),
            Move::Welcome(patron) => return self.end_turn(figures, Some(patron)),
        }
        self.settle(figures);
    }

    #[inline]
    fn take(&mut self, tokens: Gems) {
        self.bank -= tokens;
        self.mover_mut().tokens += tokens;
    }

    #[inline]
    fn pay(&mut self, tokens: Gems) {
        self.mover_mut().tokens -= tokens;
        self.bank += tokens;
    }

    #[inline]
    fn reserve(&mut self, reserved: Reserved) {
        self.mover_mut().reserve(reserved);
        self.take(Gems::of(Gem::Gold, self.bank.count(Gem::Gold).min(1)));
    }

    #[inline]
    fn buy(&mut self, figures: &Figures, card: Card) {
        self.pay(self.mover().payment(figures.card(card).cost));
        self.mover_mut().gain(figures, card);
        if !self.mover_mut().release(card) {
            self.replace_open(card);
        }
    }

    #[inline]
    fn replace_open(&mut self, card: Card) {
        let level = card.level();
        if let Some(place) = self.market[level.index()].iter_mut().find(|p| **p == Some(card)) {
            *place = self.decks.draw(level);
        }
    }

    /// Ends the turn, unless the mover still has tokens to return or a patron to choose.
    #[inline]
    fn settle(&mut self, figures: &Figures) {
        if self.mover().tokens.total() > TOKEN_LIMIT {
            self.phase = Phase::Return;
            return;
        }
        let mut willing = self.willing_patrons(figures).iter();
        match (willing.next(), willing.next()) {
            (only, None) => self.end_turn(figures, only),
            _ => self.phase = Phase::Patron,
        }
    }

    #[inline]
    fn end_turn(&mut self, figures: &Figures, guest: Option<Patron>) {
        if let Some(patron) = guest {
            self.patrons.remove(patron);
            self.mover_mut().welcome(figures, patron);
        }
        self.turn = if self.turn + 1 == self.seats { 0 } else { self.turn + 1 };
        self.phase = if self.must_end(figures) { Phase::Over } else { Phase::Act };
    }

    /// Whether, between two turns, the match is over.
    #[inline]
    pub(crate) fn must_end(&self, figures: &Figures) -> bool {
        self.passes == self.seats || (self.turn == 0 && self.goal_reached(figures))
    }
}

/// The cards that players other than `viewer` reserved blind.
#[inline]
fn secrets(players: &mut [Player], viewer: Option<Seat>) -> impl Iterator<Item = &mut Card> {
    let others = players.iter_mut().enumerate().filter(move |&(seat, _)| Some(seat) != viewer);
    let reserved = others.flat_map(|(_, player)| player.reserved.iter_mut().flatten());
    reserved.filter(|reserved| reserved.blind).map(|reserved| &mut reserved.card)
}
