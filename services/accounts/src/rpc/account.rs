//! `AccountService`

use futures_util::stream::BoxStream;
use futures_util::{StreamExt, TryStreamExt};
use parlour_api::accounts::account_service_server::AccountService;
use parlour_api::accounts::*;
use parlour_platform::paging::Page;
use parlour_platform::players::parse_ids;
use parlour_platform::status::{from_database, renaming};
use tonic::{Request, Response, Status};
use uuid::Uuid;

use super::{Reply, wire};
use crate::device_links::DEVICE_LINK_LIFETIME;
use crate::refresh_token::RefreshToken;
use crate::sessions::ACCESS_TOKEN_LIFETIME;
use crate::store::outbox::Kind;
use crate::store::{players, site};
use crate::{Accounts, Error};

const EXPIRES_IN_SECONDS: u32 = ACCESS_TOKEN_LIFETIME.as_secs() as u32;
const MAX_PLAYERS_ASKED: usize = 100;

#[tonic::async_trait]
impl AccountService for Accounts {
    type ExportDataStream = BoxStream<'static, Result<ExportDataResponse, Status>>;

    async fn start_guest(&self, request: Request<StartGuestRequest>) -> Reply<StartGuestResponse> {
        let tokens = self.add_guest(&request.get_ref().name).await?;
        Ok(Response::new(StartGuestResponse {
            player: Some(wire::player(&tokens.player)),
            access_token: tokens.access_token,
            refresh_token: tokens.refresh_token,
            expires_in_seconds: EXPIRES_IN_SECONDS,
        }))
    }

    async fn login(&self, request: Request<LoginRequest>) -> Reply<LoginResponse> {
        let LoginRequest { login, password, guest_refresh_token } = request.get_ref();
        let visitor = match self.holder_of(&RefreshToken(guest_refresh_token.clone())).await? {
            Some(holder) => Some(holder),
            None => self.visitor(&request).await,
        };
        let tokens = self.log_in(login, password, visitor).await?;
        Ok(Response::new(LoginResponse {
            player: Some(wire::player(&tokens.player)),
            standing: wire::standing(&tokens.player),
            access_token: tokens.access_token,
            refresh_token: tokens.refresh_token,
            expires_in_seconds: EXPIRES_IN_SECONDS,
        }))
    }

    async fn refresh_session(
        &self,
        request: Request<RefreshSessionRequest>,
    ) -> Reply<RefreshSessionResponse> {
        let tokens = self.refresh(RefreshToken(request.into_inner().refresh_token)).await?;
        Ok(Response::new(RefreshSessionResponse {
            player: Some(wire::player(&tokens.player)),
            standing: wire::standing(&tokens.player),
            access_token: tokens.access_token,
            refresh_token: tokens.refresh_token,
            expires_in_seconds: EXPIRES_IN_SECONDS,
        }))
    }

    async fn logout(&self, request: Request<LogoutRequest>) -> Reply<LogoutResponse> {
        let LogoutRequest { everywhere, refresh_token } = request.get_ref().clone();
        if refresh_token.is_empty() {
            let caller = self.context.auth.caller(&request).await?;
            self.log_out_caller(&caller, everywhere).await?;
        } else {
            self.log_out_token(RefreshToken(refresh_token), everywhere).await?;
        }
        Ok(Response::new(LogoutResponse {}))
    }

    async fn use_device_link(
        &self,
        request: Request<UseDeviceLinkRequest>,
    ) -> Reply<UseDeviceLinkResponse> {
        let UseDeviceLinkRequest { token, guest_refresh_token } = request.into_inner();
        let visitor = self.holder_of(&RefreshToken(guest_refresh_token)).await?;
        let tokens = self.enter_by_link(&token, visitor).await?;
        Ok(Response::new(UseDeviceLinkResponse {
            player: Some(wire::player(&tokens.player)),
            access_token: tokens.access_token,
            refresh_token: tokens.refresh_token,
            expires_in_seconds: EXPIRES_IN_SECONDS,
        }))
    }

    async fn create_device_link(
        &self,
        request: Request<CreateDeviceLinkRequest>,
    ) -> Reply<CreateDeviceLinkResponse> {
        let caller = self.context.auth.caller(&request).await?;
        Ok(Response::new(CreateDeviceLinkResponse {
            token: self.add_device_link(&caller).await?,
            expires_in_seconds: DEVICE_LINK_LIFETIME.as_secs() as u32,
        }))
    }

    async fn get_device_link(
        &self,
        request: Request<GetDeviceLinkRequest>,
    ) -> Reply<GetDeviceLinkResponse> {
        let maker = self.maker_of_link(&request.get_ref().token).await?;
        Ok(Response::new(GetDeviceLinkResponse { player: Some(wire::player(&maker)) }))
    }

    async fn register(&self, request: Request<RegisterRequest>) -> Reply<RegisterResponse> {
        let guest = self.context.auth.optional_caller(&request).await?;
        self.add_account(guest.as_ref(), request.get_ref())
            .await
            .map_err(renaming("name", "username"))?;
        Ok(Response::new(RegisterResponse {}))
    }

    async fn create_first_admin(
        &self,
        request: Request<CreateFirstAdminRequest>,
    ) -> Reply<CreateFirstAdminResponse> {
        self.add_first_admin(request.get_ref()).await.map_err(renaming("name", "username"))?;
        Ok(Response::new(CreateFirstAdminResponse {}))
    }

