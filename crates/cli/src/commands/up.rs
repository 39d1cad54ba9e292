//! `parlour up`

use std::io::{self, IsTerminal};
use std::net::{Ipv4Addr, SocketAddr};

use anyhow::Context as _;
use clap::builder::BoolishValueParser;
use clap::{Args, ValueEnum};
use parlour_accounts::operator;
use parlour_catalog::Catalog;
use parlour_platform::{Context, Credential, Faults, Peers};
use parlour_site::Site;
use sqlx::PgPool;

use crate::services::{DRAIN, ServiceArgs};
use crate::storage::StorageArgs;
use crate::{failure::Failure, lan, output, runtime};

const EXAMPLES: &str = "\
Examples:
  parlour up
  parlour up --lan --games my-games
  parlour up --listen 0.0.0.0:8080 --data /var/lib/parlour";

const NO_LINK: &str = "
This site has no admin yet. Make one with `parlour admin create`, or start with --setup-link always \
to print a link that does.";

/// Run all of Parlour in this process, with a Postgres of its own
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Up {
    /// Let the home network in: listen on every interface, at the port of --listen, and print the
    /// address with a QR code
    #[arg(long, env = "PARLOUR_LAN", value_parser = BoolishValueParser::new())]
    lan: bool,
    /// When to print the one-time link that makes the first admin, while the site has none
    #[arg(long, env = "PARLOUR_SETUP_LINK", value_name = "WHEN", value_enum)]
    #[arg(default_value_t = When::Auto)]
    setup_link: When,
    #[command(flatten)]
    storage: StorageArgs,
    #[command(flatten)]
    services: ServiceArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum When {
    /// Also into a pipe or a file
    Always,
    /// On a terminal; into a pipe or a file only while the site is for this machine alone
    Auto,
    /// Leave it to `parlour admin create`
    Never,
}

impl Up {
    pub fn run(mut self, catalog: &Catalog) -> Result<(), Failure> {
        let storage = self.storage.check()?;
        let mut faults = Faults::default();
        self.services.check(&mut faults);
        self.services.games.check(&mut faults);
        if !faults.is_empty() {
            return Err(Failure::usage(faults));
        }
        let lan = self.lan.then(lan::Addresses::find).transpose()?;
        if self.lan {
            self.services.listen.set_ip(Ipv4Addr::UNSPECIFIED.into());
        }
        runtime::block_on(async {
            let shutdown = self.services.shutdown()?;
            let monitor = self.services.monitor("parlour", &shutdown).await?;
            let listener = self.services.listen().await?;
            let address = listener.local_addr().context("can't read the listening address")?;
            let (address, greeting) = greet(address, lan)?;
            let is_local = address.ip().is_loopback() && self.services.gateway.public_url.is_none();
            self.services.games.serve(catalog, &shutdown).await?;
            let peers = Peers::in_process(Credential::random());
            let context = Context::new(peers, self.services.bus().await?, shutdown);
            let serve = async |database: PgPool| {
                let site = Site {
                    context: context.clone(),
                    database: database.clone(),
                    catalog: catalog.clone(),
                    settings: self.services.settings(&self.storage.folder, address),
                };
                let result = async {
                    site.start_all().await?;
                    let setup = setup_link(&site, self.setup_link, is_local).await?;
                    monitor.serving(Some(database));
                    output::print(format_args!("{greeting}{setup}"))?;
                    Ok(parlour_gateway::serve(&context, listener, self.services.gateway_settings())
                        .await?)
                };
                let result = result.await;
                context.shutdown.drain(DRAIN).await;
                result
            };
            storage.with_own_database(serve).await
        })
    }
}

/// The address that people are to use, and the words that tell them.
fn greet(
    mut address: SocketAddr,
    lan: Option<lan::Addresses>,
) -> anyhow::Result<(SocketAddr, String)> {
    let mut invitation = String::new();
    if let Some(lan) = lan {
        address.set_ip(lan.likeliest.into());
        invitation = format!("\n{}", lan.invitation(address.port(), io::stdout().is_terminal())?);
    }
    Ok((address, format!("Parlour is ready at http://{address}{invitation}")))
}

/// The words that offer the first admin's link, or none if there is an admin. They go to the
/// standard output, and never into the log, which may be sent elsewhere.
async fn setup_link(site: &Site, when: When, is_local: bool) -> anyhow::Result<String> {
    match when {
        When::Never => return Ok(String::new()),
        When::Auto if !is_local && !io::stdout().is_terminal() => {
            let has_admin = operator::has_admin(&site.database).await;
            let has_admin = has_admin.context("can't tell whether the site has an admin")?;
            return Ok(if has_admin { String::new() } else { NO_LINK.to_owned() });
        }
        When::Auto | When::Always => {}
    }
    let token = operator::new_setup_token(&site.database, site.context.clock.now()).await;
    let Some(token) = token.context("can't make the first admin's link")? else {
        return Ok(String::new());
    };
    let url = site.settings.verification.public_url.trim_end_matches('/');
    Ok(format!(
        "\nThis site has no admin yet. To become its admin and make games, open this one-time link:\n\
         {url}/setup?token={token}"
    ))
}
