use parlour_api::studio::studio_admin_service_server::StudioAdminService;
use parlour_api::studio::{
    DismissGameReportsRequest, DismissGameReportsResponse, GameReport, ListModeratedGamesRequest,
    ListModeratedGamesResponse, ModeratedGame, TakeDownGameRequest, TakeDownGameResponse,
};
use parlour_api::timestamp;
use parlour_platform::paging::Page;
use tonic::Request;

use super::wire;
use crate::error::{Reply, game_not_found};
use crate::input;
use crate::limits::NOTE_CHARS;
use crate::store::games::{self, Game};
use crate::store::reports::{self, Report};
use crate::studio::Studio;

#[tonic::async_trait]
impl StudioAdminService for Studio {
    async fn list_moderated_games(
        &self,
        request: Request<ListModeratedGamesRequest>,
    ) -> Reply<ListModeratedGamesResponse> {
        self.context.auth.admin(&request).await?;
        let asked = request.into_inner();
        let page = Page::read(asked.page_size, &asked.page_token)?;
        let mut games = reports::games(&self.database, asked.reported, page).await?;
        let next_page_token = page.cut(&mut games, |game| game.serial);
        let ids: Vec<&str> = games.iter().map(|game| game.id.as_str()).collect();
        let reports = reports::about(&self.database, &ids).await?;
        let owners = games.iter().map(|game| game.owner_id);
        let people = owners.chain(reports.iter().map(|report| report.reporter_id)).collect();
        let names = self.context.players.names(people).await?;
        let report = |report: &Report| GameReport {
            reporter: Some(names.player(report.reporter_id)),
            comment: report.comment.clone(),
            send_time: Some(timestamp(report.sent_at)),
        };
        let game = |game: Game| ModeratedGame {
            reports: reports.iter().filter(|it| it.game == game.id).map(report).collect(),
            id: game.id,
            title: game.title,
            owner: Some(names.player(game.owner_id)),
            visibility: wire::visibility(game.visibility),
            latest_version: game.latest_version,
            takedown_reason: game.takedown_reason,
            create_time: Some(timestamp(game.created_at)),
        };
        let games = games.into_iter().map(game).collect();
        let reported_count = reports::count_games(&self.database).await? as u32;
        Ok(ListModeratedGamesResponse { games, next_page_token, reported_count }.into())
    }

    async fn take_down_game(
        &self,
        request: Request<TakeDownGameRequest>,
    ) -> Reply<TakeDownGameResponse> {
        self.context.auth.admin(&request).await?;
        let asked = request.into_inner();
        let reason = input::text("reason", &asked.reason, NOTE_CHARS)?;
        let game = games::find(&self.database, &asked.game).await?.ok_or_else(game_not_found)?;
        reports::take_down(&self.database, &game.id, asked.taken_down.then_some(&reason)).await?;
        Ok(TakeDownGameResponse {}.into())
    }

    async fn dismiss_game_reports(
        &self,
        request: Request<DismissGameReportsRequest>,
    ) -> Reply<DismissGameReportsResponse> {
        self.context.auth.admin(&request).await?;
        let game = games::find(&self.database, &request.get_ref().game).await?;
        reports::close(&self.database, &game.ok_or_else(game_not_found)?.id).await?;
        Ok(DismissGameReportsResponse {}.into())
    }
}
