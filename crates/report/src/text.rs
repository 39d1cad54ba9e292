//! A document as text for a terminal.

use textwrap::Options;

use crate::document::{Block, DataTable, Document, Section};

const WIDTH: usize = 96;
const LONGEST_NAME: usize = 44;
const INDENT: &str = "  ";

pub(crate) fn write(document: &Document) -> String {
    let findings = document.findings.iter().map(|(text, command)| {
        let command = command.iter().map(|command| format!("\n{INDENT}{INDENT}{command}"));
        wrap(text, "- ") + &command.collect::<String>()
    });
    let mut parts = vec![
        format!("{}\n{}", document.title, document.setting.join("; ")),
        findings.collect::<Vec<_>>().join("\n"),
    ];
    parts.extend(document.sections.iter().map(section));
    parts.push(format!("To reproduce\n{INDENT}{}", document.command));
    parts.join("\n\n")
}

fn section(Section { heading, note, blocks }: &Section) -> String {
    let mut parts = vec![format!("{heading}\n{}", wrap(note, INDENT))];
    parts.extend(blocks.iter().filter_map(block));
    parts.join("\n\n")
}

fn block(block: &Block) -> Option<String> {
    match block {
        Block::Table(content) => Some(table(content)),
        Block::Note(text) => Some(wrap(text, INDENT)),
        Block::Commands(title, commands) => {
            let lines = commands.iter().map(|(_, command)| format!("\n{INDENT}{command}"));
            Some(format!("{INDENT}{title}:{}", lines.collect::<String>()))
        }
        Block::Folded(..) | Block::ForestPlot(_) | Block::Histograms(_) | Block::Scatters(_) => {
            None
        }
    }
}

/// A long name gets a line of its own, above its figures.
fn table(DataTable { columns, rows }: &DataTable) -> String {
    let mut lines: Vec<Vec<&str>> = vec![columns.iter().map(String::as_str).collect()];
    lines.extend(rows.iter().map(|row| row.iter().map(|cell| &*cell.text).collect()));
    let length = |text: &str| Some(text.chars().count()).filter(|&length| length <= LONGEST_NAME);
    let width = |column: usize| lines.iter().map(|line| length(line[column]).unwrap_or(0)).max();
    let widths: Vec<usize> = (0..columns.len()).filter_map(width).collect();
    let write = |line: &Vec<&str>| {
        let cells = line.iter().zip(&widths).enumerate().map(|(column, (text, &width))| {
            match (column, length(text)) {
                (0, Some(_)) => format!("{INDENT}{text:<width$}"),
                (0, None) => format!("{}\n{INDENT}{:width$}", wrap(text, INDENT), ""),
                _ => format!("{text:>width$}"),
            }
        });
        cells.collect::<Vec<_>>().join("   ").trim_end().to_owned()
    };
    lines.iter().map(write).collect::<Vec<_>>().join("\n")
}

fn wrap(text: &str, lead: &str) -> String {
    let options = Options::new(WIDTH).initial_indent(lead).subsequent_indent(INDENT);
    textwrap::fill(text, options.break_words(false))
}
