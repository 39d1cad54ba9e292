//! Conversations. A message is stored once, with a copy in each of its two players' mailboxes. A
//! mailbox numbers its copies in commit order, which is what pages and streams resume from.

mod deliver;
mod read;
mod rpc;
mod watch;

pub(crate) use self::read::{Entry, unread_in_mail};
