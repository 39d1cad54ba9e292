use std::fmt;

/// One of Parlour's services.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum Service {
    /// Players and their tokens.
    Accounts,
    /// Live tables and the match archive.
    Rooms,
    /// The public port.
    Gateway,
}

impl Service {
    /// Every service, each after those that it calls.
    pub const ALL: [Self; 3] = [Self::Accounts, Self::Rooms, Self::Gateway];

    /// Its name on the command line, which is also its database schema's and its package's.
    pub fn name(self) -> &'static str {
        match self {
            Self::Accounts => "accounts",
            Self::Rooms => "rooms",
            Self::Gateway => "gateway",
        }
    }

    /// The services that this one calls.
    pub fn callees(self) -> &'static [Self] {
        match self {
            Self::Accounts => &[],
            Self::Rooms => &[Self::Accounts],
            Self::Gateway => &[Self::Accounts, Self::Rooms],
        }
    }
}

impl fmt::Display for Service {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
