use futures_util::{StreamExt, TryStreamExt};
use parlour_api::accounts::Player;
use parlour_api::friends::friend_service_server::FriendService;
use parlour_api::friends::*;
use parlour_platform::paging::Page;
use parlour_platform::players::parse_id;
use tonic::{Request, Response, Status};
use uuid::Uuid;

use super::{Reply, Updates};
use crate::Friends;
use crate::error::Error;
use crate::store::pair::{self, Change};
use crate::store::relations::Relation;

#[tonic::async_trait]
impl FriendService for Friends {
    async fn request_friend(
        &self,
        request: Request<RequestFriendRequest>,
    ) -> Reply<RequestFriendResponse> {
        self.change(&request, &request.get_ref().player_id, Change::Request).await
    }

    async fn accept_friend(
        &self,
        request: Request<AcceptFriendRequest>,
    ) -> Reply<AcceptFriendResponse> {
        self.change(&request, &request.get_ref().player_id, Change::Accept).await
    }

    async fn decline_friend(
        &self,
        request: Request<DeclineFriendRequest>,
    ) -> Reply<DeclineFriendResponse> {
        self.change(&request, &request.get_ref().player_id, Change::End(Relation::Incoming)).await
    }

    async fn cancel_friend_request(
        &self,
        request: Request<CancelFriendRequestRequest>,
    ) -> Reply<CancelFriendRequestResponse> {
        self.change(&request, &request.get_ref().player_id, Change::End(Relation::Outgoing)).await
    }

    async fn remove_friend(
        &self,
        request: Request<RemoveFriendRequest>,
    ) -> Reply<RemoveFriendResponse> {
        self.change(&request, &request.get_ref().player_id, Change::End(Relation::Friend)).await
    }

    async fn block_player(
        &self,
        request: Request<BlockPlayerRequest>,
    ) -> Reply<BlockPlayerResponse> {
        let me = self.context.auth.caller(&request).await?.id;
        let other = other_than(me, &request.get_ref().player_id)?;
        self.apply(me, other, Change::Block(self.player(other).await?.name)).await
    }

    async fn unblock_player(
        &self,
        request: Request<UnblockPlayerRequest>,
    ) -> Reply<UnblockPlayerResponse> {
        let me = self.context.auth.caller(&request).await?.id;
        self.apply(me, other_than(me, &request.get_ref().player_id)?, Change::Unblock).await
    }

    async fn list_friends(
        &self,
        request: Request<ListFriendsRequest>,
    ) -> Reply<ListFriendsResponse> {
        let me = self.context.auth.caller(&request).await?;
        let page = Page::read(request.get_ref().page_size, &request.get_ref().page_token)?;
        let mut lists = self.read_lists(me.id).await?;
        let tokens = [
            page.take(&mut lists.friends),
            page.take(&mut lists.incoming),
            page.take(&mut lists.outgoing),
            page.take(&mut lists.blocked),
        ];
        lists.next_page_token = tokens.into_iter().find(|it| !it.is_empty()).unwrap_or_default();
        Ok(lists.into())
    }

    type WatchFriendsStream = Updates<WatchFriendsResponse>;

    async fn watch_friends(
        &self,
        request: Request<WatchFriendsRequest>,
    ) -> Reply<Self::WatchFriendsStream> {
        let me = self.context.auth.caller(&request).await?;
        let lists = self.watch_lists(me.id);
        Ok(lists.map_ok(|lists| WatchFriendsResponse { lists: Some(lists) }).boxed().into())
    }
}

impl Friends {
    /// A change to a friendship, which is for members.
    async fn change<T, Done: Default>(
        &self,
        request: &Request<T>,
        other: &str,
        change: Change,
    ) -> Reply<Done> {
        let me = self.context.auth.member(request).await?.id;
        let other = other_than(me, other)?;
        if matches!(change, Change::Request) && !self.player(other).await?.registered {
            return Err(Error::NotRegistered.into());
        }
        self.apply(me, other, change).await
    }

    async fn player(&self, id: Uuid) -> Result<Player, Status> {
        Ok(self.context.players.find([id]).await?.remove(&id).ok_or(Error::PlayerNotFound)?)
    }

    async fn apply<Done: Default>(&self, me: Uuid, other: Uuid, change: Change) -> Reply<Done> {
        pair::apply(&self.database, me, other, change, self.context.clock.now()).await?;
        self.announce(vec![me, other]).await;
        Ok(Response::new(Done::default()))
    }
}

fn other_than(me: Uuid, other: &str) -> Result<Uuid, Status> {
    Ok(Some(parse_id(other)?).filter(|&other| other != me).ok_or(Error::Yourself)?)
}
