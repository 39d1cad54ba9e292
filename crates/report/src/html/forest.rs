//! Estimates as dots, with their intervals as bars.

use maud::{Markup, html};

use super::{across, axis::Axis, class};
use crate::document::{Estimate, ForestPlot};

const ROW_HEIGHT: usize = 44;
/// In letters. The table beside the chart has the whole label.
const LONGEST_LABEL: usize = 30;

pub(super) fn draw(ForestPlot { title, reference, format, estimates }: &ForestPlot) -> Markup {
    let ends = estimates.iter().flat_map(|estimate| [estimate.interval.0, estimate.interval.1]);
    let axis = Axis::covering(ends.chain([*reference]), *format);
    let bottom = estimates.len() * ROW_HEIGHT;
    html! {
        figure.forest {
            figcaption { (title) }
            svg height=(bottom + 20) role="img" aria-label=(title) {
                @for (index, estimate) in estimates.iter().enumerate() {
                    (row(estimate, index * ROW_HEIGHT, &axis, *reference))
                }
                @for (place, label) in axis.ticks() {
                    text.tick.middle x=(across(place)) y=(bottom + 14) { (label) }
                }
            }
        }
    }
}

fn row(estimate: &Estimate, top: usize, axis: &Axis, reference: f64) -> Markup {
    let (x, y) = (|value| across(axis.place(value)), top + 30);
    html! {
        g class=[class(estimate.tone)] {
            text x="0" y=(top + 16) { (shortened(&estimate.label)) }
            text.value x="100%" y=(top + 16) { (estimate.text) }
            line.track x1="0" x2="100%" y1=(y) y2=(y) {}
            line.reference x1=(x(reference)) x2=(x(reference)) y1=(y - 9) y2=(y + 9) {}
            line.interval x1=(x(estimate.interval.0)) x2=(x(estimate.interval.1)) y1=(y) y2=(y) {}
            circle cx=(x(estimate.value)) cy=(y) r="4" {}
        }
    }
}

fn shortened(label: &str) -> String {
    match label.char_indices().nth(LONGEST_LABEL) {
        Some((end, _)) => format!("{}\u{2026}", &label[..end]),
        None => label.to_owned(),
    }
}
