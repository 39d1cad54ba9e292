//! Why a command stopped, and the exit code that says so.

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

use parlour_catalog::CatalogError;
use parlour_lab::SpecError;

/// Why a command did not finish.
#[derive(Debug)]
pub(crate) enum Failure {
    /// The arguments are wrong, and no work was started.
    Usage(String),
    /// The work failed.
    Work(anyhow::Error),
    /// Whoever read the output has had enough, as `head` does. That is no fault.
    OutputClosed,
}

impl Failure {
    pub fn usage(cause: impl Display) -> Self {
        Self::Usage(cause.to_string())
    }

    /// Tells the user, on standard error.
    pub fn report(self) -> ExitCode {
        let (code, message) = match self {
            Self::Usage(message) => (2, message),
            Self::Work(error) => (1, format!("{error:#}")),
            Self::OutputClosed => return ExitCode::SUCCESS,
        };
        // With standard error closed too, the code is all that is left to say.
        let _ = writeln!(io::stderr(), "error: {message}");
        ExitCode::from(code)
    }
}

impl From<CatalogError> for Failure {
    fn from(error: CatalogError) -> Self {
        Self::usage(error)
    }
}

impl From<SpecError> for Failure {
    fn from(error: SpecError) -> Self {
        Self::usage(error)
    }
}

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Self {
        Self::Work(error)
    }
}
