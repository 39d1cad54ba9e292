//! What is known of a match before its first move.

use std::fmt;
use std::ops::Deref;

use parlour_catalog::{Catalog, Listing, Match, Rules};
use serde::{Deserialize, Serialize};
use time::OffsetDateTime;
use uuid::Uuid;

use crate::{Error, FaultKind, Occupant, Origin};

/// All that it takes, with the moves, to play a match again.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    /// The match's id.
    pub id: Uuid,
    /// The game's id.
    pub game: String,
    /// The version of the game's rules that it is played by.
    pub rules_version: u32,
    /// The variant in its canonical form.
    pub variant: String,
    /// The source of all chance. It is secret until the match ends.
    pub seed: u64,
    /// Who sits where.
    pub seats: Vec<Occupant>,
    /// Whether it is rated. A match of 0.1.0 does not say, and is judged when it is counted.
    #[serde(default)]
    pub rated: Option<bool>,
    /// The role that each seat chose, or nothing if all were dealt.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub roles: Vec<String>,
    /// Where it was played on from, unless it began with the game's set-up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<Origin>,
    /// Whether its players have days for each move.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub over_days: bool,
}

/// A header as it is read back. It dereferences to the [`Header`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredHeader {
    /// What was written.
    pub header: Header,
    /// When.
    #[serde(with = "crate::millis")]
    pub started_at: OffsetDateTime,
}

impl Header {
    /// The header of a casual match under `rules`, with one occupant for each of their seats.
    pub fn new(id: Uuid, rules: &Rules, seed: u64, seats: Vec<Occupant>) -> Self {
        Self {
            id,
            game: rules.info().id.to_owned(),
            rules_version: rules.info().rules_version,
            variant: rules.variant().to_owned(),
            seed,
            seats,
            rated: Some(false),
            roles: rules.chosen_roles(),
            origin: None,
            over_days: false,
        }
    }

    /// The match at position 0, under its [`rules`](Self::rules).
    pub fn start(&self, rules: &Rules) -> Result<Match, Error> {
        let Some(origin) = &self.origin else { return Ok(rules.start(self.seed)) };
        origin.start(rules).map_err(|_| Error::explain(FaultKind::SnapshotSwapped.at(0), rules))
    }

    /// The rules that it names, if `catalog` has exactly those.
    pub fn rules(&self, catalog: &Catalog) -> Result<Rules, Error> {
        let listing = self.listing(catalog)?;
        let rules = listing.rules(self.seats.len(), &self.variant);
        match rules.and_then(|rules| rules.with_roles(&self.roles)) {
            Err(_) if listing.may_have_changed() => Err(Error::Outdated(listing.info().name)),
            rules => Ok(rules?),
        }
    }

    /// The version of the game that it names, if `catalog` has that.
    pub fn listing(&self, catalog: &Catalog) -> Result<Listing, Error> {
        let stored = self.rules_version;
        if let Some(listing) = catalog.game_at_version(&self.game, stored) {
            return Ok(listing);
        }
        let other = catalog.game(&self.game)?;
        let (game, current) = (other.info().name, other.info().rules_version);
        Err(if other.supersedes(stored) {
            Error::Outdated(game)
        } else {
            Error::RulesVersion { game, stored, current }
        })
    }
}

impl fmt::Debug for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Header")
            .field("id", &self.id)
            .field("game", &self.game)
            .field("rules_version", &self.rules_version)
            .field("variant", &self.variant)
            .field("seats", &self.seats)
            .field("rated", &self.rated)
            .finish_non_exhaustive()
    }
}

impl Deref for StoredHeader {
    type Target = Header;

    fn deref(&self) -> &Header {
        &self.header
    }
}
