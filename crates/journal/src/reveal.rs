//! Whether a move told anyone something that they could not have known before.
//!
//! The move is tried on deals that a spectator can't tell from the real one. The real deal and a
//! private move's text are never looked at, so the answer itself gives nothing away.

use parlour_catalog::Match;
use parlour_engine::{Information, Seat, derive_seed};

use crate::Move;

/// The toss of a coin falls the same way in all of these once in 30,000 times.
const DEALS: u64 = 16;

/// Whether `made`, in `before`, showed a hidden card, a secret choice or what chance decided.
pub(crate) fn reveals_secret(before: &Match, made: &Move) -> bool {
    let information = before.rules().info().information;
    if information == Information::Perfect {
        return false;
    }
    let seats = if information == Information::Private { before.rules().seats() } else { 0 };
    let (mut first_seen, is_public) = (None, made.public_form.is_none());
    (0..DEALS).any(|seed| {
        // A game that can't deal afresh has secrets, and no way to say which move shows one.
        let Some(deal) = before.redealt(None, seed) else { return true };
        let text =
            if is_public { Some(made.text.clone()) } else { any_move(&deal, made.seat, seed) };
        let Some(text) = text else { return false };
        // A move that another deal forbids has shown something of this one.
        let Some(seen) = seen_after(&deal, made.seat, &text, None) else { return true };
        let surprises = |viewer| surprises(&deal, made.seat, &text, viewer, derive_seed(seed, 1));
        (is_public && *first_seen.get_or_insert_with(|| seen.clone()) != seen)
            || (0..seats).any(surprises)
    })
}

/// Whether `viewer` would see something else after the move, had the unseen cards lain otherwise.
fn surprises(deal: &Match, mover: Seat, text: &str, viewer: Seat, seed: u64) -> bool {
    let seen = |deal: &Match| seen_after(deal, mover, text, Some(viewer));
    let otherwise = deal.redealt(Some(viewer), seed).and_then(|other| seen(&other));
    otherwise.is_some() && otherwise != seen(deal)
}

fn any_move(deal: &Match, seat: Seat, nth: u64) -> Option<String> {
    let mut moves = deal.legal_moves_for(seat);
    Some(moves.swap_remove((nth as usize).checked_rem(moves.len())?))
}

fn seen_after(deal: &Match, mover: Seat, text: &str, viewer: Option<Seat>) -> Option<String> {
    let mut after = deal.clone();
    after.play_for(mover, text).ok()?;
    Some(after.view_json(viewer))
}
