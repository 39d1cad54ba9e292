//! What a search is after, and how near some matches come to it.

use parlour_catalog::Rules;
use parlour_engine::text::{fold, quote, unknown};
use serde::{Deserialize, Serialize};

use crate::{
    SpecError, Summary,
    stats::{Interval, mean_interval},
    words,
};

/// The aim of a search. It displays as it is typed: `seats`, `length=40` or `item=77`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Aim {
    /// Every seat scores its fair share.
    Seats,
    /// Matches have a given mean length.
    Length {
        /// The number of moves.
        moves: u32,
    },
    /// An item is taken as often as its group.
    Item {
        /// What the game calls it.
        noun: String,
        /// Its id.
        id: String,
    },
}

/// The figure that an aim is about, in some matches.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// The most uneven seat's mean score, the mean length, or the item's taken rate.
    pub value: f64,
    /// Its 95% interval.
    pub interval: Interval,
    /// The value that would meet the aim.
    pub target: f64,
    /// Whether the matches can't tell the value from the target.
    pub on_target: bool,
}

impl Aim {
    pub(crate) fn parse(text: &str, rules: &Rules) -> Result<Self, SpecError> {
        let folded = fold(text);
        let aim = match folded.split_once('=') {
            None if folded == "seats" && rules.is_cooperative() => Err(format!(
                "the seats of {} have one result, so they are equal",
                rules.info().name
            )),
            None if folded == "seats" => Ok(Self::Seats),
            Some(("length", moves)) => Self::length(moves, rules.info().move_limit),
            Some(("item", id)) => Self::item(id, rules),
            _ => Err(unknown("aim", text, &["seats", "length=MOVES", "item=ID"])),
        };
        aim.map_err(SpecError::Tuning)
    }

    fn length(typed: &str, limit: u32) -> Result<Self, String> {
        let moves = typed.parse().ok().filter(|moves| (1..=limit).contains(moves));
        moves.map(|moves| Self::Length { moves }).ok_or_else(|| {
            format!("a length is a whole number of moves from 1 to {limit}, not {}", quote(typed))
        })
    }

    fn item(typed: &str, rules: &Rules) -> Result<Self, String> {
        let items = rules.items();
        match items.iter().find(|item| fold(&item.id) == typed) {
            Some(item) => Ok(Self::Item { noun: item.noun.to_owned(), id: item.id.clone() }),
            None => {
                Err(unknown("item", typed, &Vec::from_iter(items.iter().map(|item| &*item.id))))
            }
        }
    }

    /// There is none without two finished matches, or without the item's group ever being taken.
    pub(crate) fn read(&self, summary: &Summary) -> Option<Reading> {
        let length = summary.length.as_ref().filter(|_| summary.finished >= 2)?;
        match self {
            Self::Seats => {
                let readings = summary.seats.iter().map(|seat| Reading {
                    on_target: !seat.significant,
                    ..Reading::new(seat.mean_score, seat.score_interval, summary.fair_share)
                });
                // The first of two equally uneven seats stands for both.
                readings.reduce(
                    |worst, seat| if seat.miss() > worst.miss() + 1e-9 { seat } else { worst },
                )
            }
            Self::Length { moves } => {
                let interval = mean_interval(length.mean, length.deviation, summary.finished);
                Some(Reading::new(length.mean, interval, f64::from(*moves)))
            }
            Self::Item { id, .. } => {
                let item = summary.items.iter().find(|item| item.id == *id)?;
                let group = summary.group_of(item).filter(|group| group.taken_rate > 0.0)?;
                Some(Reading::new(item.taken_rate, item.taken_interval, group.taken_rate))
            }
        }
    }

    /// The aim in words.
    pub fn goal(&self) -> String {
        match self {
            Self::Seats => "equal seats".to_owned(),
            Self::Length { moves } => format!("a mean length of {moves} moves"),
            Self::Item { noun, id } => format!("having {noun} {id} taken as often as its group"),
        }
    }

    /// What a [`Reading`] of this aim measures, in words.
    pub fn figure(&self) -> &'static str {
        match self {
            Self::Seats => "the most uneven seat's score",
            Self::Length { .. } => "the mean length",
            Self::Item { .. } => "the taken rate",
        }
    }

    /// One of a [`Reading`]'s numbers.
    pub fn write_value(&self, value: f64) -> String {
        match self {
            Self::Length { .. } => format!("{value:.1}"),
            _ => words::percent(value),
        }
    }
}

impl std::fmt::Display for Aim {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Seats => f.write_str("seats"),
            Self::Length { moves } => write!(f, "length={moves}"),
            Self::Item { id, .. } => write!(f, "item={id}"),
        }
    }
}

impl Reading {
    fn new(value: f64, interval: Interval, target: f64) -> Self {
        Self { value, interval, target, on_target: interval.contains(target) }
    }

    pub(crate) fn miss(self) -> f64 {
        (self.value - self.target).abs()
    }
}
