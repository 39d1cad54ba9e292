//! Moves and their notation.

use std::{fmt, str::FromStr};

use parlour_engine::{Invalid, text};

use crate::{Card, Gem, Gems, Level, Patron, bits::ones, figures::TAKE};

/// One step of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// `take:WRK`: one token of each of these colours.
    Take(Colours),
    /// `take:WW`: two tokens of one colour.
    TakePair(Gem),
    /// `reserve:73`: an open card.
    Reserve(Card),
    /// `deck:2`: the top card of a deck, unseen by the others.
    ReserveBlind(Level),
    /// `buy:17`: an open card or one from the own reserve.
    Buy(Card),
    /// `pass`, when nothing else is legal.
    Pass,
    /// `return:W`: one token over the limit.
    Return(Gem),
    /// `patron:4`: one of several patrons who would come.
    Welcome(Patron),
}

/// One to three different colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colours(pub(crate) u8);

impl Move {
    /// The tokens that a move asks the bank for by name.
    #[inline]
    pub(crate) fn tokens_taken(self) -> Gems {
        match self {
            Self::Take(colours) => Gems::one_each(colours.0),
            Self::TakePair(colour) => Gems::of(colour, 2),
            _ => Gems::NONE,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Take(colours) => {
                let letters = ones(colours.0.into()).map(|colour| Gem::ALL[colour].letter());
                write!(f, "take:{}", letters.collect::<String>())
            }
            Self::TakePair(colour) => write!(f, "take:{0}{0}", colour.letter()),
            Self::Reserve(card) => write!(f, "reserve:{card}"),
            Self::ReserveBlind(level) => write!(f, "deck:{level}"),
            Self::Buy(card) => write!(f, "buy:{card}"),
            Self::Pass => f.write_str("pass"),
            Self::Return(gem) => write!(f, "return:{}", gem.letter()),
            Self::Welcome(patron) => write!(f, "patron:{patron}"),
        }
    }
}

impl FromStr for Move {
    type Err = Invalid;

    fn from_str(typed: &str) -> Result<Self, Invalid> {
        let folded = text::fold(typed);
        let read = match folded.split_once(':') {
            Some(("take", letters)) => read_take(letters),
            Some(("reserve", number)) => Card::parse(number).map(Self::Reserve),
            Some(("deck", number)) => Level::parse(number).map(Self::ReserveBlind),
            Some(("buy", number)) => Card::parse(number).map(Self::Buy),
            Some(("return", letter)) => read_return(letter),
            Some(("patron", number)) => Patron::parse(number).map(Self::Welcome),
            None if folded == "pass" => Ok(Self::Pass),
            _ => Err(Invalid::new(
                "moves look like take:WRK, take:WW, reserve:73, deck:2, buy:17, return:W, \
                 patron:4 and pass",
            )),
        };
        read.map_err(|reason| Invalid(format!("{} is not a move: {reason}", text::quote(typed))))
    }
}

fn read_take(letters: &str) -> Result<Move, Invalid> {
    let refusal =
        || Invalid::new("take up to three different colours of W, U, G, R, K, or one twice");
    let colour = |letter| Gem::from_letter(letter).filter(|&gem| gem != Gem::Gold);
    let colours: Vec<Gem> =
        letters.chars().map(colour).collect::<Option<_>>().ok_or_else(refusal)?;
    let set = colours.iter().fold(0_u8, |set, &colour| set | (1 << colour as u8));
    let all_different = set.count_ones() as usize == colours.len();
    match colours[..] {
        [first, second] if first == second => Ok(Move::TakePair(first)),
        [_, ..] if all_different && colours.len() <= TAKE.into() => Ok(Move::Take(Colours(set))),
        _ => Err(refusal()),
    }
}

fn read_return(letter: &str) -> Result<Move, Invalid> {
    let gem = letter.parse().ok().and_then(Gem::from_letter);
    gem.map(Move::Return).ok_or_else(|| Invalid::new("return one token: W, U, G, R, K or Y"))
}
