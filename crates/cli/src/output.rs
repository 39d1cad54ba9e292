//! Writing results. `println!` would panic on a closed pipe.

use std::{
    fmt::Display,
    io::{self, ErrorKind, Write},
};

use anyhow::Context;
use serde::Serialize;

use crate::failure::Failure;

/// Writes `text` and a line break to standard output.
pub(crate) fn print(text: impl Display) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    // In one write, so that a reader who takes the first line and leaves breaks no second one.
    match stdout.write_all(format!("{text}\n").as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Err(Failure::OutputClosed),
        result => Ok(result.context("can't write to standard output")?),
    }
}

/// Writes a warning to standard error, unless that is closed.
pub(crate) fn warn(text: impl Display) {
    note(format_args!("warning: {text}"));
}

/// Says on standard error what is going on, unless that is closed.
pub(crate) fn note(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// Writes one JSON document to standard output.
pub(crate) fn print_json(document: &impl Serialize) -> Result<(), Failure> {
    print(serde_json::to_string_pretty(document).context("can't write the result as JSON")?)
}
