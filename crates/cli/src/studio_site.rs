//! A site's studio, through the routes that `parlour push` needs.

use std::time::Duration;

use anyhow::{Context as _, anyhow};
use parlour_gateway::PublicUrl;
use parlour_platform::Secret;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Deserialize;
use serde_json::{Value, json};
use ureq::Agent;
use ureq::http::{Method, Request, StatusCode};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);
const TIMEOUT: Duration = Duration::from_mins(10);

pub(crate) struct StudioSite<'a> {
    agent: Agent,
    address: &'a str,
    token: &'a Secret,
}

/// What the routes say about a game. Each gives the fields that concern it.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Saved {
    pub game: String,
    pub revision: u64,
    /// The version that has the draft's files, or 0.
    pub version: u32,
}

#[derive(Debug, Deserialize, thiserror::Error)]
#[error("{message}")]
struct Refusal {
    reason: String,
    message: String,
}

impl<'a> StudioSite<'a> {
    pub fn new(address: &'a PublicUrl, token: &'a Secret) -> Self {
        // ureq has no provider of its own. An error only means that one is installed already.
        #[allow(deprecated, reason = "ring is the provider of every other client in the program")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        // A redirect would take the token and the game to a place that nobody named.
        let config = Agent::config_builder()
            .http_status_as_error(false)
            .max_redirects(0)
            .timeout_connect(Some(CONNECT_TIMEOUT))
            .timeout_global(Some(TIMEOUT));
        Self { agent: config.build().into(), address: address.as_str(), token }
    }

    pub fn find_game(&self, game: &str) -> anyhow::Result<Option<Saved>> {
        let is_missing = |refusal: &Refusal| refusal.reason == "GAME_NOT_FOUND";
        match self.call(Method::GET, &format!("/{game}"), &[]) {
            Err(error) if error.downcast_ref().is_some_and(is_missing) => Ok(None),
            found => found.map(Some),
        }
    }

    pub fn create_game(&self, note: &str, archive: &[u8]) -> anyhow::Result<Saved> {
        let note = utf8_percent_encode(note, NON_ALPHANUMERIC);
        self.call(Method::POST, &format!("?note={note}"), archive)
    }

    /// Gives the draft's new revision.
    pub fn save_archive(&self, game: &str, revision: u64, archive: &[u8]) -> anyhow::Result<u64> {
        Ok(self
            .call(Method::PUT, &format!("/{game}/archive?revision={revision}"), archive)?
            .revision)
    }

    /// Gives the version's number.
    pub fn create_version(&self, game: &str, revision: u64, note: &str) -> anyhow::Result<u32> {
        let (route, body) =
            (format!("/{game}/versions?revision={revision}"), json!({ "note": note }));
        Ok(self.call(Method::POST, &route, body.to_string().as_bytes())?.version)
    }

    fn call(&self, method: Method, route: &str, body: &[u8]) -> anyhow::Result<Saved> {
        let Self { agent, address, token } = self;
        let request = Request::builder()
            .method(&method)
            .uri(format!("{address}/api/studio/games{route}"))
            .header("authorization", format!("Bearer {}", token.expose().trim()));
        let answer = match method {
            Method::GET => request.body(()).map(|request| agent.run(request)),
            // The site then refuses a bad token before a large body is sent, and not halfway.
            _ => request.header("expect", "100-continue").body(body).map(|it| agent.run(it)),
        };
        let answer =
            answer.context("the token or the game's id holds a character that it can't")?;
        let mut answer = answer.with_context(|| format!("can't reach {address}"))?;
        let body =
            answer.body_mut().read_to_vec().with_context(|| format!("{address} broke off"))?;
        read(answer.status(), &body).unwrap_or_else(|| {
            Err(anyhow!(
                "{address} answered {}, and not as a site with a studio does",
                answer.status()
            ))
        })
    }
}

fn read(status: StatusCode, body: &[u8]) -> Option<anyhow::Result<Saved>> {
    let body: Value = serde_json::from_slice(body).ok()?;
    if status.is_success() {
        return Saved::deserialize(body).ok().map(Ok);
    }
    let refusal = Refusal::deserialize(&body["error"]).ok()?;
    (refusal.reason != "UNKNOWN_ROUTE").then(|| Err(refusal.into()))
}
