//! A random legal move, without listing them all. Search spends most of its time here.
//!
//! The ways to pick are numbered before any test of the script's, and drawn until one passes. Each
//! legal move has exactly one number, so the draw is uniform.

use arrayvec::ArrayVec;
use parlour_engine::Pcg32;

use super::{
    listing::{Listed, Lister},
    offers::Offering,
    token::{Move, Pick, Token},
};
use crate::{
    design::{Given, Place, Source, Step},
    play::Reader,
    value::{Argument, Id, Value},
};

/// Beyond these, listing the moves is as quick.
const MOST_ACTIONS: usize = 24;
const MOST_WAYS: u32 = 1 << 16;
const MOST_DRAWS: u32 = 256;
const MOST_CHOICES_FOR_SETS: usize = 12;

/// The ways to make one action.
#[derive(Clone, Copy)]
struct Ways {
    action: Id,
    count: u32,
    numbering: Numbering,
    /// Whether its `when` is known to pass.
    is_open: bool,
}

#[derive(Clone, Copy)]
enum Numbering {
    /// Its legal moves are listed from here on.
    Listed(u32),
    /// Each step has one pick, and the steps are the digits.
    Steps,
    /// Its one step takes a set of choices, of this size or more. Smaller sets come first.
    Sets(u32),
}

