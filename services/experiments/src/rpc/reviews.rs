use futures_util::stream::BoxStream;
use futures_util::{StreamExt, TryStreamExt};
use parlour_api::experiments::review_service_server::ReviewService;
use parlour_api::experiments::*;
use parlour_api::rooms::match_internal_service_client::MatchInternalServiceClient;
use parlour_api::rooms::{CheckReaderRequest, GetMatchToReviewRequest};
use parlour_platform::{Channel, Service, client_address};
use parlour_wire::{self as wire, lab, review};
use tonic::{Request, Status};
use uuid::Uuid;

use super::{Lab, Reply};
use crate::files::Files;
use crate::message::review_message;
use crate::store::NewReview;
use crate::worker::NEW_EXPERIMENTS;

/// More than a script game's files and its longest match take.
const LARGEST_MATCH: usize = 96 << 20;

impl Lab {
    fn matches(&self) -> MatchInternalServiceClient<Channel> {
        MatchInternalServiceClient::new(self.context.peers.internal(Service::Rooms))
            .max_decoding_message_size(LARGEST_MATCH)
    }

    /// Who may read a studio game's match changes, so `rooms` is asked each time. To anybody else its
    /// review does not exist.
    async fn find_review(&self, id: Uuid, reader: Option<Uuid>) -> Result<Option<Review>, Status> {
        let Some(stored) = self.store.reviews(&[id]).await?.pop() else { return Ok(None) };
        if stored.is_private {
            let player_id = reader.map(|reader| reader.to_string()).unwrap_or_default();
            let request = CheckReaderRequest { match_id: id.to_string(), player_id };
            match self.matches().check_reader(request).await {
                Err(status) if status.code() == tonic::Code::NotFound => return Ok(None),
                answer => answer?,
            };
        }
        Ok(Some(review_message(stored)?))
    }

    async fn read_review<T>(&self, request: &Request<T>, id: Uuid) -> Result<Review, Status> {
        let reader = self.context.auth.optional_caller(request).await?.map(|caller| caller.id);
        Ok(self.find_review(id, reader).await?.ok_or_else(review::not_found)?)
    }
}

#[tonic::async_trait]
impl ReviewService for Lab {
    type WatchReviewStream = BoxStream<'static, Result<WatchReviewResponse, Status>>;

    async fn start_review(
        &self,
        request: Request<StartReviewRequest>,
    ) -> Reply<StartReviewResponse> {
        let caller = self.context.auth.caller(&request).await?;
        let match_id = wire::match_id(&request.get_ref().match_id)?;
        let earlier = self.find_review(match_id, Some(caller.id)).await?;
        if let Some(review) = earlier.filter(|it| it.status() != ExperimentStatus::Failed) {
            return Ok(StartReviewResponse { review: Some(review) }.into());
        }
        let wanted = GetMatchToReviewRequest {
            match_id: match_id.to_string(),
            player_id: caller.id.to_string(),
        };
        let found = self.matches().get_match_to_review(wanted).await?.into_inner();
        let unreadable = |cause| Status::internal(format!("the match can't be read: {cause}"));
        let new = NewReview {
            match_id,
            owner: caller.id,
            address: client_address::of(&request),
            line: serde_json::from_str(&found.line_json).map_err(unreadable)?,
            files: Files::listed(found.paths, found.contents),
            allowance: self.allowance(caller.standing).limits.queued,
        };
        self.store.create_review(new).await?;
        self.context.bus.publish(NEW_EXPERIMENTS, "").await;
        let stored = self.store.reviews(&[match_id]).await?.pop().ok_or_else(review::not_found)?;
        Ok(StartReviewResponse { review: Some(review_message(stored)?) }.into())
    }

    async fn get_review(&self, request: Request<GetReviewRequest>) -> Reply<GetReviewResponse> {
        let id = wire::match_id(&request.get_ref().match_id)?;
        Ok(GetReviewResponse { review: Some(self.read_review(&request, id).await?) }.into())
    }

    async fn watch_review(
        &self,
        request: Request<WatchReviewRequest>,
    ) -> Reply<Self::WatchReviewStream> {
        let id = wire::match_id(&request.get_ref().match_id)?;
        let first = self.read_review(&request, id).await?;
        let all = self
            .review_poller
            .follow(id, first, review_message, |it| lab::is_under_way(it.status()));
        Ok(all.map_ok(|review| WatchReviewResponse { review: Some(review) }).boxed().into())
    }
}
