//! The versions of games that are no longer on offer.

use std::collections::VecDeque;

use crate::{Listing, listing::WeakListing};

/// How many versions that could be read again from their files are kept though nobody uses them.
const KEPT_UNUSED: usize = 8;

/// A version that is in the program's code is kept for good. One that was read from files is kept
/// while it is in use or among the latest, since whoever stores a match stores its files too.
#[derive(Clone, Debug, Default)]
pub(crate) struct Former {
    /// The newest first.
    all: Vec<WeakListing>,
    lasting: Vec<Listing>,
    latest: VecDeque<Listing>,
}

impl Former {
    pub fn keep(&mut self, listing: Listing) -> Listing {
        let listing = listing.into_former();
        self.all.insert(0, listing.downgrade());
        if listing.is_scripted() {
            self.latest.push_front(listing.clone());
            self.latest.truncate(KEPT_UNUSED);
        } else {
            self.lasting.push(listing.clone());
        }
        self.all.retain(|weak| weak.upgrade().is_some());
        listing
    }

    pub fn iter(&self) -> impl Iterator<Item = Listing> {
        self.all.iter().filter_map(WeakListing::upgrade)
    }
}
