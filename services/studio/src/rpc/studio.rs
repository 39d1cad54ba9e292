use parlour_api::studio::studio_service_server::StudioService;
use parlour_api::studio::{self as api, FileKind, Refusal};
use parlour_api::{Code, Refused, RequestId, studio_game_id};
use parlour_engine::Source;
use parlour_engine::text::{quote, unknown};
use parlour_platform::paging::Page;
use parlour_platform::secret;
use parlour_script::EXAMPLES;
use parlour_sheets::Cells;
use tonic::Request;

use super::wire;
use crate::drafts::{Change, Draft, require_revision};
use crate::error::{Reply, Result, bad_field, refusal};
use crate::files::archive::{self, Unpacked};
use crate::files::{path, upload};
use crate::input;
use crate::limits::NOTE_CHARS;
use crate::loading::compute;
use crate::store::files::{self, DRAFT, Form};
use crate::store::games::{self, Game, Settings};
use crate::store::versions;
use crate::studio::Studio;

#[tonic::async_trait]
impl StudioService for Studio {
    async fn get_studio(
        &self,
        request: Request<api::GetStudioRequest>,
    ) -> Reply<api::GetStudioResponse> {
        let designer = self.designer(&request).await?;
        let examples =
            EXAMPLES.map(|it| api::Example { name: it.name.into(), kind: it.kind.into() });
        let stored_bytes = files::stored_bytes(&self.database, designer.id).await?;
        let limits = Some(wire::LIMITS);
        Ok(api::GetStudioResponse { examples: examples.into(), limits, stored_bytes }.into())
    }

    async fn create_game(
        &self,
        request: Request<api::CreateGameRequest>,
    ) -> Reply<api::CreateGameResponse> {
        let (designer, asked) = (self.designer(&request).await?, request.into_inner());
        let request_id = RequestId::read(&asked.request_id, secret::random_id)?;
        let (id, title) =
            (studio_game_id(request_id.id_for(designer.id)), input::title(&asked.title)?);
        let note = input::text("note", &asked.note, NOTE_CHARS)?;
        let Unpacked { files, skipped } = match (asked.archive, asked.example.trim()) {
            (zip, name) if zip.is_empty() => {
                Unpacked { files: example(name)?, skipped: Vec::new() }
            }
            (zip, "") => {
                compute(designer.payer, move || archive::unpack(&zip, |_, _| false)).await??
            }
            _ => {
                let message = "a game starts from an example or an archive, not from both";
                return Err(bad_field("example", Refusal::BadField, message).into());
            }
        };
        let draft = self.create(designer, &id, title, &note, files).await?;
        let game = Some(wire::game(draft.game.clone()));
        Ok(api::CreateGameResponse { game, draft: self.show(draft).await?, skipped }.into())
    }

    async fn list_games(
        &self,
        request: Request<api::ListGamesRequest>,
    ) -> Reply<api::ListGamesResponse> {
        let (designer, asked) = (self.designer(&request).await?, request.into_inner());
        let page = Page::read(asked.page_size, &asked.page_token)?;
        let mut games = games::owned_by(&self.database, designer.id, page).await?;
        let next_page_token = page.cut(&mut games, |game| game.serial);
        let games = games.into_iter().map(wire::game).collect();
        Ok(api::ListGamesResponse { games, next_page_token }.into())
    }

    async fn get_game(&self, request: Request<api::GetGameRequest>) -> Reply<api::GetGameResponse> {
        let (designer, asked) = (self.designer(&request).await?, request.into_inner());
        let draft = self.draft(&self.own_game(designer, &asked.game).await?.id).await?;
        let game = Some(wire::game(draft.game.clone()));
        Ok(api::GetGameResponse { game, draft: self.show(draft).await? }.into())
    }

