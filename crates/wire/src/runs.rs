//! Runs of games for one, with their hints and tools.

use parlour_api::rooms::get_contests_response::Ranked;
use parlour_api::rooms::{self as api, Refusal as Reason, StartRunRequest};
use parlour_api::{Code, Refused};
use parlour_catalog::{Catalog, Listing, Match, Rules};
use parlour_engine::text::quote;
use parlour_engine::{Invalid, ToolError};
use parlour_journal::{MadeAction, Resumed};
use parlour_table::{Command, MoveRequest, Run, RunKind, RunRefusal, RunRequest};
use time::OffsetDateTime;
use uuid::Uuid;

use crate::matches::ending;
use crate::{Refusable, not_found, refusal, refuse, timestamp};

/// As many as a table remembers, so that it knows each repeat.
const MOST_MOVES: usize = parlour_table::MOVES_REMEMBERED;

/// A run with its match, and what its player may see of that.
pub struct RunView {
    /// What it counts for.
    pub kind: RunKind,
    /// The day of a daily run, or else empty.
    pub day: String,
    /// From the first move to the ending, or to now.
    pub elapsed_ms: u64,
    /// Its match.
    pub latest: Resumed,
    /// The latest position that its player may see.
    pub shown: Match,
    /// Whether it is a daily run whose day has not ended.
    pub sealed: bool,
}

impl RunView {
    /// The run as its player is shown it.
    pub fn message(self) -> api::Run {
        let Self { kind, day, elapsed_ms, latest, shown, sealed } = self;
        let Resumed { header, frame, ending: end, .. } = latest;
        let tells_seed = kind.allows_help() || (end.is_some() && !sealed);
        let kind = match kind {
            RunKind::Casual => api::RunKind::Casual,
            RunKind::Ranked => api::RunKind::Ranked,
            RunKind::Daily => api::RunKind::Daily,
        };
        api::Run {
            id: header.id.to_string(),
            game: header.game.clone(),
            variant: header.variant.clone(),
            kind: kind.into(),
            day,
            position: frame.position.position(),
            view_json: shown.view_json(Some(0)),
            last_move: match frame.last {
                Some(MadeAction::Move(made)) => made.played.text,
                Some(MadeAction::Takeback(_)) | None => String::new(),
            },
            elapsed_ms,
            ending: end.map(|stored| ending(stored.content.ending)),
            difficulty: shown.difficulty(),
            seed: if tells_seed { header.seed.to_string() } else { String::new() },
            sealed,
        }
    }

    /// Answers `QueryRun`, which may take a while.
    pub fn query(&self, query: &str) -> Result<api::QueryRunResponse, Refused> {
        if !self.kind.allows_help() && self.latest.ending.is_none() {
            let message = "a ranked or daily run gets no help before it ends";
            return Err(refusal(Code::FailedPrecondition, Reason::NoHelp, message));
        }
        let answer = self.shown.query(Some(0), query);
        let answer_json = answer.map_err(|Invalid(cause)| bad_run("query", cause))?;
        Ok(api::QueryRunResponse { position: self.latest.frame.position.position(), answer_json })
    }
}

/// The rules, the run and the chosen seed that a request asks for.
pub fn run_request(
    catalog: &Catalog,
    request: &StartRunRequest,
) -> Result<(Rules, Run, Option<u64>), Refused> {
    let StartRunRequest { game, variant, opening, .. } = request;
    let (kind, seed) = (run_kind(request.kind)?, seed(&request.seed)?);
    let asked = RunRequest { kind, variant, seed, opening };
    let (rules, run) = asked.checked(&catalog.game(game).map_err(refuse)?).map_err(refuse)?;
    Ok((rules, run, seed))
}

/// The commands for moves that follow each other from `position` on.
pub fn run_moves(position: u32, moves: Vec<String>) -> Result<Vec<Command>, Refused> {
    if !(1..=MOST_MOVES).contains(&moves.len()) {
        let cause = format!("a call takes 1 to {MOST_MOVES} moves, not {}", moves.len());
        return Err(bad_run("moves", cause));
    }
    let command = |(index, text)| {
        Command::Move(MoveRequest {
            match_id: None,
            seat: None,
            position: position.saturating_add(index),
            text,
        })
    };
    Ok((0..).zip(moves).map(command).collect())
}

