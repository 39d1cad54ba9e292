//! Running the real binary.

use std::process::Command;

use serde_json::Value;

/// The binary, ready to run with these arguments. `BINARY_UNDER_TEST` names another build of it.
pub fn parlour(args: &[&str]) -> Command {
    let other = std::env::var_os("BINARY_UNDER_TEST");
    let mut command = Command::new(other.unwrap_or(env!("CARGO_BIN_EXE_parlour").into()));
    command.args(args).env("PARLOUR_TEST_DATABASE", "true");
    command
}

/// The output of a command that must succeed with nothing on standard error.
pub fn text(args: &[&str]) -> String {
    let output = parlour(args).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{args:?}");
    assert_eq!(output.status.code(), Some(0), "{args:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// The one JSON document that a command prints.
pub fn json(args: &[&str]) -> Value {
    serde_json::from_str(&text(args)).unwrap()
}

/// Checks that the arguments are refused with exit code 2, no output and these words.
pub fn assert_refused(args: &[&str], words: &str) {
    let output = parlour(args).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "{args:?}: {message}");
    assert_eq!(output.stdout, b"", "{args:?}");
    assert!(message.contains(words), "{args:?}: {message}");
}
