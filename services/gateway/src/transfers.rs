//! The memory that large bodies may take. One that finds no room waits for it.

use std::sync::Arc;

use axum::body::{Body, HttpBody};
use bytes::Bytes;
use futures_util::StreamExt;
use parlour_api::uploads::{ARCHIVE_BYTES, too_large};
use parlour_platform::status::refusal;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tonic::{Code, Status};

use crate::limits::{SMALL_UPLOAD_BYTES, TRANSFER_BYTES};

/// A permit stands for a byte. Downloads have their own, so that guests can't hold up a designer.
pub struct Transfers {
    uploads: Arc<Semaphore>,
    downloads: Arc<Semaphore>,
}

/// Memory that is set aside.
pub struct Room(OwnedSemaphorePermit);

struct Held {
    content: Vec<u8>,
    _room: Room,
}

impl AsRef<[u8]> for Held {
    fn as_ref(&self) -> &[u8] {
        &self.content
    }
}

impl Transfers {
    pub fn new() -> Self {
        let all = || Arc::new(Semaphore::new(TRANSFER_BYTES));
        Self { uploads: all(), downloads: all() }
    }

    /// Reads a body. One that says that it has more than `limit` bytes is refused unread.
    pub async fn receive(&self, body: Body, limit: usize) -> Result<Bytes, Status> {
        let size = size(&body, limit).ok_or_else(|| too_large("the upload", limit))?;
        let room = reserve(&self.uploads, if size > SMALL_UPLOAD_BYTES { size } else { 0 }).await;
        let (mut content, mut chunks) = (Vec::new(), body.into_data_stream());
        while let Some(chunk) = chunks.next().await {
            let broken = |_| refusal(Code::InvalidArgument, "BAD_REQUEST", "the upload broke off");
            content.extend_from_slice(&chunk.map_err(broken)?);
            if content.len() > limit {
                return Err(too_large("the upload", limit).into());
            }
        }
        Ok(room.hold(content))
    }

    /// Room for the largest archive.
    pub async fn reserve_download(&self) -> Room {
        reserve(&self.downloads, ARCHIVE_BYTES).await
    }
}

impl Room {
    /// Keeps what `content` needs until the last of it has been sent or dropped, and frees the rest.
    pub fn hold(mut self, content: Vec<u8>) -> Bytes {
        drop(self.0.split(self.0.num_permits().saturating_sub(content.len())));
        Bytes::from_owner(Held { content, _room: self })
    }
}

/// How large a body may turn out, or `None` if it is known to pass `limit`.
pub fn size(body: &Body, limit: usize) -> Option<usize> {
    let stated = body.size_hint().exact().map_or(Some(limit), |size| size.try_into().ok());
    stated.filter(|&size| size <= limit)
}

async fn reserve(permits: &Arc<Semaphore>, bytes: usize) -> Room {
    let permit = Arc::clone(permits).acquire_many_owned(bytes as u32).await;
    Room(permit.expect("the semaphore is never closed"))
}
