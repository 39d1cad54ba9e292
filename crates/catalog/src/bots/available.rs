//! Which bots can play a game.

use parlour_engine::{Definition, Game, Information, Levels, OwnBot, Profile, catch_panic};

use super::config::BotKind;
use crate::models::{CAN_LEARN, Shelf, Shipped};

/// The named levels, weakest first.
pub const LEVEL_NAMES: [&str; 4] = ["easy", "medium", "hard", "expert"];

const OPEN_GAME_LEVELS: Levels =
    Levels { easy: "mcts:20", medium: "mcts:200", hard: "mcts:2000", expert: "mcts:10000" };
const HIDDEN_GAME_LEVELS: Levels =
    Levels { easy: "ismcts:5", medium: "ismcts:50", hard: "ismcts:500", expert: "ismcts:3000" };

/// A kind of bot that can play a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BotInfo {
    /// The name before the colon.
    pub name: &'static str,
    /// How its spec is written, such as `negamax[:DEPTH]`.
    pub usage: String,
    /// The words that may follow a colon: the game's profiles, or an own bot's options.
    pub options: Vec<&'static str>,
    pub(super) kind: BotKind,
}

/// A game's bots, profiles and levels.
pub(crate) struct AvailableBots {
    pub bots: Vec<BotInfo>,
    pub profiles: &'static [Profile],
    /// Those that need no model.
    pub levels: Option<Levels>,
    pub shelf: Shelf,
}

impl AvailableBots {
    pub fn of<G: Game>(definition: &impl Definition<Game = G>, shipped: Shipped) -> Self {
        let (info, searchable) = (definition.info(), is_searchable(definition));
        let mut bots = vec![BotInfo::general("random", "", &[], BotKind::Random)];
        if searchable {
            let general = |name, size, kind| BotInfo::general(name, size, G::PROFILES, kind);
            bots.push(general("greedy", "", BotKind::Greedy));
            if info.seats.contains(&2) {
                bots.push(general("negamax", "[:DEPTH]", BotKind::Negamax));
            }
            bots.push(general("mcts", "[:ITERATIONS|TIME]", BotKind::Mcts));
            bots.push(general("ismcts", "[:ITERATIONS|TIME]", BotKind::Ismcts));
            let learned = BotInfo::general("learned", "[:ITERATIONS|TIME]", &[], BotKind::Learned);
            bots.extend(CAN_LEARN.then_some(learned));
        }
        bots.extend(G::own_bots().iter().enumerate().map(BotInfo::own));
        let budgets = match info.information {
            Information::Perfect => OPEN_GAME_LEVELS,
            Information::Chance | Information::Private => HIDDEN_GAME_LEVELS,
        };
        let levels = G::LEVELS.or(searchable.then_some(budgets));
        Self { bots, profiles: G::PROFILES, levels, shelf: Shelf::new(shipped) }
    }

    /// Each level's name and the spec behind it where there is no model, weakest first.
    pub fn named_levels(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let specs = self.levels.map(|all| [all.easy, all.medium, all.hard, all.expert]);
        LEVEL_NAMES.into_iter().zip(specs.into_iter().flatten())
    }
}

impl BotInfo {
    fn general(name: &'static str, size: &str, profiles: &[Profile], kind: BotKind) -> Self {
        let profile = if profiles.len() > 1 { "[:PROFILE]" } else { "" };
        let options = profiles.iter().map(|profile| profile.name).collect();
        Self { name, usage: format!("{name}{size}{profile}"), options, kind }
    }

    fn own<G>((index, bot): (usize, &OwnBot<G>)) -> Self {
        let OwnBot { name, options, default_option, .. } = *bot;
        let usage = match options {
            [] => name.to_owned(),
            _ => format!("{name}[:{}]", options.join("|")),
        };
        let kind = BotKind::Own { index, default_option };
        Self { name, usage, options: options.to_vec(), kind }
    }
}

/// Whether the game can deal its hidden parts afresh, tried on its standard opening.
fn is_searchable(definition: &impl Definition) -> bool {
    let try_it = || {
        (definition.standard_rules(*definition.info().seats.start()))
            .is_ok_and(|game| game.determinize(&game.setup(0), Some(0), 0).is_some())
    };
    catch_panic(try_it).unwrap_or(false)
}
