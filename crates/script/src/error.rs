//! What is wrong with a game, in a designer's words.

use std::fmt;

use parlour_engine::text::{closest, fold, quote};

/// The file that holds a game's rules.
pub const SCRIPT: &str = "game.luau";

/// Why a game can't be loaded or played on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ScriptError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    line: Option<u32>,
    message: String,
    is_limit: bool,
    /// The path of a sheet that can't be read, and the row at fault.
    sheet: Option<(String, Option<u32>)>,
}

impl ScriptError {
    /// A fault that lies at no line of the script. The message says where it lies.
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self(Box::new(Details {
            line: None,
            message: message.into(),
            is_limit: false,
            sheet: None,
        }))
    }

    /// Reads one back from its text, which is all that a failed match or check keeps of it.
    pub fn from_text(text: &str) -> Self {
        let Some(rest) = text.strip_prefix(SCRIPT).and_then(|it| it.strip_prefix(':')) else {
            return Self::new(text);
        };
        let located = rest.split_once(": ").and_then(|(line, it)| Some((line.parse().ok()?, it)));
        located.map_or(Self::new(text), |(line, message)| Self::at(line, message))
    }

    pub(crate) fn in_sheet(mut self, sheet: Option<(String, Option<u32>)>) -> Self {
        self.0.sheet = sheet;
        self
    }

    /// A fault at a line of the script, where 0 stands for none.
    pub(crate) fn at(line: u32, message: impl Into<String>) -> Self {
        let mut error = Self::new(message);
        error.0.line = (line > 0).then_some(line);
        error
    }

    /// Marks it as a limit on time or memory that was reached.
    pub(crate) fn into_limit(mut self) -> Self {
        self.0.is_limit = true;
        self
    }

    pub(crate) fn is_limit(&self) -> bool {
        self.0.is_limit
    }

    /// The line of `game.luau` at which it lies.
    pub fn line(&self) -> Option<u32> {
        self.0.line
    }

    /// The file to mend, and its line or row: a sheet that can't be read, or else the script.
    pub fn place(&self) -> Option<(&str, Option<u32>)> {
        let sheet = self.0.sheet.as_ref().map(|(path, row)| (path.as_str(), *row));
        sheet.or(self.line().map(|line| (SCRIPT, Some(line))))
    }

    /// What is wrong, without the line.
    pub fn message(&self) -> &str {
        &self.0.message
    }
}

impl fmt::Display for ScriptError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line() {
            write!(f, "{SCRIPT}:{line}: ")?;
        }
        f.write_str(self.message())
    }
}

/// Something that a script asked for and the kit refuses. Whoever called the script adds the line.
#[derive(Debug)]
pub(crate) struct Mistake(pub String);

impl Mistake {
    pub fn at(self, line: u32) -> ScriptError {
        ScriptError::at(line, self.0)
    }
}

impl From<mlua::Error> for Mistake {
    fn from(error: mlua::Error) -> Self {
        Self(error.to_string())
    }
}

pub(crate) type Allowed<T = ()> = Result<T, Mistake>;

/// Makes a [`Mistake`] from a formatted message.
macro_rules! mistake {
    ($($message:tt)+) => { $crate::error::Mistake(format!($($message)+)) };
}

/// Returns a [`Mistake`] with a formatted message unless the condition holds.
macro_rules! require {
    ($holds:expr, $($message:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return Err($crate::error::mistake!($($message)+));
        }
    };
}

pub(crate) use {mistake, require};

/// Says that there is no such name, with the nearest one or, if they are few, all of them.
pub(crate) fn unknown<'a>(
    what: &str,
    typed: &str,
    names: impl IntoIterator<Item = &'a str>,
) -> Mistake {
    const MOST_LISTED: usize = 20;
    let mut names: Vec<(String, &str)> = names.into_iter().map(|name| (fold(name), name)).collect();
    names.sort();
    names.dedup();
    let nearest = closest(typed, names.iter().map(|(folded, _)| folded.as_str()));
    let hint = match names.iter().find(|(folded, _)| Some(folded.as_str()) == nearest) {
        Some((_, name)) => format!("; did you mean {name}?"),
        None if names.is_empty() || names.len() > MOST_LISTED => String::new(),
        None => format!(
            "; there is only {}",
            names.iter().map(|it| it.1).collect::<Vec<_>>().join(", ")
        ),
    };
    mistake!("there is no {what} {}{hint}", quote(typed))
}
