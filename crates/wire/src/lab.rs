//! Experiments and saved variants.

use std::time::Duration;

use parlour_api::experiments::{self as api, GetLimitsResponse as Limits, Refusal, SavedVariant};
use parlour_api::{Code, Refused, names};
use parlour_catalog::{Catalog, CatalogError, Listing};
use parlour_engine::catch_panic;
use parlour_engine::text::unknown;
use parlour_lab::{Effort, Experiment, Kind, QUICK_EFFORT, Spec, SpecError};
use parlour_report::Tables;
use uuid::Uuid;

/// How many variants a player may save.
pub const MOST_VARIANTS: usize = 100;
/// Nobody can say when a place in the queue comes free, so this is only a pace for asking.
const QUEUE_DELAY: Duration = Duration::from_secs(10);

/// How much somebody may order, so that nobody starves the rest.
#[derive(Clone, Copy)]
pub struct LabLimits {
    /// Whose it is, in words.
    who: &'static str,
    /// A shard is handed back only between matches, so the effort bounds how long others' wait.
    pub limits: Limits,
}

impl LabLimits {
    /// Of a guest.
    pub const GUEST: Self = Self {
        who: "a guest",
        limits: Limits {
            matches: 10_000,
            effort: 300,
            work: 10_000 * QUICK_EFFORT,
            bots: 8,
            queued: 3,
        },
    };
    /// Of a verified account.
    pub const MEMBER: Self = Self {
        who: "a player",
        limits: Limits { matches: 1_000_000, effort: 1000, work: 10_000_000, bots: 8, queued: 10 },
    };

    /// Of a guest and of an account, on a site where an account may order so much.
    pub fn on_site(matches: u64, work: u64) -> [Self; 2] {
        let (mut guest, mut member) = (Self::GUEST, Self::MEMBER);
        (member.limits.matches, member.limits.work) = (matches, work);
        guest.limits.matches = guest.limits.matches.min(matches);
        guest.limits.work = guest.limits.work.min(work);
        [guest, member]
    }

    /// Reads and checks an order.
    pub fn admit(self, games: &Games, message: api::Spec) -> Result<Experiment, Refused> {
        let experiment = games.experiment(message)?;
        self.check(&experiment).map(|()| experiment)
    }

    /// An order's number of matches, cut down to whole rotations until it is within these limits.
    pub fn fit(self, games: &Games, mut message: api::Spec) -> Result<u64, Refused> {
        loop {
            let experiment = games.experiment(message.clone())?;
            let (asked, seats) = (message.games, experiment.rules().seats() as u64);
            let rotation = if experiment.spec().kind == Kind::League { 2 } else { seats };
            let within = |limit: u64, used: u64| {
                (u128::from(asked) * u128::from(limit.min(used)) / u128::from(used.max(1))) as u64
            };
            let most = match within(self.limits.matches, experiment.matches()) {
                all if all == asked => within(self.limits.work, experiment.work()),
                fewer => fewer,
            };
            // Each round meets one limit, and a search's matches fall less than in proportion.
            message.games = most - most % rotation;
            if message.games == asked || message.games == 0 {
                return self.check(&experiment).map(|()| asked);
            }
        }
    }

    fn check(self, experiment: &Experiment) -> Result<(), Refused> {
        let (Self { who, limits }, spec) = (self, experiment.spec());
        let training = spec.training.map(|asked| (asked, experiment.rules().usual_training()));
        let (training, usual_training) = training.unwrap_or_default();
        let (size, work) = match spec.kind {
            Kind::Audit => (
                "spec.effort",
                "units of work, which grow with the effort and the numbers of players",
            ),
            _ => ("spec.games", "matches times iterations"),
        };
        for (field, what, asked, limit) in [
            ("spec.training", "matches of training", training, usual_training),
            ("spec.bots", "bots", spec.bots.len() as u64, limits.bots.into()),
            ("spec.games", "matches", experiment.matches(), limits.matches),
            ("spec.bots", "iterations for a bot's move", experiment.effort(), limits.effort),
            (size, work, experiment.work(), limits.work),
        ] {
            if asked > limit {
                let cause = format!(
                    "{who} may order at most {limit} {what}, not {asked}; the command line has no such limit"
                );
                return Err(bad(Refusal::OverLimit, field, cause));
            }
        }
        Ok(())
    }
}

