//! A separate process that owns a server, for tests that kill it or change its surroundings.

use std::env;
use std::path::Path;
use std::process::Stdio;

use parlour_postgres::Server;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, BufReader};
use tokio::process::{Child, Command};
use tokio::signal::unix::{SignalKind, signal};
use tokio::task::spawn_blocking;

const FOLDER: &str = "PARLOUR_TEST_FOLDER";

pub struct Owner {
    pub process: Child,
    pub url: String,
}

impl Owner {
    pub fn command(folder: &Path) -> Command {
        Self::command_from(&env::current_exe().unwrap(), folder)
    }

    pub fn command_from(test_binary: &Path, folder: &Path) -> Command {
        let mut command = Command::new(test_binary);
        command.args(["owner::main", "--exact", "--ignored", "--nocapture"]).env(FOLDER, folder);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
        command.current_dir("/").process_group(0);
        command
    }

    /// The running owner, or the words of its error.
    pub async fn start(command: &mut Command) -> Result<Self, String> {
        let mut process = command.spawn().unwrap();
        let mut output = BufReader::new(process.stderr.take().unwrap());
        let mut said = String::new();
        output.read_line(&mut said).await.unwrap();
        if said.starts_with("postgres://") {
            return Ok(Self { process, url: said.trim().to_owned() });
        }
        output.read_to_string(&mut said).await.unwrap();
        Err(said)
    }

    pub async fn stop(mut self) {
        assert!(self.process.wait().await.unwrap().success());
    }
}

/// Prints the URL or the error, and stops the server when its input ends. SIGINT ends it abruptly.
#[tokio::test]
#[ignore = "the child process of other tests"]
async fn main() {
    let Some(folder) = env::var_os(FOLDER) else { panic!("{FOLDER} is not set") };
    match Server::start(folder.as_ref()).await {
        Ok(server) => {
            // The default action would not do: a shell's background job inherits SIGINT as ignored.
            let mut interrupt = signal(SignalKind::interrupt()).unwrap();
            eprintln!("{}", server.url());
            let input = spawn_blocking(|| std::io::stdin().read_line(&mut String::new()));
            tokio::select! {
                _ = interrupt.recv() => std::process::exit(130),
                _ = input => server.stop().await.unwrap(),
            }
        }
        Err(error) => eprintln!("{error}"),
    }
}
