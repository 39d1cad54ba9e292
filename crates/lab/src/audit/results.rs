//! Working out an audit's figures from its survey.

use parlour_catalog::{Restriction, Sort};
use parlour_engine::Outcome;

use super::{
    plans::{NOISE, needs_noise},
    question::Evidence,
    run::Run,
};
use crate::{
    Band, CounterRow, CourseFigures, Distribution, Figure, MatchUp, StrategyRow, Style, Summary,
    TableResults,
    stats::{Estimate, Proportion, Z95, mean_interval, ratio},
    tally::{
        RatioTally,
        course::{BANDS, BandTally, CourseTally, DECIDED, THOUSANDTHS},
        entry, match_up,
    },
};

impl From<Estimate> for Figure {
    fn from(estimate: Estimate) -> Self {
        Self { value: estimate.value(), interval: estimate.interval(Z95) }
    }
}

impl TableResults {
    /// All but luck and skill, which take matches of their own.
    pub(super) fn of(survey: &[Run], surveyed: &[Evidence]) -> Self {
        let (main, evidence) = (&survey[0], &surveyed[0]);
        Self {
            players: evidence.rules.seats(),
            bot: main.bot().to_owned(),
            model: main.tally.model.clone(),
            random_moves: needs_noise(evidence.rules).then_some(NOISE),
            summary: evidence.summary.clone(),
            styles: survey
                .iter()
                .zip(surveyed)
                .map(|(run, it)| style(run.bot(), &it.summary))
                .collect(),
            match_ups: match_ups(evidence),
            strategies: evidence.strategies().filter_map(|it| strategy(evidence, it)).collect(),
            luck: None,
            skill: Vec::new(),
            course: course(&evidence.sample.course, !evidence.rules.is_cooperative()),
            counters: counters(evidence),
        }
    }
}

fn style(bot: &str, summary: &Summary) -> Style {
    let Summary { games, cut_off, draws, team, .. } = *summary;
    let (bot, mean_length) = (bot.to_owned(), summary.length.as_ref().map(|length| length.mean));
    Style {
        bot,
        games,
        cut_off,
        draws,
        mean_length,
        seats: summary.seats.clone(),
        roles: summary.roles.clone(),
        team,
    }
}

fn match_ups(Evidence { sample, summary, .. }: &Evidence) -> Vec<MatchUp> {
    let roles = &summary.roles;
    let pairs =
        (0..roles.len()).flat_map(|one| (one + 1..roles.len()).map(move |other| (one, other)));
    let row = |(one, other): (usize, usize)| {
        let tally = sample.match_ups.get(&match_up(one, other))?;
        let (role, against) = (roles[one].name.clone(), roles[other].name.clone());
        Some(MatchUp {
            role,
            against,
            matches: tally.matches,
            share: tally.ratio_of_like(Outcome::WHOLE)?.into(),
        })
    };
    pairs.filter_map(row).collect()
}

fn strategy(evidence: &Evidence, index: usize) -> Option<StrategyRow> {
    let subject = &evidence.rules.subjects().all[index];
    Some(StrategyRow {
        name: subject.name.clone(),
        is_action: subject.sort == Sort::Action,
        chosen_rate: entry(&evidence.sample.subjects, index).choices.ratio(1)?.value(),
        loss_without: evidence.effect(index, Restriction::Forbid).map(Figure::from),
        gain_always: evidence.effect(index, Restriction::Prefer).map(Figure::from),
    })
}

fn course(tally: &CourseTally, has_rivals: bool) -> CourseFigures {
    let (changes, matches) = (&tally.lead_changes, tally.decided.count());
    let mean = || Figure {
        value: changes.mean(),
        interval: mean_interval(changes.mean(), changes.deviation(), matches),
    };
    let band = |(nth, &BandTally { forecasts, expected, scored }): (usize, &BandTally)| {
        let [expected, scored] =
            [expected, scored].map(|sum| ratio(sum as f64 / THOUSANDTHS, forecasts as f64));
        let [from, to] = [nth, nth + 1].map(|edge| edge as f64 / BANDS as f64);
        (forecasts > 0).then_some(Band { from, to, forecasts, expected, scored })
    };
    CourseFigures {
        forced_rate: tally.forced.ratio(1).map(Figure::from),
        lead_changes: (has_rivals && matches > 1).then(mean),
        decided: Distribution::of(&tally.decided),
        decided_at: DECIDED,
        comeback_rate: (matches > 0)
            .then(|| Estimate::Rate(Proportion::of(tally.comebacks, matches)).into()),
        calibration: tally.bands.iter().enumerate().filter_map(band).collect(),
    }
}

fn counters(Evidence { rules, sample, .. }: &Evidence) -> Vec<CounterRow> {
    let mean = |tally: RatioTally| tally.ratio(1).map(Estimate::value);
    let rows = rules.subjects().counters.iter().zip(&sample.course.counters).filter_map(
        |(counter, tally)| {
            let can_differ = counter.is_per_seat || rules.is_cooperative();
            let [losers, winners] = tally.by_result.map(|it| mean(it).filter(|_| can_differ));
            let (name, is_per_seat) = (counter.name.clone(), counter.is_per_seat);
            Some(CounterRow {
                name,
                is_per_seat,
                last: mean(tally.last)?,
                peak: mean(tally.peak)?,
                winners,
                losers,
            })
        },
    );
    rows.collect()
}
