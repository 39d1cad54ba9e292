use parlour_api::accounts::RegisterRequest;
use parlour_api::accounts::account_service_client::AccountServiceClient;
use parlour_api::verification::VerifyEmailRequest;
use parlour_api::verification::verification_service_client::VerificationServiceClient;
use parlour_platform::{Service, Standing};
use parlour_testsite::{PASSWORD, TestSite};

#[tokio::test]
async fn a_mailed_link_makes_a_member() {
    let site = TestSite::start().await;
    let form = RegisterRequest {
        username: "Ada".into(),
        email: "ada@example.org".into(),
        password: PASSWORD.into(),
        ..Default::default()
    };
    AccountServiceClient::new(site.channel(Service::Accounts)).register(form).await.unwrap();
    let token = site.nth_mail("ada@example.org", 0).await.token("/verify").unwrap();
    let mut links = VerificationServiceClient::new(site.channel(Service::Verification));
    links.verify_email(VerifyEmailRequest { token }).await.unwrap();
    let ada = site.log_in("ada@example.org", PASSWORD).await.unwrap();
    let auth = &site.context().auth;
    assert_eq!(auth.caller(&ada.asks(())).await.unwrap().standing, Standing::Member);
    auth.admin(&site.admin("Root").await.asks(())).await.unwrap();
}
