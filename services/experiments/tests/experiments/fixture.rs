use parlour_api::experiments::experiment_service_client::ExperimentServiceClient;
use parlour_api::experiments::*;
use parlour_catalog::Catalog;
use parlour_platform::{Channel, Service, status};
use parlour_testsite::{Person, TestSite};
use tonic::Status;

pub fn lab(site: &TestSite) -> ExperimentServiceClient<Channel> {
    ExperimentServiceClient::new(site.channel(Service::Experiments))
}

pub async fn site_with(flags: &[&str]) -> TestSite {
    TestSite::start_with(parlour_catalog::standard(), flags).await
}

pub fn spec(game: &str, kind: &str, bots: &str, games: u64) -> Spec {
    let bots = bots.split(' ').map(str::to_owned).collect();
    Spec { game: game.into(), kind: kind.into(), bots, games, ..Default::default() }
}

pub fn quick(games: u64) -> Spec {
    spec("connectfour", "tournament", "random random", games)
}

/// The report of one run in one thread, and the units of its progress.
pub fn unbroken(catalog: &Catalog, spec: parlour_lab::Spec) -> (String, u64) {
    let experiment = parlour_lab::Experiment::new(catalog, spec).unwrap();
    (experiment.run().unwrap().to_json(), experiment.total())
}

pub async fn order(site: &TestSite, person: &Person, spec: Spec) -> Result<String, Status> {
    let request = CreateExperimentRequest { spec: Some(spec), ..Default::default() };
    Ok(lab(site).create_experiment(person.asks(request)).await?.into_inner().experiment.unwrap().id)
}

pub async fn read(site: &TestSite, id: &str) -> Experiment {
    let answer = lab(site).get_experiment(GetExperimentRequest { id: id.into() }).await;
    answer.unwrap().into_inner().experiment.unwrap()
}

/// Watches an experiment to its end.
pub async fn end(site: &TestSite, id: &str) -> Experiment {
    let updates = lab(site).watch_experiment(WatchExperimentRequest { id: id.into() }).await;
    let (mut updates, mut last) = (updates.unwrap().into_inner(), Experiment::default());
    while let Some(update) = updates.message().await.unwrap() {
        let next = update.experiment.unwrap();
        assert!(last.done <= next.done && next.done <= next.total);
        last = next;
    }
    last
}

#[track_caller]
pub fn reason<T: std::fmt::Debug>(result: Result<T, Status>) -> String {
    status::reason(&result.unwrap_err()).unwrap()
}

pub async fn update(
    site: &TestSite,
    person: &Person,
    id: &str,
    name: Option<&str>,
    private: Option<bool>,
) -> Result<(), Status> {
    let request = UpdateExperimentRequest { id: id.into(), name: name.map(Into::into), private };
    lab(site).update_experiment(person.asks(request)).await.map(drop)
}

/// The ids of a person's experiments, the newest first.
pub async fn listed(site: &TestSite, person: &Person, game: &str, version: u32) -> Vec<String> {
    let request = ListMyExperimentsRequest { game: game.into(), version, ..Default::default() };
    let page = lab(site).list_my_experiments(person.asks(request)).await.unwrap().into_inner();
    page.experiments.into_iter().map(|experiment| experiment.id).collect()
}
