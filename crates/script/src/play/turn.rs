//! The changes that a script can make to a match, other than to its cards.

use parlour_engine::{MAX_SEATS, Seat, Seats};

use crate::{
    audience::Audience,
    design::{CounterGroup, Design},
    error::{Allowed, require},
    limits,
    shown::{
        event::{Happening, Secret},
        reading::Reading,
    },
    state::{Ending, Frame, State},
    value::{Id, Value},
};

/// A state while a move changes it.
pub struct Play<'a> {
    pub design: &'a Design,
    pub state: &'a mut State,
    /// Who knows the move that is being made.
    pub audience: Audience,
    /// Whether the script has had a number from chance, or a secret role, during this move.
    pub(super) has_used_chance: bool,
    /// During the set-up, which nobody watches: the cards that have moved since that.
    pub(super) moved_unwatched: Option<Vec<Id>>,
    /// Search keeps no log.
    log: Option<&'a mut Vec<Happening>>,
    /// For the lab: the kinds of card that seats are dealt from a shared pile which nobody sees.
    pub(super) dealt: Option<&'a mut Vec<(Seat, usize)>>,
    /// Counted with a log or without, so that a limit ends a match alike for bots and tables.
    happenings: usize,
    lines: usize,
    /// The asks below this are older than the script's present turn, and wait for its own.
    older_asks: usize,
}

impl<'a> Play<'a> {
    pub fn new(
        design: &'a Design,
        state: &'a mut State,
        log: Option<&'a mut Vec<Happening>>,
        dealt: Option<&'a mut Vec<(Seat, usize)>>,
    ) -> Self {
        let audience = Audience::EVERYONE;
        Self {
            design,
            state,
            audience,
            has_used_chance: false,
            moved_unwatched: None,
            log,
            dealt,
            happenings: 0,
            lines: 0,
            older_asks: 0,
        }
    }

    #[inline]
    pub fn note(&mut self, happening: impl FnOnce(&State) -> Happening) -> Allowed {
        self.happenings += 1;
        let most = limits::HAPPENINGS;
        require!(
            self.happenings <= most,
            "one move may change cards and counters {most} times at most"
        );
        if let Some(log) = &mut self.log {
            log.push(happening(self.state));
        }
        Ok(())
    }

    pub fn say(&mut self, text: &str, audience: Audience) -> Allowed {
        self.lines += 1;
        let (lines, bytes) = (limits::LINES, limits::TEXT_BYTES);
        require!(self.lines <= lines, "one move may write {lines} lines to the log at most");
        require!(text.len() <= bytes, "a line of the log may be {bytes} bytes long at most");
        if self.moved_unwatched.is_some() {
            self.state.opening.push((text.to_owned(), audience));
        }
        self.note(|_| Happening::Said { text: Secret::new(text.to_owned(), audience) })
    }

    /// A number from 0 to one below `bound`.
    pub fn draw(&mut self, bound: u32) -> u32 {
        self.has_used_chance = true;
        self.state.rng.below(bound)
    }

    #[inline]
    pub fn set_counter(&mut self, group: &CounterGroup, member: usize, stored: i32) -> Allowed {
        let design = self.design;
        if design.has_card_state
            && let (_, Some(Value::Card(card))) = group.shape.locate(member)
        {
            let zone = design.zone(self.state.locate(card).0);
            require!(
                zone.shows_places() || stored == group.start,
                "a card in {} can't carry {}: a counter on it would give away a card in a hand or a hidden pile",
                zone.id,
                group.name
            );
        }
        let new = stored.clamp(*group.range.start(), *group.range.end());
        let old = std::mem::replace(&mut self.state.counters[member], new);
        // A counter on a card has the card's number in its id, which would give the card away.
        if old == new || group.shape.is_per_card() {
            return Ok(());
        }
        self.note(|_| Happening::Counted {
            counter: design.member_id(&group.name, &group.shape, member),
            change: Secret::new(
                [old, new].map(|stored| Reading::of(design, group, stored)),
                design.audience(&group.shape, group.seen_by, member),
            ),
        })
    }

    /// From now on, new asks are answered before all that wait.
    #[inline]
    pub fn start_asking(&mut self) {
        self.older_asks = self.state.asks.len();
    }

    pub fn ask(&mut self, phase: Id, seat: Seat) -> Allowed {
        let most = limits::ASKS;
        require!(self.state.asks.len() < most, "{most} asks are waiting already");
        self.state.asks.insert(self.older_asks, Frame::new(phase, seat));
        Ok(())
    }

    /// Withdraws the waiting asks of one phase, or all.
    pub fn cancel_asks(&mut self, phase: Option<Id>) {
        let stays = |frame: &Frame| phase.is_some_and(|phase| frame.phase != phase);
        self.older_asks = self.state.asks[..self.older_asks].iter().filter(|it| stays(it)).count();
        self.state.asks.retain(stays);
    }

    /// The first ending stands.
    pub fn end(&mut self, ending: Ending) {
        self.state.ending.get_or_insert(ending);
        self.state.acting = Seats::NONE;
    }

    /// With nobody to draw with, it is a loss.
    pub fn end_in_draw(&mut self) {
        self.end(if self.design.has_one_side() { Ending::LOSS } else { Ending::DRAW });
    }

    pub fn keeps_log(&self) -> bool {
        self.log.is_some()
    }

    /// Ends the match by `scores`: each seat's points, and then each tie-break in the same way.
    /// Partners are ranked by their average.
    pub fn finish(&mut self, scores: &[f64]) {
        let seats = self.design.seats;
        let of_team = |seat| {
            let team = self.state.team(self.design, seat);
            let mean = move |all: &[f64]| {
                team.into_iter().map(|one| all[one]).sum::<f64>() / team.len() as f64
            };
            scores.chunks_exact(seats).map(mean)
        };
        let mut ranks = [0; MAX_SEATS];
        for (seat, rank) in ranks.iter_mut().enumerate().take(seats) {
            *rank = (0..seats).filter(|&other| of_team(other).lt(of_team(seat))).count() as u8;
        }
        let points =
            std::array::from_fn(|seat| scores[..seats].get(seat).map_or(0, |it| it.round() as i32));
        self.end(Ending { ranks: Some(ranks), points: Some(points) });
    }

    /// Ends the match with a win for these seats and their partners.
    pub fn win(&mut self, winners: Seats) {
        if winners.is_empty() {
            return self.end(Ending::LOSS);
        }
        let has_won =
            |seat| self.state.team(self.design, seat).into_iter().any(|it| winners.contains(it));
        let ranks = std::array::from_fn(|seat| u8::from(seat < self.design.seats && has_won(seat)));
        self.end(Ending { ranks: Some(ranks), points: None });
    }
}
