//! Findings as data, so that a screen can word them in any language.

use serde::{Deserialize, Serialize};

use crate::{Aim, Difference, ItemTest, LeftOut, Problem, Reading, Verdict, stats::Interval};

/// What a finding says. JSON tells the cases apart by `kind`. Rates run from 0 to 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[expect(missing_docs, reason = "each case's comment explains its fields")]
pub enum Fact {
    /// The move limit ended `matches` of `games`, and they are left out of the figures.
    CutOff { matches: u64, games: u64 },
    /// The `games` matches between `bots` were only about `distinct` different ones.
    Repetitive { bots: Vec<String>, distinct: u64, games: u64 },
    /// A seat, counted from 0, scores significantly more or less than the fair share when these `bots`
    /// play. There are none when people do.
    Seat { seat: usize, mean_score: f64, interval: Interval, fair_share: f64, bots: Vec<String> },
    /// No seat stands out, and every seat's interval is `within` this of the fair share.
    SeatsEven { within: f64, bots: Vec<String> },
    /// How often the players won, in a game without rivals.
    Team { win_rate: f64, interval: Interval, bots: Vec<String> },
    /// A role scores significantly more or less than the fair share.
    Role { name: String, mean_score: f64, interval: Interval, fair_share: f64, bots: Vec<String> },
    /// No role stands out, and every role's interval is `within` this of the fair share.
    RolesEven { within: f64, bots: Vec<String> },
    /// A bot scores significantly more or less than the fair share.
    Bot { name: String, mean_score: f64, interval: Interval, fair_share: f64 },
    /// No bot stands out, and every bot's interval is `within` this of the fair share.
    BotsEven { within: f64 },
    /// How many moves a match takes, and the share of draws.
    Length { median: i64, p90: i64, draw_rate: f64 },
    /// How many of the `items` have each verdict but `fine`.
    Items { items: usize, strong: usize, weak: usize, dead: usize, unknown: usize },
    /// The most extreme item with its verdict. The rates are how often it was taken if it is dead,
    /// and otherwise how often its owner won. A strong or weak one is judged by its `value` against
    /// its group's `median`. Without a `test`, no comparison can be offered.
    Item {
        verdict: Verdict,
        noun: String,
        id: String,
        name: String,
        card_text: String,
        rate: f64,
        group_rate: f64,
        chosen_rate: Option<f64>,
        value: Option<f64>,
        value_interval: Option<Interval>,
        median: Option<f64>,
        test: Option<ItemTest>,
    },
    /// One bot of a league beats every other.
    Dominant { name: String, elo: f64 },
    /// No bot beats every other. The one with the highest rating is named.
    NoneDominant { name: String, elo: f64 },
    /// Each of three bots beats the next, and the last beats the first.
    Cycle { names: [String; 3] },
    /// The results alone give no finite ratings.
    NotConverged,
    /// A comparison's variant and base are the same rules.
    SameRules,
    /// How many of the `rows` of a comparison are `significant`.
    Differences { rows: usize, significant: usize },
    /// One of the clearest significant differences.
    Difference { difference: Difference },
    /// People finished only `matches`, and a conclusion takes `needed`.
    TooFew { matches: u64, needed: u64 },
    /// Stand-ins mostly played some seat in these `matches`, which are left out.
    StandIns { matches: u64 },
    /// So many stored `matches` are left out for another `cause`.
    LeftOut { cause: LeftOut, matches: u64 },
    /// A run that could stop early played `games` of the `most` that it was allowed.
    Stopped { games: u64, most: u64, is_sure: bool },
    /// The `variant` is the best of those `tried`. Its `reading` is from fresh seeds, as is the one
    /// for the rules that the search started from. Either is missing if too few matches finished.
    Tuned {
        aim: Aim,
        variant: String,
        tried: usize,
        reading: Option<Reading>,
        start: Option<Reading>,
    },
    /// The ranges allow `combinations` variants, of which only some were `tried`: the others are
    /// unplayable or were not drawn.
    PartlySearched { tried: usize, combinations: u64 },
    /// What an audit found. It has a `kind` of its own.
    #[serde(untagged)]
    Problem(Box<Problem>),
}
