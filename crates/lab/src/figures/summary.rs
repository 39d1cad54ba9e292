//! The figures of the matches under one set of rules.

use parlour_catalog::Rules;
use serde::{Deserialize, Serialize};

use super::{Distribution, Group, ItemRow, RoleRow, items};
use crate::{
    Spec, knob,
    stats::{Interval, Level, Proportion, holm, ratio},
    tally::{Sample, ScoreTally, entry},
};

/// Seats, bots, lengths, points and items. Every rate is over the finished matches.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// All matches.
    pub games: u64,
    /// Those that came to an end.
    pub finished: u64,
    /// Those that the move limit ended.
    pub cut_off: u64,
    /// Finished matches that no side won outright. There are none without rivals.
    pub draws: u64,
    /// How many different sequences of moves there were. From 512 on it is an estimate.
    pub distinct: u64,
    /// The mean score of a seat or a bot that has no advantage.
    pub fair_share: f64,
    /// The bots, as they were listed.
    pub bots: Vec<ScoreRow>,
    /// The seats, from the first to move.
    pub seats: Vec<ScoreRow>,
    /// How all did together, in a game without rivals.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<Team>,
    /// The roles, in a game that has them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub roles: Vec<RoleRow>,
    /// The number of moves, if any match finished.
    pub length: Option<Distribution>,
    /// The final points, in a game that counts them.
    pub points: Option<Points>,
    /// The groups within which items are judged.
    pub groups: Vec<Group>,
    /// The game's tracked items.
    pub items: Vec<ItemRow>,
}

/// How the players of a co-operative game did, or the only one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Team {
    /// The matches that they won.
    pub wins: u64,
    /// Their share.
    pub win_rate: f64,
    /// Wilson's 95% interval of that.
    pub interval: Interval,
}

/// How a seat or a bot did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScoreRow {
    /// `seat 1`, or the bot's name.
    pub name: String,
    /// The matches that it won outright, alone or with partners.
    pub wins: u64,
    /// Their share.
    pub win_rate: f64,
    /// Wilson's 95% interval of the win rate.
    pub interval: Interval,
    /// Its mean score, in which a tie gives each winner an equal share.
    pub mean_score: f64,
    /// The 95% interval of the mean score.
    pub score_interval: Interval,
    /// Whether the mean score differs from the fair share, allowing for the number of seats.
    /// Among copies of one bot it never does.
    pub significant: bool,
}

/// The points at the end of a match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Points {
    /// Everyone's.
    pub all: Distribution,
    /// The sole winners', if there were any.
    pub winner: Option<Distribution>,
    /// A sole winner's points minus those of the best of the rest.
    pub margin: Option<Distribution>,
}

impl Summary {
    pub(crate) fn of(rules: &Rules, bots: &[String], sample: &Sample, level: Level) -> Self {
        let seats: Vec<String> = (0..rules.seats()).map(seat_name).collect();
        let games = sample.games();
        let (groups, items) = items::judge(rules, sample, level);
        let (fair_share, roles_share) = fair_shares(rules, sample);
        let wins = entry(&sample.seats, 0).wins;
        let won = Proportion::of(wins, sample.finished);
        let team = Team { wins, win_rate: won.rate, interval: won.interval_at(level.z) };
        Self {
            games,
            finished: sample.finished,
            cut_off: sample.cut_off,
            draws: sample.draws,
            distinct: sample.variety.distinct(games),
            fair_share,
            team: rules.is_cooperative().then_some(team),
            roles: RoleRow::all(&rules.roles().distinct(), &sample.roles, roles_share, level),
            bots: standings(bots, &sample.bots, sample.finished, fair_share, level),
            seats: standings(&seats, &sample.seats, sample.finished, fair_share, level),
            length: Distribution::of(&sample.lengths),
            points: Distribution::of(&sample.points).map(|all| Points {
                all,
                winner: Distribution::of(&sample.winners_points),
                margin: Distribution::of(&sample.margins),
            }),
            groups,
            items,
        }
    }

    /// Gives each suspicious item the comparison that would test it.
    pub(crate) fn with_tests(mut self, spec: &Spec, rules: &Rules) -> Self {
        let knobs = knob::Knobs::of(rules);
        for (index, item) in self.items.iter_mut().enumerate() {
            item.test = knob::test(spec, &knobs, index, item.verdict);
        }
        self
    }

    /// The group within which one of its items is judged.
    pub fn group_of(&self, item: &ItemRow) -> Option<&Group> {
        self.groups.iter().find(|group| group.name == item.group)
    }
}

pub(crate) fn seat_name(seat: usize) -> String {
    format!("seat {}", seat + 1)
}

/// Whether all are the same bot, such as `random` and `random#2`, and so differ by luck alone.
pub(crate) fn are_copies(names: &[String]) -> bool {
    names.windows(2).all(|pair| pair[0].split('#').next() == pair[1].split('#').next())
}

/// The mean score of a seat with no advantage, and of such a role.
///
/// Partners each get their team's score, so a seat is then measured against the mean of all. A role
/// may be a side of its own, of any size, and is fair when each side has the same chance.
fn fair_shares(rules: &Rules, sample: &Sample) -> (f64, f64) {
    let (seats, finished) = (rules.seats() as f64, sample.finished as f64);
    let mean = ratio(sample.seats.iter().map(|seat| seat.score()).sum(), seats * finished);
    if rules.is_cooperative() {
        return (mean, mean);
    }
    if sample.team_matches.is_empty() {
        return (1.0 / seats, 1.0 / seats);
    }
    let by_sides = sample.team_matches.iter().enumerate().skip(1);
    let alone = (sample.finished - sample.team_matches.iter().sum::<u64>()) as f64 / seats;
    let chances: f64 = by_sides.map(|(sides, &matches)| matches as f64 / sides as f64).sum();
    (mean, (chances + alone) / finished)
}

fn standings(
    names: &[String],
    scores: &[ScoreTally],
    finished: u64,
    fair_share: f64,
    level: Level,
) -> Vec<ScoreRow> {
    let score = |index| entry(scores, index).mean_score(finished);
    let p_values: Vec<f64> = (0..names.len()).map(|i| score(i).p_value(fair_share)).collect();
    // Of two, one gains what the other loses: that is a single question, and needs no correction.
    let adjusted = if names.len() > 2 { holm(&p_values) } else { p_values };
    let can_differ = !are_copies(names);
    let standing = |(index, name): (usize, &String)| {
        let wins = entry(scores, index).wins;
        let win_rate = Proportion::of(wins, finished);
        ScoreRow {
            name: name.clone(),
            wins,
            win_rate: win_rate.rate,
            interval: win_rate.interval_at(level.z),
            mean_score: score(index).rate,
            score_interval: score(index).interval_at(level.z),
            significant: can_differ && adjusted[index] <= level.alpha,
        }
    };
    names.iter().enumerate().map(standing).collect()
}
