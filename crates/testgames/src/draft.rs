//! Pick a card and pass the rest.

use parlour_engine::{
    Game, GameInfo, Information, Invalid, Item, Outcome, Pcg32, Private, Seat, Seats, Variant,
    VariantError,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

const HAND: usize = 4;
const CARDS: std::ops::RangeInclusive<u8> = 60..=99;

/// All keep a card at once, face down, and pass their hands on. The greatest sum wins.
pub struct Draft {
    seats: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    players: Vec<Player>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Player {
    hand: Vec<u8>,
    kept: Vec<u8>,
}

impl State {
    fn is_over(&self) -> bool {
        self.players.iter().all(|player| player.hand.is_empty())
    }
}

impl Game for Draft {
    type State = State;
    type Move = u8;
    type View = Value;
    /// The card.
    type Event = u8;

    const INFO: GameInfo = GameInfo {
        id: "draft",
        name: "Draft",
        rules_version: 1,
        seats: 2..=8,
        information: Information::Private,
        move_limit: 100,
    };

    crate::stored_as_it_is!();
    crate::first_to_act_moves!();

    fn new(seats: usize, _: &Variant) -> Result<Self, VariantError> {
        Ok(Self { seats })
    }

    fn seats(&self) -> usize {
        self.seats
    }

    fn setup(&self, seed: u64) -> State {
        let mut deck = Vec::from_iter(CARDS);
        Pcg32::seeded(seed).shuffle(&mut deck);
        let player = |hand: &[u8]| Player { hand: hand.to_vec(), kept: Vec::new() };
        State { players: deck.chunks(HAND).take(self.seats).map(player).collect() }
    }

    fn to_act(&self, state: &State) -> Seats {
        let most = state.players.iter().map(|player| player.hand.len()).max().filter(|&it| it > 0);
        Seats::all(self.seats).filter(|seat| Some(state.players[seat].hand.len()) == most)
    }

    fn legal_moves_for(&self, state: &State, seat: Seat, moves: &mut Vec<u8>) {
        moves.extend(&state.players[seat].hand);
    }

    fn play_for(&self, state: &mut State, seat: Seat, card: u8) -> u8 {
        let is_last = self.to_act(state).len() == 1;
        state.players[seat].hand.retain(|&other| other != card);
        state.players[seat].kept.push(card);
        if is_last {
            let mut passed = state.players[self.seats - 1].hand.clone();
            state.players.iter_mut().for_each(|it| std::mem::swap(&mut it.hand, &mut passed));
        }
        card
    }

    fn private_move(&self, _: &State, seat: Seat, _: u8) -> Option<Private> {
        Some(Private::to(seat, "keeps a card"))
    }

    fn points(&self, state: &State, seat: Seat) -> Option<i32> {
        Some(state.players[seat].kept.iter().copied().map(i32::from).sum())
    }

    fn outcome(&self, state: &State) -> Option<Outcome> {
        state.is_over().then(|| Outcome::ranked_by(self.seats, |seat| self.points(state, seat)))
    }

    fn view(&self, state: &State, viewer: Option<Seat>) -> Value {
        let cards: Vec<usize> = state.players.iter().map(|player| player.hand.len()).collect();
        let all = state.is_over().then_some(&state.players);
        json!({ "cards": cards, "own": viewer.map(|seat| &state.players[seat]), "all": all })
    }

    fn format_move(&self, card: u8) -> String {
        format!("keep{card}")
    }

    fn parse_move(&self, text: &str) -> Result<u8, Invalid> {
        let card = text.to_lowercase().strip_prefix("keep").and_then(|card| card.parse().ok());
        card.ok_or(Invalid::new("a move is keep and a card, such as keep71"))
    }

    fn determinize(&self, state: &State, viewer: Option<Seat>, seed: u64) -> Option<State> {
        let own = viewer.map(|seat| &state.players[seat]);
        let is_seen =
            |card: &u8| own.is_some_and(|it| it.hand.contains(card) || it.kept.contains(card));
        let mut unseen: Vec<u8> = CARDS.filter(|card| !is_seen(card)).collect();
        Pcg32::seeded(seed).shuffle(&mut unseen);
        let mut dealt = state.clone();
        for seat in (0..self.seats).filter(|&seat| Some(seat) != viewer && !state.is_over()) {
            let Player { hand, kept } = &mut dealt.players[seat];
            hand.iter_mut().chain(kept).try_for_each(|card| unseen.pop().map(|it| *card = it))?;
        }
        Some(dealt)
    }

    fn items(&self) -> Vec<Item> {
        CARDS
            .map(|card| Item { id: card.to_string(), noun: "card", group: String::new() })
            .collect()
    }

    fn items_taken(&self, before: &State, card: u8, _: &State, taken: &mut Vec<(Seat, usize)>) {
        let seat = before.players.iter().position(|player| player.hand.contains(&card));
        taken.extend(seat.map(|seat| (seat, usize::from(card - CARDS.start()))));
    }
}
