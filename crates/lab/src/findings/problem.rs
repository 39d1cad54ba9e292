//! A finding of an audit.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{stats::Interval, words};

/// Something that is wrong with a game, or may be.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Problem {
    /// What sort of thing is wrong.
    pub kind: ProblemKind,
    /// What it is about: a name, or `seat 1`.
    pub subject: String,
    /// The id of the item that it is about.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// Whether the subject is too good or too poor, where it can be either.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub direction: Option<Direction>,
    /// The number of seats with which it is worst, and which the figures are from.
    pub players: usize,
    /// All numbers of seats with which it was found.
    pub player_counts: Vec<usize>,
    /// Whether it holds for some bot on fresh deals. If not, those were too few to tell.
    pub confirmed: bool,
    /// `value` less `reference`.
    pub size: f64,
    /// The figure on fresh deals.
    pub value: f64,
    /// Its 95% interval.
    pub interval: Interval,
    /// What it is held against.
    pub reference: f64,
    /// What each bot's fresh matches say. The figure is the first one's.
    pub bots: Vec<Witness>,
    /// What is wrong, in English.
    pub claim: String,
    /// What to try, in English.
    pub change: String,
    /// A command that tries it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub command: Option<String>,
}

/// The sorts of [`Problem`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ProblemKind {
    /// A seat, or its team, wins too often or too seldom.
    Seat,
    /// A role does.
    Role,
    /// One role beats another too often, though neither is uneven overall.
    Pair,
    /// A game without rivals is too easy or too hard.
    Difficulty,
    /// An item is strong, weak or dead.
    Item,
    /// An action or a kind of item is always right, or never needed.
    Strategy,
    /// Matches are decided long before they end.
    Length,
    /// Matches reach the move limit.
    Endless,
    /// Many matches are drawn.
    Draws,
    /// Most moves leave no choice.
    Forced,
    /// Actions or items never come up.
    Unused,
}

/// Which way something is out of line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Too good.
    Strong,
    /// Too poor.
    Weak,
}

/// What one bot's fresh matches say about a [`Problem`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Witness {
    /// The bot, which had every seat.
    pub bot: String,
    /// Its verdict.
    pub standing: Standing,
    /// Its figure.
    pub value: f64,
    /// The 95% interval of that.
    pub interval: Interval,
    /// The matches behind it.
    pub matches: u64,
}

/// Whether a problem is there for one bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    /// It is.
    Holds,
    /// It is not.
    Absent,
    /// The opposite is.
    Reversed,
    /// The matches are too few to tell.
    Unclear,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { claim, change, bots, players, .. } = self;
        let (table, lead) =
            (words::players(*players), if self.confirmed { "" } else { "Not confirmed: " });
        write!(f, "{lead}{claim}")?;
        match bots.first() {
            Some(Witness { bot, matches, .. }) => write!(
                f,
                " That is in {} of {bot} on fresh deals, with {table}.",
                words::matches(*matches)
            )?,
            None => write!(f, " That is with {table}.")?,
        }
        let others = Vec::from_iter(
            self.player_counts.iter().filter(|&it| it != players).map(usize::to_string),
        );
        if !others.is_empty() {
            write!(f, " It shows with {} too.", words::list(&others))?;
        }
        for (standing, before, after) in [
            (Standing::Holds, "It also holds for", ""),
            (Standing::Absent, "It does not hold for", ""),
            (Standing::Reversed, "It is the other way round for", ""),
            (Standing::Unclear, "For", " the matches are too few to tell"),
        ] {
            let named = bots.iter().skip(1).filter(|it| it.standing == standing).map(|it| &it.bot);
            let named = Vec::from_iter(named);
            if !named.is_empty() {
                write!(f, " {before} {}{after}.", words::list(&named))?;
            }
        }
        write!(f, " {change}")
    }
}
