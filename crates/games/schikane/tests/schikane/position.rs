//! Positions made to order.

use parlour_engine::{Game, Outcome, Variant};
use parlour_schikane::{Card, Event, Schikane, SeatView, Snapshot, State, View};

pub fn game(seats: usize, variant: &str) -> Schikane {
    Schikane::new(seats, &Variant::parse(variant, &Schikane::variant_keys()).unwrap()).unwrap()
}

pub fn cards(names: &str) -> Vec<Card> {
    names.split_whitespace().map(|name| Card::named(name).unwrap()).collect()
}

pub fn every_card(snapshot: &Snapshot) -> Vec<Card> {
    let own = (snapshot.seats.iter())
        .flat_map(|seat| [&seat.hand, &seat.stock, &seat.jokers].into_iter().chain(&seat.discards));
    own.chain(&snapshot.builds).chain([&snapshot.draw]).flat_map(|pile| cards(pile)).collect()
}

pub const UP_TO_QUEEN: &str = "Ac 2c 3c 4c 5c 6c 7c 8c 9c 10c Jc Qc";

pub struct Position {
    pub game: Schikane,
    pub state: State,
}

impl Position {
    /// Two seats under the standard rules.
    pub fn of(piles: &[(&str, &str)]) -> Self {
        Self::under(game(2, ""), piles)
    }

    /// Seat 0 is to move. Piles are named `draw`, `b1`, or by seat: `0.hand`, `0.stock`,
    /// `0.jokers`, `0.d1`. A stock that isn't given is one king.
    ///
    /// The other cards make the draw pile or, if that is given, the last seat's last discard pile.
    pub fn under(game: Schikane, piles: &[(&str, &str)]) -> Self {
        let given = |name: &str| piles.iter().find(|pile| pile.0 == name).map(|p| p.1.to_owned());
        let mut snapshot = game.snapshot(&game.setup(0));
        let mut rest = every_card(&snapshot);
        snapshot.draw = given("draw").unwrap_or_default();
        for (pile, number) in snapshot.builds.iter_mut().zip(1..) {
            *pile = given(&format!("b{number}")).unwrap_or_default();
        }
        for (seat, own) in snapshot.seats.iter_mut().enumerate() {
            let given = |name: &str| given(&format!("{seat}.{name}"));
            own.hand = given("hand").unwrap_or_default();
            own.stock = given("stock").unwrap_or_else(|| ["Kh", "Ks"][seat % 2].to_owned());
            own.jokers = given("jokers").unwrap_or_default();
            for (pile, number) in own.discards.iter_mut().zip(1..) {
                *pile = given(&format!("d{number}")).unwrap_or_default();
            }
        }
        for card in every_card(&snapshot) {
            rest.remove(rest.iter().position(|&left| left == card).unwrap());
        }
        let heap = match given("draw") {
            None => &mut snapshot.draw,
            Some(_) => snapshot.seats.last_mut().unwrap().discards.last_mut().unwrap(),
        };
        *heap = rest.iter().map(|card| format!("{card} ")).collect();
        Self { state: game.restore(snapshot).unwrap(), game }
    }

    /// Makes legal moves, written between spaces, and returns the last one's event.
    pub fn play(&mut self, moves: &str) -> Event {
        let events = moves.split(' ').map(|text| {
            let choice = self.game.parse_move(text).unwrap();
            assert!(self.game.is_legal(&self.state, choice), "{text} is not legal");
            self.game.play(&mut self.state, choice)
        });
        events.reduce(|_, last| last).unwrap()
    }

    /// The legal moves whose text holds `part`, between spaces.
    pub fn moves_with(&self, part: &str) -> String {
        let mut moves = Vec::new();
        self.game.legal_moves(&self.state, &mut moves);
        let texts = moves.into_iter().map(|choice| self.game.format_move(choice));
        texts.filter(|text| text.contains(part)).collect::<Vec<_>>().join(" ")
    }

    pub fn view(&self) -> View {
        self.game.view(&self.state, None)
    }

    pub fn seat(&self, seat: usize) -> SeatView {
        self.game.view(&self.state, Some(seat)).seats.remove(seat)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game.outcome(&self.state)
    }
}
