//! A `parlour up` of the test's own, and a player at it.

use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::{Child, ChildStdout, ExitStatus, Stdio};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use parlour_api::accounts::account_service_client::AccountServiceClient;
use parlour_api::accounts::{Player, StartGuestRequest};
use parlour_api::rooms::room_service_client::RoomServiceClient;
use parlour_testsite::Person;
use serde_json::Value;
use tonic::transport::{Channel, Endpoint};

use crate::binary::parlour;

pub struct Up {
    process: Child,
    output: BufReader<ChildStdout>,
    pub url: String,
}

impl Up {
    /// Returns once the address has been printed.
    pub fn start(data: &Path) -> Self {
        Self::start_with(data, &[])
    }

    pub fn start_with(data: &Path, flags: &[&str]) -> Self {
        Self::start_logging(data, flags, Stdio::inherit())
    }

    pub fn start_logging(data: &Path, flags: &[&str], log: Stdio) -> Self {
        let mut command = parlour(&["up", "--listen=127.0.0.1:0", "--bot-pause=0s", "--data"]);
        command.arg(data).args(flags).stdout(Stdio::piped()).stderr(log);
        let mut process = command.spawn().unwrap();
        let output = BufReader::new(process.stdout.take().unwrap());
        let (mut up, mut line) = (Self { process, output, url: String::new() }, String::new());
        up.output.read_line(&mut line).unwrap();
        up.url = line.trim().strip_prefix("Parlour is ready at ").expect("an address").to_owned();
        up
    }

    pub fn signal(&self, signal: Signal) {
        kill(Pid::from_raw(self.process.id().cast_signed()), signal).unwrap();
    }

    pub fn end_with(&mut self, signal: Signal) -> ExitStatus {
        self.signal(signal);
        self.wait()
    }

    /// Stops the site, and gives what it printed after its address.
    pub fn rest_of_output(mut self) -> String {
        self.end_with(Signal::SIGTERM);
        io::read_to_string(&mut self.output).unwrap()
    }

    pub fn wait(&mut self) -> ExitStatus {
        self.process.wait().unwrap()
    }

    pub fn channel(&self) -> Channel {
        Endpoint::new(self.url.clone()).unwrap().connect_lazy()
    }

    pub fn rooms(&self) -> RoomServiceClient<Channel> {
        RoomServiceClient::new(self.channel())
    }

    pub async fn guest(&self) -> Person {
        guest(self.channel()).await
    }

    pub async fn get(&self, path: &str) -> Value {
        let response = http().get(format!("{}{path}", self.url)).send().await.unwrap();
        response.error_for_status().unwrap().json().await.unwrap()
    }
}

pub async fn guest(gateway: Channel) -> Person {
    let answer = AccountServiceClient::new(gateway).start_guest(StartGuestRequest::default()).await;
    let guest = answer.unwrap().into_inner();
    let Player { id, name, .. } = guest.player.unwrap();
    let (token, refresh_token) = (guest.access_token, guest.refresh_token);
    Person { id: id.parse().unwrap(), name, token, refresh_token, email: String::new() }
}

pub fn http() -> reqwest::Client {
    reqwest::Client::builder().no_proxy().build().unwrap()
}

impl Drop for Up {
    fn drop(&mut self) {
        if self.process.try_wait().unwrap().is_none() {
            self.end_with(Signal::SIGTERM);
        }
    }
}