    async fn update_game(
        &self,
        request: Request<api::UpdateGameRequest>,
    ) -> Reply<api::UpdateGameResponse> {
        let (designer, asked) = (self.designer(&request).await?, request.into_inner());
        let game = self.own_game(designer, &asked.game).await?;
        let title = asked.title.map(|title| input::required("title", input::title(&title)?));
        let unknown = || bad_field("visibility", Refusal::BadField, "there is no such visibility");
        let visibility =
            asked.visibility.map(|number| wire::read_visibility(number).ok_or_else(unknown));
        let settings = Settings {
            title: title.transpose()?,
            visibility: visibility.transpose()?,
            open_source: asked.open_source,
        };
        let game = games::update(&self.database, &game.id, settings).await?;
        Ok(api::UpdateGameResponse { game: Some(wire::game(game)) }.into())
    }

    async fn revoke_link(
        &self,
        request: Request<api::RevokeLinkRequest>,
    ) -> Reply<api::RevokeLinkResponse> {
        let (designer, asked) = (self.designer(&request).await?, request.into_inner());
        let game = self.own_game(designer, &asked.game).await?;
        let game = games::revoke_link(&self.database, &game.id, &asked.link_key).await?;
        Ok(api::RevokeLinkResponse { game: Some(wire::game(game)) }.into())
    }

    async fn delete_game(
        &self,
        request: Request<api::DeleteGameRequest>,
    ) -> Reply<api::DeleteGameResponse> {
        let (designer, asked) = (self.designer(&request).await?, request.into_inner());
        let game = self.own_game(designer, &asked.game).await?;
        games::delete(&self.database, &game.id).await?;
        Ok(api::DeleteGameResponse {}.into())
    }

    async fn get_file(&self, request: Request<api::GetFileRequest>) -> Reply<api::GetFileResponse> {
        let (designer, asked) = (self.designer(&request).await?, request.into_inner());
        let game = self.own_game(designer, &asked.game).await?;
        let content = self.read_file(&game, asked.version, &path::check(&asked.path)?).await?;
        Ok(api::GetFileResponse { content }.into())
    }

    async fn save_file(
        &self,
        request: Request<api::SaveFileRequest>,
    ) -> Reply<api::SaveFileResponse> {
        let (designer, asked) = (self.designer(&request).await?, request.into_inner());
        let game = self.own_game(designer, &asked.game).await?;
        let (path, content) = (path::check(&asked.path)?, asked.content);
        let change = compute(designer.payer, {
            let path = path.clone();
            move || {
                let content = upload::prepare(&path, &content)?;
                if path::kind(&path) == FileKind::Sheet {
                    read_cells(&path, &content)?;
                }
                Ok::<_, Refused>(Change::put(Source::from([(path, content)])))
            }
        });
        let draft = self.change_draft(&game, asked.revision, change.await??).await?;
        Ok(api::SaveFileResponse { draft: self.show(draft).await?, path }.into())
    }

    async fn delete_file(
        &self,
        request: Request<api::DeleteFileRequest>,
    ) -> Reply<api::DeleteFileResponse> {
        let (designer, asked) = (self.designer(&request).await?, request.into_inner());
        let game = self.own_game(designer, &asked.game).await?;
        let change = Change::delete(path::check(&asked.path)?);
        let draft = self.change_draft(&game, asked.revision, change).await?;
        Ok(api::DeleteFileResponse { draft: self.show(draft).await? }.into())
    }

    async fn get_sheet(
        &self,
        request: Request<api::GetSheetRequest>,
    ) -> Reply<api::GetSheetResponse> {
        let (designer, asked) = (self.designer(&request).await?, request.into_inner());
        let game = self.own_game(designer, &asked.game).await?;
        let path = sheet_path(&asked.path)?;
        let content = self.read_file(&game, asked.version, &path).await?;
        let cells = compute(designer.payer, move || read_cells(&path, &content)).await??;
        Ok(api::GetSheetResponse {
            rows: cells.rows.into_iter().map(|cells| api::SheetRow { cells }).collect(),
            problem: cells.problem.unwrap_or_default(),
            header_row: cells.header_row.unwrap_or_default(),
        }
        .into())
    }

