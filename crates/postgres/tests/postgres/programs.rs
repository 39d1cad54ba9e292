use std::path::Path;
use std::{env, fs};

use parlour_postgres::{Error, Server};

use crate::owner::Owner;
use crate::{scratch, write_script};

/// A Postgres that can only say its version, and otherwise fails in words that name it.
fn install_mock(folder: &Path, major: u32) {
    fs::create_dir(folder).unwrap();
    let fail = format!("echo 'mock {major} was run' >&2; exit 1");
    write_script(&folder.join("initdb"), &fail);
    let version = format!("[ \"$1\" = --version ] && exec echo 'postgres (PostgreSQL) {major}.1'");
    write_script(&folder.join("postgres"), &format!("{version}\n{fail}"));
}

fn plant_data(folder: &Path, major: &str) {
    fs::create_dir_all(folder.join("data")).unwrap();
    fs::write(folder.join("data/PG_VERSION"), format!("{major}\n")).unwrap();
}

#[tokio::test]
async fn new_data_takes_the_first_on_path_and_old_data_its_own_version() {
    let scratch = scratch();
    let [old, first, second, folder] = ["9", "98", "97", "db"].map(|n| scratch.path().join(n));
    install_mock(&old, 9);
    install_mock(&first, 98);
    install_mock(&second, 97);
    let path = env::join_paths([old, first, second, "/usr/bin".into()]).unwrap();
    let mut command = Owner::command(&folder);
    command.env("PATH", path).env_remove("PARLOUR_POSTGRES_BIN");

    let error = Owner::start(&mut command).await.err().unwrap();
    assert!(error.contains("mock 98 was run"), "{error}");

    plant_data(&folder, "97");
    let error = Owner::start(&mut command).await.err().unwrap();
    assert!(error.contains("mock 97 was run"), "{error}");
}

#[tokio::test]
async fn data_of_a_version_that_is_not_installed_is_explained() {
    let scratch = scratch();
    plant_data(scratch.path(), "9.6");
    let error = Server::start(scratch.path()).await.unwrap_err();
    assert!(matches!(error, Error::OtherVersion { .. }));
    assert!(error.to_string().contains("Install Postgres 9.6"), "{error}");
}

#[tokio::test]
async fn a_setting_that_names_no_postgres_is_not_passed_over() {
    let scratch = scratch();
    let mut command = Owner::command(scratch.path());
    let error = Owner::start(command.env("PARLOUR_POSTGRES_BIN", scratch.path())).await;
    assert!(error.err().unwrap().starts_with("PARLOUR_POSTGRES_BIN is"));
}
