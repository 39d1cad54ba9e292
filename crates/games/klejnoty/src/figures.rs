//! The numbers of the game: the standard ones, and the variant keys that change them.
//!
//! The standard card figures are those of Sitkowski01/boardgame-balance-lab (MIT).

use parlour_engine::{
    Key, Variant, VariantError,
    variant::{Kind, Value},
};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{
    Card, Gem, Gems, Level, Patron,
    cards::{CARDS, LEVELS, PATRONS},
    gems::LETTERS,
    shortfalls::ShortfallTable,
};

/// The most tokens that a player may keep.
pub(crate) const TOKEN_LIMIT: u8 = 10;
/// The most cards that a player may have in reserve.
pub(crate) const RESERVE_LIMIT: usize = 3;
/// The open cards of each level.
pub(crate) const ROW: usize = 4;
/// How many tokens of different colours one turn takes.
pub(crate) const TAKE: u8 = 3;
/// How many tokens of a colour the bank must hold for two to be taken.
pub(crate) const PAIR_NEEDS: u8 = 4;

const GOLD: u8 = 5;
const WIN: u32 = 15;
const PATRON_POINTS: u8 = 3;
const MOST_POINTS: u32 = 20;

/// Counts in one colour and in the four after it, wrapping round.
type Pattern = [u8; 5];

/// Each level's costs and points. Every pattern appears once in each colour.
const PATTERNS: [&[(Pattern, u8)]; LEVELS] = [
    &[
        ([0, 1, 1, 1, 1], 0),
        ([0, 1, 1, 2, 1], 0),
        ([0, 2, 0, 2, 1], 0),
        ([1, 0, 3, 0, 1], 0),
        ([0, 0, 0, 3, 0], 0),
        ([0, 2, 0, 0, 2], 0),
        ([0, 0, 1, 2, 0], 0),
        ([0, 0, 0, 0, 4], 1),
    ],
    &[
        ([0, 2, 2, 3, 0], 1),
        ([2, 3, 0, 0, 3], 1),
        ([0, 0, 0, 5, 0], 2),
        ([0, 0, 5, 3, 0], 2),
        ([0, 1, 0, 4, 2], 2),
        ([6, 0, 0, 0, 0], 3),
    ],
    &[([0, 3, 3, 5, 3], 3), ([0, 0, 0, 0, 7], 4), ([3, 0, 0, 3, 6], 4), ([3, 0, 0, 0, 7], 5)],
];

const PATRON_PATTERNS: [Pattern; 2] = [[4, 4, 0, 0, 0], [3, 3, 3, 0, 0]];

/// What is printed on a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[schemars(rename = "Card")]
pub(crate) struct CardFace {
    /// Its deck.
    pub level: Level,
    /// The colour in which it makes later cards cheaper.
    pub colour: Gem,
    /// Its points.
    pub points: u8,
    /// Its cost before discounts.
    pub cost: Gems,
}

/// What is printed on a patron.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[schemars(rename = "Patron")]
pub(crate) struct PatronFace {
    /// The cards that a player must own.
    pub needs: Gems,
    /// Its points.
    pub points: u8,
}

/// A variant's numbers. This is also the rules sheet that screens draw the cards from.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "Sheet")]
pub(crate) struct Figures {
    /// The points that end the match with the round.
    pub win: u16,
    /// The most tokens that a player may keep.
    token_limit: u8,
    /// The most cards that a player may have reserved.
    reserve_limit: usize,
    /// The bank before the first move.
    pub bank: Gems,
    /// Each card, by its number.
    cards: Vec<CardFace>,
    /// Each patron, by their number.
    patrons: Vec<PatronFace>,
    #[serde(skip)]
    pub shortfalls: ShortfallTable,
    /// The fewest cards that any patron asks for.
    #[serde(skip)]
    pub least_needs: u8,
}

impl Figures {
    pub fn new(seats: usize, variant: &Variant) -> Result<Self, VariantError> {
        let gems = |key: String| variant.numbers(&key).map(Gems::from_counts);
        let card = |(number, standard)| {
            let points = variant.integer(&format!("card{number}.points"))?;
            Ok(CardFace { points, cost: gems(format!("card{number}.cost"))?, ..standard })
        };
        let patron = |number| {
            let points = variant.integer(&format!("patron{number}.points"))?;
            Ok(PatronFace { points, needs: gems(format!("patron{number}.needs"))? })
        };
        let of_each_colour = match seats {
            ..=2 => 4,
            3 => 5,
            _ => 7,
        };
        let cards: Vec<CardFace> =
            (0..CARDS).zip(standard_cards()).map(card).collect::<Result<_, _>>()?;
        let patrons: Vec<PatronFace> = (0..PATRONS).map(patron).collect::<Result<_, _>>()?;
        Ok(Self {
            win: variant.integer("win")?,
            token_limit: TOKEN_LIMIT,
            reserve_limit: RESERVE_LIMIT,
            bank: Gems::from_counts([of_each_colour; 5]) + Gems::of(Gem::Gold, GOLD),
            least_needs: patrons.iter().map(|patron| patron.needs.total()).min().unwrap_or(0),
            shortfalls: ShortfallTable::new(|card| cards[card.index()].cost),
            cards,
            patrons,
        })
    }

    #[inline]
    pub fn card(&self, card: Card) -> &CardFace {
        &self.cards[card.index()]
    }

    #[inline]
    pub fn patron(&self, patron: Patron) -> &PatronFace {
        &self.patrons[patron.index()]
    }
}

pub(crate) fn keys() -> Vec<Key> {
    let (cards, patrons) = (standard_cards, standard_patrons);
    vec![
        Key::integer("win", "points that start the last round", 1..=50, WIN),
        points_key("card#.points", "a card's points", cards().map(|card| card.points)),
        gems_key("card#.cost", "a card's cost", cards().map(|card| card.cost)),
        points_key("patron#.points", "a patron's points", patrons().map(|patron| patron.points)),
        gems_key("patron#.needs", "the cards that a patron asks for", patrons().map(|p| p.needs)),
    ]
}

fn points_key(name: &'static str, help: &'static str, standard: impl Iterator<Item = u8>) -> Key {
    let defaults = standard.map(|points| Value::Integer(points.into())).collect();
    Key::new(name, help, Kind::Integer { min: 0, max: MOST_POINTS }, defaults)
}

fn gems_key(name: &'static str, help: &'static str, standard: impl Iterator<Item = Gems>) -> Key {
    let value = |gems: Gems| Value::Numbers(Gem::COLOURS.map(|c| gems.count(c).into()).to_vec());
    let kind = Kind::Counts { letters: &LETTERS[..Gem::COLOURS.len()], max: Gems::MOST.into() };
    Key::new(name, help, kind, standard.map(value).collect())
}

fn standard_cards() -> impl Iterator<Item = CardFace> {
    Level::all().zip(PATTERNS).flat_map(|(level, patterns)| {
        Gem::COLOURS.into_iter().flat_map(move |colour| {
            patterns.iter().map(move |&(pattern, points)| CardFace {
                level,
                colour,
                points,
                cost: starting_at(colour, pattern),
            })
        })
    })
}

fn standard_patrons() -> impl Iterator<Item = PatronFace> {
    PATRON_PATTERNS.into_iter().flat_map(|pattern| {
        Gem::COLOURS
            .map(|colour| PatronFace { needs: starting_at(colour, pattern), points: PATRON_POINTS })
    })
}

fn starting_at(colour: Gem, mut pattern: Pattern) -> Gems {
    pattern.rotate_right(colour as usize);
    Gems::from_counts(pattern)
}
