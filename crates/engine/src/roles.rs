//! Roles: factions, characters or sides, of which each seat has one.

use crate::{MAX_SEATS, Pcg32, derive_seed};

/// No move has this number, so a deal of roles is unrelated to any bot's chance.
const DEAL: u64 = u64::MAX - 1;

/// The roles of some rules.
///
/// ```
/// use parlour_engine::{Cast, Roles};
///
/// let roles = Roles::open(["fox", "owl", "hare"]);
/// let mut chosen = Cast::default();
/// chosen[1] = Some(2);
/// assert_eq!(roles.deal(2, 7, &chosen)[1], 2);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roles {
    /// At least one for each seat, or none. A name stands as often as seats may have it.
    pub names: Vec<&'static str>,
    /// Whether a seat knows only its own role and not its team. Secret roles are always dealt.
    pub are_secret: bool,
}

/// For each seat, the index of a role that is settled beforehand.
pub type Cast = [Option<u8>; MAX_SEATS];

impl Roles {
    /// The most that there may be.
    pub const MOST: usize = 64;

    /// Roles that everyone sees, and that players may choose.
    pub fn open(names: impl IntoIterator<Item = &'static str>) -> Self {
        Self { names: names.into_iter().collect(), are_secret: false }
    }

    /// Roles that are dealt face down.
    pub fn secret(names: impl IntoIterator<Item = &'static str>) -> Self {
        Self { are_secret: true, ..Self::open(names) }
    }

    /// Says so if there are too few or too many for `seats`.
    pub fn check(&self, seats: usize) -> Result<(), String> {
        let count = self.names.len();
        let fits = count == 0 || (seats..=Self::MOST).contains(&count);
        if fits { Ok(()) } else { Err(format!("there are {count} roles for {seats} seats")) }
    }

    /// Each name once.
    pub fn distinct(&self) -> Vec<&'static str> {
        let is_first = |&(index, name): &(usize, _)| !self.names[..index].contains(name);
        self.names.iter().enumerate().filter(is_first).map(|(_, &name)| name).collect()
    }

    /// Each seat's role, as an index in `names`: the one in `cast`, or else one of the rest.
    pub fn deal(&self, seats: usize, seed: u64, cast: &Cast) -> Vec<usize> {
        let is_free = |&role: &usize| !cast.contains(&Some(role as u8));
        let mut rest: Vec<usize> = (0..self.names.len()).filter(is_free).collect();
        Pcg32::seeded(derive_seed(seed, DEAL)).shuffle(&mut rest);
        cast[..seats]
            .iter()
            .filter_map(|role| role.map(usize::from).or_else(|| rest.pop()))
            .collect()
    }
}
