//! From one move to the next: simultaneous steps, asks, and phases that need no move.

use parlour_engine::{Seat, Seats};

use super::act::Act;
use crate::{
    design::{Phase, Who},
    error::ScriptError,
    limits,
    moves::{Lister, Picks, token::Move},
    play::{Play, Reader},
    shown::event::Happening,
    state::Frame,
    value::{Argument, Func, Value},
    vm::Vm,
};

type Done<T = ()> = Result<T, ScriptError>;

pub struct Flow<'a, 'p> {
    pub vm: &'a mut Vm,
    pub play: &'a mut Play<'p>,
}

impl Flow<'_, '_> {
    pub fn start(&mut self) -> Done {
        let setup = self.play.design.setup;
        self.play.begin_setup();
        setup.map_or(Ok(()), |setup| self.vm.run(setup, self.play, &[]))?;
        self.settle()?;
        self.play.end_setup();
        match self.play.state.ending {
            Some(_) => Err(ScriptError::at(
                setup.map_or(0, |it| it.line),
                "the match ends before anyone has moved",
            )),
            None => Ok(()),
        }
    }

    #[inline]
    pub fn make(&mut self, seat: Seat, choice: Move) -> Done {
        let (design, frame) = (self.play.design, self.play.state.frame());
        let phase = design.phase(frame.phase);
        let state = &mut *self.play.state;
        state.moves = state.moves.saturating_add(1);
        if phase.who == Who::One {
            if state.asks.pop().is_none() && choice == Move::STUCK {
                self.play.end_in_draw();
            } else if choice != Move::STUCK {
                let picks = &mut Picks::default();
                picks.fill(design, state, seat, &choice).ok_or_else(|| missing_pick(phase))?;
                self.act(phase, seat, &choice, picks)?;
            }
        } else {
            state
                .pending
                .insert(state.pending.partition_point(|other| other.0 < seat), (seat, choice));
            state.acting = state.acting.without(seat);
            self.play.note(|_| Happening::Chose { seat }).map_err(|it| it.at(phase.line))?;
            if !self.play.state.acting.is_empty() {
                return Ok(());
            }
            self.resolve_step(phase)?;
        }
        self.run_hook(phase.after, frame)?;
        self.settle()
    }

    /// All moves pick from the position that their seats saw, and take effect in seat order.
    fn resolve_step(&mut self, phase: &Phase) -> Done {
        let mut pending = std::mem::take(&mut self.play.state.pending);
        let picks = pending.iter().map(|(seat, choice)| self.picks(phase, *seat, choice));
        let picks = picks.collect::<Done<Vec<_>>>()?;
        self.play.state.asks.pop();
        for ((seat, choice), picks) in pending.drain(..).zip(picks) {
            if let Some(mut picks) = picks.filter(|_| self.play.state.ending.is_none()) {
                self.act(phase, seat, &choice, &mut picks)?;
            }
        }
        self.play.state.pending = pending;
        Ok(())
    }

    #[inline]
    fn picks(&self, phase: &Phase, seat: Seat, choice: &Move) -> Done<Option<Picks>> {
        let picks = Picks::of(self.play.design, self.play.state, seat, choice);
        match picks {
            None if *choice != Move::STUCK => Err(missing_pick(phase)),
            _ => Ok(picks),
        }
    }

    #[inline]
    fn act(&mut self, phase: &Phase, seat: Seat, choice: &Move, picks: &mut Picks) -> Done {
        let action = self.play.design.action(choice.action);
        Act { vm: self.vm, play: self.play, seat, action, picks, line: phase.line }
            .perform(phase.who != Who::One)
    }

    /// Goes on until somebody has a move to make, or the match is over.
    #[inline]
    fn settle(&mut self) -> Done {
        let design = self.play.design;
        for _ in 0..limits::IDLE_PHASES {
            let state = &mut *self.play.state;
            if state.ending.is_some() {
                state.asks.clear();
                return Ok(());
            }
            let is_ask = !state.asks.is_empty();
            let frame = state.frame();
            let (phase, seat) = (design.phase(frame.phase), usize::from(frame.seat));
            if !is_ask
                && phase.who == Who::One
                && !phase.actions.is_empty()
                && state.out.contains(seat)
            {
                state.turn = Frame::new(frame.phase, state.next_seat(design, seat));
                continue;
            }
            state.asks.last_mut().unwrap_or(&mut state.turn).has_begun = true;
            if !frame.has_begun && phase.before.is_some() {
                self.run_hook(phase.before, frame)?;
                continue;
            }
            self.play.state.acting = self.actors(phase, seat, is_ask)?;
            if !self.play.state.acting.is_empty() {
                return Ok(());
            }
            self.play.state.asks.pop();
            self.run_hook(phase.after, frame)?;
        }
        let phase = design.phase(self.play.state.frame().phase);
        let message = format!(
            "dead end: the match is not over, but nobody gets a move in the phase {}; go to another or end the match",
            design.word(phase.name)
        );
        Err(ScriptError::at(phase.line, message))
    }

    /// A seat without a move is passed over, unless the turn is its own: that is a dead end.
    #[inline]
    fn actors(&mut self, phase: &Phase, seat: Seat, is_ask: bool) -> Done<Seats> {
        let (design, state) = (self.play.design, &*self.play.state);
        let mut actors = match phase.who {
            _ if phase.actions.is_empty() => return Ok(Seats::NONE),
            Who::One if !is_ask => return Ok(Seats::only(seat)),
            Who::One => Seats::only(seat),
            Who::Everyone | Who::Those(_) => {
                Seats::all(design.seats).filter(|it| !state.out.contains(it))
            }
        };
        for seat in actors {
            let is_meant = match phase.who {
                Who::Those(test) => self.vm.test(
                    test,
                    // Everyone learns who is to choose.
                    Reader::for_spectator(design, state),
                    &[Argument::One(Value::seat(seat))],
                )?,
                _ => true,
            };
            if !(is_meant && Lister::new(self.vm, design, state, seat).has_move()?) {
                actors = actors.without(seat);
            }
        }
        Ok(actors)
    }

    #[inline]
    fn run_hook(&mut self, hook: Option<Func>, frame: Frame) -> Done {
        match hook.filter(|_| self.play.state.ending.is_none()) {
            Some(hook) => {
                self.vm.run(hook, self.play, &[Argument::One(Value::seat(frame.seat.into()))])
            }
            None => Ok(()),
        }
    }
}

#[cold]
fn missing_pick(phase: &Phase) -> ScriptError {
    ScriptError::at(phase.line, "a move picks what isn't there")
}
