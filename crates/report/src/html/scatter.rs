//! A group's items: how often taken across, and what they are worth upwards.

use maud::{Markup, html};
use parlour_lab::Verdict;

use super::{across, axis::Axis};
use crate::document::{Dot, NumberFormat, ScatterPlot};

const TOP: f64 = 26.0;
const HEIGHT: f64 = 170.0;
/// The room that a label needs, as a fraction of a phone's chart across and in pixels down.
const LABEL_ROOM: (f64, f64) = (0.12, 14.0);

pub(super) fn draw(ScatterPlot { title, band, dots }: &ScatterPlot) -> Markup {
    let band = [band.1, band.0];
    let taken =
        Axis::covering(dots.iter().map(|dot| dot.taken_rate).chain([0.0]), NumberFormat::Percent);
    let values = Axis::covering(dots.iter().map(|dot| dot.value).chain(band), NumberFormat::Points);
    let down = |place: f64| (TOP + HEIGHT * (1.0 - place)).round();
    let [band_top, band_bottom] = band.map(|rate| down(values.place(rate)));
    let places: Vec<(f64, f64)> = (dots.iter())
        .map(|dot| (taken.place(dot.taken_rate), down(values.place(dot.value))))
        .collect();
    html! {
        figure.scatter {
            figcaption { (title) }
            svg height=(TOP + HEIGHT + 40.0) role="img" aria-label=(title) {
                rect.band x="0" width="100%" y=(band_top) height=(band_bottom - band_top) {}
                @for (place, label) in values.ticks() {
                    line.grid x1="0" x2="100%" y1=(down(place)) y2=(down(place)) {}
                    text.tick.end x="-8" y=(down(place) + 4.0) { (label) }
                }
                @for (place, label) in taken.ticks() {
                    text.tick.middle x=(across(place)) y=(TOP + HEIGHT + 20.0) { (label) }
                }
                text.tick x="-36" y="12" { "value" }
                text.tick.middle x="50%" y=(TOP + HEIGHT + 37.0) { "taken" }
                @for (index, dot) in dots.iter().enumerate() {
                    (mark(dot, places[index], has_room(index, &places)))
                }
            }
        }
    }
}

/// Whether no other dot, or the label above it, lies where this one's label would go.
fn has_room(index: usize, places: &[(f64, f64)]) -> bool {
    let (x, y) = places[index];
    let is_in_the_way = |(other, &(other_x, other_y)): (usize, &(f64, f64))| {
        let is_above = (other_y, other) < (y, index);
        is_above && (other_x - x).abs() < LABEL_ROOM.0 && y - other_y < 1.5 * LABEL_ROOM.1
    };
    !places.iter().enumerate().any(is_in_the_way)
}

fn mark(dot: &Dot, (x, y): (f64, f64), has_room: bool) -> Markup {
    html! {
        svg x=(across(x)) y=(y) {
            g { title { (dot.description) } (shape(dot.verdict)) }
            @if has_room && dot.verdict.is_flag() { text.name y="-9" { (dot.label) } }
        }
    }
}

fn shape(verdict: Verdict) -> Markup {
    let outline = match verdict {
        Verdict::Strong => "M0-6 6 4H-6Z",
        Verdict::Weak => "M0 6 6-4H-6Z",
        Verdict::Dead => "M-4-4 4 4M4-4-4 4",
        Verdict::Fine | Verdict::Unknown => "M-3.5 0a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0",
    };
    html! { path class=(verdict.name()) d=(outline) {} }
}

pub(super) fn legend() -> Markup {
    html! {
        ul.legend {
            @for verdict in [Verdict::Strong, Verdict::Weak, Verdict::Dead, Verdict::Fine, Verdict::Unknown] {
                li { svg viewBox="-7 -7 14 14" aria-hidden="true" { (shape(verdict)) } (verdict.name()) }
            }
            li {
                svg aria-hidden="true" { rect.band width="14" height="14" {} }
                "within the margin of the group's median"
            }
        }
    }
}
