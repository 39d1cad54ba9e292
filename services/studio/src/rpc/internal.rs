use parlour_api::studio::studio_internal_service_server::StudioInternalService;
use parlour_api::studio::{
    FetchVersionRequest, FetchVersionResponse, GetAccessRequest, GetAccessResponse, Purpose,
};
use parlour_platform::players::parse_id;
use tonic::Request;

use super::wire;
use crate::access::Visitor;
use crate::error::{Reply, game_not_found};
use crate::loading::without_pictures;
use crate::store::files::{self, Form, Listing};
use crate::store::{games, versions};
use crate::studio::Studio;

#[tonic::async_trait]
impl StudioInternalService for Studio {
    async fn fetch_version(
        &self,
        request: Request<FetchVersionRequest>,
    ) -> Reply<FetchVersionResponse> {
        let (asked, database) = (request.into_inner(), &self.database);
        let player =
            (!asked.player_id.is_empty()).then(|| parse_id(&asked.player_id)).transpose()?;
        let access = self.access(Visitor { player, is_admin: asked.admin }, &asked.game).await?;
        let number = match asked.rules_version {
            0 => asked.version,
            rules => versions::number_of(database, &asked.game, rules).await?,
        };
        let number = match asked.purpose() {
            Purpose::Play => access.to_play(number),
            Purpose::Study | Purpose::Unspecified => access.to_read(number),
        }?;
        let (version, game) = (versions::get(database, &asked.game, number).await?, access.game);
        let stored = files::list(database, &game.id, number, Form::Stored).await?;
        let digest = stored.digest();
        let wanted = match asked.with_pictures {
            _ if asked.known_digest == digest => Listing::default(),
            true => stored,
            false => without_pictures(&stored),
        };
        let source = files::read_all(database, &game.id, &wanted).await?;
        Ok(FetchVersionResponse {
            version: number,
            rules_version: version.rules_version,
            digest,
            source: source.into_iter().map(|(path, content)| (path, content.to_vec())).collect(),
            title: game.title,
            owner_id: game.owner_id.to_string(),
            visibility: wire::visibility(game.visibility),
            open_source: game.open_source,
        }
        .into())
    }

    async fn get_access(&self, request: Request<GetAccessRequest>) -> Reply<GetAccessResponse> {
        let game = games::find(&self.database, &request.get_ref().game).await?;
        let game = game.ok_or_else(game_not_found)?;
        Ok(GetAccessResponse {
            owner_id: game.owner_id.to_string(),
            visibility: wire::visibility(game.visibility),
            taken_down: game.takedown_reason.is_some(),
        }
        .into())
    }
}
