//! Verifying stored matches, each of them once.

use std::hash::{Hash, Hasher};

use siphasher::sip::SipHasher13;
use uuid::Uuid;

use super::read::{self, Snapshots};
use super::{Journal, PAGE, compute};
use crate::verify::Verifier;
use crate::{Error, Record, Verification};

impl Journal {
    /// Replays a running or finished match from its start, and compares all that is stored.
    pub async fn verify(&self, id: Uuid) -> Result<Verification, Error> {
        let header = self.header(id).await?;
        let rules = self.rules(&header).await?;
        let mut verifier = compute(move || Verifier::new(&header, &rules)).await??;
        let mut after = 0;
        loop {
            let turn = self.long_read().await?;
            let page = read::entries_after(&self.pool, id, after, PAGE, Snapshots::All).await?;
            drop(turn);
            // A last move is stored together with its ending, so a page that is not full has both.
            let next = page.get(PAGE as usize - 1).map(|last| last.number);
            verifier = compute(move || verifier.check_all(&page)).await?;
            match next {
                Some(number) => after = number,
                None => return verifier.finish(),
            }
        }
    }

    /// As [`verify`](Self::verify), unless this process has verified just this `record` before.
    pub async fn verify_once(&self, record: &Record) -> Result<Verification, Error> {
        let id = record.header.id;
        self.verified.get_or_insert_async(&(id, digest(record)), self.verify(id)).await
    }
}

/// Changes when a match goes on, and when anything that its readers are shown is tampered with.
fn digest(Record { header, actions, ending }: &Record) -> u64 {
    let mut hasher = SipHasher13::new();
    (&header.game, header.rules_version, &header.variant, header.seed, &header.roles)
        .hash(&mut hasher);
    (&header.origin, header.rated).hash(&mut hasher);
    for action in actions {
        let made = action.as_move().map(|made| (&made.text, &made.chance, &made.public_form));
        (action.number, action.seat(), action.content.hash(), action.back_to(), made)
            .hash(&mut hasher);
    }
    format!("{:?}", ending.as_ref().map(|stored| &stored.ending)).hash(&mut hasher);
    hasher.finish()
}
