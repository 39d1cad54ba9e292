//! Names for guests who give none.

use parlour_platform::secret;

/// Stars and moons, which go by much the same names in most languages.
const SKY: [&str; 24] = [
    "Altair", "Antares", "Ariel", "Atlas", "Capella", "Castor", "Deneb", "Elara", "Gemma",
    "Himalia", "Larissa", "Luna", "Mimas", "Mira", "Mizar", "Oberon", "Polaris", "Pollux", "Rigel",
    "Sirius", "Spica", "Titan", "Triton", "Vega",
];

/// A name such as "Vega 427".
pub fn random() -> String {
    let below = |bound: usize| secret::random_u64() as usize % bound;
    format!("{} {}", SKY[below(SKY.len())], 100 + below(900))
}
