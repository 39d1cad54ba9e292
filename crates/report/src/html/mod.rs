//! A document as a page. Maud escapes every string, so nothing but the style sheet is trusted.
//!
//! The charts have no `viewBox`: across, they are laid out in percent, so that they fill any width
//! while their text keeps its size.

mod axis;
mod forest;
mod histogram;
mod scatter;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::document::{Block, DataTable, Document, Section, Tone};

const STYLE: &str = include_str!("style.css");

pub(crate) fn page(document: &Document) -> Markup {
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (document.title) }
                style { (PreEscaped(STYLE)) }
            }
            body { main { (contents(document)) } }
        }
    }
}

fn contents(document: &Document) -> Markup {
    html! {
        header {
            p.brand { "Parlour balance lab" }
            h1 { (document.title) }
            ul.setting { @for phrase in &document.setting { li { (phrase) } } }
        }
        section.findings {
            h2 { "Findings" }
            ul {
                @for (text, command) in &document.findings {
                    li { (text) @if let Some(command) = command { pre { (command) } } }
                }
            }
        }
        @for Section { heading, note, blocks } in &document.sections {
            section {
                h2 { (heading) }
                p.note { (note) }
                @for part in blocks { (block(part, heading)) }
            }
        }
        section {
            h2 { "To reproduce" }
            pre { (document.command) }
        }
    }
}

fn block(block: &Block, heading: &str) -> Markup {
    html! {
        @match block {
            Block::Table(content) => (table(content, heading)),
            Block::Folded(title, content) => details { summary { (title) } (table(content, title)) },
            Block::Note(text) => p.note { (text) },
            Block::Commands(title, commands) => details {
                summary { (title) }
                dl { @for (label, command) in commands { dt { (label) } dd { pre { (command) } } } }
            },
            Block::ForestPlot(chart) => (forest::draw(chart)),
            Block::Histograms(charts) => div.panels {
                @for chart in charts { (histogram::draw(chart)) }
            },
            Block::Scatters(charts) => {
                div.panels { @for chart in charts { (scatter::draw(chart)) } }
                (scatter::legend())
            }
        }
    }
}

/// A table too wide for a phone scrolls by itself, also from the keyboard.
fn table(DataTable { columns, rows }: &DataTable, label: &str) -> Markup {
    html! {
        div.scroll tabindex="0" role="group" aria-label=(label) {
            table {
                thead { tr { @for title in columns { th scope="col" { (title) } } } }
                tbody {
                    @for row in rows {
                        tr {
                            @for (column, cell) in row.iter().enumerate() {
                                @if column == 0 {
                                    th scope="row" class=[class(cell.tone)] { (cell.text) }
                                } @else {
                                    td class=[class(cell.tone)] { (cell.text) }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn class(tone: Tone) -> Option<&'static str> {
    match tone {
        Tone::Plain => None,
        Tone::Dim => Some("dim"),
        Tone::High => Some("high"),
        Tone::Low => Some("low"),
    }
}

/// A position across a chart, from a fraction of its width.
fn across(fraction: f64) -> String {
    format!("{:.1}%", 100.0 * fraction)
}
