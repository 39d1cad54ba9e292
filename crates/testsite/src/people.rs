//! Callers of a test site.

use parlour_api::accounts::StartGuestRequest;
use parlour_api::accounts::account_service_client::AccountServiceClient;
use parlour_platform::Service;
use tonic::Request;
use uuid::Uuid;

use crate::TestSite;

/// Someone with an access token.
#[derive(Clone, Debug)]
pub struct Person {
    /// The player's id.
    pub id: Uuid,
    /// The player's name.
    pub name: String,
    /// The access token.
    pub token: String,
}

impl Person {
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
        let player = guest.player.unwrap();
        Person { id: player.id.parse().unwrap(), name: player.name, token: guest.access_token }
    }
}
