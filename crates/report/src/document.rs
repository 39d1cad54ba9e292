//! A report's layout, before it becomes text or HTML. All strings are plain text.

use parlour_lab::{Bin, Verdict, stats::Interval};

pub(crate) struct Document {
    pub title: String,
    /// What was played, in a few short phrases.
    pub setting: Vec<String>,
    /// Each with any command that follows it up.
    pub findings: Vec<(String, Option<String>)>,
    pub sections: Vec<Section>,
    pub command: String,
}

pub(crate) struct Section {
    pub heading: String,
    /// How to read it.
    pub note: String,
    pub blocks: Vec<Block>,
}

impl Section {
    pub fn new(heading: impl Into<String>, note: impl Into<String>, blocks: Vec<Block>) -> Self {
        Self { heading: heading.into(), note: note.into(), blocks }
    }
}

/// Text shows only tables, notes and commands.
pub(crate) enum Block {
    Table(DataTable),
    /// A long table behind its title.
    Folded(String, DataTable),
    Note(String),
    /// Command lines, each with a label, behind their title.
    Commands(String, Vec<(String, String)>),
    ForestPlot(ForestPlot),
    Histograms(Vec<Histogram>),
    Scatters(Vec<ScatterPlot>),
}

/// The first column names the rows, and the others hold figures.
pub(crate) struct DataTable {
    pub columns: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
}

impl DataTable {
    pub fn new(columns: &[&str], rows: impl IntoIterator<Item = Vec<Cell>>) -> Self {
        let columns = columns.iter().map(|&title| title.to_owned()).collect();
        Self { columns, rows: rows.into_iter().collect() }
    }
}

pub(crate) struct Cell {
    pub text: String,
    pub tone: Tone,
}

/// A row of cells in one tone.
pub(crate) fn row(tone: Tone, texts: impl IntoIterator<Item = String>) -> Vec<Cell> {
    texts.into_iter().map(|text| Cell { text, tone }).collect()
}

/// An emphasis. Words or signs always say the same.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Dim,
    High,
    Low,
}

impl Tone {
    /// High or low by the sign of a significant `delta`, and otherwise dim.
    pub fn of_change(delta: f64, significant: bool) -> Self {
        match (significant, delta > 0.0) {
            (false, _) => Self::Dim,
            (true, true) => Self::High,
            (true, false) => Self::Low,
        }
    }
}

/// The text, with a star if it is significant.
pub(crate) fn starred(text: String, significant: bool) -> String {
    if significant { format!("{text}*") } else { text }
}

/// Estimates with their intervals, on one axis.
pub(crate) struct ForestPlot {
    pub title: String,
    /// The value that the estimates are held against.
    pub reference: f64,
    pub format: NumberFormat,
    pub estimates: Vec<Estimate>,
}

/// How an axis writes its numbers.
#[derive(Clone, Copy)]
pub(crate) enum NumberFormat {
    Number,
    Percent,
    /// Hundredths, without the percent sign.
    Points,
}

impl NumberFormat {
    /// What a value is multiplied by before it is written.
    pub fn scale(self) -> f64 {
        match self {
            Self::Number => 1.0,
            Self::Percent | Self::Points => 100.0,
        }
    }
}

pub(crate) struct Estimate {
    pub label: String,
    pub text: String,
    pub value: f64,
    pub interval: Interval,
    pub tone: Tone,
}

pub(crate) struct Histogram {
    pub title: String,
    pub bins: Vec<Bin>,
}

/// One group's items, by how often they were taken and what they are worth.
pub(crate) struct ScatterPlot {
    pub title: String,
    /// The values that are fine.
    pub band: Interval,
    pub dots: Vec<Dot>,
}

pub(crate) struct Dot {
    pub label: String,
    pub description: String,
    pub taken_rate: f64,
    pub value: f64,
    pub verdict: Verdict,
}
