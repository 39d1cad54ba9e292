//! How much somebody may know of a match's moves, roles and teams.

use parlour_engine::Seat;

use crate::{Match, Played, Told};

/// Whose knowledge is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    /// A seat's, or with `None` a spectator's, while the match goes on.
    Of(Option<Seat>),
    /// Anyone's, once it has ended.
    Open,
}

impl Sight {
    /// That of `viewer`, until the match `has_ended`.
    pub fn new(viewer: Option<Seat>, has_ended: bool) -> Self {
        if has_ended { Self::Open } else { Self::Of(viewer) }
    }

    /// As much of a move as it may know.
    pub fn of_move(self, played: &Played) -> Told<'_> {
        match self {
            Self::Of(viewer) => played.told_to(viewer),
            Self::Open => played.in_full(),
        }
    }

    /// Each seat's role, empty where it is secret. There are none in a game without roles.
    pub fn roles(self, position: &Match) -> Vec<String> {
        let rules = position.rules();
        let knows = |seat| self.knows_sides(position) || self == Self::Of(Some(seat));
        let role =
            |seat| position.role(seat).filter(|_| knows(seat)).unwrap_or_default().to_owned();
        let seats = if rules.roles().names.is_empty() { 0 } else { rules.seats() };
        (0..seats).map(role).collect()
    }

    /// [`Match::teams`], or nothing while they are secret.
    pub fn teams(self, position: &Match) -> Vec<u32> {
        if self.knows_sides(position) { position.teams() } else { Vec::new() }
    }

    fn knows_sides(self, position: &Match) -> bool {
        self == Self::Open || !position.rules().roles().are_secret
    }
}
