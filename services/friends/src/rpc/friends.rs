use futures_util::{StreamExt, TryStreamExt};
use parlour_api::friends::friend_service_server::FriendService;
use parlour_api::friends::*;
use parlour_platform::paging::Page;
use parlour_platform::players::parse_id;
use tonic::{Request, Response};

use super::{Answer, Feed};
use crate::Friends;
use crate::error::Error;
use crate::store::pair::{self, Change};
use crate::store::ties::Kind;

#[tonic::async_trait]
impl FriendService for Friends {
    async fn request_friend(
        &self,
        request: Request<RequestFriendRequest>,
    ) -> Answer<RequestFriendResponse> {
        self.change(&request, &request.get_ref().player_id, Change::Request).await
    }

    async fn accept_friend(
        &self,
        request: Request<AcceptFriendRequest>,
    ) -> Answer<AcceptFriendResponse> {
        self.change(&request, &request.get_ref().player_id, Change::Accept).await
    }

    async fn decline_friend(
        &self,
        request: Request<DeclineFriendRequest>,
    ) -> Answer<DeclineFriendResponse> {
        self.change(&request, &request.get_ref().player_id, Change::End(Kind::Incoming)).await
    }

    async fn cancel_friend_request(
        &self,
        request: Request<CancelFriendRequestRequest>,
    ) -> Answer<CancelFriendRequestResponse> {
        self.change(&request, &request.get_ref().player_id, Change::End(Kind::Outgoing)).await
    }

    async fn remove_friend(
        &self,
        request: Request<RemoveFriendRequest>,
    ) -> Answer<RemoveFriendResponse> {
        self.change(&request, &request.get_ref().player_id, Change::End(Kind::Friend)).await
    }

    async fn block_player(
        &self,
        request: Request<BlockPlayerRequest>,
    ) -> Answer<BlockPlayerResponse> {
        self.change(&request, &request.get_ref().player_id, Change::Block).await
    }

    async fn unblock_player(
        &self,
        request: Request<UnblockPlayerRequest>,
    ) -> Answer<UnblockPlayerResponse> {
        self.change(&request, &request.get_ref().player_id, Change::Unblock).await
    }

    async fn list_friends(
        &self,
        request: Request<ListFriendsRequest>,
    ) -> Answer<ListFriendsResponse> {
        let me = self.context.auth.member(&request).await?;
        let page = Page::read(request.get_ref().page_size, &request.get_ref().page_token)?;
        let mut circle = self.read_circle(me.id).await?;
        let tokens = [
            page.take(&mut circle.friends),
            page.take(&mut circle.incoming),
            page.take(&mut circle.outgoing),
            page.take(&mut circle.blocked),
        ];
        circle.next_page_token = tokens.into_iter().find(|it| !it.is_empty()).unwrap_or_default();
        Ok(circle.into())
    }

    type WatchFriendsStream = Feed<WatchFriendsResponse>;

    async fn watch_friends(
        &self,
        request: Request<WatchFriendsRequest>,
    ) -> Answer<Self::WatchFriendsStream> {
        let me = self.context.auth.member(&request).await?;
        let lists = self.follow_circle(me.id);
        Ok(lists.map_ok(|lists| WatchFriendsResponse { lists: Some(lists) }).boxed().into())
    }
}

impl Friends {
    async fn change<T, Done: Default>(
        &self,
        request: &Request<T>,
        other: &str,
        change: Change,
    ) -> Answer<Done> {
        let me = self.context.auth.member(request).await?.id;
        let other = parse_id(other)?;
        if other == me {
            return Err(Error::Yourself.into());
        }
        if matches!(change, Change::Request | Change::Block) {
            let found = self.context.players.find([other]).await?;
            let player = found.get(&other).ok_or(Error::PlayerNotFound)?;
            if matches!(change, Change::Request) && !player.registered {
                return Err(Error::NotRegistered.into());
            }
        }
        pair::apply(&self.database, me, other, change, self.context.clock.now()).await?;
        self.announce(vec![me, other]).await;
        Ok(Response::new(Done::default()))
    }
}
