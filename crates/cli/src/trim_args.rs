//! Forgives the spaces and line ends that come along with a pasted or scripted value.

use std::env;
use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::{ArgMatches, Command};
use parlour_engine::text::is_blank;

/// Parses the process's arguments. Only a value that is refused is trimmed, so a file's name or a
/// password keeps its spaces.
pub(crate) fn parse(mut command: Command) -> ArgMatches {
    let mut args: Vec<OsString> = env::args_os().collect();
    loop {
        match command.try_get_matches_from_mut(&args) {
            Ok(matches) => return matches,
            Err(error) => trim(&mut args, &error).unwrap_or_else(|| error.exit()),
        }
    }
}

fn trim(args: &mut Vec<OsString>, error: &clap::Error) -> Option<()> {
    let is_about_a_value =
        matches!(error.kind(), ErrorKind::InvalidValue | ErrorKind::ValueValidation);
    let refused = error.get(ContextKind::InvalidValue).filter(|_| is_about_a_value)?.to_string();
    let trimmed = Some(refused.trim_matches(is_blank)).filter(|trimmed| *trimmed != refused)?;
    let named = error.get(ContextKind::InvalidArg)?.to_string();
    let flag = named.split(' ').next()?;
    let (joined, mended) = (format!("{flag}={refused}"), format!("{flag}={trimmed}"));
    if let Some(arg) = args.iter_mut().find(|arg| **arg == *joined) {
        *arg = mended.into();
    } else if let Some(arg) = args.iter_mut().find(|arg| **arg == *refused) {
        *arg = trimmed.into();
    } else {
        // It came from a variable, which its flag overrides.
        env::vars_os().find(|(_, value)| *value == *refused)?;
        args.push(mended.into());
    }
    Some(())
}
