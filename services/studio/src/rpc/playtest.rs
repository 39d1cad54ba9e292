use parlour_api::rooms::match_seat::Occupant;
use parlour_api::rooms::match_service_client::MatchServiceClient;
use parlour_api::rooms::{GetMatchRequest, MatchMove};
use parlour_api::studio::playtest_service_server::PlaytestService;
use parlour_api::studio::{
    GetMatchNotesRequest, GetMatchNotesResponse, ListAnswersRequest, ListAnswersResponse,
    ListRemarksRequest, ListRemarksResponse, Refusal, SaveAnswersRequest, SaveAnswersResponse,
    SaveRemarkRequest, SaveRemarkResponse,
};
use parlour_api::{Code, Refused};
use parlour_platform::Service;
use parlour_platform::paging::Page;
use tonic::Request;

use super::wire;
use crate::error::{Reply, Result, bad_field, game_not_found, refusal};
use crate::input;
use crate::limits::{ANSWER_CHARS, NOTE_CHARS};
use crate::store::notes::{self, Origin};
use crate::store::{games, versions};
use crate::studio::Studio;

const BEST_RATING: u32 = 5;

#[tonic::async_trait]
impl PlaytestService for Studio {
    async fn get_match_notes(
        &self,
        request: Request<GetMatchNotesRequest>,
    ) -> Reply<GetMatchNotesResponse> {
        let (origin, _) = self.played(&request, &request.get_ref().match_id).await?;
        let (answers, remarks) = notes::of_match(&self.database, &origin).await?;
        let names = self.context.players.names(vec![origin.player_id]).await?;
        let player = || names.player(origin.player_id);
        Ok(GetMatchNotesResponse {
            answers: answers.map(|answers| wire::answers(answers, player())),
            remarks: remarks.into_iter().map(|remark| wire::remark(remark, player())).collect(),
        }
        .into())
    }

    async fn save_answers(
        &self,
        request: Request<SaveAnswersRequest>,
    ) -> Reply<SaveAnswersResponse> {
        let asked = request.get_ref();
        let (origin, _) = self.played(&request, &asked.match_id).await?;
        let ratings = [rating("fun", asked.fun)?, rating("clarity", asked.clarity)?];
        let change = input::text("change", &asked.change, ANSWER_CHARS)?;
        notes::save_answers(&self.database, origin, ratings, &change).await?;
        Ok(SaveAnswersResponse {}.into())
    }

    async fn save_remark(&self, request: Request<SaveRemarkRequest>) -> Reply<SaveRemarkResponse> {
        let asked = request.get_ref();
        let (origin, moves) = self.played(&request, &asked.match_id).await?;
        let made = moves.get(..asked.position as usize).ok_or_else(|| {
            bad_field("position", Refusal::BadField, format!("the match has {} moves", moves.len()))
        })?;
        let (position, played) = (made.len() as i32, made.last().map_or("", |last| &last.r#move));
        match input::text("text", &asked.text, NOTE_CHARS)?.as_str() {
            "" => notes::delete_remark(&self.database, &origin, position).await?,
            text => notes::save_remark(&self.database, origin, position, played, text).await?,
        }
        Ok(SaveRemarkResponse {}.into())
    }

    async fn list_answers(
        &self,
        request: Request<ListAnswersRequest>,
    ) -> Reply<ListAnswersResponse> {
        let (designer, asked) = (self.designer(&request).await?, request.into_inner());
        let game = self.own_game(designer, &asked.game).await?;
        let page = Page::read(asked.page_size, &asked.page_token)?;
        let mut rows = notes::answers(&self.database, &game.id, asked.version, page).await?;
        let next_page_token = page.cut(&mut rows, |row| row.serial);
        let writers: Vec<_> = rows.iter().map(|row| row.origin.player_id).collect();
        let names = self.context.players.names_for(designer.id, writers.clone()).await?;
        let answers =
            rows.into_iter().zip(writers).map(|(row, id)| wire::answers(row, names.player(id)));
        Ok(ListAnswersResponse { answers: answers.collect(), next_page_token }.into())
    }

    async fn list_remarks(
        &self,
        request: Request<ListRemarksRequest>,
    ) -> Reply<ListRemarksResponse> {
        let (designer, asked) = (self.designer(&request).await?, request.into_inner());
        let game = self.own_game(designer, &asked.game).await?;
        let page = Page::read(asked.page_size, &asked.page_token)?;
        let mut rows = notes::remarks(&self.database, &game.id, asked.version, page).await?;
        let next_page_token = page.cut(&mut rows, |row| row.serial);
        let writers: Vec<_> = rows.iter().map(|row| row.origin.player_id).collect();
        let names = self.context.players.names_for(designer.id, writers.clone()).await?;
        let remarks =
            rows.into_iter().zip(writers).map(|(row, id)| wire::remark(row, names.player(id)));
        Ok(ListRemarksResponse { remarks: remarks.collect(), next_page_token }.into())
    }
}

impl Studio {
    /// Checks that the caller has played an ended match of a studio game, and gives its moves.
    async fn played<T>(
        &self,
        request: &Request<T>,
        match_id: &str,
    ) -> Result<(Origin, Vec<MatchMove>)> {
        let player_id = self.context.auth.caller(request).await?.id;
        // With the caller's own token, since a private game's matches are not everybody's.
        let mut read = Request::new(GetMatchRequest { match_id: match_id.to_owned() });
        *read.metadata_mut() = request.metadata().clone();
        let mut rooms = MatchServiceClient::new(self.context.peers.channel(Service::Rooms));
        let played = rooms.get_match(read).await?.into_inner().r#match.unwrap_or_default();

        let occupant = Some(Occupant::PlayerId(player_id.to_string()));
        let seat =
            played.seats.iter().position(|seat| seat.occupant == occupant).ok_or_else(|| {
                refusal(Code::PermissionDenied, Refusal::NotPlayed, "you had no seat in that match")
            })?;
        if played.ending.is_none() {
            let message = "the match has not ended";
            return Err(refusal(Code::FailedPrecondition, Refusal::MatchRunning, message).into());
        }
        let game = games::find(&self.database, &played.game).await?.ok_or_else(game_not_found)?;
        self.context.players.refuse_if_blocked(player_id, [game.owner_id]).await?;
        let version = versions::number_of(&self.database, &game.id, played.rules_version).await?;
        let origin = Origin {
            match_id: played.id.parse().expect("a match's id is a UUID"),
            player_id,
            game: game.id,
            version: version as i32,
            seat: seat as i32,
            written_at: self.context.clock.now(),
        };
        Ok((origin, played.moves))
    }
}

fn rating(field: &str, value: u32) -> Result<i32, Refused> {
    if value > BEST_RATING {
        let message = format!("{field} must be from 1 to {BEST_RATING}, or 0 for no answer");
        return Err(bad_field(field, Refusal::BadField, message));
    }
    Ok(value as i32)
}
