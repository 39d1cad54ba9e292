//! What a search is after, and how near some matches come to it.

use parlour_catalog::Rules;
use parlour_engine::text::{fold, quote, unknown};
use serde::{Deserialize, Serialize};

use crate::{
    ItemRow, SpecError, Summary, Verdict,
    limits::SEAT_MARGIN,
    stats::{Interval, Side, matches_to_narrow, mean_interval},
    words,
};

const AIMS: [&str; 5] = ["seats", "length=MOVES", "item=ID", "items", "wins=PERCENT"];
/// The usual margins: of a rate, and of a length as a share of it.
const RATE_MARGIN: f64 = 0.05;
const LENGTH_MARGIN: f64 = 0.05;

/// The aim of a search. It displays as it is typed, such as `seats` or `length=40`.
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
    /// Every item that has a value is fine.
    Items {
        /// The number to change on them, if not each one's price or else its reward.
        column: Option<String>,
    },
    /// A co-operative game is won so often.
    Wins {
        /// The win rate, from 0 to 100.
        percent: f64,
    },
}

/// The figure that an aim is about, in some matches.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// The most uneven seat's mean score, the mean length, the item's taken rate, the win rate, or
    /// how far from its group's median the value of the farthest item lies.
    pub value: f64,
    /// Its 95% interval.
    pub interval: Interval,
    /// The value that would meet the aim.
    pub target: f64,
    /// How far from the target the value may lie.
    pub margin: f64,
    /// Whether the whole interval lies within that margin, for every seat or item that the aim is about.
    pub on_target: bool,
    /// If the value lies within the margin and its interval does not: about how many matches would
    /// settle it.
    pub matches_needed: Option<u64>,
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
            None if folded == "items" => Ok(Self::Items { column: None }),
            Some(("items", column)) => Ok(Self::Items { column: Some(column.to_owned()) }),
            Some(("wins" | "win" | "win_rate", rate)) => Self::wins(rate, rules),
            _ => Err(unknown("aim", text, &AIMS)),
        };
        aim.map_err(SpecError::Tuning)
    }

    fn length(typed: &str, limit: u32) -> Result<Self, String> {
        let moves = typed.parse().ok().filter(|moves| (1..=limit).contains(moves));
        moves.map(|moves| Self::Length { moves }).ok_or_else(|| {
            format!("a length is a whole number of moves from 1 to {limit}, not {}", quote(typed))
        })
    }

    /// Takes `40%`, `40` and `0.4` alike.
    fn wins(typed: &str, rules: &Rules) -> Result<Self, String> {
        if !rules.is_cooperative() {
            return Err(format!(
                "a win rate is an aim for a co-operative game, and {} is none",
                rules.info().name
            ));
        }
        let number = typed.trim_end_matches('%').parse::<f64>().ok();
        let percent = number.map(|it| {
            if it < 1.0 && !typed.ends_with('%') { (it * 1e4).round() / 100.0 } else { it }
        });
        let percent = percent.filter(|it| (0.0..=100.0).contains(it));
        percent
            .map(|percent| Self::Wins { percent })
            .ok_or_else(|| format!("a win rate lies between 0% and 100%, not {}", quote(typed)))
    }

    fn item(typed: &str, rules: &Rules) -> Result<Self, String> {
        let items = &rules.subjects().items;
        match items
            .iter()
            .find(|(item, face)| [&item.id, &face.name].into_iter().any(|it| fold(it) == typed))
        {
            Some((item, _)) => Ok(Self::Item { noun: item.noun.to_owned(), id: item.id.clone() }),
            None => Err(unknown(
                "item",
                typed,
                &Vec::from_iter(items.iter().map(|(item, _)| &*item.id)),
            )),
        }
    }

    /// How near is near enough, given what was asked for in percentage points or moves.
    pub(crate) fn margin(&self, asked: Option<f64>) -> Result<f64, SpecError> {
        let refuse = |cause: &str| Err(SpecError::Tuning(cause.to_owned()));
        match (self, asked) {
            (Self::Items { .. }, Some(_)) => {
                refuse("each group of items has a margin of its own; give none")
            }
            (_, Some(margin)) if !(margin > 0.0 && margin.is_finite()) => {
                refuse("a margin must be above 0")
            }
            (Self::Length { .. }, Some(moves)) => Ok(moves),
            (_, Some(points)) => Ok(points / 100.0),
            (Self::Length { moves }, None) => Ok((LENGTH_MARGIN * f64::from(*moves)).max(1.0)),
            (Self::Seats, None) => Ok(SEAT_MARGIN),
            (_, None) => Ok(RATE_MARGIN),
        }
    }

    /// There is none without the figure that it is about, or unless at least two matches, and most of
    /// them, have finished.
    pub(crate) fn read(&self, summary: &Summary, margin: f64) -> Option<Reading> {
        let length =
            summary.length.as_ref().filter(|_| summary.finished >= 2.max(summary.cut_off))?;
        let reading =
            |value, interval, target| Reading::new(value, interval, target, margin, summary.games);
        match self {
            Self::Seats => Reading::worst(
                summary
                    .seats
                    .iter()
                    .map(|it| reading(it.mean_score, it.score_interval, summary.fair_share)),
            ),
            Self::Length { moves } => {
                let interval = mean_interval(length.mean, length.deviation, summary.finished);
                Some(reading(length.mean, interval, f64::from(*moves)))
            }
            Self::Item { id, .. } => {
                let item = summary.items.iter().find(|item| item.id == *id)?;
                let group = summary.group_of(item).filter(|group| group.taken_rate > 0.0)?;
                Some(reading(item.taken_rate, item.taken_interval, group.taken_rate))
            }
            Self::Items { .. } => {
                let is_alive = summary.items.iter().all(|item| item.verdict != Verdict::Dead);
                let worst = Reading::worst(
                    summary.items.iter().filter_map(|it| Reading::of_value(it, summary)),
                )?;
                Some(Reading {
                    on_target: worst.on_target && is_alive,
                    matches_needed: worst.matches_needed.filter(|_| is_alive),
                    ..worst
                })
            }
            Self::Wins { percent } => {
                summary.team.map(|it| reading(it.win_rate, it.interval, percent / 100.0))
            }
        }
    }

    /// The aim in words.
    pub fn goal(&self) -> String {
        match self {
            Self::Seats => "equal seats".to_owned(),
            Self::Length { moves } => format!("a mean length of {moves} moves"),
            Self::Item { noun, id } => format!("having {noun} {id} taken as often as its group"),
            Self::Items { .. } => "items of even worth".to_owned(),
            Self::Wins { percent } => format!("a win rate of {percent}%"),
        }
    }

    /// What a [`Reading`] of this aim measures, in words.
    pub fn figure(&self) -> &'static str {
        match self {
            Self::Seats => "the most uneven seat's score",
            Self::Length { .. } => "the mean length",
            Self::Item { .. } => "the taken rate",
            Self::Items { .. } => "the farthest item's distance from its group's median",
            Self::Wins { .. } => "the win rate",
        }
    }

    /// One of a [`Reading`]'s numbers.
    pub fn write_value(&self, value: f64) -> String {
        match self {
            Self::Length { .. } => format!("{value:.1}"),
            Self::Items { .. } => words::points(value),
            _ => words::percent(value),
        }
    }

    /// A distance between two of those numbers, with its unit.
    pub fn write_distance(&self, distance: f64) -> String {
        match self {
            Self::Length { .. } => format!("{distance:.1} moves"),
            _ => format!("{:.1} points", 100.0 * distance),
        }
    }
}

