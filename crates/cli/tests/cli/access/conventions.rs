//! What `docs/reference/api-conventions.md` promises of every public RPC, checked on the contracts.

use prost_reflect::{MessageDescriptor, MethodDescriptor};

use super::caller::public_methods;

/// Their answers hold a list that the request, the catalog or a limit bounds.
const UNPAGED: &str = "CheckGame CreateGame Diagnose ExportExperiment GetContests GetFrame \
    GetMatchNotes GetPlayFigures GetPlayers GetRules GetSheet GetStatistics \
    GetStudio GetVersion Rehearse SaveArchive TryGame";

/// A repeat is refused or acts again, so a client looks before it repeats one.
const NOT_REPEATABLE: &str = "AnswerTakeback ChangeEmail ChangePassword ChooseStarter ClearSeat \
    CloseRoom CreateDeviceLink CreateFirstAdmin DeclareBot DeleteAccount LeaveRoom Login Logout \
    Rename RequestPasswordReset RequestRematch RequestTakeback ResendVerification ResetPassword \
    Resign RetryMail SendTestMail StartGuest UseDeviceLink VerifyEmail VerifyPlayer";

/// Each of these begins with all that there is to know, so opening it again resumes it.
const BEGIN_AFRESH: &str = "ExportData StayOnline WatchChat WatchExperiment WatchFriends \
    WatchLobby WatchMyRooms WatchOffers WatchOpenRooms WatchReview";

/// Checks that the methods which `is_exception` picks are exactly the `listed` ones.
#[track_caller]
fn assert_exceptions(listed: &str, is_exception: impl Fn(&MethodDescriptor) -> bool) {
    let mut found: Vec<_> =
        public_methods().filter(is_exception).map(|method| method.name().to_owned()).collect();
    let mut listed: Vec<_> = listed.split_whitespace().collect();
    found.sort();
    listed.sort_unstable();
    assert_eq!(found, listed);
}

fn has(message: &MessageDescriptor, field: &str) -> bool {
    message.get_field_by_name(field).is_some()
}

fn idempotency(method: &MethodDescriptor) -> &'static str {
    let level = method.method_descriptor_proto().options.clone().unwrap_or_default();
    level.idempotency_level().as_str_name()
}

#[test]
fn every_list_comes_in_pages() {
    assert_exceptions(UNPAGED, |method| {
        let (request, answer) = (method.input(), method.output());
        let is_list = !method.is_server_streaming() && answer.fields().any(|field| field.is_list());
        let is_paged = has(&request, "page_size") && has(&request, "page_token");
        is_list && !(is_paged && has(&answer, "next_page_token"))
    });
}

#[test]
fn every_call_is_safe_to_repeat_or_takes_a_request_id() {
    assert_exceptions(NOT_REPEATABLE, |method| {
        idempotency(method) == "IDEMPOTENCY_UNKNOWN" && !has(&method.input(), "request_id")
    });
}

#[test]
fn a_call_whose_request_id_may_be_left_out_is_not_marked_safe_to_repeat() {
    assert_exceptions("", |method| {
        idempotency(method) != "IDEMPOTENCY_UNKNOWN" && has(&method.input(), "request_id")
    });
}

#[test]
fn every_stream_can_be_resumed() {
    assert_exceptions(BEGIN_AFRESH, |method| {
        method.is_server_streaming() && !has(&method.input(), "after_position")
    });
}

#[test]
fn the_scope_that_every_api_token_has_changes_nothing() {
    assert_exceptions("", |method| {
        let scope = parlour_api::scope_of(&super::path(method));
        scope == Some(super::Scope::Read) && idempotency(method) != "NO_SIDE_EFFECTS"
    });
}
