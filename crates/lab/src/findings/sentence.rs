//! Findings in English.

use std::fmt;

use super::Fact;
use crate::{
    Aim, Difference, Reading, Verdict,
    stats::Interval,
    words::{self, capitalised, count, matches, percent, range},
};

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::CutOff { matches: cut, games } => format!(
                "The move limit cut off {} of {}; the figures leave those out.",
                count(*cut),
                matches(*games)
            ),
            Self::Repetitive { bots, distinct, games } => format!(
                "The bots keep repeating themselves: the {} of {} follow only about {} different \
                 courses, so they say little about the game as a whole.",
                matches(*games),
                bots.join(" against "),
                count(*distinct)
            ),
            Self::Seat { seat, mean_score, interval, fair_share } => {
                uneven(&format!("Seat {}", seat + 1), *mean_score, *interval, *fair_share)
            }
            Self::SeatsEven { within } => even("seat", *within),
            Self::Bot { name, mean_score, interval, fair_share } => {
                uneven(&format!("The bot {name}"), *mean_score, *interval, *fair_share)
            }
            Self::Team { win_rate, interval } => format!(
                "The game is won in {} of matches ({}).",
                percent(*win_rate),
                range(*interval, percent)
            ),
            Self::Role { name, mean_score, interval, fair_share } => {
                uneven(&format!("The role {name}"), *mean_score, *interval, *fair_share)
            }
            Self::RolesEven { within } => even("role", *within),
            Self::BotsEven { within } => even("bot", *within),
            Self::Length { median, p90, draw_rate } => format!(
                "Half of the matches end within {median} moves and nine in ten within {p90}; {} \
                 are drawn.",
                percent(*draw_rate)
            ),
            Self::Items { items, strong: 0, weak: 0, dead: 0 } => {
                format!("None of the {items} tracked items is shown to be strong, weak or dead.")
            }
            Self::Items { items, strong, weak, dead } => format!(
                "Of {items} tracked items, these stand out in their groups: {strong} strong, \
                 {weak} weak, {dead} dead. That is correlation, not cause: an item may just go to \
                 whoever is already ahead."
            ),
            Self::Item { verdict, noun, id, rate, group_rate, .. } => {
                item(&format!("{noun} {id}"), *verdict, *rate, *group_rate)
            }
            Self::Dominant { name, elo } => {
                format!("The bot {name} dominates: it beats every other, and is rated {elo:.0}.")
            }
            Self::NoneDominant { name, elo } => format!(
                "No bot is shown to beat every other. The highest rated is {name}, at {elo:.0}."
            ),
            Self::Cycle { names: [a, b, c] } => format!(
                "Three bots form a cycle: {a} beats {b}, {b} beats {c}, and {c} beats {a}. One \
                 ranking can't describe them, so read the matrix."
            ),
            Self::NotConverged => "The ratings did not converge, because some bots took no point \
                                   from the others. Each pair was granted one more draw, so trust \
                                   the order and not the size of the gaps."
                .to_owned(),
            Self::SameRules => "Both sides are the same rules.".to_owned(),
            Self::Differences { rows, significant: 0 } => format!(
                "None of the {rows} differences is significant. Their intervals show how large a \
                 change could have gone unseen."
            ),
            Self::Differences { rows, significant } => format!(
                "Of {rows} differences, {significant} {} significant.",
                if *significant == 1 { "is" } else { "are" }
            ),
            Self::Difference { difference } => changed(difference),
            Self::TooFew { matches: played, needed } => format!(
                "People have finished {} under these rules. That is too few: a conclusion takes \
                 at least {needed}.",
                matches(*played)
            ),
            Self::StandIns { matches: left_out } => format!(
                "Left out: {} in which a stand-in bot made most of a player's moves.",
                matches(*left_out)
            ),
            Self::Tuned { aim, variant, tried, reading, start } => format!(
                "Of {tried} tried, the best variant for {} is {}. {}",
                aim.goal(),
                words::rules(variant),
                confirmation(aim, *reading, *start)
            ),
            Self::PartlySearched { tried, combinations } => format!(
                "The ranges allow {} variants, and only {tried} were tried; a better one may lie \
                 among the rest.",
                count(*combinations)
            ),
        })
    }
}

fn uneven(who: &str, mean_score: f64, interval: Interval, fair_share: f64) -> String {
    format!(
        "{who} is {}: it scores {} ({}) where {} would be fair.",
        if mean_score > fair_share { "ahead" } else { "behind" },
        percent(mean_score),
        range(interval, percent),
        percent(fair_share)
    )
}

fn even(noun: &str, within: f64) -> String {
    let points = 100.0 * within;
    format!("No {noun} is shown to be ahead: each is within {points:.1} points of its fair share.")
}

fn item(name: &str, verdict: Verdict, rate: f64, group_rate: f64) -> String {
    let evidence = match verdict {
        Verdict::Dead => format!("it is taken in {} of matches", percent(rate)),
        _ => format!("its owner wins {} of the time", percent(rate)),
    };
    let (name, verdict, group_rate) = (capitalised(name), verdict.name(), percent(group_rate));
    format!("{name} looks {verdict}: {evidence}, against {group_rate} for its group.")
}

fn changed(
    Difference { measure, meaning, value, base_value, delta, interval, .. }: &Difference,
) -> String {
    format!(
        "{}, is {} {} ({}): {} against {}.",
        capitalised(meaning),
        measure.write_delta(*delta),
        measure.unit(),
        range(*interval, |end| measure.write_delta(end)),
        measure.write_value(*value),
        measure.write_value(*base_value)
    )
}

fn confirmation(aim: &Aim, reading: Option<Reading>, start: Option<Reading>) -> String {
    let Some(Reading { value, interval, target, on_target }) = reading else {
        return "Too few of its matches finished to confirm it.".to_owned();
    };
    let write = |value| aim.write_value(value);
    let before = start.map(|start| {
        let own_target =
            (start.target != target).then(|| format!(" against {}", write(start.target)));
        format!(
            " The starting rules give {}{}.",
            write(start.value),
            own_target.unwrap_or_default()
        )
    });
    format!(
        "On fresh seeds {} is {} ({}), which {} the target of {}.{}",
        aim.figure(),
        write(value),
        range(interval, write),
        if on_target { "fits" } else { "still misses" },
        write(target),
        before.unwrap_or_default()
    )
}
