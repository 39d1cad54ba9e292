//! A site with a stopped clock, and what people do in its lobby.

use std::time::Duration;

use parlour_api::friends::friend_service_client::FriendServiceClient;
use parlour_api::friends::presence_service_client::PresenceServiceClient;
use parlour_api::friends::{BlockPlayerRequest, StayOnlineRequest, StayOnlineResponse};
pub use parlour_api::lobby::lobby_service_client::LobbyServiceClient;
pub use parlour_api::lobby::*;
use parlour_api::rooms::room_service_client::RoomServiceClient;
use parlour_api::rooms::{
    CreateRoomRequest, JoinRoomRequest, ListMyRoomsRequest, Pace, Room, RoomSettings,
};
use parlour_platform::{Channel, status};
pub use parlour_platform::{Service, Shutdown};
pub use parlour_testsite::{Person, TestSite, eventually, retry_delay};
use tonic::{Status, Streaming};

pub const TIMEOUT: Duration = Duration::from_secs(30);

pub struct Fixture {
    pub site: TestSite,
    /// A game for 2 to 4.
    pub game: String,
}

/// Defines `name(who, id)` for each call that answers an offer.
macro_rules! answers {
    ($($name:ident: $request:ident { $id:ident } -> $field:ident: $offer:ident),*) => {$(
        pub async fn $name(&self, who: &Person, id: &str) -> Result<$offer, Status> {
            let answer = self.lobby().$name(who.asks($request { $id: id.into() })).await?;
            Ok(answer.into_inner().$field.unwrap())
        }
    )*};
}

impl Fixture {
    pub async fn new() -> Self {
        let catalog = parlour_catalog::standard();
        let game =
            catalog.games().map(|game| game.info().clone()).find(|info| info.seats == (2..=4));
        let game = game.unwrap().id.to_owned();
        let site = TestSite::start_with(catalog, &["--lobby-tick=40ms"]).await;
        site.clock().advance(Duration::ZERO);
        Self { site, game }
    }

    pub async fn guests<const N: usize>(&self, names: [&str; N]) -> [Person; N] {
        let guests = futures_util::future::join_all(names.map(|name| self.site.guest(name)));
        guests.await.try_into().unwrap()
    }

    pub fn pass(&self, seconds: u64) {
        self.site.clock().advance(Duration::from_secs(seconds));
    }

    pub fn lobby(&self) -> LobbyServiceClient<Channel> {
        LobbyServiceClient::new(self.site.channel(Service::Lobby))
    }

    pub fn rooms(&self) -> RoomServiceClient<Channel> {
        RoomServiceClient::new(self.site.channel(Service::Rooms))
    }

    pub fn friends(&self) -> FriendServiceClient<Channel> {
        FriendServiceClient::new(self.site.channel(Service::Friends))
    }

    pub async fn enter(&self, who: &Person, seats: u32, quick_match: bool) -> Result<(), Status> {
        self.enter_at(who, seats, None, quick_match).await
    }

    pub async fn enter_at(
        &self,
        who: &Person,
        seats: u32,
        pace: Option<Pace>,
        quick_match: bool,
    ) -> Result<(), Status> {
        let queue = Some(Queue { game: self.game.clone(), seats, variant: String::new(), pace });
        self.lobby().enter_lobby(who.asks(EnterLobbyRequest { queue, quick_match })).await.map(drop)
    }

    pub async fn leave(&self, who: &Person) {
        self.lobby().leave_lobby(who.asks(LeaveLobbyRequest {})).await.unwrap();
    }

    pub async fn watch(&self, who: &Person) -> Streaming<WatchLobbyResponse> {
        self.lobby().watch_lobby(who.asks(WatchLobbyRequest {})).await.unwrap().into_inner()
    }

    /// Enters these people, who keep their places for as long as the streams are kept.
    pub async fn wait(&self, people: &[&Person], seats: u32) -> Vec<Streaming<WatchLobbyResponse>> {
        let mut pages = Vec::new();
        for who in people {
            pages.push(self.watch(who).await);
            self.enter(who, seats, false).await.unwrap();
        }
        pages
    }

    /// What the lobby shows someone, once `wanted` is true of it.
    pub async fn sees(
        &self,
        who: &Person,
        wanted: impl Fn(&WatchLobbyResponse) -> bool,
    ) -> WatchLobbyResponse {
        until(&mut self.watch(who).await, wanted).await
    }

    pub async fn place(&self, who: &Person) -> Option<Place> {
        self.sees(who, |_| true).await.place
    }

    pub async fn watch_offers(&self, who: &Person) -> Streaming<WatchOffersResponse> {
        self.lobby().watch_offers(who.asks(WatchOffersRequest {})).await.unwrap().into_inner()
    }

