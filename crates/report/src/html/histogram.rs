//! A distribution as bars.

use maud::{Markup, html};
use parlour_lab::{Bin, words::count};

use super::across;
use crate::document::Histogram;

const HEIGHT: u64 = 100;
const MAX_LABELS: usize = 6;

pub(super) fn draw(Histogram { title, bins }: &Histogram) -> Markup {
    let tallest = bins.iter().map(|bin| bin.count).max().unwrap_or_default().max(1);
    let x = |bars: f64| across(bars / bins.len() as f64);
    html! {
        figure {
            figcaption { (title) }
            svg height=(HEIGHT + 22) role="img" aria-label={ "Histogram of " (title) } {
                @for (index, bin) in bins.iter().enumerate() {
                    @let height = (bin.count * HEIGHT).div_ceil(tallest);
                    rect.bar x=(x(index as f64 + 0.07)) width=(x(0.86)) y=(HEIGHT - height) height=(height) {
                        title { (span(bin)) ": " (count(bin.count)) }
                    }
                    @if index.is_multiple_of(bins.len().div_ceil(MAX_LABELS)) {
                        text.tick.middle x=(x(index as f64 + 0.5)) y=(HEIGHT + 16) { (bin.from) }
                    }
                }
                line.grid x1="0" x2="100%" y1=(HEIGHT) y2=(HEIGHT) {}
            }
        }
    }
}

fn span(Bin { from, to, .. }: &Bin) -> String {
    if from == to { from.to_string() } else { format!("{from} to {to}") }
}
