use parlour_api::experiments::*;
use parlour_platform::secret;

use crate::fixture::{end, lab, order, quick, read, reason, site_with, spec};

fn search(range: &str, games: u64) -> Spec {
    let (ranges, aim) = (vec![range.into()], "seats".into());
    Spec { ranges, aim, ..spec("klejnoty", "tune", "greedy greedy", games) }
}

fn audit(effort: &str) -> Spec {
    let (game, kind) = ("klejnoty".into(), "audit".into());
    Spec { game, kind, effort: effort.into(), ..Default::default() }
}

#[tokio::test]
async fn a_bad_spec_is_refused_with_its_cause() {
    let site = site_with(&["--lab-threads=0"]).await;
    let ann = site.guest("Ann").await;
    for (bad, words) in [
        (spec("connectfour", "legue", "random greedy", 10), "did you mean league"),
        (spec("connectfour", "tournament", "random wizard", 10), "wizard"),
        (spec("connectfour", "tournament", "random mcts:5ms", 10), "time"),
        (quick(11), "12"),
        (Spec { variant: "size=6\0".into(), ..quick(10) }, "size"),
        (Spec { people: true, ..spec("lawine", "league", "random greedy", 10) }, "tournament only"),
        (Spec { until_sure: true, ..search("win=12..14", 10) }, "until_sure"),
        (Spec { margin: Some(f64::NAN), ..search("win=12..14", 10) }, "margin"),
        (search("win\0=12..14", 10), "win"),
        (search("win=12|13\0", 10), "win"),
        (Spec { games: 10, ..audit("quick") }, "games"),
        (audit("quik"), "did you mean quick"),
        (Spec { version: 1, ..quick(10) }, "from the studio"),
    ] {
        let refusal = order(&site, &ann, bad).await.unwrap_err();
        assert!(refusal.message().contains(words), "{refusal}");
        assert_eq!(reason(Err::<(), _>(refusal)), "BAD_EXPERIMENT");
    }
}

#[tokio::test]
async fn a_guest_may_order_ten_thousand_quick_matches_and_a_member_more() {
    let site = site_with(&["--lab-threads=0"]).await;
    let (guest, member) = (site.guest("Ann").await, site.member("Ben").await);
    let searching = |games| spec("connectfour", "tournament", "random mcts:1000", games);
    order(&site, &guest, quick(10_000)).await.unwrap();
    let many_pairs = spec("connectfour", "league", "random greedy mcts:20", 4000);
    for more in [quick(10_002), searching(10), many_pairs] {
        assert_eq!(reason(order(&site, &guest, more.clone()).await), "OVER_LIMIT");
        order(&site, &member, more).await.unwrap();
    }
    for too_much in
        [quick(1_000_002), searching(10_002), spec("lawine", "league", "random mcts:1001", 2)]
    {
        assert_eq!(reason(order(&site, &member, too_much).await), "OVER_LIMIT");
    }
}

#[tokio::test]
async fn all_of_a_search_or_an_audit_counts_against_the_limits() {
    let site = site_with(&["--lab-threads=0"]).await;
    let (guest, member) = (site.guest("Ann").await, site.member("Ben").await);
    for (small, large) in
        [(search("win=12..13", 2000), search("win=10..17", 2000)), (audit("quick"), audit("deep"))]
    {
        order(&site, &guest, small).await.unwrap();
        assert_eq!(reason(order(&site, &guest, large.clone()).await), "OVER_LIMIT");
        order(&site, &member, large).await.unwrap();
    }
}

#[tokio::test]
async fn an_order_is_fitted_to_the_callers_limits() {
    let site = site_with(&["--lab-threads=0"]).await;
    let ann = site.guest("Ann").await;
    let fit = async |spec: &Spec| {
        let request = ann.asks(FitExperimentRequest { spec: Some(spec.clone()) });
        lab(&site).fit_experiment(request).await.map(|answer| answer.into_inner().games)
    };
    let of_three = spec("klejnoty", "compare", "greedy greedy greedy", 9000);
    assert_eq!(fit(&of_three).await.unwrap(), 4998);
    assert_eq!(fit(&quick(100)).await.unwrap(), 100);
    let large = search("win=10..17", 20_000);
    order(&site, &ann, Spec { games: fit(&large).await.unwrap(), ..large }).await.unwrap();
    let too_clever = spec("connectfour", "tournament", "random mcts:301", 2);
    assert_eq!(reason(fit(&too_clever).await), "OVER_LIMIT");
}

