//! A position as the journal stores it.

use parlour_engine::{Invalid, Seat, text::quote};
use serde::{Deserialize, Serialize};

use crate::{
    Card, State,
    card::KING,
    layout::{Layout, Pile},
    rules::Rules,
};

/// A stored position. A pile is its cards' names between spaces, the bottom one first: `Ah 2c Jo`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    /// Whose turn it is, or was when the match ended.
    pub turn: Seat,
    /// Whether a card has moved in this turn.
    pub card_moved: bool,
    /// The turns in a row that were nothing but a pass.
    pub idle_turns: u8,
    /// The build piles.
    pub builds: Vec<String>,
    /// Each seat's cards.
    pub seats: Vec<SeatSnapshot>,
    /// The draw pile.
    pub draw: String,
    /// The seed of the next shuffle, in decimal digits.
    pub shuffle_seed: String,
}

/// One seat's cards in a [`Snapshot`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SeatSnapshot {
    /// The hand.
    pub hand: String,
    /// The stock, whose last card lies open.
    pub stock: String,
    /// The discard piles.
    pub discards: Vec<String>,
    /// The joker pile.
    pub jokers: String,
}

impl Snapshot {
    pub(crate) fn of(rules: &Rules, state: &State) -> Self {
        let write = |pile| {
            let names: Vec<String> = state.layout.cards(pile).iter().map(Card::to_string).collect();
            names.join(" ")
        };
        let seat = |seat| SeatSnapshot {
            hand: write(Pile::Hand(seat)),
            stock: write(Pile::Stock(seat)),
            discards: (0..rules.discards).map(|pile| write(Pile::Discard(seat, pile))).collect(),
            jokers: write(Pile::Jokers(seat)),
        };
        Self {
            turn: state.mover(),
            card_moved: state.card_moved,
            idle_turns: state.idle_turns,
            builds: (0..rules.piles).map(|pile| write(Pile::Build(pile))).collect(),
            seats: (0..rules.seats).map(seat).collect(),
            draw: write(Pile::Draw),
            shuffle_seed: state.shuffle_seed.to_string(),
        }
    }

    pub(crate) fn read(&self, rules: &Rules) -> Result<State, Invalid> {
        self.check_shape(rules)?;
        let state = State {
            layout: self.layout(rules)?,
            shuffle_seed: self.shuffle_seed.parse().map_err(|_| {
                Invalid(format!("the seed {} is no 64-bit number", quote(&self.shuffle_seed)))
            })?,
            turn: self.turn as u8,
            card_moved: self.card_moved,
            idle_turns: self.idle_turns,
        };
        (0..rules.piles).try_for_each(|pile| check_build(&state.layout, pile))?;
        (0..rules.seats).try_for_each(|seat| check_seat(rules, &state, seat))?;
        check_turn(rules, &state)?;
        Ok(state)
    }

    fn check_shape(&self, rules: &Rules) -> Result<(), Invalid> {
        let expect = |what: &str, wanted: usize, found: usize| {
            require(wanted == found, || format!("these rules have {wanted} {what}, not {found}"))
        };
        expect("seats", rules.seats, self.seats.len())?;
        expect("build piles", rules.piles, self.builds.len())?;
        for seat in &self.seats {
            expect("discard piles a seat", rules.discards, seat.discards.len())?;
        }
        require(self.turn < rules.seats, || format!("turn is {}, which is no seat", self.turn))
    }

    fn piles(&self) -> Vec<(Pile, &String)> {
        let mut piles = vec![(Pile::Draw, &self.draw)];
        piles.extend((0..).map(Pile::Build).zip(&self.builds));
        for (seat, cards) in self.seats.iter().enumerate() {
            piles.push((Pile::Hand(seat), &cards.hand));
            piles.push((Pile::Stock(seat), &cards.stock));
            piles.push((Pile::Jokers(seat), &cards.jokers));
            piles.extend((0..).map(|pile| Pile::Discard(seat, pile)).zip(&cards.discards));
        }
        piles
    }

    /// Lays out the piles, which together must be exactly the deck.
    fn layout(&self, rules: &Rules) -> Result<Layout, Invalid> {
        let mut unplaced: Vec<Card> = Card::deck(rules.jokers).collect();
        let mut layout = Layout::EMPTY;
        for (pile, names) in self.piles() {
            for name in names.split_whitespace() {
                let card = Card::named(name)
                    .ok_or_else(|| Invalid(format!("{} is not a card", quote(name))))?;
                let position = (unplaced.binary_search(&card))
                    .map_err(|_| Invalid(format!("there is one {card} too many")))?;
                layout.add(pile, unplaced.remove(position));
            }
        }
        (0..rules.seats).for_each(|seat| layout.cards_mut(Pile::Hand(seat)).sort_unstable());
        unplaced.first().map_or(Ok(layout), |card| Err(Invalid(format!("one {card} is missing"))))
    }
}

fn check_build(layout: &Layout, pile: usize) -> Result<(), Invalid> {
    let cards = layout.cards(Pile::Build(pile));
    let rises = cards.iter().enumerate().all(|(height, card)| card.fits(height));
    require(rises && cards.len() < KING.into(), || {
        format!("build pile {} must rise from an ace to a queen at most", pile + 1)
    })
}

fn check_seat(rules: &Rules, state: &State, seat: Seat) -> Result<(), Invalid> {
    let layout = &state.layout;
    let fault = |fault: &str| format!("seat {} {fault}", seat + 1);
    let stock = layout.count(Pile::Stock(seat));
    let only_jokers = layout.cards(Pile::Jokers(seat)).iter().all(|&card| card == Card::JOKER);
    require(layout.count(Pile::Hand(seat)) <= rules.hand, || fault("has too large a hand"))?;
    require(stock <= rules.stock, || fault("has too large a stock"))?;
    require(stock > 0 || seat == state.mover(), || fault("has no stock, but the match went on"))?;
    require(only_jokers, || fault("has a card on its joker pile that is no joker"))
}

fn check_turn(rules: &Rules, state: &State) -> Result<(), Invalid> {
    let can_draw = state.layout.count(Pile::Draw) > 0;
    let holds_cards = state.layout.count(Pile::Hand(state.mover())) > 0;
    let most_idle = if can_draw || state.card_moved { 0 } else { rules.seats };
    require(usize::from(state.idle_turns) <= most_idle, || {
        format!("idle_turns is {}, but here it can be {most_idle} at most", state.idle_turns)
    })?;
    require(holds_cards || !can_draw || state.is_over(rules), || {
        "the seat to move has an empty hand, but there are cards to draw".to_owned()
    })
}

fn require(holds: bool, fault: impl FnOnce() -> String) -> Result<(), Invalid> {
    if holds { Ok(()) } else { Err(Invalid(fault())) }
}
