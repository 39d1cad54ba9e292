//! Every RPC, called through the gateway as nobody, a guest, the wrong player, an admin and a
//! program with an API token.

mod caller;
mod conventions;
mod fuzz;
mod refusals;
mod world;

use std::collections::BTreeSet;

use parlour_api::common::Scope;
use parlour_platform::grpc::is_internal;
use parlour_platform::{Service, status};
use parlour_testsite::Person;
use tonic::{Code, Status};

pub use self::caller::call;
use self::caller::{methods, name, path, public_methods};
pub use self::world::World;

struct Row {
    method: &'static str,
    expected: Vec<&'static str>,
    /// None if it is closed to API tokens.
    scope: Option<Scope>,
    request: &'static str,
}

fn table() -> Vec<Row> {
    let lines = include_str!("table.txt").lines().filter(|line| line.contains('{'));
    let row = |line: &'static str| {
        let (words, request) = line.split_at(line.find('{').unwrap());
        let mut words = words.split_whitespace();
        let (method, scope) = (words.next().unwrap(), words.next_back().unwrap());
        let scope = Scope::from_str_name(&format!("SCOPE_{}", scope.to_uppercase()));
        Row { method, expected: words.collect(), scope, request }
    };
    lines.map(row).collect()
}

fn word(code: Code) -> String {
    match code {
        Code::Ok => "ok".to_owned(),
        Code::Unauthenticated => "who".to_owned(),
        Code::PermissionDenied => "denied".to_owned(),
        Code::NotFound => "missing".to_owned(),
        Code::FailedPrecondition => "state".to_owned(),
        Code::InvalidArgument => "bad".to_owned(),
        other => format!("{other:?}"),
    }
}

fn with_nobody(people: &[Person; 3]) -> impl Iterator<Item = Option<&Person>> {
    [None].into_iter().chain(people.iter().map(Some))
}

#[test]
fn the_table_has_every_public_rpc() {
    let public: BTreeSet<String> = public_methods().map(|method| name(&method)).collect();
    let listed: BTreeSet<String> = table().iter().map(|row| row.method.to_owned()).collect();
    assert_eq!(public.symmetric_difference(&listed).collect::<Vec<_>>(), [""; 0]);
}

#[tokio::test(flavor = "multi_thread")]
async fn every_public_rpc_answers_each_caller_as_the_table_says() {
    let world = World::start().await;
    let mut differences = Vec::new();
    let (mut people, mut other) = (world.strangers().await, world.member().await);
    for row in table() {
        if row.request.contains("$other") {
            other = world.member().await;
        }
        let mut answers = Vec::new();
        for person in with_nobody(&people) {
            let request = world.fill_in(row.request, &other);
            answers.push(call(&world.gateway, row.method, person, &request).await);
        }
        // These calls may have renamed the callers, logged them out or deleted them.
        if row.method.starts_with("AccountService/") {
            people = world.strangers().await;
        }
        let words = answers
            .iter()
            .map(|answer| word(answer.as_ref().map_or_else(|e| e.code(), |_| Code::Ok)));
        let words: Vec<String> = words.collect();
        if words != row.expected {
            let last_refusal = answers.into_iter().filter_map(Result::err).next_back();
            let cause = last_refusal.map(|status| status.message().to_owned());
            differences.push(format!("{} {words:?} {cause:?}", row.method));
        }
    }
    assert!(differences.is_empty(), "these differ from the table:\n{}", differences.join("\n"));
}

#[tokio::test(flavor = "multi_thread")]
async fn an_api_token_needs_the_scope_in_the_table_and_is_never_an_admin() {
    const SCOPES: [Scope; 5] = [Scope::Read, Scope::Play, Scope::Social, Scope::Lab, Scope::Studio];
    let world = World::start().await;
    let (admin, other) = (world.site.admin("Root").await, world.member().await);
    let almighty = world.site.program(&admin, &SCOPES).await;
    let mut programs = Vec::new();
    for scope in SCOPES {
        programs.push((scope, world.site.program(&admin, &[scope]).await));
    }
    for row in table() {
        let request = world.fill_in(row.request, &other);
        let ask = async |program| call(&world.gateway, row.method, Some(program), &request).await;
        for (held, program) in &programs {
            let refusal = ask(program).await.err();
            let is_open = row.scope.is_some_and(|needed| needed == *held || needed == Scope::Read);
            assert_eq!(
                refusal.as_ref().is_some_and(is_for_want_of_a_scope),
                !is_open,
                "{}",
                row.method
            );
            if is_open {
                let answer = word(refusal.as_ref().map_or(Code::Ok, Status::code));
                let expected = row.expected[if row.scope == Some(Scope::Studio) { 3 } else { 2 }];
                assert_eq!(answer, expected, "{} with {held:?}: {refusal:?}", row.method);
            }
        }
        if row.scope.is_none() {
            assert!(is_for_want_of_a_scope(&ask(&almighty).await.unwrap_err()), "{}", row.method);
        }
    }
}

fn is_for_want_of_a_scope(refusal: &Status) -> bool {
    refusal.code() == Code::PermissionDenied && status::reason(refusal).unwrap() == "SCOPE_NEEDED"
}

#[tokio::test]
async fn no_internal_rpc_answers_any_caller_at_the_gateway_or_behind_it() {
    let world = World::start().await;
    let people = world.strangers().await;
    let internal: Vec<_> =
        methods().into_iter().filter(|method| is_internal(&path(method))).collect();
    assert!(internal.len() >= 10);
    for method in internal.iter().map(name) {
        for person in with_nobody(&people) {
            let outside = call(&world.gateway, &method, person, "{}").await;
            assert_eq!(outside.unwrap_err().code(), Code::Unimplemented, "{method}");
            let mut codes = Vec::new();
            for service in Service::behind_gateway() {
                let inside = call(&world.site.channel(service), &method, person, "{}").await;
                codes.push(inside.unwrap_err().code());
            }
            // A service that has the method denies it, and the others don't know it.
            codes.retain(|&code| code != Code::Unimplemented);
            codes.dedup();
            assert_eq!(codes, [Code::PermissionDenied], "{method}");
        }
    }
}
