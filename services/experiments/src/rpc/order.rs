//! Finding the games that an order names: in the catalog, or in the studio.

use parlour_api::experiments::{Refusal, Spec};
use parlour_api::studio::{FetchVersionRequest, Purpose};
use parlour_api::{Refused, is_studio_game};
use parlour_platform::Caller;
use parlour_wire::lab::Games;
use tonic::Status;

use super::{Lab, payer};
use crate::store::StudioGame;

impl Lab {
    /// The studio decides whether the caller may study a game of its own.
    pub(super) async fn games_of(
        &self,
        caller: &Caller,
        spec: &Spec,
    ) -> Result<(Games, Option<StudioGame>), Status> {
        if !is_studio_game(&spec.game) {
            return Ok((Games::listed(&self.catalog, spec)?, None));
        }
        if !spec.base_game.is_empty() {
            let cause = "a game from the studio is compared with its own base_version";
            let reason = Refusal::BadExperiment.as_str_name();
            return Err(Refused::bad_field("spec.base_game", reason, cause).into());
        }
        let fetch = |version| {
            payer(caller.id).scope(self.studio.fetch(FetchVersionRequest {
                game: spec.game.clone(),
                player_id: caller.id.to_string(),
                purpose: Purpose::Study.into(),
                version,
                ..FetchVersionRequest::default()
            }))
        };
        let game = fetch(spec.version).await?;
        let base = match spec.base_version {
            other if other != 0 && other != game.version => Some(fetch(other).await?),
            _ => None,
        };
        let base_version = base.as_ref().map_or(0, |base| base.version);
        let studio = StudioGame { title: game.title, version: game.version, base_version };
        Ok((Games { game: game.listing, base: base.map(|base| base.listing) }, Some(studio)))
    }
}
