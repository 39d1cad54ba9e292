//! What the calls do differently for a studio game, which is in no list and may be private.

use parlour_api::is_studio_game;
use parlour_api::rooms::{self as api, CreateRoomRequest, GetRulesRequest, GetRulesResponse};
use parlour_api::studio::shared_game_service_client::SharedGameServiceClient;
use parlour_api::studio::{GetPictureRequest, Visibility};
use parlour_catalog::{Listing, Rules};
use parlour_journal::Error as JournalError;
use parlour_table::{PlayerId, StudioVersion};
use parlour_wire as wire;
use tonic::Status;
use uuid::Uuid;

use super::{Rooms, compute};
use crate::error::Error;

/// A picture of 4 MiB with its envelope.
const LARGEST_PICTURE_ANSWER: usize = 5 << 20;

/// A version whose rules somebody may read.
struct Readable {
    listing: Listing,
    title: String,
    is_source_open: bool,
}

impl Rooms {
    pub(super) async fn studio_rules(
        &self,
        host: PlayerId,
        request: &CreateRoomRequest,
    ) -> Result<(Rules, StudioVersion), Status> {
        let CreateRoomRequest { game, seats, variant, studio_version, .. } = request.clone();
        let fetched =
            self.copies.obtain(&game, studio_version, host, self.router.here().quota()).await?;
        let version = StudioVersion {
            number: fetched.version,
            rules_version: fetched.listing.info().rules_version,
            name: fetched.title,
            is_listed: fetched.visibility == Visibility::Listed,
        };
        let rules = compute(move || wire::rules_of(&fetched.listing, seats, &variant)).await?;
        Ok((rules, version))
    }

    /// Answers `GetRules`.
    pub(super) async fn describe_studio_game(
        &self,
        request: GetRulesRequest,
        reader: Option<PlayerId>,
    ) -> Result<GetRulesResponse, Status> {
        let GetRulesRequest { game, seats, variant, rules_version } = request;
        let Readable { listing, title, is_source_open } =
            match self.readable_copy(&game, rules_version, reader).await? {
                Some(copy) => copy,
                None => self.readable_in_studio(&game, rules_version, reader).await?,
            };
        let describe =
            move || Ok(wire::describe_rules(&wire::rules_of(&listing, seats, &variant)?));
        let mut rules = compute(describe).await?;
        let description = rules.description.get_or_insert_default();
        description.name = title;
        // The keys of a sheet's columns hold every cell, also those that no card shows.
        description.variant_keys.retain(|key| is_source_open || key.members.is_empty());
        Ok(rules)
    }

    /// A picture of a version that has had no table yet.
    pub(super) async fn picture_in_studio(&self, game: String, name: String) -> Option<Vec<u8>> {
        let client = SharedGameServiceClient::new(self.studio.clone());
        let mut client = client.max_decoding_message_size(LARGEST_PICTURE_ANSWER);
        let found = client.get_picture(GetPictureRequest { game, name }).await;
        found.ok().map(|picture| picture.into_inner().content)
    }

    /// Refuses a private game's room to all but its owner and those who sit there.
    pub(super) async fn refuse_hidden_room(
        &self,
        room: Option<&api::Room>,
        viewer: impl Future<Output = Option<PlayerId>>,
    ) -> Result<(), Error> {
        let Some(room) = room.filter(|room| is_studio_game(&room.game)) else { return Ok(()) };
        let seated = room.seats.iter().filter_map(|seat| seat.player_id.parse().ok()).collect();
        let is_hidden = self.is_hidden(&room.game, seated, viewer.await).await?;
        if is_hidden { Err(Error::RoomNotFound) } else { Ok(()) }
    }

    /// Refuses a private game's match to all but its owner and those who played it.
    pub(super) async fn refuse_hidden_match(
        &self,
        id: Uuid,
        reader: Option<PlayerId>,
    ) -> Result<(), Error> {
        let mut header = self.journal.header(id).await?.header;
        if !is_studio_game(&header.game) {
            return Ok(());
        }
        self.statistics.replace_guests(&mut header).await?;
        let seated = header.seats.iter().filter_map(|seat| seat.person().copied()).collect();
        let is_hidden = self.is_hidden(&header.game, seated, reader).await?;
        if is_hidden { Err(JournalError::NotFound(id).into()) } else { Ok(()) }
    }

    /// Whether a table or match of a studio game is hidden from `viewer`.
    pub(super) async fn is_hidden(
        &self,
        game: &str,
        seated: Vec<PlayerId>,
        viewer: Option<PlayerId>,
    ) -> sqlx::Result<bool> {
        let is_seated = viewer.is_some_and(|viewer| seated.contains(&viewer));
        Ok(!is_seated && !self.access.may_see(game, viewer).await?)
    }

    async fn readable_copy(
        &self,
        game: &str,
        version: u32,
        reader: Option<PlayerId>,
    ) -> Result<Option<Readable>, Error> {
        let Some(title) = self.journal.version_name(game, version).await? else { return Ok(None) };
        if !self.access.may_see(game, reader).await? && !self.plays(game, version, reader).await? {
            return Ok(None);
        }
        let is_source_open = self.access.is_owner(game, reader).await?;
        let listing = self.journal.version(game, version).await?;
        Ok(listing.map(|listing| Readable { listing, title, is_source_open }))
    }

    async fn readable_in_studio(
        &self,
        game: &str,
        version: u32,
        reader: Option<PlayerId>,
    ) -> Result<Readable, Status> {
        let fetched = self.copies.look_up(game, version, reader).await?;
        let is_owner = reader.is_some_and(|reader| reader.to_string() == fetched.owner_id);
        let is_source_open = is_owner || fetched.open_source;
        Ok(Readable { listing: fetched.listing, title: fetched.title, is_source_open })
    }

    /// Whether a player has a seat at a table of this version, or a match of it among their results.
    async fn plays(
        &self,
        game: &str,
        version: u32,
        player: Option<PlayerId>,
    ) -> sqlx::Result<bool> {
        let Some(player) = player else { return Ok(false) };
        let has_seat = self.store.naming(player).await?.iter().any(|room| {
            room.game == game && room.studio.as_ref().is_some_and(|it| it.rules_version == version)
        });
        Ok(has_seat || self.statistics.has_played(player, game, version).await?)
    }
}
