//! A script game under the engine's contract.

mod inspector;

use std::sync::Arc;

use parlour_engine::{
    Evaluator, Facts, Game, GameInfo, Inspector, Invalid, Item, Outcome, Pcg32, Private, Roles,
    Schemas, Seat, Seats, Variant, VariantError, checkpoint, derive_seed, fail, intern,
};
use serde::Serialize;

use self::inspector::Declarations;
use crate::{
    content::Content,
    design::{Design, Given, SeenBy, Who},
    error::{ScriptError, mistake},
    flow::Flow,
    limits,
    moves::{Lister, Picks, notation, token::Move},
    play::{Play, Reader},
    program::Program,
    shown::{
        describe::Presentation,
        event::{Event, Happening},
        facts::Observer,
        sheet::RulesSheet,
        view::View,
    },
    state::State,
    value::{Argument, Value},
    vm::Values,
};

/// The rules of a script game for one number of seats and one variant.
pub struct ScriptGame {
    pub(crate) info: GameInfo,
    pub(crate) content: Arc<Content>,
    pub(crate) program: Arc<Program>,
}

impl ScriptGame {
    /// Plays one match at random, up to the move limit. It [fails](fail) if the script does.
    pub fn play_at_random(&self, seed: u64) {
        let (mut state, mut rng) = (self.setup(seed), Pcg32::seeded(derive_seed(seed, 0)));
        let mut buffer = Vec::new();
        while state.ending.is_none() && state.moves < self.info.move_limit {
            checkpoint();
            let choice = self.random_move(&state, &mut rng, &mut buffer);
            self.apply(&mut state, choice);
        }
    }

    /// A viewer's view with every secret shown, for the game's designer.
    pub fn open_view(&self, state: &State, viewer: Option<Seat>) -> View {
        self.show(state, viewer, true)
    }

    fn show(&self, state: &State, viewer: Option<Seat>, sees_everything: bool) -> View {
        let prompt = viewer
            .filter(|&seat| state.acting.contains(seat))
            .and_then(|seat| self.prompt(state, seat));
        View::of(self.design(), state, viewer, sees_everything, prompt)
    }

    #[inline]
    pub(crate) fn design(&self) -> &Design {
        &self.program.design
    }

    pub(crate) fn start(
        &self,
        seed: u64,
        roles: &[usize],
        dealt: Option<&mut Vec<(Seat, usize)>>,
    ) -> State {
        let mut state = State::new(self.design(), seed, roles);
        let mut play = Play::new(self.design(), &mut state, None, dealt);
        let started = self
            .program
            .with_vm(|vm| Flow { vm, play: &mut play }.start().and_then(|()| vm.watch(true)));
        forgive(&state, started);
        self.check_turn(&state);
        state
    }

    #[inline]
    pub(crate) fn make(
        &self,
        state: &mut State,
        seat: Seat,
        choice: Move,
        log: Option<&mut Vec<Happening>>,
        dealt: Option<&mut Vec<(Seat, usize)>>,
    ) {
        let mut play = Play::new(self.design(), state, log, dealt);
        let made = self.program.with_vm(|vm| {
            let made = Flow { vm, play: &mut play }.make(seat, choice);
            let is_due = !play.state.is_guess && (play.keeps_log() || play.state.ending.is_some());
            let watched = vm.watch(is_due || made.is_err());
            made.and(watched)
        });
        if forgive(play.state, made).is_none() {
            play.state.pending.clear();
            play.state.asks.clear();
            play.end_in_draw();
        }
    }

    /// Finds at once what would otherwise fail when a seat is shown its turn.
    fn check_turn(&self, state: &State) {
        // The VM has a checkpoint only within a long call.
        checkpoint();
        let (design, mut moves) = (self.design(), Vec::new());
        for seat in state.acting.filter(|_| !state.is_guess) {
            moves.clear();
            self.legal_moves_for(state, seat, &mut moves);
            self.prompt(state, seat);
            let mut long = moves.iter().filter(|choice| choice.picks().count() > 1);
            if let Some(choice) =
                long.find(|it| notation::format(design, it).len() > limits::MOVE_BYTES)
            {
                let (name, line) =
                    (&design.action(choice.action).name, design.phase(state.frame().phase).line);
                fail(
                    ScriptError::at(
                        line,
                        format!("a move of {name} picks too many things with long names"),
                    )
                    .to_string(),
                );
            }
        }
    }

    fn prompt(&self, state: &State, seat: Seat) -> Option<String> {
        let design = self.design();
        let function = match design.phase(state.frame().phase).prompt.as_ref()? {
            Given::Fixed(text) => return Some(text.clone()),
            Given::By(function) => *function,
        };
        let read = |results: &Values| {
            let text =
                results.text(0).filter(|text| text.len() <= limits::TEXT_BYTES).map(Into::into);
            text.ok_or_else(|| {
                mistake!("a prompt must give a text of up to {} bytes", limits::TEXT_BYTES)
            })
        };
        let (reader, seat) =
            (Reader::for_seat(design, state, seat), [Argument::One(Value::seat(seat))]);
        forgive(state, self.program.with_vm(|vm| vm.query(function, reader, &seat, read)))
    }

