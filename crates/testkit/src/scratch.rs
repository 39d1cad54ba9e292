//! A server's temporary folder, which outlives the test process by a moment at most.

use std::fs::Permissions;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

/// Waits for the end of its input, which also comes when the test process is killed. Every server
/// stops on SIGINT.
const CLEANUP: &str = r#"
folder=$1 pid_file=$2 PATH=$PATH:/usr/bin:/bin
read -r _
if read -r pid < "$pid_file" && kill -INT "$pid"; then
    for _ in $(seq 300); do [ -e "$pid_file" ] && kill -0 "$pid" || break; sleep 0.1; done
fi
rm -rf "$folder" || { sleep 2; rm -rf "$folder"; }
"#;

#[derive(Debug)]
pub(crate) struct Scratch {
    path: PathBuf,
    cleanup: Child,
}

impl Scratch {
    /// Makes a folder for a server that will write its process id to `pid_file` in it.
    pub fn new(pid_file: &str) -> Self {
        // Not TMPDIR, which may be too long for a socket's path.
        let path = tempfile::Builder::new()
            .prefix("parlour-test-")
            .permissions(Permissions::from_mode(0o711))
            .tempdir_in("/tmp")
            .expect("cannot make a folder in /tmp")
            .keep();
        let cleanup = Command::new("/bin/sh")
            .args(["-c", CLEANUP, "cleanup"])
            .args([&path, &path.join(pid_file)])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()
            .expect("cannot run /bin/sh");
        Self { path, cleanup }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // Waiting closes the script's input first.
        let _ = self.cleanup.wait();
    }
}
