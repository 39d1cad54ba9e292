//! A match, move by move.

use parlour_bots::Forecast;
use parlour_engine::{Game, Inspector, MAX_SEATS};

use super::Subjects;
use crate::BotSpec;

/// How a match went.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Course {
    /// The moves for which there was no other.
    pub forced: u32,
    /// Each seat's chance before each move, if a bot has a model to tell it.
    pub chances: Vec<[f32; MAX_SEATS]>,
    /// For each seat, each of [`Subjects::counters`].
    pub counters: Vec<Vec<Tracked>>,
    /// For each of the game's own items, whether anybody saw it.
    pub seen: Vec<bool>,
}

/// One counter in one match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tracked {
    /// Its value at the end.
    pub last: i32,
    /// Its greatest value between two moves.
    pub peak: i32,
}

pub(super) struct Recorder<'a, G: Game> {
    game: &'a G,
    forecast: Option<Forecast<G>>,
    course: Course,
    values: Vec<i32>,
}

impl<'a, G: Game> Recorder<'a, G> {
    pub fn new(game: &'a G, subjects: &Subjects, bots: &[BotSpec]) -> Self {
        let unread = vec![Tracked { last: 0, peak: i32::MIN }; subjects.counters.len()];
        let (counters, seen) = (vec![unread; game.seats()], vec![false; subjects.pools.len()]);
        Self {
            game,
            forecast: bots.iter().find_map(BotSpec::model).cloned().map(Forecast::new),
            course: Course { counters, seen, ..Course::default() },
            values: Vec::new(),
        }
    }

    /// Notes the position before a move.
    pub fn note(&mut self, state: &G::State, is_forced: bool) {
        self.course.forced += u32::from(is_forced);
        if let Some(forecast) = &mut self.forecast {
            self.course.chances.push(forecast.chances(self.game, state));
        }
        self.look_at(state);
    }

    pub fn finish(mut self, end: &G::State) -> Course {
        self.look_at(end);
        self.course
    }

    fn look_at(&mut self, state: &G::State) {
        let inspector = self.game.inspector();
        inspector.mark_items_in_sight(self.game, state, &mut self.course.seen);
        for (seat, counters) in self.course.counters.iter_mut().enumerate() {
            self.values.clear();
            inspector.read_counters(self.game, state, seat, &mut self.values);
            for (counter, &value) in counters.iter_mut().zip(&self.values) {
                *counter = Tracked { last: value, peak: counter.peak.max(value) };
            }
        }
    }
}
