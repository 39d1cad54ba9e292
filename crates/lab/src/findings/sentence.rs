//! Findings in English.

use std::fmt;

use super::Fact;
use crate::{
    Aim, Difference, LeftOut, Reading, Verdict,
    stats::Interval,
    words::{self, capitalised, count, label, matches, percent, points, range},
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
            Self::Seat { seat, mean_score, interval, fair_share, bots } => {
                uneven(&format!("Seat {}", seat + 1), *mean_score, *interval, *fair_share) + &played_by(bots)
            }
            Self::SeatsEven { within, bots } => even("seat", *within) + &played_by(bots),
            Self::Bot { name, mean_score, interval, fair_share } => {
                uneven(&format!("The bot {name}"), *mean_score, *interval, *fair_share)
            }
            Self::Team { win_rate, interval, bots } => format!(
                "The game is won in {} of matches ({}).{}",
                percent(*win_rate),
                range(*interval, percent),
                played_by(bots)
            ),
            Self::Role { name, mean_score, interval, fair_share, bots } => {
                uneven(&format!("The role {name}"), *mean_score, *interval, *fair_share) + &played_by(bots)
            }
            Self::RolesEven { within, bots } => even("role", *within) + &played_by(bots),
            Self::BotsEven { within } => even("bot", *within),
            Self::Length { median, p90, draw_rate } => format!(
                "Half of the matches end within {median} moves and nine in ten within {p90}; {} \
                 are drawn.",
                percent(*draw_rate)
            ),
            Self::Items { items, strong, weak, dead, unknown } => format!(
                "Of {items} tracked items: {strong} strong, {weak} weak, {dead} dead, {} fine and \
                 {unknown} unknown.",
                items - strong - weak - dead - unknown
            ),
            Self::Item { verdict, name, card_text, value: Some(value), value_interval: Some(interval), median: Some(median), .. } if *verdict != Verdict::Dead => format!(
                "{} is {}: it is worth {} points of win rate ({}), where the median of its group is {}.",
                capitalised(&label(name, card_text)),
                verdict.name(),
                points(*value),
                range(*interval, points),
                points(*median)
            ),
            Self::Item { name, card_text, rate, group_rate, chosen_rate, .. } => format!(
                "{} is dead: it is taken in {} of matches, against {} for its group{}.",
                capitalised(&label(name, card_text)),
                percent(*rate),
                percent(*group_rate),
                chosen_rate.map(|it| format!(", and in {} of the times that it is on offer", percent(it))).unwrap_or_default()
            ),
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
            Self::StandIns { matches: left_out } => Self::LeftOut { cause: LeftOut::StandIns, matches: *left_out }.to_string(),
            Self::LeftOut { cause, matches: left_out } => format!("Left out: {} {}.", matches(*left_out), cause.phrase()),
            Self::Stopped { games, most, is_sure } => format!(
                "The answer {} after {} of {} matches. The intervals allow for stopping early.",
                if *is_sure { "was sure" } else { "was still not sure" },
                count(*games),
                count(*most)
            ),
            Self::Problem(problem) => problem.to_string(),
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

/// Other bots may give another verdict, so each names its own.
fn played_by(bots: &[String]) -> String {
    match bots {
        [] => String::new(),
        _ => format!(
            " That is when {} {}; other players may differ.",
            words::list(bots),
            if bots.len() == 1 { "plays" } else { "play" }
        ),
    }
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
    let Some(Reading { value, interval, target, margin, on_target, matches_needed }) = reading
    else {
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
    let wanted = format!("{} of the target, {}", aim.write_distance(margin), write(target));
    let verdict = match matches_needed {
        _ if on_target => format!("The aim is met: all of that lies within {wanted}."),
        Some(needed) => format!(
            "The aim is not shown to be met: not all of that lies within {wanted}. About {} would tell.",
            matches(needed)
        ),
        None if (value - target).abs() < margin => {
            "The aim is not met: an item is dead.".to_owned()
        }
        None => format!(
            "The aim is not met: that is {} off, and must be within {wanted}.",
            aim.write_distance((value - target).abs())
        ),
    };
    format!(
        "On fresh seeds {} is {} ({}). {verdict}{}",
        aim.figure(),
        write(value),
        range(interval, write),
        before.unwrap_or_default()
    )
}
