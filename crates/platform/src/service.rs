use std::fmt;

/// One of Parlour's services.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum Service {
    /// Players and their tokens.
    Accounts,
    /// Single-use email tokens, and all mail.
    Verification,
    /// Live tables and the match archive.
    Rooms,
    /// Friendships, blocks and presence.
    Friends,
    /// Conversations, table chat, feedback and reports.
    Messaging,
    /// Who is looking for a game, challenges and invitations.
    Lobby,
    /// The lab's queue and its workers.
    Experiments,
    /// Designers' games, their versions and playtest notes.
    Studio,
    /// The public port.
    Gateway,
}

impl Service {
    /// Every service.
    pub const ALL: [Self; 9] = [
        Self::Accounts,
        Self::Verification,
        Self::Rooms,
        Self::Friends,
        Self::Messaging,
        Self::Lobby,
        Self::Experiments,
        Self::Studio,
        Self::Gateway,
    ];

    /// Those that have a contract and a schema.
    pub fn behind_gateway() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|&service| service != Self::Gateway)
    }

    /// Its name on the command line, which is also its database schema's and its package's.
    pub fn name(self) -> &'static str {
        match self {
            Self::Accounts => "accounts",
            Self::Rooms => "rooms",
            Self::Verification => "verification",
            Self::Friends => "friends",
            Self::Messaging => "messaging",
            Self::Lobby => "lobby",
            Self::Experiments => "experiments",
            Self::Studio => "studio",
            Self::Gateway => "gateway",
        }
    }

    /// Whether a site may do without it, by giving the others no address for it.
    pub fn is_optional(self) -> bool {
        self == Self::Studio
    }

    /// Whether this service starts with no address for `callee`. Rooms then sends no mail.
    pub(crate) fn does_without(self, callee: Self) -> bool {
        callee.is_optional() || (self, callee) == (Self::Rooms, Self::Messaging)
    }

    /// The services that this one calls.
    pub fn callees(self) -> &'static [Self] {
        use Service::*;
        match self {
            Accounts => &[Verification, Rooms, Friends, Messaging, Lobby, Experiments, Studio],
            Verification => &[Accounts],
            Rooms => &[Accounts, Friends, Messaging, Studio],
            Friends => &[Accounts, Rooms],
            Messaging => &[Accounts, Verification, Rooms, Friends],
            Lobby => &[Accounts, Rooms, Friends, Messaging],
            Experiments => &[Accounts, Rooms, Studio],
            Studio => &[Accounts, Rooms, Friends],
            Gateway => {
                &[Accounts, Verification, Rooms, Friends, Messaging, Lobby, Experiments, Studio]
            }
        }
    }
}

impl fmt::Display for Service {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
