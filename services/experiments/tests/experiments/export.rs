use parlour_api::experiments::{ExportExperimentRequest, Spec};
use parlour_platform::secret;

use crate::fixture::{end, lab, order, quick, reason, site_with};

#[tokio::test]
async fn whoever_has_the_link_gets_the_tables_as_csv() {
    let site = site_with(&["--lab-threads=1"]).await;
    let asked = Spec { people: true, ..quick(20) };
    let id = order(&site, &site.guest("Ann").await, asked).await.unwrap();
    end(&site, &id).await;
    let export = async |table: &str, people| {
        let request = ExportExperimentRequest { id: id.clone(), table: table.into(), people };
        lab(&site).export_experiment(request).await.map(tonic::Response::into_inner)
    };

    let (all, seats) = (export("", false).await.unwrap(), export("seats", false).await.unwrap());
    assert!(all.csv.starts_with("\u{feff}table,") && all.tables.contains(&"seats".to_owned()));
    assert_eq!(all.csv.lines().filter(|line| line.starts_with("seats,")).count(), 2);
    assert!(seats.csv.lines().count() == 3 && seats.csv.contains("wins"), "{}", seats.csv);
    assert!(export("report", true).await.unwrap().csv.contains("enough"));

    let refusal = export("seets", false).await.unwrap_err();
    assert!(refusal.message().contains("did you mean seats"), "{refusal}");
    assert_eq!(reason(Err::<(), _>(refusal)), "NO_SUCH_TABLE");
}

#[tokio::test]
async fn an_unfinished_or_unknown_experiment_has_no_tables() {
    let site = site_with(&["--lab-threads=0"]).await;
    let queued = order(&site, &site.guest("Ann").await, quick(2)).await.unwrap();
    let unknown = secret::random_id().to_string();
    for (id, expected) in [(queued, "NO_SUCH_TABLE"), (unknown, "EXPERIMENT_NOT_FOUND")] {
        let request = ExportExperimentRequest { id, ..Default::default() };
        assert_eq!(reason(lab(&site).export_experiment(request).await), expected);
    }
}