/// The versions of a game that an order is about.
pub struct Games {
    /// The one under study.
    pub game: Listing,
    /// The one that a comparison of two subtracts.
    pub base: Option<Listing>,
}

impl Games {
    /// Those that an order names in the catalog.
    pub fn listed(catalog: &Catalog, message: &api::Spec) -> Result<Self, Refused> {
        if message.version > 0 || message.base_version > 0 {
            let cause = "only a game from the studio has numbered versions";
            let field = if message.version > 0 { "spec.version" } else { "spec.base_version" };
            return Err(bad(Refusal::BadExperiment, field, cause));
        }
        let find =
            |field, id| catalog.game(id).map_err(|it| bad(Refusal::BadExperiment, field, it));
        let base = Some(&message.base_game).filter(|id| !id.trim().is_empty());
        Ok(Self {
            game: find("spec.game", &message.game)?,
            base: base.map(|id| find("spec.base_game", id)).transpose()?,
        })
    }

    fn experiment(&self, message: api::Spec) -> Result<Experiment, Refused> {
        let bad_spec = |error| bad(Refusal::BadExperiment, &spec_field(&error), &error);
        let kind = message.kind.parse().map_err(bad_spec)?;
        if message.people && kind != Kind::Tournament {
            let cause = "people's matches can be set beside a tournament only";
            return Err(bad(Refusal::BadExperiment, "spec.people", cause));
        }
        let given = |text: String| Some(text).filter(|text| !text.trim().is_empty());
        let effort = given(message.effort).map(|text| text.parse()).transpose();
        let usual = Spec::new(&message.game, kind, message.bots, message.games);
        let spec = Spec {
            players: (message.players > 0).then_some(message.players as usize),
            seed: message.seed.unwrap_or(usual.seed),
            variant: message.variant,
            base: message.base,
            training: (message.training > 0).then_some(message.training),
            until_sure: message.until_sure,
            base_game: self.base.as_ref().map(|base| base.info().id.to_owned()),
            ranges: message.ranges,
            aim: message.aim,
            margin: message.margin,
            effort: effort
                .map_err(|cause: String| bad(Refusal::BadExperiment, "spec.effort", cause))?,
            ..usual
        };
        let failed =
            |panic| bad(Refusal::BadExperiment, "spec.game", format!("the game panicked: {panic}"));
        let checked = catch_panic(|| Experiment::of(&self.game, self.base.as_ref(), spec));
        checked.map_err(failed)?.map_err(bad_spec)
    }
}

/// A checked spec as a message, without the numbers of any versions from the studio.
pub fn spec(spec: Spec, with_people: bool) -> api::Spec {
    api::Spec {
        version: 0,
        base_version: 0,
        game: spec.game,
        kind: spec.kind.name().to_owned(),
        bots: spec.bots,
        games: spec.games,
        seed: Some(spec.seed),
        variant: spec.variant,
        base: spec.base,
        players: spec.players.unwrap_or_default() as u32,
        people: with_people,
        training: spec.training.unwrap_or_default(),
        until_sure: spec.until_sure,
        base_game: spec.base_game.unwrap_or_default(),
        ranges: spec.ranges,
        aim: spec.aim,
        margin: spec.margin,
        effort: spec.effort.map(Effort::name).unwrap_or_default().to_owned(),
    }
}

/// Checks a variant for the fewest seats, since it is saved for no number in particular.
pub fn canonical(catalog: &Catalog, saved: SavedVariant) -> Result<SavedVariant, Refused> {
    let bad_rules = |error: CatalogError| bad(Refusal::BadVariant, error.input(), &error);
    let listing = catalog.game(&saved.game).map_err(bad_rules)?;
    let rules = listing.rules(*listing.info().seats.start(), &saved.variant).map_err(bad_rules)?;
    let name = variant_name(&saved.name)?;
    Ok(SavedVariant { game: listing.info().id.into(), name, variant: rules.variant().into() })
}

/// The game and the name that a request means. The game may have left the catalog.
pub fn to_delete(
    catalog: &Catalog,
    request: api::DeleteVariantRequest,
) -> Result<SavedVariant, Refused> {
    let game = match catalog.game(&request.game) {
        Ok(listing) => listing.info().id.to_owned(),
        Err(_) if request.game.bytes().all(|byte| byte.is_ascii_graphic()) => request.game,
        Err(error) => return Err(bad(Refusal::BadVariant, error.input(), &error)),
    };
    Ok(SavedVariant { game, name: variant_name(&request.name)?, variant: String::new() })
}

