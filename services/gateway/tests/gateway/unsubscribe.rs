use http::Method;
use parlour_api::messaging::message_service_client::MessageServiceClient;
use parlour_api::messaging::{GetEmailCopiesRequest, SendMessageRequest, SetEmailCopiesRequest};
use parlour_platform::Service;
use parlour_testsite::TestSite;

use crate::site::Site;

#[tokio::test]
async fn a_mail_program_unsubscribes_by_posting_to_the_link() {
    let services = TestSite::start().await;
    let (ada, bob) = (services.member("Ada").await, services.member("Bob").await);
    let mut messages = MessageServiceClient::new(services.channel(Service::Messaging));
    let copies = SetEmailCopiesRequest { messages: Some(true), ..Default::default() };
    messages.set_email_copies(bob.asks(copies)).await.unwrap();
    let (player_id, text) = (bob.id.to_string(), "Hello".into());
    let hello = SendMessageRequest { player_id, text, ..Default::default() };
    messages.send_message(ada.asks(hello)).await.unwrap();
    let token = services.nth_mail(&bob.email, 0).await.token("/unsubscribe").unwrap();

    let site = Site::in_front_of(&services).await;
    let post = async |token: &str| {
        let request = site.request(Method::POST, &format!("/unsubscribe?token={token}"));
        request.body("List-Unsubscribe=One-Click").send().await.unwrap().status()
    };
    assert_eq!((post("wrong").await.as_u16(), post(&token).await.as_u16()), (404, 200));
    let left = messages.get_email_copies(bob.asks(GetEmailCopiesRequest {})).await.unwrap();
    assert!(!left.into_inner().copies.unwrap().messages);
}
