use parlour_api::rooms::match_service_server::MatchService;
use parlour_api::rooms::{GetFrameRequest, GetFrameResponse, GetMatchRequest, GetMatchResponse};
use parlour_journal::Error as JournalError;
use parlour_wire as wire;
use tonic::Request;
use uuid::Uuid;

use super::{Answer, Rooms};
use crate::error::Error;

#[tonic::async_trait]
impl MatchService for Rooms {
    async fn get_match(&self, request: Request<GetMatchRequest>) -> Answer<GetMatchResponse> {
        let id = wire::match_id(&request.get_ref().match_id)?;
        // The journal only grows, so a verification that comes second covers all of this record.
        let mut record = self.unless_sealed(id, self.journal.record(id)).await?;
        // Snapshots are most of a long match, and this call may now wait for its turn.
        record.moves.iter_mut().for_each(|stored| stored.content.snapshot = None);
        self.statistics.replace_guests(&mut record.header.header).await.map_err(Error::from)?;
        let names = self.store.seat_names(id).await.map_err(Error::from)?;
        match self.journal.verify(id).await {
            Err(JournalError::Database(error)) => Err(Error::from(error).into()),
            verified => {
                Ok(GetMatchResponse { r#match: Some(wire::stored_match(record, verified, names)) }
                    .into())
            }
        }
    }

    async fn get_frame(&self, request: Request<GetFrameRequest>) -> Answer<GetFrameResponse> {
        let GetFrameRequest { match_id, position } = request.into_inner();
        let id = wire::match_id(&match_id)?;
        Ok(wire::frame(self.unless_sealed(id, self.journal.frame(id, position)).await?).into())
    }
}

impl Rooms {
    /// Refuses a daily run's match until its day has ended. The seal is looked at last, since a
    /// player knows a run's id beforehand, and could start it while the read waits.
    async fn unless_sealed<T>(
        &self,
        match_id: Uuid,
        read: impl Future<Output = Result<T, JournalError>>,
    ) -> Result<T, Error> {
        let found = read.await;
        match self.runs.day_of(match_id).await? {
            Some(day) if day.is_sealed(self.clock.now()) => Err(day.refusal_while_sealed().into()),
            _ => Ok(found?),
        }
    }
}