    /// Someone's challenge that is in `state`, once there is one.
    pub async fn reaches(&self, who: &Person, state: ChallengeState) -> Challenge {
        let find = |offers: &WatchOffersResponse| {
            offers.challenges.iter().find(|challenge| challenge.state() == state).cloned()
        };
        find(&until(&mut self.watch_offers(who).await, |offers| find(offers).is_some()).await)
            .unwrap()
    }

    /// Waits until an invitation's sender sees this answer.
    pub async fn hears(&self, sender: &Person, invitation: &Invitation, answer: Answer) {
        let wanted = |sent: &Invitation| sent.id == invitation.id && sent.answer() == answer;
        until(&mut self.watch_offers(sender).await, |offers| offers.sent.iter().any(wanted)).await;
    }

    pub async fn challenge(&self, who: &Person, others: &[&Person]) -> Result<Challenge, Status> {
        let sent = self.lobby().send_challenge(challenging(who, others)).await?;
        Ok(sent.into_inner().challenge.unwrap())
    }

    pub async fn invite(
        &self,
        who: &Person,
        whom: &Person,
        room: &Room,
    ) -> Result<Invitation, Status> {
        let request =
            SendInvitationRequest { room_id: room.id.clone(), player_id: whom.id.to_string() };
        Ok(self.lobby().send_invitation(who.asks(request)).await?.into_inner().invitation.unwrap())
    }

    answers!(
        accept_challenge: AcceptChallengeRequest { challenge_id } -> challenge: Challenge,
        decline_challenge: DeclineChallengeRequest { challenge_id } -> challenge: Challenge,
        cancel_challenge: CancelChallengeRequest { challenge_id } -> challenge: Challenge,
        accept_invitation: AcceptInvitationRequest { invitation_id } -> invitation: Invitation,
        decline_invitation: DeclineInvitationRequest { invitation_id } -> invitation: Invitation
    );

    pub async fn block(&self, who: &Person, whom: &Person) {
        let request = BlockPlayerRequest { player_id: whom.id.to_string() };
        self.friends().block_player(who.asks(request)).await.unwrap();
    }

    pub async fn come_online(&self, who: &Person) -> Streaming<StayOnlineResponse> {
        let mut presence = PresenceServiceClient::new(self.site.channel(Service::Friends));
        presence.stay_online(who.asks(StayOnlineRequest {})).await.unwrap().into_inner()
    }

    pub async fn open_table(&self, host: &Person, seats: u32) -> Room {
        self.create_room(host, seats, None).await
    }

    /// A table for two that starts once it is full.
    pub async fn open_table_at(&self, host: &Person, pace: Pace) -> Room {
        let Pace { move_seconds, bank_seconds, increment_seconds, move_days } = pace;
        let settings = RoomSettings {
            move_seconds,
            bank_seconds,
            increment_seconds,
            move_days,
            auto_start: true,
            ..Default::default()
        };
        self.create_room(host, 2, Some(settings)).await
    }

    async fn create_room(&self, host: &Person, seats: u32, settings: Option<RoomSettings>) -> Room {
        let game = self.game.clone();
        let request = CreateRoomRequest { game, seats, settings, ..Default::default() };
        self.rooms().create_room(host.asks(request)).await.unwrap().into_inner().room.unwrap()
    }

    pub async fn join(&self, who: &Person, code: &str) -> Room {
        let request = JoinRoomRequest { code: code.into(), new_seat: false, ..Default::default() };
        self.rooms().join_room(who.asks(request)).await.unwrap().into_inner().room.unwrap()
    }

    pub async fn room_codes(&self, who: &Person) -> Vec<String> {
        let mine =
            self.rooms().list_my_rooms(who.asks(ListMyRoomsRequest::default())).await.unwrap();
        mine.into_inner().rooms.into_iter().map(|room| room.code).collect()
    }
}

pub fn challenging(who: &Person, others: &[&Person]) -> tonic::Request<SendChallengeRequest> {
    who.asks(SendChallengeRequest { player_ids: others.iter().map(|p| p.id.to_string()).collect() })
}

/// The first message of which `wanted` is true.
pub async fn until<T>(stream: &mut Streaming<T>, wanted: impl Fn(&T) -> bool) -> T {
    let search = async {
        loop {
            if let Some(found) = Some(stream.message().await.unwrap().unwrap()).filter(&wanted) {
                return found;
            }
        }
    };
    tokio::time::timeout(TIMEOUT, search).await.expect("the stream never sent what was wanted")
}

pub fn others(lobby: &WatchLobbyResponse) -> Vec<&str> {
    lobby.others.iter().map(|place| &*place.player.as_ref().unwrap().name).collect()
}

/// A refusal's code and reason.
#[track_caller]
pub fn refusal<T: std::fmt::Debug>(outcome: Result<T, Status>) -> String {
    let status = outcome.unwrap_err();
    format!("{:?} {}", status.code(), status::reason(&status).unwrap())
}
