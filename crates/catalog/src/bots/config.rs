//! A bot's kind and settings, with no game's type in them.

use parlour_bots::{Budget, Greedy, Ismcts, Mcts, Negamax, Random};
use parlour_engine::{Bot, Game};

/// The kinds of bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BotKind {
    Random,
    Greedy,
    Negamax,
    Mcts,
    Ismcts,
    Own { index: usize, default_option: usize },
}

/// All that it takes to build a bot. Profiles, own bots and options are indices in the game's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BotConfig {
    Random,
    Greedy { profile: usize },
    Negamax { depth: u8, profile: usize },
    Mcts { budget: Budget, profile: usize },
    Ismcts { budget: Budget, profile: usize },
    Own { index: usize, option: usize },
}

impl BotConfig {
    /// The bot, or `None` if it is another game's own.
    pub fn build<G: Game>(self) -> Option<Box<dyn Bot<G>>> {
        Some(match self {
            Self::Random => Box::new(Random),
            Self::Greedy { profile } => Box::new(Greedy::new().with_profile(profile)),
            Self::Negamax { depth, profile } => Box::new(Negamax::new(depth).with_profile(profile)),
            Self::Mcts { budget, profile } => Box::new(Mcts::new(budget).with_profile(profile)),
            Self::Ismcts { budget, profile } => Box::new(Ismcts::new(budget).with_profile(profile)),
            Self::Own { index, option } => (G::own_bots().get(index)?.build)(option),
        })
    }

    /// The budget of a tree search.
    pub fn budget(self) -> Option<Budget> {
        match self {
            Self::Mcts { budget, .. } | Self::Ismcts { budget, .. } => Some(budget),
            _ => None,
        }
    }
}
