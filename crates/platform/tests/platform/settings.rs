use clap::{CommandFactory, FromArgMatches, Parser, ValueEnum};
use parlour_platform::{DatabaseSettings, Faults, PeerSettings, Service};

#[derive(Debug, Parser)]
struct Settings {
    #[command(flatten)]
    peers: PeerSettings,
    #[command(flatten)]
    database: DatabaseSettings,
}

const SECRET: &str = "--service-secret=hunter2-hunter2-hunter2-hunter2-";

/// Reads these flags and not the environment.
fn parse(flags: &[&str]) -> Settings {
    let command = Settings::command().no_binary_name(true).mut_args(|arg| arg.env(None));
    Settings::from_arg_matches(&command.try_get_matches_from(flags).unwrap()).unwrap()
}

#[test]
fn one_run_reports_every_fault() {
    let settings = parse(&["--rooms-url=rooms:8080", "--service-secret=hunter2"]);
    let mut faults = Faults::default();
    faults.check(settings.peers.peers(Service::Friends));
    faults.check(settings.database.url());
    assert_eq!(
        faults.to_string().lines().collect::<Vec<_>>(),
        [
            "PARLOUR_ACCOUNTS_URL is not set",
            "PARLOUR_ROOMS_URL must have the form http://HOST:PORT",
            "PARLOUR_SERVICE_SECRET must have at least 32 characters",
            "PARLOUR_DATABASE_URL is not set",
        ]
    );
}

#[tokio::test]
async fn a_service_needs_a_plain_address_for_each_that_it_calls() {
    let accepts =
        |url| parse(&[SECRET, "--accounts-url", url]).peers.peers(Service::Verification).is_ok();
    for url in ["http://localhost", "http://127.0.0.1:8080/", "http://[::1]:8080"] {
        assert!(accepts(url), "{url}");
    }
    assert!(accepts("http://127.0.0.1:1, http://127.0.0.1:2") && !accepts("http://127.0.0.1:1,"));
    for url in ["", "http://", "https://a", "http://a/b", "http://a:99999", "http://u:p@a", "a b"] {
        assert!(!accepts(url), "{url}");
    }
}

#[tokio::test]
async fn a_site_has_a_studio_only_if_it_has_an_address() {
    let has_studio = |flags: &[&str]| {
        let needed =
            [SECRET, "--accounts-url=http://127.0.0.1:1", "--rooms-url=http://127.0.0.1:1"];
        let peers = parse(&[&needed, flags].concat()).peers.peers(Service::Experiments);
        peers.map(|peers| peers.has(Service::Studio)).ok()
    };
    assert_eq!(has_studio(&[]), Some(false));
    assert_eq!(has_studio(&["--studio-url="]), Some(false));
    assert_eq!(has_studio(&["--studio-url=http://127.0.0.1:1"]), Some(true));
    assert_eq!(has_studio(&["--studio-url=studio"]), None);
}

#[tokio::test]
async fn secrets_show_in_neither_help_nor_debug() {
    let database = "--database-url=postgres://ada:hunter2@localhost/parlour";
    let settings = parse(&[SECRET, database, "--accounts-url=http://localhost"]);
    let peers = settings.peers.peers(Service::Verification).unwrap();
    assert!(settings.database.url().unwrap().contains("hunter2"));
    assert!(!format!("{settings:?}").contains("hunter2"));
    assert!(format!("{peers:?}").contains("Credential(Sensitive)"));

    let command = Settings::command();
    let shown = command.get_arguments().filter(|arg| !arg.is_hide_env_values_set());
    assert_eq!(
        shown.map(|arg| arg.get_id().as_str()).collect::<Vec<_>>(),
        ["database_pool_size", "test_database"]
    );
}

#[test]
fn services_are_listed_under_their_names() {
    assert_eq!(Service::ALL, Service::value_variants());
    for service in Service::ALL {
        assert_eq!(Service::from_str(service.name(), false), Ok(service));
    }
}
