use std::fs;
use std::process::Command;
use std::time::Duration;

use nix::sys::signal::{Signal, kill, killpg};
use nix::unistd::{Pid, getpgid};
use parlour_postgres::{Error, Server};

use crate::owner::Owner;
use crate::{ask, assert_note_is_kept, leave_note, postmaster, scratch};

#[tokio::test]
async fn ctrl_c_spares_the_server_and_the_next_start_replaces_the_orphan() {
    let scratch = scratch();
    let folder = scratch.path();
    let mut owner = Owner::start(&mut Owner::command(folder)).await.unwrap();
    let orphan = postmaster(folder);
    assert_eq!(getpgid(Some(orphan)), Ok(orphan));
    assert!(matches!(Server::start(folder).await, Err(Error::InUse(_))));

    // What a terminal does. The owner dies as abruptly as by SIGKILL.
    let group = Pid::from_raw(owner.process.id().unwrap().cast_signed());
    let _input = owner.process.stdin.take();
    killpg(group, Signal::SIGINT).unwrap();
    assert!(!owner.process.wait().await.unwrap().success());
    leave_note(&owner.url).await;
    assert_eq!(Server::running_url(folder), Some(owner.url));

    let server = Server::start(folder).await.unwrap();
    assert_ne!(postmaster(folder), orphan);
    assert_note_is_kept(server.url()).await;
}

#[tokio::test]
async fn a_stale_pid_file_is_cleared_and_the_pids_new_owner_left_alone() {
    let scratch = scratch();
    let folder = scratch.path();
    let mut owner = Owner::start(&mut Owner::command(folder)).await.unwrap();
    leave_note(&owner.url).await;
    let dead = postmaster(folder);
    owner.process.kill().await.unwrap();
    kill(dead, Signal::SIGKILL).unwrap();
    fs::File::open(folder.join("server.lock")).unwrap().lock().unwrap();
    assert_eq!(Server::running_url(folder), None);

    let mut bystander = tokio::process::Command::new("sleep");
    let mut bystander = bystander.arg("600").kill_on_drop(true).spawn().unwrap();
    let pid_file = folder.join("data/postmaster.pid");
    let stale = fs::read_to_string(&pid_file).unwrap();
    let reused = stale.replacen(&dead.to_string(), &bystander.id().unwrap().to_string(), 1);
    fs::write(&pid_file, reused).unwrap();

    let server = Server::start(folder).await.unwrap();
    assert_note_is_kept(server.url()).await;
    assert!(bystander.try_wait().unwrap().is_none());

    // Killed under a living owner, which says so; then as if the power had failed too.
    kill(postmaster(folder), Signal::SIGKILL).unwrap();
    assert!(matches!(server.stop().await, Err(Error::Failed { .. })));
    fs::write(&pid_file, "").unwrap();
    assert_note_is_kept(Server::start(folder).await.unwrap().url()).await;
}

#[tokio::test]
async fn a_start_that_was_killed_inside_initdb_is_made_again() {
    let scratch = scratch();
    let folder = scratch.path();
    let mut owner = Owner::command(folder).spawn().unwrap();
    let half_made = || {
        let mut entries = fs::read_dir(folder).unwrap().flatten();
        entries.any(|entry| entry.path().join("PG_VERSION").exists())
    };
    while !half_made() {
        assert!(owner.try_wait().unwrap().is_none());
        tokio::time::sleep(Duration::from_millis(2)).await;
    }
    owner.kill().await.unwrap();

    let server = Server::start(folder).await.unwrap();
    assert_eq!(ask(server.url(), "select current_user::text").await, "parlour");
}

#[tokio::test]
async fn a_copy_of_a_running_folder_leaves_the_original_running() {
    let scratch = scratch();
    let [original, copy] = ["original", "copy"].map(|name| scratch.path().join(name));
    let first = Server::start_for_tests(&original).unwrap();
    leave_note(first.url()).await;
    assert!(Command::new("cp").arg("-Rp").args([&original, &copy]).status().unwrap().success());
    assert_eq!(Server::running_url(&copy), None);

    let second = Server::start_for_tests(&copy).unwrap();
    assert_note_is_kept(second.url()).await;
    assert_note_is_kept(first.url()).await;
}

#[tokio::test]
async fn a_server_that_was_started_by_hand_is_respected() {
    let scratch = scratch();
    let data = scratch.path().join("data");
    fs::create_dir(&data).unwrap();
    let mut by_hand = tokio::process::Command::new("sleep");
    let by_hand = by_hand.arg("600").kill_on_drop(true).spawn().unwrap();
    let (pid, place) = (by_hand.id().unwrap(), scratch.path().display());
    let pid_file = format!("{pid}\n{place}/data\n0\n5432\n{place}\n\n0 0\nready\n");
    fs::write(data.join("postmaster.pid"), pid_file).unwrap();

    assert!(matches!(Server::start(scratch.path()).await, Err(Error::InUse(_))));
    assert!(data.join("postmaster.pid").exists());
}
