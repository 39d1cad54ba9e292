//! Checks that a private move stays private: make another in its place, and see who can tell.

use super::{
    json,
    moves::listed_for,
    promise::{Checked, require},
    secrecy::{Told, name, view, viewers},
};
use crate::{Game, Pcg32};

/// Whether a run has yet shown that the moves which are called private hide anything. One such move
/// may well show at once, as the last of some bids does.
#[derive(Default)]
pub struct PrivacyCheck {
    /// How the last of them showed.
    leak: Option<String>,
    has_hidden_one: bool,
}

impl PrivacyCheck {
    /// Compares two moves of each acting seat.
    pub fn watch<G: Game>(&mut self, game: &G, state: &G::State, rng: &mut Pcg32) -> Checked {
        let to_act = game.to_act(state);
        for seat in to_act {
            let mut others = listed_for(game, state, seat);
            let choice = others.swap_remove(rng.below(others.len() as u32) as usize);
            let (text, private) =
                (game.format_move(choice), game.private_move(state, seat, choice));
            let knows = |viewer| private.is_none_or(|it| it.audience.includes(viewer));
            require!(knows(Some(seat)), PrivateMove, "seat {seat} may not know its own {text}");
            let is_pending = to_act.len() > 1;
            let is_rival = |other| !game.team(state, seat).contains(other) && knows(Some(other));
            let told = to_act.filter(is_rival);
            require!(told.is_empty(), PrivateMove, "{told:?} know seat {seat}'s {text} too soon");
            if private.is_none() || others.is_empty() {
                continue;
            }
            others.retain(|&other| game.private_move(state, seat, other) == private);
            if others.is_empty() {
                self.leak = Some(format!("no other move has the public form of {text}"));
                continue;
            }
            let other = rng.pick(&others);
            let [one, other] = [choice, other].map(|it| Told::of(game, state, seat, it));
            if let Some(last) = to_act.without(seat).first().filter(|_| to_act.len() == 2) {
                let closing = rng.pick(&listed_for(game, state, last));
                let ends = [&one, &other].map(|it| Told::of(game, &it.after, last, closing));
                let last_first = Told::of(game, state, last, closing).after;
                let is_public_as_last = game.private_move(&last_first, seat, choice).is_none();
                require!(
                    !(is_public_as_last && look_alike(game, &ends)?),
                    PrivateMove,
                    "seat {seat}'s {text} stays hidden after its step, but is public if it comes \
                     last; let private_move hide it then too"
                );
            }
            let mut shows = None;
            for viewer in viewers(game).filter(|&viewer| !knows(viewer)) {
                let [old, new] =
                    [view(game, &one.after, viewer)?, view(game, &other.after, viewer)?];
                let who = name(viewer);
                let leak = |what, old: &str, new: &str| {
                    let change = json::difference(old, new);
                    format!("{who} can tell seat {seat}'s {text} by {what}: {change}")
                };
                if old != new {
                    require!(!is_pending, PrivateMove, "{}", leak("its view", &old, &new));
                    shows = Some(leak("its view", &old, &new));
                    continue;
                }
                let [old, new] = [one.event(game, viewer)?, other.event(game, viewer)?];
                require!(old == new, PrivateMove, "{}", leak("the event", &old, &new));
            }
            self.has_hidden_one |= shows.is_none();
            self.leak = shows.or(self.leak.take());
        }
        Ok(())
    }

    pub fn has_doubts(&self) -> bool {
        self.leak.is_some() && !self.has_hidden_one
    }

    pub fn verdict(&self) -> Checked {
        let leak = self.leak.as_deref().unwrap_or_default();
        require!(!self.has_doubts(), PrivateMove, "no private move hid anything; {leak}");
        Ok(())
    }
}

/// Whether a spectator learns the same from two moves, and the match goes on.
fn look_alike<G: Game>(game: &G, [one, other]: &[Told<G>; 2]) -> Checked<bool> {
    Ok(game.outcome(&one.after).is_none()
        && view(game, &one.after, None)? == view(game, &other.after, None)?
        && one.event(game, None)? == other.event(game, None)?)
}
