use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use parlour_postgres::{Error, Server};

use crate::{ask, assert_note_is_kept, leave_note, scratch};

#[tokio::test]
async fn serves_privately_and_durably_from_a_long_path_with_spaces() {
    let scratch = scratch();
    let folder = scratch.path().join("Zażółć's \"games\", 100% & more ".repeat(5));
    let server = Server::start(&folder).await.unwrap();
    leave_note(server.url()).await;

    assert_eq!(ask(server.url(), "show fsync").await, "on");
    assert_eq!(ask(server.url(), "show listen_addresses").await, "");
    let sockets = ask(server.url(), "show unix_socket_directories").await;
    assert_eq!(fs::metadata(&sockets).unwrap().mode() & 0o777, 0o700);
    assert_eq!(Server::running_url(&folder).as_deref(), Some(server.url()));

    assert!(matches!(Server::start(&folder).await, Err(Error::InUse(_))));
    assert_note_is_kept(server.url()).await;

    server.stop().await.unwrap();
    assert_eq!(Server::running_url(&folder), None);
    assert!(!Path::new(&sockets).exists());

    let server = Server::start(&folder).await.unwrap();
    assert_note_is_kept(server.url()).await;
    drop(server);
    assert!(!folder.join("data/postmaster.pid").exists());

    fs::write(folder.join("data/postgresql.auto.conf"), "work_mem = 'plenty'").unwrap();
    let error = Server::start(&folder).await.unwrap_err().to_string();
    assert!(error.contains("could not start") && error.contains("plenty"), "{error}");
}

#[tokio::test]
async fn a_file_in_the_folders_place_is_named() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let error = Server::start(file.path()).await.unwrap_err().to_string();
    assert!(error.starts_with(&format!("cannot create {:?}", file.path())), "{error}");
}
