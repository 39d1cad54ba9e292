use crate::binary::{assert_refused, parlour};

#[test]
fn an_unknown_or_missing_command_is_a_wrong_argument() {
    assert_refused(&["analyse"], "analyze");
    assert_refused(&[], "Usage:");
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    for args in [["games"], ["--help"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = parlour(&args).stdout(writer).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        assert_eq!(output.status.code(), Some(0));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_failed_work() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let output = parlour(&["games"]).stdout(full).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("can't write to standard output"));
    assert_eq!(output.status.code(), Some(1));
}