    async fn save_sheet(
        &self,
        request: Request<api::SaveSheetRequest>,
    ) -> Reply<api::SaveSheetResponse> {
        let (designer, asked) = (self.designer(&request).await?, request.into_inner());
        let game = self.own_game(designer, &asked.game).await?;
        let path = path::as_csv(&sheet_path(&asked.path)?);
        let old = self.sheet_like(&game, &path).await?;
        let rows: Vec<_> = asked.rows.into_iter().map(|row| row.cells).collect();
        let written = compute(designer.payer, {
            let path = path.clone();
            move || {
                let old = old.and_then(|(path, content)| Cells::read(&path, &content).ok());
                sheet_change(path, &rows, old.map_or(b',', |cells| cells.separator))
            }
        });
        let (change, problem) = written.await?.map_err(|refused| refused.in_field("rows.cells"))?;
        let draft = self.change_draft(&game, asked.revision, change).await?;
        Ok(api::SaveSheetResponse { draft: self.show(draft).await?, path, problem }.into())
    }

    async fn save_archive(
        &self,
        request: Request<api::SaveArchiveRequest>,
    ) -> Reply<api::SaveArchiveResponse> {
        let (designer, asked) = (self.designer(&request).await?, request.into_inner());
        let game = self.own_game(designer, &asked.game).await?;
        // Unpacking is costly, and only the revision before this one could be a repeat.
        if asked.revision.checked_add(1) != Some(game.revision) {
            require_revision(&game, asked.revision)?;
        }
        let old = files::list(&self.database, &game.id, DRAFT, Form::Folder).await?;
        let unpacked = compute(designer.payer, move || {
            // A picture that was downloaded from here would lose a little with each encoding.
            let is_stored = |path: &str, content: &[u8]| {
                old.0.get(path).is_some_and(|entry| entry.hash == files::hash(content))
            };
            archive::unpack(&asked.archive, is_stored)
                .map(|it| (Change::replace(it.files), it.skipped))
        });
        let (change, skipped) = unpacked.await??;
        let draft = self.change_draft(&game, asked.revision, change).await?;
        Ok(api::SaveArchiveResponse { draft: self.show(draft).await?, skipped }.into())
    }

    async fn create_version(
        &self,
        request: Request<api::CreateVersionRequest>,
    ) -> Reply<api::CreateVersionResponse> {
        let (designer, asked) = (self.designer(&request).await?, request.into_inner());
        let draft = self.draft(&self.own_game(designer, &asked.game).await?.id).await?;
        let note = input::text("note", &asked.note, NOTE_CHARS)?;
        require_revision(&draft.game, asked.revision)?;
        let version = self.save_version(designer, &draft, &note).await?;
        Ok(api::CreateVersionResponse { version: Some(wire::version(version)) }.into())
    }

    async fn apply_variant(
        &self,
        request: Request<api::ApplyVariantRequest>,
    ) -> Reply<api::ApplyVariantResponse> {
        let (designer, asked) = (self.designer(&request).await?, request.into_inner());
        let game = self.own_game(designer, &asked.game).await?;
        let mut note = input::text("note", &asked.note, NOTE_CHARS)?;
        if note.is_empty() {
            note = asked.variant.chars().filter(|c| !c.is_control()).take(NOTE_CHARS).collect();
        }
        let mut draft = self.write_variant(designer, &game, asked.revision, asked.variant).await?;
        let version = self.save_version(designer, &draft, &note).await?;
        draft.game.latest_version = version.number;
        let version = Some(wire::version(version));
        Ok(api::ApplyVariantResponse { version, draft: self.show(draft).await? }.into())
    }

    async fn list_versions(
        &self,
        request: Request<api::ListVersionsRequest>,
    ) -> Reply<api::ListVersionsResponse> {
        let (designer, asked) = (self.designer(&request).await?, request.into_inner());
        let game = self.own_game(designer, &asked.game).await?;
        let page = Page::read(asked.page_size, &asked.page_token)?;
        let mut versions = versions::list(&self.database, &game.id, page).await?;
        let next_page_token = page.cut(&mut versions, |version| version.number.into());
        let versions = versions.into_iter().map(wire::version).collect();
        Ok(api::ListVersionsResponse { versions, next_page_token }.into())
    }

