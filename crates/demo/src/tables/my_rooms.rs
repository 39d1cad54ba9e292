//! The streams that follow the list of this browser's rooms.

use parlour_api::rooms::WatchMyRoomsResponse;

use super::rooms;
use crate::environment::Environment;

/// Each stream's call, with the list that it was last sent.
#[derive(Default)]
pub(super) struct MyRooms(Vec<(u32, Option<WatchMyRoomsResponse>)>);

impl MyRooms {
    pub(super) fn watch(&mut self, env: &mut Environment, call_id: u32) {
        self.0.push((call_id, None));
        self.send_changes(env);
    }

    pub(super) fn unwatch(&mut self, call_id: u32) {
        self.0.retain(|&(watching, _)| watching != call_id);
    }

    pub(super) fn send_changes(&mut self, env: &mut Environment) {
        for (call_id, sent) in &mut self.0 {
            let list = rooms::mine(env);
            if sent.as_ref() != Some(&list) {
                env.frames.stream(*call_id, &list, false);
                *sent = Some(list);
            }
        }
    }
}
