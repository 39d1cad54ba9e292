//! `AccountAdminService`

use parlour_api::accounts::account_admin_service_server::AccountAdminService;
use parlour_api::accounts::*;
use parlour_platform::figures::Period;
use parlour_platform::paging::Page;
use parlour_platform::players::parse_id;
use parlour_platform::status::{from_database, inside};
use parlour_platform::{RequestId, secret};
use tonic::{Request, Response};

use super::{Reply, wire};
use crate::store::players::{self, Filter};
use crate::store::{invitation_codes, sign_ups};
use crate::{Accounts, fields};

#[tonic::async_trait]
impl AccountAdminService for Accounts {
    async fn find_players(
        &self,
        request: Request<FindPlayersRequest>,
    ) -> Reply<FindPlayersResponse> {
        self.context.auth.admin(&request).await?;
        let FindPlayersRequest { query, suspended_only, page_size, page_token } =
            request.into_inner();
        let page = Page::read(page_size, &page_token)?;
        let filter = Filter { text: fields::query(&query)?, suspended_only, before: page.after };
        let found = players::find(&self.database, &filter, page.limit()).await;
        let mut found = found.map_err(from_database)?;
        let next_page_token = page.cut(&mut found, |player| (player.created_at, player.id));
        let players = found.into_iter().map(wire::record).collect();
        Ok(Response::new(FindPlayersResponse { players, next_page_token }))
    }

    async fn verify_player(
        &self,
        request: Request<VerifyPlayerRequest>,
    ) -> Reply<VerifyPlayerResponse> {
        self.context.auth.admin(&request).await?;
        let player = self.verify_as_admin(parse_id(&request.get_ref().player_id)?).await?;
        Ok(Response::new(VerifyPlayerResponse { player: Some(wire::record(player)) }))
    }

    async fn rename_player(
        &self,
        request: Request<RenamePlayerRequest>,
    ) -> Reply<RenamePlayerResponse> {
        self.context.auth.admin(&request).await?;
        let RenamePlayerRequest { player_id, name } = request.get_ref();
        let player = self.rename_as_admin(parse_id(player_id)?, name).await?;
        Ok(Response::new(RenamePlayerResponse { player: Some(wire::record(player)) }))
    }

    async fn suspend_player(
        &self,
        request: Request<SuspendPlayerRequest>,
    ) -> Reply<SuspendPlayerResponse> {
        self.context.auth.admin(&request).await?;
        let SuspendPlayerRequest { player_id, reason } = request.get_ref();
        let player = self.suspend(parse_id(player_id)?, reason).await?;
        Ok(Response::new(SuspendPlayerResponse { player: Some(wire::record(player)) }))
    }

    async fn restore_player(
        &self,
        request: Request<RestorePlayerRequest>,
    ) -> Reply<RestorePlayerResponse> {
        self.context.auth.admin(&request).await?;
        let player = self.restore(parse_id(&request.get_ref().player_id)?).await?;
        Ok(Response::new(RestorePlayerResponse { player: Some(wire::record(player)) }))
    }

    async fn set_designer(
        &self,
        request: Request<SetDesignerRequest>,
    ) -> Reply<SetDesignerResponse> {
        self.context.auth.admin(&request).await?;
        let SetDesignerRequest { player_id, designer } = request.get_ref();
        let player = self.set_designer_as_admin(parse_id(player_id)?, *designer).await?;
        Ok(Response::new(SetDesignerResponse { player: Some(wire::record(player)) }))
    }

    async fn get_sign_ups(&self, request: Request<GetSignUpsRequest>) -> Reply<GetSignUpsResponse> {
        self.context.auth.admin(&request).await?;
        let period = Period::read(request.into_inner().period, &self.context.clock)?;
        sign_ups::figures(&self.database, period).await.map(Response::new).map_err(from_database)
    }

    async fn update_site(&self, request: Request<UpdateSiteRequest>) -> Reply<UpdateSiteResponse> {
        self.context.auth.admin(&request).await?;
        let site = self
            .configure(request.into_inner().site.unwrap_or_default())
            .await
            .map_err(inside("site"))?;
        Ok(Response::new(UpdateSiteResponse { site: Some(site) }))
    }

    async fn create_invitation_code(
        &self,
        request: Request<CreateInvitationCodeRequest>,
    ) -> Reply<CreateInvitationCodeResponse> {
        self.context.auth.admin(&request).await?;
        let request_id = RequestId::read(&request.get_ref().request_id, secret::random_id)?;
        let invitation = Some(wire::invitation(self.invite(request_id, request.get_ref()).await?));
        Ok(Response::new(CreateInvitationCodeResponse { invitation }))
    }

    async fn list_invitation_codes(
        &self,
        request: Request<ListInvitationCodesRequest>,
    ) -> Reply<ListInvitationCodesResponse> {
        self.context.auth.admin(&request).await?;
        let page = Page::read(request.get_ref().page_size, &request.get_ref().page_token)?;
        let found = invitation_codes::list(&self.database, self.now()).await;
        let mut invitations =
            found.map_err(from_database)?.into_iter().map(wire::invitation).collect();
        let next_page_token = page.take(&mut invitations);
        Ok(Response::new(ListInvitationCodesResponse { invitations, next_page_token }))
    }

    async fn delete_invitation_code(
        &self,
        request: Request<DeleteInvitationCodeRequest>,
    ) -> Reply<DeleteInvitationCodeResponse> {
        self.context.auth.admin(&request).await?;
        let code = &request.get_ref().code;
        invitation_codes::delete(&self.database, code).await.map_err(from_database)?;
        Ok(Response::new(DeleteInvitationCodeResponse {}))
    }
}
