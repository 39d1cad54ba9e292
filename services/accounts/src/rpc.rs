//! The handlers of `AccountService` and `AccountInternalService`.

use std::time::Duration;

use parlour_api::accounts::account_internal_service_server::AccountInternalService;
use parlour_api::accounts::account_service_server::AccountService;
use parlour_api::accounts::{
    GetPlayersRequest, GetPlayersResponse, ListSigningKeysRequest, ListSigningKeysResponse, Player,
    RefreshSessionRequest, RefreshSessionResponse, RenameRequest, RenameResponse, SigningKey,
    StartGuestRequest, StartGuestResponse,
};
use parlour_platform::auth::Signer;
use parlour_platform::{Authenticator, Caller, names, secret};
use tonic::{Request, Response, Status};
use uuid::Uuid;

use crate::error::Error;
use crate::guest_names;
use crate::store::Store;

const ACCESS_TOKEN_SECONDS: u32 = 15 * 60;
const MAX_PLAYERS_ASKED: usize = 100;

type Reply<T> = Result<Response<T>, Status>;

pub struct Accounts {
    store: Store,
    signer: Signer,
    auth: Authenticator,
}

impl Accounts {
    pub fn new(store: Store, signer: Signer) -> Self {
        Self { store, auth: Authenticator::trusting([signer.public_key()]), signer }
    }

    fn access_token(&self, player: &Caller) -> String {
        self.signer.sign(player, Duration::from_secs(ACCESS_TOKEN_SECONDS.into()))
    }

    async fn add_guest(&self, name: &str, refresh_token: &str) -> Result<Caller, Error> {
        let name = if name.trim().is_empty() { guest_names::random() } else { names::clean(name)? };
        let guest = Caller::guest(secret::random_id(), name);
        self.store.add_guest(&guest, refresh_token).await?;
        Ok(guest)
    }

    async fn renew_session(&self, refresh_token: &str) -> Result<Caller, Error> {
        self.store.renew_session(refresh_token).await?.ok_or(Error::NoSession)
    }

    async fn rename_player(&self, id: Uuid, name: &str) -> Result<Caller, Error> {
        self.store.rename(id, &names::clean(name)?).await?.ok_or(Error::NoPlayer)
    }

    async fn find_players(&self, ids: &[String]) -> Result<Vec<Caller>, Error> {
        if ids.len() > MAX_PLAYERS_ASKED {
            return Err(Error::TooManyPlayers { limit: MAX_PLAYERS_ASKED });
        }
        let ids = (ids.iter().enumerate())
            .map(|(index, id)| id.parse().map_err(|_| Error::BadPlayerId { index }))
            .collect::<Result<Vec<Uuid>, _>>()?;
        Ok(self.store.players(&ids).await?)
    }
}

#[tonic::async_trait]
impl AccountService for Accounts {
    type ExportDataStream = tonic::codegen::BoxStream<parlour_api::accounts::ExportDataResponse>;

    async fn login(
        &self,
        _: Request<parlour_api::accounts::LoginRequest>,
    ) -> Reply<parlour_api::accounts::LoginResponse> {
        Err(Status::unimplemented("Login"))
    }

    async fn logout(
        &self,
        _: Request<parlour_api::accounts::LogoutRequest>,
    ) -> Reply<parlour_api::accounts::LogoutResponse> {
        Err(Status::unimplemented("Logout"))
    }

    async fn register(
        &self,
        _: Request<parlour_api::accounts::RegisterRequest>,
    ) -> Reply<parlour_api::accounts::RegisterResponse> {
        Err(Status::unimplemented("Register"))
    }

    async fn resend_verification(
        &self,
        _: Request<parlour_api::accounts::ResendVerificationRequest>,
    ) -> Reply<parlour_api::accounts::ResendVerificationResponse> {
        Err(Status::unimplemented("ResendVerification"))
    }

    async fn request_password_reset(
        &self,
        _: Request<parlour_api::accounts::RequestPasswordResetRequest>,
    ) -> Reply<parlour_api::accounts::RequestPasswordResetResponse> {
        Err(Status::unimplemented("RequestPasswordReset"))
    }

    async fn get_me(
        &self,
        _: Request<parlour_api::accounts::GetMeRequest>,
    ) -> Reply<parlour_api::accounts::GetMeResponse> {
        Err(Status::unimplemented("GetMe"))
    }

