//! Checks that secrets stay secret: deal again what a viewer can't see, and see if it can tell.

use super::{
    json, moves,
    promise::{Checked, Promise, require},
    storage,
};
use crate::{Facts, Game, Information, Pcg32, Private, Seat, event_instead};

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

pub fn facts<G: Game>(game: &G, state: &G::State, seat: Seat) -> Facts {
    let mut facts = Facts::default();
    game.facts(state, seat, &mut facts);
    facts
}

/// A move that has been made on a copy of a state.
pub struct Told<G: Game> {
    pub after: G::State,
    private: Option<Private>,
    event: G::Event,
}

impl<G: Game> Told<G> {
    pub fn of(game: &G, before: &G::State, seat: Seat, choice: G::Move) -> Self {
        let (mut after, private) = (before.clone(), game.private_move(before, seat, choice));
        Self { event: game.play_for(&mut after, seat, choice), after, private }
    }

    /// The event as `viewer` gets it.
    pub fn event(&self, game: &G, viewer: Option<Seat>) -> Checked<String> {
        match event_instead(game, &self.event, self.private, viewer) {
            Some(instead) => json::text("an event", &instead),
            None => json::text("an event", &self.event),
        }
    }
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

    /// The view, the turn, the open roles and the viewer's own moves are as they were.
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
        if let Some(seat) = viewer.filter(|_| game.outcome(real).is_none()) {
            let [old, new] = [real, redealt].map(|state| facts(game, state, seat));
            let changed = old.values().iter().zip(new.values()).position(|(old, new)| old != new);
            require!(
                changed.is_none(),
                Facts,
                "a redeal for {who} changed the fact at {changed:?}"
            );
        }
        let (old, new) = (game.to_act(real), game.to_act(redealt));
        require!(
            old == new,
            SecretMoves,
            "a redeal for {who} moved the turn from {old:?} to {new:?}"
        );
        if let Some(seat) = viewer.filter(|&seat| old.contains(seat)) {
            let [old, new] = [real, redealt].map(|state| moves::listed_for(game, state, seat));
            require!(old == new, SecretMoves, "{who} had {old:?}, and after a redeal {new:?}");
        }
        let roles = game.roles();
        let is_open = !roles.are_secret;
        for seat in (0..game.seats()).filter(|&seat| is_open || viewer == Some(seat)) {
            let [old, new] = [real, redealt].map(|state| {
                let role = game.role(state, seat).and_then(|role| roles.names.get(role));
                (role, is_open.then(|| game.team(state, seat)))
            });
            require!(
                old == new || game.outcome(real).is_some(),
                SecretView,
                "{who} is told seat {seat}'s role and team, {old:?}, which a redeal made {new:?}"
            );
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
        let Some(seat) = game.to_move(real).filter(|_| game.is_legal(redealt, choice)) else {
            return Ok(());
        };
        let [real, redealt] = [real, redealt].map(|state| Told::of(game, state, seat, choice));
        let (old, new) = (real.event(game, viewer)?, redealt.event(game, viewer)?);
        require!(
            old == new || view(game, &real.after, viewer)? != view(game, &redealt.after, viewer)?,
            SecretEvent,
            "after a redeal for {}, the last move's event differs: {}",
            name(viewer),
            json::difference(&old, &new)
        );
        Ok(())
    }

    /// Whether the redeal gave some seat another role.
    fn reaches_roles(&self) -> bool {
        let Self { game, real, ref redealt, .. } = *self;
        let names = game.roles().names;
        let role = |state, seat| game.role(state, seat).and_then(|role| names.get(role));
        (0..game.seats()).any(|seat| role(real, seat) != role(redealt, seat))
    }

    /// Whether the redeal changed what the game claims to hide: with private information, what
    /// another seat sees. A `determinize` that changes nothing would pass every other check.
    fn reaches_secrets(&self) -> Checked<bool> {
        let Self { game, viewer, real, ref redealt } = *self;
        if game.info().information != Information::Private || game.seats() == 1 {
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
pub struct RedealCheck {
    tried: bool,
    convinced: bool,
    /// There are secret roles, and no redeal has changed one.
    doubts_roles: bool,
}

impl RedealCheck {
    pub fn new(game: &impl Game) -> Self {
        let roles = game.roles();
        let doubts_roles = roles.are_secret && roles.distinct().len() > 1;
        Self { tried: false, convinced: false, doubts_roles }
    }

    pub fn watch<G: Game>(&mut self, redeal: &Redeal<'_, G>) -> Checked {
        self.doubts_roles = self.doubts_roles && !redeal.reaches_roles();
        if redeal.game.info().information != Information::Perfect && !self.convinced {
            self.tried = true;
            self.convinced = redeal.reaches_secrets()?;
        }
        Ok(())
    }

    pub fn has_doubts(&self) -> bool {
        self.tried && (!self.convinced || self.doubts_roles)
    }

    pub fn verdict(&self, information: Information) -> Checked {
        let secret = match information {
            _ if self.convinced => "a secret role",
            Information::Private => "another seat's secrets",
            Information::Chance | Information::Perfect => "the state",
        };
        require!(!self.has_doubts(), Determinize, "no redeal in any match changed {secret}");
        Ok(())
    }
}