impl std::fmt::Display for Aim {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Seats => f.write_str("seats"),
            Self::Length { moves } => write!(f, "length={moves}"),
            Self::Item { id, .. } => write!(f, "item={id}"),
            Self::Items { column: None } => f.write_str("items"),
            Self::Items { column: Some(column) } => write!(f, "items={column}"),
            Self::Wins { percent } => write!(f, "wins={percent}%"),
        }
    }
}

impl Reading {
    fn new(value: f64, interval: Interval, target: f64, margin: f64, games: u64) -> Self {
        let on_target = Side::of(interval, target, margin) == Side::Within;
        let (room, reach) = (margin - (value - target).abs(), (interval.1 - interval.0) / 2.0);
        let matches_needed = (!on_target && room > 0.0)
            .then(|| matches_to_narrow(games, reach, room.max(margin / 4.0)));
        Self { value, interval, target, margin, on_target, matches_needed }
    }

    fn of_value(item: &ItemRow, summary: &Summary) -> Option<Self> {
        let (group, Interval(low, high)) = (summary.group_of(item)?, item.value_interval?);
        let (value, median) = (item.value?, group.median?);
        Some(Self::new(
            value - median,
            Interval(low - median, high - median),
            0.0,
            group.margin,
            summary.games,
        ))
    }

    /// The one that misses by the most margins, which is on target only if all are.
    fn worst(readings: impl Iterator<Item = Self>) -> Option<Self> {
        readings.reduce(|worst, next| {
            // The first of two equally uneven seats stands for both.
            let is_worse = next.miss() / next.margin > worst.miss() / worst.margin + 1e-9;
            let (on_target, needed) =
                (worst.on_target && next.on_target, worst.matches_needed.max(next.matches_needed));
            let worst = if is_worse { next } else { worst };
            Self {
                on_target,
                matches_needed: needed.filter(|_| worst.miss() < worst.margin),
                ..worst
            }
        })
    }

    pub(crate) fn miss(self) -> f64 {
        (self.value - self.target).abs()
    }
}
