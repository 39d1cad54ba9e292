//! The private server, against the installed Postgres.
#![allow(clippy::unwrap_used)]

mod owner;
mod programs;
mod recovery;
mod running;
mod users;

use std::fs::Permissions;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use nix::unistd::Pid;
use sqlx::{Connection, PgConnection};
use tempfile::TempDir;

/// A temporary folder that other users can enter.
fn scratch() -> TempDir {
    folder_with_mode(0o755)
}

fn folder_with_mode(mode: u32) -> TempDir {
    let folder = tempfile::tempdir_in("/tmp").unwrap();
    std::fs::set_permissions(&folder, Permissions::from_mode(mode)).unwrap();
    folder
}

async fn ask(url: &str, sql: &'static str) -> String {
    let mut connection = PgConnection::connect(url).await.unwrap();
    sqlx::query_scalar(sql).fetch_one(&mut connection).await.unwrap()
}

async fn leave_note(url: &str) {
    let mut connection = PgConnection::connect(url).await.unwrap();
    sqlx::raw_sql("create table note as select 'kept'").execute(&mut connection).await.unwrap();
}

async fn assert_note_is_kept(url: &str) {
    assert_eq!(ask(url, "table note").await, "kept");
}

fn postmaster(folder: &Path) -> Pid {
    let file = std::fs::read_to_string(folder.join("data/postmaster.pid")).unwrap();
    Pid::from_raw(file.lines().next().unwrap().parse().unwrap())
}

fn write_script(path: &Path, body: &str) {
    // Through a shell: a file that this process has open for writing while another test forks
    // would be "busy" when it is run.
    let mut shell = std::process::Command::new("/bin/sh");
    shell.args(["-c", r#"printf '#!/bin/sh\n%s\n' "$1" > "$0" && chmod 755 "$0""#]);
    assert!(shell.arg(path).arg(body).status().unwrap().success());
}
