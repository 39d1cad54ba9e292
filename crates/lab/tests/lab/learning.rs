//! Which models an experiment's learned bots get.

use std::convert::Infallible;

use parlour_catalog::{Catalog, Recipe};
use parlour_lab::{Kind, ModelFile, Plan, Report, Spec, SpecError, TuneSpec, Tuning};
use parlour_testgames::Climb;

/// A recipe's variant, the matches of the model that it goes on from, and its own.
type Asked = (String, Option<u64>, u64);

fn catalog() -> Catalog {
    parlour_catalog::standard().with::<Climb>()
}

fn climb(kind: Kind, bots: &str, games: u64, variant: &str) -> Spec {
    Spec { variant: variant.to_owned(), ..Spec::new("climb", kind, bots.split(' '), games) }
}

fn report(spec: Spec) -> Report {
    let plan = Plan::new(&catalog(), spec).unwrap();
    plan.finish(plan.run(0..plan.total()).unwrap()).unwrap()
}

fn learning(kind: Kind, variant: &str) -> Spec {
    Spec { training: Some(40), ..climb(kind, "learned random", 4, variant) }
}

fn prepare(plan: &Plan, asked: &mut Vec<Asked>) {
    let Ok(()) = plan.prepare::<Infallible>(&mut |recipe: &Recipe| {
        let start = recipe.start.as_ref().map(|model| model.matches());
        asked.push((recipe.rules.variant().to_owned(), start, recipe.matches));
        Ok(recipe.train(&(), |_| ()))
    });
}

fn asked_for(spec: Spec) -> Vec<Asked> {
    let mut asked = Vec::new();
    prepare(&Plan::new(&catalog(), spec).unwrap(), &mut asked);
    asked
}

fn asked(variant: &str, start: Option<u64>, matches: u64) -> Asked {
    (variant.to_owned(), start, matches)
}

#[test]
fn a_variant_goes_on_from_the_standard_model_and_both_sides_train_alike() {
    let (standard, variant) = (asked("", None, 40), asked("top=4", Some(40), 10));
    assert_eq!(asked_for(learning(Kind::Tournament, "top=4")), [standard.clone(), variant.clone()]);
    assert_eq!(
        asked_for(learning(Kind::Compare, "top=4")),
        [standard, variant, asked("", Some(40), 10)]
    );
    assert_eq!(asked_for(climb(Kind::Compare, "random random", 4, "top=4")), []);
}

#[test]
fn where_the_shipped_model_fits_only_one_side_neither_gets_it() {
    let spec = Spec::new("lawine", Kind::Compare, ["learned", "random"], 2);
    let spec = Spec { variant: "size=6".into(), training: Some(8), ..spec };
    assert_eq!(asked_for(spec), [asked("size=6", None, 8), asked("", None, 8)]);
}

#[test]
fn a_report_names_its_models_and_they_follow_from_the_seed() {
    let hashes = |seed| {
        let report = report(Spec { seed, ..learning(Kind::Compare, "top=4") });
        assert!(report.command.ends_with("--training 40"), "{}", report.command);
        report.models.into_iter().map(|model| (model.variant, model.hash)).collect::<Vec<_>>()
    };
    let first = hashes(1);
    assert_eq!([&*first[0].0, &*first[1].0], ["top=4", ""]);
    assert_eq!(first, hashes(1));
    assert_ne!(first, hashes(2));
}

#[test]
fn a_named_model_is_played_as_it_is_or_is_where_a_comparison_starts() {
    let rules = catalog().game("climb").unwrap().rules(2, "").unwrap();
    let model = Recipe { rules, start: None, seed: 5, matches: 7 }.train(&(), |_| ());
    let named = |spec| Spec {
        model: Some(ModelFile { path: "mine".into(), model: model.clone() }),
        ..spec
    };
    assert_eq!(report(named(learning(Kind::Tournament, "top=4"))).models[0].hash, model.hash());
    let both = [asked("top=4", Some(7), 10), asked("", Some(7), 10)];
    assert_eq!(asked_for(named(learning(Kind::Compare, "top=4"))), both);

    let refusal = |spec| Plan::new(&catalog(), named(spec)).unwrap_err();
    let other_game = Spec::new("lawine", Kind::Tournament, ["learned", "random"], 2);
    assert_eq!(refusal(other_game).to_string(), "mine: this model plays climb, not lawine");
    assert_eq!(
        refusal(climb(Kind::Tournament, "random random", 2, "")),
        SpecError::OnlyForLearned("a model")
    );
}

#[test]
fn tuning_screens_with_one_model_and_retrains_for_its_finalists() {
    let (start, ranges) = (learning(Kind::Tournament, ""), vec!["top=7..14".to_owned()]);
    let tuning =
        Tuning::new(&catalog(), TuneSpec { start, ranges, aim: "length=10".into() }).unwrap();
    let (planned, mut played, mut asked) = (tuning.matches(), 0, Vec::new());
    let report = tuning.run(|plan, range| {
        prepare(plan, &mut asked);
        played += (range.end - range.start) * plan.matches() / plan.total();
        plan.run(range)
    });
    asked.retain(|(variant, ..)| !variant.is_empty());
    // The two finalists, and the winner again on fresh seeds.
    assert_eq!((asked.len(), report.unwrap().models.len(), played), (3, 2, planned));
}