fn variant_name(text: &str) -> Result<String, Refused> {
    names::clean(text).map_err(|error| bad(Refusal::BadVariant, "name", error))
}

/// Reads an experiment's name, which may be empty.
pub fn name(text: &str) -> Result<String, Refused> {
    match names::clean(text) {
        Err(names::NameError::Blank) => Ok(String::new()),
        cleaned => cleaned.map_err(|error| bad(Refusal::BadName, "name", error)),
    }
}

/// Reads an experiment's id.
pub fn id(text: &str) -> Result<Uuid, Refused> {
    Uuid::try_parse(text.trim()).map_err(|_| not_found())
}

/// Whether an experiment or a review has yet to end.
pub fn is_under_way(status: api::ExperimentStatus) -> bool {
    matches!(status, api::ExperimentStatus::Queued | api::ExperimentStatus::Running)
}

/// No experiment has the id.
pub fn not_found() -> Refused {
    let reason = Refusal::ExperimentNotFound.as_str_name();
    Refused::new(Code::NotFound, reason, "there is no such experiment")
}

/// The CSV of one table of a report, or with no name of all.
pub fn export(report_json: &str, table: &str) -> Result<api::ExportExperimentResponse, Refused> {
    let missing =
        |cause: String| Refused::new(Code::NotFound, Refusal::NoSuchTable.as_str_name(), cause);
    let tables = Tables::of(report_json)
        .map_err(|_| missing("this experiment has no such report".to_owned()))?;
    let csv = if table.is_empty() { Some(tables.to_csv()) } else { tables.table_to_csv(table) };
    let csv = csv.ok_or_else(|| missing(unknown("table", table, &tables.names())))?;
    Ok(api::ExportExperimentResponse {
        csv,
        tables: tables.names().into_iter().map(str::to_owned).collect(),
    })
}

/// Only its owner may change an experiment.
pub fn not_yours() -> Refused {
    let reason = Refusal::NotYourExperiment.as_str_name();
    Refused::new(Code::PermissionDenied, reason, "this experiment is somebody else's")
}

/// The whole site has as many unfinished experiments as it takes.
pub fn queue_full() -> Refused {
    let (reason, cause) = (Refusal::QueueFull, "the lab's queue is full; try again later");
    Refused::new(Code::ResourceExhausted, reason.as_str_name(), cause).retry_after(QUEUE_DELAY)
}

/// The caller has `limit` unfinished experiments.
pub fn own_queue_full(limit: u32) -> Refused {
    let message = format!(
        "you have {limit} experiments queued or running, which is the limit; wait, or cancel one"
    );
    Refused { message, ..queue_full() }
}

/// The caller has saved [`MOST_VARIANTS`].
pub fn too_many_variants() -> Refused {
    let cause =
        format!("you have saved {MOST_VARIANTS} variants, which is the limit; delete one first");
    Refused::new(Code::ResourceExhausted, Refusal::TooManyVariants.as_str_name(), cause)
}

fn bad(reason: Refusal, field: &str, cause: impl ToString) -> Refused {
    Refused::bad_field(field, reason.as_str_name(), cause)
}

fn spec_field(error: &SpecError) -> String {
    use SpecError::*;
    let field = match error {
        OnlyFor(setting, _) => setting,
        Catalog(CatalogError::UnknownGame(_) | CatalogError::Unlistable { .. }) => "game",
        Catalog(CatalogError::Variant(_) | CatalogError::Role(_)) => "variant",
        Catalog(CatalogError::Seats { .. }) => "players",
        Catalog(CatalogError::Bot(_))
        | BotCount { .. }
        | LeagueSize(_)
        | TimeBudget(_)
        | NoSharedModel => "bots",
        Kind(_) | NoRivals(_) => "kind",
        Tuning(_) => "aim",
        NotVersions => "base_game",
        Rotation { .. } | TooLarge => "games",
        Base(_) => "base",
        OnlyForLearned(_) | Training | Model(..) => "training",
    };
    format!("spec.{field}")
}
