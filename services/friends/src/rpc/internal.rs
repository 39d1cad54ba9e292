use parlour_api::common::player_data_internal_service_server::PlayerDataInternalService;
use parlour_api::common::{
    ErasePlayerRequest, ErasePlayerResponse, ExportPlayerRequest, ExportPlayerResponse,
    MergeGuestRequest, MergeGuestResponse,
};
use parlour_api::friends::friend_internal_service_server::FriendInternalService;
use parlour_api::friends::*;
use parlour_platform::Merge;
use parlour_platform::players::parse_id;
use tonic::{Request, Status};
use uuid::Uuid;

use super::Reply;
use crate::Friends;
use crate::error::Error;
use crate::store::{blocks, presence, relations};

const MAX_IDS: usize = 1000;

#[tonic::async_trait]
impl FriendInternalService for Friends {
    async fn find_blocked(
        &self,
        request: Request<FindBlockedRequest>,
    ) -> Reply<FindBlockedResponse> {
        let FindBlockedRequest { player_id, other_ids } = request.get_ref();
        let found = self.block_checks.among(parse_id(player_id)?, ids(other_ids)?).await?;
        Ok(FindBlockedResponse { player_ids: texts(found) }.into())
    }

    async fn get_blocked_names(
        &self,
        request: Request<GetBlockedNamesRequest>,
    ) -> Reply<GetBlockedNamesResponse> {
        let blocked =
            blocks::made_by(&self.database, parse_id(&request.get_ref().player_id)?).await?;
        let names = blocked.into_iter().filter_map(|(id, name)| Some((id.to_string(), name?)));
        Ok(GetBlockedNamesResponse { names: names.collect() }.into())
    }

    async fn find_online(&self, request: Request<FindOnlineRequest>) -> Reply<FindOnlineResponse> {
        let found = presence::among(&self.database, &ids(&request.get_ref().player_ids)?).await?;
        Ok(FindOnlineResponse { player_ids: texts(found) }.into())
    }

    async fn find_friends(
        &self,
        request: Request<FindFriendsRequest>,
    ) -> Reply<FindFriendsResponse> {
        let FindFriendsRequest { player_id, other_ids } = request.get_ref();
        let others = ids(other_ids)?;
        let mut found = relations::friends_of(&self.database, &[parse_id(player_id)?]).await?;
        found.retain(|friend| others.contains(friend));
        Ok(FindFriendsResponse { player_ids: texts(found) }.into())
    }
}

#[tonic::async_trait]
impl PlayerDataInternalService for Friends {
    async fn export_player(
        &self,
        request: Request<ExportPlayerRequest>,
    ) -> Reply<ExportPlayerResponse> {
        let json =
            relations::export(&self.database, parse_id(&request.get_ref().player_id)?).await?;
        Ok(ExportPlayerResponse { json }.into())
    }

    async fn merge_guest(&self, request: Request<MergeGuestRequest>) -> Reply<MergeGuestResponse> {
        self.announce(blocks::merge(&self.database, Merge::read(request.get_ref())?).await?).await;
        Ok(MergeGuestResponse {}.into())
    }

    async fn erase_player(
        &self,
        request: Request<ErasePlayerRequest>,
    ) -> Reply<ErasePlayerResponse> {
        let others =
            relations::erase(&self.database, parse_id(&request.get_ref().player_id)?).await?;
        self.announce(others).await;
        Ok(ErasePlayerResponse {}.into())
    }
}

fn ids(texts: &[String]) -> Result<Vec<Uuid>, Status> {
    if texts.len() > MAX_IDS {
        return Err(Error::TooManyIds(MAX_IDS).into());
    }
    texts.iter().map(|text| parse_id(text)).collect()
}

fn texts(ids: Vec<Uuid>) -> Vec<String> {
    ids.into_iter().map(String::from).collect()
}
