//! A designer at work, and the files that they bring.

use std::io::{Cursor, Read, Write};

use image::{ImageFormat, Rgb, RgbImage};
use parlour_api::studio::shared_game_service_client::SharedGameServiceClient;
use parlour_api::studio::studio_internal_service_client::StudioInternalServiceClient;
use parlour_api::studio::studio_service_client::StudioServiceClient;
use parlour_api::studio::*;
use parlour_engine::Source;
use parlour_platform::{Channel, Service};
use parlour_testsite::{Person, TestSite};
use tonic::{Code, Status};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

/// The first seat wins with its first move.
pub const QUICK: &str = r#"
local game = parlour.game { name = "Quick", seats = 2 }
game.phase("only", { actions = { win = { run = function(seat) game.win(seat) end } } })
"#;

pub fn studio(site: &TestSite) -> StudioServiceClient<Channel> {
    StudioServiceClient::new(site.channel(Service::Studio))
}

pub fn shared(site: &TestSite) -> SharedGameServiceClient<Channel> {
    SharedGameServiceClient::new(site.channel(Service::Studio))
}

/// What [`parlour_testsite::refusal`] gives.
pub fn refused(code: Code, reason: &str) -> (Code, String) {
    (code, reason.to_owned())
}

/// One game, open in one tab.
#[derive(Clone)]
pub struct Tab {
    pub client: StudioServiceClient<Channel>,
    pub owner: Person,
    pub game: String,
    pub draft: Draft,
}

impl Tab {
    pub async fn example(site: &TestSite, owner: &Person, name: &str) -> Self {
        let request = CreateGameRequest { example: name.into(), ..Default::default() };
        Self::create(site, owner, request).await.unwrap()
    }

    pub async fn upload(site: &TestSite, owner: &Person, archive: Vec<u8>) -> Result<Self, Status> {
        let request = CreateGameRequest { archive: archive.into(), ..Default::default() };
        Self::create(site, owner, request).await
    }

    pub async fn create(
        site: &TestSite,
        owner: &Person,
        request: CreateGameRequest,
    ) -> Result<Self, Status> {
        let mut client = studio(site);
        let made = client.create_game(owner.asks(request)).await?.into_inner();
        Ok(Self {
            client,
            owner: owner.clone(),
            game: made.game.unwrap().id,
            draft: made.draft.unwrap(),
        })
    }

    pub fn paths(&self) -> Vec<&str> {
        self.draft.files.iter().map(|file| file.path.as_str()).collect()
    }

    pub fn file(&self, path: &str) -> &File {
        self.draft.files.iter().find(|file| file.path == path).unwrap()
    }

    pub async fn reload(&mut self) -> Game {
        let request = self.owner.asks(GetGameRequest { game: self.game.clone() });
        let found = self.client.get_game(request).await.unwrap().into_inner();
        self.draft = found.draft.unwrap();
        found.game.unwrap()
    }

    pub async fn save(&mut self, path: &str, content: impl Into<Vec<u8>>) -> Result<(), Status> {
        let (game, revision) = (self.game.clone(), self.draft.revision);
        let request =
            SaveFileRequest { game, revision, path: path.into(), content: content.into() };
        self.draft =
            self.client.save_file(self.owner.asks(request)).await?.into_inner().draft.unwrap();
        Ok(())
    }

    pub async fn delete(&mut self, path: &str) {
        let (game, revision) = (self.game.clone(), self.draft.revision);
        let request = self.owner.asks(DeleteFileRequest { game, revision, path: path.into() });
        self.draft = self.client.delete_file(request).await.unwrap().into_inner().draft.unwrap();
    }

    pub async fn read(&mut self, version: u32, path: &str) -> Result<Vec<u8>, Status> {
        let request = GetFileRequest { game: self.game.clone(), version, path: path.into() };
        Ok(self.client.get_file(self.owner.asks(request)).await?.into_inner().content)
    }

    pub async fn text(&mut self, version: u32, path: &str) -> String {
        String::from_utf8(self.read(version, path).await.unwrap()).unwrap()
    }

    pub async fn version(&mut self, note: &str) -> Result<Version, Status> {
        let (game, revision) = (self.game.clone(), self.draft.revision);
        let request = self.owner.asks(CreateVersionRequest { game, revision, note: note.into() });
        Ok(self.client.create_version(request).await?.into_inner().version.unwrap())
    }

    pub async fn share(&mut self, visibility: Visibility, open_source: bool) -> Game {
        let request = UpdateGameRequest {
            game: self.game.clone(),
            title: None,
            visibility: Some(visibility.into()),
            open_source: Some(open_source),
        };
        self.client.update_game(self.owner.asks(request)).await.unwrap().into_inner().game.unwrap()
    }

    pub async fn stored_bytes(&mut self) -> u64 {
        let request = self.owner.asks(GetStudioRequest {});
        self.client.get_studio(request).await.unwrap().into_inner().stored_bytes
    }
}

/// Asks as `rooms` and `experiments` do.
pub async fn fetch(
    site: &TestSite,
    request: FetchVersionRequest,
) -> Result<FetchVersionResponse, Status> {
    let mut client = StudioInternalServiceClient::new(site.internal(Service::Studio));
    Ok(client.fetch_version(request).await?.into_inner())
}

pub fn to_play(game: &str, player: &Person) -> FetchVersionRequest {
    let (player_id, purpose) = (player.id.to_string(), Purpose::Play.into());
    FetchVersionRequest { game: game.into(), player_id, purpose, ..Default::default() }
}

pub async fn download(
    site: &TestSite,
    person: &Person,
    game: &str,
    version: u32,
) -> Result<GetArchiveResponse, Status> {
    let request = person.asks(GetArchiveRequest { game: game.into(), version });
    Ok(shared(site).get_archive(request).await?.into_inner())
}

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, content) in files {
        archive.start_file(*path, SimpleFileOptions::default()).unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub fn unzip(archive: &[u8]) -> Source {
    let mut archive = ZipArchive::new(Cursor::new(archive)).unwrap();
    let count = archive.len();
    let file = |index| {
        let (mut entry, mut content) = (archive.by_index(index).unwrap(), Vec::new());
        entry.read_to_end(&mut content).unwrap();
        (entry.name().unwrap().into_owned(), content.into())
    };
    (0..count).map(file).collect()
}

pub fn picture(width: u32, height: u32, format: ImageFormat) -> Vec<u8> {
    let mut encoded = Cursor::new(Vec::new());
    let pixels = RgbImage::from_fn(width, height, |x, y| Rgb([x as u8, y as u8, 200]));
    pixels.write_to(&mut encoded, format).unwrap();
    encoded.into_inner()
}
