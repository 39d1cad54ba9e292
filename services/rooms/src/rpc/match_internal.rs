//! Matches for the reviews that `experiments` computes.

use parlour_api::rooms::match_internal_service_server::MatchInternalService;
use parlour_api::rooms::{
    CheckReaderRequest, CheckReaderResponse, GetMatchToReviewRequest, GetMatchToReviewResponse,
};
use parlour_cpu::Payer;
use parlour_platform::players::parse_id;
use parlour_script::StoredFiles;
use parlour_wire as wire;
use tonic::{Request, Status};

use super::{Answer, Rooms, compute_if_scripted};
use crate::error::Error;

#[tonic::async_trait]
impl MatchInternalService for Rooms {
    async fn check_reader(
        &self,
        request: Request<CheckReaderRequest>,
    ) -> Answer<CheckReaderResponse> {
        let CheckReaderRequest { match_id, player_id } = request.into_inner();
        let reader = (!player_id.is_empty()).then(|| parse_id(&player_id)).transpose()?;
        let id = wire::match_id(&match_id)?;
        self.refuse_hidden_match(id, reader).await?;
        self.unless_sealed(id, self.journal.header(id)).await?;
        Ok(CheckReaderResponse {}.into())
    }

    async fn get_match_to_review(
        &self,
        request: Request<GetMatchToReviewRequest>,
    ) -> Answer<GetMatchToReviewResponse> {
        let GetMatchToReviewRequest { match_id, player_id } = request.into_inner();
        let (id, player) = (wire::match_id(&match_id)?, Some(parse_id(&player_id)?));
        let answer = async {
            self.refuse_hidden_match(id, player).await?;
            let record = self.unless_sealed(id, self.journal.record(id)).await?;
            let game = self.journal.version(&record.header.game, record.header.rules_version);
            let (game, catalog) = (game.await.map_err(Error::from)?, self.catalog.clone());
            let line = move || wire::review::line(&record, &catalog);
            let line = compute_if_scripted(game.as_ref(), line).await?;
            let line_json = serde_json::to_string(&line).expect("a line is plain data");
            let files = game.as_ref().and_then(|game| game.source()).map(StoredFiles::from);
            let (paths, contents) = files.map(|it| (it.paths, it.contents)).unwrap_or_default();
            Ok::<_, Status>(GetMatchToReviewResponse { line_json, paths, contents })
        };
        Ok(Payer { player, ..Payer::default() }.scope(answer).await?.into())
    }
}
