//! The rows of a comparison.

use serde::{Deserialize, Serialize};

use super::{ItemRow, RoleRow, summary::seat_name};
use crate::{
    limits::FEWEST_TO_JUDGE,
    stats::{Contrast, Interval, Level, holm},
    words,
};

/// One figure from two sources, and the first minus the second.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Difference {
    /// A short name, such as `seat 1`.
    pub what: String,
    /// The figure. In JSON its fields stand beside the others.
    #[serde(flatten)]
    pub measure: Measure,
    /// The name, cost and text of the item that it is about.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub item: Option<String>,
    /// What is subtracted from what, in words.
    pub meaning: String,
    /// The figure under the variant, or among people.
    pub value: f64,
    /// The figure under the base, or among bots.
    pub base_value: f64,
    /// `value` minus `base_value`.
    pub delta: f64,
    /// The 95% interval of this difference alone.
    pub interval: Interval,
    /// The p-value after Holm's correction for the number of rows.
    pub p_value: f64,
    /// Whether that is 0.05 or less.
    pub significant: bool,
}

/// What a [`Difference`] is about. All but the length are rates from 0 to 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "measure", rename_all = "snake_case")]
pub enum Measure {
    /// A seat's win rate.
    Seat {
        /// The seat, from 0.
        seat: usize,
    },
    /// A bot's win rate.
    Bot {
        /// Its name.
        name: String,
    },
    /// The win rate of all who play together.
    Team,
    /// A role's mean score.
    Role {
        /// Its name.
        name: String,
    },
    /// The share of draws.
    Draws,
    /// The share of matches that the move limit ended.
    CutOff,
    /// The mean number of moves.
    Length,
    /// The share of matches in which an item was taken.
    ItemTaken {
        /// What the game calls it.
        noun: String,
        /// Its id.
        id: String,
    },
    /// How often an item's owner won.
    ItemWins {
        /// What the game calls it.
        noun: String,
        /// Its id.
        id: String,
    },
    /// The value of an item that the two sets of rules differ in.
    ItemValue {
        /// What the game calls it.
        noun: String,
        /// Its id.
        id: String,
    },
}

impl Measure {
    /// Whether it is about an item.
    pub fn is_item(&self) -> bool {
        matches!(self, Self::ItemTaken { .. } | Self::ItemWins { .. } | Self::ItemValue { .. })
    }

    /// One of its values, as `55.6%` or `21.3`.
    pub fn write_value(&self, value: f64) -> String {
        if *self == Self::Length { format!("{value:.1}") } else { words::percent(value) }
    }

    /// A difference of its values, signed, in [`Measure::unit`].
    pub fn write_delta(&self, delta: f64) -> String {
        words::signed(if *self == Self::Length { delta } else { 100.0 * delta })
    }

    /// The unit of [`Measure::write_delta`].
    pub fn unit(&self) -> &'static str {
        if *self == Self::Length { "moves" } else { "points" }
    }

    /// `item` is the name of the item that it may be about.
    fn phrase(&self, item: &str) -> String {
        match self {
            Self::Seat { seat } => format!("the win rate of {}", seat_name(*seat)),
            Self::Bot { name } => format!("the win rate of {name}"),
            Self::Team => "the win rate".to_owned(),
            Self::Role { name } => format!("the score of the role {name}"),
            Self::Draws => "the share of draws".to_owned(),
            Self::CutOff => "the share of matches cut off by the move limit".to_owned(),
            Self::Length => "the mean number of moves".to_owned(),
            Self::ItemTaken { .. } => format!("the taken rate of {item}"),
            Self::ItemWins { .. } => format!("the win rate of the owner of {item}"),
            Self::ItemValue { .. } => format!("the value of {item}"),
        }
    }

    fn label(&self) -> String {
        match self {
            Self::Seat { seat } => seat_name(*seat),
            Self::Bot { name } => format!("bot {name}"),
            Self::Team => "win rate".to_owned(),
            Self::Role { name } => format!("role {name}"),
            Self::Draws => "draws".to_owned(),
            Self::CutOff => "cut off".to_owned(),
            Self::Length => "length".to_owned(),
            Self::ItemTaken { noun, id } => format!("{noun} {id} taken"),
            Self::ItemWins { noun, id } => format!("{noun} {id} owner wins"),
            Self::ItemValue { noun, id } => format!("{noun} {id} value"),
        }
    }
}

/// Rows that are judged together, as one family.
#[derive(Default)]
pub(crate) struct Differences(Vec<Row>);

struct Row {
    measure: Measure,
    item: Option<String>,
    contrast: Contrast,
}

impl Differences {
    pub fn push(&mut self, measure: Measure, contrast: Contrast) {
        self.0.push(Row { measure, item: None, contrast });
    }

    /// Adds a row for each role that both sides have. Their matches count as independent, which errs
    /// on the safe side.
    pub fn push_roles(&mut self, [first, second]: [&[RoleRow]; 2]) {
        for ours in first.iter().filter(|role| role.matches > 0) {
            if let Some(theirs) = second.iter().find(|it| it.name == ours.name && it.matches > 0) {
                let contrast = Contrast::independent(ours.score(), theirs.score());
                self.push(Measure::Role { name: ours.name.clone() }, contrast);
            }
        }
    }

    /// Adds an item's rows: how often it was taken, how often its owner won if `taken` is enough on
    /// both sides, and its value if that is given.
    pub fn push_item(
        &mut self,
        item: &ItemRow,
        taken: [u64; 2],
        rates: [Contrast; 2],
        value: Option<Contrast>,
    ) {
        let (noun, id) = (|| item.noun.clone(), || item.id.clone());
        let wins = taken.iter().all(|&matches| matches >= FEWEST_TO_JUDGE).then_some(rates[1]);
        for (measure, contrast) in [
            (Measure::ItemTaken { noun: noun(), id: id() }, Some(rates[0])),
            (Measure::ItemWins { noun: noun(), id: id() }, wins),
            (Measure::ItemValue { noun: noun(), id: id() }, value),
        ] {
            self.0.extend(contrast.map(|contrast| Row {
                measure,
                item: Some(item.label()),
                contrast,
            }));
        }
    }

    /// `first` and `second` name the sources, such as `among people`.
    pub fn judge(self, first: &str, second: &str, level: Level) -> Vec<Difference> {
        let p_values: Vec<f64> = self.0.iter().map(|row| row.contrast.p_value()).collect();
        let row = |(Row { measure, item, contrast }, p_value): (Row, f64)| Difference {
            what: measure.label(),
            meaning: format!(
                "{} {first}, minus that {second}",
                measure.phrase(item.as_deref().unwrap_or_default())
            ),
            measure,
            item,
            value: contrast.values()[0],
            base_value: contrast.values()[1],
            delta: contrast.delta(),
            interval: contrast.interval_at(level.z),
            p_value,
            significant: p_value <= level.alpha,
        };
        self.0.into_iter().zip(holm(&p_values)).map(row).collect()
    }
}
