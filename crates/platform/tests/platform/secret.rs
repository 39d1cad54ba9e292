use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use parlour_platform::secret::{digest, random_id, random_token, random_u64};

#[test]
fn random_values_have_their_form_and_do_not_repeat() {
    assert_eq!(BASE64_URL_SAFE_NO_PAD.decode(random_token()).unwrap().len(), 32);
    assert_eq!(random_id().get_version(), Some(uuid::Version::Random));
    assert_ne!(random_token(), random_token());
    assert_ne!(random_id(), random_id());
    assert_ne!(random_u64(), random_u64());
}

/// Digests are stored, so the function can never change.
#[test]
fn a_digest_is_sha_256() {
    assert_eq!(digest("abc")[..8], 0xba78_16bf_8f01_cfea_u64.to_be_bytes());
}
