//! The manual's scripts work as they are printed, and it names all that a script can use.

use std::fs;

use parlour_engine::{Definition, Game, Pcg32, catch_panic};
use parlour_script::{Check, Example, Script};

use crate::support::{load, repository};

fn page(name: &str) -> String {
    fs::read_to_string(repository().join("docs").join(name)).expect("the page is there")
}

fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let fenced = page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
    fenced.filter(|(info, _)| info.starts_with(language)).map(|(_, text)| text).collect()
}

pub fn recipes() -> Vec<Script> {
    let page = page("design/recipes.md");
    let blocks = blocks(&page, "lua");
    let whole = |recipe| {
        load(&format!("{}{recipe}", blocks[0]), "")
            .unwrap_or_else(|error| panic!("{error}\n{recipe}"))
    };
    blocks[1..].iter().map(whole).collect()
}

#[test]
fn the_tutorial_makes_a_game_and_shows_its_real_error() {
    let page = page("design/make-a-game.md");
    let (script, cards) = (blocks(&page, "lua")[0], blocks(&page, "csv")[0]);
    let check = Check { matches: Some(30), ..Check::default() };
    assert_eq!(check.run(&load(script, cards).unwrap()).unwrap().warnings, [""; 0]);

    let misspelt = load(&script.replace("-= card.cost", "-= card.cots"), cards).unwrap();
    assert_eq!(format!("{}\n", check.run(&misspelt).unwrap_err()), blocks(&page, "text")[0]);
}

#[test]
fn every_recipe_plays() {
    let recipes = recipes();
    assert!(recipes.len() > 10);
    for (recipe, seed) in recipes.iter().flat_map(|recipe| (0..10).map(move |seed| (recipe, seed)))
    {
        let game = recipe.standard_rules(3 + seed as usize % 2).unwrap();
        let play = || {
            let (mut state, mut rng) = (game.setup(seed), Pcg32::seeded(seed));
            for _ in 0..60 {
                if game.to_move(&state).is_some() {
                    let choice = game.random_move(&state, &mut rng, &mut Vec::new());
                    game.play(&mut state, choice);
                }
            }
        };
        assert_eq!(catch_panic(play), Ok(()));
    }
}

#[test]
fn the_reference_and_the_types_have_every_function_of_game() {
    let listing = "for name in game do print(name) end game.draw()";
    let script = crate::support::script(&crate::support::running(listing));
    let names = Check { matches: Some(1), seats: Some(2), ..Check::default() }
        .run(&script)
        .unwrap()
        .printed;
    let (reference, types) = (page("reference/kit.md"), Example::editor_files());
    let types = str::from_utf8(&types["parlour.d.luau"]).unwrap();
    assert!(names.len() > 30);
    for name in names {
        assert!(reference.contains(&format!("game.{name}")), "the reference lacks {name}");
        assert!(types.contains(&format!("\t{name}: ")), "the types lack {name}");
    }
}
