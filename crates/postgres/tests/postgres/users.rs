//! Who runs the server. Run by root, these tests take root's several ways; run by anyone else,
//! they show that the same surroundings are no obstacle.

use std::os::unix::fs::{MetadataExt, chown};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use nix::unistd::{User, geteuid};
use parlour_postgres::{Error, Server};

use crate::owner::Owner;
use crate::{assert_note_is_kept, folder_with_mode, leave_note, scratch, write_script};

fn data_owner(folder: &Path) -> u32 {
    fs::metadata(folder.join("data")).unwrap().uid()
}

/// Starts an owner on a system whose `unshare` always fails.
async fn start_without_namespaces(folder: &Path) -> Result<Owner, String> {
    let mocks = scratch();
    write_script(&mocks.path().join("unshare"), "exit 1");
    let path = format!("{}:{}", mocks.path().display(), env::var("PATH").unwrap());
    Owner::start(Owner::command(folder).env("PATH", path)).await
}

#[tokio::test]
async fn a_private_parent_is_no_obstacle_and_stays_private() {
    let home = folder_with_mode(0o700);
    let started = Server::start(&home.path().join(".local/share/parlour")).await;

    let mut unshare = Command::new("unshare");
    let unshare = unshare.args(["--user", "--map-user=1", "true"]).output();
    if !geteuid().is_root() || unshare.is_ok_and(|output| output.status.success()) {
        leave_note(started.unwrap().url()).await;
    } else {
        assert!(matches!(started, Err(Error::Root { .. })));
    }
    assert_eq!(fs::metadata(&home).unwrap().mode() & 0o777, 0o700);
}

#[tokio::test]
async fn without_namespaces_root_hands_its_data_to_the_postgres_user() {
    let scratch = scratch();
    let folder = scratch.path().join("db");
    leave_note(Server::start_for_tests(&folder).unwrap().url()).await;

    let owner = start_without_namespaces(&folder).await.unwrap();
    assert_note_is_kept(&owner.url).await;
    let expected = match geteuid() {
        root if root.is_root() => User::from_name("postgres").unwrap().unwrap().uid,
        ordinary => ordinary,
    };
    assert_eq!(data_owner(&folder), expected.as_raw());
    owner.stop().await;
}

#[tokio::test]
async fn without_namespaces_new_data_is_made_where_it_can_be_reached() {
    let scratch = scratch();
    let owner = start_without_namespaces(&scratch.path().join("db")).await.unwrap();
    leave_note(&owner.url).await;
    owner.stop().await;
}

#[tokio::test]
async fn without_namespaces_root_is_told_how_to_get_past_a_private_parent() {
    let home = folder_with_mode(0o700);
    let started = start_without_namespaces(&home.path().join("db")).await;
    if geteuid().is_root() {
        let error = started.err().unwrap();
        assert!(error.contains("cannot enter") && error.contains("/var/lib/parlour"), "{error}");
    } else {
        started.unwrap().stop().await;
    }
    assert_eq!(fs::metadata(&home).unwrap().mode() & 0o777, 0o700);
}

#[tokio::test]
async fn an_ordinary_users_data_stays_theirs() {
    let home = folder_with_mode(0o700);
    let (binary, folder) = (home.path().join("owner"), home.path().join("db"));
    let copied = Command::new("cp").arg(env::current_exe().unwrap()).arg(&binary).status();
    assert!(copied.unwrap().success());
    let mut command = Owner::command_from(&binary, &folder);
    let mut user = geteuid().as_raw();
    if geteuid().is_root() {
        let nobody = User::from_name("nobody").unwrap().unwrap();
        user = nobody.uid.as_raw();
        chown(&home, Some(user), None).unwrap();
        command.uid(user).gid(nobody.gid.as_raw());
    }

    let owner = Owner::start(command.env("PGPORT", "1").env("PGDATA", "/none")).await.unwrap();
    leave_note(&owner.url).await;
    owner.stop().await;

    assert_note_is_kept(Server::start(&folder).await.unwrap().url()).await;
    assert_eq!(data_owner(&folder), user);
}
