//! The demo's lab gives what the command line gives.

use parlour_api::experiments::*;
use parlour_lab::Kind;
use serde_json::json;

use crate::{NOW, call, start};

#[test]
fn an_experiment_in_stages_gives_the_report_of_an_unbroken_run_and_its_tables() {
    let server = &mut start("lab", &json!({}));
    let showcase: ListMyExperimentsResponse =
        call(server, "ExperimentService/ListMyExperiments", ());
    for Experiment { id, .. } in showcase.experiments {
        let () = call(server, "ExperimentService/CancelExperiment", CancelExperimentRequest { id });
    }
    let whole = parlour_lab::Spec::new("klejnoty", Kind::Tournament, ["greedy"; 2], 200);
    let spec = Some(parlour_wire::lab::spec(whole.clone(), false));
    let request = CreateExperimentRequest { spec, ..Default::default() };
    let created: CreateExperimentResponse =
        call(server, "ExperimentService/CreateExperiment", request);
    let id = created.experiment.unwrap().id;
    while server.advance(NOW).is_some() {}

    let read: WatchExperimentResponse = call(
        server,
        "ExperimentService/WatchExperiment",
        WatchExperimentRequest { id: id.clone() },
    );
    let whole = parlour_lab::Experiment::new(&parlour_catalog::standard(), whole).unwrap();
    assert_eq!(read.experiment.unwrap().result_json, whole.run().unwrap().to_json());
    let request = ExportExperimentRequest { id, table: "seats".into(), people: false };
    let seats: ExportExperimentResponse =
        call(server, "ExperimentService/ExportExperiment", request);
    assert_eq!(seats.csv.lines().count(), 3);
}
