//! The streams that are open on a room. Each has its own bounded queue, so none holds up the table.

use std::pin::Pin;
use std::sync::{Arc, OnceLock};
use std::task::{Context, Poll, ready};

use futures_util::Stream;
use parlour_api::rooms::WatchRoomResponse;
use parlour_api::rpc::Encoded;
use parlour_rooms_core::EncodedView;
use tokio::sync::{Notify, mpsc};
use tonic::Status;

use crate::error::Error;

/// A watcher that falls this many views behind is cut off, and catches up by watching again.
const QUEUE_LENGTH: usize = 256;

/// The room's end of a [`RoomStream`].
pub(super) type Watcher = mpsc::Sender<Box<EncodedView>>;

/// Opens one room's streams, and hears when one is dropped.
#[derive(Default)]
pub(super) struct Streams(Arc<Signals>);

#[derive(Default)]
struct Signals {
    dropped: Notify,
    /// Set once the game has failed, to its words if it has any.
    game_failure: OnceLock<Option<String>>,
}

impl Streams {
    pub(super) fn open(&self) -> (Watcher, RoomStream) {
        let (watcher, views) = mpsc::channel(QUEUE_LENGTH);
        (watcher, RoomStream { views, signals: self.0.clone(), ended: false })
    }

    /// Makes every stream end with the news that the game's code has failed.
    pub(super) fn note_game_failure(&self, reported: Option<String>) {
        self.0.game_failure.get_or_init(|| reported);
    }

    /// Waits until a stream has been dropped.
    pub(super) async fn dropped(&self) {
        self.0.dropped.notified().await;
    }
}

/// One watcher's views. It ends well after a closed room's, and otherwise with `UNAVAILABLE`.
pub(crate) struct RoomStream {
    views: mpsc::Receiver<Box<EncodedView>>,
    signals: Arc<Signals>,
    ended: bool,
}

impl Stream for RoomStream {
    type Item = Result<Encoded<WatchRoomResponse>, Status>;

    fn poll_next(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        if self.ended {
            return Poll::Ready(None);
        }
        let view = ready!(self.views.poll_recv(context));
        self.ended = view.as_ref().is_none_or(|view| view.is_last);
        let response = view.map(|view| Encoded::new(view.response));
        let failure = self.signals.game_failure.get();
        let ending = || failure.cloned().map_or(Error::Reloading, Error::GameFailed).into();
        Poll::Ready(Some(response.ok_or_else(ending)))
    }
}

impl Drop for RoomStream {
    fn drop(&mut self) {
        self.views.close();
        self.signals.dropped.notify_one();
    }
}
