use parlour_api::rooms::match_service_server::MatchService;
use parlour_api::rooms::{
    GetFrameRequest, GetFrameResponse, GetMatchRequest, GetMatchResponse, Match,
};
use parlour_journal::{Error as JournalError, PlayerId};
use parlour_script::version_number;
use parlour_table::Refusal;
use parlour_wire as wire;
use tonic::Request;
use uuid::Uuid;

use super::{Answer, Rooms, compute_if_scripted};
use crate::error::Error;

#[tonic::async_trait]
impl MatchService for Rooms {
    async fn get_match(&self, request: Request<GetMatchRequest>) -> Answer<GetMatchResponse> {
        let id = wire::match_id(&request.get_ref().match_id)?;
        let payer = self.payer_of(&request).await;
        let stored = payer.scope(self.stored_match(id, payer.player)).await?;
        Ok(GetMatchResponse { r#match: Some(stored) }.into())
    }

    async fn get_frame(&self, request: Request<GetFrameRequest>) -> Answer<GetFrameResponse> {
        let id = wire::match_id(&request.get_ref().match_id)?;
        let GetFrameRequest { position, seat, .. } = *request.get_ref();
        let payer = self.payer_of(&request).await;
        self.refuse_hidden_match(id, payer.player).await?;
        let read = async {
            tokio::try_join!(self.journal.frame(id, position), self.journal.has_ended(id))
        };
        let answer = async {
            let (frame, has_ended) = self.unless_sealed(id, read).await?;
            let game = frame.position.rules().listing().clone();
            compute_if_scripted(Some(&game), move || wire::frame(frame, seat, has_ended)).await
        };
        Ok(payer.scope(answer).await?.into())
    }
}

impl Rooms {
    /// A position of an ended match that `reader` may read, secrets and all.
    pub(super) async fn finished_position(
        &self,
        id: Uuid,
        position: u32,
        reader: Option<PlayerId>,
    ) -> Result<parlour_catalog::Match, Error> {
        self.refuse_hidden_match(id, reader).await?;
        let read = async {
            tokio::try_join!(self.journal.position(id, position), self.journal.has_ended(id))
        };
        let (position, has_ended) = self.unless_sealed(id, read).await?;
        if has_ended { Ok(position) } else { Err(Refusal::NotFinished.into()) }
    }

    async fn stored_match(&self, id: Uuid, reader: Option<PlayerId>) -> Result<Match, Error> {
        self.refuse_hidden_match(id, reader).await?;
        let mut record = self.unless_sealed(id, self.journal.record(id)).await?;
        // The journal only grows, so a verification that comes second covers all of this record.
        let verified = match self.journal.verify_once(&record).await {
            Err(error @ (JournalError::Database(_) | JournalError::Busy)) => {
                return Err(error.into());
            }
            verified => verified,
        };
        self.statistics.replace_guests(&mut record.header.header).await?;
        let (game, version) = (&record.header.game, record.header.rules_version);
        let game = match self.journal.version(game, version).await {
            Ok(Some(played)) => Some(played),
            Ok(None) | Err(JournalError::StoredGame(_)) => self.catalog.game(game).ok(),
            Err(error) => return Err(error.into()),
        };
        let seat_names = self.store.seat_names(id).await?;
        let mut stored = wire::stored_match(record, game.as_ref(), verified, seat_names);
        if let Some(number) = game.as_ref().and_then(|game| version_number(game.source()?)) {
            stored.studio_version = number;
            let title = self.journal.version_name(&stored.game, version).await?;
            stored.game_name = title.unwrap_or(stored.game_name);
        }
        Ok(stored)
    }

    /// Refuses a daily run's match until its day has ended. The seal is looked at last, since a
    /// player knows a run's id beforehand, and could start it while the read waits.
    pub(super) async fn unless_sealed<T>(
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
