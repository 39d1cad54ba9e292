//! The methods of Parlour's gRPC contracts.

use std::collections::HashMap;
use std::sync::LazyLock;

use prost::Message;
use prost_types::FileDescriptorSet;
use prost_types::method_options::IdempotencyLevel;

static METHODS: LazyLock<HashMap<String, IdempotencyLevel>> = LazyLock::new(|| {
    let contracts = FileDescriptorSet::decode(parlour_api::DESCRIPTORS);
    let mut methods = HashMap::new();
    for file in contracts.expect("the build wrote the descriptors").file {
        for service in &file.service {
            for method in &service.method {
                let name = format!("{}.{}/{}", file.package(), service.name(), method.name());
                let level = method.options.as_ref().map(|options| options.idempotency_level());
                methods.insert(name, level.unwrap_or_default());
            }
        }
    }
    methods
});

/// The full name of the method at `path`, if there is one.
pub(crate) fn method_name(path: &str) -> Option<&'static str> {
    find(path).map(|(name, _)| name.as_str())
}

/// Whether the contract gives the method at `path` an `idempotency_level`.
pub(crate) fn is_idempotent(path: &str) -> bool {
    find(path).is_some_and(|(_, &level)| level != IdempotencyLevel::IdempotencyUnknown)
}

fn find(path: &str) -> Option<(&'static String, &'static IdempotencyLevel)> {
    METHODS.get_key_value(path.strip_prefix('/')?)
}
