//! How sure a measured share is.

/// The standard errors on each side of a 95% interval.
pub const Z95: f64 = 1.959_963_984_540_054;

/// Wilson's interval for a `rate` seen in so many `trials`, `z` standard errors wide each way.
///
/// ```
/// let (low, high) = parlour_engine::interval::wilson(0.5, 100.0, parlour_engine::interval::Z95);
/// assert_eq!(format!("{low:.3} to {high:.3}"), "0.404 to 0.596");
/// ```
pub fn wilson(rate: f64, trials: f64, z: f64) -> (f64, f64) {
    let centre = (trials * rate + z * z / 2.0) / (trials + z * z);
    let reach = z * (trials * rate * (1.0 - rate) + z * z / 4.0).sqrt() / (trials + z * z);
    // Rounding must not push a rate of 0 or 1 out of its own interval.
    ((centre - reach).clamp(0.0, rate), (centre + reach).clamp(rate, 1.0))
}
