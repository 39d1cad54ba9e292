//! Between the contract's messages and the types behind them.

use std::time::SystemTime;

use parlour_api::experiments::{self as api, ExperimentStatus};
use parlour_lab::{Kind, Spec};
use uuid::Uuid;

use crate::error::Error;
use crate::store::{Experiment, Stage};

pub(super) fn id(text: &str) -> Result<Uuid, Error> {
    Uuid::try_parse(text.trim()).map_err(|_| Error::NotFound)
}

pub(super) fn spec_from(message: api::Spec) -> Result<Spec, Error> {
    let usual = Spec::new(&message.game, message.kind.parse()?, message.bots, message.games);
    if message.people && usual.kind != Kind::Tournament {
        return Err(Error::PeopleNeedTournament);
    }
    Ok(Spec {
        players: (message.players > 0).then_some(message.players as usize),
        seed: message.seed.unwrap_or(usual.seed),
        variant: message.variant,
        base: message.base,
        ..usual
    })
}

pub(super) fn experiment(stored: Experiment, reader: Option<Uuid>) -> api::Experiment {
    let status = match stored.status {
        Stage::Queued => ExperimentStatus::Queued,
        Stage::Running => ExperimentStatus::Running,
        Stage::Finished => ExperimentStatus::Finished,
        Stage::Failed => ExperimentStatus::Failed,
        Stage::Cancelled => ExperimentStatus::Cancelled,
    };
    let spec = stored.spec.0;
    api::Experiment {
        id: stored.id.to_string(),
        spec: Some(api::Spec {
            game: spec.game,
            kind: spec.kind.name().to_owned(),
            bots: spec.bots,
            games: spec.games,
            seed: Some(spec.seed),
            variant: spec.variant,
            base: spec.base,
            players: spec.players.unwrap_or_default() as u32,
            people: stored.with_people,
        }),
        status: status.into(),
        done: stored.done.cast_unsigned(),
        total: stored.total.cast_unsigned(),
        result_json: stored.result.unwrap_or_default(),
        people_json: stored.people.unwrap_or_default(),
        failure: stored.failure.unwrap_or_default(),
        create_time: Some(SystemTime::from(stored.created_at).into()),
        yours: reader == Some(stored.owner),
    }
}
