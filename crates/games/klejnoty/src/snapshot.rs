//! A position as the journal stores it, and the checks on reading one back.

use parlour_engine::Invalid;
use serde::{Deserialize, Serialize};

use crate::{
    Card, Gem, Gems, Level, Market, Patron, Phase, Reserved, State,
    cards::{CARDS, LEVELS, PatronSet},
    decks::Decks,
    figures::{Figures, RESERVE_LIMIT, TAKE, TOKEN_LIMIT},
    player::Player,
    state::MOST_SEATS,
};

/// A stored position. Points and discounts follow from the cards and patrons.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    /// The seat whose turn it is, or would be if the match went on.
    pub turn: u8,
    /// What that seat must do.
    pub phase: Phase,
    /// How many turns in a row were passed.
    pub passes: u8,
    /// The tokens that nobody holds.
    pub bank: Gems,
    /// The open cards.
    pub market: Market,
    /// Each level's deck, top card first.
    pub decks: [Vec<Card>; LEVELS],
    /// The patrons who have joined nobody yet.
    pub patrons: Vec<Patron>,
    /// Each seat's belongings.
    pub players: Vec<Holdings>,
}

/// One seat's belongings in a [`Snapshot`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Holdings {
    /// The tokens in hand.
    pub tokens: Gems,
    /// The cards bought.
    pub cards: Vec<Card>,
    /// The cards put aside, oldest first.
    pub reserved: Vec<Reserved>,
    /// The patrons who joined.
    pub patrons: Vec<Patron>,
}

/// Returns from the function with the formatted reason unless the condition holds.
macro_rules! require {
    ($condition:expr, $($reason:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err(Invalid(format!($($reason)+)));
        }
    };
}

impl Snapshot {
    pub(crate) fn of(state: &State) -> Self {
        let holdings = |player: &Player| Holdings {
            tokens: player.tokens,
            cards: player.cards.iter().collect(),
            reserved: player.reserved.into_iter().flatten().collect(),
            patrons: player.patrons.iter().collect(),
        };
        Self {
            turn: state.turn,
            phase: state.phase,
            passes: state.passes,
            bank: state.bank,
            market: state.market,
            decks: std::array::from_fn(|level| state.decks.cards(Level::at(level)).collect()),
            patrons: state.patrons.iter().collect(),
            players: state.players().iter().map(holdings).collect(),
        }
    }

    pub(crate) fn read(&self, figures: &Figures, seats: usize) -> Result<State, Invalid> {
        let found = self.players.len();
        require!(found == seats, "this match has {seats} players, not {found}");
        require!(usize::from(self.turn) < seats, "there is no seat {} to move", self.turn);
        self.check_cards()?;
        self.check_rows()?;
        self.check_patrons()?;
        self.check_tokens(figures)?;
        let mut players = [Player::default(); MOST_SEATS];
        for (player, holdings) in players.iter_mut().zip(&self.players) {
            *player = holdings.read(figures)?;
        }
        let state = State {
            players,
            bank: self.bank,
            market: self.market,
            decks: Decks::stacked(self.decks.iter().flatten().rev().copied()),
            patrons: self.patrons.iter().copied().collect(),
            seats: seats as u8,
            turn: self.turn,
            phase: self.phase,
            passes: self.passes,
        };
        check_phase(figures, &state).map(|()| state)
    }

    fn check_cards(&self) -> Result<(), Invalid> {
        let open = self.market.iter().flatten().flatten();
        let held = (self.players.iter())
            .flat_map(|player| player.cards.iter().chain(player.reserved.iter().map(|r| &r.card)));
        let mut copies = [0_usize; CARDS];
        for card in open.chain(self.decks.iter().flatten()).chain(held) {
            copies[card.index()] += 1;
        }
        for (card, copies) in Card::all().zip(copies) {
            require!(copies == 1, "card {card} appears {copies} times, not once");
        }
        Ok(())
    }

    fn check_rows(&self) -> Result<(), Invalid> {
        for ((level, row), deck) in Level::all().zip(&self.market).zip(&self.decks) {
            for card in row.iter().flatten().chain(deck) {
                require!(card.level() == level, "card {card} does not belong to level {level}");
            }
            let refilled = deck.is_empty() || !row.contains(&None);
            require!(refilled, "level {level} has an empty place, though its deck has cards");
        }
        Ok(())
    }

    fn check_patrons(&self) -> Result<(), Invalid> {
        let all = self.patrons.iter().chain(self.players.iter().flat_map(|player| &player.patrons));
        let different = all.clone().copied().collect::<PatronSet>().iter().count();
        let due = self.players.len() + 1;
        require!(different == due && all.count() == due, "there must be {due} different patrons");
        Ok(())
    }

    fn check_tokens(&self, figures: &Figures) -> Result<(), Invalid> {
        let all = self.players.iter().fold(self.bank, |all, player| all + player.tokens);
        for gem in Gem::ALL {
            let (found, due) = (all.count(gem), figures.bank.count(gem));
            require!(found == due, "there are {found} tokens of {}, not {due}", gem.letter());
        }
        Ok(())
    }
}

impl Holdings {
    fn read(&self, figures: &Figures) -> Result<Player, Invalid> {
        require!(self.reserved.len() <= RESERVE_LIMIT, "a reserve holds {RESERVE_LIMIT} cards");
        let mut player = Player { tokens: self.tokens, ..Player::default() };
        self.cards.iter().for_each(|&card| player.gain(figures, card));
        self.reserved.iter().for_each(|&reserved| player.reserve(reserved));
        self.patrons.iter().for_each(|&patron| player.welcome(figures, patron));
        Ok(player)
    }
}

fn check_phase(figures: &Figures, state: &State) -> Result<(), Invalid> {
    require!(state.passes <= state.seats, "{} passes in a row are too many", state.passes);
    for (seat, player) in state.players().iter().enumerate() {
        let returning = state.phase == Phase::Return && state.seat_to_move() == Some(seat);
        let allowed =
            if returning { TOKEN_LIMIT + 1..=TOKEN_LIMIT + TAKE } else { 0..=TOKEN_LIMIT };
        let held = player.tokens.total();
        require!(allowed.contains(&held), "seat {seat} can't hold {held} tokens in this phase");
    }
    match state.phase {
        Phase::Act => {
            require!(!state.must_end(figures), "this match should be over");
        }
        Phase::Over => {
            require!(state.must_end(figures), "nothing has ended this match");
        }
        Phase::Patron => {
            let willing = state.willing_patrons(figures).iter().count();
            require!(willing > 1, "there are no two patrons to choose between");
        }
        Phase::Return => {}
    }
    Ok(())
}
