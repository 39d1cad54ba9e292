//! The studio's files as the bodies of requests and answers, since they outgrow a call.
//!
//! Each route makes one call. All take a token and no cookie, so no other site can call them for a
//! visitor.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{FromRequestParts, Path, Query};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use bytes::Bytes;
use http::header::{CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_TYPE};
use http::request::Parts;
use http::{HeaderMap, StatusCode};
use parlour_api::studio::shared_game_service_client::SharedGameServiceClient;
use parlour_api::studio::studio_service_client::StudioServiceClient;
use parlour_api::studio::{self as api, Draft, SheetRow};
use parlour_api::uploads::{ARCHIVE_BYTES, FILE_BYTES};
use parlour_platform::Service;
use parlour_platform::grpc::MAX_UPLOAD_BYTES;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use tonic::Request;

use super::{Answer, ApiError, FOR_GOOD, non_empty, text, with_token};
use crate::Gateway;
use crate::address::Address;
use crate::limits::{REQUEST_BYTES, SMALL_UPLOAD_BYTES};
use crate::public_channel::PublicChannel;
use crate::transfers;

pub(super) fn router() -> Router<Arc<Gateway>> {
    Router::new()
        .route("/api/studio/games", post(create_game))
        .route("/api/studio/games/{game}", get(get_game))
        .route("/api/studio/games/{game}/archive", get(get_archive).put(save_archive))
        .route("/api/studio/games/{game}/files/{*path}", get(get_file).put(save_file))
        .route("/api/studio/games/{game}/sheets/{*path}", get(get_sheet).put(save_sheet))
        .route("/api/studio/games/{game}/pictures/{*path}", get(get_picture))
        .route("/api/studio/games/{game}/versions", post(create_version))
}

