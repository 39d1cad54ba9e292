use std::time::Duration;

use parlour_api::accounts::contact_internal_service_client::ContactInternalServiceClient;
use parlour_api::accounts::*;
use parlour_platform::Service;
use parlour_testsite::{PASSWORD, Person, TestSite};
use tonic::Status;

use crate::calls::*;

const NEW: &str = "new@example.org";

async fn change_email(site: &TestSite, person: &Person, email: &str) -> Result<(), Status> {
    let request = ChangeEmailRequest { password: PASSWORD.into(), email: email.into() };
    accounts(site).change_email(person.asks(request)).await.map(drop)
}

async fn change_password(site: &TestSite, person: &Person, old: &str) -> Result<(), Status> {
    let request = ChangePasswordRequest { password: old.into(), new_password: NEW_PASSWORD.into() };
    accounts(site).change_password(person.asks(request)).await.map(drop)
}

#[tokio::test]
async fn a_reset_link_works_once_and_ends_every_session() {
    let site = TestSite::start().await;
    let ada = site.member("Ada").await;
    ask_reset(&site, &ada.email).await.unwrap();
    let token = link(&site, &ada.email, 0, "/reset").await;

    assert_eq!(reason(verify(&site, &token).await), "BAD_LINK");
    assert_eq!(reason(reset(&site, &token, "short").await), "BAD_PASSWORD");
    let (one, other) =
        tokio::join!(reset(&site, &token, NEW_PASSWORD), reset(&site, &token, NEW_PASSWORD));
    assert_ne!(one.is_ok(), other.is_ok());

    assert_eq!(reason(me(&site, &ada).await), "BAD_TOKEN");
    assert_eq!(reason(refresh(&site, &ada).await), "BAD_TOKEN");
    assert_eq!(reason(site.log_in("Ada", PASSWORD).await), "WRONG_LOGIN");
    me(&site, &site.log_in("Ada", NEW_PASSWORD).await.unwrap()).await.unwrap();
    assert_eq!(site.nth_mail(&ada.email, 1).await.subject, "Your Parlour password has changed");
}

#[tokio::test]
async fn asking_for_a_reset_is_answered_and_slowed_alike_for_any_address() {
    let site = TestSite::start().await;
    site.clock().advance(Duration::ZERO);
    let ada = site.member("Ada").await;
    for address in [NEW, &ada.email] {
        for _ in 0..5 {
            ask_reset(&site, address).await.unwrap();
        }
        assert_eq!(reason(ask_reset(&site, address).await), "TOO_MANY_ATTEMPTS");
    }
    let token = link(&site, &ada.email, 4, "/reset").await;
    assert!(site.mail_to(NEW).is_empty());

    site.clock().advance(Duration::from_hours(1));
    assert_eq!(reason(reset(&site, &token, NEW_PASSWORD).await), "BAD_LINK");
}

#[tokio::test]
async fn an_addresss_owner_takes_over_from_whoever_registered_with_it() {
    let site = TestSite::start().await;
    let mallory = register(&site, "Mallory", NEW).await;
    site.nth_mail(NEW, 0).await;
    ask_reset(&site, NEW).await.unwrap();
    reset(&site, &link(&site, NEW, 1, "/reset").await, NEW_PASSWORD).await.unwrap();

    assert_eq!(reason(refresh(&site, &mallory).await), "BAD_TOKEN");
    let owner = site.log_in(NEW, NEW_PASSWORD).await.unwrap();
    assert_eq!(me(&site, &owner).await.unwrap().standing(), Standing::Member);
}

#[tokio::test]
async fn a_new_password_ends_other_sessions_links_and_a_change_of_address() {
    let site = TestSite::start().await;
    let laptop = site.member("Ada").await;
    let phone = site.log_in("Ada", PASSWORD).await.unwrap();
    change_email(&site, &phone, NEW).await.unwrap();
    let change = link(&site, NEW, 0, "/verify").await;
    ask_reset(&site, &laptop.email).await.unwrap();
    let reset_token = link(&site, &laptop.email, 0, "/reset").await;

    assert_eq!(reason(change_password(&site, &laptop, "wrong").await), "WRONG_PASSWORD");
    change_password(&site, &laptop, PASSWORD).await.unwrap();

    assert_eq!(me(&site, &laptop).await.unwrap().pending_email, "");
    assert_eq!(reason(me(&site, &phone).await), "BAD_TOKEN");
    assert_eq!(reason(verify(&site, &change).await), "BAD_LINK");
    assert_eq!(reason(reset(&site, &reset_token, PASSWORD).await), "BAD_LINK");
    assert_eq!(reason(change_password(&site, &site.guest("").await, "").await), "NOT_REGISTERED");
}

#[tokio::test]
async fn the_old_address_holds_until_the_new_one_is_verified_and_is_then_told() {
    let site = TestSite::start().await;
    let ada = site.member("Ada").await;
    let contact = async |person: &Person| {
        let mut contacts = ContactInternalServiceClient::new(site.internal(Service::Accounts));
        let found = contacts.get_contact(GetContactRequest { player_id: person.id.into() }).await;
        found.map(|found| (found.get_ref().email.clone(), found.into_inner().language))
    };
    let german = ada.asks(SetLanguageRequest { language: "de".into() });
    accounts(&site).set_language(german).await.unwrap();

    change_email(&site, &ada, "typo@example.org").await.unwrap();
    let typo = link(&site, "typo@example.org", 0, "/verify").await;
    change_email(&site, &ada, NEW).await.unwrap();
    ask_reset(&site, &ada.email).await.unwrap();
    let reset_token = link(&site, &ada.email, 0, "/reset").await;
    assert_eq!(reason(verify(&site, &typo).await), "BAD_LINK");
    assert_eq!(contact(&ada).await.unwrap(), (ada.email.clone(), "de".into()));

    verify(&site, &link(&site, NEW, 0, "/verify").await).await.unwrap();
    assert_eq!(contact(&ada).await.unwrap().0, NEW);
    assert_eq!(reason(reset(&site, &reset_token, NEW_PASSWORD).await), "BAD_LINK");
    assert_eq!(reason(site.log_in(&ada.email, PASSWORD).await), "WRONG_LOGIN");
    let notice = site.nth_mail(&ada.email, 1).await;
    assert_eq!(notice.subject, "Dein Parlour-Konto hat eine neue Adresse");

    let unverified = register(&site, "Bob", "bob@example.org").await;
    assert_eq!(reason(contact(&unverified).await), "PLAYER_NOT_FOUND");
}

#[tokio::test]
async fn changing_to_a_taken_address_only_tells_its_owner() {
    let site = TestSite::start().await;
    let (ada, mallory) = (site.member("Ada").await, site.member("Mallory").await);
    change_email(&site, &mallory, &ada.email).await.unwrap();

    assert_eq!(me(&site, &mallory).await.unwrap().pending_email, ada.email);
    assert_eq!(site.nth_mail(&ada.email, 0).await.token("/verify"), None);
    change_email(&site, &mallory, &mallory.email).await.unwrap();
    assert_eq!(me(&site, &mallory).await.unwrap().pending_email, "");
}
