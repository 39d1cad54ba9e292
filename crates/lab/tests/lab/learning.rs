//! Which models an experiment's learned bots get.

use std::{convert::Infallible, sync::Arc};

use parlour_catalog::{Catalog, Model, ModelError, Recipe};
use parlour_engine::Source;
use parlour_lab::{Experiment, Kind, ModelFile, Plan, Report, Results, RunError, Spec, SpecError};
use parlour_script::Script;
use parlour_testgames::Climb;

/// A recipe's variants, the matches of the model that it goes on from, and its own.
type Asked = (String, Option<u64>, u64);

fn catalog() -> Catalog {
    parlour_catalog::standard().with::<Climb>()
}

fn climb(kind: Kind, bots: &str, games: u64, variant: &str) -> Spec {
    Spec { variant: variant.to_owned(), ..Spec::new("climb", kind, bots.split(' '), games) }
}

fn report(spec: Spec) -> Report {
    Experiment::new(&catalog(), spec).unwrap().run().unwrap()
}

fn learning(kind: Kind, variant: &str) -> Spec {
    Spec { training: Some(40), ..climb(kind, "learned random", 4, variant) }
}

fn noting(asked: &mut Vec<Asked>) -> impl FnMut(&Recipe) -> Result<Arc<Model>, Infallible> {
    |recipe| {
        let start = recipe.start.as_ref().map(|model| model.matches());
        let variants = Vec::from_iter(recipe.rules.iter().map(|rules| rules.variant()));
        asked.push((variants.join("|"), start, recipe.matches));
        Ok(recipe.train(&(), |_| ()))
    }
}

fn asked_for(spec: Spec) -> Vec<Asked> {
    let mut asked = Vec::new();
    let Ok(()) = Plan::new(&catalog(), spec).unwrap().prepare(&mut noting(&mut asked));
    asked
}

fn asked(variant: &str, start: Option<u64>, matches: u64) -> Asked {
    (variant.to_owned(), start, matches)
}

#[test]
fn a_variant_goes_on_from_the_standard_model_and_a_comparison_shares_one() {
    let standard = asked("", None, 40);
    assert_eq!(
        asked_for(learning(Kind::Tournament, "top=4")),
        [standard.clone(), asked("top=4", Some(40), 10)]
    );
    assert_eq!(
        asked_for(learning(Kind::Compare, "top=4")),
        [standard, asked("|top=4", Some(40), 20)]
    );
    assert_eq!(asked_for(climb(Kind::Compare, "random random", 4, "top=4")), []);
}

#[test]
fn another_board_is_learnt_from_nothing_and_is_not_compared_by_two_models() {
    let spec = |kind| Spec {
        variant: "size=6".into(),
        training: Some(8),
        ..Spec::new("lawine", kind, ["learned", "random"], 2)
    };
    assert_eq!(asked_for(spec(Kind::Tournament)), [asked("size=6", None, 8)]);
    assert_eq!(Plan::new(&catalog(), spec(Kind::Compare)).unwrap_err(), SpecError::NoSharedModel);
}

#[test]
fn a_report_names_its_model_which_follows_from_the_seed() {
    let hash = |seed| {
        let report = report(Spec { seed, ..learning(Kind::Compare, "top=4") });
        assert!(report.command.ends_with("--training 40"), "{}", report.command);
        report.model.unwrap().hash
    };
    assert_eq!(hash(1), hash(1));
    assert_ne!(hash(1), hash(2));
}

#[test]
fn a_named_model_is_played_as_it_is_or_is_where_a_comparison_starts() {
    let rules = catalog().game("climb").unwrap().rules(2, "").unwrap();
    let model = Recipe { rules: vec![rules], start: None, seed: 5, matches: 7 }.train(&(), |_| ());
    let named = |spec| Spec {
        model: Some(ModelFile { path: "mine".into(), model: model.clone() }),
        ..spec
    };
    assert_eq!(
        report(named(learning(Kind::Tournament, "top=4"))).model.unwrap().hash,
        model.hash()
    );
    let both = [asked("|top=4", Some(7), 20)];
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
fn a_model_outlasts_a_changed_number_but_not_a_sorted_sheet() {
    let sheet = include_str!("../games/fair/cards.csv");
    let rules = |sheet: &str| {
        let files = [("game.luau", include_str!("../games/fair/game.luau")), ("cards.csv", sheet)];
        let source =
            Source::from_iter(files.map(|(name, it)| (name.to_owned(), it.as_bytes().into())));
        Catalog::new().add(Script::read("fair", source).unwrap()).unwrap().rules(2, "").unwrap()
    };
    let recipe = Recipe { rules: vec![rules(sheet)], start: None, seed: 1, matches: 2 };
    let model = recipe.train(&(), |_| ());
    assert_eq!(
        rules(&sheet.replace("Fig,3,market,10", "Fig,3,market,9")).check_model(&model),
        Ok(())
    );
    let sorted = sheet.replace("Pear,3,market,10\nPlum", "Plum,3,market,10\nPear");
    assert_eq!(rules(&sorted).check_model(&model), Err(ModelError::OtherRules));
}

#[test]
fn tuning_screens_with_one_model_and_retrains_for_its_finalists() {
    let (ranges, aim) = (vec!["top=7..14".to_owned()], "length=10".to_owned());
    let tuning = Experiment::new(&catalog(), Spec { ranges, aim, ..learning(Kind::Tune, "") });
    let mut asked = Vec::new();
    let report = tuning.unwrap().conduct::<RunError>(&mut |stage| {
        let Ok(()) = stage.prepare(&mut noting(&mut asked));
        Ok(stage.run(0..stage.total())?)
    });
    asked.retain(|(variant, ..)| !variant.is_empty());
    // The two finalists, and the winner again on fresh seeds.
    assert_eq!((asked.len(), report.unwrap().model.unwrap().matches), (3, 60));
}

#[test]
fn tuning_aims_at_a_co_operative_win_rate() {
    let wins = |percent| {
        let (ranges, aim) = (vec!["top=2..14".to_owned()], format!("wins={percent}%"));
        let report = report(Spec { ranges, aim, ..climb(Kind::Tune, "random random", 1000, "") });
        let Results::Tune(tuned) = report.results else { panic!("not a search") };
        tuned.reading.unwrap().value
    };
    assert!(wins(90) > wins(10) + 0.3);
}