/// A request to any of these routes, without its body.
struct Call {
    gateway: Arc<Gateway>,
    channel: PublicChannel,
    headers: HeaderMap,
    game: String,
    path: String,
    query: Parameters,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Place {
    game: String,
    path: String,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
struct Parameters {
    version: u32,
    revision: u64,
    title: String,
    note: String,
    request_id: String,
}

impl FromRequestParts<Arc<Gateway>> for Call {
    type Rejection = ApiError;

    async fn from_request_parts(
        parts: &mut Parts,
        gateway: &Arc<Gateway>,
    ) -> Result<Self, ApiError> {
        let Extension(address) = Extension::<Address>::from_request_parts(parts, &()).await?;
        let Path(Place { game, path }) = Path::from_request_parts(parts, &()).await?;
        let Query(query) = Query::from_request_parts(parts, &()).await?;
        let (channel, headers) =
            (gateway.public_channel(address, Service::Studio), parts.headers.clone());
        Ok(Self { gateway: gateway.clone(), channel, headers, game, path, query })
    }
}

impl Call {
    fn studio(&self) -> StudioServiceClient<PublicChannel> {
        StudioServiceClient::new(self.channel.clone()).max_decoding_message_size(2 * FILE_BYTES)
    }

    fn shared(&self) -> SharedGameServiceClient<PublicChannel> {
        SharedGameServiceClient::new(self.channel.clone())
            .max_decoding_message_size(MAX_UPLOAD_BYTES)
    }

    fn asks<T>(&self, message: T) -> Request<T> {
        with_token(&self.headers, message)
    }

    /// Reads a body of at most `limit` bytes. Only a designer gets the room for a large one.
    async fn read(&self, body: Body, limit: usize) -> Result<Bytes, ApiError> {
        let size = transfers::size(&body, limit);
        if size.is_none_or(|size| size > SMALL_UPLOAD_BYTES) {
            self.studio().get_studio(self.asks(api::GetStudioRequest {})).await?;
        }
        Ok(self.gateway.transfers.receive(body, limit).await?)
    }

    async fn read_json<T: DeserializeOwned>(
        &self,
        body: Body,
        limit: usize,
    ) -> Result<T, ApiError> {
        serde_json::from_str(&text(&self.read(body, limit).await?)?).map_err(|error| {
            ApiError::bad_request(StatusCode::BAD_REQUEST, format!("{:.200}", error.to_string()))
        })
    }
}

/// `POST /api/studio/games?title=&note=&request_id=`
async fn create_game(call: Call, body: Body) -> Answer {
    let archive = call.read(body, ARCHIVE_BYTES).await?;
    if archive.is_empty() {
        let message = "the body must be a game's folder as a zip file";
        return Err(ApiError::bad_request(StatusCode::BAD_REQUEST, message.into()));
    }
    let Parameters { title, note, request_id, .. } = call.query.clone();
    // The archive itself stays, and with it its share of the memory for uploads.
    let asked = api::CreateGameRequest {
        example: String::new(),
        archive: archive.clone(),
        title,
        note,
        request_id,
    };
    let made = call.studio().create_game(call.asks(asked)).await?.into_inner();
    let (game, draft) = (made.game.unwrap_or_default(), made.draft.unwrap_or_default());
    Ok(Json(json!({
        "game": game.id,
        "revision": draft.revision,
        "version": draft.version,
        "skipped": made.skipped,
    })))
}

/// `GET /api/studio/games/{game}`
async fn get_game(call: Call) -> Answer {
    let asked = api::GetGameRequest { game: call.game.clone() };
    let found = call.studio().get_game(call.asks(asked)).await?.into_inner();
    let (game, draft) = (found.game.unwrap_or_default(), found.draft.unwrap_or_default());
    Ok(Json(json!({
        "game": game.id,
        "title": game.title,
        "revision": draft.revision,
        "version": draft.version,
        "files": draft.files.iter().map(|file| &file.path).collect::<Vec<_>>(),
    })))
}

/// `GET /api/studio/games/{game}/archive?version=`
async fn get_archive(call: Call) -> Result<Response, ApiError> {
    let room = call.gateway.transfers.reserve_download().await;
    let asked = api::GetArchiveRequest { game: call.game.clone(), version: call.query.version };
    let found = call.shared().get_archive(call.asks(asked)).await?.into_inner();
    let disposition = format!("attachment; filename=\"{}\"", found.file_name);
    let headers = [(CONTENT_TYPE, "application/zip"), (CONTENT_DISPOSITION, &disposition)];
    Ok((headers, room.hold(found.archive)).into_response())
}

/// `PUT /api/studio/games/{game}/archive?revision=`
async fn save_archive(call: Call, body: Body) -> Answer {
    let archive = call.read(body, ARCHIVE_BYTES).await?;
    let (game, revision) = (call.game.clone(), call.query.revision);
    let asked = api::SaveArchiveRequest { game, revision, archive: archive.clone() };
    let saved = call.studio().save_archive(call.asks(asked)).await?.into_inner();
    Ok(Json(json!({ "revision": revision_of(saved.draft), "skipped": saved.skipped })))
}

/// `GET /api/studio/games/{game}/files/{path}?version=`. No browser is to show a file as a page.
async fn get_file(call: Call) -> Result<Response, ApiError> {
    let (game, version, path) = (call.game.clone(), call.query.version, call.path.clone());
    let found =
        call.studio().get_file(call.asks(api::GetFileRequest { game, version, path })).await?;
    let headers = [(CONTENT_TYPE, "application/octet-stream"), (CONTENT_DISPOSITION, "attachment")];
    Ok((headers, found.into_inner().content).into_response())
}

/// `PUT /api/studio/games/{game}/files/{path}?revision=`
async fn save_file(call: Call, body: Body) -> Answer {
    let content = call.read(body, FILE_BYTES).await?;
    let (game, revision, path) = (call.game.clone(), call.query.revision, call.path.clone());
    let asked = api::SaveFileRequest { game, revision, path, content: content.to_vec() };
    let saved = call.studio().save_file(call.asks(asked)).await?.into_inner();
    Ok(Json(json!({ "revision": revision_of(saved.draft), "path": saved.path })))
}

/// `GET /api/studio/games/{game}/sheets/{path}?version=`
async fn get_sheet(call: Call) -> Answer {
    let (game, version, path) = (call.game.clone(), call.query.version, call.path.clone());
    let found =
        call.studio().get_sheet(call.asks(api::GetSheetRequest { game, version, path })).await?;
    let api::GetSheetResponse { rows, problem, header_row } = found.into_inner();
    let rows: Vec<_> = rows.into_iter().map(|row| row.cells).collect();
    Ok(Json(json!({ "rows": rows, "problem": non_empty(&problem), "header_row": header_row })))
}

#[derive(Deserialize)]
struct SheetBody {
    rows: Vec<Vec<String>>,
}

/// `PUT /api/studio/games/{game}/sheets/{path}?revision=`
async fn save_sheet(call: Call, body: Body) -> Answer {
    let SheetBody { rows } = call.read_json(body, FILE_BYTES / 2).await?;
    let rows = rows.into_iter().map(|cells| SheetRow { cells }).collect();
    let (game, revision, path) = (call.game.clone(), call.query.revision, call.path.clone());
    let asked = api::SaveSheetRequest { game, revision, path, rows };
    let api::SaveSheetResponse { draft, path, problem } =
        call.studio().save_sheet(call.asks(asked)).await?.into_inner();
    Ok(Json(
        json!({ "revision": revision_of(draft), "path": path, "problem": non_empty(&problem) }),
    ))
}

/// `GET /api/studio/games/{game}/pictures/{name}`
async fn get_picture(call: Call) -> Result<Response, ApiError> {
    let asked = api::GetPictureRequest { game: call.game.clone(), name: call.path.clone() };
    let picture = call.shared().get_picture(asked).await?.into_inner();
    // A draft's picture is not for a cache that others share.
    let lifetime = format!("private, {FOR_GOOD}");
    let headers = [(CONTENT_TYPE, picture.content_type), (CACHE_CONTROL, lifetime)];
    Ok((headers, picture.content).into_response())
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct VersionBody {
    #[serde(default)]
    note: String,
}

/// `POST /api/studio/games/{game}/versions?revision=`
async fn create_version(call: Call, body: Body) -> Answer {
    let VersionBody { note } = call.read_json(body, REQUEST_BYTES).await?;
    let asked =
        api::CreateVersionRequest { game: call.game.clone(), revision: call.query.revision, note };
    let made = call.studio().create_version(call.asks(asked)).await?.into_inner();
    Ok(Json(json!({ "version": made.version.unwrap_or_default().number })))
}

fn revision_of(draft: Option<Draft>) -> u64 {
    draft.unwrap_or_default().revision
}
