//! Dependencies point one way. Tests and build scripts may depend on anything.

use cargo_metadata::DependencyKind;

use crate::workspace::crates;

/// Libraries that bring I/O, a clock or the system's randomness.
const IMPURE: &[&str] = &[
    "axum",
    "chrono",
    "getrandom",
    "hyper",
    "nix",
    "rand",
    "redis",
    "reqwest",
    "sqlx",
    "tokio",
    "tonic",
];

/// A crate may depend only on those of an earlier layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Layer {
    Engine,
    GamesAndBots,
    Catalog,
    JournalAndLab,
    TableAndReport,
    Api,
    Wire,
    RoomsCore,
    Platform,
    StudioClient,
    Services,
    Site,
    Programs,
}

fn layer(folder: &str) -> Option<Layer> {
    Some(match folder.split('/').collect::<Vec<_>>()[..] {
        ["crates", "engine" | "names" | "sheets"] => Layer::Engine,
        ["crates", "games", _] | ["crates", "bots" | "script" | "testgames"] => Layer::GamesAndBots,
        ["crates", "catalog" | "cpu"] => Layer::Catalog,
        ["crates", "journal" | "lab" | "models"] => Layer::JournalAndLab,
        ["crates", "table" | "report"] => Layer::TableAndReport,
        ["crates", "api"] => Layer::Api,
        ["crates", "wire"] => Layer::Wire,
        ["crates", "rooms-core"] => Layer::RoomsCore,
        ["crates", "platform"] => Layer::Platform,
        ["crates", "studio-client"] => Layer::StudioClient,
        ["services", _] => Layer::Services,
        ["crates", "site"] => Layer::Site,
        ["crates", "cli" | "demo" | "testsite"] => Layer::Programs,
        _ => return None,
    })
}

/// Whether the crate in one folder may depend on the crate in another. The helpers, `concurrency`,
/// `postgres` and `testkit`, stand outside the layers.
fn may_depend(from: &str, to: &str) -> bool {
    match (from, to) {
        ("crates/cli" | "crates/testkit", "crates/postgres")
        | ("crates/journal" | "crates/platform", "crates/concurrency")
        | ("crates/testsite", "crates/testkit") => true,
        _ if to.starts_with("crates/games/") => from == "crates/catalog",
        _ => layer(from).zip(layer(to)).is_some_and(|(from, to)| to < from),
    }
}

/// Whether the crate in a folder must also run in a browser.
fn is_pure(folder: &str) -> bool {
    match folder {
        "crates/cpu" | "crates/models" | "crates/script" => false,
        "crates/demo" => true,
        _ => layer(folder).is_some_and(|layer| layer <= Layer::RoomsCore),
    }
}

#[test]
fn every_dependency_points_to_an_earlier_layer() {
    let crates = crates();
    let mut edges = Vec::new();
    for (from, package) in &crates {
        for dependency in package.dependencies.iter().filter(|d| d.kind == DependencyKind::Normal) {
            let target = crates.iter().find(|(_, other)| other.name == dependency.name);
            edges.extend(target.map(|(to, _)| (from.as_str(), to.as_str())));
        }
    }
    assert!(edges.contains(&("crates/catalog", "crates/engine")));
    edges.retain(|&(from, to)| !may_depend(from, to));
    assert_eq!(edges, [], "these dependencies break the layering");
}

#[test]
fn pure_crates_need_no_io_clock_or_system_randomness() {
    for (folder, package) in crates().iter().filter(|(folder, _)| is_pure(folder)) {
        let always = package
            .dependencies
            .iter()
            .filter(|dependency| dependency.kind == DependencyKind::Normal && !dependency.optional);
        for dependency in always {
            let family = dependency.name.split('-').next().unwrap();
            // The messages, the journal and tables hold times, which their callers read from a clock.
            let holds_times = ["crates/journal", "crates/table"].contains(&folder.as_str());
            let is_a_clock = family == "time" && !holds_times && layer(folder) < Some(Layer::Api);
            let is_impure = is_a_clock
                || IMPURE.contains(&family)
                || matches!(
                    &*dependency.name,
                    "parlour-concurrency" | "parlour-cpu" | "parlour-models"
                );
            assert!(!is_impure, "{folder} depends on {}", dependency.name);
        }
    }
}

#[test]
fn the_rules_cover_crates_that_do_not_exist_yet() {
    assert!(may_depend("crates/games/chess", "crates/engine"));
    assert!(may_depend("services/shop", "crates/platform"));
    assert!(is_pure("crates/games/chess"));
    for (from, to) in [
        ("crates/games/chess", "crates/bots"),
        ("crates/games/chess", "crates/games/go"),
        ("crates/bots", "crates/games/chess"),
        ("services/shop", "crates/games/chess"),
        ("services/shop", "services/rooms"),
        ("services/shop", "crates/testkit"),
        ("crates/journal", "crates/table"),
        ("crates/postgres", "crates/engine"),
        ("crates/unplaced", "crates/engine"),
    ] {
        assert!(!may_depend(from, to), "{from} -> {to}");
    }
}
