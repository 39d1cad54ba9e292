use parlour_api::accounts::*;
use parlour_testsite::{Person, TestSite};
use tonic::Status;

use crate::calls::*;

/// Asks as the studio does, and holds `GetMe` to the same answer.
async fn designs(site: &TestSite, person: &Person) -> bool {
    let told = accounts(site).get_me(person.asks(GetMeRequest {})).await.unwrap().into_inner();
    let checked = site.context().auth.designer(&person.asks(())).await;
    assert_eq!(told.may_design, checked.is_ok());
    if !told.may_design {
        assert_eq!(reason(checked), "NOT_DESIGNER");
    }
    told.may_design
}

async fn set(site: &TestSite, by: &Person, whom: &Person, designer: bool) -> Result<bool, Status> {
    let request = by.asks(SetDesignerRequest { player_id: whom.id.into(), designer });
    let record = admins(site).set_designer(request).await?.into_inner().player.unwrap();
    Ok(record.account.unwrap().designer)
}

#[tokio::test]
async fn an_admin_gives_the_role_and_taking_it_ends_the_tokens_that_carry_it() {
    let site = TestSite::start().await;
    let (admin, ada) = (site.admin("Root").await, site.member("Ada").await);
    assert!(designs(&site, &admin).await);
    assert!(!designs(&site, &ada).await);

    assert!(set(&site, &admin, &ada, true).await.unwrap());
    let ada = refresh(&site, &ada).await.unwrap();
    assert!(designs(&site, &ada).await);
    assert_eq!(reason(set(&site, &ada, &ada, false).await), "NOT_ADMIN");

    assert!(!set(&site, &admin, &ada, false).await.unwrap());
    assert_eq!(reason(site.context().auth.designer(&ada.asks(())).await), "BAD_TOKEN");
    assert!(!designs(&site, &refresh(&site, &ada).await.unwrap()).await);

    let unverified = register(&site, "Bob", "bob@example.org").await;
    assert_eq!(reason(set(&site, &admin, &unverified, true).await), "NOT_VERIFIED");
}

#[tokio::test]
async fn the_setting_lets_members_design_with_the_tokens_that_they_have() {
    let site = TestSite::start().await;
    let (admin, designer) = (site.admin("Root").await, site.designer("Grace").await);
    let (member, guest) = (site.member("Ada").await, site.guest("").await);
    for studio_open in [true, false] {
        let registration = Registration::Open.into();
        let settings = Site { registration, guests_allowed: true, studio_open, ..Site::default() };
        let request = admin.asks(UpdateSiteRequest { site: Some(settings) });
        admins(&site).update_site(request).await.unwrap();
        assert_eq!(designs(&site, &member).await, studio_open);
        assert!(designs(&site, &designer).await);
        assert!(!designs(&site, &guest).await);
    }
}