    #[inline]
    fn draw_move(
        &self,
        state: &State,
        seat: Seat,
        rng: &mut Pcg32,
        buffer: &mut Vec<Move>,
    ) -> Move {
        let drawn = self
            .program
            .with_vm(|vm| Lister::new(vm, self.design(), state, seat).draw(rng, buffer));
        forgive(state, drawn).flatten().unwrap_or_else(|| self.dead_end(state, seat))
    }

    #[cold]
    fn dead_end(&self, state: &State, seat: Seat) -> Move {
        let phase = self.design().phase(state.frame().phase);
        let message = format!(
            "dead end: seat {} has no move in the phase {}; add an action such as pass = {{ otherwise = true }}, or end the match",
            seat + 1,
            self.design().word(phase.name)
        );
        forgive::<()>(state, Err(ScriptError::at(phase.line, message)));
        Move::STUCK
    }
}

/// A fault ends its match. But a bot's guess at the secrets may be a position that the rules never
/// reach, so there only a limit counts.
#[inline]
fn forgive<T>(state: &State, result: Result<T, ScriptError>) -> Option<T> {
    result
        .map_err(|error| {
            if !state.is_guess || error.is_limit() {
                fail(error.to_string())
            }
        })
        .ok()
}

impl Game for ScriptGame {
    type State = State;
    type Move = Move;
    type View = View;
    type Event = Event;
    type Snapshot = State;

    const INFO: GameInfo = GameInfo::DEFINED_AT_RUN_TIME;

    fn new(_: usize, _: &Variant) -> Result<Self, VariantError> {
        Err(VariantError::Unplayable("a script game's rules come from its script".to_owned()))
    }

    #[inline]
    fn info(&self) -> GameInfo {
        self.info.clone()
    }

    #[inline]
    fn seats(&self) -> usize {
        self.design().seats
    }

    fn setup(&self, seed: u64) -> State {
        self.setup_with_roles(seed, &self.roles().deal(self.seats(), seed, &Default::default()))
    }

    fn setup_with_roles(&self, seed: u64, roles: &[usize]) -> State {
        self.start(seed, roles, None)
    }

    #[inline]
    fn to_move(&self, state: &State) -> Option<Seat> {
        state.acting.first()
    }

    #[inline]
    fn to_act(&self, state: &State) -> Seats {
        state.acting
    }

    #[inline]
    fn legal_moves(&self, state: &State, moves: &mut Vec<Move>) {
        state.acting.first().into_iter().for_each(|seat| self.legal_moves_for(state, seat, moves));
    }

    fn legal_moves_for(&self, state: &State, seat: Seat, moves: &mut Vec<Move>) {
        if !state.acting.contains(seat) {
            return;
        }
        let before = moves.len();
        if forgive(
            state,
            self.program.with_vm(|vm| Lister::new(vm, self.design(), state, seat).list(moves)),
        )
        .is_none()
        {
            moves.truncate(before);
        }
        if moves.len() == before {
            moves.push(self.dead_end(state, seat));
        }
    }

    fn random_move(&self, state: &State, rng: &mut Pcg32, buffer: &mut Vec<Move>) -> Move {
        self.draw_move(state, state.acting.first().unwrap_or_default(), rng, buffer)
    }

    fn play(&self, state: &mut State, choice: Move) -> Event {
        self.play_for(state, state.acting.first().unwrap_or_default(), choice)
    }

    fn play_for(&self, state: &mut State, seat: Seat, choice: Move) -> Event {
        let mut event = Event::default();
        self.make(state, seat, choice, Some(&mut event.happenings), None);
        self.check_turn(state);
        event
    }

    #[inline]
    fn apply(&self, state: &mut State, choice: Move) {
        self.apply_for(state, state.acting.first().unwrap_or_default(), choice);
    }

    fn apply_for(&self, state: &mut State, seat: Seat, choice: Move) {
        self.make(state, seat, choice, None, None);
    }

    #[inline]
    fn outcome(&self, state: &State) -> Option<Outcome> {
        state.outcome(self.design())
    }

    fn view(&self, state: &State, viewer: Option<Seat>) -> View {
        self.show(state, viewer, state.ending.is_some())
    }

    fn format_move(&self, choice: Move) -> String {
        notation::format(self.design(), &choice)
    }

    fn parse_move(&self, text: &str) -> Result<Move, Invalid> {
        notation::parse(self.design(), text)
    }

    fn snapshot(&self, state: &State) -> State {
        state.clone()
    }

    fn restore(&self, state: State) -> Result<State, Invalid> {
        let design = self.design();
        let is_possible =
            |(seat, choice): &(Seat, Move)| Picks::of(design, &state, *seat, choice).is_some();
        match state
            .misfit(design)
            .or_else(|| (!state.pending.iter().all(is_possible)).then_some("moves"))
        {
            Some(part) => Err(Invalid(format!(
                "this is no position of {}: look at its {part}",
                self.info.name
            ))),
            None => Ok(state),
        }
    }

    fn hash(&self, state: &State) -> u64 {
        state.hash()
    }

