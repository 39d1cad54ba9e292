//! An audit's figures. They come from the survey, not the fresh deals.

use serde::{Deserialize, Serialize};

use super::{Distribution, RoleRow, ScoreRow, Summary, Team};
use crate::{Effort, ModelNote, stats::Interval};

/// The figures of an audit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AuditResults {
    /// How much work it did.
    pub effort: Effort,
    /// [`Luck::value`] with the fewest seats, which are two or more if the game allows.
    pub luck: Option<f64>,
    /// One for each number of seats, the fewest first.
    pub tables: Vec<TableResults>,
}

/// The figures for one number of seats.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableResults {
    /// The number of seats.
    pub players: usize,
    /// The main bot, whose matches all figures but `styles` and `skill` are from.
    pub bot: String,
    /// What that bot played by.
    pub model: Option<ModelNote>,
    /// The share of moves that all bots made at random, in a game without chance.
    pub random_moves: Option<f64>,
    /// A tournament's figures. In JSON their fields stand beside the others.
    #[serde(flatten)]
    pub summary: Summary,
    /// Each bot against itself, the main one first.
    pub styles: Vec<Style>,
    /// Each two roles that have met.
    pub match_ups: Vec<MatchUp>,
    /// The kinds of item and the actions that were ever a choice.
    pub strategies: Vec<StrategyRow>,
    /// How much the deal decides, unless no matches end.
    pub luck: Option<Luck>,
    /// What thinking wins.
    pub skill: Vec<Rung>,
    /// How matches go.
    pub course: CourseFigures,
    /// The game's own counters.
    pub counters: Vec<CounterRow>,
}

/// A figure with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    /// The figure.
    pub value: f64,
    /// Its interval.
    pub interval: Interval,
}

/// One bot's matches against itself. The fields are those of a [`Summary`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "a summary explains them")]
pub struct Style {
    pub bot: String,
    pub games: u64,
    pub cut_off: u64,
    pub draws: u64,
    pub mean_length: Option<f64>,
    pub seats: Vec<ScoreRow>,
    pub roles: Vec<RoleRow>,
    pub team: Option<Team>,
}

/// Two roles at one table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchUp {
    /// One role.
    pub role: String,
    /// The other.
    pub against: String,
    /// The matches that had both.
    pub matches: u64,
    /// The first one's share of what the two scored.
    pub share: Figure,
}

/// What a kind of item or an action is worth to a seat, as a share of a win.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StrategyRow {
    /// Its name.
    pub name: String,
    /// Whether it is an action.
    pub is_action: bool,
    /// How often it was chosen when there was a choice.
    pub chosen_rate: f64,
    /// What a seat loses when it is forbidden.
    pub loss_without: Option<Figure>,
    /// What a seat gains by choosing it whenever it can.
    pub gain_always: Option<Figure>,
}

/// How alike the results of one deal are when it is played again in other ways.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Luck {
    /// From 0, where the deal decides nothing, to 1, where it decides all.
    pub value: f64,
    /// Its 95% interval.
    pub interval: Interval,
    /// The number of deals.
    pub deals: u64,
    /// How often each was played.
    pub replays: u64,
    /// The share of moves that were made at random.
    pub exploration: f64,
}

/// One bot against the next weaker, or in a game without rivals by itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rung {
    /// The bot.
    pub bot: String,
    /// The weaker one, which had every other seat.
    pub against: Option<String>,
    /// The bot's share of the wins, or its win rate.
    pub score: f64,
    /// The 95% interval of that.
    pub interval: Interval,
    /// The matches that finished.
    pub matches: u64,
}

/// How matches go. All but `forced_rate` rest on a learned model's forecasts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CourseFigures {
    /// The share of moves for which there was no other.
    pub forced_rate: Option<Figure>,
    /// How often in a match another side becomes the clear favourite.
    pub lead_changes: Option<Figure>,
    /// The percentage of a match's moves after which the chance of its result stays at `decided_at`.
    pub decided: Option<Distribution>,
    /// That chance.
    pub decided_at: f32,
    /// The share of matches whose winner once had under half of an even chance.
    pub comeback_rate: Option<Figure>,
    /// How far the forecasts can be trusted.
    pub calibration: Vec<Band>,
}

/// The forecasts between two chances.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Band {
    /// The least chance.
    pub from: f64,
    /// The greatest.
    pub to: f64,
    /// Their number.
    pub forecasts: u64,
    /// Their mean.
    pub expected: f64,
    /// The mean score of the seats that they were about.
    pub scored: f64,
}

/// The means of one counter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CounterRow {
    /// Its name.
    pub name: String,
    /// Whether each seat has its own.
    pub is_per_seat: bool,
    /// Its value at the end.
    pub last: f64,
    /// Its greatest value in a match.
    pub peak: f64,
    /// Its value at the end for winners, if that can differ.
    pub winners: Option<f64>,
    /// The same for the others.
    pub losers: Option<f64>,
}
