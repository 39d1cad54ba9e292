//! Names for guests who give none.

use parlour_platform::secret;

/// Stars and moons, which go by much the same names in most languages.
const STARS_AND_MOONS: [&str; 24] = [
    "Altair", "Antares", "Ariel", "Atlas", "Capella", "Castor", "Deneb", "Elara", "Gemma",
    "Himalia", "Larissa", "Luna", "Mimas", "Mira", "Mizar", "Oberon", "Polaris", "Pollux", "Rigel",
    "Sirius", "Spica", "Titan", "Triton", "Vega",
];

/// A name such as "Vega 427".
pub fn random() -> String {
    let below = |bound: usize| secret::random_u64() as usize % bound;
    format!("{} {}", STARS_AND_MOONS[below(STARS_AND_MOONS.len())], 100 + below(900))
}
