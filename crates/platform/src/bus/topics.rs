//! The subscribers in this process.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use bytes::Bytes;
use tokio::sync::broadcast::{self, Receiver, Sender};

use super::Notice;

/// A subscriber that falls further behind than this loses the oldest messages, and is told.
const BACKLOG: usize = 256;

#[derive(Default)]
pub(super) struct Topics(Mutex<HashMap<String, Sender<Notice>>>);

impl Topics {
    pub(super) fn join(&self, topic: &str) -> Receiver<Notice> {
        let mut topics = self.lock();
        // Deserted topics make room before the map grows.
        if topics.len() == topics.capacity() {
            topics.retain(|_, sender| sender.receiver_count() > 0);
        }
        topics
            .entry(topic.to_owned())
            .or_insert_with(|| broadcast::Sender::new(BACKLOG))
            .subscribe()
    }

    pub(super) fn deliver(&self, topic: &str, message: Bytes) {
        let mut topics = self.lock();
        if topics.get(topic).is_some_and(|sender| sender.send(Notice::Message(message)).is_err()) {
            topics.remove(topic);
        }
    }

    pub(super) fn report_loss(&self) {
        self.lock().retain(|_, sender| sender.send(Notice::Missed).is_ok());
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<String, Sender<Notice>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn deserted_topics_do_not_pile_up() {
        let topics = Topics::default();
        let mut kept = topics.join("kept");
        (0..1000).for_each(|n| drop(topics.join(&n.to_string())));
        assert!(topics.lock().len() < 10);
        topics.deliver("kept", "still here".into());
        assert_eq!(kept.try_recv(), Ok(Notice::Message("still here".into())));
    }
}
