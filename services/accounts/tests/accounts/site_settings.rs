use std::time::Duration;

use parlour_api::accounts::*;
use parlour_testsite::{PASSWORD, Person, TestSite};
use tonic::Status;

use crate::calls::*;

fn settings(registration: Registration, guests_allowed: bool) -> Site {
    Site { registration: registration.into(), guests_allowed, ..Site::default() }
}

async fn update(site: &TestSite, admin: &Person, settings: Site) -> Result<(), Status> {
    admins(site).update_site(admin.asks(UpdateSiteRequest { site: Some(settings) })).await.map(drop)
}

#[tokio::test]
async fn anyone_reads_the_settings_whose_links_are_web_pages_only() {
    let site = TestSite::start().await;
    let admin = site.admin("Root").await;
    let read =
        async || accounts(&site).get_site(GetSiteRequest {}).await.unwrap().into_inner().site;
    assert_eq!(read().await, Some(settings(Registration::Open, true)));

    let with_imprint =
        |url: &str| Site { imprint_url: url.into(), ..settings(Registration::Closed, true) };
    update(&site, &admin, with_imprint(" https://example.org/imprint ")).await.unwrap();
    for bad in ["javascript:alert(1)", "data:text/html,x", "example.org"].map(with_imprint) {
        assert_eq!(reason(update(&site, &admin, bad).await), "BAD_SETTING");
    }
    assert_eq!(reason(update(&site, &admin, Site::default()).await), "BAD_SETTING");
    assert_eq!(read().await, Some(with_imprint("https://example.org/imprint")));

    let refused = accounts(&site).register(form("Ada", "ada@example.org")).await;
    assert_eq!(reason(refused), "REGISTRATION_CLOSED");
}

#[tokio::test]
async fn an_invitation_code_works_until_it_is_used_up_withdrawn_or_expired() {
    let site = TestSite::start().await;
    let admin = site.admin("Root").await;
    update(&site, &admin, settings(Registration::ByInvitation, true)).await.unwrap();
    let invite = async |uses, days| {
        let request = admin.asks(CreateInvitationCodeRequest {
            note: String::new(),
            uses,
            days,
            ..Default::default()
        });
        let made = admins(&site).create_invitation_code(request).await?;
        Ok(made.into_inner().invitation.unwrap().code)
    };
    let register = async |name: &str, code: &str| {
        let form = RegisterRequest { invitation_code: code.into(), ..form(name, "a@example.org") };
        accounts(&site).register(form).await
    };
    let (pair, brief) = (invite(2, 0).await.unwrap(), invite(0, 1).await.unwrap());
    let (withdrawn, kept) = (invite(0, 0).await.unwrap(), invite(0, 0).await.unwrap());
    assert_eq!(reason(invite(1001, 0).await), "BAD_SETTING");

    assert_eq!(reason(register("Root", &pair).await), "USERNAME_TAKEN");
    register("Ada", &format!(" {} ", pair.to_lowercase())).await.unwrap();
    register("Bob", &pair).await.unwrap();
    let withdraw = admin.asks(DeleteInvitationCodeRequest { code: withdrawn.clone() });
    admins(&site).delete_invitation_code(withdraw).await.unwrap();
    site.clock().advance(Duration::from_hours(24));

    for code in ["", "\0", &pair, &brief, &withdrawn] {
        assert_eq!(reason(register("Eve", code).await), "BAD_INVITATION");
    }
    let listed = admins(&site).list_invitation_codes(admin.asks(Default::default())).await;
    let listed = listed.unwrap().into_inner().invitations;
    assert_eq!(listed.into_iter().map(|it| it.code).collect::<Vec<_>>(), [kept]);
}

#[tokio::test]
async fn with_guests_off_only_verified_accounts_get_in() {
    let site = TestSite::start().await;
    let (admin, guest) = (site.admin("Root").await, site.guest("").await);
    let unverified = register(&site, "Ada", "ada@example.org").await;
    update(&site, &admin, settings(Registration::Open, false)).await.unwrap();

    assert_eq!(
        reason(accounts(&site).start_guest(StartGuestRequest::default()).await),
        "GUESTS_OFF"
    );
    for (person, expected) in [(&guest, "GUESTS_OFF"), (&unverified, "NOT_VERIFIED")] {
        assert_eq!(reason(me(&site, person).await), "BAD_TOKEN");
        assert_eq!(reason(refresh(&site, person).await), expected);
    }
    assert_eq!(reason(site.log_in("Ada", PASSWORD).await), "NOT_VERIFIED");

    verify(&site, &link(&site, "ada@example.org", 0, "/verify").await).await.unwrap();
    me(&site, &refresh(&site, &unverified).await.unwrap()).await.unwrap();
}

#[tokio::test]
async fn a_mistyped_address_is_corrected_without_a_log_in_or_another_invitation() {
    let site = TestSite::start().await;
    let admin = site.admin("Root").await;
    update(&site, &admin, settings(Registration::ByInvitation, false)).await.unwrap();
    let made = admins(&site).create_invitation_code(admin.asks(Default::default())).await;
    let invitation_code = made.unwrap().into_inner().invitation.unwrap().code;
    let mistyped = RegisterRequest { invitation_code, ..form("Ada", "ada@exmaple.org") };
    accounts(&site).register(mistyped).await.unwrap();
    let stray_link = link(&site, "ada@exmaple.org", 0, "/verify").await;

    let thief = RegisterRequest { password: NEW_PASSWORD.into(), ..form("Ada", "eve@example.org") };
    assert_eq!(reason(accounts(&site).register(thief).await), "BAD_INVITATION");
    accounts(&site).register(form("Ada", "ada@example.org")).await.unwrap();
    assert_eq!(reason(verify(&site, &stray_link).await), "BAD_LINK");
    verify(&site, &link(&site, "ada@example.org", 0, "/verify").await).await.unwrap();
    site.log_in("ada@example.org", PASSWORD).await.unwrap();

    let too_late = accounts(&site).register(form("Ada", "other@example.org")).await;
    assert_eq!(reason(too_late), "BAD_INVITATION");
}

#[tokio::test]
async fn a_repeated_request_gives_the_same_invitation_code() {
    let site = TestSite::start().await;
    let admin = site.admin("Root").await;
    let request_id = parlour_platform::secret::random_id().to_string();
    let request = CreateInvitationCodeRequest { request_id, ..Default::default() };
    let create = async || admins(&site).create_invitation_code(admin.asks(request.clone())).await;
    assert_eq!(create().await.unwrap().into_inner(), create().await.unwrap().into_inner());
    assert_eq!(count(&site, "SELECT FROM accounts.invitation_codes").await, 1);
}

#[tokio::test]
async fn five_hundred_invitation_codes_may_be_usable() {
    let site = TestSite::start().await;
    let admin = site.admin("Root").await;
    let create =
        async || admins(&site).create_invitation_code(admin.asks(Default::default())).await;
    for _ in 0..500 {
        create().await.unwrap();
    }
    assert_eq!(reason(create().await), "BAD_SETTING");
}