impl Lister<'_> {
    /// `listed` is scratch space.
    #[inline]
    pub fn draw(&mut self, rng: &mut Pcg32, listed: &mut Vec<Move>) -> Listed<Option<Move>> {
        listed.clear();
        if self.phase.actions.len() <= MOST_ACTIONS
            && let Some(drawn) = self.draw_by_number(rng, listed)?
        {
            return Ok(Some(drawn));
        }
        listed.clear();
        self.picks.clear();
        self.list(listed)?;
        Ok((!listed.is_empty()).then(|| rng.pick(listed)))
    }

    /// Gives up when few of the ways, or none, turn out to be legal.
    #[inline]
    fn draw_by_number(&mut self, rng: &mut Pcg32, listed: &mut Vec<Move>) -> Listed<Option<Move>> {
        let design = self.reader.design;
        let mut all = ArrayVec::<Ways, MOST_ACTIONS>::new();
        for id in self.phase.actions.clone().filter(|&id| !design.action(id).is_fallback) {
            all.push(self.ways(id, listed)?);
        }
        let mut total: u32 = all.iter().map(|ways| ways.count).sum();
        // For each action, which of its first ways have failed.
        let (mut failed, mut failures) = ([0_u64; MOST_ACTIONS], 0);
        for _ in 0..MOST_DRAWS {
            if failures == total {
                break;
            }
            let (mut nth, mut number) = (0, rng.quick_below(total));
            while number >= all[nth].count {
                (nth, number) = (nth + 1, number - all[nth].count);
            }
            let (ways, bit) = (&mut all[nth], 1_u64.checked_shl(number).unwrap_or(0));
            let action = design.action(ways.action);
            if failed[nth] & bit != 0 {
                continue;
            }
            if !ways.is_open && !self.is_open(action)? {
                total -= std::mem::take(&mut ways.count);
                continue;
            }
            ways.is_open = true;
            self.picks.clear();
            let choice = match ways.numbering {
                Numbering::Listed(first) => return Ok(Some(listed[(first + number) as usize])),
                Numbering::Steps => self.try_steps(ways.action, number)?,
                Numbering::Sets(least) => self.try_set(ways.action, least, number)?,
            };
            if choice.is_some() && self.passes_check(action)? {
                return Ok(choice);
            }
            failed[nth] |= bit;
            failures += u32::from(bit != 0);
        }
        Ok(None)
    }

    #[inline]
    fn ways(&mut self, id: Id, listed: &mut Vec<Move>) -> Listed<Ways> {
        let action = self.reader.design.action(id);
        let open = |count, numbering| Ok(Ways { action: id, count, numbering, is_open: true });
        // A pick that fails `if_able` may be legal all the same, which only a listing finds. That
        // comes last, so it is fair only if there is nothing else to draw.
        let is_alone = self.phase.actions.len() == 1 && action.steps.len() == 1;
        let count = action.steps.iter().try_fold(1_u32, |count, step| {
            let is_simple = step.many.is_none() && (is_alone || step.if_able.is_none());
            count
                .checked_mul(self.count_picks(step).filter(|_| is_simple)?)
                .filter(|&it| it <= MOST_WAYS)
        });
        if let Some(count) = count {
            return Ok(Ways {
                action: id,
                count,
                numbering: Numbering::Steps,
                is_open: action.when.is_none(),
            });
        }
        if !self.is_open(action)? {
            return open(0, Numbering::Steps);
        }
        if let [
            Step {
                source: Source::Choices { values, .. },
                many: Some(many),
                may_repeat: false,
                if_able: None,
                ..
            },
        ] = &action.steps[..]
            && values.len() <= MOST_CHOICES_FOR_SETS
        {
            let (least, most) = self.bounds(action, many)?;
            let sizes = least.max(0)..=most.min(values.len() as i32);
            let count = sizes.map(|size| binomial(values.len() as u32, size as u32)).sum();
            return open(count, Numbering::Sets(least.max(0) as u32));
        }
        let first = listed.len() as u32;
        self.visit(action, Move::of(id), listed)?;
        open(listed.len() as u32 - first, Numbering::Listed(first))
    }

    /// How many things a step picks from, if that is known without the script.
    #[inline]
    fn count_picks(&self, step: &Step) -> Option<u32> {
        Some(match &step.source {
            Source::Cards(Given::Fixed(places)) | Source::Places(Given::Fixed(places)) => {
                places.iter().map(|place| self.count_in(step, place)).sum::<usize>() as u32
            }
            Source::Choices { values, .. } => values.len() as u32,
            Source::Number(Given::Fixed((least, most))) => least.abs_diff(*most) + 1,
            Source::Seat { .. } => self.reader.design.seats as u32,
            _ => return None,
        })
    }

    #[inline]
    pub(super) fn count_in(&self, step: &Step, place: &Place) -> usize {
        let zones = self.reader.design.zones_at(place, self.seat);
        match (place, &step.source) {
            (Place::Cells(cells), _) => cells.len(),
            (_, Source::Cards(_)) if !step.is_top => self.reader.state.cards_in(zones).len(),
            _ => zones.len(),
        }
    }

    #[inline]
    fn try_steps(&mut self, id: Id, mut number: u32) -> Listed<Option<Move>> {
        let (action, mut choice) = (self.reader.design.action(id), Move::of(id));
        for (nth, step) in (1..).zip(&action.steps) {
            let mut digit = number;
            if nth < action.steps.len() {
                let count = self.count_picks(step).unwrap_or(1);
                (number, digit) = (number / count, number % count);
            }
            let Some(longer) =
                self.add_numbered_pick(step, digit as usize).and_then(|pick| choice.with(pick))
            else {
                return Ok(None);
            };
            choice = longer;
            self.picks.end_step();
            for test in [step.allow, step.if_able].into_iter().flatten() {
                if !self.vm.test(test, self.reader, &self.picks.arguments(self.seat, action))? {
                    return Ok(None);
                }
            }
        }
        Ok(Some(choice))
    }

    /// Adds the step's nth pick, unless it isn't offered or another number stands for it.
    #[inline]
    fn add_numbered_pick(&mut self, step: &Step, nth: usize) -> Option<Pick> {
        let (Reader { design, state, .. }, seat) = (self.reader, self.seat);
        let (pick, card) = match &step.source {
            Source::Cards(Given::Fixed(places)) | Source::Places(Given::Fixed(places)) => {
                self.pick_among(step, places, nth)?
            }
            Source::Number(Given::Fixed((least, _))) => {
                (Token::Number((least + nth as i32) as i16).into(), None)
            }
            Source::Seat { is_other } if state.out.contains(nth) || (*is_other && nth == seat) => {
                return None;
            }
            _ => (Token::Index(nth as Id).into(), None),
        };
        self.picks.add(design, state, seat, step, pick)?;
        // Of several copies, the one that a move would take stands for all.
        let taken = self.picks.chosen.last()?.card;
        (!matches!(pick.token, Token::Kind(_)) || taken == card).then_some(pick)
    }

    #[inline]
    fn pick_among(
        &self,
        step: &Step,
        places: &[Place],
        mut nth: usize,
    ) -> Option<(Pick, Option<Id>)> {
        let (Reader { design, state, .. }, seat) = (self.reader, self.seat);
        let mut index = 0;
        while let Some(rest) = nth.checked_sub(self.count_in(step, &places[index])) {
            (index, nth) = (index + 1, rest);
        }
        let (earlier, zones) = (&places[..index], design.zones_at(&places[index], seat));
        if let Place::Cells(cells) = &places[index] {
            let cell = cells.start + nth as Id;
            let is_repeat =
                earlier.iter().any(|it| matches!(it, Place::Cells(cells) if cells.contains(&cell)));
            return (!is_repeat).then_some((Token::Cell(cell).into(), None));
        }
        let offering = Offering { design, state, seat, step, earlier: &self.picks };
        let is_whole = step.is_top || matches!(step.source, Source::Places(_));
        let at = state.range(zones.start).start + nth;
        let zone = if is_whole {
            zones.start + nth as Id
        } else {
            zones.clone().find(|&zone| at < state.range(zone).end)?
        };
        if earlier.iter().any(|place| design.zones_at(place, seat).contains(&zone)) {
            return None;
        }
        if is_whole {
            return (!step.is_top || offering.top_of(zone).is_some())
                .then_some((Token::Zone(zone).into(), None));
        }
        let place = at - state.range(zone).start;
        let pick = offering.card_at(zone, place)?.pick;
        let unseen_below = || {
            (0..place)
                .filter_map(|it| offering.card_at(zone, it))
                .filter(|it| it.pick == pick)
                .count()
        };
        let stands_for_unseen =
            pick.token != Token::Unseen || unseen_below() == self.picks.blind_picks_in(zone);
        stands_for_unseen.then_some((pick, Some(state.slots[at].card)))
    }

    fn try_set(&mut self, id: Id, mut size: u32, mut number: u32) -> Listed<Option<Move>> {
        let (Reader { design, state, .. }, seat) = (self.reader, self.seat);
        let (action, mut choice) = (design.action(id), Some(Move::of(id)));
        let (step, choices) = (&action.steps[0], self.count_picks(&action.steps[0]).unwrap_or(0));
        while let Some(rest) = number.checked_sub(binomial(choices, size)) {
            (size, number) = (size + 1, rest);
        }
        for index in 0..choices {
            let Some(smaller) = size.checked_sub(1) else { break };
            // The sets with this choice come before those without.
            if let Some(rest) = number.checked_sub(binomial(choices - index - 1, smaller)) {
                number = rest;
                continue;
            }
            let pick = Token::Index(index as Id).into();
            (size, choice) = (smaller, choice.and_then(|choice| choice.with(pick)));
            let Some(()) = self.picks.add(design, state, seat, step, pick) else { return Ok(None) };
            let arguments = [Value::seat(seat), self.picks.values[self.picks.values.len() - 1]]
                .map(Argument::One);
            if !step.allow.map_or(Ok(true), |allow| self.vm.test(allow, self.reader, &arguments))? {
                return Ok(None);
            }
        }
        self.picks.end_step();
        Ok(choice.and_then(|choice| choice.with(Token::End.into())))
    }
}

/// The ways to choose `size` of `count` things.
#[inline]
fn binomial(count: u32, size: u32) -> u32 {
    const TABLE: [[u16; MOST_CHOICES_FOR_SETS + 1]; MOST_CHOICES_FOR_SETS + 1] = {
        let (mut table, mut cell) =
            ([[0; MOST_CHOICES_FOR_SETS + 1]; MOST_CHOICES_FOR_SETS + 1], 0);
        while cell < table.len() * table.len() {
            table[cell / table.len()][cell % table.len()] =
                match (cell / table.len(), cell % table.len()) {
                    (_, 0) => 1,
                    (0, _) => 0,
                    (count, size) => table[count - 1][size - 1] + table[count - 1][size],
                };
            cell += 1;
        }
        table
    };
    TABLE[count as usize][size as usize].into()
}
