//! Checks that secrets stay secret: deal again what a viewer can't see, and see if it can tell.

use super::{
    json, moves,
    promise::{Checked, Promise, require},
    storage,
};
use crate::{Game, Information, Pcg32, Seat};

/// One viewer's look at a state and at another that it should be unable to tell from it.
pub struct Redeal<'a, G: Game> {
    game: &'a G,
    viewer: Option<Seat>,
    real: &'a G::State,
    redealt: G::State,
}

/// Each seat, then the spectator.
pub fn viewers(game: &impl Game) -> impl Iterator<Item = Option<Seat>> {
    (0..game.seats()).map(Some).chain([None])
}

pub fn name(viewer: Option<Seat>) -> String {
    viewer.map_or_else(|| "the spectator".to_owned(), |seat| format!("seat {seat}"))
}

pub fn view<G: Game>(game: &G, state: &G::State, viewer: Option<Seat>) -> Checked<String> {
    json::text("a view", &game.view(state, viewer))
}

impl<'a, G: Game> Redeal<'a, G> {
    /// One for each viewer, or none if the game can't determinize.
    pub fn for_all(game: &'a G, real: &'a G::State, rng: &mut Pcg32) -> Vec<Self> {
        let redeal = |viewer| {
            let redealt = game.determinize(real, viewer, rng.next_u64())?;
            Some(Self { game, viewer, real, redealt })
        };
        viewers(game).filter_map(redeal).collect()
    }

    /// The view, the turn and the viewer's own moves are as they were.
    pub fn looks_alike(&self) -> Checked {
        let Self { game, viewer, real, ref redealt } = *self;
        let who = name(viewer);
        let (old, new) = (view(game, real, viewer)?, view(game, redealt, viewer)?);
        require!(
            old == new,
            SecretView,
            "after a redeal for {who}, {}",
            json::difference(&old, &new)
        );
        let (old, new) = (game.to_move(real), game.to_move(redealt));
        require!(
            old == new,
            SecretMoves,
            "a redeal for {who} moved the turn from {old:?} to {new:?}"
        );
        if old == viewer {
            let (old, new) = (moves::listed(game, real), moves::listed(game, redealt));
            require!(old == new, SecretMoves, "{who} had {old:?}, and after a redeal {new:?}");
        }
        Ok(())
    }

    /// Dealing again from either state gives one result, so nothing of the real deal is left in it.
    pub fn forgets(&self, seed: u64) -> Checked {
        let Self { game, viewer, real, ref redealt } = *self;
        let who = name(viewer);
        let [Some(old), Some(new)] = [real, redealt].map(|s| game.determinize(s, viewer, seed))
        else {
            return Err(Promise::Determinize.broken(format!("it works for {who} only at times")));
        };
        require!(
            old == new,
            Determinize,
            "two states that look alike to {who} were dealt differently from one seed: {}",
            storage::difference(game, &old, &new)
        );
        Ok(())
    }

    /// A move that leaves both states looking alike has one event.
    pub fn same_event(&self, choice: G::Move) -> Checked {
        let Self { game, viewer, real, ref redealt } = *self;
        if !game.is_legal(redealt, choice) {
            return Ok(());
        }
        let (mut real, mut redealt) = (real.clone(), redealt.clone());
        let old = json::text("an event", &game.play(&mut real, choice))?;
        let new = json::text("an event", &game.play(&mut redealt, choice))?;
        require!(
            old == new || view(game, &real, viewer)? != view(game, &redealt, viewer)?,
            SecretEvent,
            "after a redeal for {}, the last move's event differs: {}",
            name(viewer),
            json::difference(&old, &new)
        );
        Ok(())
    }

    /// Whether the redeal changed what the game claims to hide: with private information, what
    /// another seat sees. A `determinize` that changes nothing would pass every other check.
    fn reaches_secrets(&self) -> Checked<bool> {
        let Self { game, viewer, real, ref redealt } = *self;
        if G::INFO.information != Information::Private || game.seats() == 1 {
            return Ok(real != redealt);
        }
        for rival in (0..game.seats()).map(Some).filter(|&seat| viewer.is_some() && seat != viewer)
        {
            if view(game, real, rival)? != view(game, redealt, rival)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// Whether a run has yet shown that `determinize` really deals again.
#[derive(Default)]
pub struct RedealCheck {
    tried: bool,
    convinced: bool,
}

impl RedealCheck {
    pub fn watch<G: Game>(&mut self, redeal: &Redeal<'_, G>) -> Checked {
        if G::INFO.information != Information::Perfect && !self.convinced {
            self.tried = true;
            self.convinced = redeal.reaches_secrets()?;
        }
        Ok(())
    }

    pub fn has_doubts(&self) -> bool {
        self.tried && !self.convinced
    }

    pub fn verdict<G: Game>(&self) -> Checked {
        let secret = match G::INFO.information {
            Information::Private => "another seat's secrets",
            Information::Chance | Information::Perfect => "the state",
        };
        require!(!self.has_doubts(), Determinize, "no redeal in any match changed {secret}");
        Ok(())
    }
}