/// Answers `RunTool`, which takes about a second. `any_seed` serves if the request has none.
pub fn run_tool(
    catalog: &Catalog,
    request: api::RunToolRequest,
    any_seed: u64,
) -> Result<api::RunToolResponse, Refused> {
    let game = catalog.game(&request.game).map_err(refuse)?;
    match game.run_public_tool(&request.tool, seed(&request.seed)?.unwrap_or(any_seed)) {
        Ok(report_json) => Ok(api::RunToolResponse { report_json }),
        Err(ToolError::Usage(cause)) => Err(bad_run("tool", cause)),
        Err(failed) => Err(refusal(Code::FailedPrecondition, Reason::GameFailed, failed)),
    }
}

/// A game's leaderboards.
pub fn ranked(game: &Listing) -> Vec<Ranked> {
    let all = game.ranked().iter();
    all.map(|ranked| Ranked { name: ranked.name.into(), variant: ranked.variant.into() }).collect()
}

/// The figures of a line on a leaderboard, without its place and its player.
pub fn timed_run(elapsed_ms: u64, difficulty: u32, ended_at: OffsetDateTime) -> api::BestRun {
    let seconds = elapsed_ms as f64 / 1000.0;
    api::BestRun {
        elapsed_ms,
        difficulty,
        difficulty_per_second: if seconds > 0.0 { f64::from(difficulty) / seconds } else { 0.0 },
        end_time: Some(timestamp(ended_at)),
        ..Default::default()
    }
}

/// Reads a run's id.
pub fn run_id(text: &str) -> Result<Uuid, Refused> {
    Uuid::try_parse(text.trim()).map_err(|_| run_not_found())
}

/// The caller has no run with the id.
pub fn run_not_found() -> Refused {
    not_found(Reason::RunNotFound, "you have no run with that id")
}

/// Reads a kind of run.
pub fn run_kind(kind: i32) -> Result<RunKind, Refused> {
    match api::RunKind::try_from(kind) {
        Ok(api::RunKind::Unspecified | api::RunKind::Casual) => Ok(RunKind::Casual),
        Ok(api::RunKind::Ranked) => Ok(RunKind::Ranked),
        Ok(api::RunKind::Daily) => Ok(RunKind::Daily),
        Err(_) => Err(unreadable_in_run("kind", &kind.to_string(), "a kind of run")),
    }
}

/// A field of a call about runs holds `text`, which is not what is `expected`.
pub fn unreadable_in_run(field: &str, text: &str, expected: &str) -> Refused {
    bad_run(field, format!("{} is not {expected}", quote(text)))
}

/// Empty text is no seed.
fn seed(text: &str) -> Result<Option<u64>, Refused> {
    let unreadable =
        |_| unreadable_in_run("seed", text, "a seed, which is a whole number below 2^64");
    (!text.is_empty()).then(|| text.trim().parse().map_err(unreadable)).transpose()
}

fn bad_run(field: &str, cause: impl ToString) -> Refused {
    refusal(Code::InvalidArgument, Reason::BadRun, cause).in_field(field)
}

impl Refusable for RunRefusal {
    fn refused(&self) -> Refused {
        let no_contest = || refusal(Code::InvalidArgument, Reason::NoSuchContest, self);
        match self {
            Self::Rules(error) => error.refused(),
            Self::NotForOne(_) | Self::Scripted(_) | Self::NoDaily(_) => {
                no_contest().in_field("game")
            }
            Self::NotRanked { .. } => no_contest().in_field("variant"),
            Self::SeedChosen => bad_run("seed", self),
            Self::DailyIsFixed(field) => bad_run(field, self),
            Self::BadOpening(_) => bad_run("opening", self),
        }
    }
}
