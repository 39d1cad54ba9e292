//! Corrections for asking many questions of the same matches.

/// Holm's adjusted p-values. Rejecting those up to α makes any mistake at all with chance α at most.
pub fn holm(p_values: &[f64]) -> Vec<f64> {
    let mut adjusted = vec![1.0; p_values.len()];
    let mut floor = 0.0_f64;
    for (rank, index) in ascending(p_values) {
        floor = floor.max(p_values[index] * (p_values.len() - rank) as f64);
        adjusted[index] = floor.min(1.0);
    }
    adjusted
}

/// Benjamini and Hochberg's adjusted p-values. Of those up to α, a share α is expected to be false.
pub fn benjamini_hochberg(p_values: &[f64]) -> Vec<f64> {
    let mut adjusted = vec![1.0; p_values.len()];
    let mut ceiling = 1.0_f64;
    for (rank, index) in ascending(p_values).rev() {
        ceiling = ceiling.min(p_values[index] * p_values.len() as f64 / (rank + 1) as f64);
        adjusted[index] = ceiling;
    }
    adjusted
}

/// Each rank from 0, with the index of the value that has it.
fn ascending(values: &[f64]) -> impl DoubleEndedIterator<Item = (usize, usize)> {
    let mut order: Vec<usize> = (0..values.len()).collect();
    order.sort_by(|&a, &b| values[a].total_cmp(&values[b]));
    order.into_iter().enumerate()
}