    async fn set_language(
        &self,
        _: Request<parlour_api::accounts::SetLanguageRequest>,
    ) -> Reply<parlour_api::accounts::SetLanguageResponse> {
        Err(Status::unimplemented("SetLanguage"))
    }

    async fn change_password(
        &self,
        _: Request<parlour_api::accounts::ChangePasswordRequest>,
    ) -> Reply<parlour_api::accounts::ChangePasswordResponse> {
        Err(Status::unimplemented("ChangePassword"))
    }

    async fn change_email(
        &self,
        _: Request<parlour_api::accounts::ChangeEmailRequest>,
    ) -> Reply<parlour_api::accounts::ChangeEmailResponse> {
        Err(Status::unimplemented("ChangeEmail"))
    }

    async fn export_data(
        &self,
        _: Request<parlour_api::accounts::ExportDataRequest>,
    ) -> Reply<Self::ExportDataStream> {
        Err(Status::unimplemented("ExportData"))
    }

    async fn delete_account(
        &self,
        _: Request<parlour_api::accounts::DeleteAccountRequest>,
    ) -> Reply<parlour_api::accounts::DeleteAccountResponse> {
        Err(Status::unimplemented("DeleteAccount"))
    }

    async fn search_players(
        &self,
        _: Request<parlour_api::accounts::SearchPlayersRequest>,
    ) -> Reply<parlour_api::accounts::SearchPlayersResponse> {
        Err(Status::unimplemented("SearchPlayers"))
    }

    async fn get_site(
        &self,
        _: Request<parlour_api::accounts::GetSiteRequest>,
    ) -> Reply<parlour_api::accounts::GetSiteResponse> {
        Err(Status::unimplemented("GetSite"))
    }

    async fn start_guest(&self, request: Request<StartGuestRequest>) -> Reply<StartGuestResponse> {
        let refresh_token = secret::random_token();
        let guest = self.add_guest(&request.get_ref().name, &refresh_token).await?;
        Ok(Response::new(StartGuestResponse {
            access_token: self.access_token(&guest),
            player: Some(to_message(guest)),
            refresh_token,
            expires_in_seconds: ACCESS_TOKEN_SECONDS,
        }))
    }

    async fn refresh_session(
        &self,
        request: Request<RefreshSessionRequest>,
    ) -> Reply<RefreshSessionResponse> {
        // The token is not replaced: it is all that a guest has, and must survive a lost reply or
        // two tabs that refresh at once.
        let RefreshSessionRequest { refresh_token } = request.into_inner();
        let player = self.renew_session(&refresh_token).await?;
        Ok(Response::new(RefreshSessionResponse {
            standing: parlour_api::accounts::Standing::Guest.into(),
            access_token: self.access_token(&player),
            player: Some(to_message(player)),
            refresh_token,
            expires_in_seconds: ACCESS_TOKEN_SECONDS,
        }))
    }

    async fn rename(&self, request: Request<RenameRequest>) -> Reply<RenameResponse> {
        let caller = self.auth.caller(&request).await?;
        let player = self.rename_player(caller.id, &request.get_ref().name).await?;
        Ok(Response::new(RenameResponse {
            access_token: self.access_token(&player),
            player: Some(to_message(player)),
            expires_in_seconds: ACCESS_TOKEN_SECONDS,
        }))
    }

    async fn get_players(&self, request: Request<GetPlayersRequest>) -> Reply<GetPlayersResponse> {
        let found = self.find_players(&request.get_ref().player_ids).await?;
        let players = found.into_iter().map(to_message).collect();
        Ok(Response::new(GetPlayersResponse { players }))
    }
}

#[tonic::async_trait]
impl AccountInternalService for Accounts {
    async fn list_revocations(
        &self,
        _: Request<parlour_api::accounts::ListRevocationsRequest>,
    ) -> Reply<parlour_api::accounts::ListRevocationsResponse> {
        Err(Status::unimplemented("ListRevocations"))
    }

    async fn list_signing_keys(
        &self,
        _: Request<ListSigningKeysRequest>,
    ) -> Reply<ListSigningKeysResponse> {
        let key = self.signer.public_key();
        let keys = vec![SigningKey { id: key.id, public_key: key.bytes.into() }];
        Ok(Response::new(ListSigningKeysResponse { keys }))
    }
}

fn to_message(player: Caller) -> Player {
    Player { id: player.id.to_string(), name: player.name, registered: false }
}