#[tokio::test]
async fn an_operator_sets_the_size_of_an_experiment() {
    let site = site_with(&["--lab-threads=0", "--lab-matches=100", "--lab-work=20000000"]).await;
    for (person, work) in
        [(site.guest("Ann").await, 1_000_000), (site.member("Ben").await, 20_000_000)]
    {
        order(&site, &person, quick(100)).await.unwrap();
        assert_eq!(reason(order(&site, &person, quick(102)).await), "OVER_LIMIT");
        let limits = lab(&site).get_limits(person.asks(GetLimitsRequest {})).await.unwrap();
        assert_eq!((limits.get_ref().matches, limits.get_ref().work), (100, work));
    }
}

#[tokio::test]
async fn each_players_queue_and_the_sites_are_bounded_and_a_cancel_makes_room() {
    let site = site_with(&["--lab-threads=0", "--lab-queue=4"]).await;
    let (ann, ben) = (site.guest("Ann").await, site.guest("Ben").await);
    let mut ids = Vec::new();
    for _ in 0..3 {
        ids.push(order(&site, &ann, quick(2)).await.unwrap());
    }
    assert_eq!(reason(order(&site, &ann, quick(2)).await), "QUEUE_FULL");
    order(&site, &ben, quick(2)).await.unwrap();
    assert_eq!(reason(order(&site, &ben, quick(2)).await), "QUEUE_FULL");

    let cancel = CancelExperimentRequest { id: ids[0].clone() };
    assert_eq!(
        reason(lab(&site).cancel_experiment(ben.asks(cancel.clone())).await),
        "NOT_YOUR_EXPERIMENT"
    );
    lab(&site).cancel_experiment(ann.asks(cancel)).await.unwrap();
    assert_eq!(read(&site, &ids[0]).await.status(), ExperimentStatus::Cancelled);
    order(&site, &ben, quick(2)).await.unwrap();
}

#[tokio::test]
async fn a_repeated_request_orders_once() {
    let site = site_with(&["--lab-threads=0"]).await;
    let ann = site.guest("Ann").await;
    let request = CreateExperimentRequest {
        spec: Some(quick(2)),
        request_id: secret::random_id().to_string(),
        name: String::new(),
    };
    let create = async || {
        lab(&site).create_experiment(ann.asks(request.clone())).await.unwrap().into_inner()
    };
    let (first, second) = tokio::join!(create(), create());
    let mine = lab(&site)
        .list_my_experiments(ann.asks(ListMyExperimentsRequest::default()))
        .await
        .unwrap();
    assert_eq!(first, second);
    assert_eq!(mine.into_inner().experiments, [first.experiment.unwrap()]);
}

#[tokio::test]
async fn a_player_may_order_only_so_many_in_a_day() {
    let site = site_with(&[]).await;
    let (ada, bob) = (site.guest("Ada").await, site.guest("Bob").await);
    end(&site, &order(&site, &ada, quick(2)).await.unwrap()).await;
    let copy = "insert into experiments.experiments
                    (id, owner, spec, with_people, rules_version, total, status, result)
                select gen_random_uuid(), owner, spec, with_people, rules_version, total, status, result
                from experiments.experiments, generate_series(1, 499)";
    sqlx::query(copy).execute(site.database()).await.unwrap();
    assert_eq!(reason(order(&site, &ada, quick(2)).await), "RATE_LIMITED");
    order(&site, &bob, quick(2)).await.unwrap();

    let a_day_later = "update experiments.experiments set created_at = now() - interval '1 day'";
    sqlx::query(a_day_later).execute(site.database()).await.unwrap();
    order(&site, &ada, quick(2)).await.unwrap();
}
