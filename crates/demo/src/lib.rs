//! Tables and the lab behind the public API, for a browser with no server.
//!
//! A [`Server`] speaks the frames of the gateway's bridge and does no I/O. Its Web Worker gives it
//! frames and the time, stores the rows that have changed, and only then shows the page its frames.

mod call;
mod environment;
#[cfg(target_arch = "wasm32")]
mod exports;
mod lab;
mod reviews;
mod rows;
mod service;
mod showcase;
mod tables;

use std::collections::BTreeMap;
use std::time::Duration;

use parlour_api::gateway::client_frame::Kind;
use parlour_api::gateway::{ClientFrame, ServerFrame};
use serde::Deserialize;

use self::call::Call;
use self::environment::Environment;
use self::reviews::TablesWithReviews;
pub use self::rows::Changes;
use self::service::Service;
use self::showcase::Showcase;

/// What a [`Server`] starts from.
#[derive(Deserialize)]
pub struct Setup {
    part: Part,
    /// Greater at every start.
    epoch: u32,
    /// Random, and the source of every id, code and deal.
    entropy: [u32; 2],
    /// What is stored.
    rows: BTreeMap<String, String>,
    showcase: Showcase,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Part {
    Tables,
    Lab,
}

/// The tables or the lab. Every time is counted from 1970.
pub struct Server {
    env: Environment,
    service: Box<dyn Service>,
}

impl Server {
    /// Carries on from what is stored.
    pub fn start(setup: Setup, now: Duration) -> Self {
        let Setup { part, epoch, entropy: [high, low], rows, showcase } = setup;
        let mut env = Environment::new(rows, u64::from(high) << 32 | u64::from(low), now);
        let service: Box<dyn Service> = match part {
            Part::Tables => {
                let tables = tables::Tables::start(&mut env, epoch, showcase.matches);
                Box::new(TablesWithReviews::new(tables))
            }
            Part::Lab => Box::new(lab::Lab::start(&mut env, showcase.league)),
        };
        Self { env, service }
    }

    /// Takes a frame from the page. Streams need no credit, since the page always reads them.
    pub fn receive(&mut self, ClientFrame { call_id: id, kind }: ClientFrame, now: Duration) {
        self.env.set_time(now);
        match kind {
            Some(Kind::Start(start)) => {
                let outcome = self.service.call(&mut self.env, Call::new(id, &start));
                self.env.frames.settle(id, outcome);
            }
            Some(Kind::Cancel(_)) => self.service.cancel(&mut self.env, id),
            _ => {}
        }
    }

    /// Lets bots, clocks and experiments take a step, and says how long it is until the next.
    pub fn advance(&mut self, now: Duration) -> Option<Duration> {
        self.env.set_time(now);
        Some(self.service.advance(&mut self.env)?.saturating_sub(self.env.now))
    }

    /// The rows to store, together, before any further frame is shown.
    pub fn take_changes(&mut self) -> Changes {
        self.env.rows.take_changes()
    }

    /// The next frame for the page.
    pub fn take_frame(&mut self) -> Option<ServerFrame> {
        self.env.frames.take()
    }
}
