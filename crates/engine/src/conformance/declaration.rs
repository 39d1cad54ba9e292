//! Checks of what a game says about itself.

use std::collections::HashSet;

use super::{
    json,
    promise::{Checked, Promise, require},
};
use crate::{Daily, Definition, Evaluator, Game, Variant};

/// The definition of the game under test.
pub type Defined<G> = dyn Definition<Game = G>;

/// Makes the rules as a catalog would, and checks all that needs no match.
pub fn rules<G: Game>(definition: &Defined<G>, seats: usize, variant: &str) -> Checked<G> {
    let info = definition.info();
    info.check().map_err(|fault| Promise::Description.broken(fault))?;
    let range = &info.seats;
    require!(range.contains(&seats), Description, "it takes {range:?} seats, not {seats}");
    contests(definition)?;
    let (game, _) = make(definition, seats, variant)?;
    require!(game.info() == info, Description, "info() says {:?}", game.info());
    let misfit = game.roles().check(seats).err();
    require!(misfit.is_none(), Roles, "{}", misfit.unwrap_or_default());
    require!(game.seats() == seats, Description, "seats() says {}", game.seats());
    json::text("the rules sheet", &game.rules_sheet())?;
    evaluators(&game)?;
    let mut ids = HashSet::new();
    for item in game.items() {
        require!(ids.insert(item.id.clone()), Items, "two items have the id {}", item.id);
    }
    Ok(game)
}

/// The rules, and the variant's canonical form.
fn make<G: Game>(definition: &Defined<G>, seats: usize, variant: &str) -> Checked<(G, String)> {
    Variant::parse(variant, &definition.variant_keys())
        .and_then(|variant| Ok((definition.rules(seats, &variant)?, variant.to_string())))
        .map_err(|error| Promise::Description.broken(error.to_string()))
}

/// The leaderboards and the puzzle of the day can be played as they are declared.
fn contests<G: Game>(definition: &Defined<G>) -> Checked {
    let solo = |variant: &str| {
        require!(
            definition.info().seats.contains(&1),
            Description,
            "only games for one seat are ranked"
        );
        let (game, canonical) = make(definition, 1, variant)?;
        require!(canonical == variant, Description, "{variant:?} is written {canonical:?}");
        Ok(game)
    };
    G::RANKED.iter().try_for_each(|ranked| solo(ranked.variant).map(drop))?;
    if let Some(Daily { variant, opening }) = G::DAILY {
        let game = solo(variant)?;
        let opens =
            game.parse_move(opening).is_ok_and(|first| game.is_legal(&game.setup(0), first));
        require!(opens, Description, "the daily opening {opening:?} is not a legal first move");
    }
    Ok(())
}

fn evaluators<G: Game>(game: &G) -> Checked {
    for (index, profile) in G::PROFILES.iter().enumerate() {
        let name = profile.name;
        let Some(evaluator) = game.evaluator(index) else {
            return Err(Promise::Evaluators.broken(format!("the profile {name} has none")));
        };
        let lead = evaluator.clear_lead();
        require!(lead > 0, Evaluators, "the clear lead of the profile {name} is {lead}");
    }
    Ok(())
}
