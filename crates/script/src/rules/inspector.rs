//! What the lab is told about a script game. All of it follows from the declarations.

use parlour_engine::{Counter, Face, Inspector, Pcg32, Seat};
use parlour_sheets::Cell;

use super::ScriptGame;
use crate::{
    audience::Audience,
    design::{CounterGroup, CounterShow, Design, Holds},
    moves::{Picks, token::Move},
    program::ticks_of_thread,
    state::State,
    value::{Id, Value},
};

pub struct Declarations;

impl Inspector<ScriptGame> for Declarations {
    fn face(&self, game: &ScriptGame, item: usize) -> Option<Face> {
        let design = game.design();
        let sheet = design.sheets.iter().find(|sheet| sheet.kinds.contains(&(item as Id)))?;
        let (kind, look) = (&design.kinds[item], &sheet.look);
        let is_printed = |&index: &usize| {
            let is_apart = [look.text, look.picture].contains(&Some(index));
            !is_apart && !look.hidden.contains(&index) && sheet.columns[index].name != "name"
        };
        let figure = |index: usize| {
            let column = sheet.columns[index].name.replace('_', " ");
            match &kind.cells[index] {
                Cell::Empty | Cell::Flag(false) => None,
                Cell::Flag(true) => Some(column),
                Cell::Number(number) => Some(format!("{column} {number}")),
                Cell::Text(text) => Some(format!("{column} {text}")),
            }
        };
        let text_in = |column: Option<usize>| match &kind.cells[column?] {
            Cell::Text(text) => Some(text.clone()),
            _ => None,
        };
        let figures = (0..sheet.columns.len()).filter(is_printed).filter_map(figure);
        let parts: Vec<String> =
            figures.chain(text_in(look.text).map(|it| format!("\u{201c}{it}\u{201d}"))).collect();
        Some(Face {
            name: kind.name.replace('\n', " "),
            text: parts.join(", ").replace('\n', " "),
            kinds: Vec::from_iter(text_in(look.colour)),
            copies: kind.cards.len() as u32,
        })
    }

    /// A card that the seat can't see is chance's choice, and not its own.
    fn items_chosen(
        &self,
        game: &ScriptGame,
        state: &State,
        seat: Seat,
        choice: Move,
        items: &mut Vec<usize>,
    ) {
        let design = game.design();
        let steps = &design.action(choice.action).steps;
        let gains = |step: usize| steps[step].gains == Some(true);
        let mut picks = Picks::default();
        if !(0..steps.len()).any(gains) || picks.fill(design, state, seat, &choice).is_none() {
            return;
        }
        for (chosen, value) in picks.chosen.iter().zip(&picks.values) {
            if let (true, &Value::Card(card)) = (gains(chosen.step.into()), value) {
                items.push(design.kind_id(card).into());
            }
        }
    }

    fn setup(
        &self,
        game: &ScriptGame,
        seed: u64,
        roles: &[usize],
        dealt: &mut Vec<(Seat, usize)>,
    ) -> State {
        game.start(seed, roles, Some(dealt))
    }

    fn apply(
        &self,
        game: &ScriptGame,
        state: &mut State,
        seat: Seat,
        choice: Move,
        dealt: &mut Vec<(Seat, usize)>,
    ) {
        game.make(state, seat, choice, None, Some(dealt));
    }

    fn mark_items_in_sight(&self, game: &ScriptGame, state: &State, is_seen: &mut [bool]) {
        let design = game.design();
        for (id, zone) in (0..).zip(&design.zones) {
            for slot in state.cards(id).iter().filter(|it| it.audience(zone) != Audience::NOBODY) {
                is_seen[usize::from(design.kind_id(slot.card))] = true;
            }
        }
    }

    fn actions(&self, game: &ScriptGame) -> Vec<String> {
        let chosen = game.design().actions.iter().filter(|action| !action.is_fallback);
        chosen.map(|action| action.id.clone()).collect()
    }

    fn action(&self, game: &ScriptGame, choice: Move) -> Option<usize> {
        let (action, earlier) = game.design().actions.get(..=choice.action.into())?.split_last()?;
        (!action.is_fallback).then(|| earlier.iter().filter(|it| !it.is_fallback).count())
    }

    fn counters(&self, game: &ScriptGame) -> Vec<Counter> {
        let counter = |group: &CounterGroup| Counter {
            name: group.name.clone(),
            is_per_seat: group.shape.owners.is_some(),
        };
        tracked(game.design()).map(counter).collect()
    }

    /// A counter with keys is read as their sum.
    fn read_counters(&self, game: &ScriptGame, state: &State, seat: Seat, values: &mut Vec<i32>) {
        values.extend(tracked(game.design()).map(|group| {
            let row = &state.counters[group.shape.row(seat)];
            row.iter().fold(0, |sum: i32, &value| sum.saturating_add(value))
        }));
    }

    fn steps_taken(&self) -> u64 {
        ticks_of_thread()
    }

    fn generator<'a>(&self, state: &'a mut State) -> Option<&'a mut Pcg32> {
        Some(&mut state.rng)
    }
}

/// The counters that count something: no dice, no choices and nothing on cards.
fn tracked(design: &Design) -> impl Iterator<Item = &CounterGroup> {
    design.counter_groups.iter().filter(|group| {
        let is_amount = matches!(group.holds, Holds::Number | Holds::Flag);
        is_amount && group.show != CounterShow::Die && !group.shape.is_per_card()
    })
}
