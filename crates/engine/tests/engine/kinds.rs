//! The kit, on a simultaneous game of teams and secret roles that breaks in one way at a time.

use parlour_engine::conformance::{Kit, Promise};
use parlour_engine::{
    Game, GameInfo, Information, Invalid, Key, Outcome, Pcg32, Private, Roles, Seat, Seats,
    Variant, VariantError,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

const FAULTS: [(&str, Promise); 13] = [
    ("changed-moves", Promise::Simultaneous),
    ("ignored-roles", Promise::Roles),
    ("kept-roles", Promise::Determinize),
    ("leaking-event", Promise::PrivateMove),
    ("leaking-form", Promise::PrivateMove),
    ("leaking-view", Promise::PrivateMove),
    ("lone-winner", Promise::Teams),
    ("no-redeal", Promise::SecretsChecked),
    ("one-sided-team", Promise::Teams),
    ("open-roles", Promise::SecretView),
    ("ordered", Promise::Simultaneous),
    ("public-bid", Promise::PrivateMove),
    ("wrong-first", Promise::Simultaneous),
];

/// Four bid at once. The spy wins if the sum is odd, and otherwise the others do.
struct Bids(&'static str);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct State {
    bids: [Option<u8>; 4],
    spy: Seat,
    last: Seat,
}

impl Game for Bids {
    type State = State;
    type Move = u8;
    type View = Value;
    type Event = u8;
    type Snapshot = State;

    const INFO: GameInfo = GameInfo {
        id: "bids",
        name: "Bids",
        rules_version: 1,
        seats: 4..=4,
        information: Information::Private,
        move_limit: 9,
    };

    fn variant_keys() -> Vec<Key> {
        let faults = ["none"].into_iter().chain(FAULTS.map(|(fault, _)| fault));
        vec![Key::choice("fault", "what to get wrong", parlour_engine::intern_all(faults))]
    }

    fn new(_: usize, variant: &Variant) -> Result<Self, VariantError> {
        variant.choice("fault").map(Self)
    }

    fn seats(&self) -> usize {
        4
    }

    fn roles(&self) -> Roles {
        Roles { names: vec!["spy", "clerk", "clerk", "clerk"], are_secret: self.0 != "open-roles" }
    }

    fn setup(&self, _: u64) -> State {
        State { bids: [None; 4], spy: 0, last: 0 }
    }

    fn setup_with_roles(&self, seed: u64, roles: &[usize]) -> State {
        let spy = roles.iter().position(|&role| role == 0).filter(|_| self.0 != "ignored-roles");
        State { spy: spy.unwrap_or(0), ..self.setup(seed) }
    }

    fn role(&self, state: &State, seat: Seat) -> Option<usize> {
        Some((seat != state.spy).into())
    }

    fn team(&self, state: &State, seat: Seat) -> Seats {
        let is_partner = |other| (other == state.spy) == (seat == state.spy);
        Seats::all(4).filter(|other| is_partner(other) || (self.0 == "one-sided-team" && seat == 1))
    }

    fn to_act(&self, state: &State) -> Seats {
        Seats::all(4).filter(|seat| state.bids[seat].is_none())
    }

    fn to_move(&self, state: &State) -> Option<Seat> {
        let to_act = self.to_act(state);
        if self.0 == "wrong-first" { to_act.into_iter().last() } else { to_act.first() }
    }

    fn legal_moves(&self, state: &State, moves: &mut Vec<u8>) {
        self.to_move(state).into_iter().for_each(|seat| self.legal_moves_for(state, seat, moves));
    }

    fn legal_moves_for(&self, state: &State, _: Seat, moves: &mut Vec<u8>) {
        moves.extend(u8::from(self.0 == "changed-moves" && state.bids[0].is_some())..3);
    }

    fn play(&self, state: &mut State, bid: u8) -> u8 {
        self.play_for(state, self.to_move(state).expect("a mover"), bid)
    }

    fn play_for(&self, state: &mut State, seat: Seat, bid: u8) -> u8 {
        state.bids[seat] = Some(bid);
        state.last = if self.0 == "ordered" { seat } else { 0 };
        bid
    }

    fn private_move(&self, state: &State, seat: Seat, bid: u8) -> Option<Private> {
        let form = if self.0 == "leaking-form" { ["0", "1", "2"][bid as usize] } else { "bids" };
        (self.to_act(state).len() > 1 && self.0 != "public-bid").then(|| Private::to(seat, form))
    }

    fn redact_event(&self, bid: &u8, _: Option<Seat>) -> Option<u8> {
        (self.0 == "leaking-event").then_some(bid % 2)
    }

    fn outcome(&self, state: &State) -> Option<Outcome> {
        let sum: u8 = state.bids.into_iter().sum::<Option<u8>>()?;
        let winners = self.team(state, (state.spy + 1 - usize::from(sum % 2)) % 4).into_iter();
        Some(Outcome::team_win(winners.take(if self.0 == "lone-winner" { 1 } else { 4 })))
    }

    fn view(&self, state: &State, viewer: Option<Seat>) -> Value {
        match viewer {
            _ if self.outcome(state).is_some() => json!(state),
            _ if self.0 == "leaking-view" => json!(state.bids),
            _ => json!(viewer.map(|seat| (state.bids[seat], seat == state.spy))),
        }
    }

    fn determinize(&self, state: &State, viewer: Option<Seat>, seed: u64) -> Option<State> {
        let (mut rng, mut dealt) = (Pcg32::seeded(seed), state.clone());
        let is_hidden = |&seat: &Seat| Some(seat) != viewer && self.outcome(state).is_none();
        let others = Vec::from_iter((0..4).filter(is_hidden));
        others.iter().for_each(|&it| dealt.bids[it] = dealt.bids[it].map(|_| rng.below(3) as u8));
        if others.contains(&state.spy) && self.0 != "kept-roles" {
            dealt.spy = rng.pick(&others);
        }
        (self.0 != "no-redeal").then_some(dealt)
    }

    fn format_move(&self, bid: u8) -> String {
        bid.to_string()
    }

    fn parse_move(&self, text: &str) -> Result<u8, Invalid> {
        text.parse().map_err(|_| Invalid::new("a bid is a number"))
    }

    fn snapshot(&self, state: &State) -> State {
        state.clone()
    }

    fn restore(&self, state: State) -> Result<State, Invalid> {
        Ok(state)
    }
}

fn kit(fault: &str) -> Kit<Bids> {
    Kit::new().variant(&format!("fault={fault}"))
}

#[test]
fn the_sound_game_passes_and_each_fault_breaks_its_promise() {
    kit("none").run().unwrap();
    for (fault, promise) in FAULTS {
        assert_eq!(kit(fault).run().err().map(|failure| failure.promise), Some(promise), "{fault}");
    }
}

#[test]
fn secrets_go_unchecked_only_where_a_test_says_so() {
    let failure = kit("no-redeal").run().unwrap_err().to_string();
    assert!(failure.contains("secrets_unchecked()"), "{failure}");
    kit("no-redeal").secrets_unchecked().run().unwrap();
}
