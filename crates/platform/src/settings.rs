use std::fmt;

use http::Uri;

use crate::{Credential, Peers, Secret, Service};

/// Everything that is wrong with a configuration, so that one run reports it all.
#[derive(Debug, Default, thiserror::Error)]
#[error("{}", .0.join("\n"))]
pub struct Faults(Vec<String>);

impl Faults {
    /// Gives the value, or notes the fault and carries on.
    pub fn check<T>(&mut self, result: Result<T, impl fmt::Display>) -> Option<T> {
        result.map_err(|fault| self.0.push(fault.to_string())).ok()
    }

    /// Whether nothing is wrong.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// How a service that runs by itself finds the others. Each URL may be a list, with commas between.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct PeerSettings {
    /// Where the accounts service listens, such as http://accounts:8080
    #[arg(long, env = "PARLOUR_ACCOUNTS_URL", value_name = "URL", hide_env_values = true)]
    pub accounts_url: Option<Secret>,

    /// Where the rooms service listens, such as http://rooms:8080
    #[arg(long, env = "PARLOUR_ROOMS_URL", value_name = "URL", hide_env_values = true)]
    pub rooms_url: Option<Secret>,

    /// Where the verification service listens
    #[arg(long, env = "PARLOUR_VERIFICATION_URL", value_name = "URL", hide_env_values = true)]
    pub verification_url: Option<Secret>,

    /// Where the friends service listens
    #[arg(long, env = "PARLOUR_FRIENDS_URL", value_name = "URL", hide_env_values = true)]
    pub friends_url: Option<Secret>,

    /// Where the messaging service listens
    #[arg(long, env = "PARLOUR_MESSAGING_URL", value_name = "URL", hide_env_values = true)]
    pub messaging_url: Option<Secret>,

    /// Where the lobby service listens
    #[arg(long, env = "PARLOUR_LOBBY_URL", value_name = "URL", hide_env_values = true)]
    pub lobby_url: Option<Secret>,

    /// Where the experiments service listens
    #[arg(long, env = "PARLOUR_EXPERIMENTS_URL", value_name = "URL", hide_env_values = true)]
    pub experiments_url: Option<Secret>,

    /// Where the studio service listens [default: the site has no studio]
    #[arg(long, env = "PARLOUR_STUDIO_URL", value_name = "URL", hide_env_values = true)]
    pub studio_url: Option<Secret>,

    /// The secret that all services share, of at least 32 characters
    #[arg(long, env = "PARLOUR_SERVICE_SECRET", value_name = "SECRET", hide_env_values = true)]
    pub service_secret: Option<Secret>,
}

impl PeerSettings {
    /// The peers that `service` calls, or every fault in these settings.
    pub fn peers(&self, service: Service) -> Result<Peers, Faults> {
        let mut faults = Faults::default();
        let urls: Vec<_> = (service.callees().iter())
            .filter_map(|&callee| Some((callee, faults.check(self.urls(service, callee))?)))
            .flat_map(|(callee, urls)| urls.into_iter().map(move |url| (callee, url)))
            .collect();
        match faults.check(self.credential()) {
            Some(credential) if faults.is_empty() => Ok(Peers::remote(urls, credential)),
            _ => Err(faults),
        }
    }

    fn urls(&self, caller: Service, service: Service) -> Result<Vec<Uri>, String> {
        let setting = match service {
            Service::Accounts => self.accounts_url.as_ref(),
            Service::Rooms => self.rooms_url.as_ref(),
            Service::Verification => self.verification_url.as_ref(),
            Service::Friends => self.friends_url.as_ref(),
            Service::Messaging => self.messaging_url.as_ref(),
            Service::Lobby => self.lobby_url.as_ref(),
            Service::Experiments => self.experiments_url.as_ref(),
            Service::Studio => self.studio_url.as_ref(),
            Service::Gateway => None,
        };
        if caller.does_without(service) && setting.is_none_or(|url| url.expose().is_empty()) {
            return Ok(Vec::new());
        }
        let variable = format!("PARLOUR_{}_URL", service.name().to_uppercase());
        let text = setting.ok_or_else(|| format!("{variable} is not set"))?.expose();
        let urls = text.split(',').map(parse_origin).collect::<Result<_, _>>();
        urls.map_err(|_| format!("{variable} must have the form http://HOST:PORT"))
    }

    fn credential(&self) -> Result<Credential, String> {
        const VARIABLE: &str = "PARLOUR_SERVICE_SECRET";
        let secret = self.service_secret.as_ref().ok_or(format!("{VARIABLE} is not set"))?;
        secret.as_key(VARIABLE).map(Credential::new)
    }
}

/// Reads the URL of a service or of one of its replicas.
pub fn parse_origin(text: &str) -> Result<Uri, &'static str> {
    text.trim().parse().ok().filter(is_plain_origin).ok_or("it must have the form http://HOST:PORT")
}

fn is_plain_origin(url: &Uri) -> bool {
    let Some(authority) = url.authority() else { return false };
    let host = authority.host();
    let origin = url.port_u16().map_or_else(|| host.to_owned(), |port| format!("{host}:{port}"));
    url.scheme_str() == Some("http")
        && !host.is_empty()
        && authority.as_str() == origin
        && url.path() == "/"
        && url.query().is_none()
}
