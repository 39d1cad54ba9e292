//! The findings about seats, roles, bots, length and items.

use super::Fact;
use crate::{Group, ItemRow, RoleRow, ScoreRow, Summary, Team, Verdict, stats::Proportion};

/// `players` are the bots as they were listed, or none for people.
pub(super) fn facts(summary: &Summary, players: &[String]) -> Vec<Fact> {
    let firsts = (0..players.len()).filter(|&nth| !players[..nth].contains(&players[nth]));
    let played_by = Vec::from_iter(firsts.map(|nth| players[nth].clone()));
    let Some(length) = &summary.length else { return Vec::new() };
    let mut facts = match summary.team {
        Some(Team { win_rate, interval, .. }) => {
            vec![Fact::Team { win_rate, interval, bots: played_by.clone() }]
        }
        None => seats(summary, &played_by),
    };
    facts.extend(roles(&summary.roles, &played_by));
    if played_by.len() > 1 && summary.team.is_none() {
        facts.extend(bots(summary));
    }
    let draw_rate = Proportion::of(summary.draws, summary.finished).rate;
    facts.push(Fact::Length { median: length.median, p90: length.p90, draw_rate });
    if !summary.items.is_empty() {
        facts.extend(items(summary));
    }
    facts
}

fn seats(Summary { seats, fair_share, .. }: &Summary, bots: &[String]) -> Vec<Fact> {
    let uneven = |seat, standing: &ScoreRow| Fact::Seat {
        seat,
        mean_score: standing.mean_score,
        interval: standing.score_interval,
        fair_share: *fair_share,
        bots: bots.to_vec(),
    };
    extremes(seats, *fair_share, uneven, |within| Fact::SeatsEven { within, bots: bots.to_vec() })
}

fn roles(roles: &[RoleRow], bots: &[String]) -> Vec<Fact> {
    let uneven = |role: &RoleRow| Fact::Role {
        name: role.name.clone(),
        mean_score: role.mean_score,
        interval: role.score_interval,
        fair_share: role.fair_share,
        bots: bots.to_vec(),
    };
    let facts: Vec<Fact> = roles.iter().filter(|role| role.significant).map(uneven).collect();
    let reach = |RoleRow { score_interval: ends, fair_share, .. }: &RoleRow| {
        (ends.0 - fair_share).abs().max((ends.1 - fair_share).abs())
    };
    let even = roles
        .iter()
        .map(reach)
        .reduce(f64::max)
        .map(|within| Fact::RolesEven { within, bots: bots.to_vec() });
    if facts.is_empty() { Vec::from_iter(even) } else { facts }
}

fn bots(Summary { bots, fair_share, .. }: &Summary) -> Vec<Fact> {
    let uneven = |_, standing: &ScoreRow| Fact::Bot {
        name: standing.name.clone(),
        mean_score: standing.mean_score,
        interval: standing.score_interval,
        fair_share: *fair_share,
    };
    extremes(bots, *fair_share, uneven, |within| Fact::BotsEven { within })
}

/// The best and, among more than two, the worst, where they are significant.
fn extremes(
    standings: &[ScoreRow],
    fair_share: f64,
    uneven: impl Fn(usize, &ScoreRow) -> Fact,
    even: impl Fn(f64) -> Fact,
) -> Vec<Fact> {
    let mut ranked: Vec<(usize, &ScoreRow)> = standings.iter().enumerate().collect();
    ranked.sort_by(|(_, a), (_, b)| b.mean_score.total_cmp(&a.mean_score));
    let ends = ranked.first().into_iter().chain(ranked.last().filter(|_| ranked.len() > 2));
    let facts: Vec<Fact> = (ends.filter(|(_, standing)| standing.significant))
        .map(|&(index, standing)| uneven(index, standing))
        .collect();
    if !facts.is_empty() {
        return facts;
    }
    let ends = standings.iter().flat_map(|one| [one.score_interval.0, one.score_interval.1]);
    vec![even(ends.map(|end| (end - fair_share).abs()).fold(0.0, f64::max))]
}

fn items(summary: &Summary) -> Vec<Fact> {
    let verdicts = [Verdict::Strong, Verdict::Weak, Verdict::Dead];
    let with = |verdict| summary.items.iter().filter(move |item| item.verdict == verdict);
    let [strong, weak, dead] = verdicts.map(|verdict| with(verdict).count());
    let most_extreme = verdicts.into_iter().filter_map(|verdict| {
        let grouped = with(verdict).filter_map(|item| Some((item, summary.group_of(item)?)));
        let (item, group) = grouped.max_by(|a, b| distance(*a).total_cmp(&distance(*b)))?;
        let ItemRow { noun, id, name, text, chosen_rate, value, value_interval, test, .. } =
            item.clone();
        let [rate, group_rate] = match verdict {
            Verdict::Dead => [item.taken_rate, group.taken_rate],
            _ => [item.win_rate, group.win_rate].map(Option::unwrap_or_default),
        };
        let (card_text, median) = (text, group.median);
        Some(Fact::Item {
            verdict,
            noun,
            id,
            name,
            card_text,
            rate,
            group_rate,
            chosen_rate,
            value,
            value_interval,
            median,
            test,
        })
    });
    let (items, unknown) = (summary.items.len(), with(Verdict::Unknown).count());
    [Fact::Items { items, strong, weak, dead, unknown }].into_iter().chain(most_extreme).collect()
}

/// How far an item lies from its group, in the figure that its verdict rests on.
fn distance((item, group): (&ItemRow, &Group)) -> f64 {
    match item.value.zip(group.median) {
        Some((value, median)) if item.verdict != Verdict::Dead => (value - median).abs(),
        _ => group.taken_rate - item.taken_rate,
    }
}
