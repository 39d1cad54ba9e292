//! The accounts service by itself.

use parlour_accounts::Settings;
use parlour_api::accounts::account_service_client::AccountServiceClient;
use parlour_api::accounts::{
    RefreshSessionRequest, RefreshSessionResponse, StartGuestRequest, StartGuestResponse,
};
use parlour_platform::{Caller, Channel, Context, Service, database, grpc};
use parlour_testkit::Database;
use sqlx::PgPool;
use tonic::{Request, Response, Status};

pub async fn migrated() -> (Database, PgPool) {
    let database = Database::start().await;
    let pool = database.pool().await;
    database::migrate(&pool).await.unwrap();
    (database, pool)
}

/// One running copy of the service, seen from another service.
pub struct Replica(pub Context);

impl Replica {
    pub async fn start(pool: &PgPool) -> Self {
        Self::start_with(pool, Settings::default()).await
    }

    pub async fn start_with(pool: &PgPool, settings: Settings) -> Self {
        let context = Context::in_process();
        let routes = parlour_accounts::start(&context, pool.clone(), settings).await.unwrap();
        context.peers.attach(Service::Accounts, grpc::stack(routes, &context));
        Self(context)
    }

    pub fn client(&self) -> AccountServiceClient<Channel> {
        AccountServiceClient::new(self.0.peers.channel(Service::Accounts))
    }

    pub async fn guest(&self, name: &str) -> Result<StartGuestResponse, Status> {
        let request = StartGuestRequest { name: name.into() };
        self.client().start_guest(request).await.map(Response::into_inner)
    }

    pub async fn refresh(&self, token: &str) -> Result<RefreshSessionResponse, Status> {
        let request = RefreshSessionRequest { refresh_token: token.into() };
        self.client().refresh_session(request).await.map(Response::into_inner)
    }

    pub async fn holder_of(&self, token: &str) -> Result<Caller, Status> {
        self.0.auth.caller(&with_token(token, ())).await
    }
}

pub fn with_token<T>(token: &str, message: T) -> Request<T> {
    let mut request = Request::new(message);
    request.metadata_mut().insert("authorization", format!("Bearer {token}").parse().unwrap());
    request
}
