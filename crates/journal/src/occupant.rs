//! Who holds a seat.

use serde::{Deserialize, Serialize, Serializer};
use uuid::Uuid;

/// A player's opaque id.
pub type PlayerId = Uuid;

/// Who holds a seat. A room knows much about a person. The journal knows only the id, so an account
/// can be erased while its matches stay.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occupant<P = PlayerId> {
    /// Nobody. A match begins only when no seat is empty.
    Empty,
    /// A person, or a program that plays through the API.
    #[serde(alias = "player")]
    Person(P),
    /// One of the server's bots, by its spec.
    Bot(String),
}

/// What is stored of the person in a seat.
pub trait StoredPerson: Serialize {
    /// The key that it is stored under.
    const KEY: &str;
}

impl StoredPerson for PlayerId {
    const KEY: &str = "player";
}

impl<P> Occupant<P> {
    /// The person, if the seat holds one.
    pub fn person(&self) -> Option<&P> {
        match self {
            Self::Person(person) => Some(person),
            _ => None,
        }
    }

    /// The same occupant, with something else known about a person.
    pub fn map<Q>(&self, known: impl FnOnce(&P) -> Q) -> Occupant<Q> {
        match self {
            Self::Empty => Occupant::Empty,
            Self::Person(person) => Occupant::Person(known(person)),
            Self::Bot(spec) => Occupant::Bot(spec.clone()),
        }
    }
}

impl<P: StoredPerson> Serialize for Occupant<P> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Empty => to.serialize_unit_variant("Occupant", 0, "empty"),
            Self::Person(person) => to.serialize_newtype_variant("Occupant", 1, P::KEY, person),
            Self::Bot(spec) => to.serialize_newtype_variant("Occupant", 2, "bot", spec),
        }
    }
}
