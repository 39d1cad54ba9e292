//! Every request of the table, with nonsense in one field after another.

use parlour_platform::status::{Details, reason};
use prost_reflect::{FieldDescriptor, Kind, MessageDescriptor};
use serde_json::{Value, json};
use tonic::{Code, Status};

use super::caller::{CONTRACTS, call, find};
use super::table;
use super::world::World;

/// Each field's path, and the request with nonsense in that field.
fn spoilt(message: &MessageDescriptor, request: &Value) -> Vec<(String, Value)> {
    let mut all = Vec::new();
    for field in message.fields() {
        let name = field.name();
        let values = match field.kind() {
            Kind::Message(inner) if inner.package_name().starts_with("parlour") => {
                let inner = spoilt(&inner, &request[name]).into_iter();
                inner.map(|(path, value)| (format!("{name}.{path}"), value)).collect()
            }
            _ => Vec::from_iter(nonsense(&field).map(|value| (name.to_owned(), value))),
        };
        for (path, value) in values {
            let mut request = request.clone();
            request[name] = if field.is_list() { json!([value]) } else { value };
            all.push((path, request));
        }
    }
    all
}

fn nonsense(field: &FieldDescriptor) -> Option<Value> {
    Some(match field.kind() {
        Kind::String => json!("\0?"),
        Kind::Uint32 | Kind::Uint64 => json!(4_000_000_001_u32),
        Kind::Enum(_) => json!(99),
        _ => return None,
    })
}

/// What is wrong with the form of a refusal, if anything.
fn fault(refusal: &Status, spoilt_field: &str) -> Option<&'static str> {
    let name = format!("REFUSAL_{}", reason(refusal).unwrap_or_default());
    let blamed: Vec<_> = refusal.violations().into_iter().map(|it| it.field).collect();
    if !CONTRACTS.all_enums().any(|reasons| reasons.get_value_by_name(&name).is_some()) {
        return Some("no contract has its reason");
    }
    match refusal.code() {
        Code::Internal | Code::Unknown | Code::Unavailable => Some("the server failed"),
        Code::InvalidArgument if blamed != [spoilt_field] => Some("it does not name the field"),
        Code::ResourceExhausted if refusal.retry_delay().is_none() => Some("it has no delay"),
        _ => None,
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn every_refusal_has_a_listed_reason_and_names_the_bad_field() {
    let world = World::start().await;
    let (admin, other) = (world.site.admin("Root").await, world.member().await);
    let (mut faults, mut named) = (Vec::new(), 0);
    // These are refused for a field even as they stand.
    for row in table().into_iter().filter(|row| row.expected[3] != "bad") {
        let person = if row.method.contains("Admin") { &admin } else { &world.owner };
        let request = serde_json::from_str(&world.fill_in(row.request, &other)).unwrap();
        for (field, request) in spoilt(&find(row.method).input(), &request) {
            let answer = call(&world.gateway, row.method, Some(person), &request.to_string()).await;
            let fault = match &answer {
                Err(refusal) => fault(refusal, &field),
                Ok(_) => ["page_token", "request_id"].contains(&&*field).then_some("it was taken"),
            };
            let blamed = answer.as_ref().err().map(Details::violations).unwrap_or_default();
            named += blamed.len();
            faults
                .extend(fault.map(|fault| format!("{} {field}: {fault}: {blamed:?}", row.method)));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(named > 100, "only {named} refusals named a field");
}