    fn determinize(&self, state: &State, viewer: Option<Seat>, seed: u64) -> Option<State> {
        let mut guess = self.determinize_for_search(state, viewer, seed)?;
        guess.inherit_knowledge(self.design(), state, viewer);
        Some(guess)
    }

    fn determinize_for_search(
        &self,
        state: &State,
        viewer: Option<Seat>,
        seed: u64,
    ) -> Option<State> {
        let mut rng = Pcg32::seeded(derive_seed(seed, 0));
        let mut guess = state.redealt(self.design(), viewer, &mut rng);
        for nth in 0..guess.pending.len() {
            let (seat, _) = guess.pending[nth];
            if Some(seat) != viewer {
                guess.pending[nth].1 = self.draw_move(&guess, seat, &mut rng, &mut Vec::new());
            }
        }
        Some(guess)
    }

    fn deal_afresh(&self, state: &State, seed: u64) -> Option<State> {
        Some(state.dealt_afresh(self.design(), &mut Pcg32::seeded(derive_seed(seed, 0))))
    }

    fn private_move(&self, state: &State, seat: Seat, choice: Move) -> Option<Private> {
        let design = self.design();
        if design.phase(state.frame().phase).who != Who::One {
            return Some(Private::to(seat, "chooses"));
        }
        let (picks, action) =
            (Picks::of(design, state, seat, &choice)?, design.action(choice.action));
        let audience = picks.audience(design, state, seat, action);
        let public_form = if action.is_secret { "makes a secret move" } else { action.label };
        (!audience.is_everyone()).then_some(Private { audience: audience.seats(), public_form })
    }

    fn redact_event(&self, event: &Event, viewer: Option<Seat>) -> Option<Event> {
        Some(event.told_to(viewer))
    }

    #[inline]
    fn is_cooperative(&self) -> bool {
        self.design().header.is_cooperative
    }

    #[inline]
    fn team(&self, state: &State, seat: Seat) -> Seats {
        state.team(self.design(), seat)
    }

    fn roles(&self) -> Roles {
        let design = self.design();
        let names = design.roles.iter().map(|role| intern(design.word(role.name))).collect();
        Roles { names, are_secret: design.has_secret_roles }
    }

    #[inline]
    fn role(&self, state: &State, seat: Seat) -> Option<usize> {
        (!self.design().roles.is_empty()).then(|| state.roles[seat].into())
    }

    fn evaluator(&self, _: usize) -> Option<impl Evaluator<Self>> {
        self.design().score.map(|_| Score(self.design()))
    }

    fn facts(&self, state: &State, seat: Seat, facts: &mut Facts) {
        Observer { design: self.design(), tallies: &self.program.tallies, state, seat }.list(facts);
    }

    fn points(&self, state: &State, seat: Seat) -> Option<i32> {
        let design = self.design();
        let is_open =
            design.score.is_some_and(|it| design.counter_group(it).seen_by == SeenBy::Everyone);
        let running = || state.score(design, seat).filter(|_| is_open || state.ending.is_some());
        state.ending.and_then(|ending| Some(ending.points?[seat])).or_else(running)
    }

    fn items(&self) -> Vec<Item> {
        let design = self.design();
        let group = |home: Option<_>| {
            home.map_or("unused", |group| &design.zone_group(group).name).to_owned()
        };
        design
            .kinds
            .iter()
            .map(|kind| Item { id: kind.id.clone(), noun: "card", group: group(kind.home) })
            .collect()
    }

    fn items_taken(
        &self,
        before: &State,
        choice: Move,
        after: &State,
        taken: &mut Vec<(Seat, usize)>,
    ) {
        let design = self.design();
        let has_moved = |seat| before.acting.len() == 1 || !after.acting.contains(seat);
        let Some(seat) = before.acting.filter(has_moved).first() else { return };
        for chosen in
            Picks::of(design, before, seat, &choice).iter().flat_map(|picks| &picks.chosen)
        {
            let is_gain =
                design.action(choice.action).steps[usize::from(chosen.step)].gains == Some(true);
            taken.extend(
                chosen.card.filter(|_| is_gain).map(|card| (seat, design.kind_id(card).into())),
            );
        }
    }

    fn inspector(&self) -> impl Inspector<Self> {
        Declarations
    }

    fn rules_sheet(&self) -> impl Serialize {
        let Content { rules, pictures, .. } = &*self.content;
        RulesSheet::of(
            self.design(),
            Presentation { game: self.info.id, version: self.info.rules_version, rules, pictures },
        )
    }

    fn schemas() -> Option<Schemas> {
        Some(Schemas::of::<View, Event, RulesSheet>())
    }
}

/// Judges a position by the counter that the script calls its score.
struct Score<'a>(&'a Design);

impl Evaluator<ScriptGame> for Score<'_> {
    fn strength(&self, state: &State, seat: Seat) -> i32 {
        // Bots add and subtract strengths.
        const BOUND: i32 = 1 << 20;
        state.score(self.0, seat).unwrap_or_default().clamp(-BOUND, BOUND)
    }

    fn clear_lead(&self) -> i32 {
        5
    }
}
