//! A bot's kind and settings, with no game's type in them.

use std::sync::Arc;

use parlour_bots::{Budget, Greedy, Ismcts, Learned, Mcts, Model, Negamax, Random};
use parlour_engine::{Bot, Game};

use crate::models::CAN_LEARN;

/// The kinds of bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BotKind {
    Random,
    Greedy,
    Negamax,
    Mcts,
    Ismcts,
    Learned,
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
    Learned { budget: Option<Budget> },
    Own { index: usize, option: usize },
}

impl BotConfig {
    /// The bot, or `None` if it is another game's own or lacks its model.
    pub fn build<G: Game>(self, model: Option<Arc<Model>>) -> Option<Box<dyn Bot<G>>> {
        Some(match self {
            Self::Random => Box::new(Random),
            Self::Greedy { profile } => Box::new(Greedy::new().with_profile(profile)),
            Self::Negamax { depth, profile } => Box::new(Negamax::new(depth).with_profile(profile)),
            Self::Mcts { budget, profile } => Box::new(Mcts::new(budget).with_profile(profile)),
            Self::Ismcts { budget, profile } => Box::new(Ismcts::new(budget).with_profile(profile)),
            Self::Learned { budget } => {
                Box::new(Learned::new(model.filter(|_| CAN_LEARN)?, budget))
            }
            Self::Own { index, option } => (G::own_bots().get(index)?.build)(option),
        })
    }

    /// The budget of a tree search.
    pub fn budget(self) -> Option<Budget> {
        match self {
            Self::Mcts { budget, .. } | Self::Ismcts { budget, .. } => Some(budget),
            Self::Learned { budget } => budget,
            _ => None,
        }
    }
}
