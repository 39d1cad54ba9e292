//! What a script may reach while it runs.

use parlour_engine::{MAX_SEATS, Seat};

use super::turn::Play;
use crate::{
    audience::Audience,
    design::Design,
    error::{Allowed, mistake, require},
    state::State,
};

/// The match that a call into the script is about.
pub enum Host<'h, 'p> {
    /// The script's top level runs before there is any.
    Loading,
    /// A test or a prompt, which changes nothing.
    Reading(Reader<'h>),
    Playing(&'h mut Play<'p>),
}

impl<'p> Host<'_, 'p> {
    #[inline]
    pub fn read(&self) -> Allowed<Reader<'_>> {
        match self {
            Self::Loading => Err(too_early()),
            Self::Reading(reader) => Ok(*reader),
            Self::Playing(play) => {
                Ok(Reader { design: play.design, state: play.state, seat: None })
            }
        }
    }

    /// Notes that the script has read a role, which others may be as blind to as to chance.
    pub fn note_role_read(&mut self) {
        if let Self::Playing(play) = self {
            play.has_used_chance |= play.design.has_secret_roles;
        }
    }

    #[inline]
    pub fn counters(&self) -> &[i32] {
        match self {
            Self::Loading => &[],
            Self::Reading(reader) => &reader.state.counters,
            Self::Playing(play) => &play.state.counters,
        }
    }

    #[inline]
    pub fn write(&mut self) -> Allowed<&mut Play<'p>> {
        match self {
            Self::Loading => Err(too_early()),
            Self::Reading(_) => Err(mistake!(
                "a test or a prompt may only look; change the game or roll in run, before or after"
            )),
            Self::Playing(play) => Ok(play),
        }
    }
}

fn too_early() -> crate::error::Mistake {
    mistake!("there is no match yet while the script is loading; do this in game.setup")
}

/// A match as a script reads it.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub design: &'a Design,
    pub state: &'a State,
    /// The seat whose eyes it is limited to.
    seat: Option<Seat>,
}

impl<'a> Reader<'a> {
    /// For what `seat` is offered or told. A guess has no secrets to keep.
    pub fn for_seat(design: &'a Design, state: &'a State, seat: Seat) -> Self {
        Self { design, state, seat: (!state.is_guess).then_some(seat) }
    }

    /// For what must follow from public facts alone.
    pub fn for_spectator(design: &'a Design, state: &'a State) -> Self {
        Self { design, state, seat: Some(MAX_SEATS) }
    }

    #[inline]
    pub fn is_limited(&self) -> bool {
        self.seat.is_some()
    }

    /// Whether it may read what only `audience` sees.
    #[inline]
    pub fn may_see(&self, audience: impl FnOnce() -> Audience) -> bool {
        self.seat.is_none_or(|seat| audience().includes(Some(seat)))
    }

    #[inline]
    pub fn check_sees(
        &self,
        audience: impl FnOnce() -> Audience,
        what: impl FnOnce() -> String,
    ) -> Allowed {
        if self.may_see(audience) {
            return Ok(());
        }
        let (what, seat) = (what(), self.seat.unwrap_or_default() + 1);
        require!(
            seat <= MAX_SEATS,
            "everyone learns who is to choose, so who can't read {what}; ask everyone, give the \
             action a when and secret = true, and add a secret pass"
        );
        Err(mistake!(
            "seat {seat} can't see {what}, so a test or a prompt that reads it gives it away"
        ))
    }
}