    async fn get_version(
        &self,
        request: Request<api::GetVersionRequest>,
    ) -> Reply<api::GetVersionResponse> {
        let (designer, asked) = (self.designer(&request).await?, request.into_inner());
        let game = self.own_game(designer, &asked.game).await?;
        let number = if asked.version == 0 { game.latest_version } else { asked.version };
        let version = Some(wire::version(versions::get(&self.database, &game.id, number).await?));
        let listing = files::list(&self.database, &game.id, number, Form::Folder).await?;
        Ok(api::GetVersionResponse { version, files: wire::files(listing) }.into())
    }

    async fn restore_version(
        &self,
        request: Request<api::RestoreVersionRequest>,
    ) -> Reply<api::RestoreVersionResponse> {
        let (designer, asked) = (self.designer(&request).await?, request.into_inner());
        let game = self.own_game(designer, &asked.game).await?;
        let number = versions::get(&self.database, &game.id, asked.version).await?.number;
        let listing = files::list(&self.database, &game.id, number, Form::Folder).await?;
        let draft = self.change_draft(&game, asked.revision, Change::restore(listing)).await?;
        Ok(api::RestoreVersionResponse { draft: self.show(draft).await? }.into())
    }
}

impl Studio {
    /// A draft as an answer holds it.
    async fn show(&self, draft: Draft) -> Result<Option<api::Draft>> {
        let version = self.version_like(&draft).await?.map_or(0, |version| version.number);
        let (revision, files) = (draft.game.revision, wire::files(draft.listing));
        Ok(Some(api::Draft { revision, files, version }))
    }

    /// The path and content of the draft's sheet that one at `path` would replace.
    async fn sheet_like(&self, game: &Game, path: &str) -> Result<Option<(String, Vec<u8>)>> {
        let listing = files::list(&self.database, &game.id, DRAFT, Form::Folder).await?;
        let Some(old) = listing.0.into_keys().find(|old| path::are_alike(old, path)) else {
            return Ok(None);
        };
        let content = files::read(&self.database, &game.id, DRAFT, &old).await?;
        Ok(content.map(|content| (old, content)))
    }

    async fn read_file(&self, game: &Game, version: u32, path: &str) -> Result<Vec<u8>> {
        versions::require(game, version)?;
        let content = files::read(&self.database, &game.id, version, path).await?;
        let message = || format!("there is no file {}", quote(path));
        Ok(content.ok_or_else(|| refusal(Code::NotFound, Refusal::FileNotFound, message()))?)
    }
}

/// The files of the example with this name, or else of the simplest.
fn example(name: &str) -> Result<Source, Refused> {
    let found = EXAMPLES.iter().find(|it| name.is_empty() || it.name.eq_ignore_ascii_case(name));
    let message = || unknown("example", name, &EXAMPLES.map(|example| example.name));
    Ok(found.ok_or_else(|| bad_field("example", Refusal::BadField, message()))?.files())
}

fn sheet_path(path: &str) -> Result<String, Refused> {
    let message = || format!("{} is no CSV, TSV or xlsx file", quote(path));
    let sheet = Some(path::check(path)?).filter(|path| path::kind(path) == FileKind::Sheet);
    sheet.ok_or_else(|| bad_field("path", Refusal::BadPath, message()))
}

fn read_cells(path: &str, content: &[u8]) -> Result<Cells, Refused> {
    Cells::read(path, content).map_err(upload::bad_file)
}

/// The change that stores these rows, and why they make no cards.
fn sheet_change(
    path: String,
    rows: &[Vec<String>],
    separator: u8,
) -> Result<(Change, String), Refused> {
    let text = Cells::write(rows, separator).map_err(upload::bad_file)?;
    let content = upload::prepare(&path, text.as_bytes())?;
    let problem = read_cells(&path, &content)?.problem.unwrap_or_default();
    Ok((Change::put(Source::from([(path, content)])), problem))
}
