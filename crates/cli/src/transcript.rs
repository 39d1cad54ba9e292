//! A stored match, verified and written out for people or as JSON.

use std::fmt;

use anyhow::anyhow;
use parlour_journal::{EndReason, Ending, Error, Journal, Mover, Occupant, Origin, Record};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::{failure::Failure, output};

pub(crate) struct Transcript {
    record: Record,
    /// Why it does not verify.
    fault: Option<String>,
    outdated: bool,
    position: u32,
    /// The spectator's view at `position`, unless damage is in the way.
    view: Option<Value>,
}

impl Transcript {
    pub async fn read(journal: &Journal, id: Uuid, at: Option<u32>) -> anyhow::Result<Self> {
        let record = journal.record(id).await?;
        let (fault, outdated) = match journal.verify(id).await {
            Err(error @ Error::Outdated(_)) => (Some(error.to_string()), true),
            verification => (verification?.fault.map(|fault| fault.to_string()), false),
        };
        let position = at.unwrap_or(record.latest());
        let view = match journal.position(id, position).await {
            Ok(game) => Some(serde_json::from_str(&game.view_json(None))?),
            Err(Error::Damaged(_) | Error::Outdated(_)) => None,
            Err(error) => return Err(error.into()),
        };
        Ok(Self { record, fault, outdated, position, view })
    }

    /// Prints the match, and then fails if it did not verify.
    pub fn print(&self, as_json: bool) -> Result<(), Failure> {
        if as_json { output::print_json(&self.json()) } else { output::print(self) }?;
        match &self.fault {
            Some(fault) => Err(anyhow!("the match does not verify: {fault}").into()),
            None => Ok(()),
        }
    }

    fn status(&self) -> &'static str {
        match &self.record.ending {
            None => "running",
            Some(ending) if ending.reason == EndReason::Abandoned => "abandoned",
            Some(_) => "finished",
        }
    }

    /// The seed and the hashes of a running match would give its hidden cards away.
    fn reveal(&self, secret: String) -> Option<String> {
        self.record.ending.is_some().then_some(secret)
    }

    fn json(&self) -> Value {
        let Record { header, actions, ending } = &self.record;
        let moves = actions.iter().zip(self.record.taken_back()).map(|(made, taken_back)| {
            json!({
                "seat": made.seat(),
                "move": made.shown_text(ending.is_some()),
                "mover": made.mover(),
                "hash": self.reveal(format!("{:016x}", made.hash())),
                "back_to": made.back_to(),
                "taken_back": taken_back,
            })
        });
        let origin = header.origin.as_ref();
        json!({
            "id": header.id,
            "game": header.game,
            "variant": header.variant,
            "seats": header.seats,
            "status": self.status(),
            "seed": self.reveal(header.seed.to_string()),
            "origin": origin.map(|it| json!({"match_id": it.match_id, "position": it.position})),
            "moves": moves.collect::<Vec<_>>(),
            "reason": ending.as_ref().map(|ending| ending.reason),
            "scores": ending.as_ref().map(|ending| &ending.scores),
            "places": ending.as_ref().map(|ending| ending.places()),
            "resigned": ending.as_ref().map(|ending| &ending.resigned),
            "position": self.position,
            "view": self.view,
            "verified": self.fault.is_none(),
            "outdated": self.outdated,
            "fault": self.fault,
        })
    }
}

impl fmt::Display for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Record { header, actions, ending } = &self.record;
        writeln!(f, "Match {}", header.id)?;
        writeln!(f, "Game: {}", format!("{} {}", header.game, header.variant).trim_end())?;
        if let Some(seed) = self.reveal(header.seed.to_string()) {
            writeln!(f, "Seed: {seed}")?;
        }
        if let Some(Origin { match_id, position, .. }) = &header.origin {
            writeln!(f, "Played on from position {position} of match {match_id}")?;
        }
        for (seat, occupant) in (1..).zip(&header.seats) {
            match occupant {
                Occupant::Empty => writeln!(f, "Seat {seat}: empty")?,
                Occupant::Person(id) => writeln!(f, "Seat {seat}: player {id}")?,
                Occupant::Bot(spec) => writeln!(f, "Seat {seat}: bot {spec}")?,
            }
        }
        writeln!(f)?;
        let all = actions.iter().zip(self.record.taken_back());
        for (made, taken_back) in all.take_while(|(made, _)| made.number <= self.position) {
            write!(f, "{:4}. seat {}", made.number, made.seat() + 1)?;
            if let Some(to) = made.back_to() {
                writeln!(f, " takes back to position {to}")?;
                continue;
            }
            let by = if made.mover() == Mover::StandIn { " (stand-in)" } else { "" };
            let undone = if taken_back { " (taken back)" } else { "" };
            writeln!(f, ": {}{by}{undone}", made.shown_text(ending.is_some()))?;
        }
        if let Some(view) = &self.view {
            writeln!(f, "\nPosition {} of {}: {view}", self.position, actions.len())?;
        }
        match ending {
            Some(ending) => write_ending(f, ending)?,
            None => writeln!(f, "The match is running.")?,
        }
        match &self.fault {
            Some(fault) => write!(f, "Not verified: {fault}."),
            None => write!(f, "Verified: all {} moves replay to what is stored.", actions.len()),
        }
    }
}

fn write_ending(f: &mut fmt::Formatter<'_>, ending: &Ending) -> fmt::Result {
    let reason = match ending.reason {
        EndReason::PlayedOut => "played out",
        EndReason::Resigned => "resigned",
        EndReason::MoveLimit => "move limit",
        EndReason::Abandoned if ending.called_off => "called off",
        EndReason::Abandoned => "abandoned",
    };
    write!(f, "Ending: {reason}")?;
    for (seat, score) in ending.scores.iter().enumerate() {
        let note = match seat {
            _ if ending.timed_out.contains(&seat) => " (out of time)",
            _ if ending.resigned.contains(&seat) => " (resigned)",
            _ => "",
        };
        write!(f, "; seat {} scores {}{note}", seat + 1, (score * 100.0).round() / 100.0)?;
    }
    writeln!(f)
}
