//! Callers of a test site.

use parlour_accounts::operator::{self, NewAccount, Role};
use parlour_api::accounts::account_service_client::AccountServiceClient;
use parlour_api::accounts::api_token_service_client::ApiTokenServiceClient;
use parlour_api::accounts::{
    CreateApiTokenRequest, LoginRequest, Player, RefreshSessionRequest, RenameRequest,
    StartGuestRequest,
};
use parlour_api::common::Scope;
use parlour_platform::{Service, secret};
use tonic::{Request, Status};
use uuid::Uuid;

use crate::TestSite;

/// The password of every [member](TestSite::member) and [admin](TestSite::admin).
pub const PASSWORD: &str = "correct horse battery";

/// Someone with an access token.
#[derive(Clone, Debug)]
pub struct Person {
    /// The player's id.
    pub id: Uuid,
    /// The player's name.
    pub name: String,
    /// The access token.
    pub token: String,
    /// The refresh token.
    pub refresh_token: String,
    /// The address, if the site made the account.
    pub email: String,
}

impl Person {
    fn new(player: Option<Player>, token: String, refresh_token: String) -> Self {
        let Player { id, name, .. } = player.unwrap();
        Self { id: id.parse().unwrap(), name, token, refresh_token, email: String::new() }
    }

    /// A request from this person.
    pub fn asks<T>(&self, message: T) -> Request<T> {
        let mut request = Request::new(message);
        let header = format!("Bearer {}", self.token).parse().unwrap();
        request.metadata_mut().insert("authorization", header);
        request
    }
}

impl TestSite {
    /// A new guest.
    pub async fn guest(&self, name: &str) -> Person {
        let mut accounts = AccountServiceClient::new(self.channel(Service::Accounts));
        let guest = accounts.start_guest(StartGuestRequest { name: name.into() }).await.unwrap();
        let guest = guest.into_inner();
        Person::new(guest.player, guest.access_token, guest.refresh_token)
    }

    /// A new verified account, which has had no mail.
    pub async fn member(&self, name: &str) -> Person {
        self.account(name, false).await
    }

    /// A new verified account with the designer's role.
    pub async fn designer(&self, name: &str) -> Person {
        let Person { email, .. } = self.member(name).await;
        operator::set_role(self.database(), name, Role::Designer, true).await.unwrap();
        Person { email, ..self.log_in(name, PASSWORD).await.unwrap() }
    }

    /// A new admin.
    pub async fn admin(&self, name: &str) -> Person {
        self.account(name, true).await
    }

    /// A new session of an account.
    pub async fn log_in(&self, login: &str, password: &str) -> Result<Person, Status> {
        let mut accounts = AccountServiceClient::new(self.channel(Service::Accounts));
        let request =
            LoginRequest { login: login.into(), password: password.into(), ..Default::default() };
        let session = accounts.login(request).await?.into_inner();
        Ok(Person::new(session.player, session.access_token, session.refresh_token))
    }

    /// The person with new tokens, as they need once the clock has moved on.
    pub async fn refreshed(&self, person: &Person) -> Person {
        let mut accounts = AccountServiceClient::new(self.channel(Service::Accounts));
        let request = RefreshSessionRequest { refresh_token: person.refresh_token.clone() };
        let session = accounts.refresh_session(request).await.unwrap().into_inner();
        Person {
            token: session.access_token,
            refresh_token: session.refresh_token,
            ..person.clone()
        }
    }

    /// Has a guest log in to a member's account, which gets all that the guest has.
    pub async fn log_in_guest(&self, guest: &Person, member: &Person) {
        let (login, password) = (member.email.clone(), PASSWORD.into());
        let request = guest.asks(LoginRequest { login, password, ..Default::default() });
        AccountServiceClient::new(self.channel(Service::Accounts)).login(request).await.unwrap();
    }

    /// The person after asking for another name.
    pub async fn rename(&self, person: &Person, name: &str) -> Result<Person, Status> {
        let mut accounts = AccountServiceClient::new(self.channel(Service::Accounts));
        let answer = accounts.rename(person.asks(RenameRequest { name: name.into() })).await?;
        let answer = answer.into_inner();
        Ok(Person {
            name: answer.player.unwrap().name,
            token: answer.access_token,
            ..person.clone()
        })
    }

    /// A member as a program with a new API token, which only a gateway accepts.
    pub async fn program(&self, owner: &Person, scopes: &[Scope]) -> Person {
        let scopes = scopes.iter().map(|&scope| scope.into()).collect();
        let request =
            CreateApiTokenRequest { name: "Program".into(), scopes, ..Default::default() };
        let mut tokens = ApiTokenServiceClient::new(self.channel(Service::Accounts));
        let made = tokens.create_api_token(owner.asks(request)).await.unwrap().into_inner();
        Person { token: made.secret, refresh_token: String::new(), ..owner.clone() }
    }

    async fn account(&self, name: &str, is_admin: bool) -> Person {
        let email = format!("{:x}@example.org", secret::random_u64());
        let account = NewAccount::check(name, &email, PASSWORD).unwrap();
        account.create(self.database(), is_admin, self.clock().now()).await.unwrap();
        Person { email, ..self.log_in(name, PASSWORD).await.unwrap() }
    }
}