    async fn resend_verification(
        &self,
        request: Request<ResendVerificationRequest>,
    ) -> Reply<ResendVerificationResponse> {
        match request.get_ref().email.as_str() {
            "" => self.resend_link(&self.context.auth.caller(&request).await?).await?,
            email => self.request_link(Kind::MailVerifyLink, email).await?,
        }
        Ok(Response::new(ResendVerificationResponse {}))
    }

    async fn request_password_reset(
        &self,
        request: Request<RequestPasswordResetRequest>,
    ) -> Reply<RequestPasswordResetResponse> {
        self.request_link(Kind::MailResetLink, &request.get_ref().email).await?;
        Ok(Response::new(RequestPasswordResetResponse {}))
    }

    async fn get_me(&self, request: Request<GetMeRequest>) -> Reply<GetMeResponse> {
        let caller = self.context.auth.caller(&request).await?;
        let player = players::get(&self.database, caller.id).await.map_err(from_database)?;
        let mut account = wire::account(player.ok_or(Error::NoSession)?);
        if caller.scopes.is_some() {
            (account.email, account.pending_email) = Default::default();
        }
        let may_design = self.context.auth.is_designer(&caller);
        Ok(Response::new(GetMeResponse { account: Some(account), may_design }))
    }

    async fn rename(&self, request: Request<RenameRequest>) -> Reply<RenameResponse> {
        let caller = self.context.auth.caller(&request).await?;
        let player = self.rename_caller(&caller, &request.get_ref().name).await?;
        Ok(Response::new(RenameResponse {
            access_token: self.access_token(&player, caller.session),
            player: Some(wire::player(&player)),
            expires_in_seconds: EXPIRES_IN_SECONDS,
        }))
    }

    async fn set_language(
        &self,
        request: Request<SetLanguageRequest>,
    ) -> Reply<SetLanguageResponse> {
        let caller = self.context.auth.caller(&request).await?;
        self.choose_language(&caller, &request.get_ref().language).await?;
        Ok(Response::new(SetLanguageResponse {}))
    }

    async fn declare_bot(&self, request: Request<DeclareBotRequest>) -> Reply<DeclareBotResponse> {
        self.become_bot(&self.context.auth.member(&request).await?).await?;
        Ok(Response::new(DeclareBotResponse {}))
    }

    async fn change_password(
        &self,
        request: Request<ChangePasswordRequest>,
    ) -> Reply<ChangePasswordResponse> {
        let caller = self.context.auth.caller(&request).await?;
        let ChangePasswordRequest { password, new_password } = request.get_ref();
        self.set_password(&caller, password, new_password)
            .await
            .map_err(renaming("password", "new_password"))?;
        Ok(Response::new(ChangePasswordResponse {}))
    }

    async fn change_email(
        &self,
        request: Request<ChangeEmailRequest>,
    ) -> Reply<ChangeEmailResponse> {
        let caller = self.context.auth.caller(&request).await?;
        let ChangeEmailRequest { password, email } = request.get_ref();
        self.request_email(&caller, password, email).await?;
        Ok(Response::new(ChangeEmailResponse {}))
    }

    async fn export_data(
        &self,
        request: Request<ExportDataRequest>,
    ) -> Reply<Self::ExportDataStream> {
        let caller = self.context.auth.caller(&request).await?;
        let chunks = self.export(caller.id).await?;
        Ok(Response::new(chunks.map_ok(|chunk| ExportDataResponse { chunk }).boxed()))
    }

    async fn delete_account(
        &self,
        request: Request<DeleteAccountRequest>,
    ) -> Reply<DeleteAccountResponse> {
        let caller = self.context.auth.caller(&request).await?;
        self.delete(&caller, &request.get_ref().password).await?;
        Ok(Response::new(DeleteAccountResponse {}))
    }

    async fn get_players(&self, request: Request<GetPlayersRequest>) -> Reply<GetPlayersResponse> {
        let ids = &request.get_ref().player_ids;
        if ids.len() > MAX_PLAYERS_ASKED {
            return Err(Error::TooManyPlayers { limit: MAX_PLAYERS_ASKED }.into());
        }
        let ids = parse_ids(ids)?;
        let found = players::get_many(&self.database, &ids).await.map_err(from_database)?;
        let mut players: Vec<_> = found.iter().map(wire::player).collect();
        if let Some(viewer) = self.visitor(&request).await {
            self.context.players.keep_blocked_names(viewer, players.iter_mut().collect()).await;
        }
        Ok(Response::new(GetPlayersResponse { players }))
    }

    async fn search_players(
        &self,
        request: Request<SearchPlayersRequest>,
    ) -> Reply<SearchPlayersResponse> {
        let caller = self.context.auth.member(&request).await?;
        let SearchPlayersRequest { query, page_size, page_token } = request.get_ref();
        let page = Page::read(*page_size, page_token)?;
        let mut found = self.search(&caller, query).await?;
        let next_page_token = page.take(&mut found);
        let players = found.iter().map(wire::player).collect();
        Ok(Response::new(SearchPlayersResponse { players, next_page_token }))
    }

    async fn get_site(&self, _: Request<GetSiteRequest>) -> Reply<GetSiteResponse> {
        let site = site::get(&self.database).await.map_err(from_database)?;
        Ok(Response::new(GetSiteResponse { site: Some(site) }))
    }
}

impl Accounts {
    /// Who makes a call that needs no token, and so is not refused for a bad one.
    async fn visitor<T>(&self, request: &Request<T>) -> Option<Uuid> {
        self.context.auth.caller(request).await.ok().map(|caller| caller.id)
    }
}
