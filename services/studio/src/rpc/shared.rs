use parlour_api::Code;
use parlour_api::studio::shared_game_service_server::SharedGameService;
use parlour_api::studio::{
    GetArchiveRequest, GetArchiveResponse, GetPictureRequest, GetPictureResponse,
    GetSharedGameRequest, GetSharedGameResponse, ListSharedGamesRequest, ListSharedGamesResponse,
    OpenLinkRequest, OpenLinkResponse, Refusal, ReportGameRequest, ReportGameResponse, SharedGame,
};
use parlour_engine::GameInfo;
use parlour_platform::paging::Page;
use tonic::Request;

use super::wire;
use crate::access::{Visitor, newest_to_play};
use crate::error::{Reply, Result, game_not_found, refusal};
use crate::files::{archive, path};
use crate::input;
use crate::limits::REPORT_CHARS;
use crate::loading::compute;
use crate::store::files::{self, DRAFT, Form};
use crate::store::games::{self, Game};
use crate::store::reports::{self, Report};
use crate::store::versions;
use crate::studio::{Studio, payer};

#[tonic::async_trait]
impl SharedGameService for Studio {
    async fn list_shared_games(
        &self,
        request: Request<ListSharedGamesRequest>,
    ) -> Reply<ListSharedGamesResponse> {
        let page = Page::read(request.get_ref().page_size, &request.get_ref().page_token)?;
        let mut games = games::listed(&self.database, page).await?;
        let next_page_token = page.cut(&mut games, |game| game.serial);
        Ok(ListSharedGamesResponse { games: self.describe(games).await?, next_page_token }.into())
    }

    async fn get_shared_game(
        &self,
        request: Request<GetSharedGameRequest>,
    ) -> Reply<GetSharedGameResponse> {
        let visitor = Visitor::of(self.context.auth.optional_caller(&request).await?.as_ref());
        let game = self.access(visitor, &request.get_ref().game).await?.game;
        Ok(GetSharedGameResponse { game: Some(self.describe_playable(game).await?) }.into())
    }

    async fn open_link(&self, request: Request<OpenLinkRequest>) -> Reply<OpenLinkResponse> {
        let player = self.context.auth.caller(&request).await?.id;
        let game =
            games::open_link(&self.database, request.get_ref().link_key.trim(), player).await?;
        let game = game.ok_or_else(|| {
            let message = "the link is wrong, or its game's owner has revoked it";
            refusal(Code::NotFound, Refusal::LinkNotFound, message)
        })?;
        Ok(OpenLinkResponse { game: Some(self.describe_playable(game).await?) }.into())
    }

    async fn get_archive(&self, request: Request<GetArchiveRequest>) -> Reply<GetArchiveResponse> {
        let caller = self.context.auth.caller(&request).await?;
        let (payer, asked) = (payer(&request, caller.id), request.into_inner());
        let access = self.access(Visitor::of(Some(&caller)), &asked.game).await?;
        // An owner can always take their work with them, even without the role.
        let number = match access.is_owner() {
            true => versions::require(&access.game, asked.version).map(|()| asked.version),
            false => access.to_read(asked.version),
        }?;
        let listing = files::list(&self.database, &asked.game, number, Form::Folder).await?;
        let files = files::read_all(&self.database, &asked.game, &listing).await?;
        let folder = GameInfo::id_of(&access.game.title);
        let file_name = match number {
            DRAFT => format!("{folder}.zip"),
            number => format!("{folder}-{number}.zip"),
        };
        let archive = compute(payer, move || archive::pack(&folder, &files)).await?;
        Ok(GetArchiveResponse { archive, file_name }.into())
    }

    async fn get_picture(&self, request: Request<GetPictureRequest>) -> Reply<GetPictureResponse> {
        let GetPictureRequest { game, name } = request.into_inner();
        let missing = || refusal(Code::NotFound, Refusal::FileNotFound, "there is no such picture");
        let game = games::find(&self.database, &game).await?;
        let game = game.filter(|game| game.takedown_reason.is_none()).ok_or_else(missing)?;
        let content_type = path::picture_type(&name).ok_or_else(missing)?.to_owned();
        let parts =
            name.rsplit_once('.').filter(|(hash, _)| hash.bytes().all(|it| it.is_ascii_hexdigit()));
        let (hash, extension) = parts.ok_or_else(missing)?;
        let content = files::read_by_hash(&self.database, &game.id, hash, extension).await?;
        Ok(GetPictureResponse { content_type, content: content.ok_or_else(missing)? }.into())
    }

    /// Knowing the id is enough, since a player may have come to the table by its code alone.
    async fn report_game(&self, request: Request<ReportGameRequest>) -> Reply<ReportGameResponse> {
        let reporter_id = self.context.auth.caller(&request).await?.id;
        let asked = request.into_inner();
        let comment =
            input::required("comment", input::text("comment", &asked.comment, REPORT_CHARS)?)?;
        let game = games::find(&self.database, &asked.game).await?.ok_or_else(game_not_found)?.id;
        let sent_at = self.context.clock.now();
        reports::save(&self.database, Report { game, reporter_id, comment, sent_at }).await?;
        Ok(ReportGameResponse {}.into())
    }
}

impl Studio {
    async fn describe_playable(&self, game: Game) -> Result<SharedGame> {
        newest_to_play(&game)?;
        Ok(self.describe(vec![game]).await?.pop().ok_or_else(game_not_found)?)
    }

    /// A game that has been deleted meanwhile is left out.
    async fn describe(&self, games: Vec<Game>) -> Result<Vec<SharedGame>> {
        let names =
            self.context.players.names(games.iter().map(|it| it.owner_id).collect()).await?;
        let newest = versions::newest_of(&self.database, &games).await?;
        let describe = |game: Game| {
            let (version, owner) = (newest.iter().find(|it| it.game == game.id)?, game.owner_id);
            Some(wire::shared_game(game, version, names.player(owner)))
        };
        Ok(games.into_iter().filter_map(describe).collect())
    }
}
