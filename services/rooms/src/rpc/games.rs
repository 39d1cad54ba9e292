use parlour_api::is_studio_game;
use parlour_api::rooms::game_service_server::GameService;
use parlour_api::rooms::{
    GetPictureRequest, GetPictureResponse, GetRulesRequest, GetRulesResponse, ListGamesRequest,
    ListGamesResponse, RehearseRequest, RehearseResponse,
};
use parlour_engine::GameInfo;
use parlour_script::PICTURE_TYPES;
use parlour_wire as wire;
use tonic::Request;

use super::{Answer, Rooms, compute, compute_if_scripted};
use crate::error::Error;

#[tonic::async_trait]
impl GameService for Rooms {
    async fn list_games(&self, request: Request<ListGamesRequest>) -> Answer<ListGamesResponse> {
        Ok(wire::list_games(&self.catalog, request.into_inner())?.into())
    }

    async fn get_rules(&self, request: Request<GetRulesRequest>) -> Answer<GetRulesResponse> {
        let payer = self.payer_of(&request).await;
        let (catalog, request) = (self.catalog.clone(), request.into_inner());
        let answer = async {
            let id = GameInfo::id_of(&request.game);
            if is_studio_game(&id) {
                let request = GetRulesRequest { game: id, ..request };
                return self.describe_studio_game(request, payer.player).await;
            }
            let asked = self.journal.version(&id, request.rules_version).await;
            let game = asked.map_err(Error::from)?.or_else(|| catalog.game(&id).ok());
            compute_if_scripted(game.as_ref(), move || wire::get_rules(&catalog, request)).await
        };
        Ok(payer.scope(answer).await?.into())
    }

    async fn get_picture(&self, request: Request<GetPictureRequest>) -> Answer<GetPictureResponse> {
        let GetPictureRequest { game, rules_version, name } = request.into_inner();
        let extension = name.rsplit('.').next();
        let kind = PICTURE_TYPES.iter().find(|kind| Some(kind.0) == extension);
        let content_type = kind.ok_or_else(wire::picture_not_found)?.1.to_owned();
        let id = GameInfo::id_of(&game);
        let found = match self.journal.picture(&id, rules_version, &name).await {
            Ok(None) if is_studio_game(&id) => self.picture_in_studio(id, name).await,
            stored => stored.map_err(Error::from)?,
        };
        let content = found.ok_or_else(wire::picture_not_found)?;
        Ok(GetPictureResponse { content_type, content }.into())
    }

    async fn rehearse(&self, request: Request<RehearseRequest>) -> Answer<RehearseResponse> {
        let (catalog, payer) = (self.catalog.clone(), self.payer_of(&request).await);
        let rehearse = move || wire::rehearse(&catalog, request.into_inner());
        Ok(payer.scope(compute(rehearse)).await?.into())
    }
}
