//! Fetches a studio game's version for the services that play it.
//!
//! The studio decides on each call who may have what. The catalog is the only cache: it keeps a
//! loaded version while something holds it, and a few of the latest besides.

use parlour_api::Refused;
use parlour_api::studio::studio_internal_service_client::StudioInternalServiceClient;
use parlour_api::studio::{
    FetchVersionRequest, GetAccessRequest, GetAccessResponse, Refusal, Visibility,
};
use parlour_catalog::{Catalog, Listing};
use parlour_engine::Source;
use parlour_platform::{Channel, Context, Peers, Service};
use parlour_script::{Script, StoredFiles};
use tonic::{Code, Status};

/// A version with all its pictures.
const LARGEST_ANSWER: usize = 96 << 20;

/// The way to the studio. It is cheap to clone.
#[derive(Clone)]
pub struct Studio {
    peers: Peers,
    catalog: Catalog,
}

/// A version that the caller may use.
pub struct Fetched {
    /// The game without its pictures, as a former version in the catalog.
    pub listing: Listing,
    /// Its stored form, with the pictures if they were asked for.
    pub source: Source,
    /// The version's number.
    pub version: u32,
    /// What the studio calls the game.
    pub title: String,
    /// The game's owner.
    pub owner_id: String,
    /// Who may play.
    pub visibility: Visibility,
    /// Whether those who may play may also read its source.
    pub open_source: bool,
}

impl Studio {
    /// A client that loads games into `catalog`.
    pub fn new(context: &Context, catalog: Catalog) -> Self {
        Self { peers: context.peers.clone(), catalog }
    }

    /// Fetches a version, and loads it in the current payer's share of the cores.
    pub async fn fetch(&self, request: FetchVersionRequest) -> Result<Fetched, Status> {
        let game = request.game.clone();
        let answer = self.client()?.fetch_version(request).await?.into_inner();
        let visibility = answer.visibility();
        let source: Source = answer.source.into_iter().map(|(at, it)| (at, it.into())).collect();
        let listing = match self.catalog.game_at_version(&game, answer.rules_version) {
            Some(loaded) => loaded,
            None => self.load(game, StoredFiles::from(&source)).await?,
        };
        Ok(Fetched {
            listing,
            source,
            version: answer.version,
            title: answer.title,
            owner_id: answer.owner_id,
            visibility,
            open_source: answer.open_source,
        })
    }

    /// Who may play a game now, unless there is no such game.
    pub async fn access(&self, game: &str) -> Result<Option<GetAccessResponse>, Status> {
        let Ok(mut client) = self.client() else {
            return Err(Status::unavailable("this site has no studio"));
        };
        match client.get_access(GetAccessRequest { game: game.to_owned() }).await {
            Ok(answer) => Ok(Some(answer.into_inner())),
            Err(status) if status.code() == Code::NotFound => Ok(None),
            Err(status) => Err(status),
        }
    }

    async fn load(&self, game: String, files: StoredFiles) -> Result<Listing, Refused> {
        let catalog = self.catalog.clone();
        let load = move || {
            let script = Script::restore(&game, &files.into()).map_err(broken)?;
            catalog.add_former(script).map_err(broken)
        };
        match parlour_cpu::run(load).await {
            Ok(loaded) => loaded,
            Err(parlour_cpu::Error::Panicked(cause)) => Err(broken(cause)),
            Err(_) => Err(parlour_wire::busy()),
        }
    }

    fn client(&self) -> Result<StudioInternalServiceClient<Channel>, Refused> {
        if !self.peers.has(Service::Studio) {
            let reason = Refusal::GameNotFound.as_str_name();
            return Err(Refused::new(
                parlour_api::Code::NotFound,
                reason,
                "this site has no studio",
            ));
        }
        let client = StudioInternalServiceClient::new(self.peers.internal(Service::Studio));
        Ok(client.max_decoding_message_size(LARGEST_ANSWER))
    }
}

fn broken(cause: impl ToString) -> Refused {
    Refused::new(parlour_api::Code::FailedPrecondition, Refusal::GameBroken.as_str_name(), cause)
}
