use parlour_api::rooms::game_service_server::GameService;
use parlour_api::rooms::{
    GetRulesRequest, GetRulesResponse, ListGamesRequest, ListGamesResponse, RehearseRequest,
    RehearseResponse,
};
use parlour_catalog::Rules;
use parlour_platform::paging::Page;
use parlour_platform::status::renaming;
use parlour_table::Refusal;
use tonic::Request;

use super::{Answer, Rooms};
use crate::error::Error;
use crate::runs::RunError;
use crate::wire;

const LONGEST_REHEARSAL: usize = 500;
/// Each position lists its moves, of which a large board has tens of thousands.
const MOST_REHEARSED_MOVES: usize = 200_000;

#[tonic::async_trait]
impl GameService for Rooms {
    async fn list_games(&self, request: Request<ListGamesRequest>) -> Answer<ListGamesResponse> {
        let page = Page::read(request.get_ref().page_size, &request.get_ref().page_token)?;
        let mut games = self.catalog.games().map(wire::game).collect();
        let next_page_token = page.take(&mut games);
        Ok(ListGamesResponse { games, next_page_token }.into())
    }

    async fn get_rules(&self, request: Request<GetRulesRequest>) -> Answer<GetRulesResponse> {
        let GetRulesRequest { game, seats, variant } = request.into_inner();
        self.catalog.game(&game).map_err(Error::UnknownGame)?;
        let rules = wire::rules(&self.catalog, &game, seats, &variant)?;
        let response = GetRulesResponse {
            game: rules.info().id.to_owned(),
            seats: rules.seats() as u32,
            variant: rules.variant().to_owned(),
            sheet_json: rules.rules_sheet_json(),
        };
        Ok(response.into())
    }

    async fn rehearse(&self, request: Request<RehearseRequest>) -> Answer<RehearseResponse> {
        let request = request.into_inner();
        let rules = wire::rules(&self.catalog, &request.game, request.seats, &request.variant)?;
        let rehearsed = self.runs.queries.run(move || rehearse(&rules, &request)).await;
        let rehearsed = rehearsed.map_err(RunError::from)?.map_err(Error::from);
        Ok(rehearsed.map_err(renaming("move", "moves"))?.into())
    }
}

fn rehearse(rules: &Rules, request: &RehearseRequest) -> Result<RehearseResponse, Refusal> {
    let (seat, seats) = (request.seat as usize, rules.seats());
    if seat >= seats {
        return Err(Refusal::NoSuchSeat { seat, seats });
    }
    if request.moves.len() > LONGEST_REHEARSAL {
        return Err(Refusal::IllegalMove(format!(
            "a rehearsal has {LONGEST_REHEARSAL} moves at most"
        )));
    }
    let mut game = rules.start(request.seed);
    let mut positions = vec![wire::rehearsed(&game, seat, None)];
    for (number, text) in (1..).zip(&request.moves) {
        if positions.iter().map(|one| one.legal_moves.len()).sum::<usize>() > MOST_REHEARSED_MOVES {
            return Err(Refusal::IllegalMove(format!(
                "move {number}: these positions have over {MOST_REHEARSED_MOVES} legal moves; rehearse fewer"
            )));
        }
        let played = game.play(text);
        let played =
            played.map_err(|cause| Refusal::IllegalMove(format!("move {number}: {cause}")))?;
        positions.push(wire::rehearsed(&game, seat, Some(&played)));
    }
    Ok(RehearseResponse { positions })
}
