use std::time::Duration;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use futures_util::FutureExt;
use futures_util::future::join_all;
use jsonwebtoken::{EncodingKey, Header};
use parlour_platform::auth::Bearer;
use parlour_platform::auth::Signer;
use parlour_platform::{Authenticator, Caller, Context, Service, grpc, secret};
use tonic::{Code, Request, Status};

use crate::key_server::KeyServer;
use crate::{assert_refused, eventually};

const HOUR: Duration = Duration::from_hours(1);

fn someone() -> Caller {
    Caller::guest(secret::random_id(), "Zoë 明".into())
}

fn authorized(header: &str) -> Request<()> {
    let mut request = Request::new(());
    request.metadata_mut().insert("authorization", header.as_bytes().try_into().unwrap());
    request
}

async fn check(auth: &Authenticator, token: &str) -> Result<Caller, Status> {
    auth.caller(&authorized(&format!("Bearer {token}"))).await
}

fn with_accounts() -> (Authenticator, KeyServer, Signer) {
    let (context, accounts, signer) =
        (Context::in_process(), KeyServer::default(), Signer::generate());
    accounts.list(&signer);
    context.peers.attach(Service::Accounts, grpc::stack(accounts.routes(), &context));
    (context.auth, accounts, signer)
}

#[tokio::test]
async fn a_token_names_its_caller_in_any_task() {
    let auth = Authenticator::trusting([Signer::from_seed(&[7; 32]).public_key()]);
    let caller = someone();
    let request =
        authorized(&format!("bearer {}", Signer::from_seed(&[7; 32]).sign(&caller, HOUR)));
    let checked = tokio::spawn(async move { auth.caller(&request).await });
    assert_eq!(checked.await.unwrap().unwrap(), caller);
}

#[tokio::test]
async fn no_token_is_nobody_but_a_bad_one_is_refused() {
    let auth = Authenticator::trusting([]);
    assert_eq!(auth.optional_caller(&Request::new(())).await.unwrap(), None);
    assert_refused(auth.caller(&Request::new(())).await, Code::Unauthenticated, "BAD_TOKEN");
    for header in ["", "Bearer", "Bearer ", "Basic YTpi", "Bearer a.b.c", "Bearer ..", "Bearer é"]
    {
        let checked = auth.optional_caller(&authorized(header)).await;
        assert_refused(checked, Code::Unauthenticated, "BAD_TOKEN");
    }
}

#[tokio::test]
async fn only_an_unaltered_token_of_a_trusted_signer_passes() {
    let signer = Signer::generate();
    let key = signer.public_key();
    let auth = Authenticator::trusting([key.clone()]);
    let (mine, theirs) = (signer.sign(&someone(), HOUR), signer.sign(&someone(), HOUR));
    check(&auth, &mine).await.unwrap();

    let (signed_part, _) = mine.rsplit_once('.').unwrap();
    let (_, claims) = signed_part.split_once('.').unwrap();
    let no_algorithm =
        BASE64_URL_SAFE_NO_PAD.encode(format!(r#"{{"alg":"none","kid":"{}"}}"#, key.id));
    let hmac = Header { kid: Some(key.id), ..Header::default() };
    let claims_as_data = std::collections::HashMap::from([("exp", u64::MAX)]);
    for token in [
        Signer::generate().sign(&someone(), HOUR),
        signer.sign(&someone(), Duration::ZERO),
        format!("{signed_part}."),
        format!("{signed_part}.{}", theirs.rsplit_once('.').unwrap().1),
        format!("{no_algorithm}.{claims}."),
        jsonwebtoken::encode(
            &hmac,
            &claims_as_data,
            &EncodingKey::from_secret(&key.bytes).unwrap(),
        )
        .unwrap(),
    ] {
        assert_refused(check(&auth, &token).await, Code::Unauthenticated, "BAD_TOKEN");
    }
}

#[tokio::test]
async fn a_cached_token_still_expires() {
    let signer = Signer::generate();
    let auth = Authenticator::trusting([signer.public_key()]);
    let token = signer.sign(&someone(), Duration::from_secs(1));
    let refusal = eventually(async {
        loop {
            match check(&auth, &token).await {
                Ok(_) => tokio::time::sleep(Duration::from_millis(50)).await,
                Err(refusal) => break refusal,
            }
        }
    });
    assert_eq!(refusal.await.message(), "the token has expired");
}

#[tokio::test]
async fn expiry_does_not_end_what_a_token_opened_but_a_later_revocation_does() {
    let (auth, accounts, signer) = with_accounts();
    let caller = someone();
    let expired = signer.sign(&caller, Duration::ZERO);
    assert_eq!(check(&auth, &expired).await.unwrap_err().message(), "the token has expired");
    let expired = Bearer::new(&expired).unwrap();
    let mut ended = Box::pin(auth.ended(&expired));
    assert!(ended.as_mut().now_or_never().is_none());

    accounts.revoke(&caller);
    assert_eq!(eventually(ended).await.code(), Code::Unauthenticated);
}

#[tokio::test]
async fn known_keys_outlast_accounts_and_an_unknown_one_must_try_again() {
    let (auth, accounts, signer) = with_accounts();
    check(&auth, &signer.sign(&someone(), HOUR)).await.unwrap();
    accounts.go_down();

    let next = Signer::generate();
    let token = next.sign(&someone(), HOUR);
    assert_refused(check(&auth, &token).await, Code::Unavailable, "SERVICE_UNAVAILABLE");
    check(&auth, &signer.sign(&someone(), HOUR)).await.unwrap();
    assert_eq!(accounts.calls(), 2);

    accounts.list(&next);
    check(&auth, &token).await.unwrap();
}

#[tokio::test]
async fn a_new_key_is_accepted_at_once_and_a_withdrawn_one_takes_its_tokens_along() {
    let (auth, accounts, old) = with_accounts();
    let cached = old.sign(&someone(), HOUR);
    check(&auth, &cached).await.unwrap();

    let new = Signer::generate();
    accounts.list(&new);
    check(&auth, &new.sign(&someone(), HOUR)).await.unwrap();
    assert_refused(check(&auth, &cached).await, Code::Unauthenticated, "BAD_TOKEN");
}

#[tokio::test]
async fn a_withdrawn_key_is_noticed_though_no_token_has_another() {
    let (auth, accounts, old) = with_accounts();
    let token = old.sign(&someone(), HOUR);
    check(&auth, &token).await.unwrap();

    accounts.list(&Signer::generate());
    eventually(async {
        while check(&auth, &token).await.is_ok() {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    })
    .await;
}

#[tokio::test]
async fn many_unknown_keys_share_a_fetch() {
    let (auth, accounts, signer) = with_accounts();
    check(&auth, &signer.sign(&someone(), HOUR)).await.unwrap();
    let tokens: Vec<_> = (0..30).map(|_| Signer::generate().sign(&someone(), HOUR)).collect();

    for checked in join_all(tokens.iter().map(|token| check(&auth, token))).await {
        assert_refused(checked, Code::Unauthenticated, "BAD_TOKEN");
    }
    assert!(accounts.calls() <= 3, "{} fetches", accounts.calls());
}
